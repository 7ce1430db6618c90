"""Freezes samples of the commit that is checked out: `python -m tests.released.make_samples`."""

import gzip
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

import django

from tests.released import (
    addresses,
    campaigns_to_freeze,
    extras_to_freeze,
    folders_to_freeze,
    formats_to_freeze,
    interface,
    pages,
    samples,
    sequels,
)
from tests.released.samples import HERE, Sample
from tests.released.staging import FAR_OFF, Staging
from tests.support.processes import ROOT
from tests.support.programs import require
from tests.support.services import Postgres
from tests.support.stand_in import StandIn
from tests.support.waiting import eventually


def main():
    release = _git("rev-parse", "--short=7", "HEAD")
    folder = HERE / release
    if folder.exists():
        sys.exit(f"{folder} exists. Samples are never saved again.")
    if _git("status", "--porcelain", "--", ".", ":!tests"):
        sys.exit("The product differs from the commit. Check out the release.")
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    postgres = Postgres().start()
    try:
        with tempfile.TemporaryDirectory() as scratch, StandIn() as hooks:
            for form in "folder", "postgres":
                _freeze(Sample(release, form), Path(tempfile.mkdtemp(dir=scratch)), postgres, hooks)
            _record_sequels(Sample(release, "folder"), scratch)
            _record_interface(Sample(release, "folder"), scratch)
            said = folders_to_freeze.stage(folder / "folders", Path(scratch), hooks)
            _write_json(folder / "folders" / "said.json.gz", said)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    finally:
        postgres.remove()
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    sums = "".join(
        f"{_sha256(p.read_bytes())}  {p.relative_to(folder).as_posix()}\n" for p in files
    )
    (folder / "SHA256SUMS").write_bytes(sums.encode())
    print(f'Add to FROZEN in test_samples_stay_frozen.py: "{release}": "{_sha256(sums.encode())}"')


def _freeze(sample, scratch, postgres, hooks):
    database = postgres.new_database() if sample.form == "postgres" else None
    server = Staging(scratch, hooks, env={"DATABASE_URL": database} if database else {}).start()
    try:
        events = formats_to_freeze.stage(server)
        events |= campaigns_to_freeze.stage(server.site, server.data)
        _write_json(sample.file("said.json.gz"), _said(server.site, events))
        if not database:
            _download_backups(events, sample.file("backups.zip"))
    finally:
        server.stop()
    if database:
        sample.file("dump.sql.gz").write_bytes(gzip.compress(_dump(database).encode(), mtime=0))
    server.pack(sample.file("data.zip"))


def _download_backups(events, path):
    with ZipFile(path, "w") as backups:
        for name, event in events.items():
            address = event.address("referee", "backup/now")
            backups.writestr(name, pages.get(event.browser("referee"), address).content)


def _said(site, events):
    fight = events["mid-fight"]
    said = {
        "organiser": site.organiser,
        "retry": extras_to_freeze.retry(fight),
        "drafts": extras_to_freeze.drafts(site),
        "practice": extras_to_freeze.practice(site),
        "card_list": extras_to_freeze.card_list(site),
        "links": pages.keyed_links(events["online"], "red-1"),
        "season": pages.records(events["season-over"]),
        "standings": events["finished"].page("referee", "replay/standings.csv").text,
    }
    for name in events.keys() - {"awaiting-cards"}:
        if events[name].turn > 1:
            eventually(lambda name=name: pages.kept_backups(events[name]), "an automatic backup")
    said["campaigns"] = {name: _campaign(event) for name, event in events.items()}
    holders = {"organiser": site.organiser, **fight.codes}
    said["cookies"] = {who: dict(site.client(code).cookies) for who, code in holders.items()}
    return said


def _campaign(event):
    guests = {seat: code for seat, code in event.codes.items() if seat.startswith("guest.")}
    event.reread_codes()
    event.codes |= guests
    desk = event.briefing()
    assert (desk["clock"]["deadline"] or str(FAR_OFF.year)).startswith(str(FAR_OFF.year))
    warlords = desk["armies"] if desk["rules"]["sight"] == "rooms" else []
    duellists = sorted(desk["armies"]) if desk["duels"] else []
    return {
        "id": event.id,
        "codes": event.codes,
        "lobby_code": event.lobby_code,
        "briefings": {seat: pages.briefing(event, seat) for seat in event.codes},
        "journal": {army: pages.journal(event, army) for army in ["", *duellists]},
        "past_orders": {army: pages.past_orders(event, army) for army in warlords},
        "kept_backups": pages.kept_backups(event),
    }


def _dump(database):
    """Plain statements, without psql's own commands, so that any client can load them."""
    pg_dump = Path(require("initdb")).resolve().with_name("pg_dump")
    command = [pg_dump, "--no-owner", "--no-privileges", "--rows-per-insert=200", database]
    sql = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
    return re.sub(r"(?m)^(\\(un)?restrict|SET transaction_timeout) .*\n", "", sql)


def _record_sequels(sample, scratch):
    names = sample.said["campaigns"]
    with samples.opened(sample, tempfile.mkdtemp(dir=scratch)) as old:
        undo = {name: sequels.undo_everything(old[name], name) for name in names}
    with samples.opened(sample, tempfile.mkdtemp(dir=scratch)) as old:
        rewind = {name: sequels.ring_and_rewind(old[name]) for name in names}
    _write_json(sample.file("sequels.json.gz"), {"undo": undo, "rewind": rewind})


def _record_interface(sample, scratch):
    with samples.opened(sample, tempfile.mkdtemp(dir=scratch)) as old:
        eventually(lambda: old.site.http.get("/health").is_success, "the first sweep")
        openapi = pages.get(old.site.http, "/api/openapi.json").json()
        examples = addresses.examples(old)
    rows = re.findall(r"(?m)^\| (`.+?`) \|", (ROOT / "docs" / "deploying.md").read_text("utf-8"))
    variables = re.findall(r"`([A-Z][A-Z0-9_]+)`", " ".join(rows))
    described = interface.described() | {"addresses": examples, "environment": variables}
    _write_json(HERE / sample.release / "openapi.json.gz", openapi)
    _write_json(HERE / sample.release / "interface.json.gz", described)


def _write_json(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(json.dumps(data, ensure_ascii=False).encode(), mtime=0))


def _sha256(data):
    return hashlib.sha256(data).hexdigest()


def _git(*arguments):
    return subprocess.check_output(["git", *arguments], cwd=ROOT, text=True).strip()


if __name__ == "__main__":
    main()
