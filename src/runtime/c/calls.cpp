#include "runtime/c/calls.hpp"

#include <array>

#include <fmt/core.h>

#include "action/boundary.hpp"
#include "core/error.hpp"
#include "core/time.hpp"

namespace cantrip::c {
namespace {

static_assert(CANTRIP_TICKS_PER_SECOND == ticks_per_second);
static_assert(to_c(Status::no_input) == CANTRIP_NO_INPUT);
static_assert(static_cast<int>(Boundary::motion_end) == CANTRIP_EVENT_MOTION_END);

thread_local std::string last_error_text;
thread_local const char* last_error = "";

std::string_view meaning_of(Status status) {
  switch (status) {
    case Status::stale_handle:
      return "the handle is zero, or what it named is gone";
    case Status::in_callback:
      return "it cannot be called from within this callback";
    case Status::full:
      return "the scheduler has reached its max_actors or its max_effects";
    case Status::step_too_long:
      return "the step is longer than the scheduler's longest_step";
    case Status::bad_value:
      return "a value is outside its range, or is not for a thing of this kind";
    case Status::not_finite:
      return "a number is infinite, or is NaN";
    case Status::not_unit:
      return "a rotation or a normal is not of unit length";
    case Status::rig_busy:
      return "an action drives the actor's rig, or effects sit on it";
    case Status::rig_changed:
      return "the rig's joints are not those that the actor had";
    case Status::unknown_anchor:
      return "the actor's rig has no joint with the anchor's name";
    case Status::unknown_cue:
      return "the action has no such cue of that kind";
    case Status::over_budget:
      return "with those params the effect would be over its budget";
    case Status::rehearsal:
      return "the action was started without host_outcomes";
    case Status::already_asked:
      return "that impact has been asked for already";
    case Status::too_late:
      return "it does not fit in what remains of the action";
    case Status::stale:
      return "its time is older than the cue's maxAge";
    case Status::future:
      return "its time is after the scheduler's";
    case Status::backward:
      return "its time is before that of the last input";
    case Status::too_frequent:
      return "it comes sooner after the last input than the cue's maxRate allows";
    case Status::too_distant:
      return "it is beyond the action's range";
    default:
      return name_of(status);
  }
}

cantrip_status note_failure(const char* function, cantrip_status status,
                            std::string_view text) noexcept {
  try {
    last_error_text.assign(function).append(": ").append(text);
    last_error = last_error_text.c_str();
  } catch (const std::bad_alloc&) {
    last_error = cantrip_status_name(status);
  }
  return status;
}

}  // namespace

cantrip_status fail(const char* function, Status status) noexcept {
  return note_failure(function, to_c(status), meaning_of(status));
}

cantrip_status fail_with_exception(const char* function) noexcept {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return note_failure(function, refusal.status(), refusal.what());
  } catch (const Error& error) {
    return note_failure(function, CANTRIP_NOT_LOADED, error.what());
  } catch (const std::bad_alloc&) {
    return note_failure(function, CANTRIP_OUT_OF_MEMORY, "there is not enough memory");
  } catch (const std::exception& exception) {
    return note_failure(function, CANTRIP_FAILED, exception.what());
  } catch (...) {
    return note_failure(function, CANTRIP_FAILED, "a callback threw an exception");
  }
}

bool& is_asking_ground() {
  thread_local bool is_asking = false;
  return is_asking;
}

void refuse_null(std::string_view name) {
  throw Refusal(CANTRIP_NULL_ARGUMENT, fmt::format("{} is null", name));
}

void require_choice(int value, int last, std::string_view name) {
  if (value < 0 || value > last) {
    throw Refusal(CANTRIP_BAD_VALUE, fmt::format("{} is {}, which names nothing", name, value));
  }
}

void require_ok(Status status, std::string_view name) {
  if (status != Status::ok) {
    throw Refusal(to_c(status), fmt::format("{}: {}", name, meaning_of(status)));
  }
}

}  // namespace cantrip::c

const char* cantrip_status_name(cantrip_status status) {
  constexpr std::array own_names{"nullArgument", "notLoaded", "outOfMemory", "failed"};
  if (status >= CANTRIP_NULL_ARGUMENT && status <= CANTRIP_FAILED) {
    return own_names[status - CANTRIP_NULL_ARGUMENT];
  }
  const bool is_known = static_cast<unsigned>(status) <= CANTRIP_NO_INPUT;
  return is_known ? name_of(static_cast<cantrip::Status>(status)).data() : "unknown";
}

const char* cantrip_event_name(cantrip_event_kind kind) {
  const bool is_known = static_cast<unsigned>(kind) <= CANTRIP_EVENT_MOTION_END;
  return is_known ? name_of(static_cast<cantrip::Boundary>(kind)).data() : "unknown";
}

const char* cantrip_last_error(void) {
  return cantrip::c::last_error;
}

cantrip_ticks cantrip_to_ticks(double seconds) {
  const bool fits = std::abs(seconds) < cantrip::to_seconds(INT64_MAX) - 1.0;
  return fits ? cantrip::to_ticks(seconds) : INT64_MIN;
}
