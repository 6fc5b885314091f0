"""Flames and muzzle flashes. Their alpha is heat, for a colour map to turn into fire."""
import numpy as np
from PIL import Image

from .fields import (TAU, Field, bell, billows, dice, fractal, plane, polar, saturate, smoothstep,
                     waves)
from .pictures import Atlas, white


def flame_heat(phase: float) -> Field:
    """Gas burns in a thin sheet round the fuel, which is brightest where it is seen edge on."""
    x, y = plane(144, 240)
    height = 0.5 * (y + 1)
    # The gas speeds up as it rises. A whole repeat of the noise passes in each loop.
    lift = 0.62 * np.sqrt(height + 0.08) - phase
    sway = height * 0.3 * waves(0.14 * x, lift, 0.3)
    slices = np.linspace(-0.5, 0.5, 48)
    heat = np.zeros_like(x)
    for z in slices:
        bent = x + sway + (0.04 + 0.13 * height) * waves(0.4 * x, 2 * lift, 0.25 * z + 0.6)
        tongues = waves(0.42 * bent, lift, 0.3 * z) + 0.5 * waves(1.1 * bent, 2 * lift, 0.5 * z)
        girth = 0.88 * smoothstep(-0.16, 0.2, height) * (1 - height) ** 0.9 - 0.17
        fuel = girth - np.hypot(bent, 0.8 * z) + (0.12 + 0.42 * height) * tongues
        sheet = smoothstep(0, 0.025, fuel) * (0.16 + 1.5 * bell(fuel, 0.085))
        heat += sheet * (1.25 - 0.7 * height) / slices.size
    ends = smoothstep(0, 0.16, height) * smoothstep(1, 0.85, height)
    return saturate(np.tanh(1.9 * heat) ** 0.9 * ends * smoothstep(1, 0.85, np.abs(x)))


def flame() -> Atlas:
    """A looping flame, rooted at the bottom of its frame."""
    return Atlas([white(flame_heat(frame / 40), 3) for frame in range(40)], fps=30, loops=True)


def fire_stream() -> Image.Image:
    """Licks of fire that repeat from left to right, for a trail."""
    x, y = plane(512, 128)
    along = 0.5 * x
    across = y + 0.24 * fractal(along, 0.16 * y, 0.2, 3)
    licks = fractal(along + 0.12 * np.abs(across), 0.5 * across, 0.7, 4, 0.55)
    heat = 0.8 - 1.15 * np.abs(across) + 0.42 * licks
    return white(smoothstep(0, 0.1, heat) * saturate(0.25 + 0.7 * heat)
                 * smoothstep(1, 0.8, np.abs(y)), 2)


def jet(along: Field, across: Field, length: float, width: float, seed: float) -> Field:
    """A ragged plume of burning powder, which starts where both coordinates are 0."""
    share = saturate(along / length)
    girth = width * 2.5 * share**0.75 * (1 - share) ** 0.95 + 1e-3
    streaks = fractal(0.22 * along, 0.5 * across / (0.25 + share), seed, 3, 0.6)
    puffs = billows(1.1 * along + seed, 1.3 * across, seed) - 0.5
    body = 1 - np.abs(across) / girth + 0.5 * streaks + 0.55 * share * puffs
    heat = smoothstep(0, 0.3, body) * saturate(0.25 + 0.62 * body) * (1.1 - 0.65 * share)
    return heat * smoothstep(0, 0.03, share) * smoothstep(1, 0.85, share)


def turned(x: Field, y: Field, turns: float) -> tuple[Field, Field]:
    """Coordinates along a bearing, and across it."""
    sine, cosine = np.sin(TAU * turns), np.cos(TAU * turns)
    return x * sine + y * cosine, x * cosine - y * sine


def muzzle_side_frame(seed: int) -> Image.Image:
    rolls = dice(seed)
    x, y = plane(160, 320)
    y = 2 * (y + 0.96)
    heat = jet(y, x, rolls.uniform(3.1, 3.85), rolls.uniform(0.55, 0.72), rolls.rand())
    for side in (-1, 1):
        for turns, length in ((0.125, 1.25), (0.05, 2.1)):
            along, across = turned(x, y, side * turns * rolls.uniform(0.8, 1.15))
            spur = jet(along, across, length * rolls.uniform(0.7, 1), 0.19, rolls.rand())
            heat = np.maximum(heat, 0.9 * spur)
    heat += 0.5 * bell(x, 0.13) * bell(y - 0.5, 0.45)
    return white(heat * smoothstep(1, 0.85, np.abs(x)), 3)


def muzzle_side() -> Atlas:
    """Four flashes from the side, with the muzzle at the bottom."""
    return Atlas([muzzle_side_frame(seed) for seed in range(4)], fps=30, loops=True)


def muzzle_front_frame(seed: int) -> Image.Image:
    rolls = dice(20 + seed)
    x, y = plane(192, 192)
    radius, _ = polar(x, y)
    heat = bell(radius, 0.2)
    petals = 4 + seed % 3
    for petal in range(2 * petals):
        along, across = turned(2 * x, 2 * y, (petal + rolls.uniform(-0.3, 0.3)) / (2 * petals))
        size = rolls.uniform(0.7, 1) * (1 if petal % 2 else 0.55)
        heat = np.maximum(heat, jet(along, across, 1.95 * size, 0.42 * size, rolls.rand()))
    return white(heat + 0.35 * bell(radius, 0.3), 3)


def muzzle_front() -> Atlas:
    """Four flashes, seen down the barrel."""
    return Atlas([muzzle_front_frame(seed) for seed in range(4)], fps=30, loops=True)
