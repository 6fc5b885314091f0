"""Writes parts as one binary glTF 2.0 file."""
import io
import json
import struct
from typing import Any, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .geometry import Material, Part

FLOAT, UNSIGNED_SHORT = 5126, 5123


class _Document:
    def __init__(self) -> None:
        self.lists: dict[str, list[Any]] = {}
        self.data = b""

    def add(self, kind: str, item: dict[str, Any]) -> int:
        items = self.lists.setdefault(kind, [])
        items.append(item)
        return len(items) - 1

    def view(self, data: bytes) -> int:
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)}
        self.data += data + bytes(-len(data) % 4)
        return self.add("bufferViews", view)

    def vectors(self, rows: NDArray[Any]) -> int:
        rows = rows.astype("<f4")
        return self.add("accessors", {
            "bufferView": self.view(rows.tobytes()), "componentType": FLOAT, "count": len(rows),
            "type": f"VEC{rows.shape[1]}",
            "min": rows.min(0).tolist(), "max": rows.max(0).tolist()})

    def indices(self, triangles: NDArray[Any]) -> int:
        return self.add("accessors", {
            "bufferView": self.view(triangles.astype("<u2").tobytes()),
            "componentType": UNSIGNED_SHORT, "count": triangles.size, "type": "SCALAR"})

    def texture(self, image: Image.Image) -> dict[str, int]:
        file = io.BytesIO()
        image.save(file, "JPEG", quality=85, subsampling=0)
        source = self.add("images", {"bufferView": self.view(file.getvalue()),
                                     "mimeType": "image/jpeg"})
        return {"index": self.add("textures", {"source": source})}

    def material(self, material: Material) -> int:
        surface: dict[str, Any] = {"baseColorFactor": [*material.color, 1],
                                   "metallicFactor": material.metallic,
                                   "roughnessFactor": material.roughness}
        entry: dict[str, Any] = {"name": material.name, "pbrMetallicRoughness": surface,
                                 "emissiveFactor": material.emissive}
        for owner, key, image in ((surface, "baseColorTexture", material.color_map),
                                  (entry, "emissiveTexture", material.emissive_map),
                                  (entry, "normalTexture", material.normal_map)):
            if image is not None:
                owner[key] = self.texture(image)
        return self.add("materials", entry)

    def primitive(self, parts: Sequence[Part]) -> dict[str, Any]:
        """Joins parts that share a material, so that they are one draw."""
        starts = np.cumsum([0, *(len(part.positions) for part in parts)])
        triangles = np.vstack([part.triangles + start for part, start in zip(parts, starts)])
        attributes = {"POSITION": self.vectors(np.vstack([part.positions for part in parts])),
                      "NORMAL": self.vectors(np.vstack([part.normals for part in parts])),
                      "TEXCOORD_0": self.vectors(np.vstack([part.uvs for part in parts]))}
        return {"attributes": attributes, "indices": self.indices(triangles),
                "material": self.material(parts[0].material)}


def encode_glb(name: str, parts: Sequence[Part]) -> bytes:
    document = _Document()
    materials = dict.fromkeys(part.material.name for part in parts)
    primitives = [document.primitive([part for part in parts if part.material.name == material])
                  for material in materials]
    mesh = document.add("meshes", {"primitives": primitives})
    scene = document.add("scenes", {"nodes": [document.add("nodes", {"name": name, "mesh": mesh})]})
    document.add("buffers", {"byteLength": len(document.data)})

    text = json.dumps({"asset": {"version": "2.0"}, "scene": scene, **document.lists}).encode()
    text += b" " * (-len(text) % 4)
    chunks = (struct.pack("<I4s", len(text), b"JSON") + text
              + struct.pack("<I4s", len(document.data), b"BIN\0") + document.data)
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
