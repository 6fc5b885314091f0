#pragma once

#include "support/gpu.hpp"

namespace cantrip::test {

/// One for the whole program. It is never destroyed, since the validation layers are gone by then.
inline gpu::Device& shared_device() {
  static auto* device = new gpu::Device(validated_options());
  return *device;
}

}  // namespace cantrip::test
