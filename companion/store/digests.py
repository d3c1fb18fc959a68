"""The stored digests. Each has its log's length, which shows whether it is out of date."""

from collections.abc import Mapping

from companion.store.database import Connection


def read(store: Connection, version: int) -> dict[str, tuple[int, bytes]]:
    query = "SELECT table_id, length, CAST(digest AS BLOB) FROM digests WHERE version = ?"
    with store.transaction() as db:
        return {table: (length, text) for table, length, text in db.execute(query, [version])}


def write(store: Connection, version: int, digests: Mapping[str, tuple[int, bytes]]) -> None:
    """Store digests, skipping those whose table has been deleted meanwhile."""
    statement = """INSERT OR REPLACE INTO digests (table_id, version, length, digest)
                   SELECT id, ?, ?, ? FROM tables WHERE id = ?"""
    rows = [(version, length, text.decode(), table) for table, (length, text) in digests.items()]
    with store.transaction() as db:
        db.conn.executemany(statement, rows)
