#include "render/lighting/sky_light.hpp"

#include <glm/gtc/packing.hpp>

#include "render/lighting/sky.shared.h"
#include "render/shaders.hpp"

namespace cantrip {
namespace {

/// Reflections hold no more detail than a panorama of this size.
constexpr uvec2 working_size{512, 256};
constexpr float largest_half = 60000.0F;

vec3 panorama_direction(uvec2 pixel, uvec2 size) {
  const vec2 uv = (vec2(pixel) + 0.5F) / vec2(size);
  const float bearing = (0.5F - uv.x) * tau;
  const float level = std::sin(uv.y * pi);
  return {std::sin(bearing) * level, std::cos(uv.y * pi), std::cos(bearing) * level};
}

/// A box filter, which keeps the energy of a small sun.
HdrImage resized_panorama(const HdrImage& source, uvec2 size) {
  HdrImage result{.size = size, .pixels = std::vector<vec4>(std::size_t{size.x} * size.y)};
  for (uint y = 0; y < size.y; ++y) {
    for (uint x = 0; x < size.x; ++x) {
      const uvec2 from = uvec2(x, y) * source.size / size;
      const uvec2 to = glm::max(uvec2(x + 1, y + 1) * source.size / size, from + 1U);
      vec4 sum(0.0F);
      for (uint row = from.y; row < to.y; ++row) {
        for (uint column = from.x; column < to.x; ++column) {
          sum += vec4(vec3(source.at(column, row)), 1.0F);
        }
      }
      result.at(x, y) = glm::clamp(sum / sum.a, 0.0F, largest_half);
    }
  }
  return result;
}

// The first two bands of Ramamoorthi and Hanrahan, "An Efficient Representation for Irradiance
// Environment Maps" (2001). Irradiance / pi is mean(L) + 2 mean(L d) . n.
std::array<vec3, 4> irradiance_harmonics(const HdrImage& panorama) {
  std::array<dvec3, 4> sums{};
  double total = 0.0;
  for (uint y = 0; y < panorama.size.y; ++y) {
    for (uint x = 0; x < panorama.size.x; ++x) {
      const vec3 direction = panorama_direction({x, y}, panorama.size);
      const double area = std::sqrt(1.0F - direction.y * direction.y);
      const dvec3 light = dvec3(panorama.at(x, y)) * area;
      sums[0] += light;
      for (int axis = 0; axis < 3; ++axis) {
        sums[axis + 1] += light * (2.0 * direction[axis]);
      }
      total += area;
    }
  }
  return {sums[0] / total, sums[1] / total, sums[2] / total, sums[3] / total};
}

gpu::Texture prefiltered(gpu::Device& device, const HdrImage& panorama) {
  std::vector<std::uint64_t> halves(panorama.pixels.size());
  std::ranges::transform(panorama.pixels, halves.begin(), glm::packHalf4x16);
  const gpu::Texture source =
      device.texture({.size = panorama.size, .mips = gpu::full_mip_count(panorama.size)},
                     std::as_bytes(std::span(halves)));
  gpu::Texture result = device.texture({.size = uvec2(sky_map_side), .mips = sky_map_mips});

  const gpu::Pipeline prefilter = device.compute(shaders::prefilter_sky_comp);
  gpu::FrameGraph graph;
  graph.pass("sky");
  for (uint mip = 0; mip < sky_map_mips; ++mip) {
    graph.dispatch(prefilter, gpu::mip_size(result.desc.size, mip),
                   {{graph.import(source), gpu::Sampler::mipmapped_repeat},
                    gpu::mip_of(graph.import(result), mip)},
                   static_cast<float>(mip) / (sky_map_mips - 1));
  }
  device.submit(graph);
  return result;
}

/// The sums of `irradiance_harmonics`, for a sky that is linear in height over an even ground.
std::array<vec3, 4> dome_harmonics(const SkyDome& dome) {
  const vec3 mean = 0.25F * (dome.horizon + dome.zenith) + 0.5F * dome.ground;
  const vec3 upward = dome.horizon / 6.0F + dome.zenith / 3.0F - 0.5F * dome.ground;
  return {mean, vec3(0.0F), upward, vec3(0.0F)};
}

}  // namespace

HdrImage make_studio_sky() {
  struct SoftBox {
    vec3 direction;
    vec2 half_size;
    vec3 light;
  };
  const std::array boxes{
      SoftBox{{0.15F, 0.95F, 0.25F}, {0.5F, 0.32F}, {1.5F, 1.8F, 2.4F}},     // Overhead.
      SoftBox{{0.78F, 0.45F, 0.42F}, {0.28F, 0.2F}, {2.6F, 3.2F, 4.4F}},     // Key.
      SoftBox{{-0.6F, 0.35F, 0.75F}, {0.09F, 0.32F}, {1.4F, 2.0F, 3.6F}},    // Rim strip.
      SoftBox{{-0.35F, 0.2F, -0.85F}, {0.55F, 0.28F}, {3.3F, 3.2F, 3.3F}}};  // Fill.
  const vec3 floor_light(0.035F, 0.042F, 0.06F);
  const vec3 wall_light(0.11F, 0.15F, 0.24F);

  HdrImage sky{.size = working_size / 2U};
  for (uint y = 0; y < sky.size.y; ++y) {
    for (uint x = 0; x < sky.size.x; ++x) {
      const vec3 direction = panorama_direction({x, y}, sky.size);
      vec3 light = glm::mix(floor_light, wall_light, glm::smoothstep(-0.1F, 0.25F, direction.y));
      for (const SoftBox& box : boxes) {
        const vec3 axis = glm::normalize(box.direction);
        const vec3 across = glm::normalize(glm::cross(up_axis, axis));
        const vec2 sideways(glm::dot(direction, across),
                            glm::dot(direction, glm::cross(axis, across)));
        const vec2 place = glm::abs(sideways) / std::max(glm::dot(direction, axis), 1e-3F);
        const vec2 inside =
            1.0F - glm::smoothstep(box.half_size * 0.8F, box.half_size * 1.2F, place);
        light += box.light * inside.x * inside.y * glm::step(0.0F, glm::dot(direction, axis));
      }
      sky.pixels.emplace_back(light, 1.0F);
    }
  }
  return sky;
}

std::optional<SkyDome> day_dome(const FrameSettings& settings, const View& view) {
  if (!settings.daylight) {
    return std::nullopt;
  }
  const vec3 sky = 0.5F * (view.zenith_color + view.fog_color);
  const vec3 on_floor = view.sun_light * view.sun_direction.y + sky * view.ambient;
  return SkyDome{
      .zenith = view.zenith_color, .horizon = sky, .ground = settings.floor.color.rgb() * on_floor};
}

SkyLight::SkyLight(gpu::Device& device, const HdrImage* panorama) {
  HdrImage working;
  if (panorama != nullptr) {
    const bool is_small = panorama->size.x < working_size.x;
    working = resized_panorama(*panorama, is_small ? working_size / 2U : working_size);
  } else {
    working = make_studio_sky();
    dome_ = device.compute(shaders::sky_dome_comp);
  }
  harmonics_ = irradiance_harmonics(working);
  reflections_ = prefiltered(device, working);
}

void SkyLight::light(const std::optional<SkyDome>& dome, View& view) const {
  const std::array sums = dome_ && dome ? dome_harmonics(*dome) : harmonics_;
  const float cosine = std::cos(view.sky_rotation);
  const float sine = std::sin(view.sky_rotation);
  const std::array turned{sums[0], sums[1] * cosine + sums[3] * sine, sums[2],
                          sums[3] * cosine - sums[1] * sine};
  for (std::size_t index = 0; index < turned.size(); ++index) {
    view.ambient_harmonics[index] = vec4(turned[index] * view.ambient, 0.0F);
  }
}

gpu::Image SkyLight::reflections(const PassContext& context, std::optional<SkyDome> dome) const {
  gpu::FrameGraph& graph = context.graph;
  if (!dome_ || !dome) {
    return graph.import(reflections_);
  }
  // It follows the frame's colours, and is too smooth to need the full size.
  const gpu::Image map = graph.image({.size = uvec2(sky_map_side / 2), .mips = sky_map_mips});
  for (uint mip = 0; mip < sky_map_mips; ++mip) {
    dome->blur = static_cast<float>(mip) / (sky_map_mips - 1);
    graph.dispatch(*dome_, gpu::mip_size(map.size, mip), {gpu::mip_of(map, mip)}, *dome);
  }
  return map;
}

}  // namespace cantrip
