// cantrip::fx plays effects and actions in a game, with no GPU and no window (docs/library.md).
//
//   Catalogue        loads files, and reloads them while they play
//   Scheduler        plays them on the game's clock, and fills a DrawList
//   PackedParticles  evaluates a list's particles, for a game that draws for itself
//   AimController    turns a cursor into a target
#pragma once

#include "action/action_plan.hpp"
#include "action/scheduler.hpp"
#include "aim/aim_controller.hpp"
#include "assets/image_file.hpp"
#include "draw/frame.hpp"
#include "layers/particles/packed_particles.hpp"
#include "runtime/catalogue.hpp"

static_assert(sizeof(cantrip::vec3) == 12 && alignof(cantrip::vec4) == 4,
              "cantrip needs GLM's packed types: do not define GLM_FORCE_DEFAULT_ALIGNED_GENTYPES");
