#pragma once

#include <cstddef>
#include <cstdint>

namespace cantrip::gpu {

/// SPIR-V that the build compiled and embedded (cmake/shaders.cmake).
struct ShaderCode {
  const char* name = nullptr;
  const std::uint32_t* words = nullptr;
  std::size_t word_count = 0;
};

}  // namespace cantrip::gpu
