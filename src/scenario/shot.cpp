#include "scenario/shot.hpp"

#include "schema/json.hpp"

namespace cantrip {

std::optional<dvec3> read_point(const JsonNode& node) {
  const auto numbers = node.numbers(3, max_coordinate);
  if (!numbers) {
    return std::nullopt;
  }
  return dvec3(numbers->at(0), numbers->at(1), numbers->at(2));
}

Shot read_shot(const JsonNode& node) {
  const std::optional<dvec3> eye = read_point(node.require("pos"));
  const std::optional<dvec3> target = read_point(node.require("look"));
  Shot shot{.fov = node["fov"].number(min_fov, max_fov)};
  if (eye && target) {
    shot.eye = *eye;
    shot.target = *target;
  }
  if (shot.eye == shot.target) {
    node.error("camera.no-direction", "pos and look are the same point", "move one of them");
  }
  return shot;
}

}  // namespace cantrip
