// The aperture, and through it and the crown, the veils and the materials that other layers share.

#include <gtest/gtest.h>

#include "layers/aperture/aperture.shared.h"
#include "layers/features.hpp"
#include "layers/registry.hpp"
#include "render/frame/studio.hpp"
#include "support/played_effect.hpp"

namespace cantrip::test {
namespace {

constexpr dvec3 circle_centre{0.0, 2.5, 8.0};
constexpr double circle_radius = 2.0;

class AperturePicture : public Studio {
 protected:
  AperturePicture() {
    options.features = layer_features();
    frame.settings.lighting.sun_intensity = 1.0F;
  }

  HdrImage draw(const std::string& layers, double seconds, dvec3 eye = {0.0, 2.5, 0.5}) {
    const PlayedEffect played(
        R"("cast": {"speed": 1e6}, "duration": 10, "layers": [)" + layers + "]", layer_types());
    frame.settings.camera.placement = look_at(eye, circle_centre);
    frame.list.clear(eye);
    played.effect.draw(played.instance, played.instance.start + to_ticks(seconds), played,
                       frame.list);
    return linear();
  }

  /// The brightest red across the line, at a share of a turn from the foot.
  float stroke_at(const HdrImage& picture, double turns) const {
    const dvec3 outward(-std::sin(turns * tau), -std::cos(turns * tau), 0.0);
    return seen_at(picture, circle_centre + outward * (circle_radius + 0.1)).r;
  }

  /// A still, even puff of one colour, this far beyond the circle.
  static std::string puff(const char* color, double beyond) {
    return std::string(R"({"id": "puff", "type": "particles", "count": 1, "life": 9, "speed": 0,
        "size": 2, "blend": "alpha", "variation": 0, "softness": 0, "gradient": [")") +
           color + R"("], "offset": [0, 2.5, )" + std::to_string(beyond) + "]}";
  }
};

TEST_F(AperturePicture, TheHoleHidesTheRoomAndWritesItsOwnDepth) {
  const std::string hole = R"({"id": "a", "type": "aperture"})";
  const dvec3 low = circle_centre - dvec3(0.0, 1.2, 0.0);
  EXPECT_GT(seen_at(draw(hole, 0.1), low).g, 0.05F);
  EXPECT_EQ(vec3(seen_at(draw(hole, 3.0), low)), vec3(0.0F));

  const gpu::Image depth = record().depth;
  const gpu::Readback place = graph.read_back(depth);
  device.submit(graph);
  const std::span<const float> depths = device.result_as<float>(place);
  EXPECT_NEAR(depths[size.y / 2 * size.x + size.x / 2], 7.5F, 1e-3F);
}

TEST_F(AperturePicture, SparksShowInFrontOfTheHoleAndNotBehindIt) {
  const std::string hole = R"({"id": "a", "type": "aperture"},)";
  EXPECT_GT(seen_at(draw(hole + puff("#00ff00", -1.0), 3.0), circle_centre).g, 0.5F);
  EXPECT_EQ(seen_at(draw(hole + puff("#00ff00", 1.0), 3.0), circle_centre).g, 0.0F);
}

TEST_F(AperturePicture, TheStrokeStopsAtTheSparkAndIsFeatheredAtBothEnds) {
  frame.settings.has_floor = false;
  const HdrImage half = draw(R"({"id": "a", "type": "aperture", "scribeTime": 2, "strands": 0,
      "scribeTrailHeat": 1, "ringOuter": 0.6, "feather": 0.8})",
                             1.0);
  const float full = stroke_at(half, 0.25);
  EXPECT_GT(full, 0.1F);
  EXPECT_EQ(stroke_at(half, 0.75), 0.0F);
  for (const double end : {0.0, 0.5}) {
    EXPECT_NEAR(stroke_at(half, end) / full, 0.5F, 0.2F) << end;
  }
  EXPECT_GT(stroke_at(half, -0.03), 0.0F);
}

TEST_F(AperturePicture, TheClosedStrokeShowsNoSeam) {
  frame.settings.has_floor = false;
  const HdrImage whole =
      draw(R"({"id": "a", "type": "aperture", "strands": 0, "ringOuter": 1})", 5.0);
  for (const double turns : {-0.03, 0.0, 0.03}) {
    EXPECT_NEAR(stroke_at(whole, turns) / stroke_at(whole, 0.5 + turns), 1.0F, 0.1F) << turns;
  }
}

/// A hole whose edge is as wide as its radius covers by half at half of that radius.
TEST_F(AperturePicture, AParticleBehindAHalfClearVeilIsBlendedAsIfTheyWereSorted) {
  frame.settings.has_floor = false;
  const std::string veil = R"({"id": "a", "type": "aperture", "intensity": 0, "holeEdge": 2,
      "holeColor": "#ff0000", "offset": [1, 0, 0]})";
  for (const EffectsPath path : {EffectsPath::tiled, EffectsPath::raster}) {
    options.effects_path = path;
    renderer.reset();
    const float cover = seen_at(draw(veil, 3.0), circle_centre).r;
    const float puff_alpha = seen_at(draw(puff("#00ff0080", 1.0), 3.0), circle_centre).g;
    ASSERT_NEAR(cover, 0.5F, 0.05F);
    ASSERT_GT(puff_alpha, 0.3F);

    const vec4 behind = seen_at(draw(veil + "," + puff("#00ff0080", 1.0), 3.0), circle_centre);
    EXPECT_NEAR(behind.r, cover, 0.01F);
    EXPECT_NEAR(behind.g, puff_alpha * (1.0F - cover), 0.01F);
    const vec4 before = seen_at(draw(veil + "," + puff("#00ff0080", -1.0), 3.0), circle_centre);
    EXPECT_NEAR(before.r, cover * (1.0F - before.g), 0.01F);
  }
}

TEST_F(AperturePicture, CrownsLookTheSameShadedInComputeAsInTheRasterPass) {
  const std::string crowns = R"({"id": "a", "type": "crown", "radius": 2, "duration": 0.8},
      {"id": "b", "type": "crown", "radius": 3, "gradient": ["#000820", "#40a0ff"]})";
  const HdrImage direct = draw(crowns, 1.3);
  options.defer_materials = true;
  renderer.reset();
  const HdrImage deferred = draw(crowns, 1.3);

  double light = 0.0;
  double error = 0.0;
  for (std::size_t index = 0; index < direct.pixels.size(); ++index) {
    light += glm::length(vec3(direct.pixels[index]));
    error += glm::distance(direct.pixels[index], deferred.pixels[index]);
  }
  EXPECT_LT(error, 0.02 * light);
  EXPECT_GT(error, 0.0) << "the option changed nothing";
}

}  // namespace
}  // namespace cantrip::test
