"""Triangle meshes, built from grids of points."""
from dataclasses import dataclass, replace
from typing import Any, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .fields import TAU, Field, Scalar


@dataclass(frozen=True)
class Material:
    name: str
    color: tuple[float, float, float]
    roughness: float
    metallic: float = 0.0
    emissive: tuple[float, float, float] = (0, 0, 0)
    color_map: Image.Image | None = None
    emissive_map: Image.Image | None = None
    normal_map: Image.Image | None = None


@dataclass(frozen=True)
class Part:
    """Triangles of one material. A row of each array is a vertex, or a triangle."""

    material: Material
    positions: Field
    normals: Field
    uvs: Field
    triangles: NDArray[Any]

    def moved(self, x: float, y: float, z: float) -> "Part":
        return replace(self, positions=self.positions + np.array([x, y, z]))

    def turned(self, axis: int, degrees: float) -> "Part":
        """Anticlockwise about the axis, where 0 is x."""
        sine, cosine = np.sin(np.radians(degrees)), np.cos(np.radians(degrees))
        matrix = np.roll([[1, 0, 0], [0, cosine, sine], [0, -sine, cosine]], (axis, axis), (0, 1))
        return replace(self, positions=self.positions @ matrix, normals=self.normals @ matrix)


def unit(vectors: Field) -> Field:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12))


def _corner_normals(corners: Field, crease: float) -> Field:
    """Each corner takes the mean, by area, of the faces that meet there within the crease angle."""
    areas = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]).repeat(3, axis=0)
    faces = unit(areas)
    _, places = np.unique(corners.reshape(-1, 3).round(6) + 0.0, axis=0, return_inverse=True)
    normals = np.zeros_like(areas)
    for place in range(places.max() + 1):
        met = np.flatnonzero(places == place)
        normals[met] = (faces[met] @ faces[met].T > np.cos(np.radians(crease))) @ areas[met]
    return unit(normals)


def skin(material: Material, rings: Field, crease: float = 40) -> Part:
    """Joins rings of points, which go upward and each anticlockwise as seen from above.

    u goes round, and v runs from 1 at the first ring to 0 at the last.
    """
    points = np.concatenate([rings, rings[:, :1]], axis=1)
    rows, columns = points.shape[:2]
    way = np.cumsum([0, *np.linalg.norm(np.diff(points, axis=0), axis=-1).mean(axis=1)])
    uvs = np.dstack(np.meshgrid(np.linspace(0, 1, columns), 1 - way / way[-1]))
    first = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).reshape(-1, 1)
    triangles = (first + [0, 1, columns + 1, 0, columns + 1, columns]).reshape(-1, 3)

    corners = np.dstack([points, uvs]).reshape(-1, 5)[triangles]
    sides = corners[:, 1:, :3] - corners[:, :1, :3]
    corners = corners[np.linalg.norm(np.cross(sides[:, 0], sides[:, 1]), axis=-1) > 1e-12]
    vertices = np.hstack([corners.reshape(-1, 5), _corner_normals(corners[..., :3], crease)])
    kept, indices = np.unique(vertices.round(6), axis=0, return_inverse=True)
    return Part(material, kept[:, :3], unit(kept[:, 5:]), kept[:, 3:5], indices.reshape(-1, 3))


def revolve(profile: Sequence[tuple[float, float]], sides: int, swell: Scalar = 1.0) -> Field:
    """Rings about +Y, one for each radius and height. `swell` multiplies the radius of a point."""
    radii, heights = np.array(profile).T[..., None]
    angles = np.arange(sides) * TAU / sides
    radii = radii * swell
    return np.dstack(np.broadcast_arrays(radii * np.sin(angles), heights, radii * np.cos(angles)))
