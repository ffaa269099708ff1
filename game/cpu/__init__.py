"""Running any game's CPU: whole turns, the worker process, the review and the engine protocol."""
