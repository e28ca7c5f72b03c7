"""tris features"""

import argparse

from tris.cli import options


def register(add_parser: options.AddParser) -> None:
    parser = add_parser(
        "features",
        help="list a model's features",
        description="List a model's features, one a line: name, group and weight, parted by tabs.",
    )
    options.add_model(parser)
    options.add_language(parser)
    parser.add_argument("--reasons", action="store_true", help="add why each feature exists")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from tris import features
    from tris.model import Model

    model = Model.load(args.model, args.lang)
    for group in map(features.group, model.config.features):
        prefix = f"{group.name}."
        learnt = [name.removeprefix(prefix) for name in model.weights if name.startswith(prefix)]
        for name in dict.fromkeys([*group.fixed_names, *learnt]):
            columns = [prefix + name, group.name, f"{model.weights.get(prefix + name, 0):.6g}"]
            print(*columns, *[group.reason(name)] * args.reasons, sep="\t")
