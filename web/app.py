"""Putting the app together."""

import logging
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from pkgutil import iter_modules

from fastapi import Depends, FastAPI
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from muster.engine import Muster
from muster.locales import Failure, Problem, message
from muster.web import routes
from muster.web.errors import LastResort, problem_page
from muster.web.rendering import Assets
from muster.web.security.forms import checked_form
from muster.web.security.hosts import Hosts
from muster.web.security.middleware import Guard
from muster.web.security.tokens import Tokens

logger = logging.getLogger(__name__)


def create_app(muster: Muster, *, host: str = "127.0.0.1", work: bool = True) -> FastAPI:
    """The app for a server that listens on `host`. With `work`, it also drives the runs."""
    hosts = Hosts.of(muster.settings, host)
    app = FastAPI(
        lifespan=_working if work else None,
        dependencies=[Depends(checked_form)],
        openapi_url=None,
    )
    app.state.muster = muster
    app.state.tokens = Tokens(muster.logins.secret(), muster.settings.password)
    app.state.failure = None
    for module in iter_modules(routes.__path__, f"{routes.__name__}."):
        if router := getattr(import_module(module.name), "router", None):
            app.include_router(router)
    app.mount("/static", Assets())
    for kind in (Problem, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, problem_page)
    app.add_middleware(LastResort)
    app.add_middleware(Guard, hosts=hosts, tile_url=muster.settings.tile_url)
    return app


@asynccontextmanager
async def _working(app: FastAPI) -> AsyncIterator[None]:
    worker, stop = app.state.muster.worker, threading.Event()

    def work() -> None:
        # Without its worker the app would accept runs that nobody drives, so it refuses to go on.
        try:
            worker.work(stop)
        except Problem as problem:
            app.state.failure = problem
        except Exception:
            logger.exception("The worker failed")
            app.state.failure = Failure(message("error.worker_failed"))

    thread = threading.Thread(target=work, name="worker", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        worker.wake()
        await run_in_threadpool(thread.join)
