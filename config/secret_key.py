"""A secret key that is made once and kept in the data folder."""

import secrets
import tempfile
from pathlib import Path


def kept_secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        # Written aside and moved into place, so that nobody reads half a key.
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(secrets.token_urlsafe(50))
        Path(draft.name).replace(path)
    return path.read_text().strip()
