"""The commands of docs/one-server.md."""

import re
import subprocess
import sys
import tarfile

from tests.support.events import Site
from tests.support.nginx import Nginx
from tests.support.processes import ROOT, Process, free_port
from tests.support.screens import Screen
from tests.support.waiting import eventually


def test_a_club_hosts_a_season_in_one_process(tmp_path):
    page, port = (ROOT / "docs" / "one-server.md").read_text(encoding="utf-8"), free_port()
    for theirs, ours in {
        "/srv/refereedesk/.venv/bin/python": sys.executable,
        "/srv/refereedesk": ROOT,
        "/var/lib/refereedesk": tmp_path / "data",
        "/etc/nginx/conf.d": tmp_path,
        "/etc/refereedesk.env": tmp_path / "env",
        "desk.example.org": "127.0.0.1",
        "8001": port,
    }.items():
        page = page.replace(theirs, str(ours))
    _, settings, site_file, start, pack = re.findall(r"```sh\n(.*?)```", page, re.S)
    assert f"ExecStart={start.split('exec ')[1]}" in page
    subprocess.run(["sh", "-ec", settings + site_file], check=True)
    desk = Process(["sh", "-ec", start], tmp_path / "serve.log").start()
    nginx = Nginx(tmp_path, [port], tmp_path / "refereedesk.conf").start()
    try:
        site = Site(nginx.url, desk.wait_for(r"Organiser: https://127.0.0.1/join/(\w+)\s")[1])
        war = site.small_war(format="online")
        with Screen(war, "red-1", certificate=nginx.certificate) as screen:
            war.ring()
            screen.reaches(2)
        feed = re.search(r'"(https://[^"]+/(\w+)\.ics)', war.page("red-1", "you/").text)
        assert "VEVENT" in site.http.get(feed[1]).text
        eventually(lambda: "/feed/[key] 200" in nginx.access_log(), "nginx's log")
        assert feed[2] not in nginx.access_log() + desk.output()
        eventually(lambda: list(tmp_path.glob("data/backups/*/*.refereedesk")), "the backup")
        subprocess.run(["sh", "-ec", pack], check=True)
        with tarfile.open(tmp_path / "data" / "backups.tar.gz") as packed:
            assert any(name.endswith("-bell.refereedesk") for name in packed.getnames())
    finally:
        nginx.stop()
        desk.stop()
