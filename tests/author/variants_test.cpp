#include <gmock/gmock.h>

#include "author/layer_edits.hpp"
#include "author/merge.hpp"
#include "author/param_edits.hpp"
#include "author/tidy.hpp"
#include "scene/library.hpp"

namespace cantrip {
namespace {

constexpr std::string_view beacon_file = R"({
  "format": "cantrip.effect/1", "id": "beacon",
  "layers": [
    { "id": "lamp",
      "variants": {
        "highContrast": { "radius": "wide * 2" },
        "reducedFlash": { "radius": 8, "intensity": "calm", "anchor": "HAND", "enabled": true } },
      "type": "light", "radius": "reach", "intensity": 30 }
  ],
  "variants": { "reducedMotion": {}, "reducedFlash": { "shake": 0, "noise": 1, "glow": 0.5 } },
  "params": { "reach": 3, "calm": 4, "wide": 5, "unread": 6 }
})";

class Beacon : public ::testing::Test {
 protected:
  /// Edits are made while a variant is shown, and must not depend on that.
  Effect shown() const {
    Report report;
    Effect effect = read_scene_effect(JsonDocument(file.file_text(), "test", report));
    effect.choose_variants(Variants::only(Variant::reduced_flash));
    return effect;
  }

  std::string lamp(std::string_view key) { return layer_in(file, "lamp").find(key)->dump(); }

  JsonValue file = JsonValue::parse(beacon_file);
};

TEST_F(Beacon, TidyingOrdersVariantsAndKeepsAnOverrideThatIsTheDefault) {
  file = tidied(file, shown());
  EXPECT_EQ(file.children[3].key, "variants");
  EXPECT_EQ(file.children[3].dump(),
            R"({"reducedFlash": {"glow": 0.5, "shake": 0}, "reducedMotion": {}})");
  EXPECT_EQ(layer_in(file, "lamp").children.back().key, "variants");
  const JsonValue& calm = layer_in(file, "lamp").find("variants")->children.front();
  EXPECT_EQ(calm.children.size(), 4);
  EXPECT_EQ(calm.children.front().key, "enabled");
  EXPECT_EQ(calm.text_of("anchor"), "hand");
  EXPECT_EQ(tidied(file, shown()), file);
}

TEST_F(Beacon, FormulasInVariantsAndThoseThatTheyHideFollowAParam) {
  rename_param(file, shown(), "reach", "far");
  rename_param(file, shown(), "wide", "broad");
  remove_param(file, shown(), "calm");
  EXPECT_EQ(lamp("radius"), R"("far")");
  EXPECT_EQ(lamp("intensity"), "30");
  EXPECT_EQ(lamp("variants"),
            R"({"highContrast": {"radius": "broad * 2"}, "reducedFlash": )"
            R"({"radius": 8, "intensity": "4", "anchor": "HAND", "enabled": true}})");
  EXPECT_NO_THROW(shown());
}

TEST_F(Beacon, ACopyOfALayerHasItsVariantsAndTheParamsThatTheyRead) {
  const std::string copy = duplicate_layer(file, "lamp");
  EXPECT_EQ(layer_in(file, copy).find("variants")->dump(), lamp("variants"));

  JsonValue other = JsonValue::parse(R"({"format": "cantrip.effect/1", "id": "b", "layers": []})");
  paste_layers(other, copy_layer(file, shown(), "lamp"));
  EXPECT_EQ(other.find("params")->dump(), R"({"reach": 3, "calm": 4, "wide": 5})");
  EXPECT_EQ(layer_in(other, "lamp").find("variants")->dump(), lamp("variants"));
}

TEST(Merge, JoinsOverridesThatBothSidesAdded) {
  const auto with = [](const std::string& variants) {
    return JsonValue::parse(R"({"layers": [{"id": "a")" + variants + "}]}");
  };
  EXPECT_EQ(merged(with(""), with(R"(, "variants": {"reducedFlash": {"x": 1}})"),
                   with(R"(, "variants": {"reducedFlash": {"y": 2}, "highContrast": {}})")),
            with(R"(, "variants": {"reducedFlash": {"y": 2, "x": 1}, "highContrast": {}})"));
}

}  // namespace
}  // namespace cantrip
