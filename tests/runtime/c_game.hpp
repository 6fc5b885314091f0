// A game of the C API, with the small content in memory.
#pragma once

#include <cantrip/cantrip.h>
#include <gmock/gmock.h>

#include <array>
#include <functional>

#include "runtime/small_content.hpp"

#define EXPECT_OK(call) EXPECT_EQ(call, CANTRIP_OK) << cantrip_last_error()

namespace cantrip::test {

/// One joint, called "grip", at a height.
struct GripPose {
  explicit GripPose(float height) { matrix[13] = height; }

  cantrip_pose pose() const { return {1, &name, &parent, matrix.data()}; }

  const char* name = "grip";
  int parent = -1;
  std::array<float, 16> matrix{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
};

class CGame {
 public:
  CGame() {
    EXPECT_OK(cantrip_catalogue_create(&catalogue));
    put("pack/stream.effect.json", stream_text(100));
    put("pack/pop.effect.json", pop_text);
    put("pack/lash.effect.json", lash_text);
    put("pack/prop.obj", prop_text);
    put("pack/wave.action.json", wave_text(1.0));
    EXPECT_OK(cantrip_catalogue_add_folder(catalogue, "pack"));
    EXPECT_OK(open({}));
  }

  ~CGame() {
    cantrip_scheduler_destroy(scheduler);
    cantrip_catalogue_destroy(catalogue);
  }

  CGame(const CGame&) = delete;
  CGame& operator=(const CGame&) = delete;

  void put(const char* path, std::string_view text) const {
    EXPECT_OK(cantrip_catalogue_put_file(catalogue, path, text.data(), text.size()));
  }

  cantrip_ground ground() {
    const auto under = [](void* user, const cantrip_point* point, cantrip_surface* out) {
      static_cast<CGame*>(user)->on_ground(*point, *out);
    };
    return {under, this};
  }

  /// Takes a new scheduler, with this game's callbacks, in place of the last.
  cantrip_status open(cantrip_scheduler_desc desc) {
    cantrip_scheduler_destroy(scheduler);
    desc.ground = ground();
    desc.listener.user = this;
    desc.listener.on_event = [](void* user, const cantrip_event* event) {
      static_cast<CGame*>(user)->on_event(*event);
    };
    return cantrip_scheduler_create(catalogue, &desc, &scheduler);
  }

  cantrip_actor add_actor(const cantrip_actor_desc& desc = {}) const {
    cantrip_actor actor;
    EXPECT_OK(cantrip_actor_add(scheduler, &desc, &actor));
    return actor;
  }

  cantrip_effect spawn(const char* id, const cantrip_spawn_desc& desc = {}) const {
    cantrip_effect effect;
    EXPECT_OK(cantrip_effect_spawn(scheduler, id, &desc, &effect));
    return effect;
  }

  static cantrip_action wave(cantrip_actor actor, const cantrip_start_desc& desc = {}) {
    cantrip_action action;
    EXPECT_OK(cantrip_action_start(actor, "wave", &desc, &action));
    return action;
  }

  void advance(double seconds) const {
    EXPECT_OK(cantrip_scheduler_advance(scheduler, cantrip_to_ticks(seconds)));
  }

  cantrip_frame draw(const cantrip_draw_desc& desc = {}) const {
    cantrip_frame frame;
    EXPECT_OK(cantrip_scheduler_draw(scheduler, &desc, &frame));
    return frame;
  }

  cantrip_scheduler_state state() const {
    cantrip_scheduler_state found;
    EXPECT_OK(cantrip_scheduler_query(scheduler, &found));
    return found;
  }

  cantrip_catalogue catalogue{};
  cantrip_scheduler scheduler{};
  std::function<void(const cantrip_event&)> on_event = [](const auto&) {};
  std::function<void(cantrip_point, cantrip_surface&)> on_ground = [](auto, auto&) {};
};

}  // namespace cantrip::test
