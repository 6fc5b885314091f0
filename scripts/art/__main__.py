"""Writes each texture and mesh under the name of the function that makes it."""
import argparse
import subprocess
import tempfile
from pathlib import Path
from typing import Callable

from PIL import Image

from . import camp, decals, fire, props, runes, shells, sprites, volumes
from .geometry import Part
from .gltf import encode_glb
from .pictures import Atlas

Art = Image.Image | Atlas | list[Part]

MAKERS: list[Callable[[], Art]] = [
    volumes.explosion, volumes.smoke,
    fire.flame, fire.fire_stream, fire.muzzle_side, fire.muzzle_front,
    runes.rune_circle, runes.rune_band, runes.runes,
    decals.scorch, decals.cracks, decals.frost, decals.shockwave,
    sprites.sparkle, sprites.slash, sprites.crescent, sprites.leaf, sprites.petal, sprites.cross,
    sprites.energy, sprites.toon_puff, sprites.toon_holes, sprites.toon_star, sprites.toon_burst,
    props.sword, props.coin, props.gem, props.ice_shard, props.casing, props.hand_cannon,
    camp.rock, camp.logs, camp.stones,
    shells.shell_plates, shells.shell_order, shells.shell_petals,
]


def pack(atlas: Atlas, target: Path, cantrip: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        names = [f"{target.stem}{number}.png" for number in range(len(atlas.frames))]
        for name, frame in zip(names, atlas.frames):
            frame.save(Path(folder, name))
        options = ["--fps", str(atlas.fps), "--padding", "8", *(["--loop"] if atlas.loops else [])]
        subprocess.run([str(cantrip.resolve()), "atlas", *names, *options,
                        "-o", str(target.resolve())], cwd=folder, check=True)


def save(art: Art, name: str, library: Path, cantrip: Path) -> Path:
    target = library / (f"meshes/{name}.glb" if isinstance(art, list) else f"textures/{name}.png")
    target.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(art, list):
        target.write_bytes(encode_glb(name, art))
    elif isinstance(art, Atlas):
        pack(art, target, cantrip)
    else:
        art.save(target, optimize=True)
    return target


def main() -> None:
    makers = {maker.__name__: maker for maker in MAKERS}
    parser = argparse.ArgumentParser(prog="scripts/textures")
    parser.add_argument("--cantrip", type=Path, required=True, help="what packs the atlases")
    parser.add_argument("--library", type=Path, required=True, help="the folder to write into")
    parser.add_argument("names", nargs="*", help="what to make; with none, everything")
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in makers:
            parser.error(f"nothing is called '{name}'. Choose from: {', '.join(makers)}")
    for name in arguments.names or makers:
        target = save(makers[name](), name, arguments.library, arguments.cantrip)
        print(f"{target}: {target.stat().st_size // 1024} KiB")


if __name__ == "__main__":
    main()
