"""The JSON API and its page."""

from tris.web.app import create_app

__all__ = ["create_app"]
