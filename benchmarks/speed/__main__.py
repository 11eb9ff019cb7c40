"""Print how fast each interface is: ``python benchmarks/speed [SECTION...]``. All four sections take ten minutes."""

import sys

import episodes
import memory
import scaling
import serving

SECTIONS = {"episodes": episodes, "memory": memory, "serving": serving, "scaling": scaling}

if __name__ == "__main__":
    chosen = sys.argv[1:] or list(SECTIONS)
    if not set(chosen).issubset(SECTIONS):
        sys.exit(f"The sections are {', '.join(SECTIONS)}")
    print("| Interface | Measured | Target |\n|---|---|---|")
    for name in chosen:
        for row in SECTIONS[name].rows():
            print(f"| {' | '.join(row)} |", flush=True)
