#include "scene/ground_form.hpp"

#include "draw/relief.hpp"
#include "draw/surveyed_ground.hpp"

namespace cantrip {

uint ground_form_of(const Worlds& worlds) {
  const Ground* floor = nullptr;
  for (const World& world : worlds.all()) {
    for (const auto& part : world.parts) {
      const Ground* ground = part->ground();
      if (ground == nullptr) {
        continue;
      }
      if (floor != nullptr || dynamic_cast<const ReliefGround*>(ground) == nullptr) {
        return ground_open;
      }
      floor = ground;
    }
  }
  return floor != nullptr ? form_of(*floor) : ground_plain;
}

}  // namespace cantrip
