// What the C API's handles name.
#pragma once

#include <mutex>
#include <set>

#include "action/scheduler.hpp"
#include "action/scheduler/pool.hpp"
#include "layers/particles/packed_particles.hpp"
#include "runtime/c/values.hpp"
#include "runtime/catalogue.hpp"

namespace cantrip::c {

/// All objects of one type, for any thread. A call holds its object while it runs, so destroying
/// that from a callback makes the handle stale at once, and frees it when the call returns.
template <typename Object>
class Registry {
 public:
  static std::uint64_t add(std::shared_ptr<Object> object) {
    const std::scoped_lock lock(table().guard);
    Slot& slot = table().slots.add();
    slot.object = std::move(object);
    return id_of(slot.self);
  }

  /// Both throw if the handle is stale.
  static std::shared_ptr<Object> find(std::uint64_t id) {
    const std::scoped_lock lock(table().guard);
    return slot_with(id).object;
  }

  static std::shared_ptr<Object> take(std::uint64_t id) {
    const std::scoped_lock lock(table().guard);
    Slot& slot = slot_with(id);
    std::shared_ptr<Object> object = slot.object;
    table().slots.release(slot);
    return object;
  }

 private:
  struct Slot {
    Handle<Slot> self;
    std::shared_ptr<Object> object;
  };

  struct Table {
    std::mutex guard;
    HandlePool<Slot> slots;
  };

  /// It is never destroyed, so that a game can still make calls while it exits.
  static Table& table() {
    static auto* const one = new Table;
    return *one;
  }

  static Slot& slot_with(std::uint64_t id) {
    Slot* slot = table().slots.find(handle_with_id<Slot>(id));
    require_ok(slot != nullptr ? Status::ok : Status::stale_handle, Object::kind);
    return *slot;
  }
};

/// A game's ground query. Whatever it answers, this gives a finite height and a unit normal.
class CallbackGround final : public Ground {
 public:
  explicit CallbackGround(cantrip_ground callback) : callback_(callback) {}

  GroundPoint under(dvec3 point) const override;

  /// The game is not asked again.
  void hang_up() { callback_ = {}; }

 private:
  cantrip_ground callback_;
};

struct CatalogueObject {
  static constexpr std::string_view kind = "catalogue";

  Catalogue catalogue;

  /// The ids that were given out as C strings, which a reload must not move.
  std::set<std::string> ids;

  /// Held for those, for a reload, and while an effect that a reload could change is read.
  std::mutex guard;
};

/// What a cantrip_frame points to.
struct FrameStore {
  DrawList list;
  PackedParticles packed;
  std::vector<PointLight> host_lights;
  std::vector<cantrip_batch> batches;
  std::vector<cantrip_mesh_part> parts;
};

struct SchedulerObject {
  static constexpr std::string_view kind = "scheduler";

  SchedulerObject(std::shared_ptr<CatalogueObject> from, const cantrip_scheduler_desc& desc);

  Catalogue& catalogue() const { return source->catalogue; }

  std::shared_ptr<CatalogueObject> source;
  CallbackGround ground;
  cantrip_listener listener;
  cantrip_scheduler self{};
  Scheduler scheduler;
  FrameStore frame;
  std::vector<mat4> lent_matrices;
};

/// As `call`, with a body that takes the object that a handle names.
template <typename Object, typename Body>
cantrip_status call_on(const char* function, std::uint64_t id, Body body) noexcept {
  return call(function, [&] {
    const std::shared_ptr<Object> held = Registry<Object>::find(id);
    return body(*held);
  });
}

/// The same for an actor, an action or an effect. The body takes a Scheduler and a handle of that.
template <typename CHandle, typename Body>
cantrip_status call_with(const char* function, CHandle handle, Body body) noexcept {
  return call_on<SchedulerObject>(function, handle.scheduler.id, [&](SchedulerObject& object) {
    return body(object.scheduler, from_c(handle));
  });
}

}  // namespace cantrip::c
