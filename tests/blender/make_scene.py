"""blender -b --python make_scene.py -- FILE: saves the scene that blender_test.py exports.

In every action, x is a tenth of the frame number, so a pose tells which frame it is.
"""

import importlib
import sys
from typing import Any

bpy = importlib.import_module("bpy")


def make_action(name: str, path: str, first: int, last: int, markers: list[tuple[str, int]]) -> Any:
    action = bpy.data.actions.new(name)
    action.use_fake_user = True
    action.id_root = "OBJECT"
    curve = action.fcurves.new(path, index=0)
    for frame in (first, last):
        curve.keyframe_points.insert(frame, frame / 10).interpolation = "LINEAR"
    for marker, frame in markers:
        action.pose_markers.new(marker).frame = frame
    return action


def add_object(name: str, data: Any = None) -> Any:
    item = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(item)
    item.animation_data_create()
    return item


def add_strip(item: Any, track_name: str, start: int, action: Any) -> Any:
    track = item.animation_data.nla_tracks.new()
    track.name = track_name
    return track.strips.new(action.name, start, action)


def add_rig() -> None:
    rig = add_object("Rig", bpy.data.armatures.new("Rig"))
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    rig.data.edit_bones.new("hand").tail = (0, 1, 0)
    bpy.ops.object.mode_set(mode="OBJECT")
    bpy.ops.mesh.primitive_cube_add()
    body = bpy.context.object
    body.parent = rig
    body.vertex_groups.new(name="hand").add(range(8), 1.0, "REPLACE")
    body.modifiers.new("Skin", "ARMATURE").object = rig

    hand = 'pose.bones["hand"].location'
    steps = [("release", 11), ("step", 1), ("step", 31), ("stray", 40)]
    rig.animation_data.action = make_action("Cast", hand, 1, 31, steps)
    make_action("Early", hand, -10, 10, [("släpp", -4)])
    add_strip(rig, "Slash", 500, make_action("Late", hand, 300, 320, [("hit", 305)])).scale = 3


def main() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.render.fps = 30
    scene.render.fps_base = 1.25
    add_rig()

    # Tracks of one name become one clip.
    left = make_action("Left", "location", 10, 20, [("unlatch", 12)])
    right = make_action("Right", "location", 15, 40, [("bang", 40)])
    add_strip(add_object("LeftDoor"), "Open", 10, left)
    add_strip(add_object("RightDoor"), "Open", 15, right)

    # These have only the timeline's markers.
    add_object("Lid").animation_data.action = make_action("Lift", "location", 60, 80, [])
    strip = add_strip(add_object("Cart"), "Roll", 100, make_action("Push", "location", 0, 20, []))
    strip.scale = 2
    strip.repeat = 2
    strip.use_reverse = True
    for name, frame in [("creak", 66), ("bump", 150), ("lost", 240)]:
        scene.timeline_markers.new(name, frame=frame)

    # Blender itself says which frame of the action plays at the bump.
    scene.frame_set(150)
    assert abs(bpy.data.objects["Cart"].location.x - 1.5) < 1e-4
    scene.frame_set(1)

    make_action("Unused", "location", 0, 5, [("never", 2)])
    bpy.ops.wm.save_as_mainfile(filepath=sys.argv[-1])


main()
