"""Keep parses on disk between training runs and experiments."""

import hashlib
import json
import logging
import os
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from platformdirs import user_cache_path

from tris import __version__
from tris.syntax.parser import Located, Parser
from tris.syntax.tree import Row, Tree, Unparsed

log = logging.getLogger(__name__)


def cache_folder() -> Path:
    return Path(os.environ.get("TRIS_CACHE") or user_cache_path("tris"))


class CachingParser(Parser):
    """Entries are keyed by the models and by this package's code, so none goes stale."""

    def __init__(self, parser: Parser) -> None:
        super().__init__(parser.lang, parser.choice)
        self.parser = parser
        self.usable = True
        self.salt = hashlib.sha256(f"{__version__} {parser.fingerprint}".encode())
        for module in sorted(Path(__file__).parent.glob("*.py")):
            self.salt.update(module.read_bytes())

    def parse_whole(self, texts: Sequence[str]) -> list[Tree]:
        return self.parser.parse_whole(texts)

    def parse(self, texts: Sequence[str]) -> list[list[Located]]:
        if self.usable:
            try:
                return self._through_cache(texts)
            except (OSError, sqlite3.Error) as error:
                log.warning("%s: parses are not being cached: %s.", cache_folder(), error)
                self.usable = False
        return self.parser.parse(texts)

    def _through_cache(self, texts: Sequence[str]) -> list[list[Located]]:
        folder = cache_folder()
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        with closing(sqlite3.connect(folder / "parses.sqlite", timeout=60)) as db, db:
            db.execute("CREATE TABLE IF NOT EXISTS parses (key BLOB PRIMARY KEY, value TEXT)")
            found = {}
            for text in texts:
                query = db.execute("SELECT value FROM parses WHERE key = ?", [self._key(text)])
                if row := query.fetchone():
                    found[text] = self._restored(text, row[0])
            missing = [text for text in dict.fromkeys(texts) if text not in found]
            for text, parsed in zip(missing, self.parser.parse(missing), strict=True):
                found[text] = parsed
                if not any(isinstance(sentence, Unparsed) for _, sentence in parsed):
                    db.execute(
                        "REPLACE INTO parses VALUES (?, ?)", [self._key(text), _dump(parsed)]
                    )
        return [found[text] for text in texts]

    def _key(self, text: str) -> bytes:
        digest = self.salt.copy()
        digest.update(text.encode(errors="surrogatepass"))
        return digest.digest()

    def _restored(self, text: str, stored: str) -> list[Located]:
        return [
            Located(start, Tree(text[start : start + size], (Row(*r) for r in rows), self.lang))
            for start, size, rows in json.loads(stored)
        ]


def _dump(parsed: list[Located]) -> str:
    trees = [(start, tree) for start, tree in parsed if isinstance(tree, Tree)]
    return json.dumps([(start, len(tree.source), tree.rows) for start, tree in trees])
