#include "editor/session.hpp"

#include "scene/arena.hpp"
#include "scene/stroke.hpp"

namespace cantrip::test {
namespace {

using LiveSession = Arena;

/// A spiral of more points than a take may hold, which runs out of any range.
std::vector<dvec2> wild_stroke() {
  std::vector<dvec2> points(3 * most_stroke_points);
  for (std::size_t index = 0; index < points.size(); ++index) {
    const double angle = static_cast<double>(index) / 700.0;
    points[index] = 5.0 * angle * dvec2(std::sin(angle), std::cos(angle));
  }
  return points;
}

TEST_F(LiveSession, RecordsATakeThatGivesTheSameFrames) {
  const auto live = load();
  Recording recording(setup, *live);
  Session session(*live, &recording);
  const auto index = [&](std::string_view id) { return ability_index(*live, id); };
  std::vector<std::pair<double, Look>> seen;
  const auto watch = [&] {
    session.advance(0.4337);
    seen.emplace_back(to_seconds(session.time()), look_of(*live, to_seconds(session.time())));
    session.advance(0.01);
  };

  session.walk({0.70710678, -0.70710678});
  EXPECT_FALSE(session.hold(index("vigor")));
  watch();
  EXPECT_FALSE(session.cast_along(index("lash"), wild_stroke()));
  EXPECT_FALSE(session.cast(index("door"), {100.0, 0.0, 3.0}));
  watch();
  session.set(find_parameter(live->parameters(), "global.timeScale"), {1.7F, {}});
  EXPECT_FALSE(session.cast_along(index("gust"), wild_stroke()));
  watch();
  EXPECT_TRUE(session.is_running(index("vigor")));
  session.dismiss(index("vigor"));
  EXPECT_FALSE(session.is_running(index("vigor")));
  session.walk({0.0, 0.0});
  watch();
  session.clear();
  watch();

  setup.take = folder.write("live.take.json", recording.text());
  const auto replay = load();
  EXPECT_THAT(report.warnings, ::testing::IsEmpty());
  for (const auto& [seconds, look] : seen) {
    EXPECT_EQ(look_of(*replay, seconds), look) << seconds;
  }
}

}  // namespace
}  // namespace cantrip::test
