"""Maps that go round a `ring`. The plates are laid out on a sphere, so no pole pinches them."""
from functools import cache
from itertools import combinations, product
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .fields import Field, bell, dice, plane, saturate, smoothstep
from .pictures import to_bytes, white

CUTS = 5
WIDTH = 1024


@cache
def plate_centres() -> Field:
    """The corners of an icosahedron whose edges are each cut into `CUTS` pieces."""
    golden = (1 + 5**0.5) / 2
    corners = [np.roll([0, one, other * golden], turn)
               for one, other, turn in product((-1, 1), (-1, 1), range(3))]
    faces = [face for face in combinations(corners, 3)
             if all(np.linalg.norm(a - b) < 2.1 for a, b in combinations(face, 2))]
    points = np.array([i * a + j * b + (CUTS - i - j) * c for a, b, c in faces
                       for i in range(CUTS + 1) for j in range(CUTS + 1 - i)])
    points = np.unique(points.round(5), axis=0)
    return np.asarray(points / np.linalg.norm(points, axis=1, keepdims=True), np.float32)


@cache
def plates() -> tuple[NDArray[Any], Field]:
    """For each texel, the number of its plate, and how many radians it lies inside that plate."""
    x, y = plane(WIDTH, WIDTH // 2)
    across = np.cos(y * np.pi / 2)
    ways = np.stack([across * np.sin(x * np.pi), np.sin(y * np.pi / 2), across * np.cos(x * np.pi)],
                    axis=-1)
    centres = plate_centres()
    nearest = np.array([np.argsort(-row @ centres.T)[:, :2] for row in ways])
    between = centres[nearest[..., 0]] - centres[nearest[..., 1]]
    return nearest[..., 0], (ways * between).sum(axis=-1) / np.linalg.norm(between, axis=-1)


def shell_plates() -> Image.Image:
    """Bevelled hexagons, and twelve pentagons. A few are much brighter than the rest."""
    plate, inset = plates()
    sheen = dice(1).rand(len(plate_centres()))[plate] ** 4
    outline = smoothstep(0.013, 0.006, inset) * (0.55 + 0.45 * sheen)
    face = (0.1 + 0.3 * sheen) * np.exp(-inset / 0.03) + 0.16 * sheen
    return white(np.maximum(outline, face) * smoothstep(0.001, 0.006, inset), 3)


def shell_order() -> Image.Image:
    """Dissolved by this, plates go roughly from the top down, each from its sides inward."""
    plate, inset = plates()
    centres = plate_centres()
    turn = 0.43 * (1 - centres[:, 1]) + 0.2 * dice(2).rand(len(centres))
    return to_bytes(0.02 + 0.93 * turn[plate] + 0.6 * inset)


def shell_petals() -> Image.Image:
    """Three unequal petals in a row, which a flared wall bends into a flower."""
    x, y = plane(768, 256)
    light = np.zeros_like(x)
    for middle, length, lean in ((-0.68, 0.98, 0.02), (0.0, 0.8, -0.03), (0.65, 0.9, 0.04)):
        along = saturate((y + 1) / 2 / length)
        half_width = 0.29 * (1 - along**2.6) * (0.75 + 0.25 * smoothstep(0, 0.4, along))
        aside = np.abs(x - middle - lean * along**2)
        inset = half_width - aside
        veins = bell(np.sin(9 * aside / (half_width + 1e-3)), 0.22)
        face = 0.1 + 0.35 * along**3 + 0.1 * veins + 0.45 * np.exp(-np.abs(inset) / 0.035)
        petal = np.maximum(face, bell(inset, 0.012)) * smoothstep(0, 0.005, inset)
        light = np.maximum(light, petal * smoothstep(0, 0.55, along))
    return white(light, 3)
