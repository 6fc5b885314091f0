"""Renders models as meshes and as imposters, and says whether their likeness holds."""

import argparse
import tempfile
from pathlib import Path

from PIL import Image

from .likeness import SUNS, VIEWS, Likeness, Sitting, shoot
from .studio import SOLIDS, Entity, Shot, Studio

TREES = ["pine", "pineOld", "spruce", "spruceYoung", "oak", "oakOld", "birch", "birchGold", "palm"]
HEADINGS = [
    "brightness", "as light", "overlap", "its mean", "hard", "mesh's",
    "switch", "as light", "its cover", "shadow",
]  # fmt: skip


def cells_of(likeness: Likeness) -> list[tuple[str, bool]]:
    """Each figure, and whether it holds."""
    shadow = likeness.self_shadow
    return [
        (f"{likeness.brightness:+.1%}", abs(likeness.brightness) <= 0.1),
        (f"{likeness.light:+.1%}", True),
        (f"{likeness.overlap:.1%}", likeness.overlap >= 0.9),
        (f"{likeness.mean_overlap:.1%}", True),
        (f"{likeness.hard_overlap:.1%}", True),
        (f"{likeness.own_overlap:.1%}", True),
        (f"{likeness.switch_brightness:+.1%}", abs(likeness.switch_brightness) < 0.05),
        (f"{likeness.switch_light:+.1%}", True),
        (f"{likeness.switch_coverage:+.1%}", abs(likeness.switch_coverage) < 0.05),
        ("", True) if shadow is None else (f"{shadow:.1%}", shadow < 0.01),
    ]


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/check-imposters", description=__doc__)
    add = parser.add_argument
    add("models", nargs="*", metavar="MODEL", help="a shipped model's id, a file, ball or box")
    add("--cantrip", required=True, help="the program")
    add("--pixels", type=int, action="append", help="the model's longest side (200)")
    add("--views", type=int, default=len(VIEWS), choices=range(1, len(VIEWS) + 1), metavar="1-8")
    add("--suns", type=int, default=len(SUNS), choices=range(1, len(SUNS) + 1), metavar="1-8")
    add("--grid", type=int, default=12, help="views along each side of an atlas")
    add("--cell", type=int, default=128, help="texels across a view")
    add("--jobs", type=int, default=1, help="how many to render at once")
    add("--sheets", type=Path, metavar="DIR", help="where to save meshes over their imposters")
    return parser.parse_args()


def report(sitting: Sitting, sheets: Path | None) -> int:
    """Prints its row, and gives how many of its figures miss."""
    name, pixels = Path(sitting.meshes[0].model).stem, sitting.meshes[0].pixels
    cells = cells_of(sitting.likeness())
    row = "".join(f"{text:>10}{' ' if holds else '*'}" for text, holds in cells)
    print(f"{name:12.12}{pixels:4}{row}", flush=True)
    if sheets:
        sheets.mkdir(parents=True, exist_ok=True)
        Image.fromarray(sitting.sheet()).save(sheets / f"{name}-{pixels}.jpg", quality=92)
    return sum(not holds for _, holds in cells)


def main() -> int:
    options = parse_options()
    models = options.models or [*TREES, *SOLIDS]
    atlas: Entity = {"grid": options.grid, "cell": options.cell}
    print(f"{'px':>16}" + "".join(f"{heading:>10} " for heading in HEADINGS))
    misses = 0
    with tempfile.TemporaryDirectory() as folder:
        studio = Studio(options.cantrip, Path(folder), models, atlas, options.jobs)
        for pixels in options.pixels or (200,):
            meshes = [
                Shot(model, pixels, view, sun, "mesh")
                for sun in SUNS[: options.suns]
                for model in models
                for view in VIEWS[: options.views]
            ]
            files = shoot(studio, meshes)
            for model in models:
                own = [mesh for mesh in meshes if mesh.model == model]
                misses += report(Sitting(own, files), options.sheets)
    print(f"{misses} figures miss their limits, and have a *." if misses else "All hold.")
    return 1 if misses else 0


if __name__ == "__main__":
    raise SystemExit(main())
