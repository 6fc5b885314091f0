"""Draws sections through the water, with the solver's cells over the formula's line."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from .basin import Grid

# All is drawn at twice the size that it is saved at.
PANEL = (1800, 480)
LEFT, TOP, RIGHT, BOTTOM = 140, 80, 1760, 410
MOST_DOTS = 140

INK, FAINT, GROUND, WATER, DOT = "#20262e", "#d9dde2", "#b9ab94", "#cfe5f5", "#d2491e"


@dataclass(frozen=True)
class Profile:
    title: str
    x: Grid
    bed: Grid
    exact: Grid  # Depths, as are the solver's.
    solved: Grid
    unit: str
    units_in_a_metre: float


def round_numbers(low: float, high: float) -> list[float]:
    """A few between two others."""
    power = 10.0 ** math.floor(math.log10((high - low) / 4))
    step = next(power * factor for factor in (1, 2, 5, 10) if (high - low) / (power * factor) < 7)
    return [step * index for index in range(math.ceil(low / step), math.floor(high / step) + 1)]


def draw_panel(profile: Profile, font: ImageFont.FreeTypeFont) -> Image.Image:
    panel = Image.new("RGB", PANEL, "white")
    pen = ImageDraw.Draw(panel)
    first, last = float(profile.x[0]), float(profile.x[-1])
    low = float(profile.bed.min())
    high = low + 1.1 * (float((profile.bed + profile.exact).max()) - low)

    def point(x: float, height: float) -> tuple[float, float]:
        across = LEFT + (RIGHT - LEFT) * (x - first) / (last - first)
        return across, BOTTOM - (BOTTOM - TOP) * (height - low) / (high - low)

    def line(heights: Grid) -> list[tuple[float, float]]:
        return [point(x, height) for x, height in zip(profile.x, heights)]

    scale = profile.units_in_a_metre
    for mark in round_numbers(low * scale, high * scale):
        y = point(first, mark / scale)[1]
        pen.line([(LEFT, y), (RIGHT, y)], FAINT, 2)
        pen.text((LEFT - 14, y), f"{mark:g} {profile.unit}", INK, font, "rm")
    for mark in round_numbers(first, last):
        pen.text((point(mark, low)[0], BOTTOM + 18), f"{mark:g} m", INK, font, "mt")

    floor = [(float(RIGHT), float(BOTTOM)), (float(LEFT), float(BOTTOM))]
    pen.polygon(line(profile.bed + profile.exact) + floor, WATER)
    pen.polygon(line(profile.bed) + floor, GROUND)
    pen.line(line(profile.bed + profile.exact), INK, 3)
    stride = math.ceil(len(profile.x) / MOST_DOTS)
    for (x, y), depth in list(zip(line(profile.bed + profile.solved), profile.solved))[::stride]:
        if depth > 1e-6:
            pen.ellipse((x - 5, y - 5, x + 5, y + 5), DOT)

    pen.text((LEFT, TOP - 24), profile.title, INK, font, "ls")
    pen.text((RIGHT - 190, TOP - 24), "• solver", DOT, font, "rs")
    pen.text((RIGHT, TOP - 24), "— formula", INK, font, "rs")
    return panel


def save_plots(profiles: Sequence[Profile], path: Path) -> None:
    font = ImageFont.truetype("Inter-Regular.otf", 30)
    sheet = Image.new("RGB", (PANEL[0], PANEL[1] * len(profiles)))
    for index, profile in enumerate(profiles):
        sheet.paste(draw_panel(profile, font), (0, PANEL[1] * index))
    sheet.reduce(2).save(path, quality=88, subsampling=0)
