#include "core/directions.hpp"
#include "draw/light.shared.h"
#include "fx/layer_type.hpp"

namespace cantrip {
namespace {

/// A point light, or a ring of them that shares its intensity.
struct Light {
  Color color;
  float intensity = 5.0F;
  float radius = 8.0F;
  float source_radius = 0.5F;
  int count = 1;
  float ring_radius = 1.0F;
  float rise = 0.1F;
  float fade = 0.5F;
  float punch = 0.0F;
  float punch_time = 0.25F;
  float flicker = 0.0F;
  float flicker_rate = 7.0F;
};

Fields fields(Tag<Light> /*tag*/) {
  return Fields{
      field(&Light::color, "color", "Colour of the light").group("Light"),
      field(&Light::intensity, "intensity", "Brightness of a white surface 1 m away")
          .range(0, 1e6)
          .slider(0, 100)
          .scales_with(Gain::lights),
      field(&Light::radius, "radius", "Distance at which the light ends")
          .metres(0, 1e4)
          .slider(0, 40),
      field(&Light::source_radius, "sourceRadius", "Size of what glows, which rests on the ground")
          .metres(0, 1e3)
          .slider(0, 4),
      field(&Light::count, "count", "Lights that share the intensity")
          .range(0, max_lights)
          .slider(1, 12)
          .steady(),
      field(&Light::ring_radius, "ringRadius", "Distance from the anchor to each of the lights")
          .metres(0, 1e4)
          .slider(0, 20)
          .only_if([](const Light& light) { return light.count > 1; }),
      field(&Light::rise, "rise", "Time to come on").seconds(0, 60).slider(0, 2).group("Timing"),
      field(&Light::fade, "fade", "Time to go out, after the duration").seconds(0, 60).slider(0, 4),
      field(&Light::punch, "punch", "Extra brightness at the start, as a multiple of the intensity")
          .range(0, 100)
          .slider(0, 6)
          .scales_with(Gain::impact),
      field(&Light::punch_time, "punchTime", "Time for the punch to fall to about a third")
          .seconds(0.001, 60)
          .slider(0.01, 2)
          .only_if([](const Light& light) { return light.punch > 0.0F; }),
      field(&Light::flicker, "flicker", "How far the brightness wavers").range(0, 1),
      field(&Light::flicker_rate, "flickerRate", "How fast it wavers")
          .range(0, 100)
          .slider(0, 20)
          .unit("Hz")
          .steady()
          .only_if([](const Light& light) { return light.flicker > 0.0F; }),
  };
}

/// A slow swell with a quicker flutter on it, in [-1, 1]. The two rates never fall into step.
float flutter(Dice dice, double cycles) {
  constexpr float swell_share = 0.65F;
  constexpr double flutter_speed = 2.37;
  return glm::mix(wander(dice.of(1), cycles * flutter_speed), wander(dice, cycles), swell_share);
}

dvec3 light_position(const Light& light, const LayerFrame& frame, int index) {
  const float angle = tau * static_cast<float>(index) / static_cast<float>(light.count);
  const float reach = light.count > 1 ? light.ring_radius : 0.0F;
  dvec3 position = frame.anchor.to_world(reach * level_direction(angle));
  // A light that lay in the ground would only graze it, and show nothing.
  position.y = std::max(position.y, frame.ground.under(position).position.y + light.source_radius);
  return position;
}

void draw(const Light& light, const LayerFrame& frame, DrawList& out) {
  const float punch = light.punch * std::exp(-static_cast<float>(frame.age) / light.punch_time);
  // Light falls with the square of the distance, so this keeps a larger pool of it as bright.
  const float intensity = light.intensity * frame.scale * frame.scale;
  const float level = intensity * frame.presence(light.rise, light.fade) * (1.0F + punch);
  if (level <= 0.0F || light.radius <= 0.0F) {
    return;
  }
  for (int index = 0; index < light.count; ++index) {
    const float waver = light.flicker * flutter(frame.dice(index), frame.age * light.flicker_rate);
    const float share = level * (1.0F + waver) / static_cast<float>(light.count);
    out.add(PointLight{.position = out.local(light_position(light, frame, index)),
                       .radius = light.radius,
                       .intensity = vec3(light.color.premultiplied()) * share,
                       .source_radius = light.source_radius});
  }
}

Freedom freedom(const Light& light) {
  return {.turning = light.count > 1 ? Turning::free : Turning::none, .is_scalable = true};
}

double tail(const Light& light) {
  return light.fade;
}

Cost cost(const Light& light, double /*duration*/) {
  return {.lights = static_cast<std::uint64_t>(light.count)};
}

}  // namespace

LayerType light_layer() {
  return layer_type<Light>("light");
}

}  // namespace cantrip
