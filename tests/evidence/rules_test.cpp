// Demands, checks and measures, none of which needs a device.
#include <gmock/gmock.h>

#include <fmt/core.h>
#include <rapidcheck/gtest.h>

#include "evidence/captures.hpp"
#include "evidence/checks.hpp"
#include "evidence/pixels.hpp"
#include "support/diagnostics.hpp"

namespace cantrip {
namespace {

using enum CheckOutcome;
using test::demands_in;

TEST(Demands, EveryKeyIsReadAndIsInTheSchema) {
  const std::string brief = R"({
    "viewDistance": 12, "keepClear": [{"name": "map", "rect": [0.7, 0, 0.3, 0.25]}],
    "maxCoverage": 0.4, "deviceClass": "Discrete",
    "timeBudgets": {"loading": 50, "steady": {"cpu": 1}, "peak": {"gpu": 4, "software": 90}},
    "concurrency": 3, "budget": {"particles": 500}, "flashStandards": ["bt1702", "BT1702"],
    "flashSafe": true, "minContrast": 4.5, "variants": ["reducedMotion"],
    "capture": {"size": [64, 36], "fps": 12, "quality": "medium", "seconds": 2}})";
  const Demands demands = demands_in(brief);
  EXPECT_EQ(demands.view_distance, 12.0);
  EXPECT_EQ(demands.keep_clear.at(0).size, dvec2(0.3, 0.25));
  EXPECT_EQ(demands.device_class, DeviceClass::discrete);
  EXPECT_EQ(demands.time_budgets.peak.software, 90.0);
  EXPECT_FALSE(demands.time_budgets.steady.gpu);
  EXPECT_EQ(demands.flash_standards, std::vector{FlashStandard::bt1702});
  EXPECT_EQ(demands.variants, Variants::only(Variant::reduced_motion));
  EXPECT_EQ(demands.capture.size, uvec2(64, 36));
  EXPECT_EQ(demands.capture.quality, Quality::medium);

  const auto keys_of = [](const JsonValue& object) {
    std::vector<std::string> keys;
    std::ranges::transform(object.children, std::back_inserter(keys), &JsonValue::key);
    return keys;
  };
  EXPECT_EQ(keys_of(demands_schema()), keys_of(JsonValue::parse(brief)));
}

TEST(Demands, AllFaultsAreToldInOneGo) {
  std::vector<std::string> places;
  for (const Diagnostic& fault : test::faults_of([] {
         demands_in(R"({"viewDistance": -1, "keepClear": [{"name": "\n", "rect": [0, 0, 200, 1]}],
             "deviceClass": "phone", "flashStandards": [], "timeBudgets": {"steady": {"gpus": 1}},
             "capture": {"size": [100000, 36]}})");
       })) {
    places.push_back(fault.place);
  }
  EXPECT_THAT(places, ::testing::UnorderedElementsAre(
                          "viewDistance", "keepClear[0].name", "keepClear[0].rect", "deviceClass",
                          "flashStandards", "timeBudgets.steady.gpus", "capture.size[0]"));
}

RC_GTEST_PROP(Demands, ARegionIsTakenJustWhenItIsOnTheScreenAndThenHoldsPixels, ()) {
  const auto tenths = *rc::gen::container<std::vector<int>>(4, rc::gen::inRange(-1, 12));
  const bool fits = tenths[0] >= 0 && tenths[1] >= 0 && tenths[2] > 0 && tenths[3] > 0 &&
                    tenths[0] + tenths[2] <= 10 && tenths[1] + tenths[3] <= 10;
  Demands demands;
  const auto faults = test::faults_of([&] {
    demands = demands_in(fmt::format(R"({{"keepClear": [{{"name": "", "rect": [{},{},{},{}]}}]}})",
                                     tenths[0] / 10.0, tenths[1] / 10.0, tenths[2] / 10.0,
                                     tenths[3] / 10.0));
  });
  RC_ASSERT(faults.empty() == fits);
  for (const ClearRegion& region : demands.keep_clear) {
    const Bitmap black{{3, 2}, std::vector(6, Rgba8(0))};
    const Bitmap white{{3, 2}, std::vector(6, Rgba8(255))};
    RC_ASSERT(changed_share(white, black, 1, region.corner, region.size) == 1.0);
  }
}

TEST(Checks, TheBriefsBudgetHoldsTheWorstVariant) {
  const SubjectCost cost{.plain = {.particles = 10}, .worst = {.particles = 101}};
  EXPECT_EQ(check_cost(cost, demands_in(R"({"budget": {"particles": 101}})")).outcome, pass);
  const EvidenceCheck over = check_cost(cost, demands_in(R"({"budget": {"particles": 100}})"));
  EXPECT_EQ(over.outcome, fail);
  EXPECT_THAT(over.summary, ::testing::HasSubstr("in a variant"));
}

TEST(Checks, FlashesAreExcusedOnlyByAReducedVariantThatPasses) {
  const auto look = [](Look which, bool flashes) {
    FlashReport report;
    report.failures.resize(flashes ? 1 : 0);
    return ScreenedLook{.look = which, .flashes = {report}};
  };
  const auto outcome = [](std::vector<ScreenedLook> looks, bool is_safe = false, Ticks life = 9) {
    return check_flashes(looks, {.screening_length = 9}, life, {.is_flash_safe = is_safe}).outcome;
  };
  const Look reduced = Variant::reduced_flash;
  EXPECT_EQ(outcome({look({}, false)}), pass);
  EXPECT_EQ(outcome({look({}, true)}), fail);
  EXPECT_EQ(outcome({look({}, true), look(reduced, false)}), warning);
  EXPECT_EQ(outcome({look({}, true), look(reduced, false)}, true), fail);
  EXPECT_EQ(outcome({look({}, false), look(reduced, true)}), fail);
  EXPECT_EQ(outcome({look({}, false), look(Variant::high_contrast, true)}), fail);
  EXPECT_EQ(outcome({look({}, false)}, false, never), pass);
  EXPECT_EQ(outcome({look({}, false)}, false, 10), warning);
  EXPECT_EQ(outcome({look({}, false)}, true, 10), fail);
}

TEST(Checks, TimesFailTheirBudgetsAndWarnOfASlowdown) {
  const auto outcome = [](SpeedScope scope, double baseline, std::string_view budgets) {
    const SpeedLine line{SpeedStage::peak, scope, {.median = 2.0}, {{.median = baseline}}};
    return check_speed({{line}}, demands_in(fmt::format(R"({{"timeBudgets": {}}})", budgets)))
        .outcome;
  };
  using enum SpeedScope;
  EXPECT_EQ(outcome(gpu, 1.9, R"({"peak": {"gpu": 2}, "steady": {"gpu": 1}})"), pass);
  EXPECT_EQ(outcome(gpu, 1.8, "{}"), warning);
  EXPECT_EQ(outcome(gpu, 2.0, R"({"peak": {"gpu": 1.9}})"), fail);
  EXPECT_EQ(outcome(cpu, 2.0, R"({"peak": {"cpu": 1.9}})"), fail);
  EXPECT_EQ(outcome(software, 2.0, R"({"peak": {"software": 1.9}})"), fail);
  EXPECT_EQ(outcome(software, 2.0, R"({"peak": {"gpu": 1000}})"), fail);
  EXPECT_EQ(outcome(gpu, 2.0, R"({"peak": {"software": 1000}})"), warning);
}

TEST(Checks, TheDeviceMustBeOfTheClassThatIsNamed) {
  const gpu::DeviceInfo device{.kind = gpu::DeviceKind::discrete};
  EXPECT_EQ(check_device_class(device, {}).outcome, pass);
  EXPECT_EQ(check_device_class(device, {.device_class = DeviceClass::discrete}).outcome, pass);
  EXPECT_EQ(check_device_class(device, {.device_class = DeviceClass::integrated}).outcome, fail);
}

TEST(Checks, LowContrastWarnsUnlessTheBriefSetsALimit) {
  const std::vector<ContrastReading> readings{{.ratio = 9.0}, {.ratio = 2.5}};
  EXPECT_EQ(check_contrast(readings, {}).outcome, warning);
  EXPECT_EQ(check_contrast(readings, {.min_contrast = 2.5}).outcome, pass);
  EXPECT_EQ(check_contrast(readings, {.min_contrast = 2.6}).outcome, fail);
}

Bitmap filled(uint side, Rgba8 color) {
  return {uvec2(side), std::vector(std::size_t{side} * side, color)};
}

Rgba8 grey(int level) {
  return {level, level, level, 255};
}

TEST(Pixels, ContrastIsWcags) {
  EXPECT_NEAR(contrast_ratio(grey(0), grey(255)), 21.0, 1e-4);
  EXPECT_NEAR(contrast_ratio(grey(255), grey(0x76)), 4.54, 0.005);
  EXPECT_NEAR(contrast_ratio({255, 0, 0, 255}, grey(0)), (0.2126 + 0.05) / 0.05, 1e-4);
}

TEST(Pixels, AFiguresContrastIsThatOfItsOutlineAndNotOfADot) {
  const Bitmap stage = filled(20, grey(0));
  Bitmap figure = filled(20, grey(30));
  figure.at(5, 5) = grey(255);
  EXPECT_EQ(figure_contrast(figure, stage), contrast_ratio(grey(30), grey(0)));
  std::fill_n(figure.pixels.begin(), 20, grey(200));
  EXPECT_EQ(figure_contrast(figure, stage), contrast_ratio(grey(200), grey(0)));
  EXPECT_EQ(figure_contrast(stage, stage), 1.0);
}

TEST(Pixels, CoverageIsAShareOfItsRegion) {
  const Bitmap stage = filled(10, grey(100));
  Bitmap picture = stage;
  std::fill_n(picture.pixels.begin(), 10, grey(100 - covering_change));
  picture.at(9, 9) = grey(99 + covering_change);
  EXPECT_EQ(changed_share(picture, stage, covering_change), 0.1);
  EXPECT_EQ(changed_share(picture, stage, covering_change, {0.3, 0.0}, {0.7, 0.2}), 0.5);
  EXPECT_EQ(changed_share(picture, stage, covering_change, {0.0, 0.1}, {1.0, 0.9}), 0.0);
}

Rgba8 seen(Vision vision, Rgba8 color) {
  return as_seen_with(vision, filled(1, color)).pixels.front();
}

TEST(Pixels, EveryVisionLeavesGreysAlone) {
  for (std::size_t vision = 0; vision < vision_names.size(); ++vision) {
    for (int level = 0; level < 256; ++level) {
      ASSERT_EQ(seen(static_cast<Vision>(vision), grey(level)), grey(level));
    }
  }
}

TEST(Pixels, EachDichromatLosesTheHuesThatItIsKnownFor) {
  const Rgba8 red(255, 0, 0, 255);
  const Rgba8 green(0, 255, 0, 255);
  for (const Vision vision : {Vision::protanopia, Vision::deuteranopia}) {
    for (const Rgba8 color : {seen(vision, red), seen(vision, green)}) {
      EXPECT_NEAR(1.0 * color.g / color.r, 0.9, 0.05) << "both are yellows";
      EXPECT_LT(color.b, color.g / 3);
    }
  }
  EXPECT_LT(seen(Vision::protanopia, red).r + 40, seen(Vision::deuteranopia, red).r);
  for (const Rgba8 color : {green, Rgba8(0, 0, 255, 255)}) {
    const Rgba8 cyan = seen(Vision::tritanopia, color);
    EXPECT_NEAR(1.0 * cyan.g / cyan.b, 1.0, 0.3);
  }
  EXPECT_EQ(seen(Vision::greyscale, red), grey(127)) << "0.2126 in sRGB";
}

}  // namespace
}  // namespace cantrip
