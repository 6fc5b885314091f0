#include "runtime/c/anchors.hpp"

#include <fmt/format.h>

#include "runtime/c/calls.hpp"

namespace cantrip::c {

void require_anchor(Scheduler& scheduler, ActorHandle actor, std::string_view anchor) {
  if (!scheduler.holds(actor) || scheduler.place_of(actor, anchor)) {
    return;
  }
  const std::vector<std::string> joints = scheduler.anchors_of(actor);
  throw Refusal(CANTRIP_UNKNOWN_ANCHOR,
                joints.empty() ? fmt::format("the actor has no rig, and so no joint '{}'", anchor)
                               : fmt::format("the actor's rig has no joint '{}'; it has: {}",
                                             anchor, fmt::join(joints, ", ")));
}

}  // namespace cantrip::c
