"""A water world on disk, and what `cantrip probe` says of it."""

import json
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Grid = NDArray[np.float64]
Entity = dict[str, object]


@dataclass(frozen=True)
class Bench:
    """The program, and a folder for its files."""

    cantrip: str
    folder: Path

    def write(self, name: str, contents: object) -> str:
        path = self.folder / name
        path.write_text(json.dumps(contents))
        return str(path)

    def probe(self, scene: Sequence[str], time: float, *stats: str) -> tuple[Grid, list[float]]:
        """The depths, and some of the water's stats."""
        output = self.folder / "depth.r32"
        command = [self.cantrip, "probe", *scene, "--time", repr(time)]
        command += ["--field", "water.depth", "-o", str(output)]
        command += [f"water.{stat}" for stat in stats]
        run = subprocess.run(command, capture_output=True, text=True, check=False)
        if run.returncode != 0:
            raise SystemExit(run.stderr)
        depths = np.fromfile(output, "<f4").astype(np.float64)
        side = round(len(depths) ** 0.5)
        return depths.reshape(side, side), json.loads(run.stdout or "[]")

    def closed_basin(
        self, size: float, bed: Grid, entities: Sequence[Entity], friction: float = 0.0
    ) -> list[str]:
        """A scenario with walls, in which nothing is lost and nothing happens before time 0."""
        bed.astype("<f4").tofile(self.folder / "bed.r32")
        sim: Entity = {"type": "sim", "edges": "wall", "friction": friction, "warmup": 0}
        sim |= {"absorption": 0, "evaporation": 0, "minDepth": 1e-7}
        ground: list[Entity] = [
            {"type": "water"},
            {"type": "terrain", "size": size, "resolution": len(bed)},
            {"type": "heightmap", "file": "bed.r32"},
        ]
        return [self.write("basin.scenario.json", {"entities": [*ground, sim, *entities]})]


def cell_centres(size: float, cells: int) -> tuple[Grid, Grid]:
    """The x and the z of each cell."""
    line = (np.arange(cells) + 0.5) * size / cells - size / 2
    x, z = np.meshgrid(line, line)
    return x, z
