"""The measures of how like its mesh an imposter is."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from .studio import Bearing, Picture, Shot, Studio

Mask = NDArray[np.bool_]

# None is a baked view of the usual grid.
VIEWS: list[Bearing] = [
    (17, 3), (205, 37), (111, 24), (346, 71), (64, 11), (299, 52), (158, 7), (252, 16),
]  # fmt: skip
SUNS: list[Bearing] = [
    (40, 35), (220, 12), (130, 65), (310, 25), (85, 8), (265, 48), (175, 20), (355, 82),
]  # fmt: skip

# Just before the cross-fade, half way through it, and just after it.
FADES = (-0.05, 0.5, 1.05)

LEAST_DIFFERENCE = 8  # Of 255, in any channel, between a model's pixel and the empty picture's.


@dataclass(frozen=True)
class Likeness:
    """Each is the worst of all views and suns. Changes are shares of the mesh's, with a sign."""

    brightness: float
    overlap: float  # Of what differs from the empty picture.
    depth_overlap: float  # Of what is in the depth buffer.
    own_overlap: float  # The same, of the mesh and itself half a pixel aside.
    switch_brightness: float
    switch_coverage: float
    self_shadow: float


def largest(changes: Iterable[float]) -> float:
    return max(changes, key=abs)


def mask_of(picture: Picture, empty: Picture) -> Mask:
    mask: Mask = np.abs(picture.astype(int) - empty).max(axis=2) >= LEAST_DIFFERENCE
    return mask


def overlap_of(one: Mask, other: Mask) -> float:
    return float((one & other).sum() / (one | other).sum())


def light_of(picture: Picture) -> NDArray[np.float64]:
    """The luminance that a display gives off."""
    shares = picture / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    light: NDArray[np.float64] = linear @ np.array([0.2126, 0.7152, 0.0722])
    return light


def widened(mask: Mask, pixels: int) -> Mask:
    steps = range(-pixels, pixels + 1)
    wide: Mask = np.any([np.roll(mask, (x, y), (0, 1)) for x in steps for y in steps], axis=0)
    return wide


class Sitting:
    """All the pictures of one model at one size."""

    def __init__(
        self, studio: Studio, pixels: int, views: Sequence[Bearing], suns: Sequence[Bearing]
    ) -> None:
        self.meshes = [Shot(pixels, view, sun, "mesh") for sun in suns for view in views]
        self.first_meshes = self.meshes[: len(views)]
        self.lit = studio.render([shot for mesh in self.meshes for shot in self.forms_of(mesh)])
        self.empty = studio.render(self.first_meshes, is_empty=True)

        # The ground is the same everywhere, so a camera that is far aside sees it with no model.
        shots = [shot for mesh in self.first_meshes for shot in self.forms_of(mesh)]
        shots += [replace(mesh, aside=aside) for mesh in self.first_meshes for aside in (0.5, 1e3)]
        self.depths = studio.render([shot for shot in shots if shot.has_shadows], shows_depth=True)

    @staticmethod
    def forms_of(mesh: Shot) -> list[Shot]:
        both = [mesh, replace(mesh, lod="imposter")]
        unshaded = [replace(shot, has_shadows=False) for shot in both]
        return both + unshaded + [replace(mesh, lod="auto", fade=fade) for fade in FADES]

    def depth_mask(self, shot: Shot) -> Mask:
        shot = replace(shot, sun=self.meshes[0].sun)
        empty = replace(shot, lod="mesh", fade=0.0, aside=1e3)
        return mask_of(self.depths[shot], self.depths[empty])

    def seen_mask(self, mesh: Shot, lod: str) -> Mask:
        return mask_of(self.lit[replace(mesh, lod=lod, has_shadows=False)], self.empty[mesh])

    def brightness(self, shot: Shot) -> float:
        return float(light_of(self.lit[shot])[self.depth_mask(shot)].mean())

    def shaded(self, shot: Shot) -> Mask:
        """Where shadows take a quarter of the light."""
        unshaded = light_of(self.lit[replace(shot, has_shadows=False)])
        return (light_of(self.lit[shot]) < 0.75 * unshaded) & self.depth_mask(shot)

    def self_shadow(self, mesh: Shot) -> float:
        """The share of the imposter that is shaded, and is two pixels from the mesh's shade."""
        imposter = replace(mesh, lod="imposter")
        stray = self.shaded(imposter) & ~widened(self.shaded(mesh), 2)
        return float(stray.sum() / self.depth_mask(imposter).sum())

    def likeness(self) -> Likeness:
        def steps(mesh: Shot) -> list[tuple[Shot, Shot]]:
            before, *later = (replace(mesh, lod="auto", fade=fade) for fade in FADES)
            return [(before, shot) for shot in later]

        def depth_overlap(mesh: Shot, other: Shot) -> float:
            return overlap_of(self.depth_mask(mesh), self.depth_mask(other))

        return Likeness(
            brightness=largest(
                self.brightness(replace(mesh, lod="imposter")) / self.brightness(mesh) - 1
                for mesh in self.meshes
            ),
            overlap=min(
                overlap_of(self.seen_mask(mesh, "mesh"), self.seen_mask(mesh, "imposter"))
                for mesh in self.first_meshes
            ),
            depth_overlap=min(
                depth_overlap(mesh, replace(mesh, lod="imposter")) for mesh in self.first_meshes
            ),
            own_overlap=min(
                depth_overlap(mesh, replace(mesh, aside=0.5)) for mesh in self.first_meshes
            ),
            switch_brightness=largest(
                self.brightness(after) / self.brightness(before) - 1
                for mesh in self.meshes
                for before, after in steps(mesh)
            ),
            switch_coverage=largest(
                float(self.depth_mask(after).sum() / self.depth_mask(before).sum()) - 1
                for mesh in self.first_meshes
                for before, after in steps(mesh)
            ),
            self_shadow=max(map(self.self_shadow, self.meshes)),
        )

    def sheet(self) -> Picture:
        """A column for each view, under a sun of its own, with the mesh above the imposter."""
        count = len(self.first_meshes)
        columns = [self.meshes[index * (count + 1) % len(self.meshes)] for index in range(count)]
        rows = [[replace(mesh, lod=lod) for mesh in columns] for lod in ("mesh", "imposter")]
        return np.vstack([np.hstack([self.lit[shot] for shot in row]) for row in rows])
