"""The laptop stays awake while a table is live, and only then."""

import threading
from types import SimpleNamespace

import pytest
import wakepy

from companion.keep_awake import keep_awake


def test_a_table_is_live_through_a_long_break_and_briefly_after_its_end(laptop):
    def live_after(minutes):
        laptop.now += minutes * 60
        return laptop.tables.any_is_live()

    assert not live_after(0)
    phone = laptop.client().start("Ana", "Ben")
    assert (live_after(89), live_after(2)) == (True, False)
    phone.do("call_it_a_night")
    assert (live_after(9), live_after(2)) == (True, False)


@pytest.mark.parametrize("system_lets_it", [True, False])
def test_sleep_is_held_off_while_needed_and_a_refusal_is_quiet(monkeypatch, capfd, system_lets_it):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS" if system_lets_it else "WAKEPY_FORCE_FAILURE", "yes")
    answers, held, asked_enough = [False, True, True, False, True, True], [], threading.Event()

    def is_needed():
        if not answers:
            asked_enough.set()
            return True
        held.append(any(mode.active for mode in wakepy.global_modes()))
        return answers.pop(0)

    with keep_awake(is_needed, every=0.001):
        assert asked_enough.wait(20)
    assert held == [system_lets_it and each for each in (False, False, True, True, False, True)]
    assert (wakepy.modecount(), capfd.readouterr()) == (0, ("", ""))


@pytest.mark.parametrize(("system", "mode"), [("win32", "presenting"), ("darwin", "running")])
def test_only_windows_needs_its_display_kept_on(monkeypatch, system, mode):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "yes")
    monkeypatch.setattr("companion.keep_awake.sys", SimpleNamespace(platform=system))
    modes, asked = set(), threading.Event()

    def is_needed():
        modes.update(each.name for each in wakepy.global_modes())
        if modes:
            asked.set()
        return True

    with keep_awake(is_needed, every=0.001):
        assert asked.wait(20)
    assert modes == {f"keep.{mode}"}
