"""The parts of scripts/blender/export_markers.py that need no Blender. It is on PYTHONPATH."""

import base64
import json
import random
import unittest
from pathlib import Path

from export_markers import (
    Action,
    ExportError,
    Gltf,
    Json,
    Marker,
    Strip,
    add_markers,
    output_path,
    timeline_markers,
)


def exported(fps: int, frames: list[int], *extras: Json) -> Gltf:
    """An animation for each of `extras`. They share one list of key times."""
    gltf = Gltf({"buffers": [{}], "bufferViews": [], "accessors": []}, bytearray())
    keys = gltf.add_times([frame / fps for frame in frames])
    gltf.root["animations"] = [
        {"name": "Clip", "samplers": [{"input": keys}], "extras": own} for own in extras
    ]
    return gltf


def key_times(gltf: Gltf, animation: int = 0) -> list[float]:
    return gltf.times(gltf.root["animations"][animation]["samplers"][0]["input"])


class Logic(unittest.TestCase):
    def test_a_marker_lands_on_its_key_at_any_rate_and_first_frame(self) -> None:
        dice = random.Random(1)
        for _ in range(300):
            fps, base = dice.choice([(24, 1.0), (30, 1.001), (2997, 100.0), (60, 0.5), (1, 1.0)])
            first, into = dice.randint(-500, 5000), dice.randint(0, 40)
            # An exporter may or may not have slid negative frames up to 0.
            start = max(first, 0) if dice.random() < 0.5 else first
            gltf = exported(fps, list(range(start, start + 41)), {"a": 1})
            action = Action("Cast", first, [Marker("hit", first + into)])
            self.assertEqual(add_markers(gltf, {"a": action}, fps, base), [])
            seconds = gltf.root["animations"][0]["extras"]["markers"]["hit"]
            self.assertAlmostEqual(seconds, into * base / fps, delta=1e-6)
            self.assertAlmostEqual(key_times(gltf)[into], seconds, delta=1e-3 * base / fps)

    def test_merged_actions_pool_their_markers_and_other_properties_stay(self) -> None:
        gltf = exported(10, [0, 10], {"a": 1, "b": 1, "author": "me"})
        actions = {
            "a": Action("Left", 0, [Marker("step", 6), Marker("shut", 10)]),
            "b": Action("Right", 0, [Marker("step", 1), Marker("shut", 10)]),
        }
        self.assertEqual(add_markers(gltf, actions, 10, 1.0), [])
        self.assertEqual(
            gltf.root["animations"][0]["extras"],
            {"author": "me", "markers": {"step": [0.1, 0.6], "shut": 1.0}},
        )

    def test_keys_that_two_animations_share_are_retimed_once(self) -> None:
        gltf = exported(10, [10, 20], {}, {})
        add_markers(gltf, {}, 10, 2.0)
        self.assertEqual([key_times(gltf, 0), key_times(gltf, 1)], [[0.0, 2.0], [0.0, 2.0]])

    def test_whatever_is_left_out_is_named(self) -> None:
        gltf = exported(10, [1, 10], {"a": 1, "markers": "mine"})
        actions = {
            "a": Action("Cast", 1, [Marker("early", 0), Marker("fine", 5)]),
            "b": Action("Spare", 1, [Marker("hit", 2)]),
            "c": Action("Plain", 1, []),
        }
        warnings = add_markers(gltf, actions, 10, 1.0)
        self.assertEqual(len(warnings), 3)
        for warning, words in zip(warnings, ['"early" at frame 0', "replace", "Spare"]):
            self.assertIn(words, warning)

    def test_the_timeline_is_read_through_a_strips_offset_scale_repeat_and_reverse(self) -> None:
        timeline = [Marker("at", frame) for frame in (99, 100, 110, 140, 150, 180, 181)]
        for reverse, expected in [(False, [1, 6, 1, 6, 21]), (True, [21, 16, 21, 16, 1])]:
            markers = timeline_markers(timeline, [Strip(100, 180, 1, 21, 2.0, reverse)])
            self.assertEqual([marker.frame for marker in markers], expected)

    def test_both_kinds_of_file_hold_the_json_and_the_buffer(self) -> None:
        for name in ("é", "ab", "abc", "abcd", "abcde"):
            gltf = exported(24, [1, 2, 3], {"name": name})
            self.assertEqual(Gltf.from_glb(gltf.glb()), gltf)
            self.assertEqual(len(gltf.glb()) % 4, 0)
            uri = json.loads(gltf.text())["buffers"][0]["uri"]
            self.assertEqual(base64.b64decode(uri.split(",")[1]), gltf.binary)

    def test_the_output_is_the_argument_or_else_beside_the_blend(self) -> None:
        self.assertEqual(output_path(["blender", "--", "a.glb"], "m.blend"), Path.cwd() / "a.glb")
        self.assertEqual(output_path(["blender"], "art/m.v2.blend"), Path("art/m.v2.glb"))
        self.assertRaisesRegex(ExportError, "quote", output_path, ["--", "a", "b.glb"], "m.blend")
        self.assertRaisesRegex(ExportError, "save it", output_path, ["blender"], "")


if __name__ == "__main__":
    unittest.main()
