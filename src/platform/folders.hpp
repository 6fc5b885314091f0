#pragma once

#include <optional>

#include "core/files.hpp"

namespace cantrip {

/// Where this user's settings for Cantrip belong, if the environment says. It need not exist.
std::optional<Path> user_config_folder();

}  // namespace cantrip
