#pragma once

#include "core/color.hpp"
#include "render/renderer.hpp"
#include "render/view.hpp"
#include "support/gpu.hpp"

namespace cantrip::test {

/// A matt white cube, one metre a side, that stands on its origin.
inline Model make_cube() {
  Mesh mesh;
  for (int face = 0; face < 6; ++face) {
    vec3 normal(0.0F);
    vec3 across(0.0F);
    normal[face % 3] = face < 3 ? 1.0F : -1.0F;
    across[(face + 1) % 3] = 1.0F;
    const auto first = static_cast<uint>(mesh.vertices.size());
    for (const vec2 corner : {vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, 1)}) {
      const vec3 point = normal + across * corner.x + glm::cross(normal, across) * corner.y;
      mesh.vertices.push_back({.position = 0.5F * (point + up_axis), .normal = normal});
    }
    mesh.indices.insert(mesh.indices.end(),
                        {first, first + 1, first + 2, first, first + 2, first + 3});
  }
  return {
      .nodes = {Node{}}, .parts = {Part{}}, .meshes = {mesh}, .materials = {{.roughness = 1.0F}}};
}

/// A plain grey floor in the dark, with no fog and a neutral grade. A test adds what it is about.
class Studio : public ::testing::Test {
 public:
  static constexpr uvec2 size{128, 96};
  static constexpr float floor_albedo = 0.5F;

  Studio() {
    const Color black{{0.0F, 0.0F, 0.0F, 1.0F}};
    frame.settings.has_floor = true;
    frame.settings.floor = {.color = {vec4(floor_albedo)},
                            .stone_size = 100.0F,
                            .joint_width = 0.0F,
                            .variation = 0.0F,
                            .relief = 0.0F,
                            .roughness = 1.0F};
    frame.settings.lighting = {.sun_color = {},
                               .sun_intensity = 0.0F,
                               .rim_intensity = 0.0F,
                               .ambient = 0.0F,
                               .zenith_color = black,
                               .fog_color = black,
                               .fog_distance = 1e6F};
    frame.settings.post = {.exposure = 1.0F,
                           .bloom = 0.0F,
                           .contrast = 1.0F,
                           .saturation = 1.0F,
                           .vignette = 0.0F,
                           .aberration = 0.0F,
                           .grain = 0.0F};
    look_from({0.0, 9.0, -5.0});
  }

  void look_from(dvec3 eye) {
    frame.settings.camera.placement = look_at(eye, dvec3(0.0));
    frame.list.clear(eye);
  }

  void add_model(const Model& model, const Transform& place = {}) {
    Transform local = place;
    local.translation = frame.list.local(dvec3(place.translation));
    frame.list.models.push_back(
        {.model = &model,
         .local_from_model = local.matrix(),
         .first_node = static_cast<uint>(frame.list.node_transforms.size())});
    for (const Node& node : model.nodes) {
      frame.list.node_transforms.push_back(node.rest.matrix());
    }
  }

  HdrImage linear() { return read_linear(device, graph, record().linear); }
  Bitmap display() { return read_display(device, graph, record().display); }

  /// The pixel of a picture that shows a point of the world.
  template <typename Pixel>
  Pixel seen_at(const ImageOf<Pixel>& picture, dvec3 point) const {
    const vec4 clip = make_view(frame, size).clip_from_local * vec4(frame.list.local(point), 1.0F);
    const uvec2 pixel = (vec2(clip) / clip.w * 0.5F + 0.5F) * vec2(size);
    return picture.at(pixel.x, pixel.y);
  }

  gpu::Device device{validated_options()};
  RendererOptions options{.quality = Quality::low};
  std::unique_ptr<Renderer> renderer;  ///< Reset it after changing `options`.
  gpu::FrameGraph graph;
  Frame frame;
  Model cube = make_cube();

  Picture record() {
    if (!renderer) {
      renderer = std::make_unique<Renderer>(device, options);
    }
    graph.clear();
    return renderer->draw(graph, frame, size);
  }
};

}  // namespace cantrip::test
