#pragma once

#include <algorithm>
#include <vector>

namespace cantrip::flow {

/// Lends sets of images and buffers to be written. What has been written is never changed while
/// anything holds it: a checkpoint, or a frame that has been recorded. `Set` has `is_held()`.
template <typename Set>
class Spares {
 public:
  template <typename Make>
  Set take(const Make& make) {
    const auto free = std::ranges::find_if_not(all_, &Set::is_held);
    return free != all_.end() ? *free : all_.emplace_back(make());
  }

 private:
  std::vector<Set> all_;
};

}  // namespace cantrip::flow
