#include "editor/art/thumbnail.hpp"

#include <array>

#include "core/color.hpp"

namespace cantrip {
namespace {

/// A pixel is the mean of this many samples across and down.
constexpr uint thumbnail_samples = 2;
constexpr uint sampled_side = thumbnail_side * thumbnail_samples;

constexpr vec3 dark_ground{0.004F, 0.005F, 0.008F};
constexpr vec3 light_ground{0.009F, 0.011F, 0.016F};

vec3 linear_of(Rgba8 texel) {
  static const std::array<float, 256> table = [] {
    std::array<float, 256> values{};
    for (std::size_t sample = 0; sample < values.size(); ++sample) {
      values[sample] = linear_from_srgb(static_cast<float>(sample) / 255.0F);
    }
    return values;
  }();
  return {table[texel.r], table[texel.g], table[texel.b]};
}

/// `light_at` takes a sample's column and row.
template <typename Light>
Bitmap resolved(Light light_at) {
  const auto encoded = [](float light) {
    return static_cast<std::uint8_t>(std::lround(255.0F * srgb_from_linear(saturate(light))));
  };
  Bitmap picture{.size = uvec2(thumbnail_side)};
  for (uint y = 0; y < sampled_side; y += thumbnail_samples) {
    for (uint x = 0; x < sampled_side; x += thumbnail_samples) {
      vec3 sum(0.0F);
      for (uint sample = 0; sample < thumbnail_samples * thumbnail_samples; ++sample) {
        sum += light_at(x + sample % thumbnail_samples, y + sample / thumbnail_samples);
      }
      sum /= thumbnail_samples * thumbnail_samples;
      picture.pixels.emplace_back(encoded(sum.r), encoded(sum.g), encoded(sum.b), 255);
    }
  }
  return picture;
}

/// The texel under a sample, with the frame fitted into the square. Clear beside the frame.
Rgba8 fitted_texel(const Sheet& sheet, uint frame, uint x, uint y) {
  const vec2 size = sheet.layout.frame_size;
  const vec2 from_middle = (vec2(x, y) + 0.5F) / static_cast<float>(sampled_side) - 0.5F;
  const vec2 place = 0.5F * size + from_middle * std::max(size.x, size.y);
  if (place.x < 0.0F || place.y < 0.0F || place.x >= size.x || place.y >= size.y) {
    return Rgba8(0);
  }
  const uvec2 texel = sheet.layout.corner_of(frame) + uvec2(place);
  return sheet.texels.at(texel.x, texel.y);
}

/// The first and the last of an explosion are all but empty.
uint fullest_frame(const Sheet& sheet) {
  constexpr uint stride = sampled_side / 16;
  constexpr uint most_looked_at = 64;
  uint fullest = 0;
  uint most = 0;
  const uint count = sheet.layout.frame_count;
  for (uint frame = 0; frame < count; frame += divide_up(count, most_looked_at)) {
    uint sum = 0;
    for (uint y = stride / 2; y < sampled_side; y += stride) {
      for (uint x = stride / 2; x < sampled_side; x += stride) {
        const Rgba8 texel = fitted_texel(sheet, frame, x, y);
        sum += texel.r + texel.g + texel.b;
      }
    }
    fullest = sum > most ? frame : fullest;
    most = std::max(most, sum);
  }
  return fullest;
}

/// Draws triangles with a depth buffer, through a lens with no perspective.
class MeshSketch {
 public:
  explicit MeshSketch(const Model& model) : model_(model) {
    vec2 least(infinity);
    vec2 most(-infinity);
    for (const Mesh& mesh : model.meshes) {
      for (const Vertex& vertex : mesh.vertices) {
        least = glm::min(least, vec2(view_from_model_ * vertex.position));
        most = glm::max(most, vec2(view_from_model_ * vertex.position));
      }
    }
    constexpr float filled_share = 0.82F;
    middle_ = 0.5F * (least + most);
    zoom_ = filled_share * sampled_side / std::max({most.x - least.x, most.y - least.y, 1e-9F});
    for (const Mesh& mesh : model.meshes) {
      for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
        draw_triangle(mesh, first);
      }
    }
  }

  vec3 light_at(uint x, uint y) const { return light_[y * sampled_side + x]; }

 private:
  vec3 projected(const Vertex& vertex) const {
    const vec3 seen = view_from_model_ * vertex.position;
    return {0.5F * sampled_side + (vec2(seen) - middle_) * vec2(zoom_, -zoom_), seen.z};
  }

  vec3 shaded(const Material& material, const Vertex& point) const {
    constexpr vec3 to_key{-0.45F, 0.7F, 0.55F};
    constexpr vec3 sky{0.1F, 0.12F, 0.16F};
    vec3 albedo = material.base_color * point.color;
    if (material.base_color_texture != no_index) {
      const Bitmap& image = model_.images[material.base_color_texture];
      const uvec2 texel = glm::min(uvec2(glm::fract(point.uv) * vec2(image.size)), image.size - 1U);
      albedo *= linear_of(image.at(texel.x, texel.y));
    }
    vec3 normal = view_from_model_ * point.normal / std::max(glm::length(point.normal), 1e-9F);
    normal = normal.z < 0.0F ? -normal : normal;
    const float key = std::max(glm::dot(normal, to_key), 0.0F);
    const float rim = std::pow(saturate(1.0F - normal.z), 3.0F);
    return albedo * (sky + 0.85F * key * key) + sky * rim;
  }

  void draw_triangle(const Mesh& mesh, std::size_t first) {
    const Vertex& a = mesh.vertices[mesh.indices[first]];
    const Vertex& b = mesh.vertices[mesh.indices[first + 1]];
    const Vertex& c = mesh.vertices[mesh.indices[first + 2]];
    const std::array corners{projected(a), projected(b), projected(c)};
    const auto area_of = [](vec2 p, vec2 q, vec2 r) {
      return (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
    };
    const float area = area_of(corners[0], corners[1], corners[2]);
    const uvec2 from = glm::min(glm::min(corners[0], corners[1]), corners[2]);
    const uvec2 to = glm::max(glm::max(corners[0], corners[1]), corners[2]);
    for (uint y = from.y; area != 0.0F && y <= std::min(to.y, sampled_side - 1); ++y) {
      for (uint x = from.x; x <= std::min(to.x, sampled_side - 1); ++x) {
        const vec2 sample = vec2(x, y) + 0.5F;
        const float of_a = area_of(sample, corners[1], corners[2]) / area;
        const float of_b = area_of(corners[0], sample, corners[2]) / area;
        const float of_c = area_of(corners[0], corners[1], sample) / area;
        const auto mix = [&](auto at_a, auto at_b, auto at_c) {
          return at_a * of_a + at_b * of_b + at_c * of_c;
        };
        const float nearness = mix(corners[0].z, corners[1].z, corners[2].z);
        const uint index = y * sampled_side + x;
        if (std::min({of_a, of_b, of_c}) >= 0.0F && nearness > nearness_[index]) {
          nearness_[index] = nearness;
          light_[index] =
              shaded(model_.materials[mesh.material], {.normal = mix(a.normal, b.normal, c.normal),
                                                       .uv = mix(a.uv, b.uv, c.uv),
                                                       .color = mix(a.color, b.color, c.color)});
        }
      }
    }
  }

  const Model& model_;
  mat3 view_from_model_ =
      glm::mat3_cast(glm::angleAxis(0.5F, vec3(1.0F, 0.0F, 0.0F)) * glm::angleAxis(-0.6F, up_axis));
  vec2 middle_{0.0F};
  float zoom_ = 1.0F;
  std::vector<vec3> light_ = std::vector(std::size_t{sampled_side} * sampled_side, dark_ground);
  std::vector<float> nearness_ = std::vector(light_.size(), -infinity);
};

}  // namespace

Bitmap texture_thumbnail(const Sheet& sheet) {
  constexpr uint chequer = sampled_side / 8;
  const uint frame = fullest_frame(sheet);
  return resolved([&](uint x, uint y) {
    const Rgba8 texel = fitted_texel(sheet, frame, x, y);
    const vec3 ground = (x / chequer + y / chequer) % 2 == 0 ? dark_ground : light_ground;
    return linear_of(texel) + ground * (1.0F - static_cast<float>(texel.a) / 255.0F);
  });
}

Bitmap pattern_thumbnail(const Sheet& sheet) {
  return resolved([&](uint x, uint y) { return linear_of(Rgba8(fitted_texel(sheet, 0, x, y).a)); });
}

Bitmap mesh_thumbnail(const EffectMesh& mesh) {
  const MeshSketch sketch(mesh.model);
  return resolved([&](uint x, uint y) { return sketch.light_at(x, y); });
}

}  // namespace cantrip
