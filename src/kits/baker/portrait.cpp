// A small rasteriser, so that a bake needs no GPU and is the same with any. As with multisampling,
// it finds what is nearest at several samples of a texel, and then shades each facet there once.

#include "kits/baker/portrait.hpp"

#include <bit>

#include "kits/baker/views.shared.h"
#include "kits/models/texels.hpp"

namespace cantrip::baker {
namespace {

using models::Corner;
using models::Finish;

/// Along each side of a texel.
constexpr int samples_across = 2;
constexpr int samples_per_texel = samples_across * samples_across;

constexpr uint no_facet = ~0U;

float cross_of(vec2 first, vec2 second) {
  return first.x * second.y - first.y * second.x;
}

vec3 unit_or_nothing(vec3 vector) {
  return vector / std::max(glm::length(vector), 1e-20F);
}

/// The mip in which a texel is about `blur` of the whole across.
const Bitmap& mip_for(const models::Swatch& swatch, float blur) {
  const float texels = std::min(blur * static_cast<float>(swatch.side()), 1e6F);
  const std::size_t level = std::bit_width(static_cast<uint>(texels * 0.7071F));
  return swatch.mips[std::min(level, swatch.mips.size() - 1)];
}

/// The four texels round a point of a swatch's mip, whose side is a power of two.
struct Footprint {
  std::array<Rgba8, 4> texels;
  vec4 weights;

  Footprint(const Bitmap& mip, vec2 uv) {
    const auto side = static_cast<int>(mip.size.x);
    const vec2 place = glm::clamp(uv * static_cast<float>(side) - 0.5F, -1e9F, 1e9F);
    const ivec2 low = ivec2(place) - ivec2(glm::lessThan(place, vec2(0.0F)));
    const vec2 far = place - vec2(low);
    const vec2 near = 1.0F - far;
    const ivec2 first = low & (side - 1);
    const ivec2 next = (low + 1) & (side - 1);
    texels = {mip.at(first.x, first.y), mip.at(next.x, first.y), mip.at(first.x, next.y),
              mip.at(next.x, next.y)};
    weights = {near.x * near.y, far.x * near.y, near.x * far.y, far.x * far.y};
  }

  bool is_solid() const {
    return glm::dot(weights, vec4(texels[0].a, texels[1].a, texels[2].a, texels[3].a)) >= 127.5F;
  }

  /// From 0 to 1.
  vec4 as_stored() const {
    return mat4(vec4(texels[0]), vec4(texels[1]), vec4(texels[2]), vec4(texels[3])) * weights /
           255.0F;
  }
};

/// A facet as one view has it. Places are counted in samples.
struct FlatFacet {
  vec2 origin{0.0F};       ///< Of its first corner.
  glm::mat2 shares{0.0F};  ///< From an offset to the shares of its second and third corners.
  float blur = 0.0F;       ///< The width of a texel, as a share of its swatches.
  bool is_back = false;
};

/// What a sample has met.
struct Touch {
  float front = -infinity;
  float back = infinity;
  uint facet = no_facet;
};

/// Where a row of samples is inside a triangle.
class RowSpans {
 public:
  explicit RowSpans(std::array<vec2, 3> points) {
    std::ranges::sort(points, {}, [](vec2 point) { return point.y; });
    top_ = points[0];
    middle_ = points[1];
    bottom_ = points[2];
    const auto slope = [](vec2 run) { return run.x / std::max(run.y, 1e-12F); };
    slopes_ = {slope(bottom_ - top_), slope(middle_ - top_), slope(bottom_ - middle_)};
  }

  /// The first row, and the one after the last.
  ivec2 rows(int side) const { return whole_span(top_.y, bottom_.y, side); }

  ivec2 columns(int row, int side) const {
    const auto y = static_cast<float>(row);
    const float one = top_.x + slopes_.x * (y - top_.y);
    const float other =
        y < middle_.y ? top_.x + slopes_.y * (y - top_.y) : middle_.x + slopes_.z * (y - middle_.y);
    return whole_span(std::min(one, other), std::max(one, other), side);
  }

 private:
  /// Two facets that share an edge round it alike, so there is no crack between them.
  static ivec2 whole_span(float from, float to, int side) {
    return glm::clamp(vec2(from, to) + 1.0F, 0.0F, static_cast<float>(side));
  }

  vec2 top_, middle_, bottom_;
  vec3 slopes_;
};

class Sitting {
 public:
  Sitting(std::span<const SitterFacet> sitter, const models::Drum& drum, vec3 direction, int side)
      : sitter_(sitter),
        side_(side * samples_across),
        poses_(sitter.size()),
        touches_(side_ * side_) {
    const mat3 view = view_from_drum(direction, drum.radius, drum.half_height);
    const float half = 0.5F * static_cast<float>(side_);
    for (uint index = 0; index < sitter.size(); ++index) {
      mat3 points;
      for (int corner = 0; corner < 3; ++corner) {
        const vec3 point = view * (sitter[index].corners[corner].position - drum.centre);
        points[corner] = {(vec2(point) + 1.0F) * half - 0.5F, point.z};
      }
      draw(index, points);
    }
  }

  Likeness likeness_of(ivec2 texel) const {
    const ivec2 first = texel * samples_across;
    std::array<Touch, samples_per_texel> touches;
    for (int index = 0; index < samples_per_texel; ++index) {
      const ivec2 at = first + offset_of(index);
      touches[index] = touches_[at.y * side_ + at.x];
    }
    Likeness sum;
    for (int index = 0; index < samples_per_texel; ++index) {
      const uint facet = touches[index].facet;
      if (facet == no_facet) {
        continue;
      }
      vec4 group{0.0F};  // Sums of the offsets and the depths of the facet's samples.
      float count = 0.0F;
      for (int other = index; other < samples_per_texel; ++other) {
        if (Touch& touch = touches[other]; touch.facet == facet) {
          group += vec4(offset_of(other), touch.front, touch.back);
          count += 1.0F;
          touch.facet = no_facet;
        }
      }
      group /= count;
      Likeness one = surface_at(facet, vec2(first) + vec2(group));
      one.front = group.z;
      one.back = group.w;
      sum.add(one, count / samples_per_texel);
    }
    return sum;
  }

 private:
  static ivec2 offset_of(int sample) { return {sample % samples_across, sample / samples_across}; }

  void draw(uint index, const mat3& points) {
    const SitterFacet& facet = sitter_[index];
    const Finish& finish = *facet.finish;
    const vec3 first = points[1] - points[0];
    const vec3 second = points[2] - points[0];
    const float area = cross_of(first, second);
    if (!(std::abs(area) > 1e-9F)) {
      return;
    }
    // Rows go down, so a front runs clockwise.
    const FlatFacet& pose = poses_[index] = {
        points[0], glm::mat2(second.y, -first.y, -second.x, first.x) * (1.0F / area),
        samples_across * std::sqrt(facet.uv_area / std::abs(area)), area > 0.0F};
    const bool is_seen = !pose.is_back || finish.is_two_sided;
    const Bitmap* cut_out = finish.is_cut_out ? &mip_for(*finish.color_map, pose.blur) : nullptr;

    // Its u, v and depth are `origin`, and change by `steps` along a row and down a column.
    const auto& [a, b, c] = facet.corners;
    const vec3 origin{a.uv, points[0].z};
    const glm::mat2x3 steps =
        glm::mat2x3(vec3(b.uv - a.uv, first.z), vec3(c.uv - a.uv, second.z)) * pose.shares;
    const RowSpans spans({points[0], points[1], points[2]});
    const ivec2 rows = spans.rows(side_);
    for (int y = rows[0]; y < rows[1]; ++y) {
      const ivec2 columns = spans.columns(y, side_);
      vec3 here = origin + steps * (vec2(columns[0], y) - pose.origin);
      for (int x = columns[0]; x < columns[1]; ++x, here += steps[0]) {
        Touch& touch = touches_[y * side_ + x];
        const bool is_nearest = is_seen && here.z > touch.front;
        if ((is_nearest || here.z < touch.back) &&
            (cut_out == nullptr || Footprint(*cut_out, here).is_solid())) {
          touch.back = std::min(touch.back, here.z);
          touch.front = is_nearest ? here.z : touch.front;
          touch.facet = is_nearest ? index : touch.facet;
        }
      }
    }
  }

  /// As mesh_surface.glsl has it.
  Likeness surface_at(uint index, vec2 place) const {
    const SitterFacet& facet = sitter_[index];
    const Finish& finish = *facet.finish;
    const FlatFacet& pose = poses_[index];
    const vec2 shares = glm::clamp(pose.shares * (place - pose.origin), 0.0F, 1.0F);
    const auto blend = [&]<typename Member>(Member Corner::* member) {
      return facet.corners[0].*member * (1.0F - shares.x - shares.y) +
             facet.corners[1].*member * shares.x + facet.corners[2].*member * shares.y;
    };
    Likeness likeness{.color = finish.color * blend(&Corner::color),
                      .openness = blend(&Corner::openness),
                      .normal = unit_or_nothing(blend(&Corner::normal)),
                      .roughness = finish.roughness,
                      .coverage = 1.0F,
                      .emissive = finish.emissive};
    const vec2 uv = blend(&Corner::uv);
    float metallic = finish.metallic;
    if (finish.color_map) {
      const Footprint color(mip_for(*finish.color_map, pose.blur), uv);
      likeness.color *= models::linear_of(models::plain_texel(color.as_stored()));
    }
    if (finish.relief_map) {
      const vec4 relief = Footprint(mip_for(*finish.relief_map, pose.blur), uv).as_stored();
      const vec2 tilt = 2.0F * vec2(relief) - 1.0F;
      const float upright = std::sqrt(std::max(1.0F - glm::dot(tilt, tilt), 0.01F));
      likeness.normal = unit_or_nothing(facet.along_u * tilt.x - facet.along_v * tilt.y +
                                        likeness.normal * upright);
      likeness.roughness *= relief.b;
      metallic *= relief.a;
    }
    likeness.normal *= pose.is_back && !finish.keeps_normal ? -1.0F : 1.0F;
    likeness.substance = finish.translucency - metallic;
    return likeness;
  }

  std::span<const SitterFacet> sitter_;
  int side_;  ///< In samples.
  std::vector<FlatFacet> poses_;
  std::vector<Touch> touches_;
};

}  // namespace

std::vector<SitterFacet> sitter_of(const models::Scenery& scenery,
                                   const models::DetailLevel& level) {
  std::vector<SitterFacet> sitter(level.facets.size());
  std::ranges::transform(level.facets, sitter.begin(), [&](const models::Facet& facet) {
    const Corner& a = scenery.corners[facet.corners.x];
    const Corner& b = scenery.corners[facet.corners.y];
    const Corner& c = scenery.corners[facet.corners.z];
    const glm::mat2x3 edges{b.position - a.position, c.position - a.position};
    const vec2 first = b.uv - a.uv;
    const vec2 second = c.uv - a.uv;
    const float area = cross_of(first, second);
    return SitterFacet{{a, b, c},
                       &scenery.finishes[facet.finish],
                       unit_or_nothing(edges * vec2(second.y, -first.y)) * glm::sign(area),
                       unit_or_nothing(edges * vec2(-second.x, first.x)) * glm::sign(area),
                       std::abs(area)};
  });
  return sitter;
}

std::vector<Likeness> portrait_of(std::span<const SitterFacet> sitter, const models::Drum& drum,
                                  vec3 direction, uint side) {
  const Sitting sitting(sitter, drum, direction, static_cast<int>(side));
  std::vector<Likeness> texels;
  texels.reserve(side * side);
  for (uint y = 0; y < side; ++y) {
    for (uint x = 0; x < side; ++x) {
      texels.push_back(sitting.likeness_of({x, y}));
    }
  }
  return texels;
}

}  // namespace cantrip::baker
