#include "core/directions.hpp"
#include "core/phase.hpp"
#include "draw/fire.hpp"
#include "draw/incline.hpp"
#include "fx/layer_type.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

/// Burning orbs that circle the anchor. A trail is the orbit itself, sampled backward in time.
struct Orbits : FireLook {
  Orbits() : FireLook{.flame_size = 0.055F, .stretch = 6.0F, .ragged = 1.05F} {}

  int count = 8;
  Range radius{0.9F, 1.5F};
  float tilt = 30.0F;
  float tilt_scatter = 0.5F;
  float speed = 170.0F;
  float kepler = 0.15F;
  float counter_share = 0.0F;
  float precession = 20.0F;
  float stack = 0.25F;

  Range size{0.12F, 0.26F};
  float heat = 3.3F;
  float boil = 0.05F;
  float throb = 0.12F;
  float throb_rate = 3.0F;

  float trail = 0.8F;
  float trail_width = 1.15F;
  float taper = 0.8F;
  float trail_heat = 1.35F;
  float trail_lift = 0.2F;
  float trail_sway = 0.04F;

  float rise = 0.8F;
  float fade = 0.9F;
  float stagger = 0.5F;
  float end_scale = 1.5F;
};

Fields orbit_fields() {
  const auto is_tilted = [](const Orbits& orbits) { return orbits.tilt > 0.0F; };
  return Fields{
      field(&Orbits::count, "count", "Orbs").range(0, 64).slider(0, 20).steady().group("Orbits"),
      field(&Orbits::radius, "radius", "Radii of the innermost and the outermost orbit")
          .metres(0, 1e3)
          .slider(0, 4),
      field(&Orbits::tilt, "tilt", "Steepest that an orbit leans").degrees(0, 90),
      field(&Orbits::tilt_scatter, "tiltScatter", "How much less another may")
          .range(0, 1)
          .only_if(is_tilted),
      field(&Orbits::precession, "precession", "How fast the lean itself turns")
          .range(-1e4, 1e4)
          .slider(-180, 180)
          .unit("deg/s")
          .steady()
          .only_if(is_tilted),
      field(&Orbits::speed, "speed", "How fast they go round")
          .range(-1e4, 1e4)
          .slider(-540, 540)
          .unit("deg/s")
          .steady(),
      field(&Orbits::kepler, "kepler", "How much faster the innermost goes than the outermost")
          .range(0, 1.9)
          .steady(),
      field(&Orbits::counter_share, "counterShare", "Share that go the other way")
          .range(0, 1)
          .steady(),
      field(&Orbits::stack, "stack", "How far above or below the anchor an orbit's centre may be")
          .metres(0, 100)
          .slider(0, 1.5),
  };
}

Fields orb_fields() {
  return Fields{
      field(&Orbits::size, "size", "Width of an orb").metres(0, 100).slider(0, 0.8).group("Orb"),
      field(&Orbits::heat, "heat", "How far up the gradient it burns").range(0, 10).slider(0, 3),
      field(&Orbits::boil, "boil", "How far eddies bend it, as a share of its width")
          .range(0, 4)
          .slider(0, 1)
          .scales_with(Gain::noise),
      field(&Orbits::throb, "throb", "How far it swells and shrinks").range(0, 1),
      field(&Orbits::throb_rate, "throbRate", "How fast it does")
          .range(0, 100)
          .slider(0, 12)
          .unit("Hz")
          .steady()
          .only_if([](const Orbits& orbits) { return orbits.throb > 0.0F; }),
  };
}

Fields trail_fields() {
  const auto trails = [](const Orbits& orbits) { return orbits.trail > 0.0F; };
  return Fields{
      field(&Orbits::trail, "trail", "How much of its past an orb trails")
          .seconds(0, 10)
          .slider(0, 2)
          .group("Trails"),
      field(&Orbits::trail_width, "trailWidth", "A trail's width over its orb's")
          .range(0, 10)
          .slider(0, 2)
          .only_if(trails),
      field(&Orbits::taper, "taper", "Higher narrows it sooner").range(0.1, 6).only_if(trails),
      field(&Orbits::trail_heat, "trailHeat", "How far up the gradient it starts")
          .range(0, 10)
          .slider(0, 2)
          .only_if(trails),
      field(&Orbits::trail_lift, "trailLift", "How far its end has risen")
          .metres(-100, 100)
          .slider(-1, 2)
          .only_if(trails),
      field(&Orbits::trail_sway, "trailSway", "How far eddies push its end")
          .metres(0, 100)
          .slider(0, 0.6)
          .scales_with(Gain::noise)
          .only_if(trails),
  };
}

Fields fields(Tag<Orbits> /*tag*/) {
  const Fields timing{
      field(&Orbits::rise, "rise", "Time for all to spiral out from the anchor")
          .seconds(0, 60)
          .slider(0, 3)
          .group("Timing"),
      field(&Orbits::fade, "fade", "Time for all to burn out, after the duration")
          .seconds(0, 60)
          .slider(0, 4),
      field(&Orbits::stagger, "stagger", "Share of those times by which the last lags the first")
          .range(0, 0.95)
          .only_if([](const Orbits& orbits) { return orbits.rise > 0.0F || orbits.fade > 0.0F; }),
      field(&Orbits::end_scale, "endScale", "Multiplies an orbit's radius as it burns out")
          .range(0, 100)
          .slider(0, 3)
          .only_if([](const Orbits& orbits) { return orbits.fade > 0.0F; }),
  };
  return joined({orbit_fields(), orb_fields(), trail_fields(), fire_look_fields<Orbits>(), timing});
}

enum OrbRoll : uint { roll_angle, roll_bearing, roll_tilt, roll_stack, roll_eddies };

constexpr int trail_licks = 15;
constexpr float orb_lag = 0.005F;

/// The share of its heat that a trail keeps to its end.
constexpr float last_heat = 0.42F;

/// One moment that every trail passes through. The first is now.
struct PastMoment {
  float lag = 0.0F;
  float share = 0.0F;  ///< Of the trail, from 0 at the orb.
  float width = 1.0F;
  vec3 anchor{0.0F};
};

using Past = std::array<PastMoment, trail_licks + 1>;

Past past_of(const Orbits& orbits, const LayerFrame& frame, const DrawList& list) {
  Past past;
  for (int step = 0; step <= trail_licks; ++step) {
    const float share = static_cast<float>(step) / trail_licks;
    const float lag = share * static_cast<float>(std::min<double>(orbits.trail, frame.age));
    past[step] = {lag, share, std::pow(1.0F - share, orbits.taper),
                  list.local(frame.anchor_at(frame.lagged_age(lag)).position)};
  }
  return past;
}

/// One orb's orbit. Its angles are those of the present.
struct Orbit {
  float radius = 0.0F;
  float height = 0.0F;
  vec2 lean{1.0F, 0.0F};  ///< The cosine and the sine of its tilt.
  float angle = 0.0F;
  float angle_rate = 0.0F;
  float bearing = 0.0F;  ///< Of the level line that it is tilted about.
  float bearing_rate = 0.0F;
  float delay = 0.0F;  ///< As a share of the rise and the fade.
  float size = 0.0F;
  float swell = 0.0F;
  Incline hillside;  ///< It rises and falls with this.
};

float wrapped_angle(float start, float rate, double age) {
  return wrap_to_period(start + rate * age, 2.0 * std::numbers::pi);
}

Orbit orbit_of(const Orbits& orbits, const LayerFrame& frame, int index) {
  const Dice dice = frame.dice(index);
  const float rank = (static_cast<float>(index) + 0.5F) / static_cast<float>(orbits.count);
  // Steps of the golden ratio share out sizes and bearings evenly, and in no order.
  const float shuffled = golden_sequence(index);
  const float tilt =
      glm::radians(orbits.tilt) * (1.0F - orbits.tilt_scatter * dice.roll(roll_tilt));
  const float way = shuffled < orbits.counter_share ? -1.0F : 1.0F;
  const float angle_rate =
      way * glm::radians(orbits.speed) * (1.0F + orbits.kepler * (0.5F - rank));
  const float bearing_rate = glm::radians(orbits.precession);
  const float bearing = tau * (2.0F * shuffled + 0.1F * dice.roll(roll_bearing));
  const float angle = tau * (3.0F * rank + 0.15F * dice.roll(roll_angle));
  const float swell = orbits.throb * wander(dice.of(0), frame.age * orbits.throb_rate);
  return {.radius = orbits.radius.at(rank),
          .height = orbits.stack * dice.signed_roll(roll_stack),
          .lean = {std::cos(tilt), std::sin(tilt)},
          .angle = wrapped_angle(angle, angle_rate, frame.age),
          .angle_rate = angle_rate,
          .bearing = wrapped_angle(bearing, bearing_rate, frame.age),
          .bearing_rate = bearing_rate,
          .delay = orbits.stagger * rank,
          .size = orbits.size.at(shuffled * shuffled),
          .swell = swell,
          .hillside = incline_taken(frame.ground, frame.anchor.position, frame.turned(up_axis),
                                    orbits.radius.max)};
}

/// How far one orb is through the rise or the fade, which began `seconds` ago.
float own_progress(const Orbits& orbits, const Orbit& orbit, double seconds, float time) {
  return progress(static_cast<float>(seconds), orbit.delay * time, (1.0F - orbits.stagger) * time);
}

vec3 place_at(const Orbits& orbits, const Orbit& orbit, const LayerFrame& frame,
              const PastMoment& moment) {
  const double age = frame.age - moment.lag;
  const float unrisen = 1.0F - own_progress(orbits, orbit, age, orbits.rise);
  const float gone = own_progress(orbits, orbit, age - frame.duration, orbits.fade);
  const float scale = (1.0F - unrisen * unrisen) * blend(1.0F, orbits.end_scale, gone * gone);

  const float bearing = orbit.bearing - orbit.bearing_rate * moment.lag;
  const float from_node = orbit.angle - orbit.angle_rate * moment.lag - bearing;
  const vec3 node = level_direction(bearing);
  const vec3 summit = glm::cross(up_axis, node) * orbit.lean.x + up_axis * orbit.lean.y;
  const vec3 spoke = node * std::cos(from_node) + summit * std::sin(from_node);
  const vec3 offset = frame.turned(spoke * orbit.radius + up_axis * orbit.height) * scale;
  return moment.anchor + offset +
         up_axis *
             (orbits.trail_lift * moment.share * moment.share + orbit.hillside.rise_to(offset));
}

void add_orb(const Orbits& orbits, const Orbit& orbit, const LayerFrame& frame, const Past& past,
             DrawList& out) {
  const float risen = own_progress(orbits, orbit, frame.age, orbits.rise);
  const float gone = own_progress(orbits, orbit, frame.age - frame.duration, orbits.fade);
  const float strength = ease_smooth(risen) * (1.0F - ease_smooth(gone));
  if (strength <= 0.0F) {
    return;
  }
  const float radius = 0.5F * orbit.size * (1.0F + orbit.swell) * std::sqrt(strength);
  const float boil = orbits.boil * 2.0F * radius;
  vec3 place = place_at(orbits, orbit, frame, past[0]);
  const float pace = std::abs(orbit.angle_rate) * orbit.radius;
  // The orb is drawn out a little along its way, so that the eddies stream over it.
  const vec3 back = place_at(orbits, orbit, frame, {.lag = orb_lag, .anchor = past[0].anchor});
  out.add(FireLick{
      place, back, vec2(radius), vec2(orbits.heat * strength), vec2(boil), {0.0F, pace * orb_lag}});

  for (int step = 0; step < trail_licks && orbits.trail > 0.0F; ++step) {
    const vec3 earlier = place_at(orbits, orbit, frame, past[step + 1]);
    const vec2 shares(past[step].share, past[step + 1].share);
    const vec2 left = 1.0F - shares;
    out.add(FireLick{
        .from = place,
        .to = earlier,
        .radius = radius * orbits.trail_width * vec2(past[step].width, past[step + 1].width),
        .heat = orbits.trail_heat * strength *
                glm::mix(vec2(last_heat), vec2(1.0F), left * left * left),
        .sway = glm::mix(vec2(boil), vec2(orbits.trail_sway), shares),
        .course = pace * vec2(past[step].lag, past[step + 1].lag)});
    place = earlier;
  }
}

void draw(const Orbits& orbits, const LayerFrame& frame, DrawList& out) {
  const Past past = past_of(orbits, frame, out);

  for (int index = 0; index < orbits.count; ++index) {
    const Orbit orbit = orbit_of(orbits, frame, index);
    Fire fire =
        start_fire(orbits, past[0].anchor, frame.age, frame.dice(index).roll(roll_eddies), out);
    fire.style.streams = 1.0F;
    // A small orb has finer threads, or a single eddy would cut its trail in two.
    const float smallness = orbit.size > 0.0F ? std::sqrt(orbits.size.max / orbit.size) : 1.0F;
    fire.style.frequency *= smallness;
    fire.style.squash /= smallness;
    add_orb(orbits, orbit, frame, past, out);
    finish_fire(fire, out);
  }
}

Freedom freedom(const Orbits& /*layer*/) {
  return {.turning = Turning::free, .is_scalable = true};
}

Cost cost(const Orbits& /*peaks*/, double /*duration*/) {
  return {.history = std::tuple_size_v<Past>};
}

double tail(const Orbits& orbits) {
  return orbits.fade;
}

}  // namespace

LayerType orbits_layer() {
  return layer_type<Orbits>("orbits");
}

}  // namespace cantrip
