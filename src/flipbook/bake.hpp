// Bakes an effect to a sheet for other engines (docs/flipbooks.md).
#pragma once

#include <functional>
#include <variant>

#include "assets/textures/atlas.hpp"
#include "capture/offscreen.hpp"
#include "scene/scene.hpp"

namespace cantrip {

inline constexpr uvec2 default_flipbook_cell{256};
inline constexpr double default_flipbook_trim = 0.02;

/// The camera is that of the scene's setup, if it has one. Otherwise it is found.
struct FlipbookRecipe {
  Path output;  ///< A .png or an .exr.
  uvec2 grid{1};
  uvec2 cell = default_flipbook_cell;
  dvec2 direction{0.0};        ///< Yaw and pitch, in degrees.
  std::optional<uint> gutter;  ///< Or else a 32nd of a cell, and none with the setup's camera.
  double trim = default_flipbook_trim;
  std::optional<Ticks> from;
  std::optional<Ticks> to;
  std::optional<FrameRate> rate;  ///< In place of `to`.
  bool loops = false;
  bool shows_marks = false;
  bool is_straight = false;  ///< Only for a PNG.
  bool has_motion = false;
  bool has_normals = false;

  bool is_exr() const { return extension_of(output) == ".exr"; }
  uint frame_count() const { return grid.x * grid.y; }
};

struct BakedSheet {
  Path path;
  std::variant<Bitmap, HdrImage> pixels;
};

struct BakedFlipbook {
  Atlas atlas;
  std::vector<BakedSheet> sheets;  ///< The colour, and then any motion and normals.
};

/// Each may throw, to stop the work.
struct BakeProgress {
  std::function<void()> after_drawing = [] {};
  std::function<void()> after_planning = [] {};
  std::function<void()> after_cell = [] {};
};

/// Throws bad input for all that can be known to be wrong without drawing.
void check_flipbook(const FlipbookRecipe& recipe, Scene& scene);

BakedFlipbook bake_flipbook(const FlipbookRecipe& recipe, Scene& scene, Offscreen& offscreen,
                            const BakeProgress& progress = {});

/// Writes every file, or none.
void save_flipbook(const BakedFlipbook& baked);

}  // namespace cantrip
