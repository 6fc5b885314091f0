"""Runs the water solver's cases, and says whether each of their figures holds."""

import argparse
import math
import tempfile
from pathlib import Path

from .basin import Bench
from .cases import CASES
from .plot import Profile, save_plots


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/check-water", description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=", ".join(CASES))
    parser.add_argument("--cantrip", required=True, help="the program")
    parser.add_argument("--plot", type=Path, metavar="FILE.jpg", help="where to draw the sections")
    options = parser.parse_args()
    if unknown := set(options.cases) - set(CASES):
        parser.error(f"there is no case {', '.join(sorted(unknown))}; try {', '.join(CASES)}")

    profiles: list[Profile] = []
    all_hold = True
    with tempfile.TemporaryDirectory() as folder:
        for name in options.cases or CASES:
            outcome = CASES[name](Bench(options.cantrip, Path(folder)))
            profiles += [outcome.profile] if outcome.profile else []
            for figure in outcome.figures:
                verdict = "holds" if figure.holds else "FAILS"
                limit = f"{verdict} (at most {figure.limit:.3g})" if figure.limit < math.inf else ""
                print(f"{name:9}{figure.name:56}{figure.value:<11.3g}{limit}", flush=True)
                all_hold &= figure.holds
    if options.plot and profiles:
        save_plots(profiles, options.plot)
    return 0 if all_hold else 1


if __name__ == "__main__":
    raise SystemExit(main())
