#include "splatter.hpp"

namespace tiny {
namespace {

/// A particle, or the piece of a trail between two of its points. Its corners are in the order of
/// `corners_of`.
struct Quad {
  const ParticleBatch* batch = nullptr;
  std::array<vec3, 4> corners;
  std::array<vec2, 4> uvs;
  std::array<vec4, 4> colors;
  uint frame = 0;
};

Quad quad_of(const PackedParticle& particle, const ParticleBatch& batch,
             const ParticleViewer& viewer) {
  return {&batch,
          corners_of(particle, batch, viewer),
          {vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1)},
          {particle.color, particle.color, particle.color, particle.color},
          static_cast<uint>(particle.frame)};
}

Quad quad_between(const PackedParticle& head, const PackedParticle& tail,
                  const ParticleBatch& batch, const ParticleViewer& viewer) {
  const std::array<vec3, 4> front = corners_of(head, batch, viewer);
  const std::array<vec3, 4> back = corners_of(tail, batch, viewer);
  return {&batch,
          {front[0], back[0], front[2], back[2]},
          {vec2(head.height, 0), vec2(tail.height, 0), vec2(head.height, 1), vec2(tail.height, 1)},
          {head.color, tail.color, head.color, tail.color},
          static_cast<uint>(head.frame)};
}

std::vector<Quad> quads_of(const PackedParticles& packed, const ParticleViewer& viewer) {
  std::vector<Quad> quads;
  for (const ParticleBatch& batch : packed.batches()) {
    const std::span<const PackedParticle> run = packed.records().subspan(batch.first, batch.count);
    for (uint index = 0; index < batch.count && batch.form != ParticleForm::mesh; ++index) {
      if (batch.form != ParticleForm::ribbon) {
        quads.push_back(quad_of(run[index], batch, viewer));
      } else if (index % batch.ribbon_points > 0) {
        quads.push_back(quad_between(run[index - 1], run[index], batch, viewer));
      }
    }
  }
  return quads;
}

/// The nearest texel, in linear light. `bounds` are those of a frame.
vec4 sample(const Sheet& sheet, vec4 bounds, vec2 uv) {
  const vec2 place = glm::mix(vec2(bounds), vec2(bounds.z, bounds.w), glm::fract(uv));
  const uvec2 texel = glm::min(uvec2(place * vec2(sheet.texels.size)), sheet.texels.size - 1U);
  const vec4 stored = vec4(sheet.texels.at(texel.x, texel.y)) / 255.0F;
  return {linear_from_srgb(stored.r), linear_from_srgb(stored.g), linear_from_srgb(stored.b),
          stored.a};
}

void blend_triangle(const Quad& quad, std::size_t first, Canvas& canvas) {
  const ParticleBatch& batch = *quad.batch;
  const vec4 bounds = frame_bounds(*batch.sheet, quad.frame);
  const auto shade = [&](Canvas::Pixel& pixel, vec3 weights, float depth) {
    const auto between = [&](const auto& values) {
      return weights.x * values[first] + weights.y * values[first + 1] +
             weights.z * values[first + 2];
    };
    const vec2 uv = between(quad.uvs) * vec2(batch.uv_map) + vec2(batch.uv_map.z, batch.uv_map.w);
    const float fade = progress(pixel.depth, depth, batch.softness);
    const vec4 color = between(quad.colors) * sample(*batch.sheet, bounds, uv) * fade;
    pixel.light = vec3(color) + (1.0F - color.a) * pixel.light;
  };
  canvas.fill({quad.corners[first], quad.corners[first + 1], quad.corners[first + 2]}, shade);
}

}  // namespace

void splat(const PackedParticles& packed, Canvas& canvas) {
  std::vector<Quad> quads = quads_of(packed, canvas.viewer());
  std::ranges::stable_sort(quads, std::greater(), [&](const Quad& quad) {
    return canvas.depth_of(quad.corners[0] + quad.corners[3]);
  });
  for (const Quad& quad : quads) {
    blend_triangle(quad, 0, canvas);
    blend_triangle(quad, 1, canvas);
  }
}

}  // namespace tiny
