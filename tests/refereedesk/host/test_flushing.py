import sys
from types import SimpleNamespace

from django.db import connection

from refereedesk.host import files


def test_sqlite_is_told_to_flush_the_drive(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_on_macos_a_file_is_flushed_to_the_drive(tmp_path, monkeypatch):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: asked.append(command))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    files.write_whole(tmp_path / "file", b"whole")
    assert (asked, (tmp_path / "file").read_bytes()) == ([51], b"whole")
