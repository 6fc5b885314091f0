// The handheld, the signs and the labels, through a scene as a take or a window drives it.
#include "scene/handheld/handheld.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "gui/casing.hpp"
#include "gui/gpu/gui_feature.hpp"
#include "render/renderer.hpp"
#include "scene/camera/camera_rig.hpp"
#include "scene/handheld/labels.hpp"
#include "scene/scenario.hpp"
#include "scene/scene.hpp"
#include "shared_device.hpp"
#include "support/diagnostics.hpp"
#include "support/files.hpp"

namespace cantrip::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::string_view stage_entities = R"(
  {"type": "stage"},
  {"type": "camera", "controller": "fly", "pos": [0, 1.5, 2], "look": [0, 1.5, 0]},
  {"type": "view", "name": "Loch", "pos": [5, 3, 1], "look": [0, 0, 0]},
  {"type": "view", "name": "Crag", "pos": [-7, 2, 4], "look": [0, 0, 0]})";

constexpr std::string_view desk_page = R"(
  {"type": "handheld.page", "id": "desk", "title": "Desk", "nav": {"section": "Tools"},
   "sections": [{"header": "All", "cells": [
     {"type": "switch", "title": "Smooth", "param": "post.antialias"},
     {"type": "slider", "title": "Bloom", "param": "post.bloom", "min": 0, "max": 2, "step": 0.1},
     {"type": "picker", "title": "Grain", "param": "post.grain",
      "options": [{"title": "None", "value": 0}, {"title": "Heavy", "value": 0.9}]},
     {"type": "action", "title": "Go", "view": "Crag", "event": "bell",
      "param": "post.vignette", "value": 0.125},
     {"type": "nav", "page": "notes"}]}]},
  {"type": "handheld.page", "id": "notes", "title": "Notes", "sections": [{"cells": [
     {"type": "label", "title": "Bloom", "expr": "{post.bloom|pct} of {render.draws}"},
     {"type": "text", "expr": "Seen from {camera.view}"}]}]})";

class Handhelds : public ::testing::Test {
 protected:
  static constexpr float aspect = 16.0F / 9.0F;

  void load(std::string_view more = "", std::string_view take = "",
            std::string_view first = stage_entities) {
    const std::string text = fmt::format(R"({{"name": "Test", "entities": [{}{}{}]}})", first,
                                         more.empty() ? "" : ",", more);
    report = {};
    SceneSetup setup{.scenario = read_scenario({"test.json", text}, report)};
    if (!take.empty()) {
      setup.take = folder.write(
          "take.json", fmt::format(R"({{"format": "cantrip.take/1", "events": [{}]}})", take));
    }
    scene = std::make_unique<Scene>(setup, report);
  }

  /// Plays what is done with it, at second 1 and then each second after.
  void use(std::initializer_list<std::string_view> values) {
    for (const std::string_view value : values) {
      play({fmt::format(R"({{"t": {}, "handheld": {}}})", ++seconds, value)});
    }
  }

  void play(const Handheld::TakeEvents& events) {
    for (const std::string& event : events) {
      scene->play(event, report);
    }
  }

  std::string probe(const std::string& expression, double time = 100.0) {
    scene->seek(to_ticks(time));
    return text_of(scene->scope().query({expression}, report).evaluate());
  }

  std::vector<std::string> told() {
    std::vector<std::string> lines;
    for (const SceneEvent& event : scene->events_between(-1, to_ticks(100))) {
      if (event.source == "handheld") {
        lines.push_back(event.name);
        for (const SceneEvent::Detail& field : event.fields) {
          lines.back() += ' ' + text_of(field.value);
        }
      }
    }
    return lines;
  }

  const DrawList& drawn(double time) {
    scene->evaluate(to_ticks(time), frame);
    return frame.list;
  }

  /// The point of the picture at which the last frame has a point of the phone's screen.
  PicturePoint over(vec2 point) const {
    const gui::Screen& screen = frame.list.all<gui::Screen>().back();
    const vec3 seen = glm::inverse(screen.lens.ray_from_picture(aspect)) *
                      (screen.corner + screen.right * point.x + screen.down * point.y);
    return {vec2(seen) / seen.z, aspect};
  }

  Handheld::TakeEvents click(vec2 point) {
    scene->handheld().move_pointer(0, over(point));
    scene->handheld().press(0);
    return scene->handheld().release(0);
  }

  ScratchFolder folder;
  Report report;
  std::unique_ptr<Scene> scene;
  Frame frame;
  int seconds = 0;
};

TEST_F(Handhelds, AReplayedTapChangesTheViewFromItsTimeOn) {
  load("", R"({"t": 1, "handheld": "show"}, {"t": 1.5, "handheld": {"tap": "View"}},
              {"t": 2, "handheld": {"tap": "crag"}}, {"t": 3, "handheld": "back"},
              {"t": 4, "handheld": false})");
  EXPECT_EQ(probe("camera.x", 2), "-7");
  EXPECT_EQ(probe("camera.x", 1.9), "0");
  EXPECT_EQ(probe("handheld.page", 2.5), "view");
  EXPECT_EQ(probe("handheld.page", 3), "root");
  EXPECT_EQ(probe("handheld.shown", 3.9), "true");
  EXPECT_EQ(probe("handheld.shown", 4), "false");
  EXPECT_THAT(told(), ElementsAre("shown 1", "tap View root 1", "tap Crag view 1",
                                  "tap Back view 1", "hidden 1"));
}

TEST_F(Handhelds, RisesWithEasingAndAddsNothingWhileItIsAway) {
  load();
  const std::uint64_t without = drawn(0.5).fingerprint();
  use({"true", "false"});
  EXPECT_EQ(drawn(0.5).fingerprint(), without);
  const auto height_at = [&](double time) { return drawn(time).all<gui::Casing>()[0].centre.y; };
  EXPECT_GT(height_at(1.2) - height_at(1.1), 2.0F * (height_at(1.4) - height_at(1.3)));
  EXPECT_GT(height_at(1.4), height_at(1.3));
  EXPECT_EQ(height_at(1.9), 0.0F);
  EXPECT_TRUE(drawn(3).all<gui::Screen>().empty());
}

TEST_F(Handhelds, EachTypeOfCellDoesItsJob) {
  load(desk_page);
  use({"true", R"({"tap": "Desk"})", R"({"tap": "Smooth"})", R"({"slide": "Bloom", "value": 1.5})",
       R"({"tap": "Grain"})", R"({"tap": "Heavy"})", R"("back")", R"({"tap": "Go"})",
       R"({"tap": "Notes"})"});
  EXPECT_THAT(summaries(report.errors), ElementsAre());
  EXPECT_EQ(probe("post.antialias"), "false");
  EXPECT_EQ(probe("post.antialias", 2.9), "true");
  EXPECT_EQ(probe("post.bloom"), "1.5");
  EXPECT_EQ(probe("post.grain"), "0.9");
  EXPECT_EQ(probe("post.vignette * 8"), "1");
  EXPECT_EQ(probe("camera.view"), "Crag");
  EXPECT_EQ(probe("handheld.page"), "notes");
  EXPECT_THAT(told(), ::testing::Contains("bell Go 1"));
}

TEST_F(Handhelds, TemplatesShowTheSameAsTheirValuesWrittenOut) {
  const auto page = [](int id, std::string_view label, std::string_view text) {
    return fmt::format(R"({{"type": "handheld.page", "id": "p{}", "title": "P", "sections": [{{
      "cells": [{{"type": "label", "title": "Bloom", {}}}, {{"type": "text", {}}}]}}]}})",
                       id, label, text);
  };
  load(page(1, R"("expr": "{post.bloom|pct}")", R"("expr": "At {time} s")") + ',' +
       page(2, R"("value": "24%")", R"("text": "At 9 s")") + ',' +
       page(3, R"("value": "25%")", R"("text": "At 9 s")"));
  use({"true"});
  const auto shapes_of = [&](int nth) {
    use({R"("home")", fmt::format(R"({{"tap": "P", "nth": {}}})", nth)});
    const auto bytes = std::as_bytes(drawn(9).all<ScreenShape>());
    return std::vector(bytes.begin(), bytes.end());
  };
  const auto live = shapes_of(1);
  EXPECT_TRUE(live == shapes_of(2));
  EXPECT_FALSE(live == shapes_of(3));
}

TEST_F(Handhelds, TheEnginesSwitchesWalkAndBringInTheCaster) {
  load();
  use({"true", R"({"tap": "Walk"})", R"({"tap": "Walk"})", R"({"tap": "Caster"})",
       R"({"tap": "Caster"})", R"({"tap": "Sound"})", R"({"tap": "Muted"})"});
  EXPECT_EQ(probe("camera.mode", 2), "walk");
  EXPECT_EQ(probe("camera.mode", 3), "fly");
  EXPECT_EQ(probe("character.present && camera.mode == 'cast'", 4), "true");
  EXPECT_EQ(probe("character.present", 5), "false");
  EXPECT_EQ(probe("global.muted"), "true");
}

TEST_F(Handhelds, AWorldsOptionsComeFromItsParametersAndLinkedOnesAreLocked) {
  load(R"({"type": "link", "to": "stage.dustRate", "value": "3"},
    {"type": "handheld.page", "id": "help", "of": "stage", "title": "Options",
     "nav": {"section": "HELP"}, "sections": [{"header": "KEYS", "cells": [
       {"type": "label", "title": "Turn", "value": "mouse"}]}]})");
  use({"true", R"({"tap": "Options", "in": "Help"})"});
  EXPECT_EQ(probe("handheld.page"), "help");
  use({R"("back")", R"({"tap": "Options", "in": "Stage"})", R"({"slide": "Dust rate", "value": 1})",
       R"({"tap": "Kind"})", R"({"tap": "Uneven"})"});
  EXPECT_EQ(probe("stage.kind"), "uneven");
  EXPECT_THAT(summaries(report.errors), ElementsAre(HasSubstr("handheld.locked")));
}

TEST_F(Handhelds, ATakesMistakesAreAllLocated) {
  const auto faults = faults_of([&] {
    load(desk_page, R"({"t": 0, "handheld": {"tap": "View"}}, {"t": 1, "handheld": "show"},
      {"t": 2, "handheld": {"tap": "Veiw"}}, {"t": 3, "handheld": {"tap": "Desk"}},
      {"t": 4, "handheld": {"tap": "Bloom"}}, {"t": 5, "handheld": {"slide": "Bloom", "value": 3}},
      {"t": 6, "handheld": {"slide": "Go", "value": 1}})");
  });
  ASSERT_THAT(
      summaries(faults),
      ElementsAre("handheld.away at events[0]", "handheld.unknown-row at events[2]",
                  "handheld.not-tappable at events[4]", "handheld.off-the-slider at events[5]",
                  "handheld.not-a-slider at events[6]"));
  EXPECT_THAT(faults[1].remedy, HasSubstr("View"));
  EXPECT_THAT(faults[1].file, HasSubstr("take.json"));
}

TEST_F(Handhelds, APagesMistakesAreAllLocated) {
  const auto faults = faults_of([&] {
    load(R"({"type": "handheld.page", "id": "p", "sections": [{"cells": [
      {"type": "switch", "title": "A", "param": "post.bloom"},
      {"type": "slider", "title": "B", "param": "post.bloom", "min": 2, "max": 1},
      {"type": "picker", "title": "C", "param": "post.bloom"},
      {"type": "nav", "page": "q"},
      {"type": "action", "title": "D", "view": "Lock"},
      {"type": "label", "expr": "{tmie}"},
      {"type": "tool", "tool": "dig"},
      {"type": "action", "title": "E", "reset": true}]}]},
      {"type": "sign", "pos": [0, 0], "page": "r"})");
  });
  const auto at_cell = [](const char* id, int cell) {
    return ::testing::StartsWith(fmt::format("{} at entities[4].sections[0].cells[{}]", id, cell));
  };
  EXPECT_THAT(summaries(faults),
              ElementsAre(at_cell("handheld.wrong-cell", 0), at_cell("handheld.slider-range", 1),
                          at_cell("handheld.wrong-cell", 2), at_cell("handheld.unknown-page", 3),
                          at_cell("scene.unknown-view", 4), at_cell("expr.unknown-name", 5),
                          at_cell("handheld.no-tools", 6), at_cell("scene.nothing-to-reset", 7),
                          "handheld.unknown-page at entities[5].page"));
}

TEST_F(Handhelds, LaterStylesWinKeyByKey) {
  load(R"({"type": "handheld", "startShown": true, "model": {"width": 90, "height": 120},
           "sounds": {"volume": 0.5}},
          {"type": "handheld", "model": {"width": 100}, "sounds": {"hidden": 0.5}})");
  const vec3 half_size = drawn(0).all<gui::Casing>()[0].look.half_size;
  EXPECT_FLOAT_EQ(half_size.x, 0.05F);
  EXPECT_FLOAT_EQ(half_size.y, 0.06F);
  use({"false"});
  EXPECT_THAT(told(), ElementsAre("hidden 0.25"));
}

TEST_F(Handhelds, ThePointerFindsEachRowInTurnAndAsksOnlyWhenLive) {
  load(R"({"type": "handheld", "startShown": true})");
  drawn(0);
  std::vector<std::string> events;
  for (int y = 0; y < 600; y += 15) {
    std::ranges::copy(click({150, y}), std::back_inserter(events));
  }
  events.erase(std::ranges::unique(events).begin(), events.end());
  const auto tap = [](const char* title) { return HasSubstr(fmt::format("\"{}\"", title)); };
  ASSERT_THAT(events,
              ElementsAre(tap("Status"), tap("Options"), tap("View"), tap("Walk"), tap("Caster"),
                          tap("Scenario"), tap("Sound"), tap("GPU"), tap("Editor")));
  EXPECT_FALSE(scene->handheld().take_requests().empty());
  play({events.back()});
  EXPECT_TRUE(scene->handheld().take_requests().empty());

  EXPECT_TRUE(scene->handheld().has_pointer());
  scene->handheld().move_pointer(0, over({-40, 300}));
  EXPECT_FALSE(scene->handheld().has_pointer());
}

TEST_F(Handhelds, KeysAndDragsWorkWhileTheSceneIsPaused) {
  load(desk_page);
  Handheld& handheld = scene->handheld();
  double clock = 0.0;
  const auto settle = [&] {
    int frames = 0;
    do {
      handheld.set_clock(clock += 0.2);
      drawn(0);
    } while (++frames < 20 && handheld.is_animating());
    return frames;
  };
  const auto press = [&](std::initializer_list<HandheldKey> keys) {
    for (const HandheldKey key : keys) {
      play(handheld.navigate(0, key));
    }
  };
  EXPECT_EQ(settle(), 1);
  play(handheld.show(0, true));
  EXPECT_THAT(settle(), ::testing::AllOf(::testing::Gt(2), ::testing::Lt(6)));

  using enum HandheldKey;
  press({down, down, down, enter, down, right});
  settle();
  EXPECT_EQ(probe("handheld.page", 0), "desk");
  EXPECT_EQ(probe("post.bloom", 0), "0.3");

  play(handheld.move_pointer(0, over({100, 203})));
  play(handheld.press(0));
  play(handheld.move_pointer(0, over({900, 300})));
  EXPECT_TRUE(handheld.has_pointer());
  play(handheld.release(0));
  EXPECT_EQ(probe("post.bloom", 0), "2");

  press({back, back});
  EXPECT_FALSE(handheld.is_shown(0));
}

TEST_F(Handhelds, ALongListScrollsToChoicesThatAReplayIgnores) {
  load(R"({"type": "handheld", "startShown": true})");
  HandheldOffer offer;
  for (int index = 0; index < 30; ++index) {
    offer.scenarios.push_back({std::to_string(index), "Same"});
  }
  Handheld& handheld = scene->handheld();
  handheld.offer(offer);
  play({R"({"t": 0, "handheld": {"tap": "Scenario"}})"});
  handheld.set_clock(0);
  drawn(0);
  click({150, 110});
  handheld.turn_wheel(-3);
  handheld.set_clock(2);
  drawn(0);
  const Handheld::TakeEvents events = click({150, 110});
  const std::vector<HandheldRequest> requests = handheld.take_requests();
  ASSERT_EQ(requests.size(), 2U);
  EXPECT_EQ(requests[0].id, "0");
  EXPECT_EQ(requests[1].id, "4");
  EXPECT_THAT(events, ElementsAre(HasSubstr("nth")));

  handheld.offer({});
  play(events);
  EXPECT_TRUE(report.errors.empty());
}

TEST_F(Handhelds, ASignIsPressedAndDraggedByTheMiddleOfThePictureWithinReach) {
  const auto use_from = [&](double distance) {
    load(fmt::format(R"({{"type": "sign", "id": "board", "pos": [0, 1.5, {}], "page": "p"}},
      {{"type": "handheld.page", "id": "p", "sections": [{{"cells": [
        {{"type": "switch", "title": "Smooth", "param": "post.antialias"}},
        {{"type": "slider", "title": "Bloom", "param": "post.bloom", "min": 0, "max": 2}}]}}]}})",
                     2.0 - distance),
         fmt::format(R"({{"t": 1, "use": true}}, {{"t": 2, "look": [160, 0]}},
      {{"t": 3, "use": false}}, {{"t": 4, "look": [180, {}]}}, {{"t": 5, "use": true}},
      {{"t": 6, "use": false}})",
                     glm::degrees(std::atan(0.18 / distance))));
  };
  use_from(3.5);
  EXPECT_EQ(probe("handheld.sign", 0), "board");
  EXPECT_EQ(probe("post.bloom"), "2");
  EXPECT_EQ(probe("post.antialias"), "false");
  use_from(3.7);
  EXPECT_EQ(probe("handheld.sign ?? 'none'", 0), "none");
  EXPECT_EQ(probe("post.bloom"), "0.24");
  EXPECT_EQ(probe("post.antialias"), "true");
}

TEST_F(Handhelds, LabelsKeepApartAndHideBehindHillsAndBySwitch) {
  load("", "", R"({"type": "landscape"},
    {"type": "terrain", "size": 2048, "resolution": 64},
    {"type": "mountain", "label": "Near", "pos": [0, 0], "radius": 300, "height": 250},
    {"type": "clearing", "label": "Behind", "pos": [0, -600], "radius": 60},
    {"type": "clearing", "label": "Beside", "pos": [10, -620], "radius": 60})");
  LandmarkLabels labels;
  const auto seen_from = [&](dvec3 above_ground) {
    const dvec3 eye = scene->ground().under(above_ground).position + dvec3(0, above_ground.y, 0);
    return labels.place(scene->worlds(), {look_at(eye, {0, 150, -300})}, {1280, 720});
  };
  ASSERT_EQ(seen_from({0, 20, 900}).size(), 1U);
  EXPECT_EQ(seen_from({0, 20, 900})[0].landmark->label, "Near");
  const float far_opacity = seen_from({0, 2400, 900}).back().opacity;

  const auto all = seen_from({0, 1000, 500});
  ASSERT_EQ(all.size(), 3U);
  EXPECT_GT(all[2].opacity, far_opacity);
  EXPECT_TRUE(all[1].box.within(all[2].box).empty());
  EXPECT_LT(glm::distance(all[1].pin, all[2].pin), 15.0F);

  use({"true", R"({"tap": "Labels"})", "false"});
  for (const double time : {0.0, 9.0}) {
    drawn(time);
    scene->handheld().draw_labels(frame, {640, 360});
    EXPECT_EQ(frame.list.all<gui::Screen>().size(), time == 0.0 ? 1U : 0U);
  }
}

TEST_F(Handhelds, ItsScreenKeepsItsColoursWhateverTheGradeAndLightsUpUnderThePointer) {
  load(R"({"type": "handheld", "startShown": true, "screen": {"card": "#304060"},
           "materials": {"reflection": 0, "bezel": "#000000"}})");
  Renderer renderer(shared_device(), {.quality = Quality::low, .features = {gui_feature}});
  constexpr uvec2 size{160, 90};
  const auto card_at = [&](float exposure) {
    drawn(0);
    frame.settings.post = {.exposure = exposure, .bloom = 1.0F, .grain = 1.0F};
    frame.settings.has_floor = false;
    gpu::FrameGraph graph;
    const uvec2 pixel = over({220, 135}).at * vec2(size);
    const gpu::Image display = renderer.draw(graph, frame, size).display;
    return read_display(shared_device(), graph, display).at(pixel.x, pixel.y);
  };
  EXPECT_EQ(card_at(0.1F), Rgba8(0x30, 0x40, 0x60, 255));
  EXPECT_EQ(card_at(30.0F), Rgba8(0x30, 0x40, 0x60, 255));
  scene->handheld().set_clock(0);
  scene->handheld().move_pointer(0, over({220, 135}));
  EXPECT_GT(card_at(1.0F).r, 0x38);
}

}  // namespace
}  // namespace cantrip::test
