"""Wood and stone."""
from dataclasses import replace
from functools import cache

import numpy as np
from PIL import Image

from .fields import Field, dice, fractal, mix, plane, ramp, smoothstep, waves
from .geometry import Material, Part, revolve, skin, unit
from .pictures import around, to_bytes, to_srgb


def normal_map(height: Field, strength: float) -> Image.Image:
    right = np.roll(height, -1, axis=1) - np.roll(height, 1, axis=1)
    up = np.roll(height, 1, axis=0) - np.roll(height, -1, axis=0)
    normals = unit(np.dstack([-strength * right, -strength * up, np.ones_like(height)]))
    return to_bytes(0.5 + 0.5 * normals)


@cache
def burning_wood() -> Material:
    """Bark at the bottom, which chars toward the top into scales with glowing gaps."""
    x, y = plane(128, 320)
    furrows = np.abs(fractal(x, 0.16 * y, 0.2, 3))
    scales = np.minimum(2.2 * np.abs(waves(0.5 * x, 2.4 * y, 0.4)), 0.1 + 2.5 * furrows)
    char = smoothstep(-0.7, -0.25, y + 0.3 * waves(0.5 * x, 0.4 * y, 0.7))
    bark = ramp(furrows, [(0, (0.02, 0.011, 0.007)), (0.7, (0.11, 0.066, 0.04))])
    coal = ramp(scales, [(0.3, (0.006, 0.005, 0.005)), (1, (0.016, 0.015, 0.016))])
    heat = char * smoothstep(0.42, 0, scales) * (0.65 + 0.7 * waves(0.5 * x, 0.7 * y, 0.1))
    glow = ramp(heat, [(0, (0, 0, 0)), (0.4, (0.35, 0.02, 0)), (1, (1, 0.25, 0.02))])
    return Material("wood", (1, 1, 1), roughness=0.9, emissive=(1, 1, 1),
                    color_map=to_bytes(to_srgb(mix(bark, coal, char[..., None]))),
                    emissive_map=to_bytes(to_srgb(glow)),
                    normal_map=normal_map(mix(furrows, np.minimum(scales, 0.6), char), 1.6))


@cache
def granite() -> Material:
    x, y = plane(192, 128)
    grain = fractal(0.5 * x, 0.35 * y, 0.9, 5, 0.7)
    color = ramp(grain, [(-1, (0.025, 0.025, 0.025)), (0.2, (0.07, 0.072, 0.07)),
                         (1.2, (0.15, 0.15, 0.135))])
    return Material("granite", (1, 1, 1), roughness=0.85, color_map=to_bytes(to_srgb(color)),
                    normal_map=normal_map(grain, 0.8))


def log(seed: int, length: float, radius: float) -> Part:
    """It stands on its sawn end, and has burnt down toward the other."""
    shaft = [(radius * (1 - 0.4 * share**3), share * length)
             for share in np.linspace(0.02, 0.97, 9)]
    rings = revolve([(0, 0), (0.88 * radius, 0), *shaft, (0.35 * radius, length), (0, length)], 10)
    x, y, z = np.moveaxis(rings, -1, 0)
    rings[..., ::2] *= 1 + 0.2 * waves(2.5 * x + 0.13 * seed, 0.5 * y, 2.5 * z)[..., None]
    rings[..., 0] += 0.022 * waves(0.31 * seed, 0.3 * y, 0.5)
    return skin(burning_wood(), rings, 55)


def boulder(seed: int, size: float, sides: int = 16) -> Part:
    """A ball, cut by planes whose edges have been worn round."""
    rolls = dice(seed)
    angles = np.linspace(0, np.pi, sides * 2 // 3)
    rays = revolve(list(zip(np.sin(angles), -np.cos(angles))), sides)
    rays = np.roll(rays, -1, axis=-1)  # The poles, where the texture pinches, face its neighbours.
    planes = unit(rolls.normal(size=(18, 3))) / rolls.uniform(0.62, 0.95, (18, 1))
    reach = (1 + (np.maximum(rays @ planes.T, 0) ** 18).sum(axis=-1)) ** (-1 / 18)
    return skin(granite(), rays * reach[..., None] * size * np.array([1.25, 0.85, 1]), 38)


def rock() -> list[Part]:
    """About a metre across, with few enough triangles to be thrown as debris."""
    return [boulder(2, 0.5, sides=10)]


def coal(index: int) -> Part:
    """A lump in a spiral of them, which wears a patch from the charred end of the wood."""
    rolls = dice(40 + index)
    x, z = around(0.382 * index, 0.095 * np.sqrt(index + 0.5))
    lump = boulder(index, rolls.uniform(0.055, 0.11), sides=7).turned(1, 77 * index)
    patch = lump.uvs * np.array([1, 0.2]) + np.array([0, rolls.uniform(0, 0.3)])
    return replace(lump, material=burning_wood(), uvs=patch).moved(x, 0.015, z)


def logs() -> list[Part]:
    """Firewood that leans together, over fallen sticks and coals."""
    rolls = dice(12)
    parts = []
    for index, (length, lean, foot) in enumerate(
            [(0.78, 43, 0.45), (0.66, 48, 0.44), (0.84, 40, 0.47), (0.62, 46, 0.4),
             (0.74, 47, 0.47), (0.6, 84, 0.52), (0.55, 80, 0.5)]):
        bearing = 72 * index + (38 if index > 4 else 0) * index + rolls.uniform(-12, 12)
        stick = log(index, length, rolls.uniform(0.055, 0.08)).turned(1, rolls.uniform(0, 360))
        parts.append(stick.turned(0, -lean).moved(0.05, 0.04, foot).turned(1, bearing))
    return parts + [coal(index) for index in range(22)]


def stones() -> list[Part]:
    """A hearth about 1.6 m across, of stones that are sunk a little into the ground."""
    rolls = dice(7)
    sizes = np.array([0.2, 0.13, 0.17, 0.22, 0.11, 0.16, 0.19, 0.12, 0.21, 0.15, 0.1, 0.17])
    bearings = (np.cumsum(sizes) - sizes / 2) / sizes.sum()
    parts = []
    for index, (size, turns) in enumerate(zip(sizes, bearings)):
        x, z = around(turns, 0.68 + rolls.uniform(-0.03, 0.04))
        stone = boulder(20 + index, size, sides=14).turned(2, rolls.uniform(-15, 15))
        parts.append(stone.turned(1, 360 * turns + rolls.uniform(-25, 25)).moved(x, 0.36 * size, z))
    return parts
