"""One JSON object a line on standard error. No token, name or participant is ever logged."""

import logging

import structlog
from cachetools import TTLCache, cached

REPEAT_SECONDS = 30


def configure_logging() -> None:
    """Send our records and the libraries' through one formatter, which also keeps each record on one line."""
    formatter = structlog.stdlib.ProcessorFormatter(
        foreign_pre_chain=[
            structlog.stdlib.ExtraAdder(allow=["session", "queue", "part", "status"]),
            structlog.stdlib.add_log_level,
            structlog.stdlib.add_logger_name,
            structlog.processors.TimeStamper(fmt="iso"),
            structlog.processors.format_exc_info,
        ],
        processor=structlog.processors.JSONRenderer(),
    )
    handler = logging.StreamHandler()
    handler.setFormatter(formatter)
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in ("eitheror_service", "eitheror_workers"):
        logging.getLogger(package).setLevel(logging.INFO)


@cached(TTLCache(100, REPEAT_SECONDS))
def warn_seldom(log: logging.Logger, message: str) -> None:
    """For a fault that lasts, and that many calls meet."""
    log.warning("%s", message)
