#pragma once

#include <optional>

#include "core/color.hpp"
#include "core/math.hpp"
#include "draw/draw_list.hpp"

namespace cantrip {

struct Camera {
  Placement placement;  ///< It looks along its own -Z, with +Y up.
  float vertical_fov = glm::radians(46.0F);
  float near_distance = 0.1F;

  bool operator==(const Camera& other) const {
    return placement.position == other.placement.position &&
           placement.rotation == other.placement.rotation && vertical_fov == other.vertical_fov &&
           near_distance == other.near_distance;
  }
};

/// A level camera at `eye` that faces `target`.
Placement look_at(dvec3 eye, dvec3 target);

/// The direction of the ray through a point of the picture, given from (0, 0) at the top left to
/// (1, 1). `aspect` is width over height.
vec3 ray_through(const Camera& camera, vec2 point, float aspect);

/// The light and the air of a scene. An azimuth is the bearing of the light, from +Z toward +X.
struct Lighting {
  float sun_azimuth = 84.0F;
  float sun_elevation = 25.0F;
  Color sun_color = srgb(0xb4ccff);
  float sun_intensity = 1.15F;
  float sun_softness = 2.5F;
  float rim_azimuth = -35.0F;
  float rim_elevation = 18.0F;
  Color rim_color = srgb(0x7fa6ff);
  float rim_intensity = 1.0F;
  float ambient = 0.36F;
  float sky_rotation = 0.0F;
  Color zenith_color = srgb(0x0a0e18);
  Color fog_color = srgb(0x1a2336);
  float fog_distance = 38.0F;
  float occlusion = 1.0F;
  float contact_shadows = 1.0F;

  bool operator==(const Lighting&) const = default;
};

/// An open sky in place of the studio. It takes its colours from the Lighting.
struct Daylight {
  float clouds = 0.5F;
  float hill_height = 3.6F;  ///< In degrees.
  Color hill_color = srgb(0x7d8466);

  bool operator==(const Daylight&) const = default;
};

/// A flagstone floor without end. It is level, but where the draw list has a Relief.
struct Flagstones {
  Color color = srgb(0x474e5a);
  Color joint_color = srgb(0x14171d);
  float stone_size = 1.15F;
  float joint_width = 0.03F;
  float variation = 0.5F;
  float relief = 1.0F;
  float roughness = 0.58F;

  bool operator==(const Flagstones&) const = default;
};

/// What happens to the picture after it is lit.
struct Post {
  float exposure = 1.1F;
  float bloom = 0.24F;
  float bloom_threshold = 0.8F;
  float bloom_spread = 0.7F;
  float haze = 1.0F;
  bool antialias = true;
  vec3 lift{0.0F};
  vec3 gain{1.0F};
  float contrast = 1.0F;
  float saturation = 1.0F;
  float temperature = 0.0F;
  float vignette = 0.45F;
  float aberration = 0.25F;
  float grain = 0.25F;
  float flash = 1.0F;

  bool operator==(const Post&) const = default;
};

/// What a picture shows: the scene, or something about how it is drawn.
enum class DebugView { none, overdraw, depth, normals, wireframe };

/// Everything about a frame that is not in its draw list.
struct FrameSettings {
  Camera camera;  ///< Before the draw list's shake, which the renderer applies.
  Lighting lighting;
  std::optional<Daylight> daylight;
  Post post;
  Flagstones floor;
  bool has_floor = false;
  double floor_height = 0.0;
  uint grain_seed = 0;  ///< A function of the frame's time.
  DebugView debug_view = DebugView::none;

  bool operator==(const FrameSettings&) const = default;
};

/// All that the renderer needs. No frame depends on an earlier one.
struct Frame {
  FrameSettings settings;
  DrawList list;
};

}  // namespace cantrip
