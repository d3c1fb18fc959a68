"""The wheel, the git URL and the bundle, away from the checkout. They need a package index."""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
import venv
from contextlib import closing

import pytest

from companion.store.files import FILE_NAME
from tests.support.servers import ROOT, ProcessServer

SAMPLES = ROOT / "tests/samples"
FIRST_EXPORTS = [
    SAMPLES / f"export-1-{game}.json" for game in ("big-box", "quest", "star-munchkin")
]


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout


@pytest.fixture
def source(tmp_path):
    """A repository with the checkout's files as they are now, committed or not."""
    folder = tmp_path / "source"
    left_out = shutil.ignore_patterns(".*", "__pycache__", "build", "dist")
    shutil.copytree(ROOT, folder, ignore=left_out)
    run("git", "init", "--quiet", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run(
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@quest.test",
        "commit",
        "-m",
        "all",
        cwd=folder,
    )
    return folder


def install(kind, source, folder):
    """The command that a host would have."""
    if kind == "bundle":
        run(sys.executable, "-m", "PyInstaller", "scripts/bundle.spec", cwd=source)
        (built,) = (source / "dist").iterdir()
        return shutil.move(built, folder)
    requirement = f"git+{source.as_uri()}"
    if kind == "wheel":
        run(sys.executable, "-m", "build", "--outdir", folder, source)
        (requirement,) = folder.glob("*.whl")
    builder = venv.EnvBuilder()
    builder.create(folder / "env")
    environment = builder.ensure_directories(folder / "env")
    pip = (sys.executable, "-m", "pip", "--python", environment.env_exe)
    run(*pip, "install", "--no-compile", requirement)
    return shutil.which("quest-companion", path=environment.bin_path)


@pytest.mark.parametrize("kind", ["wheel", "git", "bundle"])
@pytest.mark.slow
def test_it_plays_a_game_and_opens_what_the_first_release_saved(
    tmp_path, source, kind, monkeypatch
):
    command = install(kind, source, tmp_path)
    shutil.rmtree(source)
    data, opened = tmp_path / "data", tmp_path / "opened"
    data.mkdir()
    with closing(sqlite3.connect(data / FILE_NAME)) as database:
        database.executescript((SAMPLES / "database-1.sql").read_text("utf-8"))
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1 $LD_LIBRARY_PATH" >>{opened}\n')
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    monkeypatch.setenv("PATH", str(tmp_path / "no-python-here"))
    monkeypatch.delenv("LD_LIBRARY_PATH", raising=False)

    assert "walk" in run(command, "--help", cwd=tmp_path)
    with ProcessServer(data, command=[command], cwd=tmp_path) as server:
        play_a_game(server.browser(language="de"))
        host = server.browser(host=True)
        assert "Zoë" in host("/t/4961bba5c3")
        for sample in FIRST_EXPORTS:
            path = re.search(r"/t/\w+", run(command, "import", sample, "--data", data))[0]
            assert json.loads(host(f"{path}/export.json")) == json.loads(sample.read_bytes())
        if kind == "bundle":
            run(command, "--data", data)  # A second double-click.
            link = f"http://127.0.0.1:{server.port}/host/sample-host-secret"
            assert opened.read_text().split() == [link, link]
        server.quit()


def play_a_game(fetch):
    page = fetch("/_/practice/table", "")
    table, seq = re.search(r'(?s)data-taps="(.*?)tap".*?data-seq="(\d+)"', page).groups()
    assert "Stufe" in page
    assert "seq" in fetch(f"{table}tap", f"do=call_it_a_night&key=k&seen={seq}")
    assert "<svg" in fetch(f"{table}picture.svg")
    assets = re.findall(r'(?:href|src)="(/_/\w{8}/.*?)"', page)
    assert len(assets) >= 6
    assert all(map(fetch, assets))
