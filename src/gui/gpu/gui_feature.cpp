#include "gui/gpu/gui_feature.hpp"

#include "gui/casing.hpp"
#include "gui/gpu/screen_tiles.hpp"
#include "gui/gpu/shaders.hpp"
#include "render/on_demand.hpp"
#include "render/veils/veil_layer.hpp"

namespace cantrip {
namespace {

using gui::Mount;
using gui::ProjectedScreen;

CasingConstants casing_constants(const gui::Casing& casing, vec2 size) {
  const mat3 turn = glm::mat3_cast(casing.rotation);
  const mat3 lens_rays = casing.lens.ray_from_picture(size.x / size.y);
  const mat3 picture_from_lens = glm::inverse(lens_rays);
  const vec3 reach = casing.look.half_size + casing.look.button_height;
  gui::Box hull{vec2(infinity), vec2(-infinity)};
  for (uint corner = 0; corner < 8; ++corner) {
    const vec3 signs = vec3(uvec3(corner, corner >> 1U, corner >> 2U) & 1U) * 2.0F - 1.0F;
    const vec3 seen = picture_from_lens * (casing.centre + turn * (reach * signs));
    const vec2 pixel = vec2(seen) / std::max(seen.z, 1e-4F) * size;
    hull = {glm::min(hull.min, glm::floor(pixel)), glm::max(hull.max, glm::ceil(pixel))};
  }
  hull = hull.within({.max = size});

  const mat3 rays = glm::transpose(turn) * lens_rays;
  return {.look = casing.look,
          .across = vec4(rays[0] / size.x, 0.0F),
          .down = vec4(rays[1] / size.y, 0.0F),
          .origin = vec4(rays[2], 0.0F),
          .eye = vec4(glm::transpose(turn) * -casing.centre, 1.0F),
          .lens_from_casing = turn,
          .first_pixel = hull.min,
          .pixel_count = hull.empty() ? vec2(0.0F) : hull.size()};
}

class GuiFeature final : public RenderFeature {
 public:
  GuiFeature(gpu::Device& device, const QualitySettings& quality)
      : blank_(device.compute(shaders::blank_screen_comp)),
        paint_(device.compute(shaders::paint_screen_comp)),
        trace_(device.compute(shaders::trace_casing_comp, {quality.detail > 0 ? 8U : 4U})) {}

  void prepare(const PassContext& context) override {
    screens_.clear();
    scene_colors_ = {};
    for (const gui::Screen& screen : context.frame.list.all<gui::Screen>()) {
      if (const ProjectedScreen projected(screen, context.view, context.size);
          projected.is_visible()) {
        screens_.push_back(projected);
      }
    }
    std::ranges::sort(screens_, {}, [](const ProjectedScreen& projected) {
      return std::tuple(projected.screen().mount, -projected.depth(), &projected.screen());
    });
  }

  void draw_veils(const PassContext& context, VeilLayer& veils) override {
    context.graph.pass("screens");
    for (const ProjectedScreen& projected : screens_) {
      if (projected.screen().mount == Mount::solid) {
        scene_colors_ = veils.scene().color;
        context.graph.dispatch(blank_, uvec2(projected.constants().pixel_count),
                               {scene_colors_, veils.scene().depth}, projected.constants());
      }
    }
    context.graph.pass("veils");
  }

  gpu::Image draw_over_picture(const PassContext& context, gpu::Image display,
                               gpu::Image depth) override {
    gpu::FrameGraph& graph = context.graph;
    const DrawList& list = context.frame.list;
    graph.pass("screens");
    const gpu::Buffer shapes = graph.upload(list.all<ScreenShape>());
    const gpu::Buffer steps = graph.upload(list.all<OutlineStep>());
    const auto paint = [&](const ProjectedScreen& projected) {
      const gpu::Buffer lists = graph.upload(tiles_.list(projected, list.all<ScreenShape>()));
      graph.dispatch(paint_, uvec2(projected.constants().pixel_count),
                     {display,
                      shapes,
                      steps,
                      {lists, gpu::Format::r32_uint},
                      gpu::nearest(depth),
                      scene_colors_ ? scene_colors_ : gpu::nearest(depth)},
                     projected.constants());
    };

    const auto first_held = std::ranges::find(
        screens_, Mount::held, [](const ProjectedScreen& one) { return one.screen().mount; });
    std::for_each(screens_.begin(), first_held, paint);
    for (const gui::Casing& casing : list.all<gui::Casing>()) {
      const CasingConstants constants = casing_constants(casing, context.size);
      if (constants.pixel_count.x > 0) {
        graph.dispatch(trace_, uvec2(constants.pixel_count),
                       {context.view_buffer, graph.upload_value(constants), display});
      }
    }
    std::for_each(first_held, screens_.end(), paint);
    return display;
  }

 private:
  gpu::Pipeline blank_;
  gpu::Pipeline paint_;
  gpu::Pipeline trace_;
  std::vector<ProjectedScreen> screens_;  ///< Of this frame, in the order that they are painted.
  gpu::Image scene_colors_;
  gui::ScreenTiles tiles_;
};

}  // namespace

std::unique_ptr<RenderFeature> gui_feature(gpu::Device& device, const QualitySettings& quality) {
  return on_demand<GuiFeature, gui::Screen>(device, quality);
}

}  // namespace cantrip
