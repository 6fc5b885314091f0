#include "host_render/game_scene.hpp"

#include <cstdlib>
#include <cstring>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/packing.hpp>

#include "core/files.hpp"
#include "layers/registry.hpp"
#include "support/played_effect.hpp"

namespace cantrip::test {
namespace {

template <typename Value>
void append(std::vector<std::byte>& bytes, Value value) {
  const auto added = std::as_bytes(std::span(&value, 1));
  bytes.insert(bytes.end(), added.begin(), added.end());
}

template <typename Value>
Value texel_at(const std::vector<std::byte>& bytes, std::size_t index) {
  Value value;
  std::memcpy(&value, &bytes.at(index * sizeof(Value)), sizeof(Value));
  return value;
}

bool is_blue_first(VkFormat format) {
  return format == VK_FORMAT_B8G8R8A8_UNORM || format == VK_FORMAT_B8G8R8A8_SRGB;
}

void append_color(std::vector<std::byte>& bytes, VkFormat format, vec4 color) {
  if (format == VK_FORMAT_R16G16B16A16_SFLOAT) {
    append(bytes, glm::packHalf4x16(color));
  } else if (format == VK_FORMAT_R32G32B32A32_SFLOAT) {
    append(bytes, color);
  } else if (format == VK_FORMAT_B10G11R11_UFLOAT_PACK32) {
    append(bytes, glm::packF2x11_1x10(color));
  } else {
    vec4 encoded(srgb_from_linear(color.r), srgb_from_linear(color.g), srgb_from_linear(color.b),
                 color.a);
    if (is_blue_first(format)) {
      std::swap(encoded.r, encoded.b);
    }
    append(bytes, glm::packUnorm4x8(encoded));
  }
}

constexpr uint largest_depth24 = 0xffffffU;

bool is_float_depth(VkFormat format) {
  return format == VK_FORMAT_D32_SFLOAT || format == VK_FORMAT_D32_SFLOAT_S8_UINT;
}

void append_depth(Texels& texels, VkFormat format, float depth) {
  if (format == VK_FORMAT_D16_UNORM) {
    append(texels.depth, glm::packUnorm1x16(depth));
  } else if (is_float_depth(format)) {
    append(texels.depth, depth);
  } else {
    append(texels.depth, static_cast<uint>(std::lround(double{depth} * largest_depth24)));
  }
  if (format == VK_FORMAT_D24_UNORM_S8_UINT || format == VK_FORMAT_D32_SFLOAT_S8_UINT) {
    append(texels.stencil, static_cast<std::uint8_t>(texels.stencil.size() % 251));
  }
}

testing::Environment* const environment = testing::AddGlobalTestEnvironment(new SharedGame);

}  // namespace

SharedGame& shared_game() {
  return dynamic_cast<SharedGame&>(*environment);
}

const GameDevice& SharedGame::device() {
  return device_ ? *device_ : device_.emplace();
}

HostRenderer& SharedGame::renderer(const HostOptions& options) {
  const Key key{options.color_format, options.depth_format, options.frames_in_flight,
                options.quality, options.sky};
  // These compile only what they draw with. The tests of lending make renderers as a game does.
  setenv("CANTRIP_COMPILE_AHEAD", "0", 1);
  HostRenderer& shared = renderers_.try_emplace(key, device().lent, options).first->second;
  unsetenv("CANTRIP_COMPILE_AHEAD");
  return shared;
}

void SharedGame::TearDown() {
  renderers_.clear();
  device_.reset();
}

GameScene::GameScene() {
  view.camera = {.placement = look_at({0.0, 4.0, -2.0}, {0.0, 1.0, 8.0}), .near_distance = 0.5F};
  view.lighting = {.toward_sun = {-0.6F, 0.7F, -0.4F}, .sun = vec3(0.8F, 0.7F, 0.6F)};
}

std::vector<uvec2> GameScene::pixels() const {
  std::vector<uvec2> all;
  all.reserve(std::size_t{size.x} * size.y);
  for (uint index = 0; index < size.x * size.y; ++index) {
    all.emplace_back(index % size.x, index / size.x);
  }
  return all;
}

std::optional<vec3> GameScene::point_at(uvec2 pixel) const {
  const vec3 eye = view.camera.placement.position;
  const vec3 ray = ray_through(view.camera, (vec2(pixel) + 0.5F) / vec2(size),
                               static_cast<float>(size.x) / static_cast<float>(size.y));
  const vec3 on_wall = eye + ray * ((wall_z - eye.z) / ray.z);
  if (has_wall && on_wall.x > 0.0F && on_wall.y > 0.0F) {
    return on_wall;
  }
  const auto floor_at = [&](float z) { return floor_slope * (z - 8.0F); };
  const float descent = floor_slope * ray.z - ray.y;
  const vec3 on_floor = eye + ray * ((eye.y - floor_at(eye.z)) / descent);
  if (descent <= 0.0F || metres_to(on_floor) > std::min(view.depth.far_distance, 60.0F)) {
    return std::nullopt;
  }
  return vec3(on_floor.x, floor_at(on_floor.z), on_floor.z);
}

Texels GameScene::texels() const {
  const HostLighting& light = view.lighting;
  Texels texels;
  for (const uvec2 pixel : pixels()) {
    vec3 color(0.1F, 0.2F, 0.5F);
    float depth = view.depth.reversed ? 0.0F : 1.0F;
    if (const std::optional<vec3> point = point_at(pixel)) {
      const vec3 normal = has_wall && point->y > 0.0F
                              ? vec3(0.0F, 0.0F, -1.0F)
                              : glm::normalize(vec3(0.0F, 1.0F, -floor_slope));
      const float sunlit = std::max(glm::dot(normal, glm::normalize(light.toward_sun)), 0.0F);
      color =
          albedo * (light.sun * sunlit + glm::mix(light.ground, light.sky, 0.5F + 0.5F * normal.y));
      depth = stored_depth_of(metres_to(*point));
    }
    if (painted != nullptr) {
      color = painted->at(pixel.x, pixel.y);
    }
    append_color(texels.color, options.color_format, vec4(color, 0.4F));
    append_depth(texels, options.depth_format, depth);
  }
  return texels;
}

float GameScene::metres_to(vec3 world) const {
  const Placement& eye = view.camera.placement;
  return glm::dot(world - vec3(eye.position), eye.rotation * vec3(0.0F, 0.0F, -1.0F));
}

float GameScene::stored_depth_of(float metres) const {
  double at_zero = view.camera.near_distance;
  double at_one = std::min(double{view.depth.far_distance}, 1e15);
  if (view.depth.reversed) {
    std::swap(at_zero, at_one);
  }
  const glm::dvec4 clip =
      glm::perspectiveRH_ZO(1.0, 1.0, at_zero, at_one) * glm::dvec4(0.0, 0.0, -metres, 1.0);
  return static_cast<float>(clip.z / clip.w);
}

uvec2 GameScene::pixel_of(vec3 world) const {
  const Placement& eye = view.camera.placement;
  const vec3 seen = glm::inverse(eye.rotation) * (world - vec3(eye.position));
  const float focal = 0.5F * static_cast<float>(size.y) / std::tan(0.5F * view.camera.vertical_fov);
  return 0.5F * vec2(size) + vec2(seen.x, -seen.y) * (focal / -seen.z);
}

vec4 GameScene::color_at(const Texels& texels, uvec2 pixel) const {
  const std::size_t index = pixel.y * size.x + pixel.x;
  switch (options.color_format) {
    case VK_FORMAT_R16G16B16A16_SFLOAT:
      return glm::unpackHalf4x16(texel_at<std::uint64_t>(texels.color, index));
    case VK_FORMAT_R32G32B32A32_SFLOAT:
      return texel_at<vec4>(texels.color, index);
    case VK_FORMAT_B10G11R11_UFLOAT_PACK32:
      return {glm::unpackF2x11_1x10(texel_at<uint>(texels.color, index)), 1.0F};
    default:
      const vec4 color = glm::unpackUnorm4x8(texel_at<uint>(texels.color, index));
      return is_blue_first(options.color_format) ? vec4(color.b, color.g, color.r, color.a) : color;
  }
}

bool GameScene::is_same_color(const Texels& first, const Texels& second, uvec2 pixel) const {
  const std::size_t bytes = first.color.size() / size.x / size.y;
  const std::size_t start = (pixel.y * size.x + pixel.x) * bytes;
  return std::memcmp(&first.color.at(start), &second.color.at(start), bytes) == 0;
}

float GameScene::stored_depth_at(const Texels& texels, uvec2 pixel) const {
  const std::size_t index = pixel.y * size.x + pixel.x;
  if (options.depth_format == VK_FORMAT_D16_UNORM) {
    return glm::unpackUnorm1x16(texel_at<std::uint16_t>(texels.depth, index));
  }
  if (is_float_depth(options.depth_format)) {
    return texel_at<float>(texels.depth, index);
  }
  return static_cast<float>(texel_at<uint>(texels.depth, index) & largest_depth24) /
         largest_depth24;
}

std::pair<DrawList, std::shared_ptr<void>> play_shipped(const std::string& name, double seconds,
                                                        dvec3 camera) {
  const auto player = std::make_shared<PlayedEffect>(R"("layers": [])", layer_types());
  const Path file = Path(CONTENT_FOLDER) / (name + ".effect.json");
  player->effect =
      parse_effect(read_file(file, 1U << 20U), file.string(), layer_types(), player->report);
  player->at(seconds, camera);
  player->effect.announce(player->list);
  return {player->list, player};
}

DrawList Game::played(const std::string& layers, double seconds) {
  const auto player =
      std::make_shared<PlayedEffect>(R"("duration": 5, "layers": [)" + layers + "]", layer_types());
  effects_.push_back(player);
  return player->at(seconds, scene.view.camera.placement.position);
}

DrawList Game::shipped(const std::string& name, double seconds) {
  auto [list, effect] = play_shipped(name, seconds, scene.view.camera.placement.position);
  effects_.push_back(effect);
  return list;
}

Texels Game::drawn(const DrawList& list, VkImageLayout layout) {
  GameImages images(game, scene.options, scene.size, layout);
  VkCommandBuffer commands = game.begin();
  images.fill(commands, scene.texels());
  stats = renderer().draw(commands, images.target, scene.view, list);
  images.fetch(commands);
  game.submit(commands);
  game.wait();
  return images.fetched();
}

}  // namespace cantrip::test
