// The corners of packed particles, as render/effects/emit.glsl places them.
#include "layers/particles/packed_particles.hpp"

namespace cantrip {
namespace {

/// From the middle of a quad to its right side, and to its top.
struct HalfSides {
  vec3 across{0.0F};
  vec3 along{0.0F};
};

vec3 direction_or_zero(vec3 vector) {
  return vector / std::max(glm::length(vector), 1e-9F);
}

/// `heading` is toward its top, as the camera sees that.
HalfSides facing_viewer(const ParticleViewer& viewer, vec2 heading, vec2 half_size) {
  return {(viewer.right * heading.y - viewer.up * heading.x) * half_size.x,
          (viewer.right * heading.x + viewer.up * heading.y) * half_size.y};
}

HalfSides stretched_sides(const PackedParticle& particle, const ParticleViewer& viewer,
                          vec2 half_size) {
  constexpr float least_depth = 0.01F;
  const vec3 forward = glm::cross(viewer.up, viewer.right);
  const vec3 offset = particle.position - viewer.eye;
  const vec3 ray = offset / std::max(glm::dot(offset, forward), least_depth);
  const vec3 level = particle.axis - ray * glm::dot(particle.axis, forward);
  const vec2 seen(glm::dot(level, viewer.right), glm::dot(level, viewer.up));
  const float length = glm::length(seen);
  half_size.y += 0.5F * particle.stretch * length;
  return facing_viewer(viewer, length > 1e-6F ? seen / length : vec2(0.0F, 1.0F), half_size);
}

HalfSides half_sides_of(const PackedParticle& particle, ParticleForm form,
                        const ParticleViewer& viewer) {
  const vec2 half_size = 0.5F * vec2(particle.width, particle.height);
  const vec3 side = glm::cross(particle.position - viewer.eye, particle.axis);
  switch (form) {
    case ParticleForm::billboard:
      return facing_viewer(viewer, {-std::sin(particle.angle), std::cos(particle.angle)},
                           half_size);
    case ParticleForm::stretched:
      return stretched_sides(particle, viewer, half_size);
    case ParticleForm::upright:
      return {direction_or_zero(side) * half_size.x, particle.axis * half_size.y};
    case ParticleForm::card: {
      const mat3 axes = glm::mat3_cast(glm::angleAxis(particle.angle, particle.axis));
      return {axes[0] * half_size.x, axes[1] * half_size.y};
    }
    case ParticleForm::ribbon:
      return {.along = direction_or_zero(side) * half_size.x};
    case ParticleForm::mesh:
      break;
  }
  return {};
}

}  // namespace

std::array<vec3, 4> corners_of(const PackedParticle& particle, const ParticleBatch& batch,
                               const ParticleViewer& viewer) {
  const auto [across, along] = half_sides_of(particle, batch.form, viewer);
  const vec3 middle = particle.position + across * batch.shift.x + along * batch.shift.y;
  return {middle - across + along, middle + across + along, middle - across - along,
          middle + across - along};
}

vec4 frame_bounds(const Sheet& sheet, uint frame) {
  const SheetLayout& layout = sheet.layout;
  const vec2 corner = layout.corner_of(frame % layout.frame_count);
  const vec2 size = layout.size();
  return {corner / size, (corner + vec2(layout.frame_size)) / size};
}

}  // namespace cantrip
