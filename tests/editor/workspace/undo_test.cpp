#include <rapidcheck.h>

#include "author/formula_edits.hpp"
#include "author/layer_edits.hpp"
#include "author/param_edits.hpp"
#include "author/starters.hpp"
#include "core/limits.hpp"
#include "editor/workspace/desk.hpp"
#include "scene/other_values.hpp"
#include "support/diagnostics.hpp"

namespace cantrip::test {
namespace {

using Undo = AtADesk;
using ::testing::HasSubstr;

std::size_t any_below(std::size_t count) {
  return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, count));
}

/// Makes one edit of any kind, which may well be refused.
class AnyEdit {
 public:
  explicit AnyEdit(Desk& desk) : desk_(desk), effect_(*desk.scene.find_effect("torch")) {}

  void make() {
    const std::size_t kind = any_below(10);
    if (kind < 4) {
      set_a_value(kind == 0 ? "post." : "torch.");
    } else if (kind < 7) {
      change_the_layers();
    } else if (kind < 9) {
      change_a_formula();
    } else {
      const auto shape = static_cast<CastShape>(any_below(cast_shape_names.size()));
      desk_.edit([&](JsonValue& file, const Effect&) { set_cast_shape(file, shape); });
    }
  }

 private:
  const Parameter& any_parameter(std::string_view prefix) const {
    std::vector<const Parameter*> found;
    for (const Parameter& parameter : desk_.scene.parameters()) {
      if (parameter.path.starts_with(prefix) && parameter.applies()) {
        found.push_back(&parameter);
      }
    }
    return *found[any_below(found.size())];
  }

  /// As a drag does, through several values.
  void set_a_value(std::string_view prefix) {
    const Parameter& parameter = any_parameter(prefix);
    const std::vector<Value> values = std::visit(OtherValues{*parameter.field}, parameter.get());
    for (int count = 0; count < 2 && !values.empty(); ++count) {
      desk_.workspace.set(parameter, {values[any_below(values.size())], {}});
    }
  }

  void change_the_layers() {
    static const std::vector<LayerStarter> starters = layer_starters();
    const std::deque<EffectLayer>& layers = effect_.data().layers;
    const std::size_t kind = layers.empty() ? 0 : any_below(6);
    const std::string id = layers.empty() ? "" : layers[any_below(layers.size())].id;
    const std::size_t pick = any_below(starters.size());
    desk_.edit([&](JsonValue& file, const Effect& effect) {
      if (kind == 0) {
        add_layer(file, starters[pick].layer, id);
      } else if (kind == 1) {
        duplicate_layer(file, id);
      } else if (kind == 2) {
        rename_layer(file, id, fmt::format("named{}", pick));
      } else if (kind == 3) {
        move_layer(file, id, pick % 5);
      } else if (kind == 4) {
        remove_layer(file, id);
      } else {
        paste_layers(file, copy_layer(file, effect, id));
      }
    });
  }

  void change_a_formula() {
    const Parameter& parameter = any_parameter("torch.");
    const FieldSite site = *site_of(parameter, desk_.scene.effects());
    const Setting setting = parameter.setting();
    const std::string name(parameter.field->name);
    const bool takes_the_first_way = any_below(2) == 0;
    if (site.part == FieldSite::Part::param) {
      desk_.edit([&](JsonValue& file, const Effect& effect) {
        takes_the_first_way ? rename_param(file, effect, name, name + "x")
                            : remove_param(file, effect, name);
      });
    } else if (takes_the_first_way && site.takes_keys()) {
      desk_.set(parameter.path, keys_holding(json_of(setting, *site.field), 2.0).dump());
    } else if (can_become_param(site, setting)) {
      desk_.edit([&](JsonValue& file, const Effect&) {
        make_param(file, site, setting, param_name_for(site));
      });
    }
  }

  Desk& desk_;
  const Effect& effect_;
};

/// Every step lists all parameters again, and nearly all of those are the shipped effects'.
class HollowShippedEffects {
 public:
  HollowShippedEffects() {
    for (const ContentFile& file : shipped_files("effects")) {
      folder_.write(file.name,
                    R"({"format": "cantrip.effect/1", "layers": [], "id": ")" + file.id() + "\"}");
    }
    setenv("CANTRIP_CONTENT", folder_.path().c_str(), 1);
  }
  ~HollowShippedEffects() { unsetenv("CANTRIP_CONTENT"); }
  HollowShippedEffects(const HollowShippedEffects&) = delete;
  HollowShippedEffects& operator=(const HollowShippedEffects&) = delete;

 private:
  ScratchFolder folder_;
};

TEST_F(Undo, AnyEditsUndoneRestoreTheFileAndSavingThenLoadingChangesNothing) {
  const HollowShippedEffects hollow;
  const auto desk = open();
  desk->cast_at(0.0, {0.0, 0.0, 8.0});
  desk->effects.save("torch", torch);
  const std::string original = read_file(torch, limits::json_bytes);
  const std::vector<Look> original_looks = looks_of(desk->scene);
  std::size_t steps_in_all = 0;

  EXPECT_TRUE(rc::check([&] {
    for (std::size_t count = 1 + any_below(10); count > 0; --count) {
      faults_of([&] { AnyEdit(*desk).make(); });
      desk->workspace.finish_step();
    }
    const std::vector<Look> edited_looks = looks_of(desk->scene);
    desk->effects.save("torch", torch);
    const std::string edited = read_file(torch, limits::json_bytes);
    const bool loads_the_same = replayed(*desk) == edited_looks;
    const bool saves_the_same = tidy_text(JsonValue::parse(edited), ArtFolder())->text == edited;

    std::size_t steps = 0;
    for (; !desk->workspace.undo_label().empty(); ++steps) {
      desk->workspace.undo();
    }
    for (std::size_t step = 0; step < steps; ++step) {
      desk->workspace.redo();
    }
    const bool redoes_the_same =
        desk->text("torch") == edited && looks_of(desk->scene) == edited_looks;
    for (std::size_t step = 0; step < steps; ++step) {
      desk->workspace.undo();
    }
    desk->effects.save("torch", torch);
    steps_in_all += steps;

    RC_ASSERT(loads_the_same);
    RC_ASSERT(saves_the_same);
    RC_ASSERT(redoes_the_same);
    RC_ASSERT(read_file(torch, limits::json_bytes) == original);
    RC_ASSERT(looks_of(desk->scene) == original_looks);
  }));
  EXPECT_GT(steps_in_all, 200) << "most edits must be accepted, or this shows little";
  for (const char* comment : {"Lights the way", "// First the light.", "They slam"}) {
    EXPECT_THAT(original, HasSubstr(comment));
  }
}

TEST_F(Undo, ADragIsOneStepAndOneThatEndsWhereItBeganIsNone) {
  const auto desk = open();
  for (const std::vector<float>& drag :
       {std::vector{9.0F, 20.0F, 30.0F}, std::vector{50.0F, 30.0F}}) {
    for (const float power : drag) {
      desk->workspace.set(desk->parameter("torch.power"), {power, {}});
    }
    desk->workspace.finish_step();
  }
  desk->workspace.undo();
  EXPECT_EQ(desk->value("torch.power"), Value(8.0F));
  EXPECT_EQ(desk->workspace.undo_label(), "");
}

TEST_F(Undo, ARefusedEditChangesNothingAndKeepsWhatCanBeRedone) {
  const auto desk = open();
  desk->set("torch.power", "20");
  desk->workspace.undo();
  const std::string before = desk->text("torch");
  EXPECT_FALSE(faults_of([&] { desk->set("torch.smoke.rate", "90000"); }).empty());
  EXPECT_FALSE(faults_of([&] {
                 desk->edit(
                     [](JsonValue& file, const Effect&) { rename_layer(file, "glow", "a.b"); });
               }).empty());
  desk->workspace.finish_step();
  EXPECT_EQ(desk->text("torch"), before);
  EXPECT_EQ(desk->workspace.redo_label(), "Set torch.power");
}

TEST_F(Undo, LeavesTheCastsThatWereMadeSince) {
  const auto desk = open();
  desk->session.seek(to_ticks(1.0));
  desk->set("global.timeScale", "0.5");
  desk->cast_at(2.0, {0.0, 0.0, 8.0});
  desk->workspace.undo();
  EXPECT_EQ(desk->value("global.timeScale"), Value(1.0F));
  EXPECT_EQ(desk->session.survey().casts().size(), 1);
}

TEST_F(Undo, AnEditHoldsAtAllTimesButInAPerformanceFromThenOn) {
  const auto desk = open();
  desk->cast_at(0.0, {0.0, 0.0, 8.0});
  desk->session.seek(to_ticks(1.0));
  desk->set("torch.power", "20");
  desk->session.set_performance(true);
  desk->set("torch.power", "60");
  desk->session.seek(to_ticks(0.5));
  EXPECT_EQ(desk->value("torch.power"), Value(20.0F));
  const std::vector<Look> looks = looks_of(desk->scene);
  EXPECT_EQ(replayed(*desk), looks);

  desk->session.seek(to_ticks(2.0));
  desk->effects.save("torch", torch);
  EXPECT_THAT(desk->text("torch"), HasSubstr(R"("value": 60)"));
  EXPECT_EQ(replayed(*desk), looks) << "the take still starts from 20";
}

TEST_F(Undo, ACastStaysAcceptedWhenItsRulesTighten) {
  const auto desk = open();
  desk->cast_at(0.0, {0.0, 0.0, 12.0});
  desk->cast_at(1.2, {3.0, 0.0, 9.0});
  const std::vector<Look> looks = looks_of(desk->scene);
  desk->set("torch.range", "5");
  desk->set("torch.cooldown", "30");
  EXPECT_EQ(looks_of(desk->scene), looks);
  desk->effects.save("torch", torch);
  EXPECT_EQ(replayed(*desk), looks);
}

TEST_F(Undo, ATakeReplaysWithItsSeedItsCameraAndACastThatWasMadeInThePast) {
  const auto desk = open();
  desk->cast_at(2.0, {0.0, 0.0, 8.0});
  desk->cast_at(0.1, {-4.0, 0.0, 5.0});
  const std::vector<Look> before = looks_of(desk->scene);
  desk->workspace.edit("Reroll", [](Work& work) { work.seed = 77; });
  EXPECT_NE(looks_of(desk->scene), before);
  desk->session.set_orbit(80.0F, 30.0F, 9.0F);
  desk->set("stage.kind", "uneven");
  EXPECT_EQ(replayed(*desk), looks_of(desk->scene));
}

TEST_F(Undo, MuteAndSoloHideLayersAndLeaveTheFileAlone) {
  const auto desk = open();
  desk->cast_at(0.0, {0.0, 0.0, 8.0});
  const auto particles = [&] { return frame_at(desk->scene, 1.0).list.counts.particles; };
  const std::uint64_t all = particles();
  desk->workspace.edit("Solo", [](Work& work) { work.soloed.insert("torch.glow"); });
  desk->workspace.finish_step();
  EXPECT_EQ(particles(), 0);
  EXPECT_FALSE(desk->effects.is_unsaved("torch"));
  desk->workspace.undo();
  EXPECT_EQ(particles(), all);
  desk->workspace.edit("Mute", [](Work& work) { work.muted.insert("torch.smoke"); });
  EXPECT_LT(particles(), all);
}

TEST_F(Undo, ARenamedLayerKeepsItsEditsInTheTake) {
  setup.take = folder.write("a.take.json", R"({"format": "cantrip.take/1", "events": [
      {"t": 0, "cast": "torch"}, {"t": 1, "set": "torch.glow.radius", "value": 2}]})");
  const auto desk = open();
  const std::vector<Look> looks = looks_of(desk->scene);
  desk->workspace.edit_effect("Rename", "torch", [](JsonValue& file, const Effect&) {
    rename_layer(file, "glow", "lamp");
  });
  desk->workspace.follow_rename("torch.glow.", "torch.lamp.");
  EXPECT_EQ(looks_of(desk->scene), looks);
  desk->workspace.undo();
  EXPECT_EQ(looks_of(desk->scene), looks);
  EXPECT_THAT(desk->files.take_text(), HasSubstr("torch.glow.radius"));
}

TEST_F(Undo, TheComparisonShowsTheFileOrASnapshotThroughTheSameCamera) {
  const auto desk = open();
  desk->cast_at(0.0, {0.0, 0.0, 8.0});
  desk->session.seek(to_ticks(1.4));
  Comparison comparison(desk->workspace, desk->effects);
  const auto earlier = [&] {
    Frame frame;
    comparison.evaluate(frame_at(desk->scene, 1.4), frame);
    return Look{frame.settings, frame.list.fingerprint()};
  };
  const Look as_saved = look_of(desk->scene, 1.4);
  desk->set("torch.power", "70");
  desk->set("post.exposure", "2");
  const Look as_edited = look_of(desk->scene, 1.4);
  ASSERT_NE(as_edited, as_saved);
  EXPECT_EQ(earlier(), as_saved);
  comparison.keep_present();
  desk->edit([](JsonValue& file, const Effect&) { remove_layer(file, "smoke"); });
  EXPECT_EQ(earlier().settings.post, as_edited.settings.post);
  EXPECT_EQ(earlier().drawn, as_edited.drawn);
}

TEST(Playhead, LoopsWithoutDriftAndStepsByFrames) {
  Playhead playhead;
  playhead.speed = 0.5;
  playhead.loop = {to_ticks(1.0), to_ticks(2.0)};
  EXPECT_TRUE(playhead.advance(0.1));
  EXPECT_FALSE(playhead.advance(1.5));
  EXPECT_TRUE(playhead.advance(1.0));
  EXPECT_EQ(playhead.time(), to_ticks(1.25));
  for (int frame = 0; frame < 60; ++frame) {
    playhead.seek(playhead.frame_after(-1));
  }
  EXPECT_EQ(playhead.time(), to_ticks(0.25));
}

}  // namespace
}  // namespace cantrip::test
