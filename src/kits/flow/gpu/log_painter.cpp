#include "kits/flow/gpu/log_painter.hpp"

#include "kits/flow/gpu/shaders.hpp"

namespace cantrip::flow {
namespace {

/// Slots of the two finer grades, for each level of `QualitySettings::detail`.
constexpr std::array<std::array<uint, 2>, 3> fine_log_slots{{{12, 64}, {20, 112}, {28, 160}}};

/// How far along a tube it is, and its share of the radius. One of no radius is a single corner.
struct TubeRing {
  float along = 0.0F;
  float radial = 1.0F;
};

/// The corners that flow_log.vert bends into logs.
struct TubeBundle {
  std::vector<vec4> corners;
  std::vector<uint> indices;

  void add_tube(uint part, uint sides, std::initializer_list<TubeRing> rings) {
    std::optional<uint> last_ring;
    uint last_count = 0;
    for (const TubeRing& ring : rings) {
      const auto first = static_cast<uint>(corners.size());
      const uint count = ring.radial > 0.0F ? sides : 1;
      for (uint side = 0; side < count; ++side) {
        const float angle = tau * static_cast<float>(side) / static_cast<float>(sides);
        corners.emplace_back(ring.along, angle, ring.radial, part);
      }
      for (uint side = 0; last_ring && side < sides; ++side) {
        const uvec2 behind = *last_ring + uvec2(side, side + 1) % last_count;
        const uvec2 ahead = first + uvec2(side, side + 1) % count;
        if (last_count > 1) {
          indices.insert(indices.end(), {behind.x, behind.y, ahead.y});
        }
        if (count > 1) {
          indices.insert(indices.end(), {behind.x, ahead.y, ahead.x});
        }
      }
      last_ring = first;
      last_count = count;
    }
  }

  void add_limbs(uint count, uint sides, std::initializer_list<TubeRing> rings) {
    for (uint limb = 0; limb < count; ++limb) {
      add_tube(limb + 1, sides, rings);
    }
  }

  void add_log(int grade) {
    constexpr TubeRing butt{0.0F, 0.0F};
    constexpr TubeRing top{1.0F, 0.0F};
    if (grade == 0) {
      add_tube(0, 13,
               {butt,
                {0.0F, 0.6F},
                {0.0F},
                {0.04F},
                {0.11F},
                {0.24F},
                {0.39F},
                {0.54F},
                {0.69F},
                {0.84F},
                {1.0F},
                {1.0F, 0.6F},
                top});
      add_limbs(log_limbs.x, 4, {{0.0F}, {0.5F}, {0.76F}, {1.0F}, top});
    } else if (grade == 1) {
      add_tube(0, 6, {butt, {0.0F}, {0.11F}, {0.39F}, {0.69F}, {1.0F}, top});
      add_limbs(log_limbs.y, 3, {{0.0F}, {1.0F}, top});
    } else {
      add_tube(0, 4, {butt, {0.0F}, {1.0F}, top});
      add_limbs(log_limbs.z, 3, {{0.0F}, top});
    }
  }
};

}  // namespace

LogPainter::LogPainter(gpu::Device& device, const QualitySettings& quality)
    : detail_(quality.detail),
      pose_(device.compute(shaders::flow_log_pose_comp)),
      grade_(device.compute(shaders::flow_log_grade_comp)),
      material_(device, quality,
                {.vertex = shaders::flow_log_vert,
                 .fragment = shaders::flow_log_frag,
                 .kernel = shaders::flow_log_comp}) {
  TubeBundle bundle;
  for (int grade = 0; grade < log_grades; ++grade) {
    const auto first = static_cast<uint>(bundle.indices.size());
    bundle.add_log(grade);
    meshes_.at(grade) = {.count = static_cast<uint>(bundle.indices.size()) - first,
                         .first = first,
                         .cull = gpu::Cull::back};
  }
  corners_ = device.buffer(std::as_bytes(std::span(bundle.corners)));
  indices_ = device.buffer(std::as_bytes(std::span(bundle.indices)));
}

void LogPainter::pose_logs(const PassContext& context, const ShownRun& run, gpu::Buffer poses,
                           uint first) const {
  ShownTerms terms = run.terms;
  terms.first = first;
  terms.threads = static_cast<uint>(run.course.start->logs.size());
  const terrain::ShownLand& land = run.land;
  const water::ShownWaves& waves = run.waves;
  const gpu::Buffer time = context.graph.upload_value(water::WaterView{.seconds = terms.seconds});
  context.graph.dispatch(
      pose_, uvec2(terms.threads, 1),
      {context.view_buffer, gpu::nearest(run.cells), run.traces, run.logs, poses, {}, {}},
      {land.constants, land.heights, land.levels, land.soil, land.use, waves.constants,
       waves.layers[0], waves.layers[1], waves.layers[2], time},
      terms);
}

void LogPainter::prepare(const PassContext& context, std::span<const ShownRun> runs) {
  uint count = 0;
  for (const ShownRun& run : runs) {
    count += static_cast<uint>(run.course.start->logs.size());
  }
  const auto [finest, middling] = fine_log_slots.at(detail_);
  room_ = glm::min(uvec3(finest, middling, count), count);
  if (count == 0) {
    return;
  }
  gpu::FrameGraph& graph = context.graph;
  graph.pass("logs");
  const gpu::Buffer poses = graph.buffer(sizeof(vec4) * log_pose_rows * count);
  uint first = 0;
  for (const ShownRun& run : runs) {
    if (run.logs) {
      pose_logs(context, run, poses, first);
    }
    first += static_cast<uint>(run.course.start->logs.size());
  }
  const gpu::Buffer slots = graph.buffer(sizeof(uint) * (room_.x + room_.y + room_.z));
  graph.fill(slots, 0);
  graph.dispatch(grade_, 1U, {poses, slots}, room_);

  own_ = {poses, graph.import(corners_), {slots, gpu::Format::r32_uint}};
  const gpu::Buffer indices = graph.import(indices_);
  for (gpu::DrawCall& mesh : meshes_) {
    mesh.indices = indices;
  }
}

gpu::DrawCall LogPainter::call_for(int grade, int mesh) const {
  gpu::DrawCall call = meshes_.at(mesh);
  call.instances = room_[grade];
  for (int finer = 0; finer < grade; ++finer) {
    call.first_instance += room_[finer];
  }
  return call;
}

// A shadow takes the next coarser mesh. Logs of the last grade are too small to show one.
void LogPainter::draw_shadows(const PassContext& context) const {
  for (int grade = 0; room_.z > 0 && grade + 1 < log_grades; ++grade) {
    material_.draw_shadow(context, call_for(grade, grade + 1), own_);
  }
}

void LogPainter::draw_surfaces(const PassContext& context) {
  for (int grade = 0; room_.z > 0 && grade < log_grades; ++grade) {
    material_.draw(context, call_for(grade, grade), own_);
  }
}

void LogPainter::shade_surfaces(const PassContext& context, const GBuffer& gbuffer) {
  material_.shade(context, gbuffer, own_);
}

}  // namespace cantrip::flow
