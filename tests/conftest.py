import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

from tris import Simplifier
from tris.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

SHARED = Path(__file__).parents[2] / "shared"


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    os.environ["TRIS_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def simplifier():
    return Simplifier.load("minimal")


@pytest.fixture(scope="session")
def shared():
    if not (SHARED / "score.py").is_file():
        pytest.skip("needs the evaluation data and reference scorer in ../shared")
    return SHARED


@pytest.fixture
def tris(capsys):
    """Run the command in this process: its status, standard output and standard error."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs Debian's chromium package")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser):
    """It fails the test on any script error."""
    page, errors = browser.new_page(viewport={"width": 1100, "height": 800}), []
    page.on("pageerror", lambda error: errors.append(error))
    page.set_default_timeout(60_000)
    yield page
    page.close()
    assert errors == []
