"""The web app. It is thin: a route parses its input, calls one operation and renders a template."""

from muster.web.app import create_app
from muster.web.server import serve

__all__ = ["create_app", "serve"]
