// The stage, the caster and the camera.

#include "anim/pose.hpp"
#include "assets/image_file.hpp"
#include "assets/model_names.hpp"
#include "draw/light.shared.h"
#include "playground.hpp"

namespace cantrip::test {
namespace {

using Dust = Playground;
using Figure = Playground;
using Viewpoint = Playground;

dvec3 node_in_world(const Frame& frame, std::string_view name) {
  const ModelDraw& draw = frame.list.models.at(0);
  const mat4& node = frame.list.node_transforms.at(draw.first_node + find_node(*draw.model, name));
  return dvec3(draw.local_from_model * node[3]) + frame.list.origin;
}

/// The box in the world round the caster's vertices.
Bounds caster_bounds(const Frame& frame) {
  const ModelDraw& draw = frame.list.models.at(0);
  const Pose pose{.morph_weights = frame.list.morph_weights};
  Bounds bounds;
  for (const Part& part : draw.model->parts) {
    for (const vec3 point : posed_positions(*draw.model, part, pose, frame.list.node_transforms)) {
      bounds.include(vec3(draw.local_from_model * vec4(point, 1.0F)) + vec3(frame.list.origin));
    }
  }
  return bounds;
}

/// From -1 to 1 across a 16:9 picture, with +Y up.
vec2 on_screen(const Camera& camera, dvec3 point) {
  const vec3 seen =
      glm::inverse(camera.placement.rotation) * vec3(point - camera.placement.position);
  return vec2(seen.x * 9.0F / 16.0F, seen.y) / (-seen.z * std::tan(camera.vertical_fov / 2.0F));
}

TEST_F(Dust, IsThereFromTheFirstFrameAndIsNotCounted) {
  const auto scene = load();
  const Frame dusty = frame_at(*scene, 0.0);
  EXPECT_EQ(dusty.list.counts.particles, 0U);
  EXPECT_EQ(scene->cast_counts(0).alive, 0U);
  set_value(*scene, 0.0, "stage.dustRate", 0.0F);
  EXPECT_NE(frame_at(*scene, 0.0).list.fingerprint(), dusty.list.fingerprint());
}

TEST_F(Figure, StandsOnTheGroundAtItsStatedHeight) {
  setup.sets = {{"character.height", "2.5"}};
  const auto scene = load();
  const Bounds bounds = caster_bounds(frame_at(*scene, 0.0));
  EXPECT_NEAR(bounds.min.y, 0.0F, 1e-3F);
  EXPECT_NEAR(bounds.max.y, 2.5F, 1e-3F);
}

TEST_F(Figure, WithNoRigIsBroughtToTheOriginAndCastsFromItsChest) {
  setup.character = folder.write("slab.obj", "v 50 10 0\nv 52 10 0\nv 51 30 1\nf 1 2 3\n");
  setup.casts = {{"beacon", 0}};
  const auto scene = load();
  EXPECT_THAT(report.warnings, ::testing::ElementsAre(has_id("character.incomplete")));
  const Frame frame = frame_at(*scene, 1.5);
  const Bounds bounds = caster_bounds(frame);
  EXPECT_NEAR(bounds.centre().x, 0.0F, 1e-3F);
  EXPECT_NEAR(bounds.max.y, 1.8F, 1e-3F);
  EXPECT_NEAR(frame.list.all<PointLight>()[0].position.y + frame.list.origin.y, 1.3, 0.2);
}

TEST_F(Figure, TurnsTheShortWayToItsTargetAndStaysTurned) {
  setup.casts = {{"beacon", 0, {1, -8}}, {"beacon", to_ticks(2.0), {-1, -8}}};
  const auto scene = load();
  const auto facing = [&](double seconds) {
    return glm::normalize(vec3(frame_at(*scene, seconds).list.models.at(0).local_from_model[2]));
  };
  EXPECT_LT(glm::distance(facing(1.9), glm::normalize(vec3(1, 0, -8))), 1e-4F);
  EXPECT_LT(facing(2.1).z, -0.99F);
  EXPECT_LT(glm::distance(facing(60.0), glm::normalize(vec3(-1, 0, -8))), 1e-4F);
}

TEST_F(Figure, HoldsTheAnchorInItsHandAndNeverPopsThroughOverlappingCasts) {
  setup.sets = {{"beacon.cooldown", "0"}};
  setup.casts = {{"beacon", to_ticks(0.1), {0, 8}},
                 {"beacon", to_ticks(0.35), {6, -2}},
                 {"beacon", to_ticks(0.4), {-6, -2}},
                 {"beacon", to_ticks(0.95), {0, 8}}};
  const auto scene = load();
  // At this step even a hand at 40 m/s moves 2 cm, while a pop is a good part of an arm.
  constexpr double step = 0.0005;
  dvec3 last = node_in_world(frame_at(*scene, 0.0), "handslot.r");
  double travelled = 0.0;
  for (int index = 1; index < 5000; ++index) {
    const double seconds = index * step;
    const Frame frame = frame_at(*scene, seconds);
    const dvec3 hand = node_in_world(frame, "handslot.r");
    ASSERT_LT(glm::distance(hand, last), 0.02) << seconds;
    if (seconds > 0.15 && seconds < 2.0) {
      const dvec3 anchor = dvec3(frame.list.all<PointLight>()[0].position) + frame.list.origin;
      ASSERT_LT(glm::distance(anchor, hand), 1e-4) << seconds;
    }
    travelled += glm::distance(hand, last);
    last = hand;
  }
  EXPECT_GT(travelled, 2.0);
}

TEST_F(Figure, TakesAPresetsTextureFromBesideThePreset) {
  write_png(folder.path() / "looks/skin.png", {.size = {1, 1}, .pixels = {Rgba8(9, 8, 7, 255)}});
  setup.preset = folder.write(
      "looks/p.json", R"({"format": "cantrip.preset/1", "character": {"texture": "skin.png"}})");
  const auto scene = load();
  const Bitmap* texture = frame_at(*scene, 0.0).list.models.at(0).fallback_texture;
  ASSERT_NE(texture, nullptr);
  EXPECT_EQ(texture->at(0, 0), Rgba8(9, 8, 7, 255));
}

TEST_F(Viewpoint, FramesTheCasterLowAndAFifthHighWithAWholeCrownBeyond) {
  setup.casts = {{"beacon", 0}};
  const Camera camera = frame_at(*load(), 1.5).settings.camera;
  const vec2 feet = on_screen(camera, {0, 0, 0});
  const vec2 head = on_screen(camera, {0, 1.8, 0});
  EXPECT_NEAR((head.y - feet.y) / 2.0F, 0.2F, 0.025F);
  EXPECT_NEAR(feet.x, 0.0F, 0.25F);
  EXPECT_LT(head.y, on_screen(camera, {0, 0, 8}).y);
  EXPECT_LT(head.y, 0.0F);

  Bounds crown;
  for (int step = 0; step < 32; ++step) {
    const dvec3 foot =
        dvec3(0, 0, 8) + 4.2 * dvec3(std::sin(step * tau / 32), 0, std::cos(step * tau / 32));
    crown.include({on_screen(camera, foot), 0.0F});
    crown.include({on_screen(camera, foot + dvec3(0, 4, 0)), 0.0F});
  }
  EXPECT_GT(crown.size().x / 2.0F, 1.0F / 3.0F);
  EXPECT_LT(std::max({crown.max.x, crown.max.y, -crown.min.x, -crown.min.y}), 0.85F);
}

TEST_F(Viewpoint, DriftsItsShareOfTheWayToALiveCastAndBack) {
  setup.sets = {{"camera.follow", "0.25"}, {"camera.keepInView", "0"}};
  setup.casts = {{"beacon", to_ticks(1.0), {8, 0}}};
  const auto scene = load();
  const auto eye = [&](double seconds) { return frame_at(*scene, seconds).list.origin; };
  EXPECT_EQ(eye(1.0), eye(0.0));
  EXPECT_LT(glm::distance(eye(2.8) - eye(0.0), dvec3(2, 0, 0)), 1e-6);
  EXPECT_EQ(eye(6.0), eye(0.0));
}

TEST_F(Viewpoint, KeepsTheCasterAndACastAtAnyBearingInThePicture) {
  for (int bearing = 0; bearing < 12; ++bearing) {
    const double angle = bearing * 2.0 * std::numbers::pi / 12.0;
    const dvec3 target(17.0 * std::sin(angle), 0.0, 17.0 * std::cos(angle));
    setup.casts = {{"pyre", 0, {target.x, target.z}}};
    const auto scene = load();
    const Camera camera = frame_at(*scene, 2.5).settings.camera;
    for (const dvec3 point :
         {dvec3(0.0), target + dvec3(3, 0, 0), target - dvec3(3, 0, 0), target - dvec3(0, 0, 3)}) {
      const vec3 seen =
          glm::inverse(camera.placement.rotation) * vec3(point - camera.placement.position);
      const vec2 limit = -seen.z * std::tan(0.5F * camera.vertical_fov) * vec2(16.0F / 9.0F, 1.0F);
      EXPECT_LT(std::abs(seen.x), limit.x) << bearing;
      EXPECT_LT(std::abs(seen.y), limit.y) << bearing;
    }
  }
}

TEST_F(Viewpoint, StaysPutOnATakesShotUntilTheOrbitIsAskedFor) {
  use_take(R"({"t": 0, "camera": {"pos": [0, 7, -9], "look": [0, 1, 6], "fov": 30}},
              {"t": 0.2, "cast": "beacon"}, {"t": 3, "camera": "orbit"})");
  const auto scene = load();
  const Camera camera = frame_at(*scene, 1.5).settings.camera;
  EXPECT_EQ(camera.placement.position, dvec3(0, 7, -9));
  EXPECT_LT(glm::length(on_screen(camera, {0, 1, 6})), 1e-5F);
  EXPECT_FLOAT_EQ(camera.vertical_fov, glm::radians(30.0F));
  EXPECT_FALSE(scene->camera_is_held(to_ticks(3.0)));

  setup.camera = Shot{{1, 2, 3}, {0, 0, 0}};
  EXPECT_EQ(frame_at(*load(), 4.0).list.origin, dvec3(1, 2, 3));
}

TEST_F(Viewpoint, NeverGoesUnderTheGround) {
  setup.sets = {{"camera.pitch", "-30"}};
  EXPECT_GT(frame_at(*load(), 0.0).list.origin.y, 0.0);
  setup.camera = Shot{{1, -2, 3}, {0, 0, 0}};
  EXPECT_GT(frame_at(*load(), 0.0).list.origin.y, 0.0);
  EXPECT_THAT(report.warnings, ::testing::ElementsAre(has_id("camera.underground")));
}

TEST_F(Viewpoint, ARayMeetsTheGroundWhereThePlaneEquationSays) {
  const auto scene = load();
  EXPECT_LT(glm::distance(scene->ground_along({1, 4, 2}, {1, -2, 3}), dvec3(3, 0, 8)), 1e-6);
  const dvec3 far = scene->ground_along({0, 4, 0}, {0, 1, -1});
  EXPECT_EQ(far.y, 0.0);
  EXPECT_LT(far.z, -1000.0);
}

}  // namespace
}  // namespace cantrip::test
