"""The measures of how like its mesh an imposter is."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .studio import SOLIDS, Bearing, Kind, Shot, Studio

Mask = NDArray[np.bool_]
Picture = NDArray[np.uint8]

# None is a baked view of the usual grid.
VIEWS: list[Bearing] = [
    (17, 3), (205, 37), (111, 24), (346, 71), (64, 11), (299, 52), (158, 7), (252, 16),
]  # fmt: skip
SUNS: list[Bearing] = [
    (40, 35), (220, 12), (130, 65), (310, 25), (85, 8), (265, 48), (175, 20), (355, 82),
]  # fmt: skip

# Just before the cross-fade, half way through it, and just after it.
FADES = (-0.05, 0.5, 1.05)

LUMA = np.array([0.2126, 0.7152, 0.0722])

LEAST_DIFFERENCE = 8  # Of 255, in any channel, between a model's pixel and the empty picture's.


@dataclass(frozen=True)
class Likeness:
    """Each is the worst of all views and suns. Changes are shares of the mesh's, with a sign."""

    brightness: float  # Of the picture's own values.
    light: float  # Of what a display gives off for them.
    overlap: float  # Of what differs from the empty picture.
    mean_overlap: float  # The same, but the mean of all views.
    hard_overlap: float  # Of what is in the G-buffer, which nothing has smoothed.
    own_overlap: float  # The same, of the mesh and itself half a pixel aside.
    switch_brightness: float
    switch_light: float
    switch_coverage: float
    self_shadow: float | None  # Only of SOLIDS.


def largest(changes: Iterable[float]) -> float:
    return max(changes, key=abs)


def largest_change(measure: Callable[[Shot], float], pairs: Iterable[tuple[Shot, Shot]]) -> float:
    return largest(measure(after) / measure(before) - 1 for before, after in pairs)


def mask_of(picture: Picture, empty: Picture, least: int = LEAST_DIFFERENCE) -> Mask:
    mask: Mask = np.abs(picture.astype(int) - empty).max(axis=2) >= least
    return mask


def overlap_of(one: Mask, other: Mask) -> float:
    return float((one & other).sum() / (one | other).sum())


def light_of(picture: Picture) -> NDArray[np.float64]:
    """The luminance that a display gives off."""
    shares = np.arange(256) / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)[picture]
    light: NDArray[np.float64] = linear @ LUMA
    return light


def widened(mask: Mask, pixels: int) -> Mask:
    for axis in (0, 1):
        mask = np.any([np.roll(mask, step, axis) for step in range(-pixels, pixels + 1)], axis=0)
    return mask


def forms_of(mesh: Shot) -> list[Shot]:
    fades = [replace(mesh, lod="auto", fade=fade) for fade in FADES]
    return [mesh, replace(mesh, lod="imposter"), *fades]


def shoot(studio: Studio, meshes: Sequence[Shot]) -> dict[Kind, dict[Shot, Path]]:
    """Every picture that is needed to judge these shots. Silhouettes need only one sun."""
    first = [mesh for mesh in meshes if mesh.sun == meshes[0].sun]
    lit = [shot for mesh in meshes for shot in forms_of(mesh)]
    lit += [
        replace(shot, has_shadows=False)
        for mesh in meshes
        if mesh.model in SOLIDS
        for shot in forms_of(mesh)[:2]
    ]
    aside = [replace(mesh, aside=0.5) for mesh in first]
    lists: dict[Kind, list[Shot]] = {
        "lit": lit,
        "finished": [shot for mesh in first for shot in forms_of(mesh)[:2]],
        "empty-finished": first,
        "normals": [shot for mesh in first for shot in forms_of(mesh)] + aside,
        "empty-normals": first + aside,
    }
    with ThreadPoolExecutor(min(studio.jobs, len(lists))) as pool:
        return dict(zip(lists, pool.map(studio.render, lists.values(), lists)))


class Sitting:
    """All the pictures of one model at one size."""

    def __init__(self, meshes: Sequence[Shot], files: dict[Kind, dict[Shot, Path]]) -> None:
        def load(kind: Kind) -> dict[Shot, Picture]:
            return {
                shot: np.asarray(Image.open(path).convert("RGB"))
                for shot, path in files[kind].items()
                if shot.model == meshes[0].model
            }

        self.meshes = meshes
        self.first_meshes = [mesh for mesh in meshes if mesh.sun == meshes[0].sun]
        self.lit = load("lit")
        self.finished = load("finished")
        self.empty = load("empty-finished")
        ground = load("empty-normals")
        self.masks = {
            shot: mask_of(normals, ground[replace(shot, lod="mesh", fade=0.0)], 2)
            for shot, normals in load("normals").items()
        }

    def hard_mask(self, shot: Shot) -> Mask:
        return self.masks[replace(shot, sun=self.meshes[0].sun)]

    def seen_mask(self, mesh: Shot, lod: str) -> Mask:
        return mask_of(self.finished[replace(mesh, lod=lod)], self.empty[mesh])

    def brightness(self, shot: Shot) -> float:
        return float((self.lit[shot][self.hard_mask(shot)] @ LUMA).mean())

    def light(self, shot: Shot) -> float:
        return float(light_of(self.lit[shot][self.hard_mask(shot)]).mean())

    def shaded(self, shot: Shot) -> Mask:
        """Where shadows take a quarter of the light."""
        unshaded = light_of(self.lit[replace(shot, has_shadows=False)])
        return (light_of(self.lit[shot]) < 0.75 * unshaded) & self.hard_mask(shot)

    def self_shadow(self, mesh: Shot) -> float:
        """The share of the imposter that is shaded, and is two pixels from the mesh's shade."""
        imposter = replace(mesh, lod="imposter")
        stray = self.shaded(imposter) & ~widened(self.shaded(mesh), 2)
        return float(stray.sum() / self.hard_mask(imposter).sum())

    def likeness(self) -> Likeness:
        def steps(mesh: Shot) -> list[tuple[Shot, Shot]]:
            before, *later = (replace(mesh, lod="auto", fade=fade) for fade in FADES)
            return [(before, shot) for shot in later]

        def hard_overlap(mesh: Shot, other: Shot) -> float:
            return overlap_of(self.hard_mask(mesh), self.hard_mask(other))

        overlaps = [
            overlap_of(self.seen_mask(mesh, "mesh"), self.seen_mask(mesh, "imposter"))
            for mesh in self.first_meshes
        ]
        forms = [(mesh, replace(mesh, lod="imposter")) for mesh in self.meshes]
        switches = [step for mesh in self.meshes for step in steps(mesh)]
        is_solid = self.meshes[0].model in SOLIDS
        return Likeness(
            brightness=largest_change(self.brightness, forms),
            light=largest_change(self.light, forms),
            overlap=min(overlaps),
            mean_overlap=sum(overlaps) / len(overlaps),
            hard_overlap=min(
                hard_overlap(mesh, replace(mesh, lod="imposter")) for mesh in self.first_meshes
            ),
            own_overlap=min(
                hard_overlap(mesh, replace(mesh, aside=0.5)) for mesh in self.first_meshes
            ),
            switch_brightness=largest_change(self.brightness, switches),
            switch_light=largest_change(self.light, switches),
            switch_coverage=largest(
                float(self.hard_mask(after).sum() / self.hard_mask(before).sum()) - 1
                for mesh in self.first_meshes
                for before, after in steps(mesh)
            ),
            self_shadow=max(map(self.self_shadow, self.meshes)) if is_solid else None,
        )

    def sheet(self) -> Picture:
        """A column for each view, under a sun of its own, with the mesh above the imposter."""
        count = len(self.first_meshes)
        columns = [self.meshes[index * (count + 1) % len(self.meshes)] for index in range(count)]
        rows = [[replace(mesh, lod=lod) for mesh in columns] for lod in ("mesh", "imposter")]
        return np.vstack([np.hstack([self.lit[shot] for shot in row]) for row in rows])
