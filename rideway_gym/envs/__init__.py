"""The Gymnasium environment, its spaces and its ids."""
