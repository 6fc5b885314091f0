#include "scene/handheld/sign_board.hpp"

#include "core/color.hpp"
#include "core/dice.hpp"
#include "draw/light.shared.h"

namespace cantrip {
namespace {

enum BoardMaterial : std::uint8_t {
  board_steel,
  board_trim,
  board_glass,
  board_timber,
  board_stone,
  board_lamp
};

/// The body, and then a post and its footing for each side.
enum BoardNode : std::uint8_t { body_node, post_nodes, footing_nodes = 3, board_node_count = 5 };

// In metres, of a sign whose gauge is 1.
constexpr float frame_width = 0.035F;
constexpr float timber_margin = 0.1F;
constexpr float post_half_width = 0.045F;
constexpr float post_setback = 0.075F;
constexpr float slat_pitch = 0.115F;

constexpr vec3 lamp_light{1.0F, 0.74F, 0.46F};

/// The lamp lights the ground only while the camera is this near, and fades in over half of that.
constexpr float lamp_range = 160.0F;

/// A footing goes this far down, so that no slope shows its underside.
constexpr float footing_depth = 0.5F;

/// Adds boxes to a model, each with its edges cut so that they catch the light.
class Joiner {
 public:
  explicit Joiner(Model& model) : model_(model) {}

  void add(int node, BoardMaterial material, const Transform& place, vec3 half_size, vec3 chamfer,
           vec3 tint = vec3(1.0F)) {
    Mesh& mesh = mesh_for(node, material);
    const auto first = static_cast<uint>(mesh.vertices.size());
    const auto signs_of = [](uint corner) {
      return vec3(uvec3(corner, corner >> 1U, corner >> 2U) & 1U) * 2.0F - 1.0F;
    };
    // Each corner has a vertex on each of its three faces.
    for (uint corner = 0; corner < 8; ++corner) {
      for (int axis = 0; axis < 3; ++axis) {
        vec3 normal(0.0F);
        normal[axis] = signs_of(corner)[axis];
        const vec3 point = signs_of(corner) * (half_size - chamfer) + normal * chamfer;
        const bool runs_up = half_size.y > half_size.x;
        const vec3 along = (point + place.translation) * vec3(1.0F, 1.0F, 0.7F);
        const vec2 uv =
            runs_up ? vec2(along.y, along.x + along.z) : vec2(along.x, along.y + along.z);
        mesh.vertices.push_back({.position = place.translation + place.rotation * point,
                                 .normal = place.rotation * normal,
                                 .uv = uv * vec2(0.6F, 2.4F) + 7.0F * tint.g,
                                 .color = vec4(tint, 1.0F)});
      }
    }
    const auto at = [first](uint corner, uint axis) { return first + 3 * corner + axis; };
    for (uint axis = 0; axis < 3; ++axis) {
      const uint next = (axis + 1) % 3;
      const uint last = (axis + 2) % 3;
      for (const uint side : {0U, 1U << axis}) {
        add_quad(mesh, {at(side, axis), at(side | 1U << next, axis),
                        at(side | 1U << next | 1U << last, axis), at(side | 1U << last, axis)});
      }
      for (const uint edge : {0U, 1U << next, 1U << last, 1U << next | 1U << last}) {
        const uint end = edge | 1U << axis;
        add_quad(mesh, {at(edge, next), at(end, next), at(end, last), at(edge, last)});
      }
    }
    for (uint corner = 0; corner < 8; ++corner) {
      add_triangle(mesh, at(corner, 0), at(corner, 1), at(corner, 2));
    }
  }

 private:
  Mesh& mesh_for(int node, BoardMaterial material) {
    for (const Part& part : model_.parts) {
      if (part.node == node && model_.meshes[part.mesh].material == material) {
        return model_.meshes[part.mesh];
      }
    }
    model_.parts.push_back({node, static_cast<int>(model_.meshes.size())});
    return model_.meshes.emplace_back(Mesh{.material = material});
  }

  /// Wound to face as its vertices do.
  static void add_triangle(Mesh& mesh, uint a, uint b, uint c) {
    const std::vector<Vertex>& all = mesh.vertices;
    const vec3 facing =
        glm::cross(all[b].position - all[a].position, all[c].position - all[a].position);
    const bool is_turned = glm::dot(facing, all[a].normal + all[b].normal + all[c].normal) < 0.0F;
    mesh.indices.insert(mesh.indices.end(), {a, is_turned ? c : b, is_turned ? b : c});
  }

  static void add_quad(Mesh& mesh, const std::array<uint, 4>& corners) {
    add_triangle(mesh, corners[0], corners[1], corners[2]);
    add_triangle(mesh, corners[0], corners[2], corners[3]);
  }

  Model& model_;
};

/// Oiled larch, with its grain running across. It tiles.
Bitmap timber_grain() {
  constexpr uint side = 128;
  Bitmap grain{.size = uvec2(side)};
  grain.pixels.reserve(std::size_t{side} * side);
  for (uint y = 0; y < side; ++y) {
    for (uint x = 0; x < side; ++x) {
      const vec2 turn = vec2(x, y) * (tau / side);
      const float wander = 1.3F * std::sin(turn.x + 2.0F * turn.y) +
                           0.7F * std::sin(2.0F * turn.x - 3.0F * turn.y + 1.0F);
      const float ring = std::pow(0.5F + 0.5F * std::sin(17.0F * turn.y + 2.0F * wander), 3.0F);
      const float shade = 1.0F - 0.2F * ring - 0.14F * unit_float(hash(y, 1U)) + 0.03F * wander;
      grain.pixels.emplace_back(glm::min(vec3(205, 160, 112) * shade, 255.0F), 255);
    }
  }
  return grain;
}

std::vector<Material> board_materials() {
  return {{.base_color = srgb(0x565c63).rgba, .metallic = 0.15F, .roughness = 0.5F},
          {.base_color = srgb(0xb4b0aa).rgba, .metallic = 1.0F, .roughness = 0.38F},
          {.base_color = srgb(0x050608).rgba, .roughness = 0.42F},
          {.roughness = 0.72F, .base_color_texture = 0},
          {.base_color = srgb(0x77756f).rgba, .roughness = 0.92F},
          {.emissive = lamp_light * 5.0F}};
}

void add_bezel(Joiner& joiner, vec2 half_screen, float gauge) {
  const float width = frame_width * gauge;
  const auto add_slab = [&](BoardMaterial material, float margin, float front, float back) {
    const float half_depth = 0.5F * (back - front) * gauge;
    joiner.add(body_node, material, {{0.0F, 0.0F, -front * gauge - half_depth}},
               {half_screen + margin, half_depth}, vec3(0.004F * gauge));
  };
  add_slab(board_glass, 0.55F * width, 0.001F, 0.03F);
  add_slab(board_trim, width, 0.006F, 0.055F);
}

/// Slats behind the screen, a bolt at each corner, and a roof with a strip light under it.
void add_shelter(Joiner& joiner, vec2 half_size, float gauge) {
  const auto slats = static_cast<uint>(std::ceil(2.0F * half_size.y / (slat_pitch * gauge)));
  const float pitch = 2.0F * half_size.y / static_cast<float>(slats);
  for (uint slat = 0; slat < slats; ++slat) {
    const float y = (static_cast<float>(slat) + 0.5F) * pitch - half_size.y;
    const float shade = 0.7F + 0.3F * unit_float(hash(slat, 2U));
    joiner.add(body_node, board_timber, {{0.0F, y, -post_setback * gauge}},
               {half_size.x, 0.47F * pitch, 0.02F * gauge}, vec3(0.005F * gauge), vec3(shade));
  }
  joiner.add(body_node, board_steel, {{0.0F, 0.0F, -post_setback * gauge}},
             {half_size, 0.006F * gauge}, vec3(0.0F), vec3(0.2F));
  for (const vec2 corner : {vec2(-1, -1), vec2(1, -1), vec2(-1, 1), vec2(1, 1)}) {
    const vec2 place = corner * (half_size + gauge * vec2(post_half_width, -0.12F));
    joiner.add(body_node, board_trim, {{place, (post_half_width - post_setback) * gauge}},
               vec3(0.013F, 0.013F, 0.008F) * gauge, vec3(0.006F * gauge));
  }
  const quat slope = glm::angleAxis(glm::radians(-9.0F), vec3(1.0F, 0.0F, 0.0F));
  const vec3 ridge(0.0F, half_size.y + 0.075F * gauge, 0.0F);
  joiner.add(body_node, board_lamp, {ridge + slope * vec3(0.0F, -0.02F, 0.15F) * gauge, slope},
             {0.6F * half_size.x, 0.006F * gauge, 0.01F * gauge}, vec3(0.002F * gauge));
  joiner.add(body_node, board_timber, {ridge, slope},
             vec3(half_size.x, 0.0F, 0.0F) + vec3(0.16F, 0.016F, 0.2F) * gauge,
             vec3(0.005F * gauge), vec3(0.8F));
  joiner.add(body_node, board_steel, {ridge + vec3(0.0F, 0.026F * gauge, 0.0F), slope},
             vec3(half_size.x, 0.0F, 0.0F) + vec3(0.19F, 0.011F, 0.23F) * gauge,
             vec3(0.005F * gauge));
}

}  // namespace

SignBoard::SignBoard(vec2 screen_size, bool has_posts)
    : has_posts_(has_posts), gauge_(std::pow(screen_size.x * screen_size.y / 1.92F, 0.35F)) {
  model_.name = "sign";
  model_.materials = board_materials();
  model_.images.push_back(timber_grain());
  model_.nodes.resize(has_posts ? board_node_count : 1);
  Joiner joiner(model_);
  add_bezel(joiner, 0.5F * screen_size, gauge_);
  if (!has_posts) {
    return;
  }
  const vec2 half_size = 0.5F * screen_size + (frame_width + timber_margin) * gauge_;
  add_shelter(joiner, half_size, gauge_);
  const float half_post = post_half_width * gauge_;
  post_top_ = half_size + vec2(half_post, 0.06F * gauge_);
  for (int side = 0; side < 2; ++side) {
    // A post is a metre long, down from its node, until it is stretched.
    joiner.add(post_nodes + side, board_steel, {{0.0F, -0.5F, 0.0F}}, {half_post, 0.5F, half_post},
               {0.16F * half_post, 0.0F, 0.16F * half_post});
    joiner.add(footing_nodes + side, board_stone, {{0.0F, 0.07F * gauge_ - footing_depth, 0.0F}},
               {2.4F * half_post, footing_depth, 2.4F * half_post}, vec3(0.015F * gauge_));
  }
}

void SignBoard::draw(const Placement& place, const Ground& ground, DrawList& list) const {
  const std::size_t first = list.node_transforms.size();
  list.models.push_back(
      {.model = &model_,
       .local_from_model = Transform{list.local(place.position), place.rotation}.matrix(),
       .first_node = static_cast<uint>(first),
       .first_morph = static_cast<uint>(list.morph_weights.size())});
  list.node_transforms.resize(first + model_.nodes.size(), mat4(1.0F));
  if (!has_posts_) {
    return;
  }
  const vec3 lamp = list.local(place.to_world({0.0F, 0.8F * post_top_.y, 0.55F * gauge_}));
  const float lit =
      1.0F - progress(glm::length(lamp) / gauge_, 0.5F * lamp_range, 0.5F * lamp_range);
  if (lit > 0.0F) {
    list.add(PointLight{lamp, 5.5F * gauge_, lamp_light * (0.55F * lit * gauge_ * gauge_),
                        0.6F * gauge_});
  }
  for (int side = 0; side < 2; ++side) {
    const vec3 top(side == 0 ? -post_top_.x : post_top_.x, post_top_.y, -post_setback * gauge_);
    const dvec3 in_scene = place.to_world(top);
    const float length = std::max(
        static_cast<float>(in_scene.y - ground.under(in_scene).position.y), 2.0F * post_top_.y);
    list.node_transforms[first + post_nodes + side] =
        Transform{.translation = top, .scale = {1.0F, length, 1.0F}}.matrix();
    list.node_transforms[first + footing_nodes + side] = Transform{top - up_axis * length}.matrix();
  }
}

}  // namespace cantrip
