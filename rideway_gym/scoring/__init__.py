"""Success, from checks on the world, and its discount for effort."""
