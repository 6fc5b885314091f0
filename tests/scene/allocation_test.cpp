#include <malloc.h>

#include <cstdlib>
#include <new>

#include "arena.hpp"
#include "draw/coat.hpp"
#include "scene/cast_log.hpp"
#include "scene/starter_library.hpp"

namespace {

std::size_t allocations = 0;
std::ptrdiff_t heap_bytes = 0;

void release(void* memory) {
  heap_bytes -= static_cast<std::ptrdiff_t>(malloc_usable_size(memory));
  std::free(memory);
}

}  // namespace

void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(std::max<std::size_t>(size, 1))) {
    heap_bytes += static_cast<std::ptrdiff_t>(malloc_usable_size(memory));
    return memory;
  }
  throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
  release(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
  release(memory);
}

namespace cantrip::test {
namespace {

using SteadyFrames = Playground;
using Memory = Arena;

TEST_F(SteadyFrames, EveryStarterLoadsCleanlyKeepsToItsCostAndAllocatesNothing) {
  ASSERT_GE(starter_ids().size(), 12U);
  for (const std::string& id : starter_ids()) {
    SCOPED_TRACE(id);
    setup = {.what = id};
    const auto scene = load();
    EXPECT_TRUE(report.warnings.empty());
    const Cost cost = scene->find_effect(id)->cost();
    Frame frame;
    std::size_t most_coats = 0;
    const auto play = [&] {
      const std::size_t before = allocations;
      for (Ticks time = 0; time < 5 * ticks_per_second; time += ticks_per_second / 13) {
        scene->evaluate(time, frame);
        most_coats = std::max(most_coats, frame.list.all<Coat>().size());
        EXPECT_LE(frame.list.counts.particles, cost.particles);
        EXPECT_LE(frame.list.all<CoatVertex>().size(), cost.vertices);
      }
      return allocations - before;
    };
    play();
    EXPECT_EQ(play(), 0U);
    EXPECT_GE(most_coats, 3U);
  }
}

TEST_F(SteadyFrames, AllocateNothingWithEveryAbilityPlaying) {
  setup.sets = {{"global.maxCasts", "20"}};
  use_take(R"({"t": 0, "set": "post.exposure", "value": 2}, {"t": 0.3, "arm": "beacon"},
              {"t": 0.2, "walk": [1, 0]}, {"t": 4, "walk": [0, 0]},
              {"t": 2, "set": "global.glow", "value": 2},
              {"t": 6.5, "arm": "fireWhip", "path": [[0, 2], [3, 5]]}, {"t": 4, "dismiss": "gate"})");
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

TEST_F(Memory, AfterAThousandCastsHasGrownOnlyByTheirRecords) {
  constexpr std::array ids{"bolt", "door", "lash", "vigor", "hoop"};
  constexpr double interval = 0.4;
  const auto scene = load();
  Frame frame;
  int made = 0;
  const auto heap_after = [&](int casts) {
    for (; made < casts; ++made) {
      const Ticks time = to_ticks(made * interval);
      EXPECT_FALSE(scene->cast(time, ability_index(*scene, ids.at(made % ids.size())), {0, 0, 8}));
      scene->evaluate(time, frame);
    }
    return heap_bytes;
  };
  // The rest is for the roster and the routes, which are bounded but not yet full at 20 casts.
  constexpr std::ptrdiff_t allowed = 1024 * sizeof(Cast) + 32'768;
  static_assert(sizeof(Cast) <= 104);
  const std::ptrdiff_t after_twenty = heap_after(20);
  const std::ptrdiff_t after_six_hundred = heap_after(600);
  EXPECT_LT(heap_after(1000) - after_twenty, allowed);
  RecordProperty("bytes_grown", static_cast<int>(heap_bytes - after_twenty));

  // Nothing else grows: not while the records have room, and not by scrubbing to the start.
  constexpr std::ptrdiff_t one_set_of_routes = 24'576;
  EXPECT_LT(heap_bytes - after_six_hundred, one_set_of_routes);
  for (int cast = made; cast >= 0; --cast) {
    scene->evaluate(to_ticks(cast * interval), frame);
  }
  EXPECT_LT(heap_bytes - after_six_hundred, one_set_of_routes);
  EXPECT_EQ(counts_at(*scene, 0.0).alive, 1U);
}

}  // namespace
}  // namespace cantrip::test
