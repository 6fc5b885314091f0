#include "platform/folders.hpp"

#include <array>
#include <cstdlib>
#include <utility>

namespace cantrip {

std::optional<Path> user_config_folder() {
  constexpr auto places = std::to_array<std::pair<const char*, const char*>>({
      {"XDG_CONFIG_HOME", "cantrip"},
      {"APPDATA", "cantrip"},
      {"HOME", ".config/cantrip"},
  });
  for (const auto& [variable, below] : places) {
    const char* folder = std::getenv(variable);
    if (folder != nullptr && Path(folder).is_absolute()) {
      return Path(folder) / below;
    }
  }
  return std::nullopt;
}

}  // namespace cantrip
