#include "kits/models/plants/leaf_canvas.hpp"

#include "kits/models/texels.hpp"

namespace cantrip::models::plants {
namespace {

constexpr int canvas_side = 512;

vec2 right_of(vec2 way) {
  return {way.y, -way.x};
}

/// A leaf's half width along its length, without its lobes.
class LeafProfile {
 public:
  explicit LeafProfile(const LeafOutline& outline) {
    const float skew = std::log(0.5F) / std::log(outline.widest);
    for (std::size_t index = 1; index < steps; ++index) {
      const float arch = std::sin(pi * std::pow(static_cast<float>(index) / steps, skew));
      widths_[index] = outline.half_width * std::pow(arch, 1.0F / outline.bluntness);
    }
  }

  float at(float along) const {
    const float place = saturate(along) * steps;
    const auto index = static_cast<std::size_t>(place);
    return glm::mix(widths_[index], widths_[index + 1], place - static_cast<float>(index));
  }

 private:
  static constexpr std::size_t steps = 32;
  std::array<float, steps + 2> widths_{};
};

}  // namespace

LeafCanvas::LeafCanvas(vec2 foot, glm::mat2 uv_from_place)
    : foot_(foot),
      uv_from_place_(uv_from_place),
      place_from_uv_(glm::inverse(uv_from_place)),
      texel_width_(std::sqrt(std::abs(glm::determinant(place_from_uv_))) / canvas_side),
      texels_(std::size_t{canvas_side} * canvas_side) {}

bool LeafCanvas::holds(vec2 place, float margin) const {
  const vec2 from_middle = glm::abs(foot_ + uv_from_place_ * place - 0.5F);
  return std::max(from_middle.x, from_middle.y) < 0.5F - margin;
}

template <typename Paint>
void LeafCanvas::along(vec2 from, vec2 to, float radius, const Paint& paint) {
  constexpr auto side = static_cast<float>(canvas_side);
  const vec2 start = foot_ + uv_from_place_ * from;
  const vec2 end = foot_ + uv_from_place_ * to;
  const vec2 margin = radius * (glm::abs(uv_from_place_[0]) + glm::abs(uv_from_place_[1]));
  const ivec2 first = glm::max(ivec2((glm::min(start, end) - margin) * side) - 1, 1);
  const ivec2 last = glm::min(ivec2((glm::max(start, end) + margin) * side) + 1, canvas_side - 2);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      paint(texels_[y * canvas_side + x], place_from_uv_ * ((vec2(x, y) + 0.5F) / side - foot_));
    }
  }
}

void LeafCanvas::lay(Dab& texel, float inside, vec3 color, vec2 tilt) const {
  const float cover = saturate(0.5F + 0.7F * inside / texel_width_);
  if (cover > 0.0F) {
    texel.cover += cover * (1.0F - texel.cover);
    texel.color = glm::mix(texel.color, color, cover / texel.cover);
    texel.tilt = glm::mix(texel.tilt, tilt, cover / texel.cover);
  }
}

void LeafCanvas::stroke(vec2 from, vec2 to, vec2 radii, vec3 color, vec2 tilt) {
  const vec2 line = to - from;
  const float scale = 1.0F / glm::dot(line, line);
  along(from, to, std::max(radii.x, radii.y), [&](Dab& texel, vec2 place) {
    const float share = saturate(glm::dot(place - from, line) * scale);
    const vec2 offset = place - from - share * line;
    const float radius = glm::mix(radii.x, radii.y, share);
    lay(texel, radius - glm::length(offset), color, tilt + 0.3F * offset / (radius + texel_width_));
  });
}

void LeafCanvas::leaf(const PaintedLeaf& leaf, const LeafOutline& outline) {
  const float length = glm::distance(leaf.base, leaf.tip);
  const vec2 ahead = (leaf.tip - leaf.base) / length;
  const vec2 right = right_of(ahead);
  const float roll = glm::dot(leaf.tilt, right);
  const float narrowing = 1.0F - 0.9F * roll * roll;
  const LeafProfile profile(outline);

  const float shadow_width = 0.16F * length;
  along(
      leaf.base, leaf.tip, length * outline.half_width + shadow_width, [&](Dab& texel, vec2 place) {
        const float t = glm::dot(place - leaf.base, ahead) / length;

        const float across =
            (glm::dot(place - leaf.base, right) / length - leaf.bend * t * (1.0F - t)) / narrowing;
        const float side = across > 0.0F ? 1.0F : -1.0F;
        const float out = std::abs(across);

        // Lobes and their veins slant toward the tip, and those of the two sides alternate.
        const float rib =
            2.0F * glm::fract((t - 0.55F * out) * outline.lobes + 0.17F * side) - 1.0F;
        const float beyond = std::max({-t, t - 1.0F, 0.0F});
        const float inside =
            (profile.at(t) * (1.0F - outline.notch * rib * rib) - out - beyond) * length;

        // It shades the leaves that it lies on, which parts it from them.
        const float shadow = progress(inside, -shadow_width, shadow_width);
        texel.color *= 1.0F - 0.45F * shadow * shadow;
        if (inside < -texel_width_ || beyond > 0.0F) {
          return;
        }
        const float midrib = saturate(1.3F - out / (0.022F * (1.2F - t)));
        const float vein = std::max(midrib, 0.45F * saturate(1.0F - 5.0F * std::abs(rib)));
        const vec3 blade = leaf.color * (0.84F + 0.24F * t + 0.05F * side);
        const vec2 cup =
            right * side * (0.9F * out - 0.25F) + ahead * (0.5F * t - 0.25F + 0.1F * rib);
        lay(texel, inside * narrowing, blade * glm::mix(vec3(1.0F), vec3(1.8F, 1.5F, 1.3F), vein),
            leaf.tilt + cup);
      });
}

SwatchPair LeafCanvas::swatches() const {
  const vec2 along_u = glm::normalize(place_from_uv_[0]);
  const vec2 along_v = glm::normalize(place_from_uv_[1]);
  Bitmap color{.size = uvec2(canvas_side), .pixels = std::vector<Rgba8>(texels_.size())};
  Bitmap relief = color;
  for (std::size_t index = 0; index < texels_.size(); ++index) {
    const Dab& texel = texels_[index];
    const vec2 tilt{glm::dot(texel.tilt, along_u), -glm::dot(texel.tilt, along_v)};
    color.pixels[index] = srgb_texel(texel.color, texel.cover);
    relief.pixels[index] = plain_texel({0.5F + 0.5F * tilt, 1.0F, 1.0F});
  }
  return {make_swatch(std::move(color), SwatchKind::cut_out),
          make_swatch(std::move(relief), SwatchKind::relief)};
}

}  // namespace cantrip::models::plants
