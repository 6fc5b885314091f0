#include "action/scheduler/scene_limits.hpp"

#include <numeric>
#include <tuple>

#include "draw/light.shared.h"

namespace cantrip {
namespace {

/// Casts within about this many metres of the camera are all equally near.
constexpr double near_distance = 10.0;

/// In the order of lights, a newer cast makes up for being this share further away.
constexpr double youth_bonus = 0.05;

double nearness_of(const CastClaim& claim) {
  const double ratio = claim.distance / near_distance;
  return 1.0 / (1.0 + ratio * ratio);
}

/// Fills `room` with the claims of one priority, each in proportion to its nearness. What would
/// give one more than all it asks for goes to the others, which is the "water-filling" solution.
void share_by_nearness(std::span<CastClaim> claims, int priority, double room) {
  double level = 0.0;
  for (std::size_t pass = 0; pass < claims.size(); ++pass) {
    double left = room;
    double weight = 0.0;
    for (const CastClaim& claim : claims) {
      const double asked = claim.priority == priority ? static_cast<double>(claim.particles) : 0.0;
      const bool is_full = level * nearness_of(claim) >= 1.0;
      left -= is_full ? asked : 0.0;
      weight += is_full ? 0.0 : asked * nearness_of(claim);
    }
    if (weight <= 0.0 || left / weight <= level) {
      break;
    }
    level = left / weight;
  }
  for (CastClaim& claim : claims) {
    if (claim.priority == priority) {
      claim.share = static_cast<float>(std::min(level * nearness_of(claim), 1.0));
    }
  }
}

}  // namespace

Fields fields(Tag<SceneLimits> /*tag*/) {
  using T = SceneLimits;
  return {
      field(&T::max_particles, "maxParticles", "Particles of all casts, before they are thinned")
          .range(0, 1 << 26)
          .slider(0, 2'000'000)
          .group("Limits"),
      field(&T::max_lights, "maxLights", "Lights of all casts, before the least are put out")
          .range(0, 1 << 16)
          .slider(0, max_lights),
      field(&T::thin_distance, "thinDistance",
            "Particles further than this are thinned. 0 is never")
          .metres(0, 1e6)
          .slider(0, 300),
  };
}

void share_particles(std::span<CastClaim> claims, double room) {
  for (CastClaim& claim : claims) {
    claim.share = 0.0F;
  }
  const auto priority_unless_served = [](const CastClaim& claim) {
    return claim.share > 0.0F ? std::numeric_limits<int>::min() : claim.priority;
  };
  for (std::size_t served = 0; served < claims.size();) {
    const int priority = std::ranges::max(claims, {}, priority_unless_served).priority;
    for (CastClaim& claim : claims) {
      served += claim.priority == priority ? 1 : 0;
      claim.share = claim.priority == priority ? 1.0F : claim.share;
    }
    const auto add_asked = [priority](double sum, const CastClaim& claim) {
      return sum + (claim.priority == priority ? static_cast<double>(claim.particles) : 0.0);
    };
    const double asked = std::accumulate(claims.begin(), claims.end(), 0.0, add_asked);
    if (asked > room) {
      share_by_nearness(claims, priority, room);
      return;
    }
    room -= asked;
  }
}

void LightLimiter::limit(std::span<const CastClaim> claims, std::size_t most, DrawList& list) {
  const std::size_t total = list.all<PointLight>().size();
  const std::size_t first = claims.empty() ? total : claims.front().first_light;
  if (total - first <= most) {
    return;
  }
  standings_.clear();
  std::size_t newer = claims.size();
  for (const CastClaim& claim : claims) {
    const double own =
        std::log1p(claim.distance / near_distance) + youth_bonus * static_cast<double>(--newer);
    for (std::size_t index = 0; index < claim.lights; ++index) {
      const double step = youth_bonus / static_cast<double>(claim.lights);
      standings_.push_back({claim.priority, own + step * static_cast<double>(index), step});
    }
  }
  const auto rank_of = [this](std::size_t light) {
    return std::tuple(-standings_[light].priority, standings_[light].remoteness, light);
  };
  order_.resize(standings_.size());
  std::iota(order_.begin(), order_.end(), std::size_t{0});
  std::ranges::nth_element(order_, order_.begin() + static_cast<std::ptrdiff_t>(most), {}, rank_of);
  const std::size_t first_out = order_[most];

  list.retain<PointLight>([&](std::size_t index, PointLight& light) {
    if (index < first) {
      return true;
    }
    // A light dims as it nears the first that is left out, so both are dark when they swap.
    const Standing& own = standings_[index - first];
    if (const Standing& cut = standings_[first_out]; own.priority == cut.priority) {
      light.intensity *= saturate(static_cast<float>((cut.remoteness - own.remoteness) / own.step));
    }
    return rank_of(index - first) < rank_of(first_out);
  });
}

}  // namespace cantrip
