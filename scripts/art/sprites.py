"""Small shapes for particles, and the strokes of a blade."""
import numpy as np
from PIL import Image

from .fields import TAU, bell, dice, fractal, mix, plane, polar, saturate, smoothstep, waves
from .pictures import Atlas, Pen, around, shaded, to_bytes, white


def sparkle() -> Image.Image:
    """A glint with four long points and four short ones."""
    x, y = plane(128, 128)
    radius, _ = polar(x, y)
    long = 1 - (np.sqrt(np.abs(x) / 0.8) + np.sqrt(np.abs(y)))
    short = 1 - (np.sqrt(np.abs(x + y)) + np.sqrt(np.abs(x - y))) / 0.76
    points = np.maximum(smoothstep(0, 0.4, long), 0.7 * smoothstep(0, 0.4, short))
    return white(points + 0.22 * bell(radius, 0.3))


def slash() -> Image.Image:
    """For a swipe: the blade is at the left, and its point runs along the top."""
    x, y = plane(512, 256)
    back, inward = 0.5 * (x + 1), 0.5 * (1 - y) - 0.02
    grain = fractal(0.1 * back, 1.5 * inward, 0.35, 4, 0.7)
    reach = saturate(1 - inward) ** 1.7 * (0.78 + 0.42 * grain)
    left = reach - back
    strands = smoothstep(0, 0.09, left) * saturate(0.22 + 0.6 * left + 0.2 * grain)
    edge = smoothstep(0.16, 0.02, inward / (1.02 - back)) * (1 - back**3)
    alpha = np.maximum(0.92 * strands, edge) * smoothstep(0, 0.01, inward)
    return white(alpha * smoothstep(0, 0.015, back) * smoothstep(1, 0.9, back), 2)


def crescent() -> Image.Image:
    """A whole cut, bulging toward the top, for a sprite."""
    x, y = plane(384, 384)
    radius, turns = polar(x, y)
    thickness = 0.4 * saturate(np.cos(saturate(np.abs(turns) / 0.36) * TAU / 4)) ** 1.6 + 1e-4
    inward = (0.95 - radius) / thickness
    grain = fractal(0.5 * turns, 2.4 * radius, 0.6, 3, 0.7)
    body = smoothstep(0, 0.15, 0.75 + 0.45 * grain - inward) * saturate(1.1 - 0.95 * inward)
    return white(body * smoothstep(0.95, 0.94, radius), 3)


def leaf_frame(width: float, notch: float, teeth: float, bend: float) -> Image.Image:
    x, y = plane(96, 96)
    along = saturate((y + 0.75) / 1.68)
    across = x - bend * (y * y - 0.4)
    veins = (7 * along - 4.5 * np.abs(across)) % 1
    outline = width * saturate(np.sin(np.pi * along ** mix(0.75, 1.2, notch))) ** mix(1, 0.6, notch)
    blade = outline * (1 - teeth * veins) - np.abs(across)
    blade = np.minimum(blade, 0.95 - 0.14 * notch + 1.4 * np.abs(across) - y)
    stalk = np.minimum(0.03 - np.abs(across), np.minimum(y + 0.95, -y)) - notch
    ribs = np.maximum(bell(across, 0.03), 0.6 * bell(veins - 0.5, 0.12)) * (1 - 0.75 * notch)
    grey = 0.66 + 0.2 * along + 0.07 * np.tanh(25 * across) * (1 - notch) + 0.16 * ribs
    return shaded(grey, smoothstep(0, 0.03, np.maximum(blade, stalk)), 3)


def leaf() -> Image.Image:
    return leaf_frame(width=0.52, notch=0, teeth=0.13, bend=0.2)


def petal() -> Image.Image:
    return leaf_frame(width=0.52, notch=1, teeth=0, bend=-0.12)


def cross() -> Image.Image:
    """A healer's cross, with a bright outline."""
    x, y = np.abs(plane(96, 96))
    outside = np.hypot(saturate(np.maximum(x, y) - 0.6), saturate(np.minimum(x, y) - 0.13)) - 0.1
    body = smoothstep(0.015, -0.015, outside) * (0.65 + 0.35 * smoothstep(-0.09, -0.04, outside))
    return white(np.maximum(body, 0.22 * bell(outside, 0.12)))


def energy() -> Image.Image:
    """Threads that braid round a hot line. It repeats from left to right, for a beam."""
    x, y = plane(512, 128)
    alpha = 0.9 * bell(y, 0.07) + 0.16 * bell(y, 0.45)
    for thread in range(6):
        path = 0.55 * fractal(0.5 * x, 0.17 * thread, 0.8, 3, 0.35)
        strength = saturate(0.55 + 0.7 * waves(0.5 * x, 0.4, 0.19 * thread))
        alpha += strength * (0.65 * bell(y - path, 0.028) + 0.13 * bell(y - path, 0.13))
    return white(alpha * smoothstep(1, 0.75, np.abs(y)), 3)


def toon_puff() -> Image.Image:
    """A heap of smoothly lit balls. A colour map with steps cuts the light into flat bands.

    Its outline is black.
    """
    x, y = plane(384, 384)
    rolls = dice(6)
    balls = [(0.02, 0.04, 0.1, 0.56), (-0.26, -0.3, 0.45, 0.33), (0.33, -0.2, 0.42, 0.25)]
    for index in range(8):
        size = (0.36, 0.2, 0.3, 0.25)[index % 4] * rolls.uniform(0.9, 1.1)
        turns = (index + rolls.uniform(-0.15, 0.15)) / 8
        balls.append((*around(turns, 0.72 - 0.45 * size), 0, size))
    nearest = np.full_like(x, -1)
    light = np.zeros_like(x)
    inside = np.full_like(x, -1)
    for centre_x, centre_y, centre_z, size in balls:
        u, v = (x - centre_x) / size, (y - centre_y) / size
        depth = size * (1 - np.hypot(u, v))
        w = np.sqrt(np.maximum(1 - u * u - v * v, 0))
        height = centre_z + size * w
        wins = smoothstep(-0.012, 0.012, height - nearest) * smoothstep(-0.006, 0.002, depth)
        light = mix(light, 0.56 + 0.38 * (-0.45 * u + 0.7 * v + 0.5 * w) + 0.1 * y, wins)
        nearest = np.where(depth > 0, np.maximum(nearest, height), nearest)
        inside = np.maximum(inside, depth)
    grey = np.maximum(light, 0.34) * smoothstep(0.012, 0.034, inside)
    return shaded(grey, smoothstep(0, 0.008, inside), 2)


def toon_holes() -> Image.Image:
    """A repeating pattern in which a dissolve opens round holes of many sizes."""
    x, y = plane(256, 256)
    rolls = dice(4)
    order = np.ones_like(x)
    for index in range(16):
        centre_x, centre_y = (index % 4 + rolls.rand()) / 2, (index // 4 + rolls.rand()) / 2
        gap = np.hypot((x - centre_x) % 2 - 1, (y - centre_y) % 2 - 1)
        order = np.minimum(order, rolls.uniform(0, 0.4) + 1.75 * gap)
    return to_bytes(order)


def toon_star() -> Image.Image:
    """A plump star with a darker border."""
    pen = Pen(160)
    corners = [around(index / 10, 0.4 if index % 2 else 0.8) for index in range(11)]
    pen.line(corners, 0.26, ink=0.5)
    pen.fill(corners)
    pen.line(corners, 0.08)
    ink = pen.field()
    return shaded(np.maximum(ink, 0.5), saturate(2 * ink))


def toon_burst() -> Image.Image:
    """The jagged flash of a comic book, brighter toward its middle."""
    pen = Pen(512)
    rolls = dice(9)
    corners = [((index + rolls.uniform(-0.3, 0.3)) / 22,
                rolls.uniform(0.3, 0.42) if index % 2 else rolls.uniform(0.6, 0.98))
               for index in range(22)]
    for size in np.linspace(1, 0.05, 40):
        pen.fill((around(turns, radius * size) for turns, radius in corners), ink=1.02 - 0.7 * size)
    ink = pen.field()
    return shaded(ink, saturate(ink / 0.32))
