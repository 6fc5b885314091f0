"""Exports a Blender scene to glTF, with each clip's markers in its extras (docs/markers.md).

    blender -b mage.blend --python export_markers.py -- mage.glb

Or open it in Blender's text editor and run it, which writes a .glb beside the .blend.

Blender's exporter ignores fps_base or multiplies by it, depending on its version, and leaves a clip
that starts at frame 100 waiting for four seconds. So it is run with a base of 1, and the keys and
the markers are then put on one clock: real seconds from the clip's first key.
"""

import base64
import importlib
import json
import os
import struct
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Iterator, NamedTuple, Optional

Json = dict[str, Any]

# Each action gets a custom property that starts with this. The exporter copies it to the extras,
# which tells what an animation was made from, however it has been renamed or merged.
TAG = "cantripAction"

# In frames. Key times are floats.
ROUNDING = 0.01

GLTF_FLOAT = 5126


class ExportError(Exception):
    """Its text names the cause and the remedy."""


class Marker(NamedTuple):
    name: str
    frame: float


@dataclass(frozen=True)
class Strip:
    """Where the scene's timeline plays an action."""

    start: float
    end: float
    action_start: float
    action_end: float
    scale: float = 1.0
    reverse: bool = False

    def action_frame(self, frame: float) -> Optional[float]:
        if not self.start <= frame <= self.end:
            return None
        length = self.action_end - self.action_start
        played = (frame - self.start) / self.scale
        into = played % length if length > 0 else 0.0
        if played > 0 and into < ROUNDING and self.end - frame < ROUNDING:
            into = length  # The end of the last repeat is not the start of another.
        return self.action_end - into if self.reverse else self.action_start + into


@dataclass(frozen=True)
class Action:
    name: str
    first_frame: float
    markers: list[Marker]


def timeline_markers(timeline: list[Marker], strips: list[Strip]) -> list[Marker]:
    """Those that fall on the strips of one action, in the action's own frames."""
    placed = [(name, strip.action_frame(frame)) for name, frame in timeline for strip in strips]
    return [Marker(name, frame) for name, frame in placed if frame is not None]


@dataclass
class Gltf:
    root: Json
    binary: bytearray

    @staticmethod
    def from_glb(data: bytes) -> "Gltf":
        (text_length,) = struct.unpack_from("<I", data, 12)
        text_end = 20 + text_length
        return Gltf(json.loads(data[20:text_end]), bytearray(data[text_end + 8 :]))

    def glb(self) -> bytes:
        text = json.dumps(self.root, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        if self.binary:
            chunks += struct.pack("<I4s", len(self.binary), b"BIN") + self.binary
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks

    def text(self) -> bytes:
        """A .gltf that holds its own buffer."""
        root = dict(self.root)
        if self.binary:
            uri = "data:application/octet-stream;base64," + base64.b64encode(self.binary).decode()
            root["buffers"] = [{"byteLength": len(self.binary), "uri": uri}]
        return json.dumps(root, indent=1).encode()

    def times(self, index: int) -> list[float]:
        accessor = self.root["accessors"][index]
        view = self.root["bufferViews"][accessor["bufferView"]]
        start = view.get("byteOffset", 0) + accessor.get("byteOffset", 0)
        return list(struct.unpack_from(f"<{accessor['count']}f", self.binary, start))

    def add_times(self, times: list[float]) -> int:
        """Returns a new accessor, since animations may share the old ones."""
        packed = struct.pack(f"<{len(times)}f", *times)
        views, accessors = self.root["bufferViews"], self.root["accessors"]
        views.append({"buffer": 0, "byteOffset": len(self.binary), "byteLength": len(packed)})
        self.binary += packed
        self.root["buffers"][0]["byteLength"] = len(self.binary)
        layout: Json = {"componentType": GLTF_FLOAT, "type": "SCALAR", "count": len(times)}
        accessors.append({"bufferView": len(views) - 1, **layout})
        stored = self.times(len(accessors) - 1)
        accessors[-1].update(min=[stored[0]], max=[stored[-1]])
        return len(accessors) - 1


def retime(gltf: Gltf, animation: Json, fps: int, fps_base: float) -> tuple[float, float]:
    """Starts an animation at 0 and plays it in real seconds. Returns the frames that it spanned."""
    inputs = {sampler["input"]: gltf.times(sampler["input"]) for sampler in animation["samplers"]}
    first = min(times[0] for times in inputs.values())
    last = max(times[-1] for times in inputs.values())
    replacements = {
        index: gltf.add_times([(time - first) * fps_base for time in times])
        for index, times in inputs.items()
    }
    for sampler in animation["samplers"]:
        sampler["input"] = replacements[sampler["input"]]
    return first * fps, last * fps


def add_markers(gltf: Gltf, actions: dict[str, Action], fps: int, fps_base: float) -> list[str]:
    """Finishes what was exported with a base of 1. `actions` are by tag. Returns warnings."""
    warnings = []
    left_out = dict(actions)
    for animation in gltf.root.get("animations", []):
        extras = animation.pop("extras", {})
        tags = [key for key in extras if key in actions]
        for tag in tags:
            del extras[tag]
            left_out.pop(tag, None)

        first, last = retime(gltf, animation, fps, fps_base)
        authored_first = min((actions[tag].first_frame for tag in tags), default=0.0)
        if authored_first < 0 and abs(first) < ROUNDING:
            # Newer exporters slide negative frames up to 0.
            first, last = authored_first, last + authored_first

        seconds: dict[str, list[float]] = {}
        markers = {marker for tag in tags for marker in actions[tag].markers}
        for name, frame in sorted(markers, key=lambda marker: (marker.frame, marker.name)):
            if first - ROUNDING <= frame <= last + ROUNDING:
                # A first key on a whole frame comes back a little off it.
                frames = max(frame - round(first, 2), 0.0)
                seconds.setdefault(name, []).append(round(frames * fps_base / fps, 6))
            else:
                warnings.append(
                    f'{animation["name"]}: "{name}" at frame {frame:g} is left out, '
                    f"since the clip runs from frame {first:g} to {last:g}"
                )
        if seconds:
            if "markers" in extras:
                warnings.append(f'{animation["name"]}: its markers replace its "markers" property')
            extras["markers"] = {name: at if len(at) > 1 else at[0] for name, at in seconds.items()}
        if extras:
            animation["extras"] = extras
    return warnings + [
        f"{action.name} has markers, but was not exported: give it an NLA track of its own"
        for action in left_out.values()
        if action.markers
    ]


def played_strips(scene: Any) -> Iterator[tuple[Any, Strip]]:
    """Each action that the timeline plays, and where."""
    shape_keys = [getattr(item.data, "shape_keys", None) for item in scene.objects]
    for owner in [*scene.objects, *shape_keys]:
        data = getattr(owner, "animation_data", None)
        if data is None:
            continue
        tracks = list(data.nla_tracks) if data.use_nla else []
        solo = [track for track in tracks if track.is_solo]
        if data.action and not data.use_tweak_mode and not solo:
            first, last = data.action.frame_range
            yield data.action, Strip(first, last, first, last)
        for track in solo or [track for track in tracks if not track.mute]:
            for strip in track.strips:
                if strip.action and not strip.mute:
                    span = (strip.frame_start, strip.frame_end)
                    action_span = (strip.action_frame_start, strip.action_frame_end)
                    yield strip.action, Strip(*span, *action_span, strip.scale, strip.use_reverse)


def read_actions(scene: Any, sources: dict[str, Any]) -> tuple[dict[str, Action], list[str]]:
    """An action with no pose markers takes the timeline's. Returns warnings as well."""
    timeline = [Marker(item.name, item.frame) for item in scene.timeline_markers if not item.camera]
    played = list(played_strips(scene))
    unused = timeline
    actions = {}
    for tag, source in sources.items():
        markers = [Marker(item.name, item.frame) for item in source.pose_markers]
        if not markers:
            strips = [strip for action, strip in played if action == source]
            markers = timeline_markers(timeline, strips)
            unused = [marker for marker in unused if not timeline_markers([marker], strips)]
        actions[tag] = Action(source.name, source.frame_range[0], markers)
    return actions, [
        f'the timeline\'s "{name}" at frame {frame:g} is left out, '
        "since no action without pose markers plays there"
        for name, frame in unused
    ]


def run_exporter(bpy: Any, sources: dict[str, Any], path: Path) -> Gltf:
    """Leaves the scene as it was."""
    render = bpy.context.scene.render
    fps_base = render.fps_base
    try:
        render.fps_base = 1.0
        for tag, source in sources.items():
            source[tag] = 1
        bpy.ops.export_scene.gltf(
            filepath=str(path),
            export_format="GLB",
            use_active_scene=True,
            export_extras=True,
            export_animations=True,
            export_frame_range=False,
            export_force_sampling=True,  # So there are no tangents to retime.
        )
    finally:
        render.fps_base = fps_base
        for tag, source in sources.items():
            source.pop(tag, None)
    return Gltf.from_glb(path.read_bytes())


def export(bpy: Any, path: Path) -> list[str]:
    """Writes the active scene to a .glb or a .gltf. Returns warnings."""
    suffix = path.suffix.lower()
    if suffix not in (".glb", ".gltf"):
        raise ExportError(f"{path} is not a .glb or a .gltf; name one of those")
    scene = bpy.context.scene
    sources = {f"{TAG}{index}": action for index, action in enumerate(bpy.data.actions)}
    actions, warnings = read_actions(scene, sources)
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / "draft.glb"
        gltf = run_exporter(bpy, sources, draft)
        warnings += add_markers(gltf, actions, scene.render.fps, scene.render.fps_base)
        draft.write_bytes(gltf.glb() if suffix == ".glb" else gltf.text())
        os.replace(draft, path)
    return warnings


def output_path(arguments: list[str], blend_file: str) -> Path:
    own = arguments[arguments.index("--") + 1 :] if "--" in arguments else []
    if len(own) > 1:
        raise ExportError(f"expected one file after --, not {len(own)}; quote a name with spaces")
    if not blend_file:
        raise ExportError("no .blend is open; save it first, or name it before --python")
    return Path(own[0]).absolute() if own else Path(blend_file).with_suffix(".glb")


def main() -> None:
    bpy = importlib.import_module("bpy")  # It exists only inside Blender.
    try:
        path = output_path(sys.argv, bpy.data.filepath)
        lines = [f"warning: {warning}" for warning in export(bpy, path)] + [f"Wrote {path}"]
    except (ExportError, OSError, RuntimeError) as error:
        if not bpy.app.background:
            raise
        sys.exit(f"error: {error}")  # After an exception, Blender would exit with 0.
    print("\n".join(lines), file=sys.stderr)

    def show_lines(menu: Any, _context: Any) -> None:
        for line in lines:
            menu.layout.label(text=line)

    if not bpy.app.background:
        bpy.context.window_manager.popup_menu(show_lines, title="Export with markers")


if __name__ == "__main__":
    main()
