#pragma once

#include <functional>
#include <span>
#include <string>

#include "core/math.hpp"

namespace cantrip {

/// The system's default sound output.
class SoundDevice {
 public:
  /// Fills pairs of left and right. It is called on another thread, and must not wait.
  using Feed = std::function<void(std::span<vec2>)>;

  /// Having no device is not an error: then the feed is never called.
  SoundDevice(int sample_rate, Feed feed);
  ~SoundDevice();
  SoundDevice(const SoundDevice&) = delete;
  SoundDevice& operator=(const SoundDevice&) = delete;

  bool is_open() const { return id_ != 0; }

  /// The system's reason, if it is not open.
  const std::string& fault() const { return fault_; }

 private:
  Feed feed_;
  bool has_subsystem_ = false;
  std::uint32_t id_ = 0;
  std::string fault_;
};

}  // namespace cantrip
