"""Arrays of numbers over a picture or a volume, and the noise that they are made from."""
from functools import cache
from itertools import product
from typing import Any, Sequence

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.floating[Any]]
Scalar = Field | float

TAU = 2 * np.pi
TABLE_SIDE = 64


def dice(seed: int) -> np.random.RandomState:
    """NumPy promises that this generator's rolls never change between its versions."""
    return np.random.RandomState(seed)


def saturate(value: Scalar) -> Field:
    return np.asarray(np.clip(value, 0, 1))


def smoothstep(start: Scalar, end: Scalar, value: Scalar) -> Field:
    share = saturate((value - start) / (end - start))
    return share * share * (3 - 2 * share)


def mix(first: Scalar, second: Scalar, share: Scalar) -> Field:
    return np.asarray(first + (second - first) * share)


def bell(value: Scalar, width: Scalar) -> Field:
    return np.asarray(np.exp(-np.square(value / width)))


def ramp(value: Field, stops: Sequence[tuple[float, Sequence[float]]]) -> Field:
    """A colour for each value, along a new last axis."""
    places = [place for place, _ in stops]
    channels = zip(*(color for _, color in stops))
    return np.stack([np.interp(value, places, channel) for channel in channels], axis=-1)


def plane(width: int, height: int) -> tuple[Field, Field]:
    """The x and y of each pixel's centre, from -1 to 1, with y up."""
    x, y = np.meshgrid((np.arange(width) + 0.5) / width, (np.arange(height) + 0.5) / height)
    return (2 * x - 1).astype(np.float32), (1 - 2 * y).astype(np.float32)


def polar(x: Field, y: Field) -> tuple[Field, Field]:
    """The radius, and the bearing in turns."""
    return np.hypot(x, y), np.arctan2(x, y) / TAU


def blur(image: Field, pixels: float) -> Field:
    """A Gaussian blur that wraps round."""
    rows = np.fft.fftfreq(image.shape[0], 1.0)[:, None]
    columns = np.fft.rfftfreq(image.shape[1], 1.0)[None, :]
    kernel = np.exp(-0.5 * (TAU * pixels) ** 2 * (rows**2 + columns**2))
    return np.fft.irfft2(np.fft.rfft2(image) * kernel, image.shape)


@cache
def _wave_table() -> Field:
    """White noise, filtered to about four waves a side."""
    axis = np.fft.fftfreq(TABLE_SIDE, 1 / TABLE_SIDE)
    frequency = np.sqrt(sum(np.square(each) for each in np.meshgrid(axis, axis, axis)))
    white = dice(1).normal(size=frequency.shape)
    table = np.fft.ifftn(np.fft.fftn(white) * bell(frequency - 3.5, 1.8)).real
    return _padded(0.4 * table / table.std())


@cache
def _billow_table() -> Field:
    """Worley's cellular noise, four cells a side, turned over into domes."""
    places = (np.arange(TABLE_SIDE, dtype=np.float32) + 0.5) / TABLE_SIDE
    nearest = np.ones((TABLE_SIDE,) * 3, np.float32)
    rolls = dice(2)
    for cell in product(range(4), repeat=3):
        x, y, z = (((places - (index + rolls.rand()) / 4 + 0.5) % 1 - 0.5) ** 2 for index in cell)
        nearest = np.minimum(nearest, x[:, None, None] + y[None, :, None] + z[None, None, :])
    return _padded(1 - 22 * nearest)


def _padded(table: Field) -> Field:
    return np.pad(table, (0, 1), mode="wrap").astype(np.float32).ravel()


def _look_up(table: Field, x: Scalar, y: Scalar, z: Scalar) -> Field:
    stride = TABLE_SIDE + 1
    corner: NDArray[Any] = np.zeros((), np.int32)
    shares = []
    for coordinate in (x, y, z):
        place = np.asarray(coordinate, np.float32) * np.float32(TABLE_SIDE)
        whole = np.floor(place)
        shares.append(place - whole)
        corner = corner * stride + (whole.astype(np.int32) & (TABLE_SIDE - 1))
    taps = [table[(i * stride + j) * stride + k:].take(corner)
            for i, j, k in product((0, 1), repeat=3)]
    for share in reversed(shares):
        taps = [low + (high - low) * share for low, high in zip(taps[::2], taps[1::2])]
    return np.asarray(taps[0])


def waves(x: Scalar, y: Scalar, z: Scalar) -> Field:
    """Smooth noise from about -1 to 1, which repeats after 1 along each axis."""
    return _look_up(_wave_table(), x, y, z)


def billows(x: Scalar, y: Scalar, z: Scalar) -> Field:
    """1 on the crown of a billow and about 0 in the creases. It repeats as `waves` does."""
    return _look_up(_billow_table(), x, y, z)


def fractal(x: Scalar, y: Scalar, z: Scalar, octaves: int = 4, gain: float = 0.5) -> Field:
    total = waves(x, y, z)
    for octave in range(1, octaves):
        scale = 2**octave
        finer = waves(x * scale + 0.37 * octave, y * scale, z + 0.29 * octave)
        total = total + gain**octave * finer
    return total
