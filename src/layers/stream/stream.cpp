#include "layers/stream/stream.hpp"

#include "core/phase.hpp"
#include "draw/incline.hpp"
#include "fx/whip_fields.hpp"

namespace cantrip {

Fields fields(Tag<Stream> /*tag*/) {
  using S = Stream;
  using Shared = WhipFields<Stream>;
  return Shared::around({
      field(&S::drops, "drops", "Drops in the air at once")
          .range(0, most_limbs_in_run)
          .steady()
          .group("Water"),
      field(&S::drop_size, "dropSize", "Radius of a drop; most are small")
          .metres(0, 5)
          .slider(0, 0.3),
      field(&S::drop_speed, "dropSpeed", "How fast a drop leaves the body")
          .range(0, 100)
          .slider(0, 6)
          .unit("m/s")
          .steady()
          .only_if(Shared::whips),
      field(&S::drop_life, "dropLife", "How long it flies")
          .seconds(0.05, 20)
          .slider(0.2, 2)
          .steady()
          .only_if(Shared::whips),
      field(&S::ripple, "ripple", "Height of the ripples, as a share of the radius")
          .range(0, 1)
          .scales_with(Gain::noise),
      field(&S::ripple_size, "rippleSize", "Width of a ripple")
          .metres(0.02, 20)
          .slider(0.1, 1)
          .steady(),
      field(&S::flow, "flow", "How fast the ripples run along the way")
          .range(-200, 200)
          .slider(-5, 15)
          .unit("m/s")
          .steady()
          .only_if(Shared::whips),
      field(&S::churn, "churn", "How fast they change")
          .range(0, 50)
          .slider(0, 3)
          .unit("Hz")
          .steady(),
      field(&S::tint, "tint", "What white looks like through half a metre of it").group("Look"),
      field(&S::refraction, "refraction", "Its refractive index").range(1, 2.5),
      field(&S::glow_color, "glowColor", "Colour of the light within it"),
      field(&S::glow, "glow", "Brightness of that light")
          .range(0, 1e3)
          .slider(0, 4)
          .scales_with(Gain::glow),
      field(&S::reflection, "reflection", "Multiplies the sky that it mirrors")
          .range(0, 100)
          .slider(0, 10),
      field(&S::glint, "glint", "Multiplies the highlights of the sun and the lights")
          .range(0, 100)
          .slider(0, 4),
      field(&S::foam, "foam", "How much of it is white water").range(0, 1),
      field(&S::foam_color, "foamColor", "Colour of the foam"),
      field(&S::caustic, "caustic", "Brightness of the web of light on the ground below")
          .range(0, 100)
          .slider(0, 4)
          .scales_with(Gain::glow),
  });
}

void draw(const Stream& stream, const LayerFrame& frame, DrawList& out) {
  constexpr float tint_depth = 0.5F;
  constexpr float darkest_tint = 1e-4F;

  const dvec3 lowest = glm::min(frame.ground.under(frame.cast.caster).position,
                                frame.ground.under(frame.cast.target).position);
  const auto way = static_cast<float>(frame.cast.distance);
  const Incline incline = incline_round(frame.ground, frame.cast.target, way);
  // The caustic is laid out from the target, and grows about the layer's own place.
  const dvec3 from_place = frame.cast.target - frame.anchor.position;
  const vec3 origin = out.local(frame.cast.target + from_place * (frame.scale - 1.0));
  const vec3 glow_color = stream.glow_color.premultiplied();
  WaterBody body{.first_limb = static_cast<uint>(out.all<WhipLimb>().size()),
                 .phase = angle_of(frame.age * stream.churn),
                 .absorption = -glm::log(glm::clamp(stream.tint.rgb(), darkest_tint, 1.0F)) /
                               (tint_depth * frame.scale),
                 .refraction = stream.refraction,
                 .inner_light = glow_color * stream.glow,
                 .ripple = stream.ripple,
                 .foam_color = stream.foam_color.premultiplied(),
                 .foam = stream.foam,
                 .caustic = glm::mix(glow_color, stream.foam_color.rgb(), 0.3F) * stream.caustic,
                 .floor = incline.lowest_round(out.local(lowest).y, way),
                 .frequency = 1.0F / stream.ripple_size,
                 .reflection = stream.reflection,
                 .glint = stream.glint,
                 .seed = 50.0F * frame.dice(0).roll(9),
                 .origin = {origin.x, origin.z},
                 .facing = {std::cos(frame.yaw), std::sin(frame.yaw)},
                 .scale = frame.scale};
  if (is_whip(stream)) {
    add_water_whip(stream, frame, body, out);
  } else {
    add_splash(stream, frame, body, out);
  }
  if (body.limb_count + body.drop_count > 0 || body.crown.height > 0.0F) {
    out.add(body);
  }
}

Freedom freedom(const Stream& stream) {
  return is_whip(stream) ? Freedom{} : Freedom{.turning = Turning::yaw, .is_scalable = true};
}

LayerType stream_layer() {
  return layer_type<Stream>("stream");
}

}  // namespace cantrip
