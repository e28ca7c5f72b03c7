"""What the API takes and gives."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from tris.results import Feature, Refusal, SentenceLink, Span

MAX_K = 20
MAX_EXPLAINED = 5000  # characters


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str = Field(examples=["Ana sang but Bo left."])
    lang: Literal["en", "hi", "ur"] | None = Field(None, description="By script if left out.")
    model: str | None = Field(None, description="A name from /api/models; the first if left out.")
    k: int = Field(1, ge=1, le=MAX_K)
    lines: bool = Field(False, description="One result a line, not one a sentence.")
    explain: bool = Field(False, description=f"Add features; for up to {MAX_EXPLAINED} characters.")
    min_probability: float = Field(0.0, ge=0, le=1)

    @model_validator(mode="after")
    def _short_enough_to_explain(self) -> Self:
        if self.explain and len(self.text) > MAX_EXPLAINED:
            raise ValueError(f"explain takes at most {MAX_EXPLAINED} characters")
        return self


class Sentence(BaseModel):
    text: str
    subject: str | None
    verb: str | None
    object: str | None
    spans: list[Span] = Field(description="Its words in the source, in code points.")
    rule: str
    link: SentenceLink | None


class Hypothesis(BaseModel):
    rank: int
    score: float
    probability: float
    text: str
    grade: float | None = Field(description="Flesch–Kincaid grade level.")
    sentences: list[Sentence]
    features: dict[str, Feature] | None = None


class Result(BaseModel):
    id: str
    lang: str | None
    source: str
    start: int
    skipped: str | None
    grade: float | None = Field(description="The source's grade level.")
    hypotheses: list[Hypothesis]
    guards: list[Refusal] | None = None
    error: str | None = None


class Response(BaseModel):
    results: list[Result]


class Fault(BaseModel):
    detail: str
