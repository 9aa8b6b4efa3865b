"""Passes what the store publishes on to this process's sockets and long polls.

python-socketio's own Redis listener backs off for up to a minute after an outage and drops what it missed. This one
returns within a moment, and then sends every socket its state.
"""

import logging

import gevent
from redis import RedisError

from eitheror_service.errors import Refusal
from eitheror_service.logs import warn_seldom
from eitheror_service.usecases.service import Service
from eitheror_service.web.sockets import Sockets

log = logging.getLogger(__name__)

RECONNECT_SECONDS = 0.25
# The relay publishes an echo this often. A subscription that hears nothing for three of them has been cut off.
ECHO_SECONDS = 2


class Relay:
    def __init__(self, service: Service, sockets: Sockets) -> None:
        self._service, self._sockets = service, sockets
        self.is_listening = False

    def run(self) -> None:
        gevent.spawn(self._echo)
        while True:
            try:
                self._listen()
            except RedisError as error:
                warn_seldom(log, f"The relay cannot hear Redis: {error}")
            except Exception:
                log.exception("The relay failed")
            self.is_listening = False
            gevent.sleep(RECONNECT_SECONDS)

    def _echo(self) -> None:
        while True:
            gevent.sleep(ECHO_SECONDS)
            try:
                self._service.store.database.call("echo")
            except RedisError as error:
                warn_seldom(log, f"Redis carries no events: {error}")

    def _listen(self) -> None:
        database = self._service.store.database
        with database.redis.pubsub() as subscription:
            subscription.subscribe(database.channel)
            # Given the timeout, redis-py would poll twice before each read, at a tenth of this process's time.
            while message := gevent.with_timeout(3 * ECHO_SECONDS, next, subscription.listen(), timeout_value=None):
                if message["type"] == "subscribe":
                    self.is_listening = True
                    gevent.spawn(self._sync_all)
                else:
                    self._deliver(*message["data"].decode().split(" ", 2))

    def _sync_all(self) -> None:
        self._service.waiting.notify_all()
        for sid in list(self._sockets.connections):
            self._sockets.sync(sid)

    def _deliver(self, room: str, event: str, data: str) -> None:
        self._service.waiting.notify(room)
        sids = self._sockets.in_room(room)
        if sids and data == "null":
            # No content: what each socket may see has to be read, which must not hold up other messages.
            gevent.spawn(self._refresh, room.split(":")[1], sids, event == "session_finished")
        elif sids:
            for sid in sids:
                self._sockets.pass_on(sid, event, data)

    def _refresh(self, session: str, sids: list[str], finished: bool) -> None:
        try:
            overview = self._service.store.sessions.overview(session)
        except (Refusal, RedisError):
            overview = None
        for sid in sids:
            self._sockets.sync(sid, overview, finished)
