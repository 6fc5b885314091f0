#include "render/surface/models.hpp"

#include "render/gbuffer.hpp"
#include "render/shaders.hpp"
#include "render/surface/model.shared.h"
#include "render/surface/model_aura.hpp"
#include "render/surface/model_cache.hpp"

namespace cantrip {
namespace {

using gpu::Format;

gpu::RasterDesc model_pipeline(const gpu::ShaderCode& fragment, bool has_detail_maps = false,
                               bool has_aura = false) {
  return {.vertex = shaders::model_vert,
          .fragment = fragment,
          .attributes = {{Format::rgb32_float, offsetof(Vertex, position)},
                         {Format::rgb32_float, offsetof(Vertex, normal)},
                         {Format::rg32_float, offsetof(Vertex, uv)},
                         {Format::rgba32_float, offsetof(Vertex, color)},
                         {Format::rgba16_uint, offsetof(Vertex, joints)},
                         {Format::rgba32_float, offsetof(Vertex, weights)}},
          .vertex_stride = sizeof(Vertex),
          .constants = {has_detail_maps ? 1U : 0U, has_aura ? 1U : 0U}};
}

/// A material's pipelines: without an aura, which then costs nothing, and with one.
struct ModelPipelines {
  ModelPipelines(gpu::Device& device, bool has_detail_maps)
      : bare(device.raster(for_gbuffer(model_pipeline(shaders::model_frag, has_detail_maps)))),
        glowing(device.raster(
            for_gbuffer(model_pipeline(shaders::model_frag, has_detail_maps, true)))) {}

  gpu::Pipeline bare;
  gpu::Pipeline glowing;
};

const ModelDraw* nearest_model(std::span<const ModelDraw> models, vec3 point) {
  const auto nearest = std::ranges::min_element(models, {}, [&](const ModelDraw& draw) {
    return glm::distance(vec3(draw.local_from_model[3]), point);
  });
  return nearest != models.end() ? &*nearest : nullptr;
}

class ModelFeature final : public RenderFeature {
 public:
  explicit ModelFeature(gpu::Device& device)
      : cache_(device),
        plain_(device, false),
        detailed_(device, true),
        solid_shadow_(device.raster(for_shadows(model_pipeline({})))),
        cutout_shadow_(device.raster(for_shadows(model_pipeline(shaders::model_cutout_frag)))) {}

  void prepare(const PassContext& context) override {
    cache_.next_frame();
    parts_.clear();
    rows_.clear();
    const std::optional<WornAura> aura = settle_claims(context.frame.list.all<AuraClaim>());
    const ModelDraw* wearer =
        aura ? nearest_model(context.frame.list.models, aura->claims[0].feet) : nullptr;
    aura_ = context.graph.upload_value(aura.value_or(WornAura{}));
    for (const ModelDraw& draw : context.frame.list.models) {
      add_skins(context.frame.list, draw);
      for (const Part& part : draw.model->parts) {
        PartDraw& prepared = parts_.emplace_back();
        prepared.has_aura = &draw == wearer;
        add_material(context.graph, draw, part, prepared);
        add_pose(context.frame.list, draw, part, prepared);
        add_mesh(context.graph, *draw.model, part, prepared);
      }
    }
    pose_rows_ = context.graph.upload<vec4>(rows_);
  }

  void draw_shadows(const PassContext& context) override {
    for (PartDraw part : parts_) {
      part.call.instances = context.view.cascade_count;
      part.call.cull = gpu::Cull::none;
      draw_part(context, part.constants.alpha_cutoff > 0.0F ? cutout_shadow_ : solid_shadow_, part);
    }
  }

  void draw_surfaces(const PassContext& context) override {
    for (const PartDraw& part : parts_) {
      const ModelPipelines& pipelines = part.has_detail_maps ? detailed_ : plain_;
      draw_part(context, part.has_aura ? pipelines.glowing : pipelines.bare, part);
    }
  }

 private:
  struct PartDraw {
    PartConstants constants{};
    gpu::DrawCall call;
    gpu::Buffer morph_offsets;
    std::array<gpu::Binding, 4> maps;
    bool has_detail_maps = false;
    bool has_aura = false;
  };

  void draw_part(const PassContext& context, const gpu::Pipeline& pipeline, const PartDraw& part) {
    context.graph.draw(pipeline, part.call,
                       {context.view_buffer, pose_rows_, part.morph_offsets, part.maps[0],
                        part.maps[1], part.maps[2], part.maps[3], aura_},
                       part.constants);
  }

  uint next_row() const { return static_cast<uint>(rows_.size()); }

  void add_joint(const mat4& local_from_mesh) {
    const mat4 rows = glm::transpose(local_from_mesh);
    rows_.insert(rows_.end(), {rows[0], rows[1], rows[2]});
  }

  static mat4 local_from_node(const DrawList& list, const ModelDraw& draw, int node) {
    return draw.local_from_model * list.node_transforms[draw.first_node + node];
  }

  void add_skins(const DrawList& list, const ModelDraw& draw) {
    skin_rows_.clear();
    for (const Skin& skin : draw.model->skins) {
      skin_rows_.push_back(next_row());
      for (std::size_t joint = 0; joint < skin.joints.size(); ++joint) {
        add_joint(local_from_node(list, draw, skin.joints[joint]) * skin.joint_from_mesh[joint]);
      }
    }
  }

  void add_pose(const DrawList& list, const ModelDraw& draw, const Part& part, PartDraw& out) {
    PartConstants& constants = out.constants;
    if (part.skin != no_index) {
      constants.flags |= part_is_skinned;
      constants.first_joint_row = skin_rows_[part.skin];
    } else {
      constants.first_joint_row = next_row();
      add_joint(local_from_node(list, draw, part.node));
    }
    const vec4* first = &rows_[constants.first_joint_row];
    const float volume = glm::determinant(mat3(vec3(first[0]), vec3(first[1]), vec3(first[2])));
    constants.metres_per_unit = std::cbrt(std::abs(volume));
    if (volume < 0.0F) {
      constants.flags |= part_is_mirrored;
    }

    const Node& node = draw.model->nodes[part.node];
    const std::size_t targets = draw.model->meshes[part.mesh].morph_targets.size();
    constants.first_morph_row = next_row();
    for (uint target = 0; target < std::min<std::size_t>(node.morph_count, targets); ++target) {
      const float weight = list.morph_weights[draw.first_morph + node.first_morph + target];
      if (weight != 0.0F) {
        rows_.emplace_back(weight, target, 0.0F, 0.0F);
      }
    }
    constants.morph_count = next_row() - constants.first_morph_row;
  }

  void add_mesh(gpu::FrameGraph& graph, const Model& model, const Part& part, PartDraw& out) {
    const GpuMesh& mesh = cache_.mesh(model, part.mesh);
    out.call.count = static_cast<uint>(model.meshes[part.mesh].indices.size());
    out.call.vertices = graph.import(mesh.vertices);
    out.call.indices = graph.import(mesh.indices);
    out.morph_offsets = graph.import(mesh.morph_offsets);
    out.constants.vertex_count = static_cast<uint>(model.meshes[part.mesh].vertices.size());
    if (!model.materials[model.meshes[part.mesh].material].double_sided) {
      const bool mirrored = (out.constants.flags & part_is_mirrored) != 0;
      out.call.cull = mirrored ? gpu::Cull::front : gpu::Cull::back;
    }
  }

  void add_material(gpu::FrameGraph& graph, const ModelDraw& draw, const Part& part,
                    PartDraw& out) {
    const GpuMaterial material = cache_.material(*draw.model, part.mesh, draw.fallback_texture);
    out.maps = material.bindings(graph);
    out.constants = material.constants;
    out.has_detail_maps = material.has_detail_maps;
  }

  ModelCache cache_;
  ModelPipelines plain_;
  ModelPipelines detailed_;
  gpu::Pipeline solid_shadow_;
  gpu::Pipeline cutout_shadow_;
  std::vector<PartDraw> parts_;
  std::vector<vec4> rows_;
  std::vector<uint> skin_rows_;
  gpu::Buffer pose_rows_;
  gpu::Buffer aura_;
};

}  // namespace

std::unique_ptr<RenderFeature> model_feature(gpu::Device& device,
                                             const QualitySettings& /*quality*/) {
  return std::make_unique<ModelFeature>(device);
}

}  // namespace cantrip
