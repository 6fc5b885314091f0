// Holds the shipped effects, starters and templates to what each accessible variant promises.

#include <gmock/gmock.h>

#include <map>

#include "draw/haze.shared.h"
#include "fx/play.hpp"
#include "scene/library.hpp"
#include "support/diagnostics.hpp"

namespace cantrip::test {
namespace {

/// One cast of an effect at 8 m, which is dismissed if it stands for long.
class VariedCast {
 public:
  explicit VariedCast(const ContentFile& file)
      : effect(read_scene_effect(JsonDocument(file.text, file.name, report), file.folder)) {}

  /// What `measure` makes of each frame of its life, five to the second.
  template <typename Measure>
  auto frames(Measure measure) {
    std::vector<decltype(measure(list_))> found;
    for (double time = 0.03; time < 11.0; time += 0.2) {
      list_.clear(dvec3(0.0, 3.0, -6.0));
      effect.draw(instance_, to_ticks(time), host_, list_);
      found.push_back(measure(list_));
    }
    return found;
  }

  bool ever(bool (*holds)(const DrawList&)) { return std::ranges::count(frames(holds), true) > 0; }

  /// The moments that a player acts on, each with the first time that it falls.
  std::map<std::string_view, Ticks> timing() const {
    const CastGeometry cast = effect.geometry(instance_);
    std::map<std::string_view, Ticks> times{{"release", to_ticks(cast.release)},
                                            {"impact", to_ticks(cast.impact)},
                                            {"ending", effect.ending_of(instance_)}};
    constexpr std::array told{"arrive", "break", "finale", "keystone", "stand"};
    for (const TimedBeat& beat : effect.beats(instance_, 0, to_ticks(11.0), host_)) {
      if (std::ranges::count(told, beat.name) > 0) {
        times.emplace(beat.name, beat.time);
      }
    }
    return times;
  }

  /// The ids of the layers that play with a field above a limit. An empty type is any.
  std::vector<std::string> layers_over(std::string_view type, std::string_view name,
                                       float limit) const {
    std::vector<std::string> ids;
    for (const EffectLayer& layer : effect.data().layers) {
      const Field* field = layer.bound_values.schema().find(name);
      if (layer.basics.enabled && field != nullptr && (type.empty() || layer.type.name == type) &&
          std::get<float>(get_field(layer.bound_values.object(), *field)) > limit) {
        ids.push_back(layer.id);
      }
    }
    return ids;
  }

  Report report;
  Effect effect;

 private:
  EffectInstance instance_{.seed = 7, .target = {0.0, 0.0, 8.0}, .dismissal = to_ticks(8.0)};
  BareHost host_;
  DrawList list_;
};

template <typename Visit>
void visit_varied_casts(Visit visit) {
  for (const char* folder : {"effects", "library", "templates"}) {
    const std::vector<ContentFile> files = shipped_files(folder);
    EXPECT_FALSE(files.empty()) << folder;
    for (const ContentFile& file : files) {
      SCOPED_TRACE(file.name);
      VariedCast cast(file);
      visit(cast);
    }
  }
}

bool shakes(const DrawList& list) {
  return list.shake_offset != vec3(0.0F) || list.shake_angles != vec3(0.0F);
}

bool has_haze(const DrawList& list) {
  return !list.all<HazeVolume>().empty();
}

bool flashes(const DrawList& list) {
  return list.flash != vec3(0.0F);
}

TEST(ShippedVariants, AllFourAreDefinedAndNoCombinationHasAFault) {
  visit_varied_casts([](VariedCast& cast) {
    for (const Variant variant : all_variants) {
      EXPECT_TRUE(cast.effect.defined_variants().has(variant)) << name_of(variant);
    }
    cast.effect.check_variants(cast.report);
    EXPECT_THAT(summaries(cast.report.errors), ::testing::IsEmpty());
    EXPECT_THAT(summaries(cast.report.warnings), ::testing::IsEmpty());
  });
}

TEST(ShippedVariants, EachChangesThePictureAndLeavesNoTrace) {
  const auto drawn = [](const DrawList& list) { return list.fingerprint(); };
  visit_varied_casts([&](VariedCast& cast) {
    const auto plain = cast.frames(drawn);
    for (const Variant variant : all_variants) {
      cast.effect.choose_variants(Variants::only(variant));
      EXPECT_EQ(cast.frames(drawn) == plain, cast.effect.data().layers.empty()) << name_of(variant);
    }
    cast.effect.choose_variants({});
    EXPECT_EQ(cast.frames(drawn), plain);
  });
}

TEST(ShippedVariants, NoneMovesAMomentThatAPlayerActsOn) {
  visit_varied_casts([](VariedCast& cast) {
    const auto plain = cast.timing();
    for (const Variant variant : all_variants) {
      cast.effect.choose_variants(Variants::only(variant));
      EXPECT_EQ(cast.timing(), plain) << name_of(variant);
    }
  });
}

TEST(ShippedVariants, ReducedMotionNeverShakesOrRipplesThePicture) {
  int shaking = 0;
  int hazy = 0;
  visit_varied_casts([&](VariedCast& cast) {
    shaking += cast.ever(shakes) ? 1 : 0;
    hazy += cast.ever(has_haze) ? 1 : 0;
    cast.effect.choose_variants({.reduced_motion = true});
    EXPECT_FALSE(cast.ever(shakes));
    EXPECT_FALSE(cast.ever(has_haze));
    for (const char* type : {"beam", "ring", "sprite", "trail"}) {
      EXPECT_THAT(cast.layers_over(type, "refraction", 0.0F), ::testing::IsEmpty());
    }
  });
  EXPECT_GT(shaking, 10);
  EXPECT_GT(hazy, 3);
}

TEST(ShippedVariants, ReducedFlashNeverFlashesFlickersOrStrobesWhateverElseIsChosen) {
  int flashing = 0;
  visit_varied_casts([&](VariedCast& cast) {
    flashing += cast.ever(flashes) ? 1 : 0;
    for (const Variants chosen : {Variants{.reduced_flash = true}, {true, true, true, true}}) {
      cast.effect.choose_variants(chosen);
      EXPECT_FALSE(cast.ever(flashes));
      EXPECT_THAT(cast.layers_over("", "flicker", 0.0F), ::testing::IsEmpty());
      EXPECT_THAT(cast.layers_over("arcs", "rate", 1.0F), ::testing::IsEmpty());
    }
  });
  EXPECT_GT(flashing, 3);
}

}  // namespace
}  // namespace cantrip::test
