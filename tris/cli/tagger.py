"""tris tagger"""

import argparse
import json
import logging

from tris.cli import options

log = logging.getLogger(__name__)


def register(add_parser: options.AddParser) -> None:
    parser = add_parser("tagger", help="train or score a CRF clause tagger")
    steps = parser.add_subparsers(required=True, metavar="STEP")
    train = steps.add_parser("train", help="learn from CoNLL-U treebanks in any one language")
    train.add_argument("treebanks", nargs="+", metavar="TREEBANK")
    train.add_argument("--variant", choices=("stepwise", "merged"), default="merged")
    train.add_argument("-o", "--output", required=True, metavar="FILE")
    train.set_defaults(run=run_train)
    score = steps.add_parser("score", help="F for starts, ends and whole clauses")
    score.add_argument("tagger", metavar="FILE")
    score.add_argument("treebank", metavar="TREEBANK")
    options.add_table_format(score)
    score.set_defaults(run=run_score)
    for step in (train, score):
        step.add_argument(
            "--predict-tags", action="store_true", help="use the compact tagger's, not the file's"
        )


def run_train(args: argparse.Namespace) -> None:
    from tris.clause_tagger import read_labelled, train_tagger
    from tris.clause_tagger.tagger import crfsuite

    crfsuite()
    data = [row for name in args.treebanks for row in read_labelled(name, args.predict_tags)]
    log.info(
        "Learning from %d clauses in %d sentences.", sum(len(r.clauses) for r in data), len(data)
    )
    train_tagger(data, args.variant).save(args.output)
    log.info("Wrote %s.", args.output)


def run_score(args: argparse.Namespace) -> None:
    from tabulate import tabulate

    from tris.clause_tagger import ClauseTagger, read_labelled
    from tris.evaluation.clauses import score_clauses

    tagger, data = ClauseTagger.load(args.tagger), read_labelled(args.treebank, args.predict_tags)
    figures = score_clauses([tagger.tag(row.sentence) for row in data], data).rounded()
    print(json.dumps(figures) if args.format == "json" else tabulate(figures.items()))
