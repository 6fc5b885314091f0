#pragma once

#include <optional>

#include "assets/textures/sheet.hpp"
#include "schema/field.hpp"

namespace cantrip {

using TextureRef = AssetRef<AssetKind::texture, Sheet>;
using PatternRef = AssetRef<AssetKind::pattern, Sheet>;

enum class TextureMapping { flat, polar };

/// What happens after an atlas's last frame.
enum class FramePlay {
  atlas,    ///< It loops if its file says so, and otherwise plays once.
  once,     ///< Nothing is shown.
  hold,     ///< The last frame stays.
  loop,     ///< The first follows the last.
  stretch,  ///< The frames are spread over the life of whatever shows them.
};

/// The one material of sprites, meshes, trails, beams and ground marks. A layer type holds it as a
/// member, and declares it with `part_fields`. docs/materials.md gives the maths.
struct EffectMaterial {
  TextureRef texture;
  TextureMapping mapping = TextureMapping::flat;
  vec2 tiling{1.0F};
  vec2 scroll{0.0F};
  FramePlay play = FramePlay::atlas;
  float fps = 0.0F;
  bool blends_frames = false;

  PatternRef noise;
  vec2 noise_tiling{1.0F};
  vec2 noise_scroll{0.0F};
  bool shuffles_noise = true;
  float noise_amount = 1.0F;
  float warp = 0.0F;
  PatternRef mask;
  Gradient color_map = Gradient::even({Color{}});

  float dissolve = 0.0F;
  float dissolve_softness = 0.1F;
  float edge_width = 0.0F;
  Color edge_color = srgb(0xFF7D1A);
  float edge_intensity = 4.0F;

  float rim = 0.0F;
  Color rim_color;
  float rim_power = 3.0F;
  float rim_contact = 0.0F;
  float fresnel = 0.0F;
  float refraction = 0.0F;
};

Fields fields(Tag<EffectMaterial>);

/// For a layer type's defaults.
inline EffectMaterial material_with(std::string_view built_in_texture) {
  return {.texture = TextureRef(built_in_texture)};
}

/// The height of its frames over their width.
float aspect_of(const EffectMaterial& material);

bool has_frames(const EffectMaterial& material);

/// Never FramePlay::atlas.
FramePlay frame_play(const EffectMaterial& material);

/// Its own `fps`, or else the atlas's.
double frames_per_second(const EffectMaterial& material);

/// Seconds until nothing is shown, if it plays its frames once. Otherwise 0.
double playing_time(const EffectMaterial& material);

/// The frame to show at an age, or nothing once they are over. A fraction blends toward the next.
std::optional<float> frame_at(const EffectMaterial& material, Ticks age, Ticks life);

}  // namespace cantrip
