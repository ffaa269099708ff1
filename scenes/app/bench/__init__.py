"""The `bench` command, which measures the figures in docs/figures.md."""
