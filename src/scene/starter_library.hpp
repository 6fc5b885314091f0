// The finished effects in content/library. A scene loads only those that are asked for by name.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "scene/library.hpp"

namespace cantrip {

/// In order of id, which is the file's name up to its first dot. None of them has been checked.
std::vector<EffectSource> starter_sources();
std::vector<std::string> starter_ids();

/// Throws bad input unless `id`, which was read from a starter, is the one that it is found by.
void check_starter_id(const EffectSource& starter, std::string_view id);

/// The first parts of all that a take or a preset names. It passes over whatever is wrong with the
/// file, which is for its own reader to report.
std::vector<std::string> owners_named_in(std::string_view take_or_preset);

/// The starters that a setup needs beside the effects that are loaded already.
std::vector<EffectSource> starters_for(const SceneSetup& setup,
                                       std::span<const std::string> loaded);

}  // namespace cantrip
