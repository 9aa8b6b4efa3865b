"""The kinds of request that a web process waits for. Each module here lists its own in `HANDLERS`.

A handler is `kind(worker, body, **options) -> bytes`. It becomes the Celery task `eitheror.KIND`, and may run twice.
"""

from collections.abc import Callable
from importlib import import_module
from pkgutil import iter_modules

Handler = Callable[..., bytes]


def all_handlers() -> dict[str, Handler]:
    modules = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]
    return {handler.__name__: handler for module in modules for handler in getattr(module, "HANDLERS", ())}
