"""A row of models high over flat ground, and what `cantrip render` shows of them."""

import json
import math
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Entity = dict[str, object]
Bearing = tuple[float, float]  # Degrees from +Z toward +X, and above the horizon.

# In "lit" and "normals" no pixel is a blend of a model and what is behind it. "finished" is a
# picture as it is shown, and each "empty" has no model.
Kind = Literal["lit", "finished", "empty-finished", "normals", "empty-normals"]

# Convex, so whatever shadow falls on their lit sides is a fault.
SOLIDS: dict[str, Entity] = {
    "ball": {"shape": "sphere", "radius": 5, "color": "#b0a898"},
    "box": {"shape": "box", "size": [10, 7, 6], "rot": [6, 0, 4], "color": "#b0a898"},
}

FOCAL_LENGTH = 540 / math.tan(math.radians(23))  # In pixels, at 1080p with the usual lens.
FILE_HEIGHT = 15  # Metres that a model from a file is scaled to.
ALTITUDE = 120  # Its shadow falls far behind it, and it can be seen from below.
SPACING = 500  # Along x, which no view looks along.
USUAL_SPAN = 25  # Larger models stay meshes further off.
FADE = 0.2


@dataclass(frozen=True)
class Shot:
    """One picture. With the `auto` level of detail, `fade` is the imposter's share of it."""

    model: str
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


@dataclass(frozen=True)
class Subject:
    """A model, and the upright cylinder round it."""

    id: str
    foot: NDArray[np.float64]
    centre: NDArray[np.float64]
    radius: float
    half_height: float

    @property
    def span(self) -> float:
        return 2 * max(self.radius, self.half_height)


class Studio:
    """Each of `models` is one of SOLIDS, a file, or the id of a shipped tree or homestead."""

    def __init__(
        self, cantrip: str, folder: Path, models: Sequence[str], atlas: Entity, jobs: int
    ) -> None:
        self.cantrip = cantrip
        self.folder = folder
        self.jobs = jobs
        self.entities: list[Entity] = [
            {"type": "environment", "wind": 0},
            {"type": "lod", "fade": FADE},
            {"type": "imposterAtlas", **atlas},
            {"type": "include", "scenario": "parts/trees"},
            {"type": "include", "scenario": "parts/homesteads"},
        ]
        ids = [self.declare(model) for model in models]
        scenario = self.write("bare.json", {"entities": [{"type": "imposter"}, *self.entities]})
        self.subjects = {
            model: self.bake(scenario, id, SPACING * (index - len(ids) // 2))
            for index, (model, id) in enumerate(zip(models, ids))
        }

    def declare(self, model: str) -> str:
        own: Entity = {"type": "model", "id": f"subject{len(self.entities)}"}
        if model in SOLIDS:
            self.entities.append(own | {"parts": [SOLIDS[model]]})
        elif Path(model).suffix:
            self.entities.append(own | {"file": str(Path(model).resolve()), "height": FILE_HEIGHT})
        else:
            return model
        return str(own["id"])

    def run(self, *arguments: str) -> str:
        command = [self.cantrip, *arguments]
        run = subprocess.run(command, capture_output=True, text=True, check=False)
        if run.returncode != 0:
            raise SystemExit(run.stderr)
        return run.stdout

    def write(self, name: str, contents: object) -> str:
        path = self.folder / name
        path.write_text(json.dumps(contents))
        return str(path)

    def bake(self, scenario: str, id: str, x: float) -> Subject:
        """The least of bakes gives its bounds."""
        options = ["--model", id, "--grid", "2", "--cell", "128", "--json", "-o", str(self.folder)]
        export = json.loads(self.run("imposter", scenario, *options))
        bounds = json.loads(Path(export["description"]).read_text())["bounds"]
        foot = np.array([x, ALTITUDE, 0.0])
        return Subject(id, foot, foot + bounds["center"], bounds["radius"], bounds["halfHeight"])

    def events_of(self, shot: Shot, side: int) -> list[Entity]:
        subject = self.subjects[shot.model]
        pixel = subject.span / shot.pixels
        distance = FOCAL_LENGTH * pixel
        target = subject.centre + direction_of((shot.view[0] + 90, 0)) * shot.aside * pixel
        camera = {
            "pos": list(target + distance * direction_of(shot.view)),
            "look": list(target),
            "fov": 2 * math.degrees(math.atan(side / 2 / FOCAL_LENGTH)),
        }
        switch = distance / (1 + (shot.fade - 0.5) * FADE) / max(subject.span / USUAL_SPAN, 1)
        values = {
            "lod": shot.lod,
            "lodDistance": switch,
            "shadows": shot.has_shadows,
            "sunDir": list(direction_of(shot.sun)),
        }
        sets: list[Entity] = [{"set": f"imposter.{key}", "value": values[key]} for key in values]
        return [{"camera": camera}, *sets]

    def scenario_for(self, kind: Kind) -> list[Entity]:
        ground: Entity = {"type": "terrain", "size": 16384, "resolution": 64}
        props: list[Entity] = [
            {"type": "prop", "model": subject.id, "pos": [x, -1e4 if "empty" in kind else y, z]}
            for subject in self.subjects.values()
            for x, y, z in [subject.foot]
        ]
        return [{"type": "imposter"}, ground, *self.entities, *props]

    def render(self, shots: Sequence[Shot], kind: Kind) -> dict[Shot, Path]:
        """The shots must be of one size. Each is the middle of a picture at 1080p."""
        side = 8 * math.ceil(1.5 * shots[0].pixels / 8)
        events = [
            event | {"t": time}
            for time, shot in enumerate(shots)
            for event in self.events_of(shot, side)
        ]
        command = [
            "render",
            self.write(f"{kind}.json", {"entities": self.scenario_for(kind)}),
            "--take",
            self.write(f"{kind}.take.json", {"format": "cantrip.take/1", "events": events}),
            *("--to", str(len(shots)), "--fps", "1", "--size", f"{side}x{side}"),
            *("-o", str(self.folder / f"{kind}%05d.png")),
            *(("--show", "normals") if "normals" in kind else ()),
        ]
        if "finished" not in kind:
            command += ["--quality", "medium", "--set", "post.antialias=false"]
        for effect in ("grain", "vignette", "aberration", "bloom"):
            command += ["--set", f"post.{effect}=0"]
        shards = self.jobs if kind == "lit" else 1
        with ThreadPoolExecutor(shards) as pool:
            list(pool.map(lambda i: self.run(*command, "--shard", f"{i}/{shards}"), range(shards)))
        return {shot: self.folder / f"{kind}{index:05}.png" for index, shot in enumerate(shots)}
