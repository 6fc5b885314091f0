#include "draw/effect_material.hpp"

#include "schema/part_fields.hpp"
#include "schema/value.hpp"

namespace cantrip {
namespace {

using Look = EffectMaterial;

bool has_texture(const Look& material) {
  return static_cast<bool>(material.texture);
}

bool has_noise(const Look& material) {
  return static_cast<bool>(material.noise);
}

Fields texture_fields() {
  return {
      field(&Look::texture, "texture", "An image, an atlas or a built-in texture").group("Texture"),
      field(&Look::mapping, "mapping", "Whether texture and noise lie flat, or go round the middle")
          .choices({"flat", "polar"})
          .only_if([](const Look& material) { return material.texture || material.noise; }),
      field(&Look::tiling, "tiling", "Repeats of the texture across and down")
          .range(-1000, 1000)
          .slider(0, 8)
          .only_if(has_texture),
      field(&Look::scroll, "scroll", "Repeats that it moves by in a second, rightward and down")
          .range(-1000, 1000)
          .slider(-4, 4)
          .unit("1/s")
          .steady()
          .only_if(has_texture),
      field(&Look::play, "play", "What follows the last frame; stretch spreads them over the life")
          .choices({"atlas", "once", "hold", "loop", "stretch"})
          .only_if(has_frames),
      field(&Look::fps, "fps", "Frames a second, or 0 for the atlas's own rate")
          .range(0, 1000)
          .slider(0, 60)
          .unit("1/s")
          .steady()
          .only_if(has_frames)
          .only_if([](const Look& material) { return material.play != FramePlay::stretch; }),
      field(&Look::blends_frames, "blendFrames", "Each frame fades into the next")
          .only_if(has_frames),
  };
}

Fields noise_fields() {
  return {
      field(&Look::noise, "noise",
            "A second texture, which breaks up, warps and dissolves the first")
          .group("Noise and mask"),
      field(&Look::noise_tiling, "noiseTiling", "Repeats of the noise across and down")
          .range(-1000, 1000)
          .slider(0, 8)
          .only_if(has_noise),
      field(&Look::noise_scroll, "noiseScroll", "Repeats that it moves by in a second")
          .range(-1000, 1000)
          .slider(-4, 4)
          .unit("1/s")
          .steady()
          .only_if(has_noise),
      field(&Look::shuffles_noise, "noiseShuffle",
            "Each piece has its own place in it. Off, it lies as painted")
          .only_if(has_noise),
      field(&Look::noise_amount, "noiseAmount", "How far its dark parts thin the texture")
          .range(0, 1)
          .only_if(has_noise),
      field(&Look::warp, "warp", "How far it pushes the texture and the mask, as a share of them")
          .range(0, 4)
          .slider(0, 0.5)
          .scales_with(Gain::noise)
          .only_if([](const Look& material) {
            return material.noise && (material.texture || material.mask);
          }),
      field(&Look::mask, "mask",
            "Fitted once to the whole surface, which shows where it is bright"),
      field(&Look::color_map, "colorMap", "Colour and opacity for each brightness, dark to bright"),
  };
}

Fields dissolve_fields() {
  const auto has_edge = [](const Look& material) { return material.edge_width > 0.0F; };
  return {
      field(&Look::dissolve, "dissolve", "How much is gone, the darkest parts first")
          .range(0, 1)
          .group("Dissolve"),
      field(&Look::dissolve_softness, "dissolveSoftness", "Range of brightness over which it goes")
          .range(0.001, 1),
      field(&Look::edge_width, "edgeWidth", "Range of brightness that glows before it goes")
          .range(0, 1)
          .slider(0, 0.4),
      field(&Look::edge_color, "edgeColor", "Colour of that edge").only_if(has_edge),
      field(&Look::edge_intensity, "edgeIntensity", "Multiplies it")
          .range(0, 1e4)
          .slider(0, 20)
          .scales_with(Gain::glow)
          .only_if(has_edge),
  };
}

Fields rim_fields() {
  const auto has_rim = [](const Look& material) { return material.rim > 0.0F; };
  return {
      field(&Look::rim, "rim", "Glow where the surface turns away from the camera")
          .range(0, 1e4)
          .slider(0, 10)
          .scales_with(Gain::glow)
          .group("Rim and refraction"),
      field(&Look::rim_color, "rimColor", "Colour of that glow").only_if(has_rim),
      field(&Look::rim_power, "rimPower", "Higher keeps the rim and the fresnel nearer the outline")
          .range(0.1, 32)
          .slider(0.5, 8)
          .only_if(
              [](const Look& material) { return material.rim > 0.0F || material.fresnel != 0.0F; }),
      field(&Look::rim_contact, "rimContact", "It also glows this near to a surface behind it")
          .metres(0, 100)
          .slider(0, 1)
          .only_if(has_rim),
      field(&Look::fresnel, "fresnel",
            "Above 0 it clears what faces the camera; below, the outline")
          .range(-1, 1),
      field(&Look::refraction, "refraction", "Farthest that it shifts what is seen through it")
          .metres(-10, 10)
          .slider(-0.5, 0.5),
  };
}

/// Frames since the start. A frame that begins on a tick begins at exactly that tick.
double frames_gone(const Look& material, Ticks age, Ticks life) {
  const Sheet& sheet = *material.texture.get();
  if (material.play == FramePlay::stretch) {
    return static_cast<double>(age) * sheet.layout.frame_count /
           static_cast<double>(std::max<Ticks>(life, 1));
  }
  const double interval =
      material.fps > 0.0F
          ? ticks_per_second / as_written(material.fps)
          : static_cast<double>(ticks_per_second * sheet.rate.seconds) / sheet.rate.frames;
  return (static_cast<double>(age) + 0.5) / interval;
}

}  // namespace

Fields fields(Tag<EffectMaterial> /*tag*/) {
  return joined({texture_fields(), noise_fields(), dissolve_fields(), rim_fields()});
}

float aspect_of(const EffectMaterial& material) {
  const Sheet* sheet = material.texture ? material.texture.get() : material.mask.get();
  const vec2 size = sheet != nullptr ? sheet->layout.frame_size : uvec2(1);
  return size.y / size.x;
}

bool has_frames(const EffectMaterial& material) {
  return material.texture.get() != nullptr && material.texture.get()->layout.frame_count > 1;
}

FramePlay frame_play(const EffectMaterial& material) {
  if (!has_frames(material)) {
    return FramePlay::hold;
  }
  if (material.play != FramePlay::atlas) {
    return material.play;
  }
  return material.texture.get()->loops ? FramePlay::loop : FramePlay::once;
}

double frames_per_second(const EffectMaterial& material) {
  const Sheet* sheet = material.texture.get();
  return material.fps > 0.0F || sheet == nullptr ? as_written(material.fps)
                                                 : sheet->rate.per_second();
}

double playing_time(const EffectMaterial& material) {
  return frame_play(material) == FramePlay::once
             ? material.texture.get()->layout.frame_count / frames_per_second(material)
             : 0.0;
}

std::optional<float> frame_at(const EffectMaterial& material, Ticks age, Ticks life) {
  constexpr double most_blend = 0.999;  // So that a float never rounds it up to the next frame.

  if (!has_frames(material)) {
    return 0.0F;
  }
  const double count = material.texture.get()->layout.frame_count;
  const FramePlay play = frame_play(material);
  const double gone = frames_gone(material, age, life);
  if (play == FramePlay::once && gone >= count) {
    return std::nullopt;
  }
  const double place = play == FramePlay::loop ? std::fmod(gone, count) : std::min(gone, count - 1);
  const double whole = std::floor(place);
  return static_cast<float>(whole +
                            (material.blends_frames ? std::min(place - whole, most_blend) : 0.0));
}

}  // namespace cantrip
