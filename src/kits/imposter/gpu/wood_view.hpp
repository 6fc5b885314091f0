#pragma once

#include "kits/imposter/gpu/wood_view.shared.h"
#include "kits/imposter/wood.hpp"
#include "render/view.shared.h"

namespace cantrip::imposter {

/// For a G-buffer of this size.
WoodView camera_view_of(const WoodRecord& record, const View& view, uvec2 size);

/// For cascades that are `side` texels wide.
WoodView sun_view_of(const WoodRecord& record, const View& view, uint side);

}  // namespace cantrip::imposter
