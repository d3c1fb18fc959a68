"""The database's tables. Migrations are only ever added, at the end."""

import secrets

from sqlite_utils import Database, Migrations

migrations = Migrations("quest-companion")


@migrations(name="1")
def first_release(db: Database) -> None:
    db.table("settings").insert(
        {"name": "host_secret", "value": secrets.token_urlsafe(16)}, pk="name"
    )
    db.table("hosts").create({"device": str}, pk="device")

    tables = db.table("tables")
    tables.create(
        {"id": str, "secret": str, "code": str, "opened": float, "rematch": str},
        pk="id",
        not_null={"secret", "code", "opened"},
    )
    tables.create_index(["secret"], unique=True)
    tables.create_index(["code"], unique=True)

    actions = db.table("actions")
    actions.create(
        {
            "table_id": str,
            "seq": int,
            "key": str,
            "device": str,
            "actor": int,
            "time": float,
            "undoes": int,
            "events": str,
        },
        pk=("table_id", "seq"),
        not_null={"key", "device", "time", "events"},
    )
    actions.create_index(["table_id", "key"], unique=True)

    visits = db.table("visits")
    visits.create({"table_id": str, "device": str, "watching": bool}, pk=("table_id", "device"))
    visits.create_index(["device"])
    db.table("seats").create(
        {"table_id": str, "player": int, "device": str}, pk=("table_id", "player", "device")
    )


@migrations(name="2")
def your_box(db: Database) -> None:
    db.table("box").create(
        {"game": str, "kind": str, "key": str, "card": str},
        pk=("game", "kind", "key"),
        not_null={"card"},
    )


@migrations(name="3")
def digests(db: Database) -> None:
    db.table("digests").create(
        {"table_id": str, "version": int, "length": int, "digest": str}, pk="table_id"
    )


@migrations(name="4")
def copies_and_commands(db: Database) -> None:
    db.table("actions").add_column("command", str)
    db.table("tables").add_column("is_copy", bool, not_null_default=0)
    # Earlier releases stored an import in batches, and left these behind if they were killed.
    db.execute("DELETE FROM actions WHERE table_id NOT IN (SELECT id FROM tables)")
