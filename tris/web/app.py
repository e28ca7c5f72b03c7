"""The web application."""

import asyncio
import io
from collections.abc import Awaitable, Callable, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from tris import __version__
from tris.errors import InputError
from tris.evaluation.metrics import text_counts
from tris.formats.passages import from_lines
from tris.formats.running_text import paragraphs
from tris.model import is_shipped
from tris.results import Result
from tris.simplifier import Simplifier
from tris.web import schema
from tris.web.limits import BodyLimit

LOCAL_HOSTS = ("127.0.0.1", "localhost")
OFFERED = ("minimal", "natural")  # the research models can make false text
MAX_WAITING = 32
MAX_PASSAGES = 5000
_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"
_FAULTS: dict[int | str, dict[str, Any]] = {
    status: {"model": schema.Fault, "description": description}
    for status, description in (
        (413, "Over 100 KB, or too many lines"),
        (422, "A field is wrong"),
        (503, "Too many requests are waiting"),
    )
}


def create_app(
    model: str = "minimal", parser: str = "compact", hosts: Sequence[str] = LOCAL_HOSTS
) -> FastAPI:
    """`hosts` are the names it answers to, which keeps other sites' pages from reaching it."""
    simplifiers = {
        name if is_shipped(name) else Path(name).name: Simplifier.load(name, parser=parser)
        for name in (model, *OFFERED)
    }
    # FastAPI's own documentation pages load their scripts from the network.
    app = FastAPI(title="TriS", version=__version__, docs_url=None, redoc_url=None)
    turn, waiting = asyncio.Lock(), 0

    @app.get("/api/models")
    async def models() -> dict[str, list[str]]:
        """The models on offer, each with its languages. The first is the default."""
        return {name: list(simplifier.decoders) for name, simplifier in simplifiers.items()}

    @app.post("/api/simplify", response_model=schema.Response, responses=_FAULTS)
    async def simplify(request: schema.Request) -> Response:
        """Ranked simplifications of each sentence."""
        nonlocal waiting
        simplifier = _chosen(simplifiers, request)
        if waiting >= MAX_WAITING:
            raise HTTPException(503, "The server is busy. Try again soon.", {"Retry-After": "2"})
        waiting += 1
        try:
            async with turn:
                return await run_in_threadpool(_answer, simplifier, request)
        finally:
            waiting -= 1

    @app.exception_handler(RequestValidationError)
    async def wrong_field(_: Request, error: RequestValidationError) -> Response:
        fault = error.errors()[0]
        detail = f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}."
        return JSONResponse({"detail": detail.encode(errors="replace").decode()}, 422)

    @app.middleware("http")
    async def policy(request: Request, call: Callable[[Request], Awaitable[Response]]) -> Response:
        response = await call(request)
        response.headers["Content-Security-Policy"] = _POLICY
        response.headers["X-Content-Type-Options"] = "nosniff"
        return response

    app.add_middleware(BodyLimit)
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=list(hosts))
    app.mount("/", StaticFiles(directory=Path(__file__).parent / "static", html=True))
    return app


def _chosen(simplifiers: dict[str, Simplifier], request: schema.Request) -> Simplifier:
    name = next(iter(simplifiers)) if request.model is None else request.model
    if name not in simplifiers:
        raise HTTPException(422, f"No model {name!a}. There are {', '.join(simplifiers)}.")
    decoders = simplifiers[name].decoders
    if request.lang and request.lang not in decoders:
        raise HTTPException(422, f"The {name} model has no {request.lang!r}.")
    models = [d.model for lang, d in decoders.items() if request.lang in (None, lang)]
    return Simplifier(models, simplifiers[name].parser, min_probability=request.min_probability)


def _answer(simplifier: Simplifier, request: schema.Request) -> Response:
    if any("\ud800" <= character <= "\udfff" for character in request.text):
        raise HTTPException(422, "text: it holds half a surrogate pair, which is no character.")
    lines = io.StringIO(request.text, newline="")
    passages = list(
        islice(from_lines(lines) if request.lines else paragraphs(lines), MAX_PASSAGES + 1)
    )
    if len(passages) > MAX_PASSAGES:
        raise HTTPException(413, f"Over {MAX_PASSAGES} lines or paragraphs. Send it in parts.")
    try:
        done = simplifier.simplify_passages(passages, request.k, request.explain)
        return JSONResponse({"results": [_graded(r) for _, results in done for r in results]})
    except InputError as error:
        raise HTTPException(422, str(error)) from error


def _graded(result: Result) -> dict[str, Any]:
    def grade(texts: Sequence[str]) -> float | None:
        if result.lang is None or result.skipped:
            return None
        return round(text_counts(texts, result.lang).kincaid, 1)

    record: dict[str, Any] = result.to_record() | {"grade": grade([result.source])}
    for stored, hypothesis in zip(record["hypotheses"], result.hypotheses, strict=True):
        stored["grade"] = grade(hypothesis.texts)
    return record
