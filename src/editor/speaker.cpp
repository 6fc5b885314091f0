#include "editor/speaker.hpp"

#include <utility>

namespace cantrip {

struct Speaker::Line {};

Speaker::Speaker() = default;
Speaker::~Speaker() = default;

std::optional<std::string> Speaker::take_notice() {
  return std::exchange(notice_, std::nullopt);
}

void Speaker::follow(Scene& /*scene*/, const Playhead& /*playhead*/) {}

}  // namespace cantrip
