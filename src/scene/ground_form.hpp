#pragma once

#include "scenario/worlds.hpp"

namespace cantrip {

/// For a SurveyedGround. It is open unless a floor is all the ground that the worlds have.
uint ground_form_of(const Worlds& worlds);

}  // namespace cantrip
