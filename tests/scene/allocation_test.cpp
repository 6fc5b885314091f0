#include <cstdlib>
#include <new>

#include "playground.hpp"

namespace {

std::size_t allocations = 0;

}  // namespace

void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(std::max<std::size_t>(size, 1))) {
    return memory;
  }
  throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace cantrip::test {
namespace {

using SteadyFrames = Playground;

TEST_F(SteadyFrames, AllocateNothingWithEveryAbilityPlaying) {
  use_take(R"({"t": 0, "set": "post.exposure", "value": 2}, {"t": 0.3, "arm": "beacon"})");
  const auto scene = load();
  for (uint ability = 0; ability < scene->abilities().size(); ++ability) {
    ASSERT_FALSE(scene->cast(to_ticks(0.1), ability, {0, 0, 8}));
  }
  Frame frame;
  const auto play = [&] {
    const std::size_t before = allocations;
    for (Ticks time = 0; time < 7 * ticks_per_second; time += ticks_per_second / 30) {
      scene->evaluate(time, frame);
    }
    return allocations - before;
  };
  EXPECT_GT(play(), 0U);
  EXPECT_EQ(play(), 0U);
}

}  // namespace
}  // namespace cantrip::test
