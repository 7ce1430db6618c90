"""deploy/nginx.conf, with only its addresses and paths changed."""

import socket
import subprocess
from pathlib import Path

from tests.support.processes import ROOT, Process, free_port
from tests.support.programs import require
from tests.support.waiting import eventually

_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx(Process):
    def __init__(self, folder, web_ports, site=ROOT / "deploy" / "nginx.conf"):
        self.folder, self.port, self.plain_port = Path(folder), free_port(), free_port()
        self.url, self.certificate = f"https://127.0.0.1:{self.port}", self.folder / "fullchain.pem"
        program = require("nginx")
        self._make_certificate()
        (self.folder / "nginx.conf").write_text(
            self._whole(self._site(site.read_text(), web_ports))
        )
        command = [program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
        super().__init__(command, self.folder / "nginx-errors.log")

    def start(self):
        def listening():
            assert self.running(), self.output()
            with socket.socket() as trial:
                return trial.connect_ex(("127.0.0.1", self.port)) == 0

        super().start()
        eventually(listening, "nginx")
        return self

    def access_log(self):
        return (self.folder / "refereedesk.log").read_text()

    def _site(self, site, web_ports):
        for theirs, ours in {
            **{f"127.0.0.1:{8001 + n}": f"127.0.0.1:{port}" for n, port in enumerate(web_ports)},
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "/etc/ssl/refereedesk": str(self.folder),
            "/var/log/nginx": str(self.folder),
        }.items():
            assert theirs in site
            site = site.replace(theirs, ours)
        return site

    def _whole(self, site):
        temporary = " ".join(f"{kind}_temp_path {kind};" for kind in _TEMPORARY)
        main = "daemon off; master_process off; pid nginx.pid; error_log stderr warn; events {}"
        return f"{main}\nhttp {{\naccess_log off; {temporary}\n{site}}}\n"

    def _make_certificate(self):
        request = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
        names = "-subj /CN=desk.test -addext subjectAltName=IP:127.0.0.1,DNS:desk.test"
        command = [require("openssl"), *request.split(), *names.split()]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)
