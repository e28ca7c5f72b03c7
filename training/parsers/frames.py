"""Count each verb's roles and postpositions in a Hindi or Urdu treebank."""

from collections import Counter, defaultdict
from pathlib import Path

import conllu

from tris.languages.hindustani.tables import Tables
from tris.languages.hindustani.verbs import free_stem

LEAST_USES = 3
USUAL = 0.25  # a role belongs to the frame if the verb has it this often


def write_frames(sentences: list[conllu.TokenList], tables: Tables, path: Path) -> None:
    """A line a verb: its stem, whether it is transitive, and its roles with their postpositions."""
    uses: Counter[str] = Counter()
    roles: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for sentence in sentences:
        below = defaultdict(list)
        for word in sentence:
            below[word["head"]].append(word)
        for verb in (word for word in sentence if word["upos"] == "VERB"):
            stem = verb["lemma"]
            if tables.code == "ur":
                stem = free_stem(stem.removesuffix(tables.infinitive[0]), tables)
            uses[stem] += 1
            for child in below[verb["id"]]:
                if child["deprel"] in ("nsubj", "obj", "iobj"):
                    cases = [w["form"] for w in below[child["id"]] if w["deprel"] == "case"]
                    fused = child["upos"] == "PRON" and child["form"].endswith(tables.ergative)
                    roles[stem][child["deprel"]][tables.ergative if fused else " ".join(cases)] += 1
    lines = []
    for stem in sorted(
        stem for stem, count in uses.items() if count >= LEAST_USES and stem.strip('"')
    ):
        usual = {
            role: markers.most_common(1)[0][0]
            for role, markers in sorted(roles[stem].items())
            if markers.total() >= USUAL * uses[stem]
        }
        subjects = roles[stem]["nsubj"]
        takes_ne = subjects[tables.ergative] >= max(1, 0.1 * subjects.total())
        transitive = takes_ne or (
            "obj" in usual and subjects.total() < 2 * roles[stem]["obj"].total()
        )
        cells = [stem, "transitive" if transitive else "intransitive"]
        lines.append("\t".join([*cells, *(f"{role}={marker}" for role, marker in usual.items())]))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines) + "\n", "utf-8")
