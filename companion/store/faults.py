"""The ways in which keeping games can fail."""

import sqlite3
from enum import Enum, auto
from pathlib import Path

from companion.store.files import backups


class Fault(Enum):
    FULL = auto()
    DISK = auto()
    LOCKED = auto()
    READ_ONLY = auto()
    GONE = auto()
    DAMAGED = auto()
    NEWER = auto()
    DAMAGED_GAME = auto()
    NEWER_GAME = auto()
    OTHER = auto()


class StoreError(Exception):
    """The message is one line, fit for a terminal."""

    def __init__(self, message: str, fault: Fault = Fault.OTHER) -> None:
        super().__init__(message)
        self.fault = fault


class UnreadableGame(StoreError):
    """One game's log cannot be read. The others can."""


_ADVICE = {
    Fault.FULL: "cannot grow, as the disk is full. Free some space.",
    Fault.DISK: "cannot be read or written. Is the disk full, or unplugged?",
    Fault.LOCKED: "is locked by another program. Close that program.",
    Fault.READ_ONLY: "is read-only. Allow writing to it, or choose another --data.",
    Fault.GONE: "was moved or deleted. Put it back, or export the open games and restart the app.",
    Fault.DAMAGED: (
        "is damaged. Move it to another folder, with any -wal and -shm file beside it."
    ),
    Fault.NEWER: "was made by a newer version of Quest Companion. Please upgrade.",
}
_BY_CODE = {
    sqlite3.SQLITE_FULL: Fault.FULL,
    sqlite3.SQLITE_IOERR: Fault.DISK,
    sqlite3.SQLITE_BUSY: Fault.LOCKED,
    sqlite3.SQLITE_READONLY: Fault.READ_ONLY,
    sqlite3.SQLITE_CORRUPT: Fault.DAMAGED,
    sqlite3.SQLITE_NOTADB: Fault.DAMAGED,
}


def file_error(path: Path, fault: Fault) -> StoreError:
    message = f"{path} {_ADVICE[fault]}"
    if fault is Fault.DAMAGED and (copies := backups(path.parent)):
        message += f" Then copy the newest backup, {copies[-1].name}, and name it {path.name}."
    return StoreError(message, fault)


def diagnose(path: Path, error: OSError | sqlite3.Error) -> StoreError:
    # The low byte of an extended result code is the primary one.
    if fault := _BY_CODE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
        return file_error(path, fault)
    return StoreError(f"Cannot use {path}: {error}")


def damaged_game(table: str, cause: object) -> UnreadableGame:
    return UnreadableGame(f"Game {table} is damaged: {cause}", Fault.DAMAGED_GAME)


def newer_game(table: str) -> UnreadableGame:
    message = f"Game {table} was made by a newer version of Quest Companion. Please upgrade."
    return UnreadableGame(message, Fault.NEWER_GAME)
