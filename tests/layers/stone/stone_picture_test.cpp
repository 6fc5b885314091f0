#include <gtest/gtest.h>

#include "layers/tower/tower.hpp"
#include "render/renderer.hpp"
#include "support/gpu.hpp"
#include "support/played_layers.hpp"

namespace cantrip {
namespace {

constexpr uvec2 yard_size{200, 200};

class StoneYard {
 public:
  explicit StoneYard(bool defer = false, Quality quality = Quality::low)
      : renderer_(device_, {.quality = quality, .defer_materials = defer}) {}

  HdrImage draw(const Frame& frame) {
    gpu::FrameGraph graph;
    return test::read_linear(device_, graph, renderer_.draw(graph, frame, yard_size).linear);
  }

 private:
  gpu::Device device_{test::validated_options()};
  Renderer renderer_;
};

/// A tower 1 m in radius with no light on it: the stone is black, the core red, and the sky green.
Frame unlit_tower(float height, int clefts, vec3 eye, float fov) {
  const test::PlayedLayers played(tower_layer(), R"({"id": "t", "type": "tower", "radius": 1,
      "topRadius": 0.4, "flare": 1, "tip": 0, "chip": 1, "jut": 0.4, "steps": 0, "buttresses": 0,
      "claws": 0, "glow": 0, "coreGlow": 20, "deepColor": "#ff0000", "coreColor": "#ff0000",
      "height": )" + std::to_string(height) + R"(, "clefts": )" +
                                                     std::to_string(clefts) + "}");
  Frame frame{.list = played.at(5.0)};
  const dvec3 foot = frame.list.origin;
  frame.settings.camera = {look_at(foot + dvec3(eye), foot + dvec3(0.0, 0.5 * height, 0.0)), fov};
  frame.settings.lighting = {.sun_intensity = 0.0F,
                             .rim_intensity = 0.0F,
                             .ambient = 0.0F,
                             .zenith_color = srgb(0x00FF00),
                             .fog_color = srgb(0x00FF00),
                             .fog_distance = 1e6F};
  return frame;
}

/// Whether a ray passes through that tower's shaft, clear of its outermost fifth.
bool crosses_shaft(vec3 eye, vec3 ray, float height) {
  constexpr int levels = 32;
  for (int level = 0; level < levels; ++level) {
    const float share = (static_cast<float>(level) + 0.5F) / levels;
    const vec2 way(ray.x, ray.z);
    const float nearest = -glm::dot(vec2(eye.x, eye.z), way) / glm::dot(way, way);
    for (const float reach : {(share * height - eye.y) / ray.y, nearest}) {
      const vec3 point = eye + ray * reach;
      const float radius = 0.8F * blend(1.0F, 0.4F, point.y / height);
      if (point.y > 0.0F && point.y < 0.97F * height && std::hypot(point.x, point.z) < radius) {
        return true;
      }
    }
  }
  return false;
}

constexpr std::array tower_heights{0.3F, 0.7F, 2.0F, 5.8F, 15.0F};

int core_pixels(const HdrImage& picture) {
  return static_cast<int>(
      std::ranges::count_if(picture.pixels, [](vec4 pixel) { return pixel.r > 0.02F; }));
}

TEST(TowerPicture, TheCoreShowsThroughCleftsAndThroughNoJointAtAnyHeight) {
  StoneYard yard;
  for (const float height : tower_heights) {
    for (const float bearing : {0.0F, 2.1F, 4.4F}) {
      // From below its top, where the core is bare.
      const vec3 eye = yaw_rotation(bearing) * vec3(0.0F, 0.2F * bearing * height, 2.5F + height);
      EXPECT_EQ(core_pixels(yard.draw(unlit_tower(height, 0, eye, 1.0F))), 0) << height;
    }
  }
  EXPECT_GT(core_pixels(yard.draw(unlit_tower(5.8F, 3, {0.0F, 3.0F, 8.0F}, 1.0F))), 50);
}

TEST(TowerPicture, NothingIsSeenThroughItAtAnyHeight) {
  StoneYard yard;
  for (const float height : tower_heights) {
    for (const vec3 eye :
         {vec3(1.0F, 0.4F * height, 2.5F + height), vec3(0.05F, height + 3.0F, 0.1F)}) {
      const Frame frame = unlit_tower(height, 3, eye, 1.0F);
      const HdrImage picture = yard.draw(frame);
      int covered = 0;
      int holes = 0;
      for (uint index = 0; index < picture.pixels.size(); ++index) {
        const vec2 point =
            (vec2(index % yard_size.x, index / yard_size.x) + 0.5F) / vec2(yard_size);
        if (crosses_shaft(eye, ray_through(frame.settings.camera, point, 1.0F), height)) {
          ++(picture.pixels[index].g > 0.1F ? holes : covered);
        }
      }
      EXPECT_GT(covered, 100) << height;
      EXPECT_EQ(holes, 0) << height << " m, from " << eye.y;
    }
  }
}

TEST(StonePicture, EveryFormShadesTheSameInAKernelAsInTheRasterPass) {
  Frame frame;
  const uint look = frame.list.add(stone_look({.moss = 0.3F, .glow = 1.0F}));
  for (uint form = stone_block; form <= stone_crag; ++form) {
    const vec3 place(static_cast<float>(form % 3) - 1.0F, form < 3 ? -0.5F : 0.5F, -3.5F);
    const quat turn(vec3(0.5F, 0.6F, 0.0F));
    frame.list.add(make_stone(form, look, Dice{}.of(form), place, turn, vec3(0.35F)));
  }
  frame.settings.lighting.sun_azimuth = 20.0F;
  const HdrImage raster = StoneYard(false, Quality::medium).draw(frame);
  const HdrImage kernel = StoneYard(true, Quality::medium).draw(frame);

  float light = 0.0F;
  float difference = 0.0F;
  for (std::size_t index = 0; index < raster.pixels.size(); ++index) {
    light += raster.pixels[index].r;
    difference += std::abs(raster.pixels[index].r - kernel.pixels[index].r);
  }
  EXPECT_GT(light, 0.015F * static_cast<float>(raster.pixels.size()));
  EXPECT_LT(difference, 0.02F * light);
}

}  // namespace
}  // namespace cantrip
