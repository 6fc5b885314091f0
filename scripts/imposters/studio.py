"""One model high over flat ground, and what `cantrip render` shows of it."""

import json
import math
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Picture = NDArray[np.uint8]
Entity = dict[str, object]
Bearing = tuple[float, float]  # Degrees from +Z toward +X, and above the horizon.

# Convex, so whatever shadow falls on their lit sides is a fault.
SOLIDS: dict[str, Entity] = {
    "ball": {"shape": "sphere", "radius": 5, "color": "#b0a898"},
    "box": {"shape": "box", "size": [10, 7, 6], "color": "#b0a898"},
}

FOCAL_LENGTH = 540 / math.tan(math.radians(23))  # In pixels, at 1080p with the usual lens.
FILE_HEIGHT = 15  # Metres that a model from a file is scaled to.
ALTITUDE = 120  # Its shadow falls far behind it, and it can be seen from below.
USUAL_SPAN = 25  # Larger models stay meshes further off.
FADE = 0.2


@dataclass(frozen=True)
class Shot:
    """One picture. With the `auto` level of detail, `fade` is the imposter's share of it."""

    pixels: int
    view: Bearing
    sun: Bearing
    lod: str
    fade: float = 0.0
    has_shadows: bool = True
    aside: float = 0.0  # Moves the camera by so many pixels.


def direction_of(bearing: Bearing) -> NDArray[np.float64]:
    yaw, pitch = map(math.radians, bearing)
    level = math.cos(pitch)
    return np.array([math.sin(yaw) * level, math.sin(pitch), math.cos(yaw) * level])


class Studio:
    """`model` is one of SOLIDS, a file, or the id of a shipped tree or homestead."""

    def __init__(self, cantrip: str, folder: Path, model: str, atlas: Entity) -> None:
        self.cantrip = cantrip
        self.folder = folder
        self.model = "subject"
        self.entities: list[Entity] = [
            {"type": "imposter"},
            {"type": "terrain", "size": 16384, "resolution": 64},
            {"type": "environment", "wind": 0},
            {"type": "lod", "fade": FADE},
            {"type": "imposterAtlas", **atlas},
        ]
        own: Entity = {"type": "model", "id": self.model}
        if model in SOLIDS:
            self.entities.append(own | {"parts": [SOLIDS[model]]})
        elif Path(model).suffix:
            self.entities.append(own | {"file": str(Path(model).resolve()), "height": FILE_HEIGHT})
        else:
            self.model = model
            for part in ("trees", "homesteads"):
                self.entities.append({"type": "include", "scenario": f"parts/{part}"})
        self.centre, self.radius, self.half_height = self.measure_bounds()

    def run(self, *arguments: str) -> str:
        run = subprocess.run([self.cantrip, *arguments], capture_output=True, text=True, check=False)
        if run.returncode != 0:
            raise SystemExit(run.stderr)
        return run.stdout

    def write(self, name: str, contents: object) -> str:
        path = self.folder / name
        path.write_text(json.dumps(contents))
        return str(path)

    def measure_bounds(self) -> tuple[NDArray[np.float64], float, float]:
        scenario = self.write("bare.scenario.json", {"entities": self.entities})
        options = ["--model", self.model, "--grid", "2", "--cell", "128", "--json"]
        export = json.loads(self.run("imposter", scenario, *options, "-o", str(self.folder)))
        bounds = json.loads(Path(export["description"]).read_text())["bounds"]
        return np.array(bounds["center"]), bounds["radius"], bounds["halfHeight"]

    def frame_side(self, pixels: int) -> int:
        """Of a square that holds the model from any side, when it is so many pixels long."""
        diagonal = math.hypot(self.radius, self.half_height) / max(self.radius, self.half_height)
        return 8 * math.ceil(1.06 * pixels * diagonal / 8)

    def events_of(self, shot: Shot, side: int) -> list[Entity]:
        span = 2 * max(self.radius, self.half_height)
        distance = FOCAL_LENGTH * span / shot.pixels
        right = direction_of((shot.view[0] + 90, 0))
        target = np.array([0, ALTITUDE, 0]) + self.centre + right * shot.aside * span / shot.pixels
        camera = {
            "pos": list(target + distance * direction_of(shot.view)),
            "look": list(target),
            "fov": 2 * math.degrees(math.atan(side / 2 / FOCAL_LENGTH)),
        }
        switch = distance / (1 + (shot.fade - 0.5) * FADE) / max(span / USUAL_SPAN, 1)
        values = {
            "lod": shot.lod,
            "lodDistance": switch,
            "shadows": shot.has_shadows,
            "sunDir": list(direction_of(shot.sun)),
        }
        sets: list[Entity] = [{"set": f"imposter.{key}", "value": values[key]} for key in values]
        return [{"camera": camera}, *sets]

    def render(
        self, shots: Sequence[Shot], is_empty: bool = False, shows_depth: bool = False
    ) -> dict[Shot, Picture]:
        """The shots must be of one size. Each is the middle of a picture at 1080p."""
        side = self.frame_side(shots[0].pixels)
        prop: Entity = {"type": "prop", "model": self.model, "clearance": 0}
        prop["pos"] = [0, -1e4 if is_empty else ALTITUDE, 0]
        events = [
            {"t": time, **event}
            for time, shot in enumerate(shots)
            for event in self.events_of(shot, side)
        ]
        options = ["--to", str(len(shots)), "--fps", "1", "--size", f"{side}x{side}"]
        options += ["--show", "depth"] if shows_depth else []
        for effect in ("grain", "vignette", "aberration", "bloom"):
            options += ["--set", f"post.{effect}=0"]
        self.run(
            "render",
            self.write("studio.scenario.json", {"entities": [*self.entities, prop]}),
            *("--take", self.write("shots.json", {"format": "cantrip.take/1", "events": events})),
            *("-o", str(self.folder / "%04d.png")),
            *options,
        )
        return {
            shot: np.asarray(Image.open(self.folder / f"{index:04}.png").convert("RGB"))
            for index, shot in enumerate(shots)
        }
