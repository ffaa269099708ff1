"""Matches on disk: our own records, PlayOK's, and the user's archive. docs/records.md has the formats."""
