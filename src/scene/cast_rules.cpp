#include "scene/cast_rules.hpp"

#include <fmt/core.h>

#include "aim/targeting.hpp"

namespace cantrip {
namespace {

/// Of dead boosts and plain effects, this many stay on the roster for an edit to lengthen.
constexpr std::ptrdiff_t most_spent_casts = 8;

Diagnostic refused(std::string id, const Effect& effect, Ticks time, const std::string& reason,
                   std::string remedy) {
  return {.id = std::move(id),
          .cause = fmt::format("the cast of {} at {:g} s is refused, as {}", effect.id(),
                               to_seconds(time), reason),
          .remedy = std::move(remedy)};
}

std::optional<Diagnostic> range_refusal(const Act& act, dvec2 from, Ticks time) {
  const CastRules& rules = *act.effect->cast();
  const double reach = reach_of(from, act.at, act.path);
  const std::optional<RangeFault> fault = range_fault(rules, reach);
  const std::string how_far = fmt::format(
      fmt::runtime(act.path.empty() ? "{:.4g} m" : "its path's reach of {:.4g} m"), reach);
  if (fault == RangeFault::too_far) {
    return refused("cast.too-far", *act.effect, time,
                   fmt::format("{} is beyond its range of {} m", how_far, rules.range),
                   "aim nearer, or raise its range");
  }
  if (fault == RangeFault::too_near) {
    return refused("cast.too-near", *act.effect, time,
                   fmt::format("{} is inside its minRange of {} m", how_far, rules.min_range),
                   "aim further, or lower its minRange");
  }
  return std::nullopt;
}

bool is_limited(const Effect& effect) {
  return effect.cast() != nullptr && !is_boost(effect);
}

/// A dead cast keeps its place until that is needed, so no edit can break the limit by reviving it.
bool takes_a_place(const Playing& cast) {
  return is_limited(*cast.effect) && !cast.is_dismissed();
}

template <typename Test>
const Playing* oldest(const CastLog& log, Test test) {
  const auto found = std::ranges::find_if(log.roster(), test);
  return found != log.roster().end() ? &*found : nullptr;
}

/// Dismisses the running casts that pass a test.
template <typename Test>
void dismiss_running(CastLog& log, Dismissal cause, Test test) {
  const auto is_due = [&](const Playing& cast) {
    return cast.is_running(log.now().world) && test(cast);
  };
  while (const Playing* cast = oldest(log, is_due)) {
    log.dismiss(cast->number, cause);
  }
}

void free_a_place(CastLog& log, int max_casts) {
  const auto is_dead = [&](const Playing& cast) {
    return takes_a_place(cast) && !cast.is_alive(log.now().world);
  };
  const auto may_retire = [](const Playing& cast) {
    return takes_a_place(cast) && !cast.is_standing();
  };
  while (std::ranges::count_if(log.roster(), takes_a_place) >= max_casts) {
    if (const Playing* dead = oldest(log, is_dead)) {
      log.remove(dead->number);
    } else if (const Playing* living = oldest(log, may_retire)) {
      log.dismiss(living->number, Dismissal::limit);
    } else {
      return;  // All of them stand.
    }
  }
}

/// Bounds the casts that take no place: the dead, and those that play their endings.
void trim_roster(CastLog& log) {
  const auto is_spent = [&](const Playing& cast) {
    return !takes_a_place(cast) && !cast.is_alive(log.now().world);
  };
  while (std::ranges::count_if(log.roster(), is_spent) > most_spent_casts) {
    log.remove(oldest(log, is_spent)->number);
  }

  const auto is_fading = [&](const Playing& cast) {
    return cast.is_dismissed() && cast.is_alive(log.now().world);
  };
  const auto fading_since = [&](const Playing& cast) {
    return is_fading(cast) ? *cast.instance.dismissal : never;
  };
  while (std::ranges::count_if(log.roster(), is_fading) > most_fading_casts) {
    log.remove(std::ranges::min_element(log.roster(), {}, fading_since)->number);
  }
}

}  // namespace

std::optional<Diagnostic> refusal_of(const CastLog& log, const Act& act, dvec2 from) {
  const Effect& effect = *act.effect;
  const Moment now = log.now();
  if (is_limited(effect)) {
    if (std::optional<Diagnostic> refusal = range_refusal(act, from, now.time)) {
      return refusal;
    }
  }
  if (const Cast* last = log.cooling(effect, now)) {
    const double until = to_seconds(last->ready());
    const char* clock = now.world != now.time ? " of the world's time" : "";
    return refused("cast.cooling-down", effect, now.time,
                   fmt::format("its cooldown lasts until {:g} s{}", until, clock),
                   "cast later, or lower its cooldown");
  }
  return std::nullopt;
}

void make_room_for(CastLog& log, const Effect& effect, int max_casts) {
  if (effect.cast() != nullptr) {
    dismiss_running(log, Dismissal::recast, [&](const Playing& cast) {
      return cast.effect == &effect && (is_boost(effect) || cast.is_standing());
    });
  }
  if (is_limited(effect)) {
    free_a_place(log, max_casts);
  }
  trim_roster(log);
}

const Playing* running_cast(const CastLog& log, const Effect& effect) {
  const std::span<const Playing> roster = log.roster();
  const auto newest = std::find_if(roster.rbegin(), roster.rend(), [&](const Playing& cast) {
    return cast.effect == &effect && cast.is_running(log.now().world);
  });
  return newest != roster.rend() ? &*newest : nullptr;
}

void release_casts(CastLog& log, const Effect& effect) {
  dismiss_running(log, Dismissal::release,
                  [&](const Playing& cast) { return cast.effect == &effect; });
  trim_roster(log);
}

void clear_casts(CastLog& log) {
  while (!log.roster().empty()) {
    const Playing& cast = log.roster().back();
    const uint number = cast.number;
    if (!cast.is_dismissed() && cast.is_alive(log.now().world)) {
      log.dismiss(number, Dismissal::clear);
    }
    log.remove(number);
  }
}

}  // namespace cantrip
