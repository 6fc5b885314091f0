#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "editor/panel/outline.hpp"
#include "editor/resolution.hpp"
#include "editor/ui/slider_scale.hpp"
#include "platform/key.hpp"

namespace cantrip {
namespace {

using ::testing::ElementsAre;

constexpr double frame_budget = 0.1;

/// A machine whose frames cost `fixed`, plus `full` at full size in proportion to their area.
/// Returns how often the scale changed.
int run_frames(ResolutionController& controller, double fixed, double full, int frames) {
  int changes = 0;
  for (int frame = 0; frame < frames; ++frame) {
    const float scale = controller.scale();
    const double cost = fixed + full * scale * scale;
    controller.add_frame(cost, std::max(cost, 1.0 / 60.0));
    changes += controller.scale() != scale ? 1 : 0;
  }
  return changes;
}

TEST(Resolution, GoesStraightToTheLargestSizeThatFits) {
  ResolutionController controller(frame_budget);
  EXPECT_EQ(run_frames(controller, 0.0, 0.3, 100), 1);
  EXPECT_EQ(controller.scale(), 0.5F);  // 0.3 / 4 fits, and 0.3 * 0.75^2 does not.
}

TEST(Resolution, IgnoresStallsBetweenFastFrames) {
  ResolutionController controller(frame_budget);
  for (int round = 0; round < 10; ++round) {
    EXPECT_EQ(run_frames(controller, 2.0, 0.0, 2) + run_frames(controller, 0.0, 0.05, 1), 0);
  }
}

TEST(Resolution, ReturnsToFullSizeOnlyAfterTheLoadHasStayedAway) {
  ResolutionController controller(frame_budget);
  run_frames(controller, 0.0, 5.0, 10);
  EXPECT_EQ(controller.scale(), ResolutionController::scales.back());
  EXPECT_EQ(run_frames(controller, 0.0, 0.01, 30), 0);
  run_frames(controller, 0.0, 0.01, 600);
  EXPECT_EQ(controller.scale(), 1.0F);
}

TEST(Resolution, SettlesUnderAnySteadyLoad) {
  EXPECT_TRUE(rc::check([] {
    const double fixed = *rc::gen::inRange(0, 120) / 1000.0;
    const double full = *rc::gen::inRange(1, 1000) / 1000.0;
    ResolutionController controller(frame_budget);
    run_frames(controller, fixed, full, 1000);
    RC_ASSERT(run_frames(controller, fixed, full, 1000) == 0);
    const float scale = controller.scale();
    RC_ASSERT(fixed + full * scale * scale <= frame_budget ||
              scale == ResolutionController::scales.back());
  }));
}

TEST(Keys, NamesReadBackInAnyCase) {
  for (int code = 0; code < 256; ++code) {
    const auto key = static_cast<Key>(code);
    if (!key_name(key).empty()) {
      EXPECT_EQ(parse_key(key_name(key)), key);
    }
  }
  EXPECT_EQ(parse_key("q"), character_key('Q'));
  EXPECT_EQ(parse_key("f12"), Key::f12);
  EXPECT_EQ(parse_key("SPACE"), Key::space);
  EXPECT_EQ(parse_key(""), std::nullopt);
  EXPECT_EQ(parse_key("QQ"), std::nullopt);
}

TEST(SliderScale, AValueLiesUnderThePointerThatChoseIt) {
  EXPECT_TRUE(rc::check([] {
    const float max = std::pow(10.0F, static_cast<float>(*rc::gen::inRange(0, 6)));
    const float min = *rc::gen::element(0.0F, -max);
    const float usual = max * static_cast<float>(*rc::gen::inRange(1, 100)) / 100.0F;
    const auto scale = ui::SliderScale::around(usual, min, max);
    const float place = static_cast<float>(*rc::gen::inRange(5, 101)) / 100.0F;
    RC_ASSERT(std::abs(scale.place_of(scale.value_at(place)) - place) < 0.005F);
    RC_ASSERT(scale.place_of(usual) >= 0.15F);
    RC_ASSERT(scale.value_at(-1.0F) == min && scale.value_at(2.0F) == max);
  }));
}

struct Lamp {
  float glow = 1.0F;
  bool flickers = false;
  float flicker_rate = 8.0F;
};

Fields fields(Tag<Lamp>) {
  return {field(&Lamp::glow, "glow", "Brightness").range(0, 10),
          field(&Lamp::flickers, "flickers", "Whether it flickers").group("Motion"),
          field(&Lamp::flicker_rate, "flickerRate", "How fast").only_if([](const Lamp& lamp) {
            return lamp.flickers;
          })};
}

class OutlineOfLamps : public ::testing::Test {
 protected:
  std::vector<Parameter> make_table() {
    std::vector<Parameter> made;
    add_parameters(made, "hall.deskLamp", desk);
    add_parameters(made, "porch", porch);
    return made;
  }

  std::vector<std::string> titles() const {
    std::vector<std::string> shown;
    for (const std::size_t row : outline.rows()) {
      const Outline::Entry& entry = outline.entries()[row];
      shown.push_back(std::string(entry.depth, '-') + entry.title);
    }
    return shown;
  }

  Lamp desk;
  Lamp porch;
  std::vector<Parameter> table = make_table();
  Outline outline{table};
};

TEST_F(OutlineOfLamps, StartsClosedAndOpensOneLevelAtATime) {
  EXPECT_THAT(titles(), ElementsAre("Hall", "Porch"));
  outline.toggle(outline.rows().back());
  EXPECT_THAT(titles(), ElementsAre("Hall", "Porch", "-Glow", "-Motion"));
}

TEST_F(OutlineOfLamps, PutsLeadingSectionsFirstAndRereadsOnlyTheOneThatIsAskedFor) {
  outline =
      Outline(table, std::array{Outline::Section{"absent"}, Outline::Section{"porch", "Outside"}});
  EXPECT_THAT(titles(), ElementsAre("Outside", "Hall"));
  desk.glow = 2.0F;
  porch.glow = 2.0F;
  outline.refresh("hall");
  EXPECT_EQ(outline.changes(), 1);
  outline.refresh();
  EXPECT_EQ(outline.changes(), 2);
}

TEST_F(OutlineOfLamps, ASearchOpensWhatHasAllItsWords) {
  outline.set_filter({"MOTION  desk"});
  EXPECT_THAT(titles(), ElementsAre("Hall", "-Desk lamp", "--Motion", "---Flickers"));
  outline.set_filter({});
  EXPECT_THAT(titles(), ElementsAre("Hall", "Porch"));
}

TEST_F(OutlineOfLamps, ShowsAFieldOnlyWhileItApplies) {
  outline.set_filter({"flicker rate"});
  EXPECT_THAT(titles(), ElementsAre());
  porch.flickers = true;
  outline.refresh();
  EXPECT_THAT(titles(), ElementsAre("Porch", "-Motion", "--Flicker rate"));
}

TEST_F(OutlineOfLamps, ASearchForAWholeTitleFindsThatControlAlone) {
  porch.flickers = true;
  add_parameters(table, "flicker.rate", desk);
  outline = Outline(table);
  outline.set_filter({"flicker rate"});
  EXPECT_THAT(titles(), ElementsAre("Porch", "-Motion", "--Flicker rate"));
}

TEST_F(OutlineOfLamps, CountsAndListsWhatDiffersFromTheDefault) {
  desk.glow = 2.0F;
  outline.refresh();
  outline.set_filter({.only_changed = true});
  EXPECT_EQ(outline.changes(), 1);
  EXPECT_THAT(titles(), ElementsAre("Hall", "-Desk lamp", "--Glow"));
}

}  // namespace
}  // namespace cantrip
