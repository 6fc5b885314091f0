// Routing by the local inertial equations: Bates, Horritt and Fewtrell, "A simple inertial
// formulation of the shallow water equations" (2010), damped as by de Almeida et al. (2012).
//
// It is many times quicker than the solver. It visits only the cells that the springs have reached,
// the sea takes in whatever meets it, and waves are slowed to those of shallow water, so that a
// deep lake does not shorten the step. None of that changes a steady river, which follows Manning's
// law.
#include "kits/flow/routing.hpp"

#include <bit>
#include <utility>

namespace cantrip::flow {
namespace {

/// The step, as a multiple of the solver's longest.
constexpr double step_ratio = 2.0;

/// The share of a cell that a wave, and that the water itself, may cross in one step.
constexpr float wave_reach = 0.5F;
constexpr float water_reach = 0.6F;

/// The share of a face's discharge that is kept. The rest is that of the faces before and after it.
constexpr float kept_share = 0.85F;

constexpr float least_friction = 0.01F;

/// Within 0.2%, and far quicker than the library's: a third of the exponent, and a step of Newton's
/// method.
float rough_cube_root(float value) {
  constexpr uint two_thirds_of_one = 0x2A5137A0U;
  const auto guess = std::bit_cast<float>(std::bit_cast<uint>(value) / 3 + two_thirds_of_one);
  return (2.0F * guess + value / (guess * guess)) * (1.0F / 3.0F);
}

/// A lake may have its bed below the sea's level too, but not its surface.
bool is_open_sea(const Start& start, const Cell& cell) {
  return !start.has_walls() && cell.depth > 0.0F && cell.bed + cell.depth <= start.sea_level;
}

/// The map with a rim of one cell, which is a wall or else keeps the water that the edge began
/// with.
class Router {
 public:
  Router(const Start& start, float step)
      : start_(start),
        stride_(start.grid.side + 2),
        step_(step),
        cell_(static_cast<float>(start.grid.cell)),
        friction_(std::max(start.lead_in.forcing.friction, least_friction)),
        sites_(static_cast<std::size_t>(stride_) * (stride_ + 2)) {
    for (int z = -1; z <= start.grid.side; ++z) {
      for (int x = -1; x <= start.grid.side; ++x) {
        sites_[index_of({x, z})] = first_site({x, z});
      }
    }
    for (const Seep& seep : start.seeps) {
      spread_from(index_of(seep.cell));
    }
    take_in_newly_reached();
  }

  std::size_t reached() const { return reached_.size(); }

  void step() {
    for (const Seep& seep : start_.seeps) {
      Site& site = sites_[index_of(seep.cell)];
      site.depth = site.is_held ? site.depth : std::max(site.depth + seep.rate * step_, 0.0);
    }
    for (const int index : reached_) {
      sites_[index].wanted = {discharge_after(index, 0), discharge_after(index, 1)};
    }
    for (const int index : reached_) {
      ration(index);
    }
    for (const int index : reached_) {
      Site& site = sites_[index];
      for (const int axis : {0, 1}) {
        const Site& giver = site.wanted[axis] > 0.0F ? site : sites_[index + along(axis)];
        site.discharge[axis] = site.wanted[axis] * giver.ration;
      }
    }
    for (const int index : reached_) {
      gather(index);
    }
    take_in_newly_reached();
  }

  /// Gives the cells of a map the water that has been routed.
  void hand_over(std::span<Cell> cells) const {
    for (const int index : reached_) {
      const Site& site = sites_[index];
      if (site.is_held) {
        continue;
      }
      Cell& cell = cells[start_.grid.index_of({index % stride_ - 1, index / stride_ - 2})];
      cell.depth = static_cast<float>(site.depth);
      if (cell.depth > start_.plan.sim.min_depth) {
        const vec2 mean = 0.5F * (site.discharge + discharge_before(index));
        cell.velocity = glm::clamp(mean / cell.depth, -fastest(), fastest());
      }
    }
  }

 private:
  struct Site {
    double depth = 0.0;
    float bed = 0.0F;
    vec2 discharge{0.0F};  ///< Through its faces toward +x and +z, in square metres a second.
    vec2 wanted{0.0F};
    float ration = 1.0F;   ///< The share of what is wanted of it that it can give.
    bool is_held = false;  ///< Its depth never changes.
    bool is_wall = true;
    bool is_reached = false;
    bool has_spread = false;
  };

  /// There is a spare row at each end, for the neighbours of the rim.
  int index_of(ivec2 cell) const { return (cell.y + 2) * stride_ + cell.x + 1; }
  int along(int axis) const { return axis == 0 ? 1 : stride_; }
  float fastest() const { return water_reach * cell_ / step_; }

  Site first_site(ivec2 at) const {
    const Grid& grid = start_.grid;
    const Cell& cell = start_.cells[grid.index_of(glm::clamp(at, 0, grid.side - 1))];
    const bool is_sea = is_open_sea(start_, cell);
    const bool is_rim = !grid.holds(at);
    return {.depth = cell.depth,
            .bed = cell.bed,
            .is_held = is_rim || is_sea,
            .is_wall = is_rim && start_.has_walls()};
  }

  void spread_from(int index) {
    if (sites_[index].is_held || std::exchange(sites_[index].has_spread, true)) {
      return;
    }
    for (const int next : {index, index - 1, index + 1, index - stride_, index + stride_}) {
      if (!std::exchange(sites_[next].is_reached, true)) {
        newly_reached_.push_back(next);
      }
    }
  }

  void take_in_newly_reached() {
    reached_.insert(reached_.end(), newly_reached_.begin(), newly_reached_.end());
    newly_reached_.clear();
  }

  vec2 discharge_before(int index) const {
    return {sites_[index - 1].discharge.x, sites_[index - stride_].discharge.y};
  }

  float discharge_after(int index, int axis) const {
    const Site& here = sites_[index];
    const Site& next = sites_[index + along(axis)];
    const auto level = static_cast<float>(here.depth);
    const float next_level = static_cast<float>(next.depth) + (next.bed - here.bed);
    const float depth = std::max(level, next_level) - std::max(next.bed - here.bed, 0.0F);
    if (depth <= start_.plan.sim.min_depth || here.is_wall || next.is_wall ||
        !(here.has_spread || next.has_spread)) {
      return 0.0F;
    }
    const float around = 0.5F * (discharge_before(index)[axis] + next.discharge[axis]);
    const float slowest_waves = wave_reach * wave_reach * cell_ * cell_ / step_;
    const float weight = std::min(gravity * depth * step_, slowest_waves);
    const float pushed =
        glm::mix(around, here.discharge[axis], kept_share) + weight * (level - next_level) / cell_;

    // Friction is implicit, and acts on the whole of the flow and not only on what crosses the
    // face.
    const float sideways = 0.5F * (here.discharge[1 - axis] + discharge_before(index)[1 - axis]);
    const float drag =
        weight * friction_ * friction_ / (depth * depth * depth * rough_cube_root(depth));
    const float strength = std::sqrt(pushed * pushed + sideways * sideways);
    const float slowed = pushed * 2.0F / (1.0F + std::sqrt(1.0F + 4.0F * drag * strength));
    const float most = slowed > 0.0F ? most_discharge(depth, here, discharge_before(index)[axis])
                                     : most_discharge(depth, next, -next.discharge[axis]);
    return std::isfinite(slowed) ? std::clamp(slowed, -most, most) : 0.0F;
  }

  /// Nothing passes a sill faster than critical flow, for the head that it comes with. That is what
  /// holds up a pool or a lake. `coming` is the discharge into the cell that gives.
  float most_discharge(float depth, const Site& giver, float coming) const {
    // It is two thirds from still water. A river keeps some speed through a pool, which this
    // misses.
    constexpr float critical_share = 0.73F;
    const float speed = std::max(coming, 0.0F) / std::max(static_cast<float>(giver.depth), depth);
    const float critical_depth = critical_share * (depth + speed * speed * (0.5F / gravity));
    return std::min(critical_depth * std::sqrt(gravity * critical_depth), fastest() * depth);
  }

  void ration(int index) {
    Site& site = sites_[index];
    const vec2 before{sites_[index - 1].wanted.x, sites_[index - stride_].wanted.y};
    const vec2 out = glm::max(site.wanted, 0.0F) - glm::min(before, 0.0F);
    const float asked = (out.x + out.y) * step_ / cell_;
    site.ration = asked > site.depth ? static_cast<float>(site.depth) / asked : 1.0F;
  }

  void gather(int index) {
    Site& site = sites_[index];
    const vec2 net = discharge_before(index) - site.discharge;
    if (site.is_held || (net == vec2(0.0F) && !site.has_spread)) {
      return;
    }
    const Forcing& forcing = start_.lead_in.forcing;
    const double loss = std::max(forcing.loss - forcing.rain, 0.0);
    site.depth = std::max(site.depth + ((double{net.x} + net.y) / cell_ - loss) * step_, 0.0);
    spread_from(index);
  }

  const Start& start_;
  int stride_;
  float step_;
  float cell_;
  float friction_;
  std::vector<Site> sites_;
  std::vector<int> reached_;
  std::vector<int> newly_reached_;
};

/// Rain would reach every cell. So it is left where it fell, for the solver to run off.
void lay_rain(Start& start, double seconds) {
  const Forcing& forcing = start.lead_in.forcing;
  const auto fallen = static_cast<float>(std::max(forcing.rain - forcing.loss, 0.0) * seconds);
  for (Cell& cell : start.cells) {
    cell.depth += is_open_sea(start, cell) ? 0.0F : fallen;
  }
}

}  // namespace

void route_springs(Start& start, double seconds, std::int64_t most_work) {
  if (seconds > 0.0 && !start.seeps.empty()) {
    const double steps = std::ceil(seconds / (step_ratio * to_seconds(start.longest_step())));
    Router router(start, static_cast<float>(seconds / steps));
    double done = 0.0;
    for (std::int64_t work = 0; done < steps && work < most_work; done += 1.0) {
      router.step();
      work += static_cast<std::int64_t>(router.reached());
    }
    router.hand_over(start.cells);
    seconds *= done / steps;
  }
  lay_rain(start, seconds);
}

}  // namespace cantrip::flow
