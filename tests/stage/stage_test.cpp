// The kinds of stage: what is drawn, and what stands on it.

#include "../scene/playground.hpp"
#include "draw/light.shared.h"
#include "draw/mark.shared.h"
#include "draw/relief.hpp"
#include "kits/stage/uneven_ground.hpp"
#include "layers/features.hpp"
#include "layers/particles/records.hpp"
#include "render/renderer.hpp"
#include "support/gpu.hpp"

namespace cantrip::test {
namespace {

/// Three risers of 0.16 m lead to the landing that the usual target is on.
constexpr double landing_height = 0.48;

/// Throws chips far and wide, which are all at rest after 6 s.
constexpr std::string_view scatter_effect = R"({
  "format": "cantrip.effect/1", "id": "scatter", "cast": {}, "duration": 9,
  "layers": [{ "id": "chips", "type": "particles", "count": 300, "life": 9, "radius": 4,
               "speed": [2, 9], "spread": 60, "gravity": [0, -12, 0], "bounce": true, "size": 0.1 }]
})";

class Stages : public Playground {
 protected:
  static constexpr uvec2 size{160, 90};

  Stages() { uneven.set_relief(&uneven_relief()); }

  std::unique_ptr<Scene> load_kind(const std::string& kind) {
    setup.sets = {{"stage.kind", kind}, {"stage.dustRate", "0"}};
    return load();
  }

  static void switch_to(Scene& scene, double seconds, std::string_view kind) {
    const Parameter& parameter = find_parameter(scene.parameters(), "stage.kind");
    scene.set(to_ticks(seconds), parameter, parameter.parse(kind));
  }

  ReliefGround uneven;
};

class StagePictures : public Stages {
 protected:
  HdrImage linear(const Frame& frame) {
    graph.clear();
    return read_linear(device, graph, renderer.draw(graph, frame, size).linear);
  }

  static float mean_light(const HdrImage& picture) {
    float sum = 0.0F;
    for (const vec4 pixel : picture.pixels) {
      sum += luminance(vec3(pixel));
    }
    return sum / static_cast<float>(picture.pixels.size());
  }

  gpu::Device device{validated_options()};
  Renderer renderer{device, {.quality = Quality::low, .features = layer_features()}};
  gpu::FrameGraph graph;
};

TEST_F(StagePictures, TheDrawnDepthAgreesWithTheGroundsAnswers) {
  const auto scene = load_kind("uneven");
  for (const dvec3 eye : {dvec3(-7.0, 5.0, -2.0), dvec3(3.0, 30.0, 0.0), dvec3(9.0, 6.0, 26.0)}) {
    const Camera camera{look_at(eye, {0.0, 0.0, 8.0})};
    Frame frame;
    scene->evaluate(0, camera, frame);
    frame.list.models.clear();
    graph.clear();
    const gpu::Readback readback = graph.read_back(renderer.draw(graph, frame, size).depth);
    device.submit(graph);
    const std::span<const float> depths = device.result_as<float>(readback);

    const vec3 forward = camera.placement.rotation * vec3(0.0F, 0.0F, -1.0F);
    uint off_level = 0;
    double worst = 0.0;
    for (uint index = 0; index < depths.size(); ++index) {
      const vec2 uv = (vec2(index % size.x, index / size.x) + 0.5F) / vec2(size);
      const vec3 ray = ray_through(camera, uv, 16.0F / 9.0F);
      if (ray.y > -0.1F) {
        continue;
      }
      // A point of a riser lies between the ground on its two sides.
      const dvec3 seen = eye + dvec3(ray * (depths[index] / glm::dot(ray, forward)));
      double low = infinity;
      double high = -infinity;
      for (const dvec3 side : {dvec3(1, 0, 0), dvec3(-1, 0, 0), dvec3(0, 0, 1), dvec3(0, 0, -1)}) {
        low = std::min(low, uneven.under(seen + 0.03 * side).position.y);
        high = std::max(high, uneven.under(seen + 0.03 * side).position.y);
      }
      worst = std::max({worst, low - seen.y, seen.y - high});
      off_level += std::abs(seen.y) > 0.1 ? 1 : 0;
    }
    EXPECT_LT(worst, 0.03);
    EXPECT_GT(off_level, depths.size() / 5);
  }
}

TEST_F(StagePictures, TheStepsAreTheSameWhenShadedInCompute) {
  const auto scene = load_kind("uneven");
  const Frame frame = frame_at(*scene, 0.0);
  const auto draw = [&](bool defers) {
    Renderer own(device, {.quality = Quality::low, .defer_materials = defers});
    graph.clear();
    return read_linear(device, graph, own.draw(graph, frame, size).linear);
  };
  const HdrImage in_fragments = draw(false);
  HdrImage difference = draw(true);
  std::ranges::transform(difference.pixels, in_fragments.pixels, difference.pixels.begin(),
                         [](vec4 one, vec4 other) { return glm::abs(one - other); });
  EXPECT_LT(mean_light(difference), 0.02F * mean_light(in_fragments));
}

TEST_F(StagePictures, SwitchingThereAndBackGivesTheFirstPictureAndPaleIsBrighter) {
  setup.casts = {{.id = "beacon"}};
  const auto scene = load_kind("dark");
  const HdrImage dark = linear(frame_at(*scene, 1.0));

  switch_to(*scene, 1.0, "pale");
  EXPECT_GT(mean_light(linear(frame_at(*scene, 1.0))), 10.0F * mean_light(dark));
  switch_to(*scene, 1.0, "uneven");
  EXPECT_FALSE(linear(frame_at(*scene, 1.0)).pixels == dark.pixels);
  switch_to(*scene, 1.0, "dark");
  EXPECT_TRUE(linear(frame_at(*scene, 1.0)).pixels == dark.pixels);
}

TEST_F(StagePictures, EachOfThePaleStagesParametersChangesItsPicture) {
  setup.view = "hero";
  const auto scene = load_kind("pale");
  const HdrImage first = linear(frame_at(*scene, 0.0));
  EXPECT_FALSE(find_parameter(scene->parameters(), "stage.sunColor").applies());

  uint tried = 0;
  for (const Parameter& parameter : scene->parameters()) {
    // Low quality leaves out what needs a better one.
    if (!parameter.path.starts_with("stage.pale.") || parameter.field->name == "sunSoftness" ||
        parameter.field->help.ends_with("from medium quality")) {
      continue;
    }
    const Value now = parameter.get();
    const float* number = std::get_if<float>(&now);
    const Value other = number != nullptr ? Value(0.5F * *number + 0.3F) : Value(srgb(0xff0000));
    scene->set_throughout(parameter, {other, {}});
    EXPECT_TRUE(parameter.applies()) << parameter.path;
    EXPECT_FALSE(linear(frame_at(*scene, 0.0)).pixels == first.pixels) << parameter.path;
    scene->set_throughout(parameter, parameter.initial);
    ++tried;
  }
  EXPECT_GT(tried, 20U);
}

TEST_F(Stages, ACastInFlightMovesOntoTheLandingWhenATakeSwitchesTheStage) {
  use_take(R"({"t": 0, "cast": "beacon"}, {"t": 1, "set": "stage.kind", "value": "uneven"})");
  const auto scene = load();
  const auto glow_height = [&](double seconds) {
    const Frame frame = frame_at(*scene, seconds);
    return frame.list.all<PointLight>().back().position.y + frame.list.origin.y;
  };
  const double on_level = glow_height(0.9);
  EXPECT_NEAR(glow_height(1.1) - on_level, landing_height, 1e-4);
  EXPECT_NEAR(glow_height(0.9), on_level, 1e-6);
}

TEST_F(Stages, ALiveSwitchGivesTheFrameOfAStageThatWasAlwaysSo) {
  use_take(R"({"t": 0, "walk": [0, 1]}, {"t": 3, "cast": "fireBoost"},
              {"t": 3.5, "cast": "pyre", "at": [0, 11]})");
  const auto scene = load_kind("dark");
  const Look dark = look_of(*scene, 5.0);
  const Parameter& kind = find_parameter(scene->parameters(), "stage.kind");
  scene->set_throughout(kind, kind.parse("uneven"));

  EXPECT_NE(look_of(*scene, 5.0), dark);
  EXPECT_EQ(look_of(*scene, 5.0), look_of(*load_kind("uneven"), 5.0));
}

TEST_F(Stages, TheCasterClimbsTheStepsWithNoJump) {
  use_take(R"({"t": 0, "walk": [0, 1]})");
  const auto scene = load_kind("uneven");
  const auto height_at = [&](double seconds) {
    const Frame frame = frame_at(*scene, seconds);
    return frame.list.models[0].local_from_model[3].y + frame.list.origin.y;
  };
  const double start = height_at(0.0);
  double last = height_at(2.5);
  for (int tick = 151; tick <= 360; ++tick) {
    const double height = height_at(tick / 60.0);
    EXPECT_LT(std::abs(height - last), 0.02) << tick;
    last = height;
  }
  EXPECT_NEAR(last - start, landing_height, 1e-3);
}

TEST_F(Stages, ARayStopsAtTheFirstGroundInItsWay) {
  // It is level, so it would come out of the far side of the steps and never land again.
  const dvec3 hit = load_kind("uneven")->ground_along({0.0, 0.4, 0.0}, {0.0F, 0.0F, 1.0F});
  EXPECT_GE(hit.y, 0.4);
  EXPECT_LT(hit.z, 6.0);
  EXPECT_LT(uneven.under(hit - dvec3(0.0, 0.0, 0.01)).position.y, 0.4);
}

TEST_F(Stages, EveryChipComesToRestOnItsOwnGround) {
  setup.effects = {folder.write("scatter.effect.json", scatter_effect)};
  setup.casts = {{.id = "scatter"}};
  const auto scene = load_kind("uneven");
  const Frame frame = frame_at(*scene, 6.0);
  std::vector<Particle> chips;
  evaluate_particles(frame.list, chips);

  Bounds spread;
  for (const Particle& chip : chips) {
    const dvec3 place = frame.list.origin + dvec3(chip.position);
    EXPECT_NEAR(place.y - uneven.under(place).position.y, 0.025, 1e-3);
    spread.include(place);
  }
  EXPECT_EQ(chips.size(), 300U);
  EXPECT_GT(spread.size().y, 1.5F);
}

TEST_F(Stages, EveryMarkReachesAllTheGroundThatItCovers) {
  use_take(R"({"t": 0, "cast": "pyre"}, {"t": 0, "cast": "kraken", "at": [-4, 5]},
              {"t": 0, "cast": "sphere", "at": [5, 9]})");
  const auto scene = load_kind("uneven");
  const Frame frame = frame_at(*scene, 2.0);
  ASSERT_GT(frame.list.all<Mark>().size(), 6U);
  for (const Mark& mark : frame.list.all<Mark>()) {
    const dvec3 centre = frame.list.origin + dvec3(mark.centre);
    const dvec3 edge = centre + dvec3(mark.heading.x, 0.0, mark.heading.y) * double{mark.radius};
    EXPECT_LT(std::abs(uneven.under(edge).position.y - centre.y), 0.7 * mark.reach);
  }
}

}  // namespace
}  // namespace cantrip::test
