"""Tasks: what a passenger says, the setting in which they say it, and where tasks come from."""
