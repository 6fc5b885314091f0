#include "flash/judge.hpp"

#include <algorithm>
#include <functional>

#include "flash/area.hpp"

namespace cantrip {
namespace {

/// Three flashes.
constexpr uint allowed_transitions = 6;

/// Pixels flash together if each has changed within this many seconds. Steady flashing at more
/// than three a second never rests longer, so it counts whatever its phase.
constexpr double together = 1.0 / allowed_transitions;

/// A pattern is fine under 0.1 degree.
constexpr uint fine_bands_in_a_field = 100;

void absorb(FlashFailure& failure, const FlashFailure& earlier) {
  failure.from = std::min(failure.from, earlier.from);
  failure.flashes = std::max(failure.flashes, earlier.flashes);
  failure.area = std::max(failure.area, earlier.area);
  FlashRegion& region = failure.region;
  const uvec2 end =
      glm::max(region.corner + region.size, earlier.region.corner + earlier.region.size);
  region.corner = glm::min(region.corner, earlier.region.corner);
  region.size = end - region.corner;
}

}  // namespace

FlashJudge::FlashJudge(FlashKind kind, FlashStandard standard, uvec2 size)
    : kind_(kind),
      field_(flash_field(standard, size)),
      limit_(std::size_t{field_.x} * field_.y / 4),
      fine_width_(standard == FlashStandard::wcag ? field_.x / fine_bands_in_a_field : 0),
      tally_(size),
      active_(size),
      chosen_(size),
      last_most_(allowed_transitions + 1) {}

FlashRisk FlashJudge::advance(double time, double until, const Transitions& transitions,
                              BitPlane& marked) {
  tally_.advance(time, transitions.changed);
  if (!tally_.changed_since(time - together, active_)) {
    return {.time = time};
  }
  if (fine_width_ > 0) {
    drop_fine_patterns(active_, transitions.rose, fine_width_);
  }
  const std::size_t area = area_with(allowed_transitions + 1, 0);
  std::ranges::transform(marked.words, chosen_.words, marked.words.begin(), std::bit_or{});
  FlashRisk found = area > limit_ ? fail(area, until) : nearest_miss(area);
  found.time = time;
  return found;
}

/// The area that has had so many transitions, or 0 if that is plainly no more than `wanted`.
/// Its pixels are left in `chosen_`.
std::size_t FlashJudge::area_with(uint transitions, std::size_t wanted) {
  const std::size_t total = tally_.at_least(transitions, active_, chosen_);
  if (total <= wanted) {
    return 0;
  }
  return glm::min(field_, chosen_.size) == chosen_.size ? total : fullest_field(chosen_, field_);
}

FlashRisk FlashJudge::risk_of(uint transitions, std::size_t area) const {
  const double share = static_cast<double>(area) / (static_cast<double>(field_.x) * field_.y);
  const double risk = std::min(static_cast<double>(transitions) / allowed_transitions, share * 4);

  // One pixel too many in a large field must not round down to a risk of 1.
  const float least = area > limit_ && risk > 1.0 ? std::nextafter(1.0F, 2.0F) : 0.0F;
  return {.risk = std::max(static_cast<float>(risk), least),
          .flashes = transitions / 2.0,
          .area = share};
}

/// Fewer transitions cover more area. This finds the count at which both come nearest.
FlashRisk FlashJudge::nearest_miss(std::size_t area_too_often) {
  FlashRisk best =
      area_too_often > 0 ? risk_of(allowed_transitions + 1, area_too_often) : FlashRisk{};
  for (uint count = std::min(allowed_transitions, tally_.ceiling());
       static_cast<float>(count) / allowed_transitions > best.risk; --count) {
    const auto wanted = static_cast<std::size_t>(best.risk * static_cast<double>(limit_));
    const FlashRisk found = risk_of(count, area_with(count, wanted));
    if (found.risk > best.risk) {
      best = found;
    }
  }
  return best;
}

/// The most transitions that too large an area has had. It is seldom far from the last answer.
uint FlashJudge::most_transitions() {
  const auto is_overfull = [&](uint count) { return area_with(count, limit_) > limit_; };
  while (last_most_ < tally_.ceiling() && is_overfull(last_most_ + 1)) {
    ++last_most_;
  }
  while (last_most_ > allowed_transitions + 1 && !is_overfull(last_most_)) {
    --last_most_;
  }
  return last_most_;
}

FlashRisk FlashJudge::fail(std::size_t area, double until) {
  const FlashRegion region = keep_overfull(chosen_, field_, limit_);
  const double from = tally_.first_change_of(chosen_);
  const FlashRisk found = risk_of(most_transitions(), area);
  FlashFailure failure{kind_, from, until, found.flashes, found.area, region};
  for (; !failures_.empty() && failures_.back().to >= failure.from; failures_.pop_back()) {
    absorb(failure, failures_.back());
  }
  failures_.push_back(failure);
  return found;
}

}  // namespace cantrip
