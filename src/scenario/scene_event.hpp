#pragma once

#include <string>
#include <vector>

#include "core/time.hpp"
#include "expr/datum.hpp"

namespace cantrip {

/// Something that a world, the camera or the handheld may tell of. Sound cues listen for these.
struct SceneEventKind {
  std::string source;  ///< A world's id, "camera" or "handheld".
  std::string name;
  std::string help;
  std::vector<std::string> fields;
};

struct SceneEvent {
  struct Detail {
    std::string name;
    Datum value;
  };

  Ticks time = 0;  ///< The viewer's.
  std::string source;
  std::string name;
  std::vector<Detail> fields;
};

}  // namespace cantrip
