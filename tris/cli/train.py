"""tris train"""

import argparse
import logging
from dataclasses import replace

from tris.cli import options
from tris.errors import InputError
from tris.files import write_atomically

log = logging.getLogger(__name__)


def register(add_parser: options.AddParser) -> None:
    parser = add_parser(
        "train",
        help="learn weights from examples",
        description="Learn weights from examples. With no arguments, from a small shipped sample.",
    )
    parser.add_argument("config", nargs="?", metavar="CONFIG", help="a TOML file or shipped name")
    parser.add_argument(
        "--train", action="append", metavar="FILE", help="JSON Lines, TSV or CSV; may be repeated"
    )
    parser.add_argument("--dev", metavar="FILE", help="default: a tenth of the training data")
    for name, sources in (("--references", "--train"), ("--dev-references", "--dev")):
        parser.add_argument(
            name,
            action="append",
            default=[],
            metavar="FILE",
            help=f"references for a plain {sources} file, line by line; may be repeated",
        )
    parser.add_argument(
        "--candidates", metavar="FILE", help="rank this Moses n-best list for --train"
    )
    parser.add_argument("--init", metavar="MODEL", help="start from this model's weights")
    options.add_parser_choice(parser)
    parser.add_argument("-o", "--output", required=True, metavar="MODEL.json")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from tris.config import Config, find_config
    from tris.formats.nbest import read_nbest
    from tris.model import Model
    from tris.training import read_examples, train
    from tris.training.data import read_data

    if args.references and len(args.train or ()) != 1:
        raise InputError("--references goes with exactly one --train file.")
    if args.dev_references and not args.dev:
        raise InputError("--dev-references goes with --dev.")
    path = find_config(args.config or ("minimal" if args.train else "sample"))
    config = Config.load(path)
    init = Model.load(args.init, config.lang if args.config else None) if args.init else None
    if init and args.train and not args.config:
        config = init.config
    with write_atomically(args.output) as file:
        if args.train:
            examples = [e for name in args.train for e in read_examples(name, *args.references)]
        elif config.data.train:
            examples = read_data(config.data.train, path, config.data.limit)
        else:
            raise InputError(f"{path}: no training data. Give --train, or set data.train.")
        if args.candidates:
            lists = read_nbest(args.candidates, len(examples))
            examples = [replace(e, candidates=own) for e, own in zip(examples, lists, strict=True)]
        dev = read_examples(args.dev, *args.dev_references) if args.dev else None
        if dev is None and config.data.dev and not args.train:
            dev = read_data([config.data.dev], path)
        model = train(config, examples, dev, init=init, parser=args.parser, progress=True)
        file.write(model.to_json())
    log.info("Wrote %s: %d weights.", args.output, len(model.weights))
