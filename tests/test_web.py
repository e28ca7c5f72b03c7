import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed

import httpx
import pytest
from fastapi.testclient import TestClient

from tris.training import read_examples
from tris.web import app as web

SPLIT = "Ana sang but Bo left."


@pytest.fixture(scope="module")
def url():
    command = [sys.executable, "-m", "tris", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        yield re.search(r"http://127\.0\.0\.1:\d+", server.stderr.readline()).group()
        server.terminate()


@pytest.fixture(scope="module")
def http(url):
    with httpx.Client(base_url=url, timeout=120, trust_env=False) as client:
        yield client


def test_the_api_ranks_and_grades(http):
    (result,) = http.post("/api/simplify", json={"text": SPLIT, "k": 3}).json()["results"]
    assert [h["text"] for h in result["hypotheses"]] == ["Ana sang. But Bo left.", SPLIT]
    assert result["hypotheses"][0]["grade"] < result["grade"] == result["hypotheses"][1]["grade"]
    assert web.schema.Result.model_validate(result).model_fields_set == set(result)
    assert "/api/simplify" in http.get("/openapi.json").json()["paths"]


@pytest.mark.parametrize(
    ("status", "request_"),
    [
        (413, {"json": {"text": "a" * 100_001}}),
        (413, {"content": (b"a" * 1000 for _ in range(101))}),
        (413, {"json": {"text": "\n" * 6000, "lines": True}}),
        (422, {"json": {"text": SPLIT, "k": 21}}),
        (422, {"json": {"text": SPLIT, "model": "pyproject.toml"}}),
        (422, {"json": {"text": SPLIT, "model": "natural", "lang": "hi"}}),
        (422, {"json": {"text": "a " * 3000, "explain": True}}),
        (422, {"content": b'{"text": "\\ud800"}', "headers": {"content-type": "application/json"}}),
        (422, {"content": b"{oops", "headers": {"content-type": "application/json"}}),
    ],
)
def test_what_is_past_the_limits_is_refused_with_a_reason(http, status, request_):
    response = http.post("/api/simplify", **request_)
    assert (response.status_code, type(response.json()["detail"])) == (status, str)


def test_it_answers_only_to_local_names(http):
    assert http.get("/", headers={"host": "example.org"}).status_code == 400


def test_a_full_queue_refuses_at_once(monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(web, "MAX_WAITING", 2)
    monkeypatch.setattr(web, "_answer", lambda *_: release.wait(60) and web.JSONResponse({}))
    with TestClient(web.create_app(), "http://localhost") as client, ThreadPoolExecutor(3) as pool:
        sent = [pool.submit(client.post, "/api/simplify", json={"text": SPLIT}) for _ in range(3)]
        assert next(as_completed(sent)).result().status_code == 503
        release.set()
        assert sorted(future.result().status_code for future in sent) == [200, 200, 503]


def submit(page, url, text):
    page.goto(url)
    page.fill("#text", text)
    page.click("#submit")
    page.wait_for_selector("section")


def test_the_page_from_text_to_training_file(page, url, tmp_path):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    submit(page, url, "😀 Ana sang but Bo left. The tide turned and the boats left.")
    first, second = page.locator("section").all()
    first.get_by_text("But Bo left.", exact=True).hover()
    assert first.locator("mark").all_inner_texts() == ["but Bo left"]
    first.locator(".why").first.click()
    first.get_by_text("count.sentences", exact=True).wait_for()
    first.get_by_role("radio").last.check()
    second.locator("summary").click()
    second.locator("textarea").fill("The tide turned.\n\nThen the boats left.")
    page.fill("#search", "TIDE")
    assert page.locator("section").count() == 1
    with page.expect_download() as download:
        page.click("#download")
    download.value.save_as(tmp_path / "choices.jsonl")
    assert [e.references for e in read_examples(tmp_path / "choices.jsonl")] == [
        (("😀 Ana sang but Bo left.",),),
        (("The tide turned.", "Then the boats left."),),
    ]
    assert all(address.startswith(url) for address in asked)


def test_users_text_stays_text_and_urdu_runs_right_to_left(page, url):
    markup = "She typed <img src=x onerror=document.title=1> and left."
    submit(page, url, f"{markup}\n\nبارش ہوئی اور سڑک بند ہو گئی۔")
    english, urdu = page.locator(".source").all()
    assert (english.inner_text(), page.locator("main img").count()) == (markup, 0)
    assert urdu.evaluate("element => getComputedStyle(element).direction") == "rtl"
