// How logs ride the water, and what is drawn on it and over it.

#include "kits/flow/gpu/rainfall.hpp"
#include "kits/flow/gpu/tool_bursts.hpp"
#include "kits/water/gpu/shown_waves.hpp"
#include "render/renderer.hpp"
#include "waters.hpp"

namespace cantrip {
std::unique_ptr<RenderFeature> flow_feature(gpu::Device& device, const QualitySettings& quality);
std::unique_ptr<RenderFeature> terrain_feature(gpu::Device& device, const QualitySettings& quality);
}  // namespace cantrip

namespace cantrip::test {
namespace {

using flow::Log;

/// Stands in for the water's renderer, so that what is drawn on the water is seen alone.
class NoWater final : public RenderFeature {
 public:
  NoWater(gpu::Device& device, const QualitySettings& quality) : waves_(device, quality) {}

  static std::unique_ptr<RenderFeature> make(gpu::Device& device, const QualitySettings& quality) {
    return std::make_unique<NoWater>(device, quality);
  }

  void prepare(const PassContext& context) override {
    const terrain::LandRecord& land = context.frame.list.all<terrain::LandRecord>().front();
    context.notes->add(waves_.show(context.graph, 0, land, nullptr));
  }

 private:
  water::WaveMaker waves_;
};

class Driftwood : public Waters {
 protected:
  static constexpr int side = 16;

  static std::string open_sim() {
    return R"({"type": "sim", "friction": 0, "absorption": 0, "evaporation": 0, "warmup": 0})";
  }

  static std::string pool(double level, vec2 velocity = vec2(0.0F), double east = 1e5) {
    return fmt::format(R"({{"type": "pool", "min": [-1e5, -1e5], "max": [{}, 1e5], "level": {},
                            "velocity": [{}, {}]}})",
                       east, level, velocity.x, velocity.y);
  }

  static std::string heap(vec2 centre, double radius, double size, double life = 0.0) {
    return fmt::format(R"({{"type": "debris", "pos": [{}, {}], "radius": {}, "count": 40,
                            "size": {}, "life": {}}})",
                       centre.x, centre.y, radius, size, life);
  }

  std::vector<Log> logs_at(double seconds) {
    const std::span<const Log> logs = solver().logs(course_at(seconds));
    return {logs.begin(), logs.end()};
  }

  std::string bytes_at(double seconds) {
    const std::vector<Log> logs = logs_at(seconds);
    return {reinterpret_cast<const char*>(logs.data()), logs.size() * sizeof(Log)};
  }

  /// How far its ends go from its middle, in x and in z.
  static vec2 reach_of(const Log& log) {
    return 0.5F * log.span * glm::abs(vec2(std::cos(log.yaw), std::sin(log.yaw)));
  }

  /// Water at 3 m runs east, and is stopped by a sharp ridge at x = 10 that is only just dry.
  void flood_a_ridge() {
    const std::string ridge =
        ground_of(64, side, [](double x, double /*z*/) { return x == 10.0 ? 4.2 : 0.0; });
    pour({flat_map(64, side), ridge, closed_sim(), pool(3.0, {1.5F, 0.0F}, 8.0),
          heap({3.0F, 0.0F}, 3.0, 2.0)});
  }
};

TEST_F(Driftwood, LogsReachTheSpeedOfAnEvenCurrentOnMapsOfAnySize) {
  // Each is the map's size, the logs' length, the current and the depth.
  for (const glm::dvec4 scale :
       {glm::dvec4(10, 0.2, 0.3, 0.1), glm::dvec4(400, 5, 2, 2), glm::dvec4(4e4, 5, 3, 4)}) {
    pour({flat_map(scale.x, side), open_sim(), pool(scale.w, {scale.z, 0.0}),
          heap({0.0F, 0.0F}, 0.05 * scale.x, scale.y)});
    // It ends before anything can have come in from the edges.
    const double seconds =
        std::min(0.3 * scale.x / (scale.z + std::sqrt(flow::gravity * scale.w)), 100.0);
    EXPECT_EQ(logs_at(0.0).front().velocity, vec2(0.0F));
    vec2 mean{0.0F};
    for (const Log& log : logs_at(seconds)) {
      EXPECT_LT(glm::distance(log.velocity, vec2(scale.z, 0.0F)), 0.3 * scale.z) << scale.x;
      mean += log.velocity / 40.0F;
    }
    EXPECT_LT(glm::distance(mean, vec2(scale.z, 0.0F)), 0.04 * scale.z) << scale.x;
    EXPECT_EQ(solver().soundings(course_at(seconds)).afloat, 40U);
  }
}

TEST_F(Driftwood, LogsStrandOnAFallingShoreStayThereAndFloatAgainWhenItRises) {
  const std::string beach = ground_of(64, side, [](double x, double /*z*/) { return 0.01 * x; });
  pour({flat_map(64, side), beach, closed_sim(0.03), pool(0.8), heap({18.0F, 0.0F}, 6.0, 2.0),
        R"({"type": "tool", "tool": "drain", "rate": 160, "radius": 40},
           {"type": "tool", "tool": "pour", "rate": 400, "radius": 40})"},
       R"({"t": 0, "tool": "drain", "at": [0, 0]}, {"t": 50, "tool": "pour", "at": [0, 0]})");
  EXPECT_EQ(solver().soundings(course_at(0.0)).afloat, 40U);
  const std::vector<Log> stranded = logs_at(35.0);
  const std::vector<Log> later = logs_at(50.0);
  for (std::size_t index = 0; index < later.size(); ++index) {
    EXPECT_LT(stranded[index].afloat, 0.5F);
    EXPECT_EQ(later[index].place, stranded[index].place);
    EXPECT_EQ(later[index].yaw, stranded[index].yaw);
  }
  EXPECT_EQ(solver().soundings(course_at(62.0)).afloat, 40U);
}

TEST_F(Driftwood, ADryLogSlidesOnlyWhereTheSlopeIsMoreThanItsFriction) {
  for (const double slope : {0.5, 0.8}) {
    const std::string hill = ground_of(64, side, [&](double x, double /*z*/) { return slope * x; });
    pour({flat_map(64, side, 40), hill, closed_sim(), heap({10.0F, 0.0F}, 5.0, 3.0)});
    const std::vector<Log> before = logs_at(0.0);
    const std::vector<Log> after = logs_at(4.0);
    for (std::size_t index = 0; index < after.size(); ++index) {
      const float slid = before[index].place.x - after[index].place.x;
      EXPECT_TRUE(slope < 0.6 ? slid == 0.0F : slid > 2.0F) << slope << ": " << slid;
    }
  }
}

TEST_F(Driftwood, ALogWithOneEndAgroundSwingsDownstreamRoundIt) {
  const std::string bank =
      ground_of(64, 64, [](double /*x*/, double z) { return std::clamp(0.5 * z, -1.0, 0.0); });
  pour({flat_map(64, 64, 1), bank, open_sim(), pool(1.0, {1.2F, 0.0F}),
        heap({-10.0F, 0.0F}, 0.0, 5.0)});
  const std::vector<Log> before = logs_at(0.0);
  const std::vector<Log> after = logs_at(3.0);
  int across = 0;
  for (std::size_t index = 0; index < after.size(); ++index) {
    const auto to_wet_end = [&](const Log& log) {
      const float way = std::sin(before[index].yaw) < 0.0F ? 0.5F : -0.5F;
      return way * log.span * vec2(std::cos(log.yaw), std::sin(log.yaw));
    };
    if (std::abs(std::sin(before[index].yaw)) > 0.8F && before[index].span > 3.0F) {
      ++across;
      const vec2 moved = after[index].place - before[index].place;
      const vec2 swung = to_wet_end(after[index]) - to_wet_end(before[index]);
      EXPECT_GT((moved + swung).x, 2.0F * glm::length(moved - swung));
    }
  }
  EXPECT_GT(across, 5);
}

TEST_F(Driftwood, NoLogCrossesARidgeThatTheWaterDoesNot) {
  flood_a_ridge();
  float farthest = 0.0F;
  for (const double seconds : {1.0, 2.0, 3.0, 5.0, 20.0}) {
    for (const Log& log : logs_at(seconds)) {
      farthest = std::max(farthest, log.place.x + reach_of(log).x);
    }
  }
  EXPECT_GT(farthest, 7.0F);
  EXPECT_LT(farthest, 10.0F);
}

TEST_F(Driftwood, WallsHoldBothEndsOfEveryLog) {
  pour({flat_map(40, side), closed_sim(), pool(2.0, {4.0F, -3.0F}), heap({17.0F, -17.0F}, 9, 5)});
  for (const double seconds : {0.0, 0.4, 1.1, 2.3, 9.0}) {
    for (const Log& log : logs_at(seconds)) {
      const vec2 reach = glm::abs(log.place) + reach_of(log);
      EXPECT_LE(std::max(reach.x, reach.y), 20.001F) << seconds;
    }
  }
}

TEST_F(Driftwood, LogsLeaveByAnOpenEdgeAndStartAgainAtHomeWhenTheirLifeIsOver) {
  const auto let_go = [&](double life) {
    pour({flat_map(64, side), open_sim(), pool(1.0, {2.0F, 0.0F}), heap({20, 0}, 4.0, 2.0, life)});
  };
  let_go(0.0);
  for (const Log& log : logs_at(20.0)) {
    EXPECT_GT(log.place.x, 32.0F);
    EXPECT_EQ(log.gone, 1.0F);
  }
  EXPECT_EQ(solver().soundings(course_at(20.0)).afloat, 0U);

  let_go(15.0);
  const std::vector<Log> first = logs_at(0.0);
  const std::vector<Log> later = logs_at(30.0);
  for (std::size_t index = 0; index < later.size(); ++index) {
    const Log& log = later[index];
    EXPECT_EQ(log.births, 3U);
    EXPECT_NEAR(log.age, first[index].age, 1e-3);
    EXPECT_LT(glm::distance(log.place, log.home), 4.0F + 2.4F * log.age);
  }
}

TEST_F(Driftwood, OnACalmSeaLogsDriftDownTheShelf) {
  const std::string shelf =
      ground_of(200, side, [](double /*x*/, double z) { return -8.0 - 0.04 * z; });
  pour({flat_map(200, side), shelf, open_sim(), R"({"type": "sea", "level": 0})",
        heap({0.0F, 0.0F}, 10.0, 5.0)});
  const std::vector<Log> before = logs_at(0.0);
  const std::vector<Log> after = logs_at(40.0);
  for (std::size_t index = 0; index < after.size(); ++index) {
    const float ebb = 0.06F * std::sqrt(flow::gravity * after[index].span);
    EXPECT_NEAR(after[index].place.y - before[index].place.y, 40.0F * ebb, 14.0F * ebb);
  }
}

TEST_F(Driftwood, LogsNeverJumpFromFrameToFrameAndAreTheSameInAnyOrder) {
  flood_a_ridge();
  const std::string straight = bytes_at(12.3);
  flood_a_ridge();
  std::vector<Log> last = logs_at(0.0);
  for (int frame = 1; frame < 100; ++frame) {
    const std::vector<Log> now = logs_at(frame / 40.0);
    for (std::size_t index = 0; index < now.size(); ++index) {
      ASSERT_LT(glm::distance(now[index].place, last[index].place), 2.5F / 40.0F) << frame;
    }
    last = now;
  }
  for (const double seconds : {19.0, 0.7, 12.31, 5.0}) {
    EXPECT_NE(bytes_at(seconds), straight);
  }
  EXPECT_EQ(bytes_at(12.3), straight);
}

TEST_F(Driftwood, RainSetsInAndToolsThrowForAMomentAfterTheyAreLetGo) {
  pour({flat_map(64, side), closed_sim(), R"({"type": "rain", "rate": 40, "enabled": false})"},
       R"({"t": 1, "set": "water.rain", "value": true},
          {"t": 1, "tool": "dig", "at": [3, 4]}, {"t": 2, "tool": false})");
  EXPECT_EQ(flow::rain_streaks(flow::rain_in_the_air(course_at(1.0))), 0U);
  EXPECT_NEAR(flow::rain_in_the_air(course_at(1.5)), 10.0F, 1e-3);
  EXPECT_NEAR(flow::rain_in_the_air(course_at(4.0)), 40.0F, 1e-3);

  const auto bursts_at = [&](double seconds) {
    std::vector<flow::ToolBurst> bursts;
    flow::list_tool_bursts(course_at(seconds), bursts);
    return bursts.size();
  };
  EXPECT_EQ(bursts_at(0.9), 0U);
  EXPECT_GT(bursts_at(2.0), bursts_at(2.7));
  EXPECT_GT(bursts_at(2.7), 0U);
  EXPECT_EQ(bursts_at(4.5), 0U);
}

TEST_F(Driftwood, LogsAreDrawnWhereTheyLieAndSprayOnlyForToolsRainAndBreakingWater) {
  constexpr uvec2 size{64, 64};
  Renderer renderer{
      *device,
      {.quality = Quality::low, .features = {terrain_feature, NoWater::make, flow_feature}}};
  const auto draw = [&](double seconds, gpu::FrameGraph& graph) {
    Frame frame;
    scene->evaluate(to_ticks(seconds), {look_at({0.0, 30.0, 0.001}, dvec3(0.0))}, frame);
    return renderer.draw(graph, frame, size);
  };
  const auto light_at = [&](double seconds, std::size_t rows = 64) {
    gpu::FrameGraph graph;
    float sum = 0.0F;
    const HdrImage image = read_linear(*device, graph, draw(seconds, graph).linear);
    for (const vec4& pixel : std::span(image.pixels).first(rows * size.x)) {
      sum += luminance(vec3(pixel));
    }
    return sum;
  };

  pour({flat_map(64, side), closed_sim(), pool(5.0), heap({0.0F, 0.0F}, 6.0, 5.0),
        R"({"type": "rain", "rate": 200, "enabled": false})"},
       R"({"t": 1, "tool": "pour", "at": [0, 0]}, {"t": 2, "tool": false},
          {"t": 4, "set": "water.rain", "value": true})");
  gpu::FrameGraph graph;
  const gpu::Readback readback = graph.read_back(draw(0.5, graph).depth);
  EXPECT_EQ(std::ranges::count(graph.nodes(), "effects.emit", &gpu::FrameGraph::Node::pass), 0);
  device->submit(graph);
  const std::span<const float> depths = device->result_as<float>(readback);
  const auto is_at_surface = [](float depth) { return std::abs(depth - 25.0F) < 0.8F; };
  EXPECT_GT(std::ranges::count_if(depths, is_at_surface), 150);
  EXPECT_NEAR(depths.front(), 30.0F, 0.1F);

  // Spray is far lighter than the bare bed that shows here.
  const float calm = light_at(0.5);
  EXPECT_GT(light_at(1.9), 1.2F * calm);
  EXPECT_GT(light_at(6.0, 6), 1.005F * light_at(4.0, 6));
  pour({flat_map(64, side), closed_sim(), pool(5.0, vec2(0.0F), -8.0)});
  EXPECT_GT(light_at(1.5), 1.2F * light_at(0.0));
}

}  // namespace
}  // namespace cantrip::test
