"""Thot's aligner, phrase extractor, language model and decoder. Only here is it imported."""

from collections import defaultdict
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from tris.errors import InputError
from tris.phrase_based.tokens import Pair, Tokens

Links = list[tuple[int, int]]
MAX_TOKENS = 150  # the decoder fails near 200
FIRST_WEIGHTS = (-2.0, 1.0, 1.0, 1.0, 0.5, 1.0, 1.0, 0.0)
FEATURES = (
    "word_penalty",
    "language_model",
    "target_length",
    "jump",
    "source_length",
    "direct_phrase",
    "inverse_phrase",
    "sentence_length",
)
_ORDER = 3
_OPTIONS_A_PHRASE = 12
# Order, buckets and their width; then each order's weight by how often its context was seen.
# These are where Thot's own slow search ends on held-out news.
_INTERPOLATION = f"{_ORDER} 3 10 0.64 0.93 0.77 0.19 0.46 0.64 0.04 0.31 0.38\n"
# What Thot's own trainer writes beside a phrase table.
_SETTINGS = {
    "lambda": "0.7 0.7",
    "srcsegmlentable": "Uniform",
    "trgcutstable": "0.999",
    "trgsegmlentable": "Geometric",
}


class Translation(NamedTuple):
    tokens: Tokens
    score: float
    features: tuple[float, ...]


def require() -> None:
    if not (find_spec("machine") and find_spec("thot")):
        raise InputError(
            "Phrase-based models need Thot. In the TriS checkout, run: pip install '.[phrase]'"
        )


def _corpus(pairs: Sequence[Pair]) -> Any:
    from machine.corpora import ParallelTextCorpus, ParallelTextRow

    rows = [ParallelTextRow("text", [n], [n], *pair) for n, pair in enumerate(pairs)]
    return ParallelTextCorpus.from_parallel_rows(rows).transform(lambda row: row, True, True)


def align(pairs: Sequence[Pair], symmetrisation: str, folder: Path) -> list[Links]:
    """Train an HMM in each direction, leave both in `folder`, and join their alignments."""
    from machine.translation import thot
    from machine.translation.thot.thot_smt_model_trainer import _prune_lex_table

    parameters = thot.ThotWordAlignmentParameters(
        ibm1_iteration_count=5,
        hmm_iteration_count=3,
        hmm_p0=0.1,
        hmm_lexical_smoothing_factor=0.1,
        hmm_alignment_smoothing_factor=0.3,
    )
    models = []
    for name, ordered in (("tm_invswm", pairs), ("tm_swm", [(b, a) for a, b in pairs])):
        prefix = folder / name
        with thot.ThotWordAlignmentModelTrainer("hmm", _corpus(ordered), prefix, parameters) as t:
            t.train()
            t.save()
        _prune_lex_table(folder / f"{name}.hmm_lexnd", 1e-4)
        for copy in ("src", "trg", "srctrgc"):  # of the corpus; they need only exist
            (folder / f"{name}.{copy}").write_text("", "utf-8")
        models.append(thot.ThotHmmWordAlignmentModel(prefix))
    both = thot.ThotSymmetrizedWordAlignmentModel(*models)
    both.heuristic = symmetrisation
    return [
        [(link.source_index, link.target_index) for link in matrix.to_aligned_word_pairs()]
        for matrix in both.align_batch(pairs)
    ]


def extract_phrases(
    pairs: Sequence[Pair], alignments: Sequence[Links], folder: Path, longest: int = 7
) -> None:
    from machine.translation import WordAlignmentMatrix
    from thot import translation

    giza = folder / "tm.A3.final"
    with giza.open("w", encoding="utf-8", newline="\n") as file:
        for (source, target), links in zip(pairs, alignments, strict=True):
            # Thot's table is of the source given the target, so the target stands first.
            matrix = WordAlignmentMatrix.from_word_pairs(
                len(target), len(source), {(j, i) for i, j in links}
            )
            file.write("# 1\n" + matrix.to_giza_format(target, source))
    parameters, table = translation.PhraseExtractParameters(), translation.PhraseModel()
    parameters.max_target_phrase_length = longest
    table.build(str(giza), parameters, pseudo_ml=False)
    table.print_phrase_table(str(folder / "tm.ttable"))
    table.clear()
    giza.unlink()
    _prune(folder / "tm.ttable")
    for name, value in _SETTINGS.items():
        (folder / f"tm.{name}").write_text(value, "utf-8")


def _prune(table: Path) -> None:
    """Keep each source phrase's commonest translations. The decoder scores all before it prunes,
    and Thot's own pruning is by target phrase, which loses rare source words."""
    options: dict[str, list[tuple[float, float, str]]] = defaultdict(list)
    with table.open(encoding="utf-8", newline="\n") as lines:
        for line in lines:
            _, source, counts = line.split(" ||| ")
            of_target, joint = map(float, counts.split())
            options[source].append((-joint, of_target, line))
    kept = (line for found in options.values() for _, _, line in sorted(found)[:_OPTIONS_A_PHRASE])
    table.write_text("".join(kept), "utf-8", newline="\n")


def translatable_words(folder: Path) -> set[str]:
    """The source words that have an entry of their own in the phrase table."""
    with (folder / "tm.ttable").open(encoding="utf-8") as table:
        return {phrase for line in table if " " not in (phrase := line.split(" ||| ")[1])}


def train_language_model(texts: Sequence[Tokens], folder: Path, is_dense: bool = False) -> None:
    from machine.translation.thot import ThotSmtModelTrainer

    corpus = _corpus([(text, text) for text in texts])
    with ThotSmtModelTrainer("hmm", corpus) as trainer:
        trainer._train_language_model(folder / "lm", _ORDER, corpus)
    (folder / "lm.wp").write_text("", "utf-8")  # a copy of the corpus, for word completion
    if not is_dense:  # Thot's even weights suit a small alphabet
        (folder / "lm.weights").write_text(_INTERPOLATION, "utf-8")


class Engine:
    def __init__(self, folder: Path, weights: Sequence[float], distortion_limit: int = 0) -> None:
        require()
        from machine.translation import thot
        from machine.translation.thot.thot_utils import load_smt_decoder, load_smt_model

        parameters = thot.ThotSmtParameters(
            translation_model_filename_prefix=str(folder / "tm"),
            language_model_filename_prefix=str(folder / "lm"),
            model_non_monotonicity=distortion_limit,
            model_w=_OPTIONS_A_PHRASE,
            model_weights=list(weights),
        )
        try:
            self._model = load_smt_model(thot.ThotWordAlignmentModelType.HMM, parameters)
        except RuntimeError as error:
            raise InputError(f"{folder}: damaged phrase model: {error}") from error
        self._decoder = load_smt_decoder(self._model, parameters)

    def set_weights(self, weights: Sequence[float]) -> None:
        self._model.weights = list(weights)

    def translate(self, tokens: Tokens, n: int = 1) -> list[Translation]:
        """Best first; empty if the search finds nothing."""
        text = " ".join(tokens)
        found = self._decoder.translate_n(text, n) if n > 1 else [self._decoder.translate(text)]
        return [
            Translation(tuple(t.target), t.score, tuple(t.score_components))
            for t in found
            if t.target
        ]
