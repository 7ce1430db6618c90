import socket

from tests.support.processes import manage


def serve(port, data):
    run = manage("serve", "--host", "127.0.0.1", "--port", port, "--data", data, "--no-browser")
    assert (run.returncode, len(run.stderr.splitlines())) == (1, 1), run.stderr
    return run.stderr


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert str(port) in serve(port, tmp_path)


def test_a_data_folder_that_is_a_file_is_named(tmp_path):
    (tmp_path / "notes.txt").touch()
    assert "notes.txt" in serve(0, tmp_path / "notes.txt")


def test_sign_ins_and_a_blanked_pause_survive_a_restart(server):
    war = server.site.small_war()
    assert "<war-map" in war.page("war-room").text
    war.do("referee", "pause", blank=True)
    server.stop()
    server.start()
    assert f"/join/{server.site.organiser}" in server.output()
    wall = war.page("war-room")
    assert (wall.status_code, "<war-map" in wall.text) == (200, False)
    assert war.briefing()["clock"]["paused"]
