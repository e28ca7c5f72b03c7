"""Find Stanza's models and load them. Stanza and torch are imported only here, and late."""

import hashlib
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import Any

from tris.errors import InputError
from tris.files import SHIPPED

PROCESSORS = ("tokenize", "pos", "lemma", "depparse")


def folder_of(choice: str, lang: str) -> Path | None:
    """The folder with a file a processor, or None for Stanza's own download."""
    if choice == "full":
        return None
    if choice == "compact":
        return SHIPPED / lang / "parser"
    for folder in (Path(choice) / lang, Path(choice)):
        if all((folder / f"{name}.pt").is_file() for name in PROCESSORS):
            return folder
    if (Path(choice) / "resources.json").is_file():
        return Path(choice)
    raise InputError(
        f"{choice}: no parser here. Give compact, full, a Stanza resources folder, or a folder "
        f"with {', '.join(f'{name}.pt' for name in PROCESSORS)}."
    )


def fingerprint(choice: str, lang: str) -> str:
    """Changes whenever the models may give other parses."""
    digest = hashlib.sha256()
    if folder := folder_of(choice, lang):
        for file in sorted([*folder.glob("*.pt"), *folder.glob(f"{lang}/*/*.pt")]):
            digest.update(file.read_bytes())
    kind = choice if choice in ("compact", "full") else "own"
    return f"{kind}-{lang}-{digest.hexdigest()[:12]} (stanza {version('stanza')})"


def load_pipeline(choice: str, lang: str) -> Any:
    folder = folder_of(choice, lang)
    import stanza

    common = {"lang": lang, "processors": ",".join(PROCESSORS), "logging_level": "ERROR"}
    try:
        if folder is None:
            return stanza.Pipeline(**common, download_method="reuse_resources")
        if not (folder / "tokenize.pt").is_file():
            return stanza.Pipeline(**common, dir=str(folder), download_method=None)
        with tempfile.TemporaryDirectory() as empty:
            Path(empty, "resources.json").write_text("{}", "utf-8")
            return stanza.Pipeline(**common, dir=empty, **_local_options(folder))
    except Exception as error:  # Stanza, torch and the network each raise their own kinds
        if folder is None:
            raise InputError(
                f"--parser full: Stanza's {lang} models could not be downloaded "
                f"({type(error).__name__}). Check the network, or use the compact parser."
            ) from error
        cause = str(error).strip().partition("\n")[0][:200]
        raise InputError(f"{folder}: cannot load the {lang} parser: {cause}") from error


def _local_options(folder: Path) -> dict[str, Any]:
    from stanza.models.common.foundation_cache import FoundationCache
    from stanza.models.common.pretrain import Pretrain

    options: dict[str, Any] = {f"{p}_model_path": str(folder / f"{p}.pt") for p in PROCESSORS}
    options |= {"download_method": None, "allow_unknown_language": True, "use_gpu": False}
    if (file := folder / "pretrain.pt").is_file():
        # Networks widen half-precision weights as they load; word vectors do not.
        stored, cache = Pretrain(str(file)), FoundationCache()
        cache.pretrains[str(file)] = Pretrain(vocab=stored.vocab, emb=stored.emb.float())
        options |= {"pos_pretrain_path": str(file), "depparse_pretrain_path": str(file)}
        options["foundation_cache"] = cache
    return options
