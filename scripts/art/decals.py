"""Marks that lie on the ground."""
import numpy as np
from PIL import Image

from .fields import bell, billows, blur, dice, fractal, plane, polar, saturate, smoothstep
from .pictures import Pen, Point, around, shaded, white, with_halo


def scorch() -> Image.Image:
    """Soot, blown outward in rays."""
    x, y = plane(320, 320)
    radius, turns = polar(x, y)
    rays = fractal(3 * turns, 0.1 * radius, 0.1, 4, 0.7)
    blotches = fractal(0.6 * x, 0.6 * y, 0.5, 4, 0.65)
    soot = smoothstep(0.9, 0.25, radius * (1 + 0.32 * rays) + 0.1 * blotches)
    return white(soot * saturate(0.92 + 0.14 * blotches) * smoothstep(1, 0.85, radius), 5)


def crack(pen: Pen, rolls: np.random.RandomState, start: Point, turns: float, width: float) -> None:
    """Draws a jagged line that narrows, dims and forks."""
    while width > 0.003 and np.hypot(*start) < 0.88:
        end = around(turns + rolls.uniform(-0.13, 0.13), rolls.uniform(0.025, 0.075), start)
        pen.line([start, end], width * rolls.uniform(0.7, 1.2), ink=1 - 0.7 * np.hypot(*end))
        if rolls.rand() < 0.27:
            crack(pen, rolls, end, turns + rolls.choice([-1, 1]) * rolls.uniform(0.1, 0.24),
                  0.5 * width)
        start, width = end, 0.9 * width - 0.0003


def cracks() -> Image.Image:
    """Fissures from a blow. They are brightest in the middle, so a dissolve cools them inward."""
    pen = Pen(512)
    rolls = dice(8)
    for index in range(9):
        turns = (index + rolls.uniform(-0.3, 0.3)) / 9
        crack(pen, rolls, around(turns, 0.04), turns, rolls.uniform(0.016, 0.036))
    return white(with_halo(pen.field(), 5, 0.7), 5)


def fern(pen: Pen, rolls: np.random.RandomState, start: Point, turns: float, length: float) -> None:
    """Draws a spine of ice, with smaller ferns at a sixth of a turn on both sides."""
    pen.line([start, around(turns, length, start)], 0.003 + 0.009 * length,
             ink=min(0.55 + 1.5 * length, 1))
    if length > 0.05:
        for share in np.arange(0.2, 0.95, 0.018 / length + 0.05):
            for side in (-1, 1):
                fern(pen, rolls, around(turns, share * length, start), turns + side / 6,
                     length * (1 - share) * min(share + 0.1, 0.42) * rolls.uniform(0.5, 1.1))


def frost() -> Image.Image:
    """Ferns of ice over a patch of rime."""
    pen = Pen(512)
    rolls = dice(3)
    for index in range(11):
        turns = (index + rolls.uniform(-0.3, 0.3)) / 11
        fern(pen, rolls, around(turns, 0.05), turns, rolls.uniform(0.55, 0.9))
    ferns = pen.field()
    radius, _ = polar(*plane(512, 512))
    rime = 0.7 * blur(ferns, 7) + 0.3 * bell(radius, 0.4)
    return white(np.maximum(ferns, rime) * smoothstep(1, 0.9, radius), 8)


def shockwave() -> Image.Image:
    """A front of dust at the top, streaming down. It repeats from left to right, for a ring."""
    x, y = plane(512, 128)
    behind = 0.5 * (1 - y) - 0.16 + 0.13 * billows(x, 0.15 * y, 0.3)
    streaks = saturate(0.55 + 0.55 * fractal(2 * x, 0.1 * y, 0.4, 3, 0.65))
    wake = np.exp(-np.maximum(behind, 0) / (0.07 + 0.33 * streaks**2))
    alpha = smoothstep(-0.02, 0.03, behind) * wake * (0.5 + 0.5 * streaks)
    return shaded(1.0, alpha * smoothstep(-1, -0.4, y), 3)
