#include "scene/rehearsal.hpp"

namespace cantrip {
namespace {

/// One while the front travels, and one in the thick of it.
constexpr std::array rehearsed_ages{0.45, 2.0};

constexpr dvec3 rehearsal_target{0.0, 0.0, 8.0};
constexpr dvec3 rehearsal_eye{0.0, 20.0, -30.0};

/// A post on level ground.
class StandIn final : public EffectHost {
 public:
  const Ground& ground() const override { return ground_; }

  dvec3 hand_at(const EffectInstance& /*instance*/, Ticks /*time*/) const override {
    return trunk_.to;
  }

  std::span<const Limb> limbs_at(const EffectInstance& /*instance*/,
                                 Ticks /*time*/) const override {
    return {&trunk_, 1};
  }

 private:
  LevelGround ground_;
  Limb trunk_{{0.0, 0.3, 0.0}, {0.0, 1.5, 0.0}, 0.25F};
};

}  // namespace

void rehearse(Scene& scene, Frame& frame) {
  scene.evaluate(0, frame);
  frame.settings.camera.placement =
      look_at(frame.list.origin, frame.list.origin + rehearsal_target - rehearsal_eye);
  const dvec3 origin = frame.list.origin;

  // The list's own origin moves, so that whatever the scene's camera was, all of this is in view.
  frame.list.origin = rehearsal_eye;
  const StandIn host;
  for (uint ability = 0; ability < scene.abilities().size(); ++ability) {
    const Effect& effect = *scene.abilities()[ability];
    const bool is_aimed = effect.cast()->shape != CastShape::self;
    const EffectInstance instance{.target = is_aimed ? rehearsal_target : dvec3(0.0)};
    for (const double age : rehearsed_ages) {
      effect.draw(instance, to_ticks(age), host, frame.list);
    }
    if (is_aimed) {
      scene.draw_aim({.ability = ability, .point = rehearsal_target, .since_armed = 1.0}, frame);
    }
  }
  frame.list.origin = origin;
}

}  // namespace cantrip
