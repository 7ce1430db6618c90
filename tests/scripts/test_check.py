"""check.py's checks of the JavaScript, in a stand-in checkout with stand-ins for Node and npm."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.support.processes import ROOT, environment

NPM = f"""#!{sys.executable}
from pathlib import Path
print("npm ran")
for name in "@biomejs/biome/bin/biome", "typescript/bin/tsc":
    Path("node_modules", name).mkdir(parents=True, exist_ok=True)
"""
NODE = '#!/bin/sh\ncase "$1" in */tsc) exit 1;; esac\n'


@pytest.fixture
def checkout(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    (tmp_path / "package-lock.json").write_text("first")
    (tmp_path / "bin").mkdir()
    return tmp_path


def add_programs(checkout, **programs):
    if os.name == "nt":
        pytest.skip("The stand-ins are Unix scripts.")
    for name, text in programs.items():
        (checkout / "bin" / name).write_text(text)
        (checkout / "bin" / name).chmod(0o755)


def check(checkout, required=False):
    """What it printed, ending in the list of checks that failed."""
    code = f"import check; print(check.run_node_checks(required={required}))"
    env = environment() | {"PATH": str(checkout / "bin")}
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, cwd=checkout / "scripts", env=env, text=True).strip()


@pytest.mark.parametrize(("required", "failed"), [(False, "[]"), (True, "['biome', 'tsc']")])
def test_without_node_they_are_skipped_unless_all_are_asked_for(checkout, required, failed):
    printed = check(checkout, required)
    assert "Needs Node" in printed
    assert printed.endswith(failed)


def test_they_are_installed_only_when_missing_or_the_lock_has_changed(checkout):
    add_programs(checkout, node=NODE, npm=NPM)
    assert "npm ran" in check(checkout)
    assert "npm ran" not in check(checkout)
    (checkout / "package-lock.json").write_text("second")
    assert "npm ran" in check(checkout)
    shutil.rmtree(checkout / "node_modules" / "typescript")
    assert "npm ran" in check(checkout)


@pytest.mark.parametrize(("npm", "failed"), [(NPM, "['tsc']"), ("#!/bin/sh\nexit 1", "['npm ci']")])
def test_what_failed_is_named(checkout, npm, failed):
    add_programs(checkout, node=NODE, npm=npm)
    assert check(checkout).endswith(failed)


def test_the_lock_names_no_registry():
    packages = json.loads((ROOT / "package-lock.json").read_text(encoding="utf-8"))["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []
