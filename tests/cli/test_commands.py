import json
import re
import signal
import socket
import sys
from pathlib import Path
from queue import SimpleQueue
from unittest.mock import Mock, call
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest

from companion import desktop
from companion.cli import main, parser
from tests.support.clients import Page
from tests.support.servers import ROOT, ProcessServer

SAMPLE = ROOT / "tests/samples/export-1-quest.json"
LOOPBACK = ["--host", "127.0.0.1", "--port"]


def test_every_command_and_flag_is_in_the_docs(capsys):
    commands = re.findall(r"(?m)^    ([a-z-]+)\b", parser().format_help())
    for arguments in ([], *([command] for command in commands)):
        with pytest.raises(SystemExit):
            main([*arguments, "--help"])
    words = {*commands, *re.findall(r"--[a-z-]+", capsys.readouterr().out)}
    docs = (ROOT / "docs/hosting.md").read_text("utf-8")
    assert {"demo", "walk", "export", "import-box", "--data", "--output"} <= words
    assert [word for word in words if f"`{word}" not in docs] == []


def test_this_version_heads_the_changelog(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    newest = re.search(r"(?m)^## (.*)", (ROOT / "docs/changelog.md").read_text("utf-8"))[1]
    assert capsys.readouterr().out == f"quest-companion {newest}\n"


def test_starting_prints_the_address_a_qr_code_and_the_host_link_and_ctrl_c_stops_it(tmp_path):
    with ProcessServer(tmp_path) as server:
        assert f"is at {server.url}\n" in server.output
        assert "█" in server.output
        assert server.browser()("/healthz") == "ok\n"
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(20) == 0


def test_only_the_host_sees_where_it_runs_and_can_quit(tmp_path):
    with ProcessServer(tmp_path) as server:
        guest, host = server.browser(), server.browser(host=True)
        assert "Quit" not in guest("/")
        with pytest.raises(HTTPError, match="403"):
            guest("/_/quit/any", "")
        assert f"Running at {server.url} Quit" in Page(host("/_/quit/an-earlier-run", "")).text
        assert str(tmp_path) in server.quit()


def test_a_double_click_takes_a_free_port_and_says_in_the_browser_why_it_cannot_start(
    tmp_path, monkeypatch
):
    opened = SimpleQueue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr("companion.desktop.IS_BUNDLE", True)
    monkeypatch.setattr("companion.server.serve", lambda *arguments: arguments[-1]())
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr("companion.launch.DEFAULT_PORT", port)
        assert main([*LOOPBACK, str(port), "--data", str(tmp_path)]) == 0
    assert urlsplit(opened.get(timeout=20)).port != port

    (tmp_path / "<file>").touch()
    assert main([*LOOPBACK, "0", "--data", str(tmp_path / "<file>" / "games")]) == 1
    with urlopen(opened.get(timeout=20)) as page:
        assert f"Cannot write to {tmp_path}/<file>" in Page(page.read().decode()).text


def test_it_starts_on_a_terminal_without_block_characters(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    with ProcessServer(tmp_path) as server:
        assert "Host link" in server.output


def test_a_busy_port_is_one_clear_line(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main([*LOOPBACK, str(port), "--data", str(tmp_path)]) == 1
    assert re.fullmatch(f"Port {port} is in use.*\n", capsys.readouterr().err)


def test_an_unwritable_data_folder_is_one_clear_line(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main([*LOOPBACK, "0", "--data", str(tmp_path / "file" / "games")]) == 1
    assert re.fullmatch("Cannot write to .*games.*\n", capsys.readouterr().err)


def test_a_second_copy_is_turned_away_but_import_and_export_work_beside_the_first(tmp_path, capsys):
    data = ["--data", str(tmp_path)]
    with ProcessServer(tmp_path) as server:
        assert main([*LOOPBACK, "0", *data]) == 1
        assert "Another copy" in capsys.readouterr().err

        assert main(["import", str(SAMPLE), *data]) == 0
        path, code = re.search(r"(/t/\w+), with the code (\w+)", capsys.readouterr().out).groups()
        assert main([*data, "export", code.lower()]) == 0
        exported = json.loads(capsys.readouterr().out)
        assert exported == json.loads(SAMPLE.read_bytes())
        assert main([*data, "export", code, "-o", str(tmp_path / "out.json")]) == 0
        assert json.loads((tmp_path / "out.json").read_bytes()) == exported
        assert json.loads(server.browser(host=True)(f"{path}/export.json")) == exported


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["export", "NOSUCH"], "No game in"),
        (["export-box", "--output", "no/such/folder.json"], "Cannot write"),
        (["import", "missing.json"], "Cannot read"),
        (["import", "README.md"], "not an exported game"),
        (["import-box", "static/icon-192.png"], "not a Quest Companion box"),
        (["import-box", "tests/samples/export-1-map.json"], "not a Quest Companion box"),
    ],
)
def test_import_and_export_fail_in_one_line(tmp_path, capsys, monkeypatch, arguments, message):
    monkeypatch.chdir(ROOT)
    assert main([*arguments, "--data", str(tmp_path)]) == 1
    assert re.fullmatch(f".*{message}.*\n", capsys.readouterr().err)


def test_a_box_goes_in_and_out_but_not_in_behind_a_running_apps_back(tmp_path, capsys):
    data, box = ["--data", str(tmp_path)], SAMPLE.with_name("box-1.json")
    assert main(["import-box", str(box), *data]) == 0
    assert capsys.readouterr().out == "New: 4. Completed: 0.\n"
    with ProcessServer(tmp_path):
        assert main(["export-box", *data]) == 0
        assert json.loads(capsys.readouterr().out) == json.loads(box.read_bytes()) | {"version": 2}
        assert main(["import-box", str(box), *data]) == 1


def test_the_demo_has_finished_games_and_one_in_progress_and_leaves_nothing_behind():
    with ProcessServer(None, command=[sys.executable, "app.py", "demo"]) as server:
        hall = Page(server.browser(host=True)("/history")).text
        database = Path(re.search(r"a demo: (.*) is deleted", server.output)[1])
        assert database.exists()
    assert ("3 finished games" in hall, "Resume at turn 11" in hall) == (True, True)
    assert not database.parent.exists()


@pytest.mark.parametrize("terminal", [True, False])
def test_only_at_a_terminal_is_the_host_link_opened(tmp_path, monkeypatch, capsys, terminal):
    opened = SimpleQueue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("companion.server.serve", lambda *arguments: arguments[-1]())
    for stream in (sys.stdin, sys.stdout):
        monkeypatch.setattr(stream, "isatty", lambda: terminal)
    assert main([*LOOPBACK, "0", "--data", str(tmp_path)]) == 0
    link = re.search(r"http://127.0.0.1:\d+/host/\S+", capsys.readouterr().out)[0]
    assert opened.get(timeout=20) == link if terminal else opened.empty()


def test_the_windows_bundle_resets_its_dll_directory_before_it_opens_the_browser(monkeypatch):
    windows = Mock()
    monkeypatch.setattr("companion.desktop.IS_BUNDLE", True)
    monkeypatch.setattr("companion.desktop.sys", Mock(platform="win32"))
    monkeypatch.setattr("companion.desktop.os.environ", {})
    monkeypatch.setattr("ctypes.windll", windows, raising=False)
    monkeypatch.setattr("webbrowser.open", windows.open)
    desktop.open_browser("link")
    assert windows.mock_calls == [call.kernel32.SetDllDirectoryW(None), call.open("link")]


def test_the_release_workflow_names_no_linux_runner_that_will_retire():
    workflow = (ROOT / ".github/workflows/release.yml").read_text("utf-8")
    assert set(re.findall(r"ubuntu-[\w.]+", workflow)) == {"ubuntu-latest"}
