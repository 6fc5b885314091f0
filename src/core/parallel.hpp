#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace cantrip {

/// Calls `work(index)` for each index under `count`, on every core, and waits. Throws what it
/// throws.
template <typename Work>
void for_each_in_parallel(std::size_t count, const Work& work) {
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      work(index);
    }
  };
  const std::size_t threads = std::min<std::size_t>(std::thread::hardware_concurrency(), count);
  std::vector<std::future<void>> others(std::max<std::size_t>(threads, 1) - 1);
  for (std::future<void>& other : others) {
    other = std::async(std::launch::async, take_turns);
  }
  take_turns();
  for (std::future<void>& other : others) {
    other.get();
  }
}

}  // namespace cantrip
