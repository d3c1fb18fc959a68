"""The installed command, away from the checkout. These tests need pip's package index."""

import re
import shutil
import subprocess
import sys
import venv

import pytest

from tests.support.servers import ROOT, ProcessServer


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


@pytest.mark.parametrize("kind", ["wheel", "git"])
@pytest.mark.slow
def test_it_runs_a_game_with_its_templates_static_files_and_translations(tmp_path, source, kind):
    requirement = f"git+{source.as_uri()}"
    if kind == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, source)
        (requirement,) = tmp_path.glob("*.whl")
    builder = venv.EnvBuilder()
    builder.create(tmp_path / "env")
    environment = builder.ensure_directories(tmp_path / "env")
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        environment.env_exe,
        "install",
        "--no-compile",
        requirement,
    )
    shutil.rmtree(source)

    command = shutil.which("quest-companion", path=environment.bin_path)
    assert "walk" in run(command, "--help", cwd=tmp_path)
    with ProcessServer(tmp_path / "data", command=[command], cwd=tmp_path) as server:
        fetch = server.browser(language="de")
        page = fetch("/_/practice/table", "")
        table, seq = re.search(r'(?s)data-taps="(.*?)tap".*?data-seq="(\d+)"', page).groups()
        assert "Stufe" in page
        assert "seq" in fetch(f"{table}tap", f"do=call_it_a_night&key=k&seen={seq}")
        assert "<svg" in fetch(f"{table}picture.svg")
        assets = re.findall(r'(?:href|src)="(/_/\w{8}/.*?)"', page)
        assert len(assets) >= 6
        assert all(map(fetch, assets))
