// Frames of packed particles.
#include <bit>

#include <glm/gtc/type_ptr.hpp>

#include "action/scheduler/checks.hpp"
#include "runtime/c/objects.hpp"

namespace cantrip::c {
namespace {

static_assert(static_cast<int>(ParticleForm::ribbon) == CANTRIP_FORM_RIBBON &&
              static_cast<int>(BatchBlend::opaque) == CANTRIP_BLEND_OPAQUE);
static_assert(offsetof(cantrip_particle, color) == offsetof(PackedParticle, color) &&
              offsetof(cantrip_particle, axis) == offsetof(PackedParticle, axis) &&
              offsetof(cantrip_particle, frame) == offsetof(PackedParticle, frame) &&
              offsetof(cantrip_light, intensity) == offsetof(PointLight, intensity) &&
              offsetof(cantrip_vertex, uv) == offsetof(Vertex, uv) &&
              offsetof(cantrip_vertex, color) == offsetof(Vertex, color));

cantrip_sheet describe_sheet(const Sheet* sheet) {
  if (sheet == nullptr) {
    return {};
  }
  const SheetLayout& layout = sheet->layout;
  return {.id = sheet->texels.identity.value(),
          .pixels = reinterpret_cast<const std::uint8_t*>(sheet->texels.pixels.data()),
          .width = sheet->texels.size.x,
          .height = sheet->texels.size.y,
          .frame_width = layout.frame_size.x,
          .frame_height = layout.frame_size.y,
          .cell_width = layout.cell_size.x,
          .cell_height = layout.cell_size.y,
          .padding = layout.padding,
          .columns = layout.columns,
          .frame_count = layout.frame_count,
          .mips = layout.mips};
}

/// `parts` has room for them already, so that none moves.
cantrip_mesh describe_mesh(const EffectMesh* mesh, std::vector<cantrip_mesh_part>& parts) {
  if (mesh == nullptr) {
    return {};
  }
  const std::size_t first = parts.size();
  for (std::size_t index = 0; index < mesh->parts.size(); ++index) {
    const Mesh& triangles = mesh->model.meshes[index];
    const vec4 color = mesh->model.materials[triangles.material].base_color;
    const int sheet = mesh->parts[index].sheet;
    parts.push_back({.vertices = as_twins<cantrip_vertex>(triangles.vertices.data()),
                     .vertex_count = triangles.vertices.size(),
                     .indices = triangles.indices.data(),
                     .index_count = triangles.indices.size(),
                     .color = {color.r, color.g, color.b, color.a},
                     .sheet = describe_sheet(sheet != no_index ? &mesh->sheets[sheet] : nullptr)});
  }
  return {mesh->model.identity.value(), parts.data() + first, mesh->parts.size()};
}

void describe_batches(FrameStore& store) {
  std::size_t part_count = 0;
  for (const ParticleBatch& batch : store.packed.batches()) {
    part_count += batch.mesh != nullptr ? batch.mesh->parts.size() : 0;
  }
  store.parts.clear();
  store.parts.reserve(part_count);
  store.batches.clear();
  for (const ParticleBatch& batch : store.packed.batches()) {
    const vec4& map = batch.uv_map;
    store.batches.push_back({.first = batch.first,
                             .count = batch.count,
                             .form = static_cast<cantrip_form>(batch.form),
                             .blend = static_cast<cantrip_blend>(batch.blend),
                             .ribbon_points = batch.ribbon_points,
                             .is_lit = batch.is_lit,
                             .softness = batch.softness,
                             .shift = {batch.shift.x, batch.shift.y},
                             .uv_map = {map.x, map.y, map.z, map.w},
                             .sheet = describe_sheet(batch.sheet),
                             .mesh = describe_mesh(batch.mesh, store.parts)});
  }
}

Status check_size(float size) {
  return check_number(size, 0.0, std::numeric_limits<float>::max());
}

Status check_brightness(cantrip_vec3 light) {
  return first_fault({check_size(light.x), check_size(light.y), check_size(light.z)});
}

/// It points into `store`, with a copy of the lights: they may be those of the last frame.
ParticleLighting lighting_of(const cantrip_lighting* given, FrameStore& store) {
  if (given == nullptr) {
    return {};
  }
  require_ok(first_fault({check_brightness(given->sun), check_brightness(given->ambient)}),
             "lighting");
  store.host_lights.clear();
  for (const cantrip_light& light : span_of(given->lights, given->light_count, "lights")) {
    require_ok(first_fault({check_point(from_c(light.position)), check_size(light.radius),
                            check_brightness(light.intensity), check_size(light.source_radius)}),
               "lights");
    if (light.radius > 0.0F) {
      store.host_lights.push_back(
          {from_c(light.position), light.radius, from_c(light.intensity), light.source_radius});
    }
  }
  return {from_c(given->sun), from_c(given->ambient), store.host_lights};
}

SceneLimits limits_of(const cantrip_draw_desc& desc) {
  require_ok(check_size(desc.thin_distance), "thin_distance");
  const auto as_count = [](uint count) {
    return static_cast<int>(std::min<uint>(count, INT32_MAX));
  };
  const SceneLimits usual;
  return {.max_particles = or_default(as_count(desc.max_particles), usual.max_particles),
          .max_lights = or_default(as_count(desc.max_lights), usual.max_lights),
          .thin_distance = or_default(desc.thin_distance, usual.thin_distance)};
}

cantrip_frame draw_frame(Scheduler& scheduler, const cantrip_draw_desc& desc, FrameStore& store) {
  require_ok(check_point(from_c(desc.origin)), "origin");
  const SceneLimits limits = limits_of(desc);
  const ParticleLighting lighting = lighting_of(desc.lighting, store);
  DrawList& list = store.list;
  list.clear(from_c(desc.origin));
  scheduler.draw(list, limits);
  store.packed.pack(list, lighting);
  describe_batches(store);

  const std::span<const PackedParticle> particles = store.packed.records();
  const std::span<const PointLight> lights = list.all<PointLight>();
  return {.particles = as_twins<cantrip_particle>(particles.data()),
          .particle_count = particles.size(),
          .batches = store.batches.data(),
          .batch_count = store.batches.size(),
          .lights = as_twins<cantrip_light>(lights.data()),
          .light_count = lights.size(),
          .dropped = list.counts.dropped,
          .flash = to_c(list.flash),
          .shake_offset = to_c(list.shake_offset),
          .shake_angles = to_c(list.shake_angles)};
}

}  // namespace

extern "C" {

cantrip_status cantrip_scheduler_draw(cantrip_scheduler scheduler, const cantrip_draw_desc* desc,
                                      cantrip_frame* out) {
  give(out, {});
  return call_on<SchedulerObject>(__func__, scheduler.id, [&](SchedulerObject& object) {
    require(out, "out");
    const cantrip_frame frame = draw_frame(object.scheduler, or_zeros(desc), object.frame);
    Registry<SchedulerObject>::find(scheduler.id);  // The ground query may have destroyed it.
    *out = frame;
    return Status::ok;
  });
}

cantrip_status cantrip_particle_corners(const cantrip_particle* particle,
                                        const cantrip_batch* batch, const cantrip_viewer* viewer,
                                        cantrip_vec3 out[4]) {
  std::array<vec3, 4> corners{};
  const cantrip_status status = call_anywhere(__func__, [&] {
    require(out, "out");
    require(viewer, "viewer");
    require_choice(required(batch, "batch").form, CANTRIP_FORM_RIBBON, "the batch's form");
    corners = corners_of(
        std::bit_cast<PackedParticle>(required(particle, "particle")),
        {.form = static_cast<ParticleForm>(batch->form), .shift = glm::make_vec2(batch->shift)},
        {from_c(viewer->eye), from_c(viewer->right), from_c(viewer->up)});
    return Status::ok;
  });
  if (out != nullptr) {
    std::ranges::transform(corners, out, [](vec3 corner) { return to_c(corner); });
  }
  return status;
}

cantrip_status cantrip_sheet_frame(const cantrip_sheet* sheet, uint32_t frame, float out[4]) {
  vec4 bounds(0.0F);
  const cantrip_status status = call_anywhere(__func__, [&] {
    require(out, "out");
    require(sheet, "sheet");
    if (std::min({sheet->frame_count, sheet->columns, sheet->width, sheet->height}) == 0) {
      return Status::bad_value;
    }
    SheetLayout layout;
    layout.cell_size = {sheet->cell_width, sheet->cell_height};
    layout.columns = sheet->columns;
    layout.padding = sheet->padding;
    const vec2 corner = layout.corner_of(frame % sheet->frame_count);
    const vec2 size(sheet->width, sheet->height);
    bounds = {corner / size, (corner + vec2(sheet->frame_width, sheet->frame_height)) / size};
    return Status::ok;
  });
  if (out != nullptr) {
    std::copy_n(glm::value_ptr(bounds), 4, out);
  }
  return status;
}

}  // extern "C"

}  // namespace cantrip::c
