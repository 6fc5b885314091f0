#pragma once

#include "assets/model.hpp"

namespace cantrip::figure {

/// Bakes every motion into keys, with the cloth's follow-through.
std::vector<Clip> make_clips();

}  // namespace cantrip::figure
