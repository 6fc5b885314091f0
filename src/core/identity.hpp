#pragma once

#include <atomic>
#include <cstdint>

namespace cantrip {

/// A number that no other object has had. Caches key on it, since addresses are reused.
/// A copy gets a number of its own.
class Identity {
 public:
  Identity() = default;
  Identity(const Identity& /*other*/) noexcept {}
  Identity& operator=(const Identity& other) noexcept {
    if (this != &other) {
      value_ = next();
    }
    return *this;
  }

  std::uint64_t value() const { return value_; }

 private:
  static std::uint64_t next() {
    static std::atomic<std::uint64_t> counter{0};
    return ++counter;
  }

  std::uint64_t value_ = next();
};

}  // namespace cantrip
