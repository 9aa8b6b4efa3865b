"""What is shown and not judged, and the caller's language."""

import io
import re
from importlib.resources import files

import pytest
from PIL import Image

from eitheror.language import LANGUAGES, has
from eitheror_service.errors import STATUSES
from eitheror_service.launcher.data_folder import DataFolder
from eitheror_service.store import Store, backup
from tests.service.samples import copy_of, picture_file
from tests.stack import VANS, error_of

COLUMNS = [{"name": "Photo", "kind": "picture"}, {"name": "Advert", "kind": "link"}]


def upload(stack, file):
    return stack.call("POST", "/pictures", stack.admin_key, content=file)


def vans_with(*details):
    return VANS | {"details": COLUMNS, "alternatives": [row | {"details": details} for row in VANS["alternatives"]]}


def test_a_picture_is_scaled_turned_upright_and_stripped(stack):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "Taken at home"})  # a quarter turn, and a description
    response = stack.http.get(upload(stack, picture_file((1600, 400), "JPEG", exif=exif)).json()["url"])
    assert (response.headers["Content-Type"], Image.open(io.BytesIO(response.content)).size) == (
        "image/webp",
        (200, 800),
    )
    assert b"home" not in response.content
    for file in (b"<svg xmlns='http://www.w3.org/2000/svg'/>", picture_file()[:60], picture_file(kind="TIFF")):
        assert error_of(upload(stack, file)) == (422, "invalid_problem")


def test_details_reach_the_cards_travel_with_the_session_and_go_with_it(stack):
    picture = upload(stack, picture_file()).json()
    problem = vans_with(picture["id"], "https://example.org/van")
    session = stack.open(problem, what_if=False)
    photo, advert = session.join().answer()["left"]["details"]
    assert advert == {"name": "Advert", "kind": "link", "value": "https://example.org/van"}
    assert stack.open(problem, what_if=False, hide_names=True).join().answer()["left"]["details"] == []

    content, copies = stack.http.get(photo["value"]).content, [copy_of(session)]
    session.call("DELETE")
    assert {stack.http.get(url).status_code for url in (photo["value"], picture["url"])} == {404}
    copies.append(stack.session(copies[0].call("POST", "/duplicate", stack.admin_key)))
    for copy in copies:
        assert stack.http.get(copy.join().answer()["left"]["details"][0]["value"]).content == content
    [old] = copies[0].get("/answers")["answers"][:1]
    assert stack.http.get(old["left"]["details"][0]["value"]).content == content


@pytest.mark.parametrize(
    ("details", "cause"),
    [(("unknown", ""), "Upload them again"), (("", "javascript:void(0)"), "https://"), (("",), "1 details")],
)
def test_details_that_cannot_be_shown_are_refused(stack, details, cause):
    response = stack.call("POST", "/sessions", stack.admin_key, json={"problem": vans_with(*details)})
    assert (response.status_code, cause in response.text) == (422, True)


@pytest.mark.parametrize(
    ("wish", "word"),
    [("fr-CA,en;q=0.5", "Aucune"), ("ja, de;q=0.8, en;q=0.7", "Sitzung"), ("es", "Ninguna"), ("ja", "No session")],
)
def test_errors_come_in_the_callers_language(stack, wish, word):
    response = stack.call("POST", "/invitation", headers={"Accept-Language": wish}, json={"join_code": "NOPE"})
    assert word in response.json()["error"]["message"]


def test_every_code_and_reason_is_in_every_catalogue():
    def messages(language):
        text = (files("eitheror") / "locales" / language / "errors.ftl").read_text("utf-8")
        return set(re.findall(r"^(\S+) =", text, re.MULTILINE))

    assert all(messages(language) == messages("en") for language in LANGUAGES)
    sources = "".join(
        file.read_text("utf-8") for file in files("eitheror_service").rglob("*.[pl][yu]*") if file.suffix != ".pyc"
    )
    reasons = re.findall(r"""reason="([\w-]+)"|refuse\('\w+', '([\w-]+)'\)""", sources)
    assert len(reasons) > 10
    for name in {*map("".join, reasons), *STATUSES}:
        assert has(f"error-{name.replace('_', '-')}"), name


def test_a_backup_keeps_pictures_keys_and_the_record(stack, cluster):
    key, picture = (
        stack.call("POST", "/keys", stack.admin_key, json={"name": "Kim"}).json(),
        upload(stack, picture_file()).json(),
    )
    session = stack.session(stack.call("POST", "/sessions", key["key"], json={"problem": vans_with(picture["id"], "")}))
    session.change(title="Renamed")
    dumped = io.StringIO()
    backup.dump(Store(DataFolder(stack.data).running_redis()).database, dumped)
    cluster.start_redis()
    restored = Store(cluster.redis_url)
    backup.load(restored.database, dumped.getvalue().splitlines())
    assert restored.pictures.get(picture["id"], session.id) == stack.http.get(picture["url"]).content
    assert restored.keys.holder(key["key"]) == restored.sessions.get(session.id).owner == key["id"]
    assert [change.new for change in restored.records.changes(session.id)] == ["Renamed"]
