"""Made things, in metres. Each stands along +Y."""
import numpy as np

from .fields import TAU, dice
from .geometry import Material, Part, revolve, skin

STEEL = Material("steel", (0.74, 0.78, 0.84), roughness=0.34, metallic=0.75)
GOLD = Material("gold", (1, 0.66, 0.2), roughness=0.36, metallic=0.8)
BRASS = Material("brass", (0.9, 0.62, 0.26), roughness=0.32, metallic=0.8)
LEATHER = Material("leather", (0.09, 0.035, 0.02), roughness=0.65)
JEWEL = Material("jewel", (0.75, 0.85, 0.95), roughness=0.14, metallic=0.3)
ICE = Material("ice", (0.5, 0.76, 0.95), roughness=0.16, emissive=(0.01, 0.04, 0.08))
BLUED = Material("blued", (0.1, 0.11, 0.13), roughness=0.4, metallic=0.6)
WALNUT = Material("walnut", (0.2, 0.075, 0.03), roughness=0.45)


def blade() -> Part:
    """Two ground edges, with a groove down each flat that runs out before the point."""
    rings = []
    for height, width, groove in ((0.1, 0.036, 1), (0.17, 0.036, 1), (0.19, 0.047, 1),
                                  (0.24, 0.039, 1), (0.6, 0.04, 1), (0.82, 0.043, 0),
                                  (0.95, 0.034, 0), (1.04, 0.017, 0), (1.1, 0, 0)):
        thick = 0.2 * width
        half = [(0, thick * (1.15 - 0.8 * groove)), (0.28 * width, thick),
                (0.55 * width, 0.85 * thick), (width, 0), (0.55 * width, -0.85 * thick),
                (0.28 * width, -thick)]
        rings.append([(side * x, height, side * z) for side in (1, -1) for x, z in half])
    return skin(STEEL, np.array(rings), crease=14)


def sword() -> list[Part]:
    """The hand is at the origin, and the edges face along x."""
    arm = [(0.02, 0), (0.018, 0.03), (0.011, 0.07), (0.01, 0.11), (0.017, 0.135), (0, 0.165)]
    guard = revolve([(radius, -way) for radius, way in arm[:0:-1]] + arm, 8)
    guard[..., 0] += 1.9 * guard[..., 1] ** 2
    wraps = [(0.0155 + 0.002 * (index % 2), -0.1 + 0.01 * index) for index in range(20)]
    pommel = [(0, -0.165), (0.017, -0.155), (0.029, -0.132), (0.024, -0.114), (0.014, -0.106),
              (0.02, -0.102), (0.02, -0.095), (0, -0.095)]
    boss = [(0, -0.026), (0.016, -0.024), (0.032, -0.014), (0.032, 0.014), (0.016, 0.024),
            (0, 0.026)]
    return [blade(), skin(GOLD, guard, 50).turned(2, 90).moved(0, 0.095, 0),
            skin(GOLD, revolve(boss, 4), 20).turned(0, 90).moved(0, 0.1, 0),
            skin(LEATHER, revolve(wraps, 10), 60), skin(GOLD, revolve(pommel, 8), 30)]


def coin() -> list[Part]:
    """0.3 m across, with a milled rim and a star in relief on each face. It faces +Z."""
    face = [(0.15, 0.011), (0.144, 0.018), (0.128, 0.018), (0.121, 0.009), (0, 0.009)]
    profile = [(radius, -height) for radius, height in face[::-1]] + face
    milling = np.ones((len(profile), 64))
    milling[4:6, ::2] = 0.98
    star = revolve([(0, -0.028), (0.1, -0.008), (0.1, 0.008), (0, 0.028)], 10,
                   np.tile([1, 0.45], 5))
    return [skin(GOLD, revolve(profile, 64, milling), 30).turned(0, -90),
            skin(GOLD, star, 5).turned(0, -90)]


def gem() -> list[Part]:
    """A brilliant 0.3 m across. It is pale, so that an effect can tint it."""
    profile = [(0, -0.17), (0.085, -0.08), (0.15, 0), (0.15, 0.014), (0.125, 0.055), (0.082, 0.085),
               (0, 0.085)]
    # Every other corner of a ring is drawn in, which cuts its band into kites and triangles.
    swell = np.ones((len(profile), 16))
    swell[1, ::2] = 0.86
    swell[4, 1::2] = 0.9
    swell[5, ::2] = np.cos(TAU / 16)
    return [skin(JEWEL, revolve(profile, 16, swell), 3)]


def crystal(seed: int, length: float, radius: float) -> Part:
    """A leaning prism of six unequal faces, with chamfered edges and a point off its axis."""
    rolls = dice(seed)
    profile = [(0, -0.06), (0.7 * radius, 0), (radius, 0.25 * length),
               (0.72 * radius, 0.7 * length), (0, length)]
    rings = revolve(profile, 6, rolls.uniform(0.75, 1.2, 6))
    rings[2:4, :, 1] += rolls.uniform(-0.07, 0.07, (2, 6)) * length
    rings[-1, :, 0] += 0.3 * radius
    edges = np.roll(rings, -1, axis=1) - rings
    chamfered = np.stack([rings + 0.07 * edges, rings + 0.93 * edges], axis=2)
    return skin(ICE, chamfered.reshape(len(profile), 12, 3), 12)


def ice_shard() -> list[Part]:
    """A metre tall from its root, with two splinters beside it."""
    return [crystal(1, 1, 0.13), crystal(2, 0.48, 0.075).turned(2, 24).moved(-0.06, 0, 0.02),
            crystal(3, 0.3, 0.06).turned(2, -33).turned(1, 35).moved(0.06, 0, -0.03)]


def casing() -> list[Part]:
    """A spent bottleneck cartridge, 0.06 m long, about its middle."""
    millimetres = [(0, -30), (7, -30), (7.5, -29.3), (7.5, -28), (6, -27.5), (6, -26), (7.5, -24.5),
                   (7, 15), (4.8, 20), (4.8, 30), (4, 30), (4, 18), (0, 18)]
    return [skin(BRASS, revolve(millimetres, 12) / 1000, 35)]


def hand_cannon() -> list[Part]:
    """A revolver that points along +Z, with its flared muzzle at (0, 0.07, 0.42)."""
    barrel = [(0, -0.03), (0.026, -0.03), (0.031, -0.02), (0.031, 0.12), (0.024, 0.13),
              (0.022, 0.36)]
    muzzle = [(0.022, 0.35), (0.029, 0.355), (0.026, 0.37), (0.038, 0.41), (0.036, 0.42),
              (0.028, 0.42), (0.016, 0.37), (0, 0.37)]
    band = [(0.02, 0), (0.033, 0.003), (0.033, 0.015), (0.02, 0.018)]
    drum = revolve([(0, 0.025), (0.04, 0.025), (0.046, 0.033), (0.046, 0.1), (0.04, 0.108),
                    (0, 0.108)], 18, np.tile([1, 1, 0.82], 6))
    along_barrel = [skin(STEEL, drum, 30).moved(0, 0, 0.008),
                    skin(BLUED, revolve(barrel, 8), 30), skin(BRASS, revolve(muzzle, 16)),
                    *(skin(BRASS, revolve(band, 16)).moved(0, way, 0) for way in (0.0, 0.24))]
    stock = revolve([(0, -0.1), (0.026, -0.093), (0.031, -0.07), (0.021, -0.04), (0.021, 0),
                     (0.027, 0.04), (0.026, 0.07), (0, 0.085)], 10)
    stock[..., 2] += 0.45 * stock[..., 1] - 0.02
    forend = revolve([(0.024, -0.01), (0.024, 0.2), (0.016, 0.27), (0, 0.28)], 10)
    loop = [(0.026 + 0.004 * np.cos(angle), 0.007 * np.sin(angle))
            for angle in np.linspace(0, TAU, 7)]
    spur = revolve([(0.011, 0), (0.007, 0.035), (0.011, 0.05), (0, 0.06)], 6)
    return [skin(BRASS, revolve(loop, 14), 70).turned(2, 90).moved(0, 0.005, 0.03),
            skin(BRASS, spur, 70).turned(0, -45).moved(0, 0.085, -0.02),
            *(part.turned(0, 90).moved(0, 0.07, 0) for part in along_barrel),
            skin(WALNUT, stock, 60), skin(WALNUT, forend, 60).turned(0, 90).moved(0, 0.048, 0)]
