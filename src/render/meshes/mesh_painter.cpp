#include "render/meshes/mesh_painter.hpp"

#include "render/effects/primitive_list.hpp"
#include "render/gbuffer.hpp"
#include "render/shaders.hpp"

namespace cantrip {
namespace {

// The kernel reads a vertex's first twelve floats in this order.
static_assert(sizeof(Vertex) == pairs_per_vertex * sizeof(vec2) &&
              offsetof(Vertex, normal) == 3 * sizeof(float) &&
              offsetof(Vertex, uv) == 6 * sizeof(float) &&
              offsetof(Vertex, color) == 8 * sizeof(float));

struct OpaqueMeshPush {
  MeshConstants mesh;
  PartConstants part;
};

struct TranslucentMeshPush {
  MeshConstants mesh;
  vec4 base_color;
  uint first_place;
  uint place_count;
};

gpu::RasterDesc mesh_pipeline(const gpu::ShaderCode& fragment, bool has_detail_maps = false) {
  return {.vertex = shaders::mesh_vert,
          .fragment = fragment,
          .attributes = {{gpu::Format::rgb32_float, offsetof(Vertex, position)},
                         {gpu::Format::rgb32_float, offsetof(Vertex, normal)},
                         {gpu::Format::rg32_float, offsetof(Vertex, uv)},
                         {gpu::Format::rgba32_float, offsetof(Vertex, color)}},
          .vertex_stride = sizeof(Vertex),
          .constants = {has_detail_maps ? 1U : 0U}};
}

MeshConstants mesh_constants(const MeshBatch& batch, uint part) {
  const MeshLook& look = batch.look;
  const EffectMesh& mesh = *look.mesh;
  const bool is_boxed = look.uvs == MeshUvs::box || !mesh.parts[part].has_uvs;
  const bool wears_own_texture = look.has_part_coats && mesh.parts[part].sheet != no_index;
  return {.centre = mesh.bounds.centre(),
          .unit_size = 1.0F / mesh.longest_side(),
          .coat = look.coat + (look.has_part_coats ? part : 0),
          .flags = (is_boxed && !wears_own_texture ? mesh_is_boxed : 0) |
                   (look.has_holes ? mesh_has_holes : 0) |
                   (look.shows_both_sides ? mesh_shows_backs : 0) |
                   (look.has_own_colors ? mesh_has_own_colors : 0),
          .first_instance = batch.first,
          .triangle_count = static_cast<uint>(mesh.model.meshes[part].indices.size() / 3)};
}

}  // namespace

void MeshPainter::begin_frame(const PassContext& context) {
  const DrawList& list = context.frame.list;
  cache_.next_frame();
  opaque_.clear();
  translucent_.clear();
  for (const ExpectedMesh& expected : list.all<ExpectedMesh>()) {
    pipelines();
    const Model& model = expected.mesh->model;
    for (int part = 0; part < std::ssize(model.meshes); ++part) {
      cache_.mesh(model, part);
      cache_.material(model, part);
    }
  }
  if (!list.all<MeshBatch>().empty()) {
    const gpu::Buffer instances = context.graph.upload(list.all<MeshInstance>());
    for (const MeshBatch& batch : list.all<MeshBatch>()) {
      add(batch, instances);
    }
  }
}

void MeshPainter::add(const MeshBatch& batch, gpu::Buffer instances) {
  const Model& model = batch.look.mesh->model;
  for (int part = 0; batch.count > 0 && part < std::ssize(model.meshes); ++part) {
    (batch.look.is_opaque ? opaque_ : translucent_)
        .push_back({.look = batch.look,
                    .constants = mesh_constants(batch, part),
                    .instances = instances,
                    .instance_count = batch.count,
                    .geometry = &cache_.mesh(model, part),
                    .material = cache_.material(model, part),
                    .is_double_sided = model.materials[model.meshes[part].material].double_sided});
  }
}

const MeshPainter::Pipelines& MeshPainter::pipelines() {
  if (!pipelines_) {
    pipelines_ = {
        .plain = device_.raster(for_gbuffer(mesh_pipeline(shaders::mesh_frag))),
        .detailed = device_.raster(for_gbuffer(mesh_pipeline(shaders::mesh_frag, true))),
        .solid_shadow = device_.raster(for_shadows(mesh_pipeline({}))),
        .cut_shadow = device_.raster(for_shadows(mesh_pipeline(shaders::mesh_cutout_frag))),
        .emit = device_.compute(shaders::mesh_triangles_comp)};
  }
  return *pipelines_;
}

void MeshPainter::draw_job(const PassContext& context, const PartJob& job,
                           const gpu::Pipeline& pipeline, uint repeats, gpu::Cull cull) {
  gpu::FrameGraph& graph = context.graph;
  const gpu::DrawCall call{.count = 3 * job.constants.triangle_count,
                           .instances = job.instance_count * repeats,
                           .vertices = graph.import(job.geometry->vertices),
                           .indices = graph.import(job.geometry->indices),
                           .cull = cull};
  const std::array maps = job.material.bindings(graph);
  graph.draw(pipeline, call,
             {context.view_buffer, job.instances, context.coats.rows_binding(), maps[0], maps[1],
              maps[2], maps[3], context.coats.pool_binding()},
             OpaqueMeshPush{job.constants, job.material.constants});
}

void MeshPainter::draw_shadows(const PassContext& context) {
  for (const PartJob& job : opaque_) {
    if (job.look.casts_shadow) {
      const bool is_cut = job.look.has_holes || job.material.constants.alpha_cutoff > 0.0F;
      draw_job(context, job, is_cut ? pipelines().cut_shadow : pipelines().solid_shadow,
               context.view.cascade_count, gpu::Cull::none);
    }
  }
}

void MeshPainter::draw_surfaces(const PassContext& context) {
  for (const PartJob& job : opaque_) {
    draw_job(context, job, job.material.has_detail_maps ? pipelines().detailed : pipelines().plain,
             1, job.is_double_sided || job.look.has_holes ? gpu::Cull::none : gpu::Cull::back);
  }
}

uint MeshPainter::primitive_count(const PassContext& /*context*/) {
  std::uint64_t count = 0;
  for (const PartJob& job : translucent_) {
    count += job.triangles();
  }
  return static_cast<uint>(std::min<std::uint64_t>(count, std::numeric_limits<uint>::max()));
}

void MeshPainter::emit_primitives(const PassContext& context, const PrimitiveList& list,
                                  uint first) {
  gpu::FrameGraph& graph = context.graph;
  for (const PartJob& job : translucent_) {
    const auto places =
        static_cast<uint>(std::min<std::uint64_t>(job.triangles(), list.count - first));
    if (places == 0) {
      return;
    }
    graph.dispatch(
        pipelines().emit, places,
        {context.view_buffer, list.header, list.keys, list.outlines, list.surfaces,
         context.coats.rows_binding(), context.lights, job.instances,
         gpu::Binding(graph.import(job.geometry->vertices), gpu::Format::rg32_float),
         gpu::Binding(graph.import(job.geometry->indices), gpu::Format::r32_uint)},
        TranslucentMeshPush{job.constants, job.material.constants.base_color, first, places});
    first += places;
  }
}

}  // namespace cantrip
