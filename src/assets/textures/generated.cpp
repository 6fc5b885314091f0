// The drawings of the built-in textures. Each takes a point of the unit square, from its top left.
// The numbers are chosen by eye.
#include "assets/textures/generated.hpp"

#include <numeric>

#include "core/color.hpp"
#include "core/text.hpp"
#include "core/tiling_noise.hpp"

namespace cantrip {
namespace {

constexpr uint generated_side = 256;
constexpr Dice texture_dice{0x7E87};

float falloff(float distance, float width) {
  return std::exp(-distance * distance / (width * width));
}

/// 1 at the middle, and 0 with no slope at a distance of 1.
float window(float distance) {
  const float inside = std::max(1.0F - distance * distance, 0.0F);
  return inside * inside;
}

vec2 centred(vec2 uv) {
  return 2.0F * uv - 1.0F;
}

/// The distances to the nearest and the second nearest of one point in each cell (Worley 1996).
vec2 cell_distances(vec2 uv, int cells) {
  const vec2 place = uv * static_cast<float>(cells);
  const ivec2 home = glm::floor(place);
  vec2 nearest(infinity);
  for (int y = -1; y <= 1; ++y) {
    for (int x = -1; x <= 1; ++x) {
      const ivec2 cell = home + ivec2(x, y);
      const uvec2 wrapped = (cell + cells) % cells;
      const vec2 point =
          vec2(cell) + 0.5F + 0.42F * lattice_roll(texture_dice, wrapped.x, wrapped.y);
      const float distance = glm::distance(point, place);
      nearest = {std::min(nearest.x, distance), std::clamp(distance, nearest.x, nearest.y)};
    }
  }
  return nearest;
}

vec2 swirled(vec2 uv, float amount) {
  return glm::fract(uv + amount * warp_noise(texture_dice.of(1), uv, ivec2(4), 2));
}

float draw_clouds(vec2 uv) {
  return cloud_noise(texture_dice, swirled(uv, 0.03F), ivec2(4), 5);
}

float draw_billows(vec2 uv) {
  const vec2 place = swirled(uv, 0.02F);
  return -cell_distances(place, 4).x - 0.45F * cell_distances(place, 9).x -
         0.2F * cell_distances(place, 20).x;
}

float draw_cells(vec2 uv) {
  return -cell_distances(uv, 7).x;
}

float draw_streaks(vec2 uv) {
  const vec2 waved(uv.x, uv.y + 0.02F * cloud_noise(texture_dice.of(2), uv, ivec2(2, 4), 2));
  return cloud_noise(texture_dice, waved, ivec2(2, 16), 3);
}

float draw_flames(vec2 uv) {
  const vec2 place = swirled(uv, 0.04F);
  return cloud_noise(texture_dice, place, ivec2(8, 2), 4) -
         std::abs(cloud_noise(texture_dice.of(3), place, ivec2(8, 4), 2));
}

float draw_veins(vec2 uv) {
  const vec2 distances = cell_distances(swirled(uv, 0.035F), 5);
  const float gap = distances.y - distances.x;
  const float strength = 0.75F + 0.45F * cloud_noise(texture_dice.of(4), uv, ivec2(4), 2);
  return strength * (0.6F * falloff(gap, 0.05F) + 0.4F * std::exp(-5.0F * gap));
}

float draw_hexagons(vec2 uv) {
  const vec2 period(1.0F, std::numbers::sqrt3_v<float>);
  const vec2 place = uv * vec2(7.0F, 4.0F) * period;
  const vec2 even = glm::mod(place, period) - 0.5F * period;
  const vec2 odd = glm::mod(place + 0.5F * period, period) - 0.5F * period;
  const vec2 offset = glm::abs(glm::dot(even, even) < glm::dot(odd, odd) ? even : odd);
  const float gap = 0.5F - std::max(offset.x, glm::dot(offset, 0.5F * period));
  return 0.7F * falloff(gap, 0.035F) + 0.3F * std::exp(-9.0F * gap);
}

float draw_glow(vec2 uv) {
  const float radius = glm::length(centred(uv));
  return window(radius) / (1.0F + 9.0F * radius * radius);
}

float draw_disc(vec2 uv) {
  return glm::smoothstep(1.0F, 0.55F, glm::length(centred(uv)));
}

float draw_halo(vec2 uv) {
  const float gap = glm::length(centred(uv)) - 0.8F;
  return 0.65F * falloff(gap, 0.03F) + 0.35F * window(gap / (gap > 0.0F ? 0.19F : 0.45F));
}

float draw_flare(vec2 uv) {
  const vec2 point = glm::abs(centred(uv));
  const auto arm = [](float along, float across) {
    const float left = std::max(1.0F - along, 0.0F);
    return left * left * falloff(across, 0.012F + 0.05F * left * left * left);
  };
  const vec2 slanted = vec2(point.x + point.y, point.x - point.y) * 1.6F;
  const float arms = std::max(arm(point.x, point.y), arm(point.y, point.x));
  const float radius = glm::length(point);
  const float heart = window(radius) / (1.0F + 90.0F * radius * radius);
  return 1.0F - (1.0F - arms) * (1.0F - heart) * (1.0F - 0.5F * arm(slanted.x, slanted.y));
}

float draw_rays(vec2 uv) {
  const vec2 point = centred(uv);
  const float radius = glm::length(point);
  const vec2 round(std::atan2(point.y, point.x) / tau + 1.0F, 0.37F);
  const float ray =
      saturate(0.45F + 0.9F * cloud_noise(texture_dice.of(5), round, ivec2(32, 1), 3));
  const float left = std::max(1.0F - radius / (0.45F + 0.55F * ray), 0.0F);
  return left * left * std::lerp(0.1F + 0.9F * ray * ray, 1.0F, falloff(radius, 0.2F));
}

float draw_spike(vec2 uv) {
  const float half_width =
      1.9F * uv.y * uv.y * std::sqrt(std::max(1.0F - uv.y * uv.y * uv.y, 0.0F));
  return window(centred(uv).x / std::max(0.9F * half_width, 1e-4F)) *
         glm::smoothstep(0.0F, 0.3F, uv.y) * glm::smoothstep(1.0F, 0.85F, uv.y);
}

float draw_band(vec2 uv) {
  const float across = centred(uv).y;
  return window(across) / (1.0F + 4.0F * across * across);
}

float draw_edge(vec2 uv) {
  return glm::smoothstep(0.0F, 0.07F, uv.y) *
         std::pow(1.0F - saturate(uv.y / 0.93F - 0.075F), 2.4F);
}

float draw_fade(vec2 uv) {
  return ease_smooth(uv.y);
}

struct Drawing {
  std::string_view name;
  float (*draw)(vec2 uv);
  bool is_ranked = false;  ///< Its values are spread evenly, so that it dissolves at an even pace.
};

constexpr std::array<Drawing, 16> drawings{{
    {"clouds", draw_clouds, true},
    {"billows", draw_billows, true},
    {"cells", draw_cells, true},
    {"streaks", draw_streaks, true},
    {"flames", draw_flames, true},
    {"veins", draw_veins},
    {"hexagons", draw_hexagons},
    {"glow", draw_glow},
    {"disc", draw_disc},
    {"halo", draw_halo},
    {"flare", draw_flare},
    {"rays", draw_rays},
    {"spike", draw_spike},
    {"band", draw_band},
    {"edge", draw_edge},
    {"fade", draw_fade},
}};

/// Replaces each value with the share of them that is lower.
void rank_values(std::vector<float>& values) {
  std::vector<uint> order(values.size());
  std::iota(order.begin(), order.end(), 0U);
  std::ranges::stable_sort(order, {}, [&](uint index) { return values[index]; });
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    values[order[rank]] = static_cast<float>(rank) / static_cast<float>(order.size() - 1);
  }
}

/// Empty if nothing has that name.
std::vector<float> values_of(std::string_view name) {
  const auto drawing = std::ranges::find_if(
      drawings, [name](const Drawing& each) { return equal_ignoring_case(each.name, name); });
  if (drawing == drawings.end()) {
    return {};
  }
  std::vector<float> values;
  for (uint y = 0; y < generated_side; ++y) {
    for (uint x = 0; x < generated_side; ++x) {
      values.push_back(drawing->draw((vec2(x, y) + 0.5F) / static_cast<float>(generated_side)));
    }
  }
  if (drawing->is_ranked) {
    rank_values(values);
  }
  return values;
}

/// Each value is the alpha, and `grey_of` it is the colour.
template <typename Grey>
Flipbook flipbook_from(std::span<const float> values, Grey grey_of) {
  Bitmap image{.size = uvec2(generated_side)};
  for (const float value : values) {
    const float share = saturate(value);
    image.pixels.emplace_back(glm::round(255.0F * vec4(vec3(grey_of(share)), share)));
  }
  return flipbook_of(std::move(image));
}

}  // namespace

std::vector<std::string> generated_texture_names() {
  std::vector<std::string> names(drawings.size());
  std::ranges::transform(drawings, names.begin(), &Drawing::name);
  return names;
}

std::optional<Sheet> generated_texture(std::string_view name) {
  const std::vector<float> values = values_of(name);
  if (values.empty()) {
    return std::nullopt;
  }
  // It is premultiplied before it is rounded. Eight bits of alpha would put rings in a bright glow.
  const Flipbook light = flipbook_from(values, srgb_from_linear);
  const SheetLayout layout(uvec2(generated_side), 1, light.padding);
  return Sheet{layout, pack_frames(light.frames, layout, Padding::wrapped)};
}

std::optional<Sheet> generated_pattern(std::string_view name) {
  const std::vector<float> values = values_of(name);
  if (values.empty()) {
    return std::nullopt;
  }
  return pattern_sheet(flipbook_from(values, [](float /*share*/) { return 1.0F; }),
                       std::string(name));
}

}  // namespace cantrip
