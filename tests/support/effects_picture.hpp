#pragma once

#include <vector>

#include "draw/light.shared.h"
#include "render/effects/effects_pass.hpp"
#include "render/view.hpp"
#include "support/gpu.hpp"

namespace cantrip::test {

/// Draws one feature's primitives over black, in clear air, with nothing opaque in the way.
class EffectsPicture {
 public:
  explicit EffectsPicture(FeatureFactory factory) {
    features_.push_back(factory(device_, settings_for(Quality::high)));
  }

  /// The camera is at `eye` in the list's own space, and looks along -Z.
  HdrImage draw(DrawList list, vec3 eye, uvec2 size) {
    Frame frame{.list = std::move(list)};
    frame.settings.camera.placement.position = frame.list.origin + dvec3(eye);
    frame.settings.lighting.fog_distance = 1e9F;
    const View view = make_view(frame, size);

    gpu::FrameGraph graph;
    const std::vector<PointLight> lights(max_lights);
    const PassContext context{
        graph, frame, view, graph.upload_value(view), graph.upload<PointLight>(lights), size};
    const gpu::Image color = graph.image(size, gpu::Format::rgba16_float);
    const gpu::Image depth = graph.image(size, gpu::Format::r32_float);
    graph.fill(color, vec4(0.0F));
    graph.fill(depth, vec4(1e6F));
    return read_linear(device_, graph, pass_.draw(context, features_, color, depth));
  }

 private:
  gpu::Device device_{validated_options()};
  EffectsPass pass_{device_, EffectsPath::tiled, settings_for(Quality::medium)};
  std::vector<std::unique_ptr<RenderFeature>> features_;
};

}  // namespace cantrip::test
