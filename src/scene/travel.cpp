#include "scene/travel.hpp"

#include "core/ramp.hpp"

namespace cantrip {
namespace {

// A walk's speed closes on its goal exponentially, and its turn is a critically damped spring.
// Neither has a memory, so a wish that is renewed in every frame is met as soon as a single one.
constexpr double pace_seconds = 0.11;
constexpr double turn_stiffness = 14.0;

/// A rider gathers and sheds speed over this long on each side of the release and the impact.
constexpr double ride_ease_seconds = 0.22;

/// It is still rising this long after the release, and begins to sink this long before the impact.
constexpr double ride_climb_seconds = 0.3;

/// A rider's heading and bank are taken over this many metres on each side of it.
constexpr float ride_look_metres = 0.9F;

/// The sideways acceleration, in m/s^2, that brings about three quarters of a full bank.
constexpr float banking_acceleration = 9.8F;

float level_yaw(dvec2 way) {
  return yaw_of(on_level(way));
}

/// The yaw that points as `yaw` does, and is no more than half a turn from `near`.
float nearest_turn(float yaw, float near) {
  return near + std::remainder(yaw - near, tau);
}

/// An exponential decay that does reach 0, so that a caster at rest costs what it did before it
/// moved.
double decay(double exponent) {
  constexpr double spent = 20.0;
  return exponent < spent ? std::exp(-exponent) : 0.0;
}

Posture walked(const Posture& from, vec2 wish, float speed, double seconds) {
  const double left = decay(seconds / pace_seconds);
  const vec2 wanted = wish * speed;
  const dvec2 surplus(from.velocity - wanted);
  Posture now = from;
  now.place += dvec2(wanted) * seconds + surplus * (pace_seconds * (1.0 - left));
  now.velocity = wanted + vec2(surplus * left);
  now.pace = wish + (from.pace - wish) * static_cast<float>(left);
  now.stride += speed * seconds;

  if (wish != vec2(0.0F)) {
    now.goal = nearest_turn(level_yaw(wish), from.yaw);
  }
  const double settling = decay(turn_stiffness * seconds);
  const double off = from.yaw - now.goal;
  const double swing = from.turn_rate + turn_stiffness * off;
  now.yaw = now.goal + static_cast<float>((off + swing * seconds) * settling);
  now.turn_rate =
      static_cast<float>((from.turn_rate - turn_stiffness * swing * seconds) * settling);

  // What is left of a ride that was cut short.
  const auto falling = static_cast<float>((1.0 + turn_stiffness * seconds) * settling);
  now.aloft *= falling;
  now.bank *= falling;
  return now;
}

/// max(value, 0), with its corner rounded over `ease` on each side.
double rounded_ramp(double value, double ease) {
  if (std::abs(value) >= ease) {
    return std::max(value, 0.0);
  }
  return (value + ease) * (value + ease) / (4.0 * ease);
}

double ride_ease(const CastGeometry& ride) {
  return std::min(ride_ease_seconds, 0.5 * (ride.impact - ride.release));
}

double landing_of(const CastGeometry& ride) {
  return ride.impact + ride_ease(ride);
}

float eased(double value, double from, double to) {
  return ease_smooth(
      progress(static_cast<float>(value), static_cast<float>(from), static_cast<float>(to - from)));
}

/// The route about a point of it.
struct Bend {
  float yaw = 0.0F;
  float curvature = 0.0F;  ///< In radians a metre, to the left.
};

Bend bend_at(const CastGeometry& ride, double metres) {
  const float here = yaw_of(ride.heading_at(metres));
  const float behind = nearest_turn(yaw_of(ride.heading_at(metres - ride_look_metres)), here);
  const float ahead = nearest_turn(yaw_of(ride.heading_at(metres + ride_look_metres)), here);
  return {(behind + 2.0F * here + ahead) / 4.0F, (ahead - behind) / (2.0F * ride_look_metres)};
}

/// Exactly on the front, but for the moments in which that starts and stops.
Posture ridden(const Posture& from, const CastGeometry& ride, float first_yaw, double age) {
  const double flight = ride.impact - ride.release;
  const double ease = ride_ease(ride);
  const double flown = rounded_ramp(age - ride.release, std::min(ease, ride.release)) -
                       rounded_ramp(age - ride.impact, ease);
  const double speed = flight > 0.0 ? ride.distance / flight : 0.0;
  const double metres = age < landing_of(ride) ? flown * speed : ride.distance;

  const double climb = std::min(ride_climb_seconds, 0.5 * flight);
  const float risen = eased(age, 0.0, ride.release + climb);
  const float landed = eased(age, ride.impact - climb, landing_of(ride));

  const Bend bend = bend_at(ride, metres);
  const double sideways = speed * speed * bend.curvature;

  // The turn onto the route is an offset that dies away, so a bend cannot flip its direction.
  const float turned = eased(age, 0.0, std::max(ride.release, climb));
  const float onto_route = std::remainder(from.yaw - first_yaw, tau) * (1.0F - turned);

  Posture now{.place = from_above(ride.point_at(metres)), .stride = from.stride};
  now.pace = from.pace * (1.0F - risen);
  now.yaw = bend.yaw + onto_route;
  now.goal = now.yaw;
  now.aloft = blend(from.aloft, 1.0F, risen) * (1.0F - landed);
  const float banked = std::tanh(static_cast<float>(sideways) / banking_acceleration);
  now.bank = blend(from.bank, banked, risen) * (1.0F - landed);
  return now;
}

}  // namespace

Fields fields(Tag<TravelStyle>) {
  using S = TravelStyle;
  return {
      field(&S::turn_time, "turnTime", "Time to face the target").seconds(0, 5).slider(0, 1),
      field(&S::walk_speed, "walkSpeed", "Speed of a walk, from now on")
          .range(0.05, 50)
          .unit("m/s")
          .slider(0.3, 4)
          .forward()
          .group("Getting about"),
      field(&S::ride_height, "rideHeight", "How high a cast that carries the caster lifts it")
          .metres(0, 50)
          .slider(0, 3),
      field(&S::ride_bank, "rideBank", "How far a rider leans into the tightest turn")
          .degrees(0, 80)
          .slider(0, 45),
  };
}

Posture Travel::at(Ticks world) const {
  const Leg& leg = leg_at(world);
  Posture from = leg.from;
  Ticks since = leg.begun.world;
  if (leg.ride) {
    const Ride& ride = ride_of(leg);
    if (world < ride.landing) {
      return ridden(from, ride.geometry, ride.first_yaw, to_seconds(world - ride.start));
    }
    from = ride.landed;
    since = ride.landing;
  }
  Posture now = walked(from, leg.wish, leg.speed, to_seconds(std::max<Ticks>(world - since, 0)));
  if (leg.wish == vec2(0.0F)) {
    turn_to_casts(leg.first_cast, since, world, now);
  }
  return now;
}

void Travel::turn_to_casts(uint first_cast, Ticks since, Ticks world, Posture& posture) const {
  std::span<const Cast> casts = begun_by(casts_.made().subspan(first_cast), world);
  casts = casts.subspan(begun_by(casts, since - 1).size());
  if (casts.empty()) {
    return;
  }
  const std::span<const Cast> turning = begun_within(casts, world, style_.turn_time);
  if (const std::size_t finished = casts.size() - turning.size(); finished > 0) {
    posture.goal = casts[finished - 1].heading;
    posture.yaw = posture.goal;
  }
  for (const Cast& cast : turning) {
    // The way round is chosen from the last goal, and not from the moving yaw, which could cross
    // to the other side in mid-turn.
    posture.goal = nearest_turn(cast.heading, posture.goal);
    const float done = progress(cast.age(world), 0.0F, style_.turn_time);
    posture.yaw = blend(posture.yaw, posture.goal, ease_smooth(done));
  }
  posture.turn_rate = 0.0F;
}

const Travel::Leg& Travel::leg_at(Ticks world) const {
  const auto after = std::ranges::partition_point(legs_, [&](const Leg& leg) {
    return leg.begun.world <= world && leg.begun.time <= casts_.now().time;
  });
  return after == legs_.begin() ? at_rest_ : *std::prev(after);
}

const Travel::Ride& Travel::ride_of(const Leg& leg) const {
  if (!last_ride_ || last_ride_->cast != *leg.ride || last_ride_->edition != casts_.edition()) {
    Ride ride{.cast = *leg.ride,
              .edition = casts_.edition(),
              .geometry = casts_.geometry(*leg.ride),
              .start = casts_.all()[*leg.ride].start};
    ride.landing = ride.start + to_ticks(landing_of(ride.geometry));
    ride.first_yaw = bend_at(ride.geometry, 0.0).yaw;
    ride.landed = ridden(leg.from, ride.geometry, ride.first_yaw, landing_of(ride.geometry));
    last_ride_ = ride;
  }
  return *last_ride_;
}

Travel::Leg Travel::next_leg() const {
  return {.begun = casts_.now(),
          .from = at(casts_.now().world),
          .wish = leg_at(casts_.now().world).wish,
          .speed = style_.walk_speed,
          .first_cast = static_cast<uint>(casts_.made().size()),
          .placed = placed_by(casts_.now().world)};
}

void Travel::start_at(dvec2 place, float yaw) {
  at_rest_.from = {.place = place, .yaw = yaw, .goal = yaw};
}

void Travel::place(dvec2 at, float yaw) {
  Leg leg = next_leg();
  leg.from = {.place = at, .yaw = yaw, .goal = yaw};
  leg.wish = vec2(0.0F);
  leg.placed = leg.begun.world;
  legs_.push_back(leg);
}

bool Travel::is_riding() const {
  const Ticks world = casts_.now().world;
  const Leg& leg = leg_at(world);
  return leg.ride && world < ride_of(leg).landing;
}

void Travel::walk(vec2 wish) {
  Leg leg = next_leg();
  if (is_riding()) {
    leg.from = legs_.back().from;
    leg.ride = legs_.back().ride;
  }
  leg.wish = wish;
  legs_.push_back(leg);
}

void Travel::change_pace() {
  if (const vec2 wish = leg_at(casts_.now().world).wish; wish != vec2(0.0F)) {
    walk(wish);
  }
}

void Travel::ride() {
  Leg leg = next_leg();
  leg.ride = leg.first_cast - 1;
  legs_.push_back(leg);
}

void Travel::dismount() {
  if (!legs_.empty() && legs_.back().ride) {
    legs_.push_back(next_leg());
  }
}

void Travel::forget_after(Ticks time) {
  std::erase_if(legs_, [&](const Leg& leg) { return leg.begun.time > time; });
}

}  // namespace cantrip
