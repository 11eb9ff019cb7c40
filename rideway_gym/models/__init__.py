"""The one model client, for any OpenAI-compatible server."""
