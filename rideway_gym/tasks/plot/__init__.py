"""The makings of a generated task. A plot is drawn in ids, with ``Words`` wherever something is said."""
