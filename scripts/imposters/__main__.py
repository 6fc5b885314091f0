"""Renders models as meshes and as imposters, and says whether each figure of their likeness holds."""

import argparse
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image

from .likeness import SUNS, VIEWS, Likeness, Sitting
from .studio import SOLIDS, Studio

TREES = ["pine", "pineOld", "spruce", "spruceYoung", "oak", "oakOld", "birch", "birchGold", "palm"]
HEADINGS = ["brightness", "overlap", "in depth", "mesh's own", "switch", "its cover", "self-shadow"]


def cells_of(likeness: Likeness, is_solid: bool) -> list[tuple[str, bool]]:
    """Each figure, and whether it holds."""
    return [
        (f"{likeness.brightness:+.1%}", abs(likeness.brightness) <= 0.1),
        (f"{likeness.overlap:.1%}", likeness.overlap >= 0.9),
        (f"{likeness.depth_overlap:.1%}", True),
        (f"{likeness.own_overlap:.1%}", True),
        (f"{likeness.switch_brightness:+.1%}", abs(likeness.switch_brightness) < 0.05),
        (f"{likeness.switch_coverage:+.1%}", abs(likeness.switch_coverage) < 0.05),
        (f"{likeness.self_shadow:.1%}", likeness.self_shadow < 0.01 or not is_solid),
    ]


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/check-imposters", description=__doc__)
    add = parser.add_argument
    add("models", nargs="*", metavar="MODEL", help="a shipped model's id, a file, ball or box")
    add("--cantrip", required=True, help="the program")
    add("--pixels", type=int, action="append", help="the model's longest side (128, 180 and 360)")
    add("--views", type=int, default=len(VIEWS), choices=range(1, len(VIEWS) + 1), metavar="1-8")
    add("--suns", type=int, default=len(SUNS), choices=range(1, len(SUNS) + 1), metavar="1-8")
    add("--grid", type=int, default=12, help="views along each side of an atlas")
    add("--cell", type=int, default=128, help="texels across a view")
    add("--jobs", type=int, default=1, help="how many to render at once")
    add("--sheets", type=Path, metavar="DIR", help="where to save meshes over their imposters")
    return parser.parse_args()


def main() -> int:
    options = parse_options()

    def measure(case: tuple[str, int]) -> Likeness:
        model, pixels = case
        with tempfile.TemporaryDirectory() as folder:
            atlas = {"grid": options.grid, "cell": options.cell}
            studio = Studio(options.cantrip, Path(folder), model, atlas)
            sitting = Sitting(studio, pixels, VIEWS[: options.views], SUNS[: options.suns])
        if options.sheets:
            options.sheets.mkdir(parents=True, exist_ok=True)
            Image.fromarray(sitting.sheet()).save(options.sheets / f"{Path(model).stem}-{pixels}.png")
        return sitting.likeness()

    cases = [
        (model, pixels)
        for model in options.models or [*TREES, *SOLIDS]
        for pixels in options.pixels or (128, 180, 360)
    ]
    print(f"{'':22}pixels" + "".join(f"{heading:>12} " for heading in HEADINGS))
    misses = 0
    with ThreadPoolExecutor(options.jobs) as pool:
        for (model, pixels), likeness in zip(cases, pool.map(measure, cases)):
            cells = cells_of(likeness, model in SOLIDS)
            row = "".join(f"{text:>12}{' ' if holds else '*'}" for text, holds in cells)
            print(f"{Path(model).stem:22}{pixels:6}{row}", flush=True)
            misses += sum(not holds for _, holds in cells)
    print(f"{misses} figures miss their limits, and have a *." if misses else "All hold.")
    return 1 if misses else 0


if __name__ == "__main__":
    raise SystemExit(main())
