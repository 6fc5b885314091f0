// The scheduler as a whole, and its actors.
#include <glm/gtc/type_ptr.hpp>

#include "core/limits.hpp"
#include "runtime/c/anchors.hpp"
#include "runtime/c/objects.hpp"

namespace cantrip::c {

extern "C" {

cantrip_status cantrip_scheduler_create(cantrip_catalogue catalogue,
                                        const cantrip_scheduler_desc* desc,
                                        cantrip_scheduler* out) {
  give(out, {});
  return call(__func__, [&] {
    require(out, "out");
    const auto object = std::make_shared<SchedulerObject>(
        Registry<CatalogueObject>::find(catalogue.id), or_zeros(desc));
    object->self.id = Registry<SchedulerObject>::add(object);
    *out = object->self;
    return Status::ok;
  });
}

cantrip_status cantrip_scheduler_destroy(cantrip_scheduler scheduler) {
  return call_anywhere(__func__, [&] {
    const std::shared_ptr<SchedulerObject> object = Registry<SchedulerObject>::take(scheduler.id);
    object->ground.hang_up();
    object->listener = {};
    return Status::ok;
  });
}

cantrip_status cantrip_scheduler_advance(cantrip_scheduler scheduler, cantrip_ticks step) {
  return call_on<SchedulerObject>(__func__, scheduler.id, [&](SchedulerObject& object) {
    return object.scheduler.advance(step);
  });
}

cantrip_status cantrip_scheduler_query(cantrip_scheduler scheduler, cantrip_scheduler_state* out) {
  give(out, {});
  return call_on<SchedulerObject>(__func__, scheduler.id, [&](SchedulerObject& object) {
    const SchedulerCounts counts = object.scheduler.counts();
    required(out, "out") = {object.scheduler.now(), counts.actors, counts.actions, counts.effects};
    return Status::ok;
  });
}

cantrip_status cantrip_scheduler_shift_origin(cantrip_scheduler scheduler, cantrip_point by) {
  return call_on<SchedulerObject>(__func__, scheduler.id, [&](SchedulerObject& object) {
    return object.scheduler.shift_origin(from_c(by));
  });
}

cantrip_status cantrip_scheduler_reset(cantrip_scheduler scheduler) {
  return call_on<SchedulerObject>(__func__, scheduler.id, [&](SchedulerObject& object) {
    object.scheduler.reset();
    return Status::ok;
  });
}

cantrip_status cantrip_actor_add(cantrip_scheduler scheduler, const cantrip_actor_desc* desc,
                                 cantrip_actor* out) {
  give(out, {});
  return call_on<SchedulerObject>(__func__, scheduler.id, [&](SchedulerObject& object) {
    require(out, "out");
    const cantrip_actor_desc given = or_zeros(desc);
    ActorOptions options{.place = from_c(given.place), .scale = or_default(given.scale, 1.0F)};
    if (given.rig_of != nullptr) {
      options.model = object.catalogue().action(given.rig_of)->shown_model;
    }
    const Made<ActorHandle> made = object.scheduler.add_actor(options);
    *out = handle_in<cantrip_actor>(scheduler, made.handle);
    return made.status;
  });
}

cantrip_status cantrip_actor_remove(cantrip_actor actor) {
  return call_with(__func__, actor,
                   [](Scheduler& scheduler, ActorHandle own) { return scheduler.remove(own); });
}

cantrip_status cantrip_actor_move(cantrip_actor actor, const cantrip_place* place) {
  return call_with(__func__, actor, [&](Scheduler& scheduler, ActorHandle own) {
    return scheduler.move(own, from_c(required(place, "place")));
  });
}

cantrip_status cantrip_actor_teleport(cantrip_actor actor, const cantrip_place* place) {
  return call_with(__func__, actor, [&](Scheduler& scheduler, ActorHandle own) {
    return scheduler.teleport(own, from_c(required(place, "place")));
  });
}

cantrip_status cantrip_actor_pause(cantrip_actor actor, bool is_paused) {
  return call_with(__func__, actor, [&](Scheduler& scheduler, ActorHandle own) {
    return scheduler.pause(own, is_paused);
  });
}

cantrip_status cantrip_actor_set_rate(cantrip_actor actor, float rate) {
  return call_with(__func__, actor, [&](Scheduler& scheduler, ActorHandle own) {
    return scheduler.set_rate(own, rate);
  });
}

cantrip_status cantrip_actor_slow(cantrip_actor actor, float rate, cantrip_ticks length) {
  return call_with(__func__, actor, [&](Scheduler& scheduler, ActorHandle own) {
    return scheduler.slow(own, rate, length);
  });
}

cantrip_status cantrip_actor_lend_pose(cantrip_actor actor, const cantrip_pose* pose) {
  constexpr std::size_t floats_of_a_matrix = 16;
  return call_on<SchedulerObject>(__func__, actor.scheduler.id, [&](SchedulerObject& object) {
    const std::size_t count = required(pose, "pose").joint_count;
    require_ok(count > 0 && count <= limits::joints ? Status::ok : Status::bad_value,
               "joint_count");
    require(pose->matrices, "matrices");
    object.lent_matrices.resize(count);
    for (std::size_t joint = 0; joint < count; ++joint) {
      object.lent_matrices[joint] = glm::make_mat4(pose->matrices + floats_of_a_matrix * joint);
    }
    return object.scheduler.lend_pose(
        from_c(actor), {.names = span_of(pose->names, count, "names"),
                        .parents = span_of(pose->parents, count, "parents"),
                        .actor_from_joints = object.lent_matrices,
                        .limb_radius = or_default(pose->limb_radius, LentPose().limb_radius)});
  });
}

cantrip_status cantrip_actor_take_back_rig(cantrip_actor actor) {
  return call_with(__func__, actor, [](Scheduler& scheduler, ActorHandle own) {
    return scheduler.take_back_rig(own);
  });
}

cantrip_status cantrip_actor_place(cantrip_actor actor, const char* anchor, cantrip_place* out) {
  give(out, {});
  return call_with(__func__, actor, [&](Scheduler& scheduler, ActorHandle own) {
    require(out, "out");
    const std::optional<Placement> place = scheduler.place_of(own, optional_text(anchor));
    if (!place) {
      require_anchor(scheduler, own, optional_text(anchor));
      return Status::stale_handle;
    }
    *out = to_c(*place);
    return Status::ok;
  });
}

}  // extern "C"

}  // namespace cantrip::c
