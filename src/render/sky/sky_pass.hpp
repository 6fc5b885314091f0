#pragma once

#include "draw/open_sky.shared.h"
#include "render/lighting/lighting_pass.hpp"

namespace cantrip {

/// One frame's tables of the air (docs/sky.md).
struct SkyTables {
  gpu::Buffer sky;  ///< The OpenSky.
  gpu::Image transmittance;
  gpu::Image bounce;  ///< Multiple scattering.
  gpu::Image sky_view;
  gpu::Image aerial_added;
  gpu::Image aerial_kept;
};

/// The atmosphere of a frame that has an OpenSky. It keeps nothing from one frame to the next.
class SkyPass {
 public:
  SkyPass(gpu::Device& device, const QualitySettings& quality);

  SkyTables make_tables(gpu::FrameGraph& graph, gpu::Buffer view, const OpenSky& sky) const;

  /// The View again, with the sky's harmonics and the colour of its fog.
  gpu::Buffer light_view(gpu::FrameGraph& graph, gpu::Buffer view, const SkyTables& tables) const;

  /// For render/lighting/sky_map.glsl.
  gpu::Image reflections(const PassContext& context, const SkyTables& tables) const;

  /// Adds the aerial perspective and the mist to lit surfaces, and paints the sky behind them.
  void paint(const PassContext& context, const OpenSky& sky, const SkyTables& tables,
             LitScene scene) const;

 private:
  void draw_space(const PassContext& context, const OpenSky& sky, const SkyTables& tables,
                  LitScene scene) const;
  gpu::Image draw_backdrop(const PassContext& context, const OpenSky& sky,
                           const SkyTables& tables) const;

  gpu::Pipeline transmittance_;
  gpu::Pipeline bounce_;
  gpu::Pipeline sky_view_;
  gpu::Pipeline aerial_;
  gpu::Pipeline ambient_;
  gpu::Pipeline reflections_;
  gpu::Pipeline stars_;
  gpu::Pipeline discs_;
  gpu::Pipeline backdrop_;
  gpu::Pipeline marched_backdrop_;
  gpu::Pipeline paint_;
  float backdrop_lines_;
};

}  // namespace cantrip
