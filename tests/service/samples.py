"""Problems and files that several tests of the API use."""

import csv
import io

from PIL import Image

from eitheror_service.client import Agent, Client

SCALE = ["Weak", "Fair", "Strong"]
PANEL = {
    "criteria": [{"name": name, "levels": SCALE, "rated": True} for name in ("Skill", "Fit")],
    "alternatives": [{"name": name, "values": [None, None]} for name in ("Ada", "Bo", "Cy")],
}
FORM = b"Rater,Candidate,Skill,Fit\nUma,Ada,Weak,Fair\nUma,Bo,Strong,Strong\nUma,Cy,Fair,\nVic,Bo,Strong,Fair\n"
TRIAGE = {
    "criteria": [
        {"name": "Pain", "levels": ["Mild", "Moderate", "Severe*"]},
        {"name": "Risk", "levels": ["Low", "High"]},
        {"name": "Wait", "unit": "weeks", "bounds": [0, 20]},
    ]
}


def picture_file(size=(40, 30), kind="PNG", **options):
    file = io.BytesIO()
    Image.new("RGB", size, "teal").save(file, kind, **options)
    return file.getvalue()


def client_of(holder, **options):
    """The Python client, with the token of a session's facilitator or of a participant."""
    return Client(holder.server.url, holder.token, **options)


def patch(session, *steps, **options):
    """Each step is an operation, a path and a value."""
    operations = [{"op": op, "path": path, "value": value} for op, path, value in steps]
    return session.call("PATCH", "/problem", json={"patch": operations}, **options)


def rows_of(session, name):
    response = session.call("GET", f"/exports/{name}")
    assert response.is_success, response.text
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


def copy_of(session):
    """By export and import."""
    server, exported = session.server, session.call("GET", "/exports/session.json").content
    return server.session(server.call("POST", "/imports", server.admin_key, content=exported))


def reason_of(response):
    return response.status_code, response.json()["error"].get("reason")


def answer_by(participant, worth):
    """Answers every question by what each side is worth."""

    def decide(question):
        gap = worth(question.left) - worth(question.right)
        return "left" if gap > 0 else "right" if gap < 0 else "equal"

    return Agent(participant.server.url, participant.token).run(decide)
