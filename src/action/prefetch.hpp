#pragma once

#include <cstddef>

namespace cantrip {

/// Asks the processor for memory that will soon be used. It is only a hint, and never faults.
template <typename Thing>
void prefetch([[maybe_unused]] const Thing* thing,
              [[maybe_unused]] std::size_t bytes = sizeof(Thing)) {
#ifdef __GNUC__
  constexpr std::size_t cache_line = 64;
  const auto* first = reinterpret_cast<const std::byte*>(thing);
  for (std::size_t offset = 0; offset < bytes; offset += cache_line) {
    __builtin_prefetch(first + offset);
  }
  __builtin_prefetch(first + bytes - 1);
  // To the compiler a function that only prefetches does nothing, and it would drop the call.
  asm volatile("");
#endif
}

}  // namespace cantrip
