"""An alphabet of straight strokes, and what is written in it."""
import math
from typing import Callable

import numpy as np
from PIL import Image

from .fields import TAU
from .pictures import Atlas, Pen, Point, around, white, with_halo

# Each stroke joins places on a keypad of three by three: 1 is the top left and 9 the bottom right.
# A lone place is a dot.
ALPHABET = ["28 46 3", "1379 4", "24862 5", "7193", "258 153 7", "1478 236", "729 8", "139 57",
            "4268 7", "17 456 39", "1597 3", "248 6 3", "183 2", "3145 58 9", "742 896",
            "13 2486 5"]


def write(pen: Pen, letter: int, place: Callable[[float, float], Point], width: float) -> None:
    """`place` says where a point of the letter goes, whose x and y run from -1 to 1."""
    for stroke in ALPHABET[letter % len(ALPHABET)].split():
        points = [place((int(key) - 1) % 3 - 1, 1 - (int(key) - 1) // 3) for key in stroke]
        if len(points) == 1:
            pen.dot(points[0], 0.95 * width)
        else:
            pen.line(points, width)


def write_at(pen: Pen, letter: int, turns: float, radius: float, size: float) -> None:
    """Writes a letter with its top outward."""
    sine, cosine = math.sin(TAU * turns), math.cos(TAU * turns)

    def place(x: float, y: float) -> Point:
        across, outward = 0.66 * size * x, radius + size * y
        return across * cosine + outward * sine, outward * cosine - across * sine

    write(pen, letter, place, 0.23 * size)


def rune_circle() -> Image.Image:
    """A band of writing round a seven-pointed star."""
    pen = Pen(768)
    for radius, width in ((0.965, 0.013), (0.935, 0.004), (0.795, 0.004), (0.77, 0.009)):
        pen.arc((0, 0), radius, width)
    for index in range(49):
        if index % 7 == 0:
            pen.fill(around(corner / 4 + index / 49, 0.04, around(index / 49, 0.865))
                     for corner in range(4))
        else:
            write_at(pen, index * 7 + index // 5, index / 49, 0.865, 0.038)
    for index in range(140):
        ends = (0.77, 0.75 if index % 5 else 0.72)
        pen.line((around(index / 140, radius) for radius in ends), 0.004)
    for step, radius, width in ((2, 0.77, 0.008), (3, 0.66, 0.004)):
        pen.line((around(corner * step / 7, radius) for corner in range(8)), width)
    for index in range(7):
        turns = (index + 0.5) / 7
        centre = around(turns, 0.575)
        pen.dot(centre, 0.122, ink=0)
        pen.arc(centre, 0.105, 0.008)
        pen.arc(centre, 0.088, 0.003)
        write_at(pen, 2 * index, turns, 0.575, 0.048)
    pen.dot((0, 0), 0.3, ink=0)
    pen.arc((0, 0), 0.3, 0.009)
    for index in range(7):
        pen.arc((0, 0), 0.262, 0.016, ((index + 0.12) / 7, (index + 0.88) / 7))
        pen.arc(around(index / 7, 0.11), 0.11, 0.004)
    return white(with_halo(pen.field(), 4, 0.55), 5)


def letter_field(letter: int, side: int) -> Image.Image:
    pen = Pen(side)
    write(pen, letter, lambda x, y: (0.42 * x, 0.62 * y), 0.13)
    return white(with_halo(pen.field(), side / 20, 0.6), 5)


def runes() -> Atlas:
    """One letter in each frame."""
    return Atlas([letter_field(letter, 64) for letter in range(len(ALPHABET))], fps=8, loops=True)


def rune_band() -> Image.Image:
    """A line of writing between rules, which repeats from left to right."""
    line = np.hstack([np.asarray(letter_field(5 * letter, 64))[:, 6:-6, 1] for letter in range(16)])
    alpha = np.pad(line / 255, ((16, 16), (0, 0)))
    for row in (4, 5, 6, 11):
        alpha[[row, -1 - row]] = 1
    return white(alpha, 5)
