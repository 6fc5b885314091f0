#pragma once

#include <span>
#include <string>

#include "assets/model.hpp"
#include "core/error.hpp"

namespace cantrip {

/// The model without the parts on, or below, the named nodes. The nodes stay, so indices hold.
/// A name that matches no node is an error in `report`.
Model without_parts(Model model, std::span<const std::string> nodes, Report& report);

/// The model with `texture` in place of the base colour of each material that has only a colour.
Model with_texture(Model model, Bitmap texture);

}  // namespace cantrip
