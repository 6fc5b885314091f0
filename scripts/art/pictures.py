"""Turns fields into images, and draws smooth lines into fields."""
import math
from dataclasses import dataclass
from typing import Iterable

import numpy as np
from PIL import Image, ImageDraw

from .fields import TAU, Field, Scalar, blur, saturate

Point = tuple[float, float]


@dataclass(frozen=True)
class Atlas:
    """Frames for `cantrip atlas` to pack."""

    frames: list[Image.Image]
    fps: int
    loops: bool = False


def to_bytes(value: Field, step: int = 1) -> Image.Image:
    """A `step` above 1 uses fewer levels, which makes a much smaller file."""
    levels = 255 // step
    return Image.fromarray(np.rint(np.rint(saturate(value) * levels) * 255 / levels).astype("u1"))


def to_srgb(light: Field) -> Field:
    light = saturate(light)
    return np.where(light < 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)


def shaded(grey: Scalar, alpha: Field, step: int = 1) -> Image.Image:
    """Grey with straight alpha, for an effect to tint or to look up in a colour map."""
    return to_bytes(np.stack(np.broadcast_arrays(grey, alpha), axis=-1), step)


def white(alpha: Field, step: int = 1) -> Image.Image:
    return shaded(1.0, alpha, step)


def with_halo(lines: Field, pixels: float, amount: float) -> Field:
    return np.maximum(lines, amount * blur(lines, pixels))


def around(turns: float, radius: float, centre: Point = (0, 0)) -> Point:
    """The point at a bearing, clockwise from the top."""
    return centre[0] + radius * math.sin(TAU * turns), centre[1] + radius * math.cos(TAU * turns)


class Pen:
    """Draws in a square from -1 to 1, with y up, at several samples a pixel."""

    SAMPLES = 4

    def __init__(self, side: int) -> None:
        self._half = side * self.SAMPLES / 2
        self._image = Image.new("L", (side * self.SAMPLES,) * 2)
        self._draw = ImageDraw.Draw(self._image)

    def _pixel(self, point: Point) -> Point:
        return (1 + point[0]) * self._half, (1 - point[1]) * self._half

    def dot(self, centre: Point, radius: float, ink: float = 1) -> None:
        x, y = self._pixel(centre)
        reach = radius * self._half
        self._draw.ellipse((x - reach, y - reach, x + reach, y + reach), round(255 * ink))

    def line(self, points: Iterable[Point], width: float, ink: float = 1) -> None:
        path = list(points)
        pixels = max(round(width * self._half), 1)
        self._draw.line([self._pixel(point) for point in path], round(255 * ink), pixels)
        for point in path:
            self.dot(point, 0.45 * width, ink)

    def arc(self, centre: Point, radius: float, width: float, turns: Point = (0, 1)) -> None:
        self.line((around(turn, radius, centre) for turn in np.linspace(*turns, 160)), width)

    def fill(self, points: Iterable[Point], ink: float = 1) -> None:
        self._draw.polygon([self._pixel(point) for point in points], round(255 * ink))

    def field(self) -> Field:
        return np.asarray(self._image.reduce(self.SAMPLES), np.float32) / 255
