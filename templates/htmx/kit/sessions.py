"""What the server remembers of a visitor. The browser holds only a random id."""

import hashlib
import json
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

MINUTE = 60
LIFETIME = 14 * 24 * 60 * MINUTE


def new_token() -> str:
    return secrets.token_urlsafe(32)


class Store:
    """A SQLite file, so that sessions outlive a restart and every worker sees them."""

    def __init__(self, file: Path) -> None:
        self.file = file
        try:
            file.touch(mode=0o600)
            with self.transaction() as database:
                database.execute("CREATE TABLE IF NOT EXISTS entries (owner, key, expires, value, UNIQUE (owner, key))")
                database.execute("CREATE INDEX IF NOT EXISTS by_expiry ON entries (expires)")
        except (OSError, sqlite3.Error) as error:
            raise SystemExit(f"Sessions cannot be kept in {file}: {error}. Set SESSION_FILE to another.") from error

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self.file, timeout=30)) as database, database:
            database.execute("PRAGMA secure_delete = ON")
            yield database


class Session:
    def __init__(self, store: Store, token: str | None) -> None:
        self.store = store
        self.token = token or new_token()

    @property
    def _owner(self) -> str:
        return hashlib.sha256(self.token.encode()).hexdigest()

    def get(self, key: str) -> Any:
        query = "SELECT value FROM entries WHERE owner = ? AND key = ? AND expires > ?"
        with self.store.transaction() as database:
            row = database.execute(query, (self._owner, key, time.time())).fetchone()
        return row and (row[0] if isinstance(row[0], bytes) else json.loads(row[0]))

    def put(self, key: str, value: Any, lifetime: int = LIFETIME) -> None:
        """Keeps bytes, or anything that JSON can hold."""
        entry = (self._owner, key, time.time() + lifetime, value if isinstance(value, bytes) else json.dumps(value))
        with self.store.transaction() as database:
            database.execute("DELETE FROM entries WHERE expires <= ?", (time.time(),))
            database.execute("REPLACE INTO entries VALUES (?, ?, ?, ?)", entry)

    def restart(self) -> None:
        """Forgets everything and takes a new id, so that one known before signing in is worth nothing after."""
        with self.store.transaction() as database:
            database.execute("DELETE FROM entries WHERE owner = ?", (self._owner,))
        self.token = new_token()
