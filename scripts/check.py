#!/usr/bin/env python3
"""Runs ruff, mypy, import-linter and pytest. Other arguments go to pytest."""

import argparse
import os
import sys

import environment

LINT_IMPORTS = "from importlinter.cli import lint_imports_command as run; run()"
STATIC_CHECKS = {
    "ruff check": ["-m", "ruff", "check", "."],
    "ruff format": ["-m", "ruff", "format", "--check", "."],
    "mypy": ["-m", "mypy"],
    "import-linter": ["-c", LINT_IMPORTS],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument(
        "--all",
        action="store_true",
        help="fail, instead of skipping, tests that need a program that is not installed",
    )
    options, for_pytest = parser.parse_known_args()
    if options.all:
        os.environ["REFEREEDESK_TEST_ALL"] = "1"
    environment.prepare("postgres", "dev")
    # One more than the cores, because many tests spend their time waiting for a clock.
    workers = min((os.cpu_count() or 1) + 1, 6)
    tests = ["-m", "pytest", "-n", str(workers), "--dist", "loadfile", *for_pytest]
    failed = []
    for name, arguments in {**STATIC_CHECKS, "pytest": tests}.items():
        print(f"\n== {name}", flush=True)
        if environment.run(*arguments):
            failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
