#pragma once

#include "draw/scenery_shadows.hpp"
#include "kits/imposter/settings.hpp"
#include "scenario/kit.hpp"

namespace cantrip::imposter {

/// The cascades for a camera so many metres above a land. With no land they are the quality's own.
SceneryShadows fit_shadows(const ShadowPlan& plan, std::optional<float> above_land);

WorldFeature shadows_feature();

}  // namespace cantrip::imposter
