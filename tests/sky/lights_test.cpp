#include <rapidcheck.h>

#include "direct_air.hpp"
#include "draw/open_sky.hpp"
#include "scenario/in_scenario.hpp"

namespace cantrip::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::UnorderedElementsAre;

class Lights : public InScenario {
 protected:
  static std::string landscape_with(std::string_view entities, std::string_view root = "") {
    return fmt::format(R"({{"type": "landscape"{}}}{}{}, {})", root, entities.empty() ? "" : ",",
                       entities, R"({"type": "terrain", "resolution": 64})");
  }

  std::unique_ptr<Scene> load_sky(std::string_view entities, std::string_view events = "") {
    return load_with(landscape_with(entities), events);
  }

  static OpenSky sky_at(Scene& scene, double seconds) {
    return frame_at(scene, seconds).list.all<OpenSky>().back();
  }

  static std::string change(double seconds, std::string_view light) {
    return fmt::format(R"({{"t": {}, "set": "landscape.light", "value": "{}"}})", seconds, light);
  }
};

TEST(Sunlight, IsWithinOnePercentOfDirectIntegration) {
  for (const double altitude : {0.001, 2.0, 12.0, 60.0}) {
    for (const double elevation : {0.5, 2.0, 10.0, 38.0, 90.0}) {
      const double rise = std::sin(glm::radians(elevation));
      const dvec3 expected = direct_transmittance(earth_ground + altitude, rise);
      const vec3 light = light_through_air(earth_atmosphere(), static_cast<float>(altitude),
                                           static_cast<float>(rise), sun_angular_radius);
      for (int band = 0; band < 3; ++band) {
        EXPECT_NEAR(light[band], expected[band], 0.01 * expected[band])
            << altitude << " km, " << elevation << " degrees";
      }
    }
  }
  EXPECT_EQ(light_through_air(earth_atmosphere(), 0.001F, -0.01F, sun_angular_radius), vec3(0.0F));
}

TEST_F(Lights, AnAzimuthIsACompassBearingThatTurnsWithTheWorld) {
  const std::string east =
      R"({"type": "light", "id": "a", "sun": {"azimuth": 90, "elevation": 30}})";
  const vec3 toward(std::sqrt(0.75F), 0.5F, 0.0F);
  const auto turned = load_with(landscape_with(east, R"(, "layer": {"transform": {"yaw": 90}})"));
  EXPECT_LT(glm::distance(sky_at(*turned, 0.0).sun.direction, yaw_rotation(0.5F * pi) * toward),
            1e-5F);
}

TEST_F(Lights, TheFirstEntityStartsUnlessABlockChoosesAndAnEntityReplacesABuiltInPreset) {
  EXPECT_EQ(text_of(ask(*load_sky(""), 0.0, "landscape.light")), "day");
  const std::string own = R"({"type": "light", "id": "storm"},
      {"type": "light", "id": "Day", "sun": {"azimuth": 150, "elevation": 38}})";
  const auto first = load_sky(own);
  EXPECT_EQ(text_of(ask(*first, 0.0, "landscape.light")), "storm");
  EXPECT_EQ(text_of(ask(*first, 0.0, "landscape.lights")), "dawn,Day,noon,dusk,night,storm");
  const auto chosen = load_sky(own + R"(, {"type": "lighting", "start": "DAY"})");
  EXPECT_EQ(ask_number(*chosen, 0.0, "landscape.sunElevation"), 38.0);
}

TEST_F(Lights, EveryKeyOfAPresetChangesTheFrame) {
  const std::vector<std::string_view> keys{R"("sun": {"color": "#ff8000"})",
                                           R"("sun": {"intensity": 2})",
                                           R"("moon": {"azimuth": 1})",
                                           R"("moon": {"elevation": 9})",
                                           R"("moon": {"phase": 0.3})",
                                           R"("moon": {"size": 9})",
                                           R"("moon": {"color": "#ff8000"})",
                                           R"("moon": {"intensity": 2})",
                                           R"("sky": {"top": "#ff8000"})",
                                           R"("sky": {"horizon": [1, 0.5, 0.2]})",
                                           R"("ground": "#ffffff")",
                                           R"("ambient": 2)",
                                           R"("exposure": 2)",
                                           R"("haze": 9)",
                                           R"("fog": 0.001)",
                                           R"("fogDepth": 9)",
                                           R"("cirrus": 1)",
                                           R"("stars": 2)"};
  std::string entities = R"({"type": "light", "id": "plain"})";
  for (std::size_t index = 0; index < keys.size(); ++index) {
    entities += fmt::format(R"(, {{"type": "light", "id": "{}", {}}})", index, keys[index]);
  }
  // Between day and night, both the sun and the moon count.
  const auto scene =
      load_sky(entities, R"({"t": 0, "set": "landscape.elevationOffset", "value": -45})");
  const std::uint64_t plain = look_of(*scene, 0.0).drawn;
  for (std::size_t index = 0; index < keys.size(); ++index) {
    set_value(*scene, 0.0, "landscape.light", std::to_string(index));
    EXPECT_NE(look_of(*scene, 0.0).drawn, plain) << keys[index];
  }
}

TEST_F(Lights, AChangeEasesRoundTheShorterWayAndTellsOfItself) {
  const auto scene = load_sky(R"({"type": "lighting", "blend": 4},
      {"type": "light", "id": "a", "sun": {"azimuth": 350, "elevation": 10}},
      {"type": "light", "id": "b", "sun": {"azimuth": 30, "elevation": 42}})",
                              change(1.0, "B") + ',' + change(9.0, "b"));
  // A quarter of the way through, smoothstep is 5/32.
  EXPECT_NEAR(ask_number(*scene, 2.0, "landscape.sunElevation"), 15.0, 1e-4);
  EXPECT_NEAR(ask_number(*scene, 3.0, "landscape.sunAzimuth"), 10.0, 1e-4);
  EXPECT_NEAR(ask_number(*scene, 5.0, "landscape.sunElevation"), 42.0, 1e-4);

  const std::vector<SceneEvent> events = scene->events_between(0, to_ticks(10.0));
  ASSERT_EQ(events.size(), 1U);
  EXPECT_EQ(events[0].name, "relight");
  EXPECT_EQ(events[0].time, to_ticks(1.0));
  EXPECT_EQ(text_of(events[0].fields[0].value), "b");
}

TEST_F(Lights, OverlappingChangesAreSmoothAndTheSameInAnyOrderOfSeeking) {
  const std::string link = R"({"type": "link", "to": "landscape.light",
      "value": "time < 1 ? 'dawn' : time < 2 ? 'night' : time < 2.5 ? 'noon' : 'dusk'"})";
  const std::string edits =
      change(1.0, "night") + ',' + change(2.0, "noon") + ',' + change(2.5, "dusk");
  for (const auto& scene : {load_sky(link), load_sky("", edits)}) {
    constexpr int steps = 140;
    std::vector<std::uint64_t> forward;
    forward.reserve(steps);
    vec3 before = sky_at(*scene, 0.0).sun.direction;
    vec3 stride(0.0F);
    for (int step = 0; step < steps; ++step) {
      const Frame frame = frame_at(*scene, step / 20.0);
      const vec3 now = frame.list.all<OpenSky>().back().sun.direction;
      // A leap, or a sudden start or stop, would change the stride by about 0.1.
      EXPECT_LT(glm::distance(now - before, stride), 0.025F) << step;
      stride = now - before;
      before = now;
      forward.push_back(frame.list.fingerprint());
    }
    EXPECT_NE(forward[40], forward[41]);
    EXPECT_TRUE(rc::check([&] {
      const int step = *rc::gen::resize(100, rc::gen::inRange(0, steps));
      RC_ASSERT(look_of(*scene, step / 20.0).drawn == forward[step]);
    }));
  }
}

TEST_F(Lights, ADayGoesByWithNoLeapInTheKeyLightAndNightIsDimButLit) {
  const auto scene = load_sky(R"({"type": "light", "id": "a", "sun": {"elevation": 0}},
      {"type": "link", "to": "landscape.elevationOffset", "value": "time"})");
  const auto key_light = [&](double degrees) {
    return luminance(frame_at(*scene, degrees).settings.lighting.sun_color.rgb());
  };
  EXPECT_THAT(key_light(60.0), AllOf(::testing::Gt(1.0F), ::testing::Lt(2.0F)));
  EXPECT_THAT(key_light(270.0), AllOf(::testing::Gt(0.1F), ::testing::Lt(0.5F)));
  EXPECT_NEAR(ask_number(*scene, 150.0, "landscape.sunElevation"), 30.0, 1e-4);
  EXPECT_EQ(ask_number(*scene, 270.0, "landscape.daylight"), 0.0);

  // Where the moon takes over the shadows, neither casts any.
  bool was_moon = false;
  for (int tenth = 1800; tenth < 1900; ++tenth) {
    const bool is_moon = sky_at(*scene, tenth / 10.0).moon_is_key != 0;
    if (is_moon != std::exchange(was_moon, is_moon)) {
      EXPECT_LT(key_light(tenth / 10.0) + key_light((tenth - 1) / 10.0), 1e-3F);
    }
  }
  EXPECT_TRUE(was_moon);
}

TEST_F(Lights, AnAtmosphereBlockGivesAnotherPlanetsAir) {
  const auto scene = load_sky(R"({"type": "light", "id": "a", "haze": 2},
      {"type": "atmosphere", "rayleigh": [0, 0, 0],
       "mieScattering": 0.04, "mieAbsorption": 0.01})");
  EXPECT_NEAR(ask_number(*scene, 0.0, "landscape.visibility"), 3.912 / 1e-4, 1.0);
}

TEST_F(Lights, FaultsAreLocatedAndAnUnknownIdListsTheKnownOnes) {
  EXPECT_THAT(errors_with(landscape_with(R"({"type": "lighting", "start": "teatime"})")),
              ElementsAre(AllOf(has_id("sky.unknown-light"), says("entities[1].start"),
                                says("dawn, day, noon, dusk, night"))));
  EXPECT_THAT(
      errors_with(landscape_with(
          R"({"type": "light", "id": "a,b", "sun": {"elevaton": 9}, "moon": 3, "fog": -1})")),
      UnorderedElementsAre(has_id("sky.light-id"), says("elevation"), says("entities[1].moon"),
                           says("entities[1].fog")));

  const auto scene = load_sky("");
  try {
    set_value(*scene, 1.0, "landscape.light", std::string("teatime"));
    ADD_FAILURE() << "it was accepted";
  } catch (const Error& error) {
    EXPECT_THAT(error.diagnostics().front(), AllOf(says("landscape.light"), says("dusk, night")));
  }
  EXPECT_EQ(text_of(ask(*scene, 2.0, "landscape.light")), "day");
}

}  // namespace
}  // namespace cantrip::test
