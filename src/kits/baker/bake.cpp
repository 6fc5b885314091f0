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

/// The empty border of a view, in texels.
constexpr float view_margin = 1.5F;

constexpr int coverage_channel = 0;

/// How much of its difference from its neighbours a texel's coverage is moved by. That wins back
/// some of the thin twigs and small gaps that filtering blurs away.
constexpr float coverage_sharpening = 0.7F;

/// A texel of each map, and then of the glow.
using MapTexels = std::array<Rgba8, map_count + 1>;

/// One mip of one view.
struct ViewMip {
  uint side = 0;
  std::vector<Likeness> likenesses;
  std::vector<MapTexels> texels;

  const Likeness& at(uint x, uint y) const { return likenesses[y * side + x]; }
};

ViewMip halved(const ViewMip& finer) {
  ViewMip half{.side = finer.side / 2};
  half.likenesses.resize(half.side * half.side);
  for (uint y = 0; y < finer.side; ++y) {
    for (uint x = 0; x < finer.side; ++x) {
      if (finer.at(x, y).coverage > 0.0F) {
        half.likenesses[y / 2 * half.side + x / 2].add(finer.at(x, y), 0.25F);
      }
    }
  }
  return half;
}

/// With no coverage.
MapTexels texels_of(const Likeness& sum, vec3 glow) {
  Likeness mean;
  mean.add(sum, 1.0F / std::max(sum.coverage, 1e-9F));
  const bool glows = mean.emissive != vec3(0.0F);
  return {models::srgb_texel(mean.color, mean.openness),
          plain_texel({0.5F + 0.5F * mean.normal, mean.roughness}),
          plain_texel(0.5F + 0.5F * vec4(-1.0F, mean.front, mean.back, mean.substance)),
          glows ? models::srgb_texel(mean.emissive / glm::max(glow, 1e-12F), 1.0F)
                : Rgba8(0, 0, 0, 255)};
}

/// The sum of a texel's neighbours, of which those at its corners count for little.
Likeness surroundings_of(const ViewMip& mip, uvec2 texel) {
  Likeness sum;
  const uvec2 first = glm::max(texel, 1U) - 1U;
  const uvec2 last = glm::min(texel + 1U, mip.side - 1);
  for (uint y = first.y; y <= last.y; ++y) {
    for (uint x = first.x; x <= last.x; ++x) {
      if (mip.at(x, y).coverage > 0.0F) {
        sum.add(mip.at(x, y), x == texel.x || y == texel.y ? 1.0F : 0.1F);
      }
    }
  }
  return sum;
}

/// Edges are dilated: an empty texel is like its neighbours, or else like the coarser mip's. That
/// is the pull and push of Gortler et al., "The Lumigraph" (1996). It leaves wide blocks of one
/// value, which are quick to compress.
void fill_texels(ViewMip& mip, const ViewMip* coarser, vec3 glow) {
  mip.texels.reserve(mip.likenesses.size());
  for (uint y = 0; y < mip.side; ++y) {
    for (uint x = 0; x < mip.side; ++x) {
      const Likeness& own = mip.at(x, y);
      if (own.coverage > 0.0F || coarser == nullptr) {
        mip.texels.push_back(texels_of(own, glow));
        continue;
      }
      const Likeness round = surroundings_of(mip, {x, y});
      mip.texels.push_back(round.coverage > 0.0F ? texels_of(round, glow)
                                                 : coarser->texels[y / 2 * coarser->side + x / 2]);
    }
  }
}

std::uint8_t coverage_byte(const ViewMip& mip, uint x, uint y) {
  const float own = mip.at(x, y).coverage;
  if (own == 0.0F || own == 1.0F) {
    return own == 0.0F ? 0 : 255;
  }
  const uvec2 first = glm::max(uvec2(x, y), 1U) - 1U;
  const uvec2 last = glm::min(uvec2(x, y) + 1U, mip.side - 1);
  const float round = 0.25F * (mip.at(first.x, y).coverage + mip.at(last.x, y).coverage +
                               mip.at(x, first.y).coverage + mip.at(x, last.y).coverage);
  return plain_texel(vec4(own + coverage_sharpening * (own - round))).x;
}

void store_mip(const ViewMip& mip, uvec2 first, uint level, Imposter& imposter) {
  for (uint y = 0; y < mip.side; ++y) {
    for (uint x = 0; x < mip.side; ++x) {
      MapTexels texels = mip.texels[y * mip.side + x];
      texels[shape_map][coverage_channel] = coverage_byte(mip, x, y);
      for (uint map = 0; map < map_count; ++map) {
        imposter.maps[map][level].at(first.x + x, first.y + y) = texels[map];
      }
      if (imposter.glows()) {
        imposter.glow_map[level].at(first.x + x, first.y + y) = texels.back();
      }
    }
  }
}

void bake_view(std::span<const SitterFacet> sitter, uint view, Imposter& imposter) {
  const BakeSettings& settings = imposter.settings;
  std::vector<ViewMip> mips;
  mips.push_back({settings.cell,
                  portrait_of(sitter, imposter.drum, settings.direction_of(view), settings.cell)});
  while (mips.back().side > 1) {
    mips.push_back(halved(mips.back()));
  }
  const float coverage = mips.back().at(0, 0).coverage;
  for (uint level = mips.size(); level-- > 0;) {
    ViewMip& mip = mips[level];
    fill_texels(mip, mip.side > 1 ? &mips[level + 1] : nullptr, imposter.glow);
    if (level < settings.mips()) {
      const TexelSquare square{uvec2(view % settings.grid, view / settings.grid) * mip.side,
                               mip.side};
      store_mip(mip, square.first, level, imposter);
      models::keep_coverage(imposter.maps[shape_map][level], coverage_channel, square, coverage);
    }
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
  for_each_in_parallel(map_count, [&](std::size_t map) {
    for (uint mip = 0; mip < settings.mips(); ++mip) {
      const uint side = settings.side() >> mip;
      imposter.maps.at(map).push_back({uvec2(side), std::vector<Rgba8>(std::size_t{side} * side)});
    }
  });
  if (imposter.glows()) {
    imposter.glow_map = imposter.maps[color_map];
  }
  const std::vector<SitterFacet> sitter = sitter_of(scenery, scenery.levels.back());
  for_each_in_parallel(settings.views(),
                       [&](std::size_t view) { bake_view(sitter, view, imposter); });
  return imposter;
}

}  // namespace cantrip::baker
