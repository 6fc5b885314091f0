#include "bench/allocations.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace cantrip {
namespace {

thread_local std::uint64_t allocation_count = 0;

}  // namespace

std::uint64_t allocations_so_far() {
  return allocation_count;
}

}  // namespace cantrip

// The array and no-throw forms call these. The over-aligned forms are not counted: no type of ours
// needs them.

void* operator new(std::size_t size) {
  ++cantrip::allocation_count;
  void* memory = std::malloc(std::max<std::size_t>(size, 1));
  if (memory == nullptr) {
    throw std::bad_alloc();
  }
  return memory;
}

void operator delete(void* memory) noexcept {
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}
