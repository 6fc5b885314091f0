// Actions and effects.
#include <glm/gtc/type_ptr.hpp>

#include "action/scheduler/checks.hpp"
#include "aim/stroke.hpp"
#include "core/level.hpp"
#include "fx/effect_data.hpp"
#include "runtime/c/anchors.hpp"
#include "runtime/c/objects.hpp"

namespace cantrip::c {
namespace {

Value value_of(const cantrip_param& param) {
  require_choice(param.type, CANTRIP_PARAM_COLOR, "a param's type");
  if (param.type == CANTRIP_PARAM_COLOR) {
    return Color{glm::make_vec4(param.value)};
  }
  return param.type == CANTRIP_PARAM_FLAG ? Value(param.value[0] != 0.0F) : Value(param.value[0]);
}

/// Throws, with what the effect would take, unless it takes this.
void tune(Tuning& tuning, const Effect& effect, const cantrip_param& param) {
  const std::string_view name = required_text(param.name, "a param's name");
  const std::optional<Diagnostic> fault = tuning.set(effect, name, value_of(param));
  if (!fault) {
    return;
  }
  if (fault->id == "parameter.unknown") {
    throw Refusal(CANTRIP_UNKNOWN_PARAM, fault->text());
  }
  throw Refusal(fault->id == "field.not-finite" ? CANTRIP_NOT_FINITE : CANTRIP_BAD_VALUE,
                fault->text());
}

std::optional<Route> route_of(Scheduler& scheduler, const cantrip_spawn_desc& desc) {
  if (desc.path_count == 0) {
    return std::nullopt;
  }
  require_ok(desc.path_count <= most_stroke_points ? Status::ok : Status::bad_value, "path_count");
  std::vector<dvec2> stroke;
  for (const auto [x, z] : span_of(desc.path, desc.path_count, "path")) {
    require_ok(check_point({x, 0.0, z}), "path");
    stroke.emplace_back(x, z);
  }
  const dvec3 caster = scheduler.place_of(from_c(desc.actor)).value_or(from_c(desc.place)).position;
  require_ok(check_point(caster), "place");
  return Route(from_above(caster), stroke);
}

Made<EffectHandle> spawn_in(SchedulerObject& object, std::string_view id,
                            const cantrip_spawn_desc& desc) {
  if (desc.actor.id != 0) {
    const bool is_own = desc.actor.scheduler.id == object.self.id && from_c(desc.actor);
    require_ok(is_own ? Status::ok : Status::stale_handle, "actor");
  }
  const std::shared_ptr<const Effect> effect = object.catalogue().effect(id);
  require_ok(desc.param_count <= most_params ? Status::ok : Status::bad_value, "param_count");
  Tuning tuning;
  for (const cantrip_param& param : span_of(desc.params, desc.param_count, "params")) {
    tune(tuning, *effect, param);
  }
  const std::optional<Route> route = route_of(object.scheduler, desc);
  return object.scheduler.spawn(
      effect, {.place = from_c(desc.place),
               .scale = or_default(desc.scale, 1.0F),
               .actor = from_c(desc.actor),
               .anchor = optional_text(desc.anchor),
               .target = optional_point(desc.target),
               .route = route ? &*route : nullptr,
               .tuning = &tuning,
               .elapsed = desc.elapsed,
               .is_held = desc.is_held,
               .continues = desc.continues,
               .tail = desc.captures_tail ? TailMode::captured : TailMode::attached,
               .seed = optional_seed(desc.seed),
               .tag = desc.tag});
}

}  // namespace

extern "C" {

cantrip_status cantrip_action_start(cantrip_actor actor, const char* id,
                                    const cantrip_start_desc* desc, cantrip_action* out) {
  give(out, {});
  return call_on<SchedulerObject>(__func__, actor.scheduler.id, [&](SchedulerObject& object) {
    const cantrip_start_desc given = or_zeros(desc);
    const std::shared_ptr<const Action> action = object.catalogue().action(required_text(id, "id"));
    const StartOptions options{
        .outcomes = given.host_outcomes ? Outcomes::host : Outcomes::rehearsal,
        .target = optional_point(given.target),
        .target_normal = optional_normal(given.target_normal),
        .elapsed = given.elapsed,
        .seed = optional_seed(given.seed),
        .tag = given.tag};
    const Made<ActionHandle> made = given.replaces
                                        ? object.scheduler.replace(from_c(actor), action, options)
                                        : object.scheduler.start(from_c(actor), action, options);
    if (made.status == Status::unknown_anchor) {
      for (const ActionCue& cue : action->cues) {
        require_anchor(object.scheduler, from_c(actor), cue.anchor);
      }
    }
    give(out, handle_in<cantrip_action>(actor.scheduler, made.handle));
    return made.status;
  });
}

cantrip_status cantrip_action_stop(cantrip_action action) {
  return call_with(__func__, action,
                   [](Scheduler& scheduler, ActionHandle own) { return scheduler.stop(own); });
}

cantrip_status cantrip_action_cancel(cantrip_action action) {
  return call_with(__func__, action,
                   [](Scheduler& scheduler, ActionHandle own) { return scheduler.cancel(own); });
}

cantrip_status cantrip_action_request_impact(cantrip_action action, const cantrip_impact* impact) {
  return call_with(__func__, action, [&](Scheduler& scheduler, ActionHandle own) {
    require(impact, "impact");
    return scheduler.request_impact(own,
                                    {.position = from_c(impact->position),
                                     .normal = optional_normal(impact->normal).value_or(up_axis),
                                     .time = impact->time,
                                     .cue = optional_text(impact->cue)});
  });
}

cantrip_status cantrip_action_supply_beam(cantrip_action action, const cantrip_beam* beam) {
  return call_with(__func__, action, [&](Scheduler& scheduler, ActionHandle own) {
    require(beam, "beam");
    return scheduler.supply_beam(own, {.to = from_c(beam->to),
                                       .time = beam->time,
                                       .from = optional_point(beam->from),
                                       .cue = optional_text(beam->cue)});
  });
}

cantrip_status cantrip_action_time(cantrip_action action, cantrip_ticks* out) {
  give(out, {});
  return call_with(__func__, action, [&](Scheduler& scheduler, ActionHandle own) {
    const std::optional<Ticks> time = scheduler.time_in(own);
    required(out, "out") = time.value_or(0);
    return time ? Status::ok : Status::stale_handle;
  });
}

cantrip_status cantrip_action_effect(cantrip_action action, const char* cue, cantrip_effect* out) {
  give(out, {});
  return call_with(__func__, action, [&](Scheduler& scheduler, ActionHandle own) {
    const EffectHandle effect = scheduler.effect_of(own, required_text(cue, "cue"));
    required(out, "out") = handle_in<cantrip_effect>(action.scheduler, effect);
    return scheduler.holds(own) ? Status::ok : Status::stale_handle;
  });
}

cantrip_status cantrip_effect_spawn(cantrip_scheduler scheduler, const char* id,
                                    const cantrip_spawn_desc* desc, cantrip_effect* out) {
  give(out, {});
  return call_on<SchedulerObject>(__func__, scheduler.id, [&](SchedulerObject& object) {
    const cantrip_spawn_desc given = or_zeros(desc);
    const Made<EffectHandle> made = spawn_in(object, required_text(id, "id"), given);
    if (made.status == Status::unknown_anchor) {
      require_anchor(object.scheduler, from_c(given.actor), optional_text(given.anchor));
    }
    give(out, handle_in<cantrip_effect>(scheduler, made.handle));
    return made.status;
  });
}

cantrip_status cantrip_effect_move(cantrip_effect effect, const cantrip_place* place) {
  return call_with(__func__, effect, [&](Scheduler& scheduler, EffectHandle own) {
    return scheduler.move(own, from_c(required(place, "place")));
  });
}

cantrip_status cantrip_effect_teleport(cantrip_effect effect, const cantrip_place* place) {
  return call_with(__func__, effect, [&](Scheduler& scheduler, EffectHandle own) {
    return scheduler.teleport(own, from_c(required(place, "place")));
  });
}

cantrip_status cantrip_effect_set_param(cantrip_effect effect, const cantrip_param* param) {
  return call_with(__func__, effect, [&](Scheduler& scheduler, EffectHandle own) {
    const std::string_view name = required_text(required(param, "param").name, "the param's name");
    const Status status = scheduler.set_param(own, name, value_of(*param));
    if (status != Status::ok) {
      // Once more, for the reason in full.
      scheduler.visit(own, [&](const Effect& played, const auto&...) {
        Tuning trial;
        tune(trial, played, *param);
      });
    }
    return status;
  });
}

cantrip_status cantrip_effect_stop(cantrip_effect effect) {
  return call_with(__func__, effect,
                   [](Scheduler& scheduler, EffectHandle own) { return scheduler.stop(own); });
}

cantrip_status cantrip_effect_cancel(cantrip_effect effect) {
  return call_with(__func__, effect,
                   [](Scheduler& scheduler, EffectHandle own) { return scheduler.cancel(own); });
}

cantrip_status cantrip_effect_place(cantrip_effect effect, cantrip_place* out) {
  give(out, {});
  return call_with(__func__, effect, [&](Scheduler& scheduler, EffectHandle own) {
    require(out, "out");
    const std::optional<Placement> place = scheduler.place_of(own);
    if (!place) {
      return Status::stale_handle;
    }
    *out = to_c(*place);
    return Status::ok;
  });
}

}  // extern "C"

}  // namespace cantrip::c
