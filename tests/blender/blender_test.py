"""blender_test.py CANTRIP: from a .blend, through the script, into `cantrip model`.

It exits with 77, which ctest reports as skipped, if `blender` is not on the PATH.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
SCRIPT = HERE.parents[1] / "scripts" / "blender" / "export_markers.py"
CANTRIP = sys.argv[1]
BLENDER = shutil.which("blender") or ""

# What make_scene.py holds. For each clip: its first and last frames, and its markers' frames,
# each with the joint or object that is moving then.
FRAMES_A_SECOND = 30 / 1.25
CLIPS = {
    "Cast": (1, 31, [("step", 1, "hand"), ("release", 11, "hand"), ("step", 31, "hand")]),
    "Early": (-10, 10, [("släpp", -4, "hand")]),
    "Slash": (300, 320, [("hit", 305, "hand")]),
    "Open": (10, 40, [("unlatch", 12, "LeftDoor"), ("bang", 40, "RightDoor")]),
    "Lift": (60, 80, [("creak", 66, "Lid")]),
    "Roll": (0, 20, [("bump", 15, "Cart")]),
}


def blender(*arguments: Any) -> "subprocess.CompletedProcess[str]":
    command = [BLENDER, "-b", "--factory-startup", *map(str, arguments)]
    # Debian's Blender takes the first Python on the PATH, and only the system's has its numpy.
    path = os.pathsep.join([str(Path(BLENDER).parent), os.environ["PATH"]])
    environment = {**os.environ, "PATH": path}
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)


def remove_skins(path: Path) -> None:
    """With none, `cantrip model` gives the place of every node."""
    root = json.loads(path.read_bytes())
    del root["skins"]
    for node in root["nodes"]:
        node.pop("skin", None)
    path.write_text(json.dumps(root), encoding="utf-8")


class InBlender(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.blend = self.folder / "a mage.blend"
        made = blender("--python", HERE / "make_scene.py", "--", self.blend)
        self.assertTrue(self.blend.exists(), made.stderr)

    def model(self, path: Path, *options: str) -> Any:
        command = [CANTRIP, "model", str(path), "--json", *options]
        done = subprocess.run(command, capture_output=True, encoding="utf-8")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return json.loads(done.stdout)

    def test_each_marker_is_in_real_seconds_and_on_the_pose_of_its_frame(self) -> None:
        path = self.folder / "new folder" / "mage.gltf"
        done = blender(self.blend, "--python", SCRIPT, "--", path)
        self.assertEqual(done.returncode, 0, done.stderr)
        warnings = [line for line in done.stderr.splitlines() if line.startswith("warning: ")]
        self.assertEqual(len(warnings), 3, warnings)
        for left_out in ('"stray"', '"lost"', "Unused"):
            self.assertIn(left_out, done.stderr)

        clips = {clip["name"]: clip for clip in self.model(path)["clips"]}
        self.assertEqual(clips.keys(), CLIPS.keys())
        remove_skins(path)
        for clip, (first, last, expected) in CLIPS.items():
            self.assertAlmostEqual(clips[clip]["duration"], (last - first) / FRAMES_A_SECOND, 5)
            self.assertEqual(len(clips[clip]["markers"]), len(expected), clip)
            for marker, (name, frame, mover) in zip(clips[clip]["markers"], expected):
                self.assertEqual(marker["name"], name)
                self.assertAlmostEqual(marker["time"], (frame - first) / FRAMES_A_SECOND, 5)
                posed = self.model(path, "--clip", clip, "--time", str(marker["time"]))
                places = {joint["name"]: joint["position"] for joint in posed["joints"]}
                self.assertAlmostEqual(places[mover][0], frame / 10, 3, name)

    def test_a_gltf_and_the_glb_beside_the_blend_hold_the_same(self) -> None:
        blender(self.blend, "--python", SCRIPT)
        blender(self.blend, "--python", SCRIPT, "--", self.folder / "mage.GLTF")
        beside = self.model(self.blend.with_suffix(".glb"))
        self.assertEqual(self.model(self.folder / "mage.GLTF"), beside)

    def test_the_scene_is_left_as_it_was(self) -> None:
        look = (
            "import bpy; print('State:', bpy.context.scene.render.fps_base,"
            "[key for action in bpy.data.actions for key in action.keys()])"
        )
        done = blender(self.blend, "--python", SCRIPT, "--python-expr", look)
        self.assertIn("Wrote", done.stderr)
        self.assertIn("State: 1.25 []", done.stdout)

    def test_a_failure_names_its_cause_and_sets_the_exit_status(self) -> None:
        done = blender(self.blend, "--python", SCRIPT, "--", self.folder / "mage.fbx")
        self.assertEqual(done.returncode, 1)
        self.assertIn("is not a .glb or a .gltf", done.stderr)


if __name__ == "__main__":
    if not BLENDER:
        print("Skipped: blender is not on the PATH.")
        sys.exit(77)
    unittest.main(argv=sys.argv[:1])
