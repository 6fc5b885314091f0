#pragma once

#include <tuple>

#include "kits/terrain/boulders.hpp"
#include "kits/terrain/gpu/shown_canopy.hpp"
#include "render/surface/material.hpp"

namespace cantrip::terrain {

/// Grass and heather (tufts.glsl).
class TuftPainter {
 public:
  TuftPainter(gpu::Device& device, const QualitySettings& quality, LandVariant variant);

  void draw(const PassContext& context, const GBuffer& gbuffer, const ShownLand& land,
            const ShownCanopy& canopy) const;

 private:
  TuftGrid grid_;
  uint tiers_;
  gpu::Pipeline sow_;
  gpu::Pipeline clear_;
  gpu::Pipeline draw_;
  gpu::Pipeline resolve_;
};

class BoulderPainter {
 public:
  BoulderPainter(gpu::Device& device, const QualitySettings& quality);

  /// Lists the boulders in view, of all the lands that have cover.
  void prepare(const PassContext& context, std::span<const ShownLand> lands);

  void draw_shadows(const PassContext& context) const;
  void draw_surfaces(const PassContext& context);
  void shade_surfaces(const PassContext& context, const GBuffer& gbuffer);

 private:
  /// One fineness of sphere, and the boulders of this frame that use it.
  struct Batch {
    gpu::DrawCall call;
    std::vector<vec4> rows;
  };

  /// What was last worked out for the squares that share a place in `known_`.
  struct KnownSquare {
    /// The land, its revision there, the plenty, the seed and the square.
    using Key = std::tuple<std::uint64_t, std::uint64_t, float, uint, ivec2>;

    Key key;
    std::optional<Boulder> boulder;
  };

  const std::optional<Boulder>& boulder_of(const ShownLand& land, uint grade, ivec2 square);
  void list_grade(const PassContext& context, const ShownLand& land, uint grade);

  float reach_;  ///< In squares of each grade.
  std::array<Batch, 3> batches_;
  std::vector<KnownSquare> known_;  ///< For each grade, a grid that wraps round as the eye moves.
  gpu::StaticBuffer corners_;
  gpu::StaticBuffer indices_;
  SurfaceMaterial material_;
  std::vector<vec4> rows_;
  OwnBindings own_;
};

}  // namespace cantrip::terrain
