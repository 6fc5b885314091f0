// Woods that are made by hand, and drawn with no scenario.
#pragma once

#include "draw/scenery_shadows.hpp"
#include "kits/imposter/wood.hpp"
#include "render/renderer.hpp"
#include "support/gpu.hpp"

namespace cantrip {
std::unique_ptr<RenderFeature> imposter_feature(gpu::Device&, const QualitySettings&);
std::unique_ptr<RenderFeature> terrain_feature(gpu::Device&, const QualitySettings&);
Solver& imposter_solver(gpu::Device& device);
}  // namespace cantrip

namespace cantrip::test {

/// The one device and renderer of all these tests. It is never destroyed, since the driver may be
/// gone by the time that statics are.
struct WoodRig {
  gpu::Device device{validated_options()};
  Renderer renderer{device,
                    {.quality = Quality::low, .features = {terrain_feature, imposter_feature}}};

  static WoodRig& shared() {
    static auto* const rig = new WoodRig;
    return *rig;
  }
};

struct Sight {
  HdrImage light;
  std::vector<float> depths;

  bool shows_something(std::size_t pixel) const { return depths[pixel] < 1e19F; }
};

inline Sight sight_of(const Frame& frame, uvec2 size, Renderer* other = nullptr) {
  WoodRig& rig = WoodRig::shared();
  gpu::FrameGraph graph;
  const Picture picture = (other != nullptr ? *other : rig.renderer).draw(graph, frame, size);
  const gpu::Readback readback = graph.read_back(picture.depth);
  Sight sight{read_linear(rig.device, graph, picture.linear)};
  const std::span<const float> depths = rig.device.result_as<float>(readback);
  sight.depths.assign(depths.begin(), depths.end());
  return sight;
}

/// A wood in the studio's light, with no fog.
struct Stand {
  imposter::Wood wood;
  imposter::WoodRecord record;
  SceneryShadows shadows{.side = 2048, .count = 4, .first_end = 14.0F, .reach = 600.0F};
  FrameSettings settings{.lighting = {.sun_softness = 0.3F, .fog_distance = 1e6F}};

  Sight seen(dvec3 eye, dvec3 target, uvec2 size, Renderer* other = nullptr) {
    Frame frame{settings};
    frame.settings.camera.placement = look_at(eye, target);
    frame.list.clear(eye);
    record.wood = &wood;
    record.origin = eye;
    frame.list.add(record);
    frame.list.add(shadows);
    return sight_of(frame, size, other);
  }
};

}  // namespace cantrip::test
