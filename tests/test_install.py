"""Installed outside the checkout, the package checks a package. Run by `make test-install`."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import pytest

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[1]
FOLDERS = {
    "app": "prestart",
    **{name: f"prestart/{name}" for name in ("corpus", "engine", "eval", "extract", "facts", "rules")},
}
# Files that are for the checkout only.
NOT_SHIPPED = ("corpus/sets/", "eval/targets-", "eval/benchmarks/")


def run(*command, cwd, status=0):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def uv():
    found = shutil.which(os.environ.get("UV", "uv"))
    assert found, "uv was not found: run `make test-install`"
    return Path(found).absolute()


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """Of the last commit, so that a file that was never added is missed here too."""
    folder = tmp_path_factory.mktemp("clone")
    run("git", "clone", "--quiet", ROOT, folder, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(uv, clone, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(uv, "build", "--quiet", "--python", sys.executable, "--out-dir", folder, cwd=clone)
    (built,) = folder.glob("*.whl")
    return built


def test_the_wheel_holds_every_source_and_data_file(clone, wheel):
    tracked = [name.partition("/") for name in run("git", "ls-files", *FOLDERS, cwd=clone).splitlines()]
    expected = {f"{FOLDERS[top]}/{rest}" for top, _, rest in tracked if not f"{top}/{rest}".startswith(NOT_SHIPPED)}
    with zipfile.ZipFile(wheel) as archive:
        assert expected - set(archive.namelist()) == set()


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_clears_a_sound_package_and_holds_a_faulty_one(source, uv, clone, wheel, tmp_path):
    run(uv, "venv", "--quiet", "--python", sys.executable, "venv", cwd=tmp_path)
    python, prestart = tmp_path / "venv/bin/python", tmp_path / "venv/bin/prestart"
    target = wheel if source == "wheel" else f"git+{clone.as_uri()}"
    run(uv, "pip", "install", "--python", python, "--constraint", clone / "constraints.txt", target, cwd=tmp_path)
    shutil.copytree(clone / "corpus/samples/worksafe", tmp_path, dirs_exist_ok=True)
    options = ["--site", "site.yaml", "--start"]

    run(prestart, "check", "SAMPLE-01.csv", *options, "2026-09-17T07:30Z", cwd=tmp_path)
    held = run(
        prestart, "check", "SAMPLE-08.txt", *options, "2026-09-17T11:00Z", "--format", "json", cwd=tmp_path, status=1
    )
    expired = [row["control"] for row in json.loads(held)["controls"] if row["verdict"] == "EXPIRED"]
    assert expired == ["ATM-FLAM", "ATT-ANCHOR"]
    script = "import prestart; print(prestart.check('SAMPLE-01.csv', '2026-09-17T07:30Z', forms='forms').may_start)"
    assert run(python, "-c", script, cwd=tmp_path) == "True\n"

    serve = [prestart, "serve", "--port", "0", "--log", "decisions.log"]
    with subprocess.Popen(serve, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as desk:
        try:
            address = re.search(r"http://\S+", desk.stdout.readline())[0]
            with httpx.Client(base_url=address, timeout=120, trust_env=False) as web:
                front = web.get("/").text
                assert "SAMPLE-01" in front and "NOTHING FOUND" in front
                assert web.get("/static/desk.js").status_code == 200
        finally:
            desk.terminate()
