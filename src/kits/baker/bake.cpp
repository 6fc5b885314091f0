#include <bit>

#include "core/parallel.hpp"
#include "kits/baker/imposter.hpp"
#include "kits/baker/portrait.hpp"
#include "kits/baker/views.shared.h"
#include "kits/models/texels.hpp"

namespace cantrip::baker {
namespace {

using models::plain_texel;
using models::TexelSquare;

/// Along each side of a texel.
constexpr uint samples_per_texel = 2;

/// The empty border of a view, in texels.
constexpr float view_margin = 1.5F;

constexpr int coverage_channel = 0;

/// The same mip of each map.
struct Mip {
  Bitmap& color;
  Bitmap& normal;
  Bitmap& shape;
  vec3 glow;

  Mip(Imposter& imposter, uint mip)
      : color(imposter.maps[color_map][mip]),
        normal(imposter.maps[normal_map][mip]),
        shape(imposter.maps[shape_map][mip]),
        glow(imposter.glow) {}

  /// `sum` is weighted by its coverage.
  void store(uvec2 at, const Likeness& sum) const {
    Likeness mean;
    mean.add(sum, 1.0F / std::max(sum.coverage, 1e-9F));
    const float glowing = glm::dot(mean.emissive, glow) / std::max(glm::dot(glow, glow), 1e-12F);
    color.at(at.x, at.y) = models::srgb_texel(mean.color, mean.openness);
    normal.at(at.x, at.y) = plain_texel({0.5F + 0.5F * mean.normal, mean.roughness});
    shape.at(at.x, at.y) = plain_texel(
        {sum.coverage, 0.5F + 0.5F * mean.depth, 0.5F + 0.5F * mean.substance, glowing});
  }

  Likeness load(uvec2 at) const {
    const vec4 facing = vec4(normal.at(at.x, at.y)) / 255.0F;
    const vec4 form = vec4(shape.at(at.x, at.y)) / 255.0F;
    Likeness weighted;
    weighted.add({.coverage = 1.0F,
                  .depth = 2.0F * form.y - 1.0F,
                  .color = models::linear_of(color.at(at.x, at.y)),
                  .normal = 2.0F * vec3(facing) - 1.0F,
                  .emissive = glow * form.w,
                  .openness = static_cast<float>(color.at(at.x, at.y).a) / 255.0F,
                  .roughness = facing.w,
                  .substance = 2.0F * form.z - 1.0F},
                 form.x);
    return weighted;
  }

  /// Gives each empty texel all but the coverage of the nearest that is not.
  void dilate(TexelSquare view) const {
    const std::vector<uvec2> sources = models::nearest_covered(shape, coverage_channel, view);
    for (uint index = 0; index < sources.size(); ++index) {
      const uvec2 at = view.first + uvec2(index % view.side, index / view.side);
      const std::uint8_t coverage = shape.at(at.x, at.y).r;
      for (Bitmap* map : {&color, &normal, &shape}) {
        map->at(at.x, at.y) = map->at(sources[index].x, sources[index].y);
      }
      shape.at(at.x, at.y).r = coverage;
    }
  }
};

TexelSquare square_of(const BakeSettings& settings, uint view, uint mip) {
  const uint side = settings.cell >> mip;
  return {uvec2(view % settings.grid, view / settings.grid) * side, side};
}

void size_maps(Imposter& imposter, uint mips) {
  for (std::vector<Bitmap>& map : imposter.maps) {
    map.resize(mips);
    for (uint mip = 0; mip < mips; ++mip) {
      const uint side = imposter.settings.side() >> mip;
      map[mip].size = uvec2(side);
      map[mip].pixels.resize(std::size_t{side} * side);
    }
  }
}

void bake_view(const models::Scenery& scenery, uint view, Imposter& imposter) {
  const BakeSettings& settings = imposter.settings;
  const TexelSquare square = square_of(settings, view, 0);
  const vec3 direction = settings.direction_of(view);
  const uint side = square.side * samples_per_texel;
  const std::vector<Likeness> samples = portrait_of(scenery, imposter.drum, direction, side);

  std::vector<Likeness> sums(square.side * square.side);
  for (uint index = 0; index < samples.size(); ++index) {
    const uvec2 texel = uvec2(index % side, index / side) / samples_per_texel;
    sums[texel.y * square.side + texel.x].add(samples[index],
                                              1.0F / (samples_per_texel * samples_per_texel));
  }
  const Mip first(imposter, 0);
  float coverage = 0.0F;
  for (uint index = 0; index < sums.size(); ++index) {
    first.store(square.first + uvec2(index % square.side, index / square.side), sums[index]);
    coverage += sums[index].coverage / static_cast<float>(sums.size());
  }
  first.dilate(square);
  models::keep_coverage(first.shape, coverage_channel, square, coverage);
}

void add_view_mips(Imposter& imposter, uint view) {
  const BakeSettings& settings = imposter.settings;
  for (uint mip = 1; mip < settings.mips(); ++mip) {
    const Mip finer(imposter, mip - 1);
    const Mip coarser(imposter, mip);
    const TexelSquare square = square_of(settings, view, mip);
    for (uint index = 0; index < square.side * square.side; ++index) {
      const uvec2 at = square.first + uvec2(index % square.side, index / square.side);
      Likeness sum;
      for (uint part = 0; part < 4; ++part) {
        sum.add(finer.load(2U * at + uvec2(part % 2, part / 2)), 0.25F);
      }
      coarser.store(at, sum);
    }
    coarser.dilate(square);
  }
  const float coverage = models::coverage_of(imposter.maps[shape_map].front(), coverage_channel,
                                             square_of(settings, view, 0));
  for (uint mip = 1; mip < settings.mips(); ++mip) {
    models::keep_coverage(imposter.maps[shape_map][mip], coverage_channel,
                          square_of(settings, view, mip), coverage);
  }
}

}  // namespace

uint BakeSettings::mips() const {
  return std::bit_width(cell / 4);
}

vec3 BakeSettings::direction_of(uint view) const {
  const vec2 point = vec2(uvec2(view % grid, view / grid)) / static_cast<float>(grid - 1);
  return view_direction(2.0F * point - 1.0F, coverage == Coverage::sphere);
}

Imposter blank_imposter(const models::Scenery& scenery, const BakeSettings& settings) {
  Imposter imposter{.settings = settings, .drum = models::drum_round(scenery)};
  const auto cell = static_cast<float>(settings.cell);
  const float room = cell / (cell - 2.0F * view_margin);
  imposter.drum.radius *= room;
  imposter.drum.half_height *= room;
  for (const models::Finish& finish : scenery.finishes) {
    imposter.glow = glm::max(imposter.glow, finish.emissive);
  }
  return imposter;
}

Imposter bake(const models::Scenery& scenery, const BakeSettings& settings) {
  Imposter imposter = blank_imposter(scenery, settings);
  size_maps(imposter, settings.mips());
  for_each_in_parallel(settings.views(), [&](std::size_t view) {
    bake_view(scenery, view, imposter);
    add_view_mips(imposter, view);
  });
  return imposter;
}

}  // namespace cantrip::baker
