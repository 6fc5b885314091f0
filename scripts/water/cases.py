"""The cases. The first three are from Delestre et al., "SWASHES" (2013)."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from .basin import Bench, Entity, Grid, cell_centres
from .plot import Profile

GRAVITY = 9.81


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    limit: float = math.inf

    @property
    def holds(self) -> bool:
        return self.value <= self.limit


@dataclass
class Outcome:
    figures: list[Figure] = field(default_factory=list)
    profile: Profile | None = None


def relative_error(depths: Grid, exact: Grid) -> float:
    return float(np.abs(depths - exact).sum() / exact.sum())


def ritter(bench: Bench) -> Outcome:
    outcome = Outcome()
    wave = math.sqrt(GRAVITY * 0.005)
    pool: Entity = {"type": "pool", "min": [-5, -5], "max": [0, 5], "level": 0.005}
    last_error = math.inf
    for cells in (100, 200, 400, 800):
        x, _ = cell_centres(10, cells)
        depths, _ = bench.probe(bench.closed_basin(10, 0 * x, [pool]), 6)
        exact = (2 * wave - np.clip(x / 6, -wave, 2 * wave)) ** 2 / (9 * GRAVITY)
        error = relative_error(depths, exact)
        limit = min(last_error, 0.01 if cells == 400 else math.inf)
        outcome.figures.append(Figure(f"relative L1 error at {cells} cells", error, limit))
        last_error = error
        if cells == 400:
            title = f"Ritter's dam break at 6 s, 400 cells: {100 * error:.2f}% error"
            outcome.profile = Profile(title, x[0], 0 * x[0], exact[0], depths[200], "mm", 1000)
    return outcome


def thacker(bench: Bench) -> Outcome:
    outcome = Outcome()
    rate = math.sqrt(2 * GRAVITY * 0.1)
    pool: Entity = {"type": "pool", "min": [-2, -2], "max": [2, 2], "level": -0.025}
    pool |= {"slope": [0.1, 0], "velocity": [0, 0.5 * rate]}
    for cells in (50, 100, 200):
        x, z = cell_centres(4, cells)
        bed = 0.1 * (x * x + z * z - 1)
        depths, _ = bench.probe(bench.closed_basin(4, bed, [pool]), 3 * math.tau / rate)
        exact = np.maximum(0.05 * (2 * x - 0.5) - bed, 0)
        error = relative_error(depths, exact)
        limit = 0.05 if cells == 200 else math.inf
        outcome.figures.append(Figure(f"relative L1 error at {cells} cells", error, limit))
        title = f"Thacker's bowl after three periods, {cells} cells: {100 * error:.2f}% error"
        row = cells // 2
        outcome.profile = Profile(title, x[0], bed[row], exact[row], depths[row], "cm", 100)
    return outcome


def rest(bench: Bench) -> Outcome:
    x, _ = cell_centres(25, 200)
    bed = np.maximum(0.2 - 0.05 * (x + 2.5) ** 2, 0)
    scene = bench.closed_basin(25, bed, [{"type": "sea", "level": 0.1}])
    depths, (speed,) = bench.probe(scene, 100, "maxSpeed")
    exact = np.maximum(0.1 - bed, 0)
    title = f"A lake at rest after 100 s, 200 cells: {1000 * speed:g} mm/s at most"
    return Outcome(
        [Figure("greatest speed after 100 s, in m/s", speed, 1e-4)],
        Profile(title, x[0], bed[0], exact[0], depths[100], "cm", 100),
    )


def craggy_bowl(cells: int) -> Grid:
    """256 m across, with sides of up to about 70 degrees."""
    x, z = cell_centres(256, cells)
    crags: Grid = 6 * np.sin(0.13 * x) * np.sin(0.11 * z) + np.sin(3.7 * x * z)
    return 0.006 * (x * x + z * z) + crags


def basin(bench: Bench) -> Outcome:
    pool: Entity = {"type": "pool", "min": [40, 30], "max": [90, 80], "level": 75}
    scene = bench.closed_basin(256, craggy_bowl(128), [pool])
    _, (first,) = bench.probe(scene, 0, "volume")
    drift, lowest, steps, time = 0.0, 0.0, 0.0, 1.0
    while steps < 10_000:
        depths, (volume, steps) = bench.probe(scene, time, "volume", "steps")
        drift = max(drift, abs(volume / first - 1))
        lowest = min(lowest, float(depths.min()))
        time *= min(4.0, 10_500 / steps)
    return Outcome(
        [
            Figure(f"relative drift of the volume in {steps:.0f} steps", drift, 1e-5),
            Figure("depth below zero, in m", abs(lowest), 0),
        ]
    )


def sources(bench: Bench) -> Outcome:
    outcome = Outcome()
    spring: Entity = {"type": "spring", "pos": [60, -70], "rate": 0.5, "radius": 9}
    rain: Entity = {"type": "rain", "rate": 60}
    for altitude in (0, 8000):
        lake: Entity = {"type": "sea", "level": altitude + 30}
        for source, rate in ((spring, 0.5), (rain, 0.06 / 3600 * 256**2)):
            scene = bench.closed_basin(256, craggy_bowl(64) + altitude, [lake, source], 0.03)
            _, (before,) = bench.probe(scene, 0, "volume")
            _, (after,) = bench.probe(scene, 60, "volume")
            error = abs((after - before) / (60 * rate) - 1)
            name = f"relative error of a {source['type']}'s volume at {altitude} m"
            outcome.figures.append(Figure(name, error, 1e-3))
    return outcome


def random_tool_use(seconds: float) -> list[Entity]:
    """Drags of random tools over the riverlands, with rain, spates and a breach among them."""
    dice = random.Random(1)
    events: list[Entity] = [{"t": seconds / 3, "set": "water.breach", "value": True}]
    time = 0.0
    while time < seconds:
        tool = dice.choice(("pour", "splash", "raise", "dig", "drain"))
        x, z = dice.uniform(-600, 600), dice.uniform(-1050, 1050)
        for _ in range(dice.randint(1, 30)):
            events.append({"t": time, "tool": tool, "at": [x, z]})
            x, z, time = x + dice.gauss(0, 8), z + dice.gauss(0, 8), time + 0.1
        if dice.random() < 0.05:
            switch = dice.choice(("water.rain", "water.boost"))
            events.append({"t": time, "set": switch, "value": dice.random() < 0.3})
    return events


def tools(bench: Bench) -> Outcome:
    take = {"format": "cantrip.take/1", "events": random_tool_use(600)}
    scene = ["riverlands", "--take", bench.write("tools.take.json", take)]
    depths, (speed, steps) = bench.probe(scene, 600, "maxSpeed", "steps")
    spoilt = int((~np.isfinite(depths) | (depths < 0)).sum())
    return Outcome(
        [
            Figure(f"cells that are NaN or negative after {steps:.0f} steps", spoilt, 0),
            Figure("greatest speed then, in m/s", speed, 50),
        ]
    )


CASES: dict[str, Callable[[Bench], Outcome]] = {
    case.__name__: case for case in (ritter, thacker, rest, basin, sources, tools)
}
