"""Pictures drawn by code, at whatever size the window needs."""
