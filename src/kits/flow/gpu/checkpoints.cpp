#include "kits/flow/gpu/checkpoints.hpp"

namespace cantrip::flow {
namespace {

constexpr std::size_t checkpoint_memory = std::size_t{256} << 20U;
constexpr std::size_t checkpoint_bytes_a_cell = 28;
constexpr std::int64_t steps_between_checkpoints = 64;

std::size_t checkpoints_that_fit(const Grid& grid) {
  return checkpoint_memory / (checkpoint_bytes_a_cell * grid.count());
}

}  // namespace

Checkpoints::Checkpoints(const Grid& grid)
    : most_recent_(std::clamp<std::size_t>(checkpoints_that_fit(grid) / 6, 1, 6)),
      most_kept_(std::clamp<std::size_t>(checkpoints_that_fit(grid) * 5 / 6, 2, 32)) {
  recent_.reserve(most_recent_);
  kept_.reserve(most_kept_ + 1);
}

const Checkpoint& Checkpoints::latest_on(const Course& course) const {
  const Checkpoint* latest = &origin_;
  for (const std::vector<Checkpoint>* list : {&recent_, &kept_}) {
    for (const Checkpoint& one : *list) {
      latest = one.time > latest->time && one.lies_on(course) ? &one : latest;
    }
  }
  return *latest;
}

void Checkpoints::offer(const Checkpoint& reached, const Course& course) {
  if (recent_.size() == most_recent_) {
    recent_.erase(recent_.begin());
  }
  recent_.push_back(reached);
  if (reached.steps % steps_between_checkpoints == 0) {
    kept_.insert(std::ranges::upper_bound(kept_, reached.time, {}, &Checkpoint::time), reached);
    if (kept_.size() > most_kept_) {
      thin(course);
    }
  }
}

// Drops one that the course has passed by. Or else it drops the one that leaves the least gap, for
// its distance from the present.
void Checkpoints::thin(const Course& course) {
  const Ticks now = course.time;
  auto dropped = kept_.begin();
  double least_loss = std::numeric_limits<double>::max();
  for (auto one = kept_.begin(); one != kept_.end(); ++one) {
    const Ticks before = one == kept_.begin() ? 0 : std::prev(one)->time;
    const Ticks after =
        std::next(one) == kept_.end() ? std::max(now, one->time) : std::next(one)->time;
    const double loss = to_seconds(after - before) / to_seconds(std::abs(now - one->time) + 1);
    const bool is_passed_by = one->time <= now && !one->lies_on(course);
    if (is_passed_by || loss < least_loss) {
      dropped = one;
      least_loss = is_passed_by ? 0.0 : loss;
    }
  }
  kept_.erase(dropped);
}

}  // namespace cantrip::flow
