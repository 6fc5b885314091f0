#include "action/scheduler/checks.hpp"
#include "aim/aim_controller.hpp"
#include "runtime/c/objects.hpp"

namespace cantrip::c {
namespace {

static_assert(static_cast<int>(CastShape::self) == CANTRIP_SHAPE_SELF);

/// In metres, as that of an action.
constexpr double longest_aim_range = 1e6;

struct AimObject {
  static constexpr std::string_view kind = "aim";

  explicit AimObject(cantrip_ground callback) : ground(callback), controller(ground) {}

  cantrip_aim_choice choice_of(bool is_refused, dvec3 target, std::span<const dvec2> stroke) {
    path.clear();
    for (const dvec2 point : stroke) {
      path.push_back({point.x, point.y});
    }
    return {true, is_refused, to_c(target), path.empty() ? nullptr : path.data(), path.size()};
  }

  cantrip_aim_choice choice_of(const std::optional<AimChoice>& choice) {
    return choice ? choice_of(choice->refusal.has_value(), choice->target, choice->path)
                  : cantrip_aim_choice{};
  }

  CallbackGround ground;
  AimController controller;
  std::vector<cantrip_point2> path;
};

/// Runs `use(controller, point)` if the point is a place.
template <typename Use>
cantrip_status with_aim_point(const char* function, cantrip_aim aim, cantrip_point point, Use use) {
  return call_on<AimObject>(function, aim.id, [&](AimObject& object) {
    const Status status = check_point(from_c(point));
    if (status == Status::ok) {
      std::invoke(use, object.controller, from_c(point));
    }
    return status;
  });
}

template <typename Choose>
cantrip_status give_choice(const char* function, cantrip_aim aim, cantrip_aim_choice* out,
                           Choose choose) {
  give(out, {});
  return call_on<AimObject>(function, aim.id, [&](AimObject& object) {
    require(out, "out");
    const cantrip_aim_choice choice = choose(object);
    Registry<AimObject>::find(aim.id);  // The ground query may have destroyed it.
    *out = choice;
    return Status::ok;
  });
}

}  // namespace

extern "C" {

cantrip_status cantrip_aim_create(const cantrip_ground* ground, cantrip_aim* out) {
  give(out, {});
  return call(__func__, [&] {
    require(out, "out");
    out->id = Registry<AimObject>::add(std::make_shared<AimObject>(or_zeros(ground)));
    return Status::ok;
  });
}

cantrip_status cantrip_aim_destroy(cantrip_aim aim) {
  return call_anywhere(__func__, [&] {
    Registry<AimObject>::take(aim.id)->ground.hang_up();
    return Status::ok;
  });
}

cantrip_status cantrip_aim_set_caster(cantrip_aim aim, cantrip_point feet) {
  return with_aim_point(__func__, aim, feet, &AimController::set_caster);
}

cantrip_status cantrip_aim_follow(cantrip_aim aim, cantrip_point point) {
  return with_aim_point(__func__, aim, point, &AimController::follow);
}

cantrip_status cantrip_aim_follow_ray(cantrip_aim aim, cantrip_point origin,
                                      cantrip_vec3 direction) {
  return with_aim_point(__func__, aim, origin, [&](AimController& controller, dvec3 from) {
    const vec3 way = from_c(direction);
    require_ok(way != vec3(0.0F) ? check_point(way) : Status::bad_value, "direction");
    controller.follow_ray(from, way);
  });
}

cantrip_status cantrip_aim_shift_origin(cantrip_aim aim, cantrip_point by) {
  return with_aim_point(__func__, aim, by, &AimController::shift);
}

cantrip_status cantrip_aim_arm(cantrip_aim aim, const cantrip_cast_rules* rules) {
  return call_on<AimObject>(__func__, aim.id, [&](AimObject& object) {
    const cantrip_cast_rules given = or_zeros(rules);
    const float range = or_default(given.range, CastRules().range);
    require_choice(given.shape, CANTRIP_SHAPE_SELF, "shape");
    require_ok(check_number(range, 0.0, longest_aim_range), "range");
    require_ok(check_number(given.min_range, 0.0, range), "min_range");
    object.controller.arm({.shape = static_cast<CastShape>(given.shape),
                           .range = range,
                           .min_range = given.min_range});
    return Status::ok;
  });
}

cantrip_status cantrip_aim_disarm(cantrip_aim aim) {
  return call_on<AimObject>(__func__, aim.id, [](AimObject& object) {
    object.controller.clear();
    return Status::ok;
  });
}

cantrip_status cantrip_aim_preview(cantrip_aim aim, cantrip_aim_choice* out) {
  return give_choice(__func__, aim, out, [](AimObject& object) {
    const std::optional<AimedCast> cast = object.controller.preview();
    return cast ? object.choice_of(cast->refused, cast->target, object.controller.stroke())
                : cantrip_aim_choice{};
  });
}

cantrip_status cantrip_aim_press(cantrip_aim aim, cantrip_aim_choice* out) {
  return give_choice(__func__, aim, out,
                     [](AimObject& object) { return object.choice_of(object.controller.press()); });
}

cantrip_status cantrip_aim_release(cantrip_aim aim, cantrip_aim_choice* out) {
  return give_choice(__func__, aim, out, [](AimObject& object) {
    return object.choice_of(object.controller.release());
  });
}

}  // extern "C"

}  // namespace cantrip::c
