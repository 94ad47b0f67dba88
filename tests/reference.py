"""Reference data that is too large for the repository, or not ours to publish."""

import os
from pathlib import Path

import pytest


def reference_data(*parts):
    """A path under the folder named by TABIA_REFERENCE_DATA. Skips the test if that is unset."""
    folder = os.environ.get("TABIA_REFERENCE_DATA")
    if not folder:
        pytest.skip("TABIA_REFERENCE_DATA is not set")
    return Path(folder, *parts)
