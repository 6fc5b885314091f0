#include "scene/handheld/phone_shape.hpp"

namespace cantrip {
namespace {

constexpr float millimetre = 0.001F;

/// At a text scale of 1. The rows' titles are then 10 pixels high in a picture of 360.
constexpr float millimetres_per_unit = 0.225F;

constexpr float status_bar_height = 36.0F;
constexpr float home_bar_height = 20.0F;

constexpr float widest_bevel = 2.3F * millimetre;
constexpr float button_height = 0.7F * millimetre;

/// How it is turned as it starts to rise, in degrees: pitch, yaw and roll.
constexpr vec3 lowered_turn{-38.0F, -10.0F, -9.0F};

gui::Lens phone_lens(const HandheldStyle& style) {
  const PhonePose& pose = style.pose;
  const float roll = glm::radians(pose.roll);
  const float half_width = pose.size * (style.model.width / style.model.height * std::cos(roll) +
                                        std::abs(std::sin(roll)));
  return {std::tan(glm::radians(style.fov) / 2.0F), pose.x, half_width, pose.y};
}

CasingLook phone_look(const HandheldStyle& style) {
  const PhoneModel& model = style.model;
  const PhoneLighting& light = style.lighting;
  const float azimuth = glm::radians(light.azimuth);
  const float elevation = glm::radians(light.elevation);
  return {.half_size = vec3(model.width, model.height, model.thickness) * (0.5F * millimetre),
          .corner_radius = model.corner_radius * millimetre,
          .metal = style.materials.metal.rgb(),
          .roughness = style.materials.roughness,
          .bezel = style.materials.bezel.rgb(),
          .reflection = style.materials.reflection,
          .key_direction = {std::sin(azimuth) * std::cos(elevation), std::sin(elevation),
                            std::cos(azimuth) * std::cos(elevation)},
          .ambient = light.ambient,
          .key_light = light.color.rgb() * light.intensity,
          .surroundings = light.surroundings,
          .bevel = std::min(widest_bevel, 0.4F * model.thickness * millimetre),
          .button_height = model.has_buttons ? button_height : 0.0F};
}

}  // namespace

PhoneLayout::PhoneLayout(const HandheldStyle& style)
    : metres_per_unit(millimetres_per_unit * style.screen.text_scale * millimetre),
      size((vec2(style.model.width, style.model.height) - 2.0F * style.model.bezel) * millimetre /
           metres_per_unit),
      status_bar{.max = {size.x, status_bar_height}},
      pages{{0.0F, status_bar_height}, {size.x, size.y - home_bar_height}},
      home_bar{{0.0F, pages.max.y}, size} {}

PhoneShape::PhoneShape(const HandheldStyle& style, float risen) {
  const PhonePose& pose = style.pose;
  casing.lens = phone_lens(style);
  casing.look = phone_look(style);

  // The turn lags the lift, as a wrist does an arm.
  const vec3 half_size = casing.look.half_size;
  const float half_picture = half_size.y / pose.size;
  const float drop = half_picture * (1.0F + pose.y) + 1.1F * glm::length(vec2(half_size));
  casing.centre = {0.0F, -drop * (1.0F - ease_out(risen, 3.5F)),
                   -half_picture / casing.lens.tan_half_height - half_size.z};
  const vec3 turn =
      vec3(-pose.pitch, pose.yaw, pose.roll) + lowered_turn * (1.0F - ease_out(risen, 2.0F));
  casing.rotation = quat(glm::radians(turn));

  const PhoneLayout layout(style);
  screen = gui::screen_at(casing.centre + casing.rotation * vec3(0.0F, 0.0F, half_size.z),
                          casing.rotation, layout.size, layout.metres_per_unit);
  screen.mount = gui::Mount::held;
  screen.lens = casing.lens;
  screen.radius = std::max(style.model.corner_radius - style.model.bezel, 0.0F) * millimetre /
                  layout.metres_per_unit;
}

std::optional<vec2> PhoneShape::point_under(const PicturePoint& point) const {
  const vec3 ray = screen.lens.ray_from_picture(point.aspect) * vec3(point.at, 1.0F);
  const std::optional<gui::ScreenHit> hit = gui::hit_screen(screen, vec3(0.0F), ray);
  return hit ? std::optional(hit->point) : std::nullopt;
}

bool PhoneShape::covers(vec2 point) const {
  const vec2 half_body = vec2(casing.look.half_size) / glm::length(screen.right);
  return gui::Box::around(screen.size * 0.5F, half_body).contains(point);
}

}  // namespace cantrip
