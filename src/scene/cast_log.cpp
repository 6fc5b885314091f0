#include "scene/cast_log.hpp"

#include <fmt/core.h>

namespace cantrip {
namespace {

/// A point that was moved onto a range's edge must not be refused for its rounding.
constexpr double range_tolerance = 1e-4;

/// Nearer than this, in metres, a target gives no direction to face.
constexpr double least_aimed_distance = 0.01;

Diagnostic refused(std::string id, const Effect& effect, Ticks time, const std::string& reason,
                   std::string remedy) {
  return {.id = std::move(id),
          .cause = fmt::format("the cast of {} at {:g} s is refused, as {}", effect.id(),
                               to_seconds(time), reason),
          .remedy = std::move(remedy)};
}

}  // namespace

std::span<const Cast> begun_by(std::span<const Cast> casts, Ticks time) {
  return {casts.begin(), std::ranges::upper_bound(casts, time, {}, &Cast::start)};
}

std::span<const Cast> begun_within(std::span<const Cast> casts, Ticks time, double seconds) {
  const std::size_t older = begun_by(casts, time - to_ticks(seconds) - 1).size();
  return begun_by(casts, time).subspan(older);
}

double level_distance(dvec3 from, dvec3 to) {
  return std::hypot(to.x - from.x, to.z - from.z);
}

std::optional<Diagnostic> CastLog::refusal(const Effect& effect, Ticks time, dvec3 from,
                                           dvec3 to) const {
  const CastRules* rules = effect.cast();
  if (rules == nullptr) {
    return std::nullopt;
  }
  const double distance = level_distance(from, to);
  if (distance > rules->range + range_tolerance) {
    return refused("cast.too-far", effect, time,
                   fmt::format("{:.4g} m is beyond its range of {} m", distance, rules->range),
                   "aim nearer, or raise its range");
  }
  if (distance < rules->min_range - range_tolerance) {
    return refused(
        "cast.too-near", effect, time,
        fmt::format("{:.4g} m is inside its minRange of {} m", distance, rules->min_range),
        "aim further, or lower its minRange");
  }
  if (const Cast* last = cooling(effect, time)) {
    return refused("cast.cooling-down", effect, time,
                   fmt::format("its cooldown lasts until {:g} s", to_seconds(last->ready)),
                   "cast later, or lower its cooldown");
  }
  return std::nullopt;
}

void CastLog::add(const Effect& effect, Ticks time, dvec3 from, dvec3 to) {
  const CastRules* rules = effect.cast();
  std::vector<Cast>& casts = rules != nullptr ? thrown_ : placed_;
  const std::span<const Cast> earlier = begun_by(casts, time);
  const auto ordinal = static_cast<uint>(thrown_.size() + placed_.size());

  Cast cast{.effect = &effect};
  if (level_distance(from, to) >= least_aimed_distance) {
    cast.heading = yaw_of(to - from);
  } else if (rules != nullptr && !earlier.empty()) {
    cast.heading = earlier.back().heading;
  }
  cast.instance = {.seed = hash(seed_, ordinal),
                   .caster = {from, yaw_rotation(cast.heading)},
                   .target = to,
                   .start = time};
  cast.ready = time + (rules != nullptr ? to_ticks(as_written(rules->cooldown)) : 0);
  cast.end = effect.end_of(cast.instance);
  casts.insert(casts.begin() + std::ssize(earlier), cast);
}

const Cast* CastLog::cooling(const Effect& effect, Ticks time) const {
  const std::span<const Cast> earlier = begun_by(thrown_, time);
  const auto last = std::ranges::find(earlier.rbegin(), earlier.rend(), &effect, &Cast::effect);
  return last != earlier.rend() && time < last->ready ? &*last : nullptr;
}

void CastLog::mark_edited(const Effect& effect) {
  if (std::ranges::find(edited_, &effect) == edited_.end()) {
    edited_.push_back(&effect);
  }
}

void CastLog::refresh() {
  for (const Effect* effect : edited_) {
    for (std::vector<Cast>* casts : {&placed_, &thrown_}) {
      for (Cast& cast : *casts) {
        if (cast.effect == effect) {
          cast.end = effect->end_of(cast.instance);
        }
      }
    }
  }
  edited_.clear();
}

}  // namespace cantrip
