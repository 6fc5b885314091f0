#pragma once

#include "action/scheduler.hpp"

namespace cantrip::c {

/// Throws a Refusal that lists the actor's joints, if it lacks this one.
void require_anchor(Scheduler& scheduler, ActorHandle actor, std::string_view anchor);

}  // namespace cantrip::c
