#include "render/renderer.hpp"

#include "draw/mesh.hpp"
#include "draw/relief.shared.h"
#include "render/aim/aim_feature.hpp"
#include "render/coats/coat_feature.hpp"
#include "render/coats/coat_table.hpp"
#include "render/cues/cue_pass.hpp"
#include "render/debug/debug_pass.hpp"
#include "render/debug/debug_view.hpp"
#include "render/host/host_pass.hpp"
#include "render/licks/licks_feature.hpp"
#include "render/lighting/light_grid.hpp"
#include "render/lighting/lighting_pass.hpp"
#include "render/lighting/sky_light.hpp"
#include "render/lighting/sun_cascades.hpp"
#include "render/marks/mark_pass.hpp"
#include "render/matte/matte_pass.hpp"
#include "render/meshes/mesh_painter.hpp"
#include "render/post/post_pass.hpp"
#include "render/relief/relief_feature.hpp"
#include "render/sky/sky_pass.hpp"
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
  if (options.host) {
    // A host's surfaces are known only at its own pixels, and it smooths edges in its own way.
    quality.surface_scale = 1.0F;
  }
  return quality;
}

/// Null if the frame has none.
const OpenSky* open_sky_of(const Frame& frame) {
  const std::span<const OpenSky> skies = frame.list.all<OpenSky>();
  return skies.empty() ? nullptr : &skies.back();
}

/// The picture after the translucent stages.
struct Blended {
  Veils veils;
  gpu::Image color;
};

}  // namespace

struct Renderer::Passes {
  Passes(gpu::Device& device, const RendererOptions& options)
      : own_device(device),
        quality(quality_on(device, options)),
        cull_lights(options.cull_lights),
        sky(device, options.sky),
        coats(device),
        surfaces(device, quality),
        marks(device, quality),
        lighting(device, quality, options.host.has_value()),
        veils(device),
        effects(device, options.effects_path, quality),
        cues(device),
        post(device, quality),
        debug(device) {
    for (const FeatureFactory make :
         {model_feature, stone_feature, relief_feature, licks_feature, aim_feature, coat_feature}) {
      // A host draws its own ground, so there a Relief only steers particles.
      if (make != relief_feature || !options.host) {
        features.push_back(make(device, quality));
      }
    }
    auto painter = std::make_unique<MeshPainter>(device);
    meshes = painter.get();
    features.push_back(std::move(painter));
    for (const FeatureFactory make : options.features) {
      features.push_back(make(device, quality));
    }
    if (options.host) {
      host.emplace(device, *options.host);
      make_all_pipelines();
    }
  }

  /// Records frames that expect everything, and throws them away.
  void make_all_pipelines() {
    const EffectMesh any_mesh;
    Frame frame;
    frame.list.add(ExpectedMesh{&any_mesh});
    for (const bool has_relief : {false, true}) {
      if (has_relief) {
        frame.list.add(Relief{});
      }
      gpu::FrameGraph graph;
      const View view = make_view(frame, uvec2(1));
      const PassContext context = context_of(graph, frame, view, uvec2(1));
      prepare(context);
      marks.draw(context, {});
      effects.draw(context, features, {}, {}, {});
    }
  }

  void add_light(const Frame& frame, const std::optional<SkyDome>& dome, View& view) {
    sky.light(dome, view);
    fit_cascades(view, frame.list.origin, quality,
                 open_sky_of(frame) != nullptr ? ShadowReach::outdoors : ShadowReach::stage,
                 scenery_shadows_of(frame.list, quality).value_or(SceneryShadows{}));
    light_grid.build(frame.list.all<PointLight>(), view, cull_lights);
    view.light_count = light_grid.light_count();
  }

  PassContext context_of(gpu::FrameGraph& graph, const Frame& frame, const View& view, uvec2 size) {
    graph.pass("upload");
    notes.clear(frame.list.origin);
    return {graph,
            frame,
            view,
            graph.upload_value(view),
            graph.upload(light_grid.lights()),
            size,
            quality.surface_size(size),
            coats.upload(graph, frame.list, view, size),
            meshes,
            &notes};
  }

  void prepare(const PassContext& context) {
    meshes->begin_frame(context);
    for (const auto& feature : features) {
      feature->prepare(context);
    }
  }

  /// No image, unless the frame has scenery.
  gpu::Image scenery_cascades(const PassContext& context, const GBuffer& gbuffer) {
    const std::optional<SceneryShadows> scenery = scenery_shadows_of(context.frame.list, quality);
    if (scenery && !kernel_cascades) {
      kernel_cascades.emplace(own_device);
      lighting.expect_scenery(own_device, quality);
    }
    return scenery ? kernel_cascades->draw(context, features, gbuffer, *scenery) : gpu::Image{};
  }

  /// Uploads the frame's lights again with the effects' put out, so that the same masks serve.
  PassContext with_hosts_lights(PassContext context, uint first_own_light) {
    hosts_lights.assign(light_grid.lights().begin(), light_grid.lights().end());
    for (uint index = 0; index < hosts_lights.size(); ++index) {
      if (light_grid.candidate_of(index) < first_own_light) {
        hosts_lights[index].intensity = vec3(0.0F);
      }
    }
    context.lights = context.graph.upload<PointLight>(hosts_lights);
    return context;
  }

  void paint_ground(const PassContext& context, const GBuffer& gbuffer) {
    marks.draw(context, gbuffer);
    for (const auto& feature : features) {
      feature->paint_ground(context, gbuffer);
    }
  }

  /// Also gives the context a view that is lit by this sky.
  SkyTables open_the_sky(const OpenSky& record, PassContext& context) {
    if (!open_sky) {
      open_sky.emplace(own_device, quality);
      lighting.expect_open_sky(own_device, quality);
    }
    const SkyTables tables = open_sky->make_tables(context.graph, context.view_buffer, record);
    context.view_buffer = open_sky->light_view(context.graph, context.view_buffer, tables);
    return tables;
  }

  LitScene light_outdoors(const PassContext& context, const GBuffer& gbuffer,
                          const LightingPass::Sources& sources, const OpenSky& record,
                          const SkyTables& tables) {
    context.graph.pass("daylight");
    gpu::Image open = context.graph.image(uvec2(1), gpu::Format::rgba8_unorm);
    context.graph.fill(open, vec4(1.0F));
    for (const auto& feature : features) {
      open = feature->dim_daylight(context, gbuffer, open);
    }
    const LitScene scene =
        lighting.draw_outdoors(context, gbuffer, sources, {tables.sky, tables.transmittance, open});
    open_sky.value().paint(context, record, tables, scene);
    return lighting.at_picture_size(context, scene);
  }

  Blended blend(const PassContext& context, const GBuffer& gbuffer, LitScene lit,
                gpu::Image reflections, const PlainBackdrop* backdrop = nullptr) {
    context.graph.pass("veils");
    VeilLayer veil_layer(veils, lit, reflections);
    for (const auto& feature : features) {
      feature->draw_veils(context, veil_layer);
    }
    // Only now, because no alpha could stand for what a veil makes of the light behind it.
    if (backdrop != nullptr) {
      matte.value().put_behind(context, lit.color, *backdrop);
    }
    const Veils drawn = veil_layer.finish(context);
    const gpu::Image color = effects.draw(context, features, lit.color, lit.depth, drawn);
    cues.draw(context, gbuffer, color, lit.depth);
    return {drawn, color};
  }

  Picture draw_over(const PlainBackdrop& backdrop, gpu::FrameGraph& graph, const Frame& frame,
                    uvec2 size) {
    const MattePass& cutter = matte ? *matte : matte.emplace(own_device, quality);
    View view = make_view(frame, size);
    const std::optional<SkyDome> dome = day_dome(frame.settings, view);
    add_light(frame, dome, view);

    PassContext context = context_of(graph, frame, view, cutter.sampled_size(size));
    context.surface_size = context.size;
    const gpu::Buffer light_masks = graph.upload(light_grid.masks());
    const gpu::Image reflections = sky.reflections(context, dome);
    prepare(context);

    LightingPass::Sources sources{draw_cascades(context, features, quality), reflections,
                                  light_masks};
    const GBuffer gbuffer = surfaces.draw(context, features, context.size);
    gpu::Image ground = cutter.lay_ground(context, gbuffer, 1.0F);
    if (backdrop.shows_marks != 0) {
      paint_ground(context, gbuffer);
      ground = cutter.lay_ground(context, gbuffer, 0.0F);
      paint_ground(context, gbuffer);
    }
    sources.kernel_cascades = scenery_cascades(context, gbuffer);
    const LitScene lit = lighting.draw(context, gbuffer, sources);
    const gpu::Image normals = cutter.cut_out(context, gbuffer, ground, lit.color, backdrop);
    const gpu::Image blended = blend(context, gbuffer, lit, reflections, &backdrop).color;

    const auto [scene, cover] =
        cutter.resolve(context, {blended, lit.depth}, normals, size, backdrop);
    context.size = size;
    return {post.draw(context, scene.color, scene.depth), scene.color, scene.depth, cover};
  }

  gpu::Device& own_device;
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
  std::optional<SkyPass> open_sky;
  std::optional<KernelCascades> kernel_cascades;
  std::optional<MattePass> matte;
  std::optional<HostPass> host;
  std::vector<PointLight> hosts_lights;
  DrawList notes;
};

Renderer::Renderer(gpu::Device& device, const RendererOptions& options)
    : passes_(std::make_unique<Passes>(device, options)) {}

Renderer::~Renderer() = default;

Picture Renderer::draw(gpu::FrameGraph& graph, const Frame& frame, uvec2 size) {
  Passes& passes = *passes_;
  if (const auto obstacle = obstacle_to(frame.settings.debug_view, passes.own_device.info())) {
    throw Error(ErrorKind::missing_prerequisite, *obstacle);
  }
  if (const std::span<const PlainBackdrop> backdrops = frame.list.all<PlainBackdrop>();
      !backdrops.empty()) {
    return passes.draw_over(backdrops.back(), graph, frame, size);
  }
  const bool debugs = frame.settings.debug_view != DebugView::none;
  const std::size_t first_node = graph.nodes().size();
  View view = make_view(frame, size);
  const std::optional<SkyDome> dome = day_dome(frame.settings, view);
  passes.add_light(frame, dome, view);

  PassContext context = passes.context_of(graph, frame, view, size);
  const gpu::Buffer light_masks = graph.upload(passes.light_grid.masks());
  const OpenSky* open_sky = open_sky_of(frame);
  const SkyTables air = open_sky != nullptr ? passes.open_the_sky(*open_sky, context) : SkyTables{};
  const gpu::Image sky = open_sky != nullptr ? passes.open_sky.value().reflections(context, air)
                                             : passes.sky.reflections(context, dome);
  passes.prepare(context);

  LightingPass::Sources sources{draw_cascades(context, passes.features, passes.quality), sky,
                                light_masks};
  const GBuffer gbuffer = passes.surfaces.draw(context, passes.features, context.surface_size);
  passes.paint_ground(context, gbuffer);
  sources.kernel_cascades = passes.scenery_cascades(context, gbuffer);
  const LitScene lit = open_sky != nullptr
                           ? passes.light_outdoors(context, gbuffer, sources, *open_sky, air)
                           : passes.lighting.draw(context, gbuffer, sources);
  const gpu::Image opaque_depth = debugs ? copy_of_depth(graph, lit.depth) : gpu::Image{};

  const auto [veils, blended] = passes.blend(context, gbuffer, lit, sky);
  if (debugs) {
    const RecordedFrame recorded{first_node, gbuffer, opaque_depth, veils, blended, lit.depth};
    return {passes.debug.draw(context, recorded, passes.effects), blended, lit.depth};
  }
  gpu::Image display = passes.post.draw(context, blended, lit.depth);
  for (const auto& feature : passes.features) {
    display = feature->draw_over_picture(context, display, lit.depth);
  }
  return {display, blended, lit.depth};
}

void Renderer::draw_into(gpu::FrameGraph& graph, const Frame& frame, const HostScene& host) {
  Passes& passes = *passes_;
  const HostPass& host_pass = passes.host.value();
  const uvec2 size = host.color.size;
  View view = make_view(frame, size);
  passes.add_light(frame, host.sky, view);

  const PassContext context = passes.context_of(graph, frame, view, size);
  const PassContext hosts_context = passes.with_hosts_lights(context, host.first_own_light);
  const gpu::Buffer light_masks = graph.upload(passes.light_grid.masks());
  const gpu::Image sky = passes.sky.reflections(context, host.sky);
  passes.prepare(context);

  const LitScene shown = host_pass.read(context, host);
  const gpu::Image cascades = draw_cascades(context, passes.features, passes.quality);
  const GBuffer gbuffer = passes.surfaces.draw(context, passes.features, size);
  host_pass.add_surfaces(hosts_context, host, shown, gbuffer, light_masks);

  // The host's surfaces are lit twice, and take the difference. What it does not want is in both.
  const gpu::Image unchanged = passes.lighting.draw_unoccluded(
      host.takes_light ? hosts_context : context, gbuffer,
      {host.takes_shadows ? empty_cascades(context) : cascades, sky, light_masks});
  passes.paint_ground(context, gbuffer);
  const LitScene lit = passes.lighting.draw(
      context, gbuffer, {cascades, sky, light_masks, shown.depth, host.takes_shadows});
  host_pass.relight(context, shown, unchanged, lit);

  const LitScene finished{passes.blend(context, gbuffer, lit, sky).color, lit.depth};
  if (host.is_drawn_into) {
    host_pass.write(context, host, shown, finished, passes.post.haze(context, lit.depth));
  }
}

std::uint64_t Renderer::dropped_primitives() const {
  return passes_->effects.dropped();
}

uint Renderer::light_count() const {
  return passes_->light_grid.light_count();
}

}  // namespace cantrip
