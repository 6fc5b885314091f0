#include "runtime/c/objects.hpp"

#include "action/scheduler/checks.hpp"
#include "core/directions.hpp"

namespace cantrip::c {
namespace {

SchedulerOptions options_of(const cantrip_scheduler_desc& desc, const Ground& ground) {
  static_assert(static_cast<int>(LongStep::refuse) == CANTRIP_LONG_STEP_REFUSE);
  require_choice(desc.long_step, CANTRIP_LONG_STEP_REFUSE, "long_step");
  require_ok(desc.longest_step >= 0 ? Status::ok : Status::bad_value, "longest_step");
  const SchedulerOptions usual;
  return {.ground = &ground,
          .seed = desc.seed,
          .longest_step = or_default(desc.longest_step, usual.longest_step),
          .long_step = static_cast<LongStep>(desc.long_step),
          .max_actors = or_default(desc.max_actors, usual.max_actors),
          .max_effects = or_default(desc.max_effects, usual.max_effects)};
}

void tell_game(const SchedulerObject& object, const ActionEvent& event) {
  const cantrip_point position = to_c(event.position.value_or(dvec3(0.0)));
  const cantrip_event told{.time = event.time,
                           .kind = static_cast<cantrip_event_kind>(event.kind),
                           .reason = to_c(event.reason),
                           .actor = handle_in<cantrip_actor>(object.self, event.actor),
                           .action = handle_in<cantrip_action>(object.self, event.action),
                           .effect = handle_in<cantrip_effect>(object.self, event.effect),
                           .tag = event.tag,
                           .name = event.name.c_str(),
                           .step = event.step.c_str(),
                           .cue = event.cue.c_str(),
                           .layer = event.layer.c_str(),
                           .position = event.position ? &position : nullptr,
                           .pass = event.pass,
                           .strength = event.kind == Boundary::beat ? event.strength : 0.0F};
  object.listener.on_event(object.listener.user, &told);
}

}  // namespace

GroundPoint CallbackGround::under(dvec3 point) const {
  cantrip_surface surface{0.0, to_c(up_axis)};
  if (callback_.under != nullptr) {
    const auto end_asking = [](bool* is_asking) { *is_asking = false; };
    const std::unique_ptr<bool, decltype(end_asking)> asking(&is_asking_ground(), end_asking);
    *asking = true;
    const cantrip_point asked = to_c(point);
    callback_.under(callback_.user, &asked, &surface);
  }
  const bool has_height = check_point(dvec3(surface.height)) == Status::ok;
  const vec3 normal = from_c(surface.normal);
  return {{point.x, has_height ? surface.height : 0.0, point.z},
          std::isfinite(glm::dot(normal, normal)) ? unit_or_up(normal) : up_axis};
}

SchedulerObject::SchedulerObject(std::shared_ptr<CatalogueObject> from,
                                 const cantrip_scheduler_desc& desc)
    : source(std::move(from)),
      ground(desc.ground),
      listener(desc.listener),
      scheduler(options_of(desc, ground)) {
  const auto tell = [this](const ActionEvent& event) {
    if (listener.on_event != nullptr) {
      tell_game(*this, event);
    }
  };
  if (listener.on_event != nullptr) {
    scheduler.listen(tell, {.layers = listener.wants_layers, .beats = listener.wants_beats});
  }
}

}  // namespace cantrip::c
