"""What each compact model is trained on, and with which of Stanza's options."""

import random
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch

from tris import languages
from tris.languages.hindustani import Hindustani
from tris.training.parsers import frames, treebanks, urdu_script, vectors

TRAINERS = {"tokenize": "tokenizer", "pos": "tagger", "lemma": "lemmatizer", "depparse": "parser"}
SEED = 1234


@dataclass(frozen=True)
class Recipe:
    train: tuple[str, ...]
    dev: str
    options: dict[str, str]
    has_vectors: bool = False
    has_ordinary_spacing: bool = False
    borrows_hindi: bool = False


_TOKENISER = "--no_use_mwt --max_seqlen 200 --eval_steps 500 --anneal_after 1000 --anneal 0.7"
_LEMMATISER = "--hidden_dim 96 --emb_dim 32 --pos_dim 32 --dropout 0.2 --emb_dropout 0.2 --lr 0.003"
_SHARED = """--char_hidden_dim 64 --char_emb_dim 32 --transformed_dim 80 --word_emb_dim 48
    --dropout 0.25 --word_dropout 0.15 --optim adam --lr 0.003 --beta2 0.95 --log_step 100"""
_TAGGER = f"""{_SHARED} --hidden_dim 96 --deep_biaff_hidden_dim 64 --tag_emb_dim 16
    --composite_deep_biaff_hidden_dim 32 --char_bidirectional --char_hidden_dim 48 --batch_size 48
    --eval_interval 200 --fix_eval_interval --word_cutoff 3 --max_steps_before_stop 400
    --second_optim adam --second_lr 0.0004 --second_optim_reload"""
_PARSER = f"""{_SHARED} --num_layers 2 --deep_biaff_hidden_dim 96 --no_upos --no_xpos --no_ufeats
    --batch_size 1000 --eval_interval 500 --plateau_steps 1000 --plateau_decay 0.7 --word_cutoff 3
    --second_optim adam --second_lr 0.0005 --second_warmup_steps 0 --max_steps_before_stop 4000"""


def _hindustani(treebank: str, parser_steps: int, slow_from: int, tagger_steps: int) -> Recipe:
    return Recipe(
        train=(treebank,),
        dev=treebank,
        options={
            "tokenize": f"{_TOKENISER} --steps 1500",
            "pos": f"{_TAGGER} --num_layers 1 --max_steps {tagger_steps}",
            "lemma": f"{_LEMMATISER} --num_epoch 1 --batch_size 200",
            "depparse": f"""{_PARSER} --hidden_dim 128 --max_steps {parser_steps}
                --second_optim_start_step {slow_from}""",
        },
    )


RECIPES = {
    "en": Recipe(
        train=("en_ewt", "en_gum"),
        dev="en_gum",
        options={
            "tokenize": f"{_TOKENISER} --steps 5000",
            "pos": f"{_TAGGER} --num_layers 2 --max_steps 4000",
            "lemma": f"{_LEMMATISER} --num_epoch 4 --batch_size 200",
            "depparse": f"""{_PARSER} --hidden_dim 176 --max_steps 10500
                --second_optim_start_step 8000""",
        },
        has_vectors=True,
        has_ordinary_spacing=True,
    ),
    "hi": _hindustani("hi_hdtb", parser_steps=5000, slow_from=4000, tagger_steps=2400),
    "ur": replace(
        _hindustani("ur_udtb", parser_steps=8000, slow_from=6000, tagger_steps=1600),
        borrows_hindi=True,
    ),
}


def prepare(lang: str, data: Path, work: Path, spacy_model: Path | None) -> None:
    """Write the training and dev files, and the word vectors, into `work`."""
    recipe, rng = RECIPES[lang], random.Random(SEED)
    work.mkdir(parents=True, exist_ok=True)
    parts = {}
    for part, names in (("dev", (recipe.dev,)), ("train", recipe.train)):
        files = [data / f"{name}.{part}.conllu.gz" for name in names]
        sentences = [s for file in files for s in treebanks.read_treebank(file, lang)]
        if not recipe.has_ordinary_spacing:
            treebanks.tighten_punctuation(sentences, rng)
        treebanks.write_conllu(sentences, work / f"{part}.conllu")
        treebanks.write_tokeniser_data(sentences, work / part, rng)
        parts[part] = sentences
    if recipe.borrows_hindi:
        hindi = treebanks.read_treebank(data / f"{RECIPES['hi'].train[0]}.train.conllu.gz", "hi")
        urdu_script.respell(hindi, parts["train"])
        treebanks.steady_lemmas(parts["train"], [*parts["dev"], *hindi])
        treebanks.write_conllu([*parts["train"] * 2, *hindi], work / "train.mixed.conllu")
        treebanks.write_conllu(parts["dev"], work / "dev.mixed.conllu")
    (work / "mwt.json").write_text("[]", "utf-8")
    if recipe.has_vectors:
        if spacy_model is None:
            sys.exit(f"The {lang} recipe needs --spacy-model, for its word vectors.")
        words = (word["form"] for sentence in sentences for word in sentence)
        vectors.write_vectors(spacy_model, words, work / "pretrain.pt")


def train(lang: str, processor: str, work: Path) -> None:
    """Run Stanza's own trainer. The parser resumes from its checkpoint."""
    recipe = RECIPES[lang]
    options = f"{recipe.options[processor]} --shorthand {lang}_compact --seed {SEED} --cpu"
    options += f" --save_dir . --save_name {processor}.pt"
    if processor == "tokenize":
        options += " --txt_file train.txt --label_file train.labels --mwt_json_file mwt.json"
        options += " --dev_txt_file dev.txt --dev_label_file dev.labels"
    elif processor == "depparse" and recipe.borrows_hindi:
        options += " --train_file train.mixed.conllu --eval_file dev.mixed.conllu"
    else:
        options += " --train_file train.conllu --eval_file dev.conllu"
    if processor != "lemma":
        options += f" --lang {lang}"
    if processor in ("pos", "depparse"):
        options += (
            " --wordvec_pretrain_file pretrain.pt" if recipe.has_vectors else " --no_pretrain"
        )
    command = [sys.executable, "-m", f"stanza.models.{TRAINERS[processor]}", *options.split()]
    subprocess.run(command, cwd=work, check=True)


def pack(work: Path, target: Path) -> None:
    """Copy the trained models at half precision."""
    target.mkdir(parents=True, exist_ok=True)
    for name in (*TRAINERS, "pretrain"):
        if (file := work / f"{name}.pt").exists():
            torch.save(_halved(torch.load(file, weights_only=True)), target / file.name)


def count_frames(lang: str, data: Path, folder: Path) -> None:
    """Only Hindi and Urdu use verb frames."""
    language = languages.language(lang)
    if isinstance(language, Hindustani):
        sentences = treebanks.read_treebank(
            data / f"{RECIPES[lang].train[0]}.train.conllu.gz", lang
        )
        frames.write_frames(sentences, language.tables, folder / "frames.tsv")


def _halved(value: Any) -> Any:
    if isinstance(value, torch.Tensor) and value.is_floating_point():
        return value.half()
    if isinstance(value, dict):
        for key in value:
            value[key] = _halved(value[key])
    return value
