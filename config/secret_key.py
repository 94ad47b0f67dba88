"""A secret key that is made once and kept in the data folder."""

import secrets
import tempfile
from pathlib import Path

from config.environment import WrongSetting
from config.locks import folder_lock


def kept_secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        with folder_lock(folder):
            if not path.exists():
                # Written aside and moved into place, so that nobody reads half a key.
                with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
                    draft.write(secrets.token_urlsafe(50))
                Path(draft.name).replace(path)
    try:
        key = path.read_text().strip()
    except (OSError, UnicodeError):
        raise WrongSetting(
            f"Cannot read {path}: let this user read it, or set TABIA_SECRET_KEY."
        ) from None
    if len(key) < 50:
        raise WrongSetting(f"The key in {path} is too short: delete the file to have one made.")
    return key
