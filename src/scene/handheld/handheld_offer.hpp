// What passes between the handheld and the window that shows it.
#pragma once

#include <string>
#include <vector>

#include "core/math.hpp"

namespace cantrip {

/// What only a window can change. A list that is empty leaves its page with a note of the option.
struct HandheldOffer {
  struct Choice {
    std::string id;  ///< Comes back in a request.
    std::string title;
    std::string group;  ///< Its heading in the list, if it has one.
    bool is_current = false;

    bool operator==(const Choice&) const = default;
  };

  std::vector<Choice> scenarios;
  std::vector<Choice> gpus;
  std::vector<Choice> qualities;
  bool has_sound_device = true;

  bool operator==(const HandheldOffer&) const = default;
};

/// Something that the user has asked of the window. A replay asks for nothing.
struct HandheldRequest {
  enum class Kind : std::uint8_t { scenario, gpu, quality, editor };

  Kind kind = Kind::editor;
  std::string id;  ///< Of the choice.
};

enum class HandheldKey : std::uint8_t { up, down, left, right, enter, back };

/// A point of the scene's picture, from (0, 0) at its top left to (1, 1).
struct PicturePoint {
  vec2 at{0.0F};
  float aspect = 1.0F;  ///< The picture's width over its height.
};

}  // namespace cantrip
