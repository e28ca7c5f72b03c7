"""tris serve"""

import argparse
import logging

from tris.cli import options
from tris.errors import InputError

log = logging.getLogger(__name__)


def register(add_parser: options.AddParser) -> None:
    parser = add_parser(
        "serve", help="run the web page and JSON API", description="Run the web page and JSON API."
    )
    parser.add_argument("--port", type=int, default=8000, metavar="N", help="default: %(default)s")
    parser.add_argument(
        "--host", default="127.0.0.1", help="default: %(default)s. The server has no log-in"
    )
    options.add_model(parser)
    options.add_parser_choice(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    import socket

    import uvicorn

    from tris.web.app import LOCAL_HOSTS, create_app

    app = create_app(args.model, args.parser, LOCAL_HOSTS if args.host in LOCAL_HOSTS else ["*"])
    try:
        listener = socket.create_server((args.host, args.port))
    except (OSError, OverflowError) as error:
        raise InputError(f"Cannot listen on {args.host}, port {args.port}: {error}.") from error
    with listener:
        log.info("Serving on http://%s:%d (Ctrl+C stops it).", args.host, listener.getsockname()[1])
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
