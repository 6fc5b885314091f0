// Frames of the sandbox that share a renderer and a graph.

#include "layers/features.hpp"
#include "render/debug/debug_view.hpp"
#include "render/renderer.hpp"
#include "scene/playground.hpp"
#include "support/gpu.hpp"

namespace cantrip::test {
namespace {

class SharedGraph : public Playground {
 protected:
  /// The bytes of a frame's display, its light and its depth.
  using Images = std::array<std::vector<std::byte>, 3>;

  /// The pyre has a crown, particles, marks and lights, and the sphere has veils.
  SharedGraph() {
    setup.casts = {{"pyre", 0, {0.0, 8.0}}, {"sphere", to_ticks(2.0), {3.0, 7.0}}};
    scene = load();
  }

  std::vector<Images> draw_together(std::span<const Frame> frames, uvec2 size) {
    gpu::FrameGraph graph;
    std::vector<Picture> pictures;
    for (const Frame& frame : frames) {
      pictures.push_back(renderer->draw(graph, frame, size));
    }
    std::vector<gpu::Readback> places;
    for (const Picture& picture : pictures) {
      for (const gpu::Image image : {picture.display, picture.linear, picture.depth}) {
        places.push_back(graph.read_back(image));
      }
    }
    device.submit(graph);
    std::vector<Images> results(frames.size());
    for (std::size_t index = 0; index < places.size(); ++index) {
      const std::span<const std::byte> bytes = device.result(places[index]);
      results[index / 3][index % 3].assign(bytes.begin(), bytes.end());
    }
    return results;
  }

  std::vector<Images> expect_each_as_alone(std::span<const Frame> frames, uvec2 size) {
    std::vector<Images> together = draw_together(frames, size);
    for (std::size_t index = 0; index < frames.size(); ++index) {
      EXPECT_TRUE(together[index] == draw_together(frames.subspan(index, 1), size)[0]) << index;
      EXPECT_TRUE(index == 0 || together[index] != together[index - 1]) << index;
    }
    return together;
  }

  std::unique_ptr<Scene> scene;
  gpu::Device device{validated_options()};
  RendererOptions options{.quality = Quality::low, .features = layer_features()};
  std::optional<Renderer> renderer{std::in_place, device, options};
};

TEST_F(SharedGraph, TwoFramesEachEqualTheSameFrameDrawnAlone) {
  const std::array frames{frame_at(*scene, 2.3), frame_at(*scene, 3.6)};
  expect_each_as_alone(frames, {96, 54});

  options.quality = Quality::high;
  options.defer_materials = true;
  renderer.emplace(device, options);
  expect_each_as_alone(frames, {96, 54});
}

TEST_F(SharedGraph, ADebugViewChangesOnlyTheDisplayOfItsOwnFrame) {
  std::vector<Frame> frames;
  for (std::size_t view = 0; view < debug_view_names.size(); ++view) {
    frames.push_back(frame_at(*scene, 3.6));
    frames.back().settings.debug_view = static_cast<DebugView>(view);
  }
  frames.push_back(frame_at(*scene, 2.3));
  frames.back().settings.debug_view = DebugView::overdraw;

  const std::vector<Images> images = expect_each_as_alone(frames, {96, 54});
  for (std::size_t view = 1; view < debug_view_names.size(); ++view) {
    EXPECT_TRUE(images[view][1] == images[0][1] && images[view][2] == images[0][2]) << view;
  }
}

TEST_F(SharedGraph, DozensOfTinyFramesThroughANarrowLensEachEqualTheSameFrameDrawnAlone) {
  std::vector<Frame> frames;
  for (int index = 0; index < 36; ++index) {
    const Camera camera{.placement = look_at({0.0, 3.0, -5.0}, {0.2 * index - 3.5, 0.5, 6.0}),
                        .vertical_fov = glm::radians(0.5F)};
    scene->seek(to_ticks(2.3));
    scene->evaluate(to_ticks(2.3), camera, frames.emplace_back());
  }
  expect_each_as_alone(frames, {16, 16});
}

}  // namespace
}  // namespace cantrip::test
