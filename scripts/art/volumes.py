"""Flipbooks of billowing clouds, ray-marched from the front."""
from dataclasses import dataclass

import numpy as np
from PIL import Image

from .fields import Field, billows, blur, dice, mix, plane, ramp, saturate, smoothstep, waves
from .pictures import Atlas, shaded, to_bytes, to_srgb

SUN = np.array([[-0.5], [0.78], [0.38]], np.float32)
BILLOWS = [(0.66, 0.44), (1.55, 0.3), (3.5, 0.17), (7.3, 0.09)]  # Scale, and height.
SWOLLEN = np.array([0.95, 0.95, 0.95, 1.3], np.float32)  # Lobes that have run together.
FIRE = [(0.0, (0, 0, 0)), (0.2, (0.03, 0.002, 0)), (0.42, (0.22, 0.022, 0.002)),
        (0.68, (0.62, 0.14, 0.012)), (1.0, (1, 0.42, 0.07)), (1.4, (1, 0.8, 0.4))]


@dataclass(frozen=True)
class Cloud:
    """Round lobes under four sizes of billow, at one moment. Points are columns."""

    lobes: Field  # A row for each: x, y, z and the radius.
    size: float
    roll: float  # How far the billows have turned over.
    softness: float  # Depth at which it is fully dense.
    density: float
    decay: float  # How much of it has been eaten away.
    tatter: float  # How far eddies pull it into wisps.
    heat: float = 0.0

    def shape(self, points: Field, octaves: int = 4) -> tuple[Field, Field]:
        """About the distance to the surface, and how far up a billow each point is."""
        local = points / self.size
        for scale, reach in ((0.4, 1.0), (1.1, 0.45)):
            x, y, z = local * scale
            eddies = [waves(x + shift, y - 0.15 * self.roll, z + shift) for shift in (0, 0.3, 0.6)]
            local = local + self.tatter * reach * np.stack(eddies)
        gaps = self.lobes[:, :3, None] - local
        distance = (np.sqrt(np.square(gaps).sum(axis=1)) - self.lobes[:, 3:]).min(axis=0)

        # Billows well up in the middle, and roll outward and down as in a vortex ring.
        x, y, z = local * (1 - 0.3 * self.roll)
        y = y - self.roll * (0.42 - 0.9 * (x * x + z * z))
        crest = np.zeros_like(distance)
        for scale, height in BILLOWS[:octaves]:
            crest += height * billows(x * scale + height, y * scale, z * scale - 0.2 * self.roll)
        distance += 0.22 * (0.48 - crest)
        if self.decay > 0:
            distance += self.decay * (0.1 + 0.16 * waves(0.6 * x, 0.6 * y, 0.6 * z))
        return distance * self.size, crest

    def light(self, points: Field, distance: Field) -> Field:
        """The share of the sun that arrives, from the slope toward it and one far look."""
        near, _ = self.shape(points + 0.02 * SUN)
        far, _ = self.shape(points + 0.13 * SUN, octaves=2)
        facing = saturate(0.42 + 0.6 * (near - distance) / 0.02)
        return facing * mix(0.18, 1, smoothstep(-0.1, 0.06, far))

    def temperature(self, points: Field, distance: Field, crest: Field) -> Field:
        """Crowns cool to soot first, and the creases and the heart stay hot."""
        x, y, z = points / self.size
        patches = waves(0.33 * x, 0.33 * y - 0.2 * self.roll, 0.33 * z)
        heart = 0.3 - 0.75 * (x * x + np.square(y + 0.12))
        return np.asarray(self.heat + 1.9 * (0.5 - crest) + 0.3 * patches + heart - 3 * distance)


def march(cloud: Cloud, side: int) -> tuple[Field, Field, Field]:
    """The sunlight, the fire's colour and the opacity of each pixel, with straight alpha."""
    x, y = (axis.ravel() for axis in plane(side, side))
    step = 0.012 + 0.14 * cloud.softness
    depth = np.full_like(x, cloud.size * 0.9)
    clear = np.ones_like(x)
    sun = np.zeros_like(x)
    fire = np.zeros((x.size, 3), np.float32)
    rays = np.flatnonzero(np.hypot(x, y) < cloud.size)
    while rays.size > 0:
        points = np.stack([x[rays], y[rays], depth[rays]])
        distance, crest = cloud.shape(points)
        depth[rays] -= np.maximum(0.6 * distance, step)

        inside = distance < 0
        hit, points, distance = rays[inside], points[:, inside], distance[inside]
        thickness = cloud.density * step * smoothstep(0, cloud.softness, -distance)
        weight = clear[hit] * (1 - np.exp(-thickness))
        clear[hit] -= weight
        sun[hit] += weight * cloud.light(points, distance)
        if cloud.heat != 0:
            fire[hit] += weight[:, None] * ramp(
                cloud.temperature(points, distance, crest[inside]), FIRE)
        rays = rays[(clear[rays] > 0.03) & (depth[rays] > -0.5 * cloud.size)]

    covered = np.maximum(1 - clear, 1e-4)
    alpha = saturate((1 - clear) / 0.97) * smoothstep(1, 0.92, np.hypot(x, y))
    return ((sun / covered).reshape(side, side), (fire / covered[:, None]).reshape(side, side, 3),
            alpha.reshape(side, side))


def scattered_lobes(seed: int, count: int) -> Field:
    """One large lobe, and smaller ones the farther out they are."""
    rolls = dice(seed)
    lobes = [(0.0, 0.0, 0.0, 0.42)]
    for index in range(count):
        bearing = 2.4 * index + rolls.uniform(-0.4, 0.4)
        reach = rolls.uniform(0.28, 0.68)
        lobes.append((reach * np.cos(bearing), reach * np.sin(bearing),
                      rolls.uniform(-0.1, 0.7 - reach), 0.5 - 0.52 * reach))
    return np.array(lobes, np.float32)


def explosion_frame(age: float) -> Image.Image:
    cloud = Cloud(scattered_lobes(5, 10), size=1.04 - 0.26 * (1 - age) ** 3, roll=age**0.8,
                  softness=0.02 + 0.16 * age**3, density=140 * (1 - age) ** 2.5 + 4,
                  tatter=0.014 + 0.05 * age**2,
                  decay=float(smoothstep(0.5, 1.15, age)), heat=1.1 - 2 * age**0.75)
    sun, fire, alpha = march(cloud, 288)
    # The smoke pales as the fire dies, so that an effect can dim the whole and keep it in view.
    smoke = (0.1 + sun[..., None]) * np.array([1, 0.9, 0.84]) * mix(0.005, 0.2, age**1.8)
    alpha = alpha * smoothstep(1, 0.8, age)
    color = to_srgb(smoke + fire) * (alpha[..., None] > 0.006)
    return to_bytes(np.dstack([color, alpha]), step=3)


def explosion() -> Atlas:
    """A fireball that cools into sunlit smoke and thins away."""
    return Atlas([explosion_frame(frame / 30) for frame in range(30)], fps=20)


def smoke_frame(age: float) -> Image.Image:
    cloud = Cloud(scattered_lobes(11, 12) * SWOLLEN, size=0.92 + 0.06 * age, roll=0.3 + 0.9 * age,
                  softness=0.24, density=6.5 - 4 * age, decay=0.9 * age**1.5,
                  tatter=0.06 + 0.08 * age)
    sun, _, alpha = march(cloud, 144)
    alpha = alpha * smoothstep(1, 0.7, age)
    return shaded(to_srgb(0.18 + 1.25 * blur(sun, 0.9)) * (alpha > 0.006), alpha, step=3)


def smoke() -> Atlas:
    """A pale puff that rolls over and comes apart."""
    return Atlas([smoke_frame(frame / 25) for frame in range(25)], fps=12)
