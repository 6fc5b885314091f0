#include "kits/imposter/shadow_part.hpp"

#include "kits/imposter/wood_part.hpp"

namespace cantrip::imposter {
namespace {

/// Where the first cascade ends for someone on foot, in metres.
constexpr float nearest_first_end = 14.0F;
constexpr float farthest_first_end = 4000.0F;

/// Above this there is taken to be nothing but air.
constexpr float treetop_height = 22.0F;

class WoodShadowPart final : public WorldPart {
 public:
  explicit WoodShadowPart(PartSetup& setup) : plan_(setup.block<ShadowPlan>()) {
    WoodPart& woods = *setup.part<WoodPart>();
    woods.cast_shadows_by(plan_);
    const std::span<Parameter> parameters = setup.add_parameters(plan_.controls);
    name_parameters(parameters, setup, {"shadows", "shadowCascades", "shadowDistance"});
    for (Parameter& parameter : parameters.subspan(1)) {
      parameter.access.applies = [has_land = woods.terrain() != nullptr] { return has_land; };
    }
    woods.tell_of_changes(setup, "shadows");
    setup.add_key({"shadows", "Shadows", 'J', "shadow"});
  }

 private:
  ShadowPlan plan_;
};

}  // namespace

// A cascade whose size changes crawls at every edge, so this doubles at a stroke, and seldom.
SceneryShadows fit_shadows(const ShadowPlan& plan, std::optional<float> above_land) {
  if (!above_land) {
    return {.side = plan.size};
  }
  const float wanted = std::min(3.0F * (*above_land - treetop_height), farthest_first_end);
  const float doublings = std::floor(std::log2(std::max(wanted / nearest_first_end, 1.0F)));
  const float first_end = nearest_first_end * std::exp2(doublings);
  return {.side = plan.size,
          .count = plan.controls.cascades,
          .first_end = first_end,
          .reach = plan.controls.distance + 2.0F * (first_end - nearest_first_end)};
}

WorldFeature shadows_feature() {
  return {.name = "shadows",
          .help = "The sun's shadows of trees and props",
          .types = {shadows_type()},
          .needs = {"woods"},
          .when = {"imposter", "prop", "compare", "scatter", "drop"},
          .make = make_part<WoodShadowPart>};
}

}  // namespace cantrip::imposter
