"""numpy's matrix library starts a thread for every core. Our matrices are too small to gain from that."""

import os


def use_one_thread() -> None:
    """Call this before numpy is first imported."""
    for name in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(name, "1")
