"""Other processes, forked from this warm one, and ways to cut them short."""

import multiprocessing
from contextlib import contextmanager
from multiprocessing.connection import wait

import httpx
import sqlalchemy as sa

FORK = multiprocessing.get_context("fork")


def network():
    """Loopback needs no certificates, and loading them would take most of a child's life."""
    return httpx.HTTPTransport(verify=False)


def in_children(world, *jobs):
    """Run each job in a process of its own, all at once, and return their exit codes."""
    world.close()  # A database connection must not cross a fork.
    children = [FORK.Process(target=job, daemon=True) for job in jobs]
    try:
        for child in children:
            child.start()
        running = {child.sentinel: child for child in children}
        while running and (ended := wait(running, 120)):
            for sentinel in ended:
                running.pop(sentinel).join()
            if any(child.exitcode for child in children):
                break  # The others may be waiting for the one that failed.
        return [child.exitcode for child in children]
    finally:
        for child in children:
            if child.is_alive():
                child.kill()


class Tripwire(httpx.BaseTransport):
    """Calls `passing` with the name of each point at which a crash leaves a different trace.

    The world outside a process changes only by a commit or a request. So the points are just
    before each commit that writes, and on both sides of each request.
    """

    def __init__(self, transport, passing=lambda point: None):
        self.transport = transport
        self.passing = passing

    def handle_request(self, request):
        self.passing(f"before {request.method}")
        try:
            response = self.transport.handle_request(request)
            response.read()
            return response
        finally:
            self.passing(f"after {request.method}")

    @contextmanager
    def on_commits(self):
        def note_write(connection, cursor, statement, *_):
            if statement.startswith(("INSERT", "UPDATE", "DELETE")):
                connection.info["wrote"] = True

        def before_commit(connection):
            if connection.info.pop("wrote", False):
                self.passing("commit")

        listeners = {"before_cursor_execute": note_write, "commit": before_commit}
        for name, listener in listeners.items():
            sa.event.listen(sa.Engine, name, listener)
        try:
            yield self
        finally:
            for name, listener in listeners.items():
                sa.event.remove(sa.Engine, name, listener)
