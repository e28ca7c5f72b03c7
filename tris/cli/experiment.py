"""tris experiment"""

import argparse

from tris.cli import options


def register(add_parser: options.AddParser) -> None:
    parser = add_parser(
        "experiment",
        help="compare systems, grids and ablations",
        description="Run an experiment, and write its tables and report. It resumes after a kill.",
    )
    parser.add_argument("config", metavar="CONFIG", help="a TOML file or shipped name")
    parser.add_argument("-o", "--output", required=True, metavar="DIR")
    options.add_parser_choice(parser)
    options.add_workers(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from tris.training.experiments import run_experiment
    from tris.workers import Workers

    workers = Workers(args.jobs, args.scheduler)
    print(run_experiment(args.config, args.output, args.parser, workers), end="")
