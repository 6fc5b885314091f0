#include <dlfcn.h>
#include <gmock/gmock.h>

#include <list>

#include "bench/allocations.hpp"
#include "host_render/game_scene.hpp"
#include "support/diagnostics.hpp"

namespace {

/// The calls that a frame must not make. Defining them here puts them in front of the loader's.
struct CostlyCalls {
  int compiles = 0;
  int allocations = 0;
  int waits_and_submits = 0;
} costly_calls;

template <typename Function, typename... Arguments>
VkResult count_and_call(int& count, const char* name, Arguments... arguments) {
  ++count;
  return reinterpret_cast<Function>(dlsym(RTLD_NEXT, name))(arguments...);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
VkResult vkCreateShaderModule(VkDevice device, const VkShaderModuleCreateInfo* info,
                              const VkAllocationCallbacks* hooks, VkShaderModule* made) {
  return count_and_call<PFN_vkCreateShaderModule>(costly_calls.compiles, "vkCreateShaderModule",
                                                  device, info, hooks, made);
}

VkResult vkAllocateMemory(VkDevice device, const VkMemoryAllocateInfo* info,
                          const VkAllocationCallbacks* hooks, VkDeviceMemory* made) {
  return count_and_call<PFN_vkAllocateMemory>(costly_calls.allocations, "vkAllocateMemory", device,
                                              info, hooks, made);
}

VkResult vkQueueSubmit(VkQueue queue, uint32_t count, const VkSubmitInfo* info, VkFence fence) {
  return count_and_call<PFN_vkQueueSubmit>(costly_calls.waits_and_submits, "vkQueueSubmit", queue,
                                           count, info, fence);
}

VkResult vkWaitForFences(VkDevice device, uint32_t count, const VkFence* fences, VkBool32 all,
                         uint64_t timeout) {
  return count_and_call<PFN_vkWaitForFences>(costly_calls.waits_and_submits, "vkWaitForFences",
                                             device, count, fences, all, timeout);
}

VkResult vkDeviceWaitIdle(VkDevice device) {
  return count_and_call<PFN_vkDeviceWaitIdle>(costly_calls.waits_and_submits, "vkDeviceWaitIdle",
                                              device);
}
// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)

namespace cantrip::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using Lending = Game;

/// Two renderers keep a texture at different places in their pools, where it is rounded
/// differently.
void expect_alike(const GameScene& scene, const Texels& first, const Texels& second) {
  EXPECT_EQ(first.depth, second.depth);
  float largest = 0.0F;
  for (const uvec2 pixel : scene.pixels()) {
    const vec4 color = scene.color_at(first, pixel);
    largest =
        std::max(largest, glm::distance(color, scene.color_at(second, pixel)) / glm::length(color));
  }
  EXPECT_LT(largest, 0.05F);
}

TEST_F(Lending, FramesInFlightGiveWhatEachGivesAlone) {
  HostRenderer deep(game.lent, {.frames_in_flight = 3, .quality = Quality::low});
  const std::array lists{shipped("library/explosion", 0.8), shipped("library/meteor", 1.0),
                         shipped("library/explosion", 1.2)};
  // All three are recorded before any runs, so whatever two of them wrongly share is spoilt.
  std::list<GameImages> targets;
  std::vector<VkCommandBuffer> recorded;
  for (const DrawList& list : lists) {
    GameImages& images = targets.emplace_back(game, scene.options, scene.size);
    recorded.push_back(game.begin());
    images.fill(recorded.back(), scene.texels());
    deep.draw(recorded.back(), images.target, scene.view, list);
    images.fetch(recorded.back());
  }
  for (VkCommandBuffer commands : recorded) {
    game.submit(commands);
  }
  game.wait();

  EXPECT_FALSE(targets.front().fetched() == targets.back().fetched());
  for (const DrawList& list : lists) {
    expect_alike(scene, targets.front().fetched(), drawn(list));
    targets.pop_front();
  }
}

TEST_F(Lending, TwoViewsInOneCommandBufferNeedNoBarrierFromTheHost) {
  const DrawList list = played(R"({"id": "a", "type": "sprite", "offset": [-2, 2, 8], "size": 2,
                                   "blend": "add"})");
  const uvec2 middle = scene.pixel_of({-2.0F, 2.0F, 8.0F});
  const float before = scene.color_at(scene.texels(), middle).r;
  const float once = scene.color_at(drawn(list), middle).r - before;

  GameImages images(game, scene.options, scene.size);
  VkCommandBuffer commands = game.begin();
  images.fill(commands, scene.texels());
  renderer().draw(commands, images.target, scene.view, list);
  renderer().draw(commands, images.target, scene.view, list);
  images.fetch(commands);
  game.submit(commands);
  game.wait();
  EXPECT_GT(once, 0.3F);
  EXPECT_NEAR(scene.color_at(images.fetched(), middle).r - before, 2.0F * once, 0.01F);
}

TEST_F(Lending, ImagesMayChangeSizeAndLayoutFromFrameToFrame) {
  const DrawList list = shipped("library/explosion", 0.9);
  const Texels first = drawn(list);
  const uvec2 first_size = scene.size;
  for (const uvec2 size : {uvec2(1, 1), uvec2(33, 91), uvec2(201, 7)}) {
    scene.size = size;
    EXPECT_FALSE(drawn(list) == scene.texels()) << size.x;
  }
  scene.size = first_size;
  for (const VkImageLayout layout :
       {VK_IMAGE_LAYOUT_GENERAL, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL,
        VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL}) {
    EXPECT_TRUE(drawn(list, layout) == first) << layout;
  }
}

TEST_F(Lending, ASecondRendererComesAndGoesAndLeavesTheHostsObjectsAndTheFirst) {
  const DrawList list = played(R"({"id": "a", "type": "sprite", "offset": [-2, 2, 8], "size": 2})");
  const Texels expected = drawn(list);
  EXPECT_FALSE(expected == scene.texels());

  std::optional<HostRenderer> second(HostRenderer(game.lent, scene.options));
  GameImages images(game, scene.options, scene.size);
  GameImages seconds_images(game, scene.options, scene.size);
  VkCommandBuffer commands = game.begin();
  images.fill(commands, scene.texels());
  seconds_images.fill(commands, scene.texels());
  renderer().draw(commands, images.target, scene.view, list);
  second->draw(commands, seconds_images.target, scene.view, list);
  game.submit(commands);
  game.wait();

  costly_calls = {};
  second.reset();
  EXPECT_EQ(costly_calls.waits_and_submits, 0);
  commands = game.begin();
  images.fetch(commands);
  seconds_images.fetch(commands);
  game.submit(commands);
  game.wait();
  EXPECT_TRUE(images.fetched() == expected);
  expect_alike(scene, seconds_images.fetched(), expected);
  EXPECT_TRUE(drawn(list) == expected);
}

TEST_F(Lending, AListWithNothingToShowRecordsNothing) {
  const DrawList list = shipped("library/explosion", 0.9);
  const DrawList over = shipped("library/explosion", 100.0);
  const Texels expected = drawn(list);
  for (int frame = 0; frame < 20; ++frame) {
    EXPECT_TRUE(drawn(over) == scene.texels());
    EXPECT_EQ(stats.draws + stats.dispatches, 0U);
  }
  EXPECT_TRUE(drawn(list) == expected);
  EXPECT_GT(stats.dispatches, 0U);
}

// With no validation layers, whose own allocations would be counted.
TEST(HostFrames, NoCastCompilesOrWaitsAndASteadyFrameAllocatesNothing) {
  const GameDevice game({.validates = false});
  GameScene scene;
  GameImages images(game, scene.options, scene.size);
  costly_calls = {};
  HostRenderer renderer(game.lent, scene.options);
  EXPECT_GT(costly_calls.compiles, 0);
  EXPECT_GT(costly_calls.waits_and_submits, 0);

  for (const char* name : {"library/meteor", "library/iceShards", "library/shield"}) {
    const auto [list, effect] = play_shipped(name, 1.0, scene.view.camera.placement.position);
    for (uint frame = 0; frame < 6; ++frame) {
      SCOPED_TRACE(testing::Message() << name << " " << frame);
      VkCommandBuffer commands = game.begin();
      images.fill(commands, scene.texels());
      costly_calls = {};
      const std::uint64_t before = allocations_so_far();
      renderer.draw(commands, images.target, scene.view, list);
      const std::uint64_t allocations = allocations_so_far() - before;
      EXPECT_EQ(costly_calls.compiles + costly_calls.waits_and_submits, 0);
      if (frame >= scene.options.frames_in_flight) {
        EXPECT_EQ(allocations, 0U);
        EXPECT_EQ(costly_calls.allocations, 0);
      }
      game.submit(commands);
      game.wait();
    }
  }
}

std::vector<Diagnostic> faults_of_making(const HostDevice& device,
                                         const HostOptions& options = {}) {
  return faults_of([&] { const HostRenderer renderer(device, options); });
}

TEST(HostRefusals, NamesAllThatTheDeviceWasMadeWithout) {
  const GameDevice game({.has_extensions = false, .has_features = false});
  EXPECT_EQ(why_unusable(game.lent.physical_device), "");
  const std::vector<Diagnostic> faults = faults_of_making(game.lent);
  ASSERT_EQ(faults.size(), 1U);
  EXPECT_EQ(faults[0].id, "gpu.lent-features");
  EXPECT_THAT(faults[0].cause, HasSubstr("VK_KHR_push_descriptor, depthClamp, dynamicRendering"));
}

TEST(HostRefusals, AnInstanceOfAnOlderVulkan) {
  const GameDevice game({.validates = false, .api_version = VK_API_VERSION_1_2});
  EXPECT_THAT(summaries(faults_of_making(game.lent)), ElementsAre("gpu.lent-version at "));
}

TEST(HostRefusals, HandlesAndOptionsThatCannotWork) {
  const GameDevice game;
  HostDevice wrong = game.lent;
  wrong.queue_family = 99;
  EXPECT_THAT(summaries(faults_of_making(wrong)), ElementsAre("gpu.lent-queue at "));
  EXPECT_THAT(summaries(faults_of_making({})), ElementsAre("gpu.lent-handle at "));

  const auto faults = [&](const HostOptions& options) {
    return summaries(faults_of_making(game.lent, options));
  };
  EXPECT_THAT(
      faults({.color_format = VK_FORMAT_R8_UNORM, .depth_format = VK_FORMAT_R32_SFLOAT}),
      ElementsAre("host.format at options.color_format", "host.format at options.depth_format"));
  EXPECT_THAT(faults({.color_format = VK_FORMAT_BC1_RGB_UNORM_BLOCK}),
              ElementsAre("host.format at options.color_format"));
  EXPECT_THAT(faults({.frames_in_flight = 0}),
              ElementsAre("host.frames-in-flight at options.frames_in_flight"));
  const HdrImage no_pixels{.size = {4, 2}};
  EXPECT_THAT(faults({.sky = &no_pixels}), ElementsAre("host.sky at options.sky"));
}

TEST_F(Lending, ARefusedFrameNamesEachFaultAndSpoilsNothing) {
  scene.options.color_format = VK_FORMAT_R32G32B32A32_SFLOAT;
  scene.options.depth_format = VK_FORMAT_D32_SFLOAT_S8_UINT;
  const DrawList list = played(R"({"id": "a", "type": "sprite", "offset": [-2, 2, 8]})");
  const Texels expected = drawn(list);
  const GameImages images(game, scene.options, scene.size);
  // It is no longer recording, so any command in it would be a validation message.
  VkCommandBuffer closed = game.begin();
  game.submit(closed);
  game.wait();
  const auto faults = [&](const HostTarget& target, const HostView& view) {
    return summaries(faults_of([&] { renderer().draw(closed, target, view, list); }));
  };

  HostTarget target = images.target;
  target.color.view = VK_NULL_HANDLE;
  target.depth.layout = VK_IMAGE_LAYOUT_UNDEFINED;
  target.size.height = 0;
  EXPECT_THAT(faults(target, scene.view),
              ElementsAre("host.image at target.color", "host.layout at target.depth",
                          "host.size at target.size"));
  target = images.target;
  target.size.width = 1'000'000;
  target.depth.layout = VK_IMAGE_LAYOUT_DEPTH_ATTACHMENT_OPTIMAL;
  EXPECT_THAT(faults(target, scene.view),
              ElementsAre("host.layout at target.depth", "host.size at target.size"));

  HostView view = scene.view;
  view.camera.vertical_fov = 60.0F;
  view.depth.far_distance = 0.0F;
  view.lighting.toward_sun = vec3(0.0F);
  view.lighting.sky.g = std::nanf("");
  view.brightness = 0.0F;
  view.haze = infinity;
  EXPECT_THAT(faults(images.target, view),
              ElementsAre("host.camera at view.camera.vertical_fov",
                          "host.camera at view.depth.far_distance",
                          "host.light at view.lighting.toward_sun", "host.light at view.lighting",
                          "host.light at view.brightness", "host.haze at view.haze"));

  EXPECT_TRUE(drawn(list) == expected);
}

}  // namespace
}  // namespace cantrip::test
