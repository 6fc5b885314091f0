// Where a take's `arm` events put the indicators. tests/render/aim looks at their pictures.

#include "draw/indicator.shared.h"
#include "playground.hpp"

namespace cantrip::test {
namespace {

class Armed : public Playground {
 protected:
  /// Adds an ability of that name and shape, whose size is 2 m.
  void add_ability(const std::string& shape) {
    setup.effects.push_back(folder.write(shape + ".effect.json", fmt::format(R"({{
      "format": "cantrip.effect/1", "id": "{0}Probe", "duration": 1,
      "params": {{ "ringRadius": {{ "value": 2, "min": 1, "max": 9 }},
                   "ringHover": {{ "value": 0.5, "min": 0, "max": 9 }} }},
      "cast": {{ "shape": "{0}", "range": 12 }},
      "layers": [{{ "id": "glow", "type": "light", "radius": "ringRadius + ringHover" }}]
    }})",
                                                                             shape)));
  }
};

/// With its origin in the world.
template <typename Record>
std::optional<Indicator> sheet_at(Scene& scene, double seconds) {
  const Frame frame = frame_at(scene, seconds);
  if (frame.list.all<Record>().empty()) {
    return std::nullopt;
  }
  Indicator sheet = frame.list.all<Record>().front().indicator;
  sheet.origin += frame.list.origin;
  return sheet;
}

std::optional<Indicator> zone_at(Scene& scene, double seconds) {
  return sheet_at<OnGround<ZoneStyle>>(scene, seconds);
}

TEST_F(Armed, AZoneSnapsPastItsRadiusAndSettles) {
  use_take(R"({"t": 1, "arm": "beacon"}, {"t": 2, "set": "beacon.zoneRadius", "value": 8})");
  const auto scene = load();
  EXPECT_FALSE(zone_at(*scene, 0.9));
  float widest = 0.0F;
  for (int step = 1; step < 200; ++step) {
    widest = std::max(widest, zone_at(*scene, 1.0 + step * 0.004).value().radius);
  }
  EXPECT_NEAR(widest, 3.0F * 1.18F, 0.01F);
  EXPECT_FLOAT_EQ(zone_at(*scene, 1.9).value().radius, 3.0F);
  EXPECT_FLOAT_EQ(zone_at(*scene, 2.0).value().radius, 8.0F);
  EXPECT_FLOAT_EQ(sheet_at<OnGround<ReachStyle>>(*scene, 2.0).value().range, 12.0F);
}

TEST_F(Armed, AZoneIsClampedToTheRangeRedInsideTheMinimumAndGoneAfterTheCast) {
  use_take(R"({"t": 0, "arm": "beacon", "at": [30, 40]}, {"t": 1, "arm": "beacon", "at": [1, 0]},
              {"t": 2, "cast": "beacon"})");
  const auto scene = load();
  const Indicator far = zone_at(*scene, 0.9).value();
  EXPECT_LT(glm::distance(far.origin, vec3(7.2F, 0.0F, 9.6F)), 1e-4F);
  EXPECT_GT(far.glow[2].b, far.glow[2].r);
  const Indicator near = zone_at(*scene, 1.0).value();
  EXPECT_FLOAT_EQ(near.radius, 3.0F);
  EXPECT_GT(near.glow[2].r, 4.0F * near.glow[2].b);
  EXPECT_LT(zone_at(*scene, 2.05).value().opacity, 1.0F);
  EXPECT_FALSE(zone_at(*scene, 2.5));
}

TEST_F(Armed, ARingsGhostTipsPastUprightAndStandsAtItsHoverPlusItsRadius) {
  add_ability("ring");
  use_take(R"({"t": 0, "arm": "ringProbe", "at": [0, 8]},
              {"t": 3, "set": "ringProbe.ringRadius", "value": 4})");
  const auto scene = load();
  const auto ghost_at = [&](double seconds) {
    return sheet_at<InAir<RingStyle>>(*scene, seconds).value();
  };
  EXPECT_EQ(ghost_at(0.1).along.y, 0.0F);
  float furthest = 0.0F;
  for (int step = 20; step < 130; ++step) {
    const vec3 crown = ghost_at(step * 0.01).along;
    furthest = std::max(furthest, std::atan2(crown.y, crown.z));
  }
  EXPECT_NEAR(furthest, 0.5F * pi * RingStyle().tip_overshoot, 0.01F);
  EXPECT_LT(glm::distance(ghost_at(2.0).along, up_axis), 1e-5F);
  EXPECT_LT(glm::distance(ghost_at(2.0).origin, vec3(0.0F, 2.5F, 8.0F)), 1e-4F);
  EXPECT_LT(glm::distance(ghost_at(3.0).origin, vec3(0.0F, 4.5F, 8.0F)), 1e-4F);
}

TEST_F(Armed, AStrokeShowsTheRouteThatItWouldBecomeHoweverLong) {
  add_ability("stroke");
  const auto scene = load();
  for (const int laps : {1, 20}) {
    std::vector<dvec2> stroke;
    stroke.reserve(12 * laps);
    for (int step = 0; step < 12 * laps; ++step) {
      stroke.emplace_back(3.0 * std::sin(0.5 * step), 7.0 - 3.0 * std::cos(0.5 * step));
    }
    Frame frame = frame_at(*scene, 0.0);
    scene->draw_aim(
        {.ability = ability_index(*scene, "strokeProbe"), .since_armed = 1.0, .stroke = stroke},
        frame);
    const StrokePath& path = frame.list.all<StrokePath>().front();
    const Route route(dvec2(0.0), stroke);
    for (const vec4 point : std::span(path.points, path.count)) {
      EXPECT_LT(glm::distance(dvec2(point), route.point_at(point.z)), 1e-3);
    }
    EXPECT_NEAR(path.points[path.count - 1].z, route.length(), StrokeStyle().head_length);
    EXPECT_LT(glm::distance(dvec2(path.tip), stroke.back()), 1e-3);
  }
}

TEST_F(Armed, AShortNameSetsTheParameterThatItStandsFor) {
  setup.sets = {{"aim.band", "0.7"}, {"aim.reachOpacity", "0.25"}};
  const auto scene = load();
  EXPECT_EQ(find_parameter(scene->parameters(), "aim.zone.boundary").get(), Value(0.7F));
  EXPECT_EQ(find_parameter(scene->parameters(), "aim.reach.opacity").get(), Value(0.25F));
  EXPECT_THAT(report.warnings, ::testing::IsEmpty());
}

}  // namespace
}  // namespace cantrip::test
