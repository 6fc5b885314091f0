#pragma once

#include "assets/model_builder.hpp"

namespace cantrip {

/// Throws unless the model can be posed and drawn with no further checks: its numbers are finite,
/// its joints are in range and within the limit, and its keys are complete and in order.
void check_model(const ModelBuilder& builder);

}  // namespace cantrip
