"""Serve a web app on this machine for the length of a `with` block."""

import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from helpers.errors import CourseError

HOST = "127.0.0.1"


@contextmanager
def serve(make_app: Callable[[int], Any]) -> Iterator[str]:
    """Serve the ASGI app `make_app(port)` on a free loopback port, and give its URL.

    The port comes first because an A2A server writes it into its agent card.
    """
    import uvicorn

    with socket.create_server((HOST, 0)) as listener:
        port = listener.getsockname()[1]
        config = uvicorn.Config(make_app(port), log_config=None, access_log=False, timeout_graceful_shutdown=2)
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            while not server.started:
                thread.join(0.005)
                if not thread.is_alive():
                    raise CourseError("The loopback server stopped while it was starting.")
            yield f"http://{HOST}:{port}"
        finally:
            server.should_exit = True
            thread.join()
