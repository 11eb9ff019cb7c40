"""The simulated city, its fleet and the passenger's orders. Nothing here knows what the passenger wants."""
