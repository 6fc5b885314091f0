#include "core/phase.hpp"
#include "draw/gradient_stops.hpp"
#include "draw/incline.hpp"
#include "draw/pool.shared.h"
#include "fx/layer_type.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

/// Dark water on the ground, which opens outward, turns, and closes over.
struct Pool {
  float radius = 3.0F;
  float raggedness = 0.4F;
  float detail = 0.9F;
  float reach = 1.5F;

  Color color = srgb(0x030B14);
  float gloss = 0.9F;
  float ripple = 0.3F;
  float ripple_size = 0.7F;
  float ripple_speed = 1.1F;

  float rim_width = 0.5F;
  Color foam_color = srgb(0x9FD8D8);
  float foam = 0.6F;
  float rim_glow = 0.7F;

  Gradient gradient =
      Gradient::even({srgb(0x03204A), srgb(0x086A80), srgb(0x4FF2D8), srgb(0xE0FFF8)});
  float intensity = 1.0F;
  float depth_glow = 0.6F;
  float depth = 1.5F;
  float twist = 200.0F;
  float swirl = 30.0F;
  float flow = 0.3F;
  float flare = 0.3F;

  float grow_time = 0.5F;
  float linger = 0.0F;
  float close_time = 1.0F;
  float shrink = 1.0F;
};

Fields water_fields() {
  return Fields{
      field(&Pool::radius, "radius", "How far it opens")
          .metres(0, 1000)
          .slider(0, 15)
          .group("Shape"),
      field(&Pool::raggedness, "raggedness", "How far its shore strays from a circle").range(0, 1),
      field(&Pool::detail, "detail", "Size of an inlet, and of a patch of foam")
          .metres(0.02, 100)
          .slider(0.2, 4),
      field(&Pool::reach, "reach", "How far above and below its centre it still lands")
          .metres(0.01, 1000)
          .slider(0.1, 5),

      field(&Pool::color, "color", "Colour of the water, which hides the ground by its alpha")
          .group("Water"),
      field(&Pool::gloss, "gloss", "From mud to a mirror").range(0, 1),
      field(&Pool::ripple, "ripple", "Steepness of the ripples")
          .range(0, 2)
          .scales_with(Gain::noise),
      field(&Pool::ripple_size, "rippleSize", "From one crest to the next")
          .metres(0.02, 100)
          .slider(0.1, 3),
      field(&Pool::ripple_speed, "rippleSpeed", "Crests that pass outward each second")
          .range(-100, 100)
          .slider(-4, 4)
          .unit("Hz")
          .steady(),

      field(&Pool::rim_width, "rimWidth", "How far in from the shore the foam reaches")
          .metres(0.001, 100)
          .slider(0.05, 2)
          .group("Rim"),
      field(&Pool::foam_color, "foamColor", "Colour of the foam"),
      field(&Pool::foam, "foam", "How much of it covers the water").range(0, 1),
      field(&Pool::rim_glow, "rimGlow", "How far up the gradient the foam glows").range(0, 2),
  };
}

Fields fields(Tag<Pool> /*tag*/) {
  const Fields more{
      field(&Pool::gradient, "gradient", "Colour of the glow, from faintest to brightest")
          .group("Depths"),
      field(&Pool::intensity, "intensity", "Multiplies the glow")
          .range(0, 1e4)
          .slider(0, 10)
          .scales_with(Gain::glow),
      field(&Pool::depth_glow, "depthGlow", "How far up the gradient the depths glow").range(0, 2),
      field(&Pool::depth, "depth", "How far under the surface that glow seems to lie")
          .metres(0, 100)
          .slider(0, 5),
      field(&Pool::twist, "twist", "How tightly the currents wind into the middle")
          .degrees(-720, 720),
      field(&Pool::swirl, "swirl", "How fast they turn")
          .range(-3600, 3600)
          .slider(-180, 180)
          .unit("deg/s")
          .steady(),
      field(&Pool::flow, "flow", "How fast the shore and the foam churn")
          .range(0, 100)
          .slider(0, 3)
          .unit("Hz")
          .steady(),
      field(&Pool::flare, "flare", "Share by which the glow is higher as it opens").range(0, 2),

      field(&Pool::grow_time, "growTime", "Time to reach its radius")
          .seconds(0, 60)
          .slider(0, 2)
          .group("Timing"),
      field(&Pool::linger, "linger", "Time that it stays open after the duration")
          .seconds(0, 600)
          .slider(0, 6),
      field(&Pool::close_time, "closeTime", "Time to close over, after that")
          .seconds(0, 600)
          .slider(0, 6),
      field(&Pool::shrink, "shrink", "From fading where it lies, to drawing in to nothing")
          .range(0, 1),
  };
  return joined({water_fields(), more});
}

void draw(const Pool& pool, const LayerFrame& frame, DrawList& out) {
  constexpr float flare_time = 0.45F;
  constexpr double flow_period = 4096.0;

  const auto age = static_cast<float>(frame.age);
  const auto overdue = static_cast<float>(frame.age - frame.duration);
  const float closed = ease_smooth(progress(overdue, pool.linger, pool.close_time));

  Mark mark{
      .centre = out.local(frame.ground.under(frame.anchor.position).position),
      .radius = pool.radius,
      .heading = frame.level_heading(),
      .reach = pool.reach + reach_over(frame.ground.unevenness(frame.anchor.position, pool.radius)),
      .style = mark_pool,
      .stain = pool.color.rgba,
      .width = pool.rim_width,
      .detail = pool.detail,
      .spread = ease_out(progress(age, 0.0F, pool.grow_time)) * (1.0F - pool.shrink * closed),
      .heat = 1.0F + pool.flare * std::exp(-age / flare_time),
      // One that draws in keeps its strength until it is nearly gone.
      .opacity = 1.0F - std::pow(closed, 1.0F + 5.0F * pool.shrink),
      .phase = wrap_to_period(frame.age * pool.flow, flow_period),
      .seed = frame.dice(0).roll(0),
      .accent = pool.foam_color.rgb(),
      .gloss = pool.gloss,
      .incline = incline_round(frame.ground, frame.anchor.position, pool.radius).gradient,
      .extra_scale = frame.scale - 1.0F};
  // An offset upward aims it at a ledge or a roof.
  mark.centre.y = std::max(mark.centre.y, out.local(frame.anchor.position).y);
  fill_stops(mark.glow, pool.gradient, vec4(pool.intensity));
  mark.own[pool_rim] = {pool.raggedness, pool.foam, pool.rim_glow, 0.0F};
  mark.own[pool_ripples] = {pool.ripple, pool.ripple_size, angle_of(frame.age * pool.ripple_speed),
                            0.0F};
  mark.own[pool_depths] = {pool.depth_glow, pool.depth, glm::radians(pool.twist),
                           angle_of(frame.age * pool.swirl / degrees_per_turn)};
  if (mark.opacity > 0.0F && mark.radius * mark.spread > 0.0F) {
    out.add(mark);
  }
}

Freedom freedom(const Pool& /*layer*/) {
  return {.turning = Turning::yaw, .is_scalable = true};
}

double tail(const Pool& peaks) {
  return peaks.linger + peaks.close_time;
}

}  // namespace

LayerType pool_layer() {
  return layer_type<Pool>("pool");
}

}  // namespace cantrip
