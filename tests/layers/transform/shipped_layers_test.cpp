// Scales and turns each layer of each shipped effect.

#include <gtest/gtest.h>

#include <set>

#include "drawn_shape.hpp"
#include "fx/inspect.hpp"
#include "fx/play.hpp"
#include "layers/registry.hpp"
#include "scene/content.hpp"

namespace cantrip::test {
namespace {

constexpr dvec3 target{0.0, 0.0, 8.0};
constexpr float tolerance = 2e-3F;

/// One layer of an effect, moved to the target so that all of its plays have one place.
class LayerAtTarget {
 public:
  LayerAtTarget(Effect& effect, std::span<const Parameter> table, std::size_t index)
      : layer(effect.data().layers[index]), effect_(effect), table_(table), index_(index) {
    set("anchor", static_cast<int>(Anchor::target));
    set("offset", vec3(0.0F));
    set("rotation", vec3(0.0F));
    set("scale", 1.0F);

    // A layer that stands for long is dismissed, so that its tail is seen too.
    instance.dismissal = to_ticks(6.0);
    const std::vector<LayerRun> runs = runs_of(effect, layer, instance, to_ticks(20.0), host_);
    if (!runs.empty()) {
      const LayerRun& run = runs.front();
      for (const double share : {0.05, 0.2, 0.6}) {
        moments_.push_back(run.start + to_ticks(share * to_seconds(run.end - run.start)));
        moments_.push_back(run.ending + to_ticks(share * to_seconds(run.end - run.ending)));
      }
    }
  }

  void set(const std::string& key, const Value& value) const {
    find_parameter(table_, effect_.id() + "." + layer.id + "." + key).restore({value, {}});
  }

  /// All that it draws at several moments of its life, measured from the target.
  DrawnShape shape() const {
    DrawList list;
    list.clear(target);
    for (const Ticks moment : moments_) {
      effect_.draw_layer(index_, instance, moment, host_, list);
    }
    return shape_of(list);
  }

  const EffectLayer& layer;
  EffectInstance instance{.seed = 7, .target = target};

 private:
  Effect& effect_;
  std::span<const Parameter> table_;
  std::size_t index_;
  BareHost host_;
  std::vector<Ticks> moments_;
};

template <typename Visit>
void visit_shipped_layers(Visit visit) {
  for (const ContentFile& file : shipped_files("effects")) {
    Report report;
    Effect effect = parse_effect(file.text, file.name, layer_types(), report);
    std::vector<Parameter> table;
    effect.add_parameters(table);
    for (std::size_t index = 0; index < effect.data().layers.size(); ++index) {
      LayerAtTarget played(effect, table, index);
      SCOPED_TRACE(effect.id() + "." + played.layer.id);
      visit(effect, played);
    }
  }
}

/// These are laid out along the world's axes, and look the same from whichever side they are cast.
bool ignores_heading(const EffectLayer& layer) {
  const std::set<std::string_view> types{"arcs", "flame", "orb", "orbits", "ribbons", "stream"};
  return types.contains(layer.type.name);
}

TEST(ShippedLayers, KeepTheirShapeTimingAndCostAtAnyScale) {
  std::set<std::string_view> seen;
  visit_shipped_layers([&](const Effect& effect, LayerAtTarget& played) {
    const DrawnShape plain = played.shape();
    const Ticks end = effect.end_of(played.instance);
    const Cost cost = cost_of(effect, played.layer);
    for (const float scale : {2.0F, 0.25F}) {
      played.set("scale", scale);
      const float taken = is_scalable(played.layer) ? scale : 1.0F;
      EXPECT_LT(difference(played.shape(), transformed(plain, no_rotation, taken)), tolerance);
      EXPECT_EQ(effect.end_of(played.instance), end);
      EXPECT_EQ(cost_of(effect, played.layer).particles, cost.particles);
    }
    played.set("scale", 1.0F);
    if (is_scalable(played.layer) && !plain.points.empty()) {
      seen.insert(played.layer.type.name);
    }
  });
  EXPECT_GE(seen.size(), 21U);  // All but aura, blaze, crust, flash and shake.
}

TEST(ShippedLayers, TurnAsTheirCastWouldTurnThem) {
  constexpr vec3 angles{0.0F, 70.0F, 0.0F};
  const quat turn = layer_rotation(angles);
  std::set<std::string_view> seen;
  visit_shipped_layers([&](const Effect& /*effect*/, LayerAtTarget& played) {
    if (turning_of(played.layer) == Turning::none) {
      return;
    }
    const DrawnShape plain = played.shape();
    played.set("rotation", angles);
    const DrawnShape turned = played.shape();
    played.set("rotation", vec3(0.0F));
    const double yaw = glm::radians(double{angles.y});
    played.instance.caster.position = target - target.z * dvec3(std::sin(yaw), 0.0, std::cos(yaw));
    const DrawnShape expected =
        ignores_heading(played.layer) ? transformed(plain, turn, 1.0F) : played.shape();
    EXPECT_LT(difference(turned, expected), tolerance);
    if (difference(turned, plain) > 100.0F * tolerance) {
      seen.insert(played.layer.type.name);
    }
  });
  EXPECT_GE(seen.size(), 20U);  // Haze is round.
}

}  // namespace
}  // namespace cantrip::test
