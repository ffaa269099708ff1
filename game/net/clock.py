"""The one clock of the network's timers. Call it as `clock.now()`, so that a test can replace it."""

import time

now = time.monotonic
