"""Messages, and reading them out of whatever a model wrote."""
