"""Small pieces that know nothing of rides: files and their forms, forking, and waiting on threads."""
