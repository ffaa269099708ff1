"""What Paper Grid looks like: its drawings, and their animation."""
