// Accessible variants and the flash lane, in the editor.
#include "editor/commands/variant_commands.hpp"
#include "editor/in_editor.hpp"
#include "fx/gains.hpp"

namespace cantrip {
namespace {

using ::testing::HasSubstr;

class InVariant : public InEditor {
 protected:
  InVariant() {
    studio.workspace.choose_variants(Variants::only(Variant::reduced_flash));
    step(0.1);
  }

  /// Of a layer, or with none of the effect, as it would be saved.
  std::string variants_of(std::string_view layer = {}) {
    JsonValue file = JsonValue::parse(studio.workspace.work().effects.at("brazier")->text);
    const JsonValue* variants = (layer.empty() ? file : layer_in(file, layer)).find("variants");
    return variants != nullptr ? variants->dump() : "";
  }

  const Parameter& parameter(std::string_view path) {
    return find_parameter(scene.parameters(), path);
  }

  Value shown_value(std::string_view path) {
    return studio.variants.in_force(parameter(path)).value;
  }

  void run(Studio::Command deed) {
    studio.later(std::move(deed));
    step(0.1);
  }
};

TEST_F(InVariant, AnEditGoesIntoTheVariantAndChoosingOneIsNoEdit) {
  EXPECT_EQ(value_of("global.reducedFlash"), Value(true));
  EXPECT_FALSE(studio.unsaved.losses().values);
  edit("brazier.lamp.intensity", "4");
  EXPECT_EQ(variants_of("lamp"), R"({"reducedFlash": {"intensity": 4}})");
  EXPECT_EQ(value_of("brazier.lamp.intensity"), Value(30.0F));
  EXPECT_EQ(shown_value("brazier.lamp.intensity"), Value(4.0F));

  studio.workspace.choose_variants({});
  EXPECT_EQ(shown_value("brazier.lamp.intensity"), Value(30.0F));
  command('Z');
  EXPECT_EQ(variants_of("lamp"), "");
  EXPECT_EQ(value_of("global.reducedFlash"), Value(false));
  studio.workspace.choose_variants(Variants::only(Variant::reduced_flash));
  command('Y');
  EXPECT_EQ(shown_value("brazier.lamp.intensity"), Value(4.0F));

  command('S');
  EXPECT_THAT(read_file(brazier, 1U << 20U), HasSubstr("reducedFlash"));
  edit("brazier.lamp.intensity", "5");
  run([](Studio& own) { reset_parameters(own, {"brazier.lamp.intensity"}, ResetTo::saved); });
  EXPECT_EQ(shown_value("brazier.lamp.intensity"), Value(4.0F));
  run([](Studio& own) { reset_parameters(own, {"brazier.lamp.intensity"}, ResetTo::usual); });
  EXPECT_EQ(variants_of("lamp"), "");
  EXPECT_EQ(value_of("brazier.lamp.intensity"), Value(30.0F));
}

TEST_F(InVariant, BarsHandlesAndKeysStartFromTheOverrideAndLeaveThePlainValue) {
  set_parameter(studio, "brazier.ball.offset", "0, 3, 0");
  set_parameter(studio, "brazier.ball.start", "impact + 0.7");
  select("ball");
  left_drag(pixel_of({0.0, 4.0, 8.0}), pixel_of({0.0, 4.5, 8.0}));
  EXPECT_NEAR(std::get<vec3>(shown_value("brazier.ball.offset")).y, 3.5F, 0.08F);
  EXPECT_EQ(formula_of("brazier.ball.offset"), R"([0, "1 + 1", 0])");

  session.seek(0);
  left_drag(on_track(1, 2.0), on_track(1, 2.405));
  EXPECT_THAT(variants_of("ball"), HasSubstr(R"("start": "impact + 1.1")"));
  EXPECT_EQ(formula_of("brazier.ball.start"), R"("impact + 0.5")");
  command('Z');
  EXPECT_THAT(variants_of("ball"), HasSubstr("impact + 0.7")) << "one drag is one step";

  edit("brazier.lamp.intensity", "4");
  run([](Studio& own) { animate_parameter(own, "brazier.lamp.intensity"); });
  edit("brazier.lamp.intensity", "9");
  EXPECT_THAT(variants_of("lamp"), HasSubstr(R"([[0, 9], ["span", 4]])"));
  EXPECT_EQ(parameter("brazier.lamp.intensity").setting(), (Setting{30.0F, {}}));
}

TEST_F(InVariant, IsDeclaredScaledAndRemovedAndSwitchesLayers) {
  run(declare_variant);
  EXPECT_EQ(variants_of(), R"({"reducedFlash": {}})");
  run([](Studio& own) { set_multiplier(own, *variant_gains_schema().find("glow"), "0.5"); });
  EXPECT_EQ(studio.effect()->data().chosen_gains.glow, 0.5F);

  select("puff");
  run(toggle_layer_in_variant);
  EXPECT_EQ(variants_of("puff"), R"({"reducedFlash": {"enabled": false}})");
  run(toggle_layer_in_variant);
  EXPECT_EQ(variants_of("puff"), "");
  run(confine_selected_layer);
  EXPECT_TRUE(studio.layer()->basics.enabled);
  EXPECT_EQ(value_of("brazier.puff.enabled"), Value(false));
  run(delete_variant);
  EXPECT_EQ(studio.effect()->defined_variants(), Variants());
}

TEST_F(InVariant, AFaultThatOnlyAVariantHasIsFoundAfterAReloadAndGoesWhenItIsMended) {
  folder.write("brazier.effect.json", R"({
    "format": "cantrip.effect/1", "id": "brazier", "cast": {}, "budget": { "lights": 1 },
    "layers": [{ "id": "lamp", "type": "light" },
      { "id": "spare", "type": "light", "enabled": false,
        "variants": { "reducedFlash": { "enabled": true } } }]})");
  sandbox.tend_files();
  sandbox.tend_files();
  ASSERT_EQ(studio.variants.faults().errors.size(), 1);
  EXPECT_THAT(studio.variants.faults().errors[0].cause, HasSubstr("with reducedFlash"));
  select("lamp");
  run(toggle_layer_in_variant);
  sandbox.tend_files();
  EXPECT_TRUE(studio.variants.faults().errors.empty());
}

TEST_F(InVariant, TheComparisonShowsTheSameVariantUnlessItIsAskedForThePlainWork) {
  select("ball");
  run(toggle_layer_in_variant);
  command('S');
  Frame present;
  Frame other;
  session.evaluate(present);
  studio.comparison.evaluate(present, other);
  EXPECT_EQ(other.list.fingerprint(), present.list.fingerprint());

  studio.comparison.use_plain();
  studio.comparison.evaluate(present, other);
  EXPECT_NE(other.list.fingerprint(), present.list.fingerprint());
  studio.workspace.choose_variants({});
  session.evaluate(present);
  EXPECT_EQ(other.list.fingerprint(), present.list.fingerprint());
}

TEST_F(InEditor, AStrobeFailsItsScreeningAndItsSteadyVariantPasses) {
  // Five flashes a second, from 0.5 s on.
  folder.write("brazier.effect.json", R"({
    "format": "cantrip.effect/1", "id": "brazier", "duration": 3, "cast": { "speed": 100 },
    "layers": [{ "id": "lamp", "type": "light", "start": 0.5, "radius": 40, "offset": [0, 4, 0],
      "intensity": "age % 0.2 < 0.1 ? 2000 : 0",
      "variants": { "reducedFlash": { "intensity": 100 } } }]})");
  sandbox.tend_files();
  sandbox.tend_files();
  const auto screen = [&] {
    studio.flash.start({0, 0});
    while (studio.flash.is_running()) {
      studio.flash.work({64, 36}, {64, 36});
    }
    return studio.flash.report();
  };
  const std::string last_step(studio.workspace.undo_label());
  const Ticks time = session.time();
  const FlashReport strobe = screen();
  ASSERT_FALSE(strobe.passed());
  EXPECT_NEAR(strobe.failures[0].flashes, 5.0, 0.5);
  const TimeSpan failing = studio.flash.span_of(strobe.failures[0]);
  EXPECT_LT(failing.from, to_ticks(1.0));
  EXPECT_GT(failing.to, to_ticks(1.8));
  EXPECT_EQ(session.time(), time);
  EXPECT_EQ(studio.workspace.undo_label(), last_step);
  EXPECT_FALSE(studio.flash.is_stale());

  studio.workspace.choose_variants(Variants::only(Variant::reduced_flash));
  EXPECT_TRUE(studio.flash.is_stale());
  EXPECT_TRUE(screen().passed());
  EXPECT_FALSE(studio.flash.is_stale());

  // A long view is cut to a minute, and an edit stops a screening that is under way.
  studio.flash.start({to_ticks(100.5), to_ticks(700.0)});
  EXPECT_EQ(studio.flash.span(), (TimeSpan{to_ticks(99.0), to_ticks(159.0)}));
  step(0.1);
  EXPECT_GT(studio.flash.share_done(), 0.0F);
  EXPECT_EQ(sandbox.activity(), Sandbox::Activity::playing);
  edit("brazier.lamp.intensity", "4");
  step(0.1);
  EXPECT_TRUE(studio.flash.is_stale());
  EXPECT_FALSE(studio.flash.is_running());
}

}  // namespace
}  // namespace cantrip
