// A small rasteriser, so that a bake needs no GPU and is the same with any.

#include "kits/baker/portrait.hpp"

#include "kits/baker/views.shared.h"
#include "kits/models/texels.hpp"

namespace cantrip::baker {
namespace {

using models::Corner;
using models::Facet;
using models::Finish;

constexpr uint no_facet = ~0U;

float cross_of(vec2 first, vec2 second) {
  return first.x * second.y - first.y * second.x;
}

/// The nearest facet at a sample.
struct Touch {
  uint facet = no_facet;
  float depth = -infinity;
  vec3 weights{0.0F};
  float blur = 0.0F;  ///< The width of a sample, as a share of its swatches.
  bool is_back = false;
};

const Bitmap& mip_for(const models::Swatch& swatch, float blur) {
  const float level = std::log2(std::max(blur * static_cast<float>(swatch.side()), 1.0F));
  return swatch.mips[std::min<std::size_t>(std::lround(level), swatch.mips.size() - 1)];
}

class Sitting {
 public:
  Sitting(const models::Scenery& scenery, const models::Drum& drum, vec3 direction, uint side)
      : scenery_(scenery), side_(static_cast<int>(side)), touches_(side * side) {
    const mat3 view = view_from_drum(direction, drum.radius, drum.half_height);
    const float half = 0.5F * static_cast<float>(side);
    points_.reserve(scenery.corners.size());
    for (const Corner& corner : scenery.corners) {
      const vec3 point = view * (corner.position - drum.centre);
      points_.emplace_back((vec2(point) + 1.0F) * half - 0.5F, point.z);
    }
    for (uint facet = 0; facet < facets().size(); ++facet) {
      draw(facet);
    }
  }

  std::vector<Likeness> likenesses() const {
    std::vector<Likeness> all(touches_.size());
    std::ranges::transform(touches_, all.begin(), [this](const Touch& touch) {
      return touch.facet != no_facet ? likeness_at(touch) : Likeness{};
    });
    return all;
  }

 private:
  const std::vector<Facet>& facets() const { return scenery_.levels.back().facets; }

  template <typename Member>
  Member blend(const Facet& facet, vec3 weights, Member Corner::* member) const {
    const auto at = [&](int corner) { return scenery_.corners[facet.corners[corner]].*member; };
    return at(0) * weights.x + at(1) * weights.y + at(2) * weights.z;
  }

  void draw(uint index) {
    const Facet& facet = facets()[index];
    const Finish& finish = scenery_.finishes[facet.finish];
    const vec3 a = points_[facet.corners.x];
    const vec3 b = points_[facet.corners.y];
    const vec3 c = points_[facet.corners.z];
    // Rows go down, so a front runs clockwise.
    const float area = cross_of(b - a, c - a);
    if (area == 0.0F || (area > 0.0F && !finish.is_two_sided)) {
      return;
    }
    const auto uv = [&](int corner) { return scenery_.corners[facet.corners[corner]].uv; };
    const float blur = std::sqrt(std::abs(cross_of(uv(1) - uv(0), uv(2) - uv(0)) / area));
    const Bitmap* cut_out = finish.is_cut_out ? &mip_for(*finish.color_map, blur) : nullptr;
    const ivec2 first = glm::max(ivec2(glm::ceil(glm::min(a, glm::min(b, c)))), 0);
    const ivec2 last = glm::min(ivec2(glm::floor(glm::max(a, glm::max(b, c)))), side_ - 1);
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) {
        const vec3 here{x, y, 0.0F};
        const vec3 weights = vec3(cross_of(b - here, c - here), cross_of(c - here, a - here),
                                  cross_of(a - here, b - here)) /
                             area;
        const float depth = glm::dot(weights, vec3(a.z, b.z, c.z));
        Touch& touch = touches_[y * side_ + x];
        if (std::min({weights.x, weights.y, weights.z}) >= 0.0F && depth > touch.depth &&
            (cut_out == nullptr || sample_of(*cut_out, facet, weights).a >= 0.5F)) {
          touch = {index, depth, weights, blur, area > 0.0F};
        }
      }
    }
  }

  vec4 sample_of(const Bitmap& mip, const Facet& facet, vec3 weights) const {
    return models::sample_repeating(mip, blend(facet, weights, &Corner::uv));
  }

  Likeness likeness_at(const Touch& touch) const {
    const Facet& facet = facets()[touch.facet];
    const Finish& finish = scenery_.finishes[facet.finish];
    const auto texel_of = [&](const std::shared_ptr<const models::Swatch>& swatch) {
      return swatch ? sample_of(mip_for(*swatch, touch.blur), facet, touch.weights) : vec4(1.0F);
    };
    const vec3 color = models::linear_of(models::plain_texel(texel_of(finish.color_map)));
    const vec4 relief = texel_of(finish.relief_map);
    const vec3 normal = glm::normalize(blend(facet, touch.weights, &Corner::normal) + 1e-9F);
    return {.coverage = 1.0F,
            .depth = touch.depth,
            .color = color * finish.color * blend(facet, touch.weights, &Corner::color),
            .normal = touch.is_back && !finish.keeps_normal ? -normal : normal,
            .emissive = finish.emissive,
            .openness = blend(facet, touch.weights, &Corner::openness),
            .roughness = finish.roughness * relief.b,
            .substance = finish.translucency - finish.metallic * relief.a};
  }

  const models::Scenery& scenery_;
  int side_;
  std::vector<vec3> points_;  ///< Of each corner: its place among the samples, and its depth.
  std::vector<Touch> touches_;
};

}  // namespace

void Likeness::add(const Likeness& other, float weight) {
  coverage += other.coverage * weight;
  depth += other.depth * weight;
  color += other.color * weight;
  normal += other.normal * weight;
  emissive += other.emissive * weight;
  openness += other.openness * weight;
  roughness += other.roughness * weight;
  substance += other.substance * weight;
}

std::vector<Likeness> portrait_of(const models::Scenery& scenery, const models::Drum& drum,
                                  vec3 direction, uint side) {
  return Sitting(scenery, drum, direction, side).likenesses();
}

}  // namespace cantrip::baker
