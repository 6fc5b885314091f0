#pragma once

#include <optional>

#include "core/math.hpp"

namespace cantrip::gui {

/// Where a screen is, and how it meets what is behind it. They are drawn in this order.
enum class Mount : std::uint32_t {
  solid,     ///< In the scene. It replaces the surface behind it, and smoke and fire cover it.
  floating,  ///< In the scene, like a hologram. Only solid things hide it.
  overlay,   ///< Flat on the picture, over all of the scene.
  held,      ///< Before the eye, through a lens of its own, and under the glass of a Casing.
};

/// What a held thing is seen through, whatever the camera's field of view. Its space has x to the
/// right and y up, and it looks along -z.
struct Lens {
  float tan_half_height = 1.0F;
  float across = 0.0F;  ///< Where its axis meets the picture, from -1 at the left to 1.
  float margin = 0.0F;  ///< Kept between there and the picture's side, in half heights.
  float up = 0.0F;      ///< Likewise above the middle, in half heights.

  /// From a point of the picture, (0, 0) to (1, 1), and a 1, to the ray that advances one metre.
  mat3 ray_from_picture(float aspect) const;
};

/// A flat rectangle that shows shapes, as a record of a draw list. A Canvas adds it.
struct Screen {
  Mount mount = Mount::solid;
  vec3 corner{0.0F};             ///< The top left: in local space, or else in its lens's.
  vec3 right{1.0F, 0.0F, 0.0F};  ///< One of its units.
  vec3 down{0.0F, -1.0F, 0.0F};  ///< Likewise.
  vec2 size{640.0F, 480.0F};     ///< In its units.
  float radius = 0.0F;           ///< Of its corners.
  float sheen = 0.0F;            ///< How much of its surface's light a solid one keeps.
  Lens lens;
  uint first_shape = 0;
  uint shape_count = 0;
};

/// A screen of `size` units, centred on a point and facing +Z before it is turned.
Screen screen_at(vec3 centre, quat rotation, vec2 size, float metres_per_unit);

/// One that fills a picture of the same shape.
Screen overlay_screen(vec2 size);

struct ScreenHit {
  vec2 point{0.0F};       ///< In its units. It may be beyond its edges, as in a drag.
  float distance = 0.0F;  ///< In lengths of the ray.
  bool is_inside = false;
};

/// Where a ray meets the plane of a screen from the front, if it does.
std::optional<ScreenHit> hit_screen(const Screen& screen, vec3 origin, vec3 direction);

}  // namespace cantrip::gui
