#!/usr/bin/env python3
"""Sets Referee Desk up if need be, and runs `serve` with any arguments."""

import os
import signal
import subprocess
import sys

import environment


def main() -> None:
    environment.prepare(*["postgres"] * ("DATABASE_URL" in os.environ))
    serve = [str(environment.PYTHON), str(environment.ROOT / "manage.py"), "serve", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(serve[0], serve)
    # Windows cannot replace a process. Ctrl+C reaches both, and the server's answer is enough.
    server = subprocess.Popen(serve)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(server.wait())


if __name__ == "__main__":
    main()
