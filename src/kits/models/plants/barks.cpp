#include "kits/models/plants/barks.hpp"

#include <mutex>

#include "core/tiling_noise.hpp"
#include "kits/models/texels.hpp"

namespace cantrip::models::plants {
namespace {

struct BarkPoint {
  vec3 color{0.0F};
  float height = 0.0F;  ///< In metres.
};

/// A point's place among cells that repeat (Worley, "A Cellular Texture Basis Function", 1996).
struct BarkCell {
  float inset = 0.0F;  ///< From the nearest crack, in cells.
  vec2 offset{0.0F};   ///< From its own cell's middle.
  float roll = 0.0F;   ///< Its own cell's, from -1 to 1.
};

/// `cells` are powers of two.
BarkCell cell_at(Dice dice, vec2 uv, ivec2 cells) {
  const vec2 place = uv * vec2(cells);
  const ivec2 home = glm::floor(place);
  BarkCell cell;
  vec2 nearest{9.0F};
  for (int index = 0; index < 9; ++index) {
    const ivec2 other = home + ivec2(index % 3 - 1, index / 3 - 1);
    const uvec2 wrapped = other & (cells - 1);
    const vec2 roll = lattice_roll(dice, wrapped.x, wrapped.y);
    const vec2 offset = place - vec2(other) - 0.5F - 0.47F * roll;
    const float square = glm::dot(offset, offset);
    if (square < nearest.x) {
      nearest = {square, nearest.x};
      cell = {.offset = offset, .roll = 2.0F * glm::fract(53.0F * roll.x) - 1.0F};
    } else {
      nearest.y = std::min(nearest.y, square);
    }
  }
  cell.inset = std::sqrt(nearest.y) - std::sqrt(nearest.x);
  return cell;
}

vec3 with_lichen(vec3 color, vec2 uv, float grain, float amount) {
  const float patch = cloud_noise(Dice{90}, uv, {4, 4}, 2) + 0.5F * grain;
  return glm::mix(color, vec3(0.62F, 0.74F, 0.62F), amount * glm::smoothstep(0.3F, 0.6F, patch));
}

/// An oak's: long ridges that part and join, and are broken across into blocks.
BarkPoint furrowed_at(vec2 uv) {
  const vec2 bent = uv + vec2(0.011F, 0.02F) * warp_noise(Dice{1}, uv, {8, 16}, 3);
  const BarkCell ridge = cell_at(Dice{2}, bent, {16, 4});
  const BarkCell block = cell_at(Dice{3}, bent, {32, 32});
  const float grain = cloud_noise(Dice{4}, uv, {64, 64}, 2);
  const float fibre = gradient_noise(Dice{22}, bent, {128, 8});
  const float inset = ridge.inset + 0.11F * block.roll + 0.06F * (grain + fibre);
  const float crest = ease_out(progress(inset, -0.03F, 0.7F), 2.0F);
  const float whole = progress(block.inset + 0.1F * ridge.roll + 0.06F * grain, -0.06F, 0.2F);
  const vec3 color = glm::mix(vec3(0.07F, 0.055F, 0.045F), vec3(0.60F, 0.57F, 0.52F), crest);
  return {with_lichen(color, uv, grain, 0.6F * crest * crest) * (0.6F + 0.4F * whole) *
              (1.0F + 0.35F * grain + 0.2F * (fibre + block.roll)),
          0.018F * crest + 0.003F * (whole + block.roll * crest) + 0.002F * grain + 0.001F * fibre};
}

/// A pine's: broad plates that flake in layers.
BarkPoint plated_at(vec2 uv) {
  const vec2 bent = uv + vec2(0.012F, 0.02F) * warp_noise(Dice{5}, uv, {16, 16}, 3);
  const BarkCell plate = cell_at(Dice{6}, bent, {16, 4});
  const BarkCell flake = cell_at(Dice{7}, bent, {32, 32});
  const float grain = cloud_noise(Dice{8}, uv, {64, 64}, 2);
  const float healed = gradient_noise(Dice{23}, uv, {8, 8});
  const float face = glm::smoothstep(-0.06F, 0.3F, plate.inset + 0.1F * (flake.roll + healed));
  const vec3 skin = glm::mix(vec3(0.60F, 0.43F, 0.32F), vec3(0.60F, 0.57F, 0.54F),
                             saturate(0.2F + plate.inset + 0.45F * flake.roll + 0.3F * healed));
  const float seam = 0.62F + 0.38F * progress(flake.inset + 0.05F * grain, 0.0F, 0.12F);
  return {glm::mix(vec3(0.08F, 0.055F, 0.045F), skin * seam, face) *
              (1.0F + 0.3F * grain + 0.2F * flake.roll + 0.12F * plate.roll),
          face * (0.012F + 0.003F * plate.roll + 0.0025F * flake.roll) + 0.0013F * grain};
}

/// A spruce's: small scales that lift at their lower edges.
BarkPoint scaly_at(vec2 uv) {
  const vec2 bent = uv + 0.012F * warp_noise(Dice{9}, uv, {16, 16}, 2);
  const BarkCell scale = cell_at(Dice{10}, bent, {32, 16});
  const float grain = cloud_noise(Dice{11}, uv, {64, 64}, 2);
  const float streak = cloud_noise(Dice{12}, uv, {16, 2}, 2);
  const float face = glm::smoothstep(0.0F, 0.2F, scale.inset + 0.06F * streak + 0.04F);
  const vec3 skin = glm::mix(vec3(0.56F, 0.43F, 0.36F), vec3(0.58F, 0.56F, 0.53F),
                             saturate(0.5F + 0.4F * scale.roll + 0.4F * streak));
  return {
      with_lichen(skin, uv, grain, 0.4F) * (0.5F + 0.5F * face) * (1.0F + 0.2F * (grain + streak)),
      face * (0.002F + 0.0025F * scale.offset.y) + 0.0007F * grain + 0.003F * streak};
}

/// A birch's: white, with fine dashes across it and black scars.
BarkPoint papery_at(vec2 uv) {
  const float grain = cloud_noise(Dice{13}, uv, {32, 128}, 2);
  const float split = gradient_noise(Dice{24}, uv, {64, 16});
  const float bands = cloud_noise(Dice{14}, uv, {2, 16}, 3);
  const float dash = glm::smoothstep(0.36F, 0.6F, gradient_noise(Dice{15}, uv, {16, 256}));
  const BarkCell scar = cell_at(Dice{16}, uv, {4, 16});
  const float diamond = 0.75F * std::abs(scar.offset.x) + 1.35F * std::abs(scar.offset.y);
  const float black = std::max(
      progress(0.24F + 0.42F * scar.roll - diamond + 0.22F * grain + 0.12F * split, 0.0F, 0.08F),
      progress(cloud_noise(Dice{17}, uv, {4, 16}, 3) + 0.25F * (grain + split), 0.38F, 0.1F));
  const vec3 paper = glm::mix(vec3(0.80F, 0.79F, 0.75F), vec3(0.46F, 0.42F, 0.36F),
                              saturate(0.3F + 1.1F * bands + 0.3F * grain));
  return {glm::mix(paper * (1.0F - 0.62F * dash), vec3(0.055F + 0.04F * grain), black),
          0.001F * (bands + dash) + black * (0.004F * grain - 0.002F)};
}

/// A palm's: the scars of old fronds, with fine splits between them.
BarkPoint ringed_at(vec2 uv) {
  const float rings = 12.0F * uv.y + 0.16F * cloud_noise(Dice{18}, uv, {2, 8}, 2) +
                      0.5F * gradient_noise(Dice{19}, {0.3F, uv.y}, {1, 4});
  const float along = glm::fract(rings);
  const float band = glm::smoothstep(0.0F, 0.2F, along) * (1.0F - progress(along, 0.9F, 0.1F));
  const float fibre = cloud_noise(Dice{20}, uv, {64, 16}, 3);
  const float stain = cloud_noise(Dice{21}, uv, {4, 4}, 3);
  const vec3 skin = glm::mix(vec3(0.50F, 0.43F, 0.35F), vec3(0.66F, 0.64F, 0.60F), along);
  return {skin * (0.42F + 0.58F * band) * (1.0F + 0.3F * fibre + 0.25F * stain),
          band * (0.009F - 0.004F * along) + 0.0016F * fibre};
}

Bark paint_bark(BarkPoint (*point_at)(vec2), vec2 tile) {
  constexpr uint side = 512;
  Bitmap color{.size = uvec2(side), .pixels = std::vector<Rgba8>(std::size_t{side} * side)};
  Bitmap relief = color;
  std::vector<float> heights(color.pixels.size());
  for (uint index = 0; index < heights.size(); ++index) {
    const BarkPoint point = point_at((vec2(uvec2(index % side, index / side)) + 0.5F) / vec2(side));
    color.pixels[index] = srgb_texel(point.color, 1.0F);
    heights[index] = point.height;
  }
  const auto height = [&](uint x, uint y) { return heights[y % side * side + x % side]; };
  for (uint y = 0; y < side; ++y) {
    for (uint x = 0; x < side; ++x) {
      const vec2 falls{height(x - 1, y) - height(x + 1, y), height(x, y + 1) - height(x, y - 1)};
      const vec3 normal = glm::normalize(vec3(falls * vec2(side) / (2.0F * tile), 1.0F));
      relief.at(x, y) = plain_texel({0.5F + 0.5F * vec2(normal), 1.0F, 1.0F});
    }
  }
  return {{make_swatch(std::move(color), SwatchKind::color),
           make_swatch(std::move(relief), SwatchKind::relief)},
          tile};
}

}  // namespace

const Bark& bark_of(BarkKind kind) {
  constexpr std::array patterns{furrowed_at, plated_at, scaly_at, papery_at, ringed_at};
  constexpr std::array tiles{vec2(0.95F, 1.5F), vec2(1.0F, 1.2F), vec2(0.8F, 0.7F),
                             vec2(0.9F, 2.2F), vec2(1.0F, 1.5F)};
  static std::array<Bark, patterns.size()> barks;
  static std::array<std::once_flag, patterns.size()> painted;
  const auto index = static_cast<std::size_t>(kind);
  std::call_once(painted.at(index),
                 [&] { barks.at(index) = paint_bark(patterns.at(index), tiles.at(index)); });
  return barks.at(index);
}

}  // namespace cantrip::models::plants
