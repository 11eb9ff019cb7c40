"""The published benchmark's way of scoring: its judge panel, its protocol, and its authors' results files."""
