#pragma once

#include "draw/light.shared.h"
#include "layers/families/family.hpp"
#include "render/coats/coat_feature.hpp"
#include "render/coats/coat_table.hpp"
#include "render/effects/effects_pass.hpp"
#include "render/view.hpp"
#include "support/gpu.hpp"

namespace cantrip::test {

/// The effects pass alone. The camera looks along +Z at the target, from where 2 m fill the
/// picture.
class CoatRig : public ::testing::Test {
 public:
  static constexpr uint side = 64;
  static constexpr float distance = 10.0F;

  CoatRig() {
    features_.push_back(coat_feature(device_, settings_for(Quality::high)));
    write_png(folder.path() / "quarters.png", quarters());
    write_png(folder.path() / "ramp.png", grey_ramp());
    frame.settings.camera.placement =
        look_at(Family::target - dvec3(0.0, 0.0, distance), Family::target);
    frame.settings.camera.vertical_fov = 2.0F * std::atan(1.0F / distance);
    frame.settings.lighting.fog_distance = 1e9F;
  }

  HdrImage draw(const std::string& layers, double seconds = 1.0) {
    Family played(layers, folder.path());
    frame.list = played.at(seconds, frame.settings.camera.placement.position);
    const uvec2 size(side);
    View view = make_view(frame, size);
    view.sun_light = sun;
    view.sun_direction = {1.0F, 0.0F, 0.0F};
    view.rim_light = vec3(0.0F);

    gpu::FrameGraph graph;
    const std::vector<PointLight> lights(max_lights);
    const PassContext context{graph,
                              frame,
                              view,
                              graph.upload_value(view),
                              graph.upload<PointLight>(lights),
                              size,
                              size,
                              coats_.upload(graph, frame.list, view, size)};
    const gpu::Image color = graph.image(size, gpu::Format::rgba16_float);
    const gpu::Image depth = graph.image(size, gpu::Format::r32_float);
    std::vector<std::uint64_t> backdrop;
    backdrop.reserve(std::size_t{side} * side);
    for (uint index = 0; index < side * side; ++index) {
      backdrop.push_back(
          glm::packHalf4x16(vec4(vec3(backdrop_slope * static_cast<float>(index % side)), 0.0F)));
    }
    graph.write(color, std::as_bytes(std::span(backdrop)));
    graph.fill(depth, vec4(backdrop_depth));
    features_[0]->prepare(context);
    if (!pass) {
      use(EffectsPath::tiled, effects_tuning(device_.info(), settings_for(Quality::low)));
    }
    return read_linear(device_, graph, pass->draw(context, features_, color, depth));
  }

  /// A sprite that fills the picture.
  HdrImage sprite(const std::string& members, double seconds = 1.0) {
    return draw(R"({"id": "s", "type": "sprite", "size": 2, )" + members + "}", seconds);
  }

  void use(EffectsPath path, EffectsTuning tuning) {
    device_.finish();
    tuning.shape_resolution = 32;
    pass = std::make_unique<EffectsPass>(device_, path, tuning);
  }

 private:
  gpu::Device device_{validated_options()};
  CoatTable coats_{device_};
  std::vector<std::unique_ptr<RenderFeature>> features_;

 public:
  ScratchFolder folder;
  Frame frame;
  vec3 sun{0.0F};
  float backdrop_slope = 0.0F;  ///< Light for each pixel from the left.
  float backdrop_depth = 100.0F;
  std::unique_ptr<EffectsPass> pass;
};

}  // namespace cantrip::test
