"""Stops any connection beyond loopback, and any Agent built without a model. Python loads it through PYTHONPATH."""

import os
import sys
from functools import wraps
from importlib.machinery import PathFinder
from ipaddress import ip_address


def trip(what):
    with open(os.environ["GUARD_LOG"], "a", encoding="utf-8") as log:  # noqa: PTH123
        print(what, file=log)
    raise PermissionError(what)


def is_loopback(host):
    host = host.decode() if isinstance(host, bytes) else host
    try:
        return host in (None, "", "localhost") or ip_address(host).is_loopback
    except ValueError:
        return False


def audit(event, arguments):
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if not is_loopback(host):
        trip(f"A connection beyond loopback: {host}")


def require_model(agent_class):
    build = agent_class.__init__

    @wraps(build)
    def checked(self, model=None, *args, **kwargs):
        if model is None or isinstance(model, str):
            trip("An Agent without a model, which would use the SDK's default on AWS")
        build(self, model, *args, **kwargs)

    agent_class.__init__ = checked


class PatchOnImport:
    """Importing the SDK here would slow down every process, and hide what a notebook imports for itself."""

    def find_spec(self, name, path, target=None):
        if name != "strands.agent.agent":
            return None
        spec = PathFinder.find_spec(name, path)
        load = spec.loader.exec_module
        spec.loader.exec_module = lambda module: (load(module), require_model(module.Agent))
        return spec


sys.addaudithook(audit)
sys.meta_path.insert(0, PatchOnImport())
