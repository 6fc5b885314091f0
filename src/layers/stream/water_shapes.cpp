// The shapes that water takes: a whip, a splash, and the drops of each.

#include "core/directions.hpp"
#include "draw/incline.hpp"
#include "layers/stream/stream.hpp"

namespace cantrip {
namespace {

constexpr float drop_gravity = 9.8F;

/// A ripple's crest and its cling both lie within a limb's reach.
constexpr float water_reach = 1.7F;
const float water_margin = 1.5F * water_cling;

float drop_radius(const Stream& stream, Dice dice) {
  const float roll = dice.roll(0);
  return stream.drop_size.at(roll * roll * roll);
}

/// Drop n leaves at n intervals, from a place of its own on the body.
uint add_shed_drops(const Stream& stream, const LayerFrame& frame, DrawList& out) {
  constexpr float speed_kept = 0.4F;
  constexpr double probe_length = 0.1;

  const CastGeometry& cast = frame.cast;
  const Spine spine(stream, frame, frame.anchor_at(0.0).position);
  const double interval = static_cast<double>(stream.drop_life) / std::max(stream.drops, 1);
  const auto newest = static_cast<std::int64_t>(frame.age / interval);
  const auto speed = static_cast<float>(cast.distance / std::max(cast.impact - cast.release, 1e-3));

  uint count = 0;
  for (std::int64_t number = newest; number > newest - stream.drops && number >= 0; --number) {
    const Dice dice = frame.dice(2).of(static_cast<uint>(number));
    const double born = static_cast<double>(number) * interval;
    const double head = spine.head_at(born);
    const double metres = std::lerp(std::min(head, cast.distance) - probe_length,
                                    std::max(head - stream.length, 0.0), dice.roll(1));
    if (metres <= 0.0 || metres >= cast.distance || born > frame.duration + stream.drain_time) {
      continue;
    }
    const SpinePoint point = spine.at(metres, born);
    const vec3 onward =
        (spine.at(metres + probe_length, born).position - point.position) / probe_length;
    const float angle = 0.7F * pi * dice.signed_roll(2);
    const vec3 outward =
        up_axis * std::cos(angle) + glm::cross(up_axis, point.heading) * std::sin(angle);
    const vec3 velocity = onward * (speed * speed_kept * dice.between(3, 0.3F, 1.0F)) +
                          outward * (stream.drop_speed * dice.between(4, 0.6F, 1.4F));
    out.add(flying_drop(out.local(point.position), velocity,
                        std::min(drop_radius(stream, dice), point.radius),
                        static_cast<float>(frame.age - born), stream.drop_life));
    ++count;
  }
  return count;
}

/// The wall is thrown up and out, thins, tears, and falls. `spent` runs from 0 to 1.
SplashCrown splash_crown(const Stream& stream, vec3 centre, float spent) {
  const float flight = std::pow(spent, 0.55F);
  return {.centre = centre,
          .radius = stream.burst_radius * glm::mix(0.1F, 0.5F, ease_out(spent, 2.5F)),
          .height = stream.burst_height * std::sin(0.85F * pi * flight),
          .flare = stream.burst_radius * 0.6F * ease_out(spent, 2.2F),
          .thickness = stream.burst_radius * 0.03F * std::sqrt(1.0F - spent),
          .holes = ease_smooth(spent)};
}

}  // namespace

WhipLimb flying_drop(vec3 start, vec3 velocity, float radius, float flown, float life,
                     float scale) {
  // The tail is long as it pinches off, and then draws in.
  constexpr float longest_lag = 0.05F;
  constexpr float shortest_lag = 0.012F;

  const auto place = [&](float time) {
    return start + velocity * time - up_axis * (0.5F * drop_gravity * scale * time * time);
  };
  const float spent = progress(flown, 0.0F, life);
  const float lag = glm::mix(longest_lag, shortest_lag, ease_out(spent));
  const float size = radius * ease_out(saturate(12.0F * spent)) * ease_out(1.0F - spent, 4.0F);
  return {.from = place(std::max(flown - lag, 0.0F)),
          .from_radius = 0.4F * size,
          .to = place(flown),
          .to_radius = size,
          .reach = size + water_cling * scale};
}

void add_water_whip(const Stream& stream, const LayerFrame& frame, WaterBody& body, DrawList& out) {
  const WhipSkin skin{.reach = water_reach,
                      .margin = water_margin,
                      .scroll = {stream.flow * static_cast<float>(frame.age), 0.0F, 0.0F}};
  body.limb_count = add_whip(stream, skin, frame, out).count;
  body.drop_count = add_shed_drops(stream, frame, out);
}

void add_splash(const Stream& stream, const LayerFrame& frame, WaterBody& body, DrawList& out) {
  const auto age = static_cast<float>(frame.age);
  const float spent = progress(age, 0.0F, stream.burst_time);
  if (spent <= 0.0F || spent >= 1.0F || stream.burst_radius <= 0.0F) {
    return;
  }
  const vec3 centre = out.local(frame.anchor.position);
  const float presence = whip_presence(stream, frame);
  body.crown = splash_crown(stream, centre, spent);
  body.crown.thickness *= presence;
  // On a hillside the wall springs from the lowest ground that it stands on.
  const Incline incline =
      incline_taken(frame.ground, frame.anchor.position, up_axis, stream.burst_radius);
  const float drop = incline.steepness() * body.crown.radius;
  body.crown.centre.y -= drop;
  body.crown.height += drop;
  body.caustic *= ease_out(saturate(6.0F * spent)) * ease_smooth(1.0F - spent);

  // No drop climbs higher than the burst's height.
  const float launch = std::sqrt(2.0F * drop_gravity * frame.scale * stream.burst_height);
  for (; body.drop_count < static_cast<uint>(stream.drops); ++body.drop_count) {
    const Dice dice = frame.dice(2).of(body.drop_count);
    const float bearing = tau * dice.roll(1) + frame.yaw;
    const vec3 outward = level_direction(bearing);
    const float spread = stream.burst_radius / stream.burst_time * dice.between(2, 0.7F, 2.0F);
    const vec3 velocity = outward * spread + up_axis * (launch * dice.between(3, 0.55F, 1.0F));
    out.add(flying_drop(centre + outward * (0.2F * stream.burst_radius), velocity,
                        drop_radius(stream, dice), age, stream.burst_time, frame.scale));
  }
}

}  // namespace cantrip
