"""The floor: the same web server, Celery settings and Redis, with a task that does nothing but reply."""

from flask import Flask, request
from flask_socketio import SocketIO

from eitheror_service.settings import load_settings
from eitheror_service.store.broker import celery_app

REDIS_URL = load_settings().redis_url

celery = celery_app(REDIS_URL)
celery.conf.update(task_default_queue="floor", worker_prefetch_multiplier=1)
emitter = SocketIO(message_queue=REDIS_URL, async_mode="threading")


@celery.task(name="floor.reply")  # type: ignore[untyped-decorator]
def reply(sid: str, answered: int) -> None:
    emitter.emit(
        "state", {"version": answered, "answered": answered, "status": "asking", "question": {"id": answered}}, to=sid
    )


def create_app() -> Flask:
    app = Flask(__name__)
    socketio = SocketIO(app, message_queue=REDIS_URL, async_mode="gevent", async_handlers=False, manage_session=False)

    def on_answer(answer: dict[str, int]) -> dict[str, int]:
        answered = answer["question_id"] + 1
        celery.send_task("floor.reply", (request.sid, answered), ignore_result=True)  # type: ignore[attr-defined]
        return {"answered": answered}

    socketio.on_event("answer", on_answer)
    return app
