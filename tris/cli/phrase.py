"""tris phrase"""

import argparse
import logging
from dataclasses import replace

from tris.cli import inputs, options
from tris.errors import InputError

log = logging.getLogger(__name__)


def register(add_parser: options.AddParser) -> None:
    parser = add_parser("phrase", help="phrase-based simplification and translation")
    steps = parser.add_subparsers(required=True, metavar="STEP")
    train = steps.add_parser("train", help="train and tune a model on a parallel file")
    train.add_argument("set", metavar="SET", help="sources with references: JSON Lines, TSV, CSV")
    train.add_argument("references", nargs="*", metavar="REFERENCES", help="if SET is plain text")
    train.add_argument("--config", metavar="CONFIG", help="a TOML file or shipped name")
    train.add_argument("--dev", metavar="FILE", help="to tune on; default: a tenth of SET")
    train.add_argument("--symmetrisation", metavar="NAME", help="default: grow-diag-final-and")
    train.add_argument(
        "--lm-text", action="append", metavar="FILE", help="more text for the language model"
    )
    train.add_argument("--reverse", action="store_true", help="from the references to the sources")
    train.add_argument("-o", "--output", required=True, metavar="DIR")
    train.set_defaults(run=run_train)
    apply = steps.add_parser("apply", help="run a model on text")
    apply.add_argument("model", metavar="DIR")
    inputs.add_input(apply)
    apply.add_argument("-k", type=options.positive, default=1, help="list the best K")
    apply.add_argument("--format", choices=("text", "jsonl", "nbest"), default="text")
    for name, what in (("transliterate", "unknown names"), ("lemmas", "use a word's known form")):
        apply.add_argument(f"--{name}", action=argparse.BooleanOptionalAction, help=what)
    options.add_output(apply)
    apply.set_defaults(run=run_apply, lang=None)


def run_train(args: argparse.Namespace) -> None:
    from tris.formats.examples import read_examples, reversed_examples
    from tris.phrase_based import PhraseConfig, engine, train_phrase_model

    engine.require()
    values = (PhraseConfig.load(args.config) if args.config else PhraseConfig()).model_dump()
    values |= {name: getattr(args, name) or values[name] for name in ("symmetrisation", "lm_text")}
    config = PhraseConfig.checked(values, "tris phrase train")
    examples = read_examples(args.set, *args.references)
    dev = read_examples(args.dev) if args.dev else None
    if args.reverse:
        examples, dev = reversed_examples(examples), dev and reversed_examples(dev)
    train_phrase_model(examples, args.output, config, dev)
    log.info("Wrote %s.", args.output)


def run_apply(args: argparse.Namespace) -> None:
    from tris.cli.writers import written
    from tris.phrase_based import PhraseModel
    from tris.simplifier import batches

    model = PhraseModel(args.model, args.transliterate, args.lemmas)
    if inputs.input_format(args) == "markdown":
        raise InputError("A phrase model cannot keep Markdown's markup. Give it plain lines.")
    args.lines |= inputs.input_format(args) == "text"
    format_, count = "listing" if args.format == "text" and args.k > 1 else args.format, 0
    with options.output(args.output) as out:
        for batch in batches(inputs.passages(args)):
            results = model.apply([passage.text for passage in batch], args.k)
            for passage, result in zip(batch, results, strict=True):
                if result.skipped not in (None, "empty"):
                    log.warning("tris: record %s is unchanged: %s.", passage.id, result.skipped)
                if format_ == "listing":
                    plain = tuple(replace(h, features=None) for h in result.hypotheses)
                    result = replace(result, hypotheses=plain)
                placed = [replace(result, id=passage.id, start=passage.start)] * passage.single
                out.writelines(written(format_, passage, placed, count))
                count += len(placed)
