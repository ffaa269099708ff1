"""Where Master's compiled code is kept. This module loads without numba."""

import os
from pathlib import Path
from zlib import crc32

from ...storage.files import cache_home


def cache_folder() -> Path:
    """numba notices a change only in a function's own file, so the folder is named after all of them."""
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        return Path(chosen)
    sources = crc32(b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))))
    return cache_home() / f"master-{sources:08x}"  # hashlib would load 4 MB of OpenSSL into every process


def is_cached() -> bool:
    """Whether the search has been compiled. Another version of numba would still compile it again."""
    return any(cache_folder().glob("master_*/search.*.nbc"))
