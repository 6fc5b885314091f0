#include "render/renderer.hpp"

#include "render/aim/aim_feature.hpp"
#include "render/coats/coat_feature.hpp"
#include "render/coats/coat_table.hpp"
#include "render/cues/cue_pass.hpp"
#include "render/debug/debug_pass.hpp"
#include "render/debug/debug_view.hpp"
#include "render/licks/licks_feature.hpp"
#include "render/lighting/light_grid.hpp"
#include "render/lighting/lighting_pass.hpp"
#include "render/lighting/sky_light.hpp"
#include "render/lighting/sun_cascades.hpp"
#include "render/marks/mark_pass.hpp"
#include "render/meshes/mesh_painter.hpp"
#include "render/post/post_pass.hpp"
#include "render/relief/relief_feature.hpp"
#include "render/stone/stone_feature.hpp"
#include "render/surface/models.hpp"
#include "render/surface/surface_pass.hpp"
#include "render/veils/veil_layer.hpp"
#include "render/view.hpp"

namespace cantrip {
namespace {

QualitySettings quality_on(const gpu::Device& device, const RendererOptions& options) {
  QualitySettings quality = settings_for(options.quality);
  quality.defers_materials = options.defer_materials.value_or(!device.info().is_software());
  return quality;
}

}  // namespace

struct Renderer::Passes {
  Passes(gpu::Device& device, const RendererOptions& options)
      : device_info(device.info()),
        quality(quality_on(device, options)),
        cull_lights(options.cull_lights),
        sky(device, options.sky),
        coats(device),
        surfaces(device, quality),
        marks(device, quality),
        lighting(device, quality),
        veils(device),
        effects(device, options.effects_path, quality),
        cues(device),
        post(device, quality),
        debug(device) {
    for (const FeatureFactory make :
         {model_feature, stone_feature, relief_feature, licks_feature, aim_feature, coat_feature}) {
      features.push_back(make(device, quality));
    }
    auto painter = std::make_unique<MeshPainter>(device);
    meshes = painter.get();
    features.push_back(std::move(painter));
    for (const FeatureFactory make : options.features) {
      features.push_back(make(device, quality));
    }
  }

  View view_of(const Frame& frame, uvec2 size) {
    View view = make_view(frame, size);
    sky.light(frame.settings, view);
    fit_cascades(view, frame.list.origin, quality);
    light_grid.build(frame.list.all<PointLight>(), view, cull_lights);
    view.light_count = light_grid.light_count();
    return view;
  }

  const gpu::DeviceInfo& device_info;
  QualitySettings quality;
  bool cull_lights;
  SkyLight sky;
  LightGrid light_grid;
  CoatTable coats;
  std::vector<std::unique_ptr<RenderFeature>> features;
  MeshPainter* meshes = nullptr;  ///< One of them.
  SurfacePass surfaces;
  MarkPass marks;
  LightingPass lighting;
  VeilKernels veils;
  EffectsPass effects;
  CuePass cues;
  PostPass post;
  DebugPass debug;
};

Renderer::Renderer(gpu::Device& device, const RendererOptions& options)
    : passes_(std::make_unique<Passes>(device, options)) {}

Renderer::~Renderer() = default;

Picture Renderer::draw(gpu::FrameGraph& graph, const Frame& frame, uvec2 size) {
  Passes& passes = *passes_;
  if (const auto obstacle = obstacle_to(frame.settings.debug_view, passes.device_info)) {
    throw Error(ErrorKind::missing_prerequisite, *obstacle);
  }
  const bool debugs = frame.settings.debug_view != DebugView::none;
  const std::size_t first_node = graph.nodes().size();
  const View view = passes.view_of(frame, size);

  graph.pass("upload");
  const uvec2 surface_size = passes.quality.surface_size(size);
  const PassContext context{graph,
                            frame,
                            view,
                            graph.upload_value(view),
                            graph.upload(passes.light_grid.lights()),
                            size,
                            surface_size,
                            passes.coats.upload(graph, frame.list, view, size),
                            passes.meshes};
  const gpu::Buffer light_masks = graph.upload(passes.light_grid.masks());
  const gpu::Image sky = passes.sky.reflections(context);
  passes.meshes->begin_frame(context);
  for (const auto& feature : passes.features) {
    feature->prepare(context);
  }

  const gpu::Image cascades = draw_cascades(context, passes.features, passes.quality);
  const GBuffer gbuffer = passes.surfaces.draw(context, passes.features, surface_size);
  passes.marks.draw(context, gbuffer);
  for (const auto& feature : passes.features) {
    feature->paint_ground(context, gbuffer);
  }
  const LitScene lit = passes.lighting.draw(context, gbuffer, {cascades, sky, light_masks});
  const gpu::Image opaque_depth = debugs ? copy_of_depth(graph, lit.depth) : gpu::Image{};

  graph.pass("veils");
  VeilLayer veil_layer(passes.veils, lit, sky);
  for (const auto& feature : passes.features) {
    feature->draw_veils(context, veil_layer);
  }
  const Veils veils = veil_layer.finish(context);
  const gpu::Image blended =
      passes.effects.draw(context, passes.features, lit.color, lit.depth, veils);
  passes.cues.draw(context, gbuffer, blended, lit.depth);
  if (debugs) {
    const RecordedFrame recorded{first_node, gbuffer, opaque_depth, veils, blended, lit.depth};
    return {passes.debug.draw(context, recorded, passes.effects), blended, lit.depth};
  }
  return {passes.post.draw(context, blended, lit.depth), blended, lit.depth};
}

std::uint64_t Renderer::dropped_primitives() const {
  return passes_->effects.dropped();
}

uint Renderer::light_count() const {
  return passes_->light_grid.light_count();
}

}  // namespace cantrip
