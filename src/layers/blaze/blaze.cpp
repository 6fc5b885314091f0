#include "core/phase.hpp"
#include "draw/fire.hpp"
#include "fx/layer_type.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

/// Tongues of flame that are rooted on the caster's limbs, and rise along the world's up.
struct Blaze : FireLook {
  float standoff = 0.05F;
  float area_bias = 1.0F;
  float clearance = 0.4F;
  float trail = 0.12F;
  float pool_share = 0.15F;
  float pool_radius = 0.45F;

  int count = 80;
  Range length{0.3F, 0.95F};
  float length_bias = 2.0F;
  float width = 0.42F;
  float crown = 0.4F;
  float flare = 0.3F;
  float lick = 0.25F;
  float life = 0.75F;
  float lift = 0.4F;
  float heat = 0.95F;
  float tip_heat = 0.5F;
  float merge = 0.25F;

  float rise = 0.6F;
  float fade = 0.9F;
  float spread = 0.6F;
};

Fields root_fields() {
  return Fields{
      field(&Blaze::standoff, "standoff", "How far outside a limb the roots lie")
          .metres(-10, 10)
          .slider(-0.1, 0.3)
          .group("Skeleton"),
      field(&Blaze::area_bias, "areaBias", "At 1 limbs share the tongues by area, and at 0 equally")
          .range(0, 2),
      field(&Blaze::clearance, "clearance", "How much thinner the fire is in front of the figure")
          .range(0, 1),
      field(&Blaze::trail, "trail", "How long after its root a tip follows a moving limb")
          .seconds(0, 2)
          .slider(0, 0.5),
      field(&Blaze::pool_share, "poolShare", "Share of the tongues that stand round the feet")
          .range(0, 0.9),
      field(&Blaze::pool_radius, "poolRadius", "How far from the anchor those stand")
          .metres(0, 100)
          .slider(0, 2)
          .only_if([](const Blaze& blaze) { return blaze.pool_share > 0.0F; }),
  };
}

Fields tongue_fields() {
  return Fields{
      field(&Blaze::count, "count", "Tongues alive at once")
          .range(0, 1024)
          .slider(0, 240)
          .steady()
          .scales_with(Gain::particles)
          .group("Tongues"),
      field(&Blaze::length, "length", "Length of a tongue").metres(0, 100).slider(0, 3),
      field(&Blaze::length_bias, "lengthBias", "Above 1, most are short and a few are long")
          .range(0.1, 10)
          .slider(0.3, 4)
          .only_if([](const Blaze& blaze) { return blaze.length.min < blaze.length.max; }),
      field(&Blaze::width, "width", "A tongue's width over its length").range(0, 4).slider(0, 1),
      field(&Blaze::crown, "crown", "How much longer they are at the head than at the feet")
          .range(-1, 10)
          .slider(-1, 2),
      field(&Blaze::flare, "flare", "How far they lean away from the figure")
          .range(-2, 2)
          .slider(-1, 1),
      field(&Blaze::lick, "lick", "How far a tip sways, as a share of the length")
          .range(0, 4)
          .slider(0, 1)
          .scales_with(Gain::noise),
      field(&Blaze::life, "life", "Time for one to grow, tear off and go out")
          .seconds(0.02, 60)
          .slider(0.1, 2)
          .steady(),
      field(&Blaze::lift, "lift", "How far it has left its root by then, as a share of the length")
          .range(0, 10)
          .slider(0, 2),
      field(&Blaze::heat, "heat", "How far up the gradient a root burns").range(0, 10).slider(0, 2),
      field(&Blaze::tip_heat, "tipHeat", "The share of that which reaches the tip").range(0, 1),
      field(&Blaze::merge, "merge", "How much hotter it is where tongues overlap").range(0, 1),
  };
}

Fields fields(Tag<Blaze> /*tag*/) {
  const Fields timing{
      field(&Blaze::rise, "rise", "Time to catch").seconds(0, 60).slider(0, 3).group("Timing"),
      field(&Blaze::fade, "fade", "Time to burn out, after the duration")
          .seconds(0, 60)
          .slider(0, 4),
      field(&Blaze::spread, "spread", "Share of those times by which the head lags the feet")
          .range(0, 0.95)
          .only_if([](const Blaze& blaze) { return blaze.rise > 0.0F || blaze.fade > 0.0F; }),
  };
  return joined({root_fields(), tongue_fields(), fire_look_fields<Blaze>(), timing});
}

enum TongueRoll : uint { roll_birth, roll_pace, roll_along, roll_bearing, roll_pitch, roll_length };

constexpr double shortest_scorch_interval = 0.15;

/// Limbs beyond this many do not burn.
constexpr std::size_t most_limbs = 256;

/// A tip is this much narrower than a root, and a root sways this much less than a tip.
constexpr float tip_share = 0.16F;

/// Within about this many metres of the figure's middle, tongues stand straight.
constexpr float core_radius = 0.2F;

/// A limb, in local space.
struct Fuel {
  vec3 from;
  vec3 to;
  vec3 from_drift;  ///< To where that end was, `trail` ago.
  vec3 to_drift;
  float radius;
  float dome;           ///< How far toward its top the roots go, from 0 to 1.
  float weight_so_far;  ///< Of this limb and those before it.
};

struct Figure {
  std::span<Fuel> limbs;
  vec3 feet{0.0F};
  float height = 1e-3F;
};

Figure figure_of(const Blaze& blaze, const LayerFrame& frame, const DrawList& list,
                 std::span<Fuel> room) {
  const std::span<const Limb> limbs = frame.limbs_at(frame.age);
  Figure figure{room.first(std::min(limbs.size(), room.size())), list.local(frame.anchor.position)};
  float weight = 0.0F;
  for (std::size_t index = 0; index < figure.limbs.size(); ++index) {
    const Limb& limb = limbs[index];
    const auto length = static_cast<float>(glm::distance(limb.from, limb.to));
    weight += std::pow(tau * limb.radius * (length + 2.0F * limb.radius), blaze.area_bias);
    Fuel& fuel = figure.limbs[index];
    fuel = {list.local(limb.from),
            list.local(limb.to),
            {},
            {},
            std::max(limb.radius + blaze.standoff, 0.0F),
            1.0F,
            weight};
    figure.height = std::max(figure.height, std::max(fuel.from.y, fuel.to.y) - figure.feet.y);
  }
  const std::span<const Limb> earlier = frame.limbs_at(frame.lagged_age(blaze.trail));
  for (std::size_t index = 0; index < std::min(earlier.size(), figure.limbs.size()); ++index) {
    Fuel& fuel = figure.limbs[index];
    fuel.from_drift = list.local(earlier[index].from) - fuel.from;
    fuel.to_drift = list.local(earlier[index].to) - fuel.to;
  }
  return figure;
}

/// A tongue of the pool climbs a step in this many metres.
constexpr float pool_ease = 0.15F;

/// The ground at the anchor, as one more limb.
Fuel pool_of(const Blaze& blaze, const LayerFrame& frame, const DrawList& list) {
  const dvec3 earlier = frame.anchor_at(frame.lagged_age(blaze.trail)).position;
  const vec3 centre = list.local(frame.ground.under(frame.anchor.position).position);
  const vec3 drift = earlier - frame.anchor.position;
  return {centre, centre, drift, drift, blaze.pool_radius, 0.0F, 0.0F};
}

/// From a limb's axis toward a point of its skin. It is not normalised, so it never flips.
vec3 skinward(const Fuel& fuel, Dice dice) {
  const float bearing = tau * dice.roll(roll_bearing);
  const float up = fuel.dome * dice.roll(roll_pitch) * dice.roll(roll_pitch);
  const float out = std::sqrt(1.0F - up * up);
  const vec3 wish(out * std::cos(bearing), up, out * std::sin(bearing));
  const vec3 axis = fuel.to - fuel.from;
  return wish - axis * (glm::dot(wish, axis) /
                        (glm::dot(axis, axis) + fuel.radius * fuel.radius + 1e-12F));
}

/// How much of the fire there is at a share of the figure's height. It catches and dies feet first.
float kindled(const Blaze& blaze, const LayerFrame& frame, float level) {
  const auto reached = [&](double seconds, float time) {
    const float delay = blaze.spread * level * time;
    return ease_smooth(progress(static_cast<float>(seconds), delay, (1.0F - blaze.spread) * time));
  };
  return reached(frame.age, blaze.rise) * (1.0F - reached(frame.age - frame.duration, blaze.fade));
}

FireLick tongue(const Blaze& blaze, const LayerFrame& frame, const Figure& figure, const Fuel& fuel,
                Dice own) {
  const double lives =
      frame.age / blaze.life * own.between(roll_pace, 0.75F, 1.25F) + own.roll(roll_birth);
  const float done = phase_of(lives);
  const Dice dice = own.of(static_cast<uint>(static_cast<std::int64_t>(lives)));

  const float along = dice.roll(roll_along);

  const vec3 root = glm::mix(fuel.from, fuel.to, along) + skinward(fuel, dice) * fuel.radius;
  const float level = saturate((root.y - figure.feet.y) / figure.height);
  const float strength = kindled(blaze, frame, level);

  const float length = blaze.length.at(std::pow(dice.roll(roll_length), blaze.length_bias)) *
                       (1.0F + blaze.crown * level) * strength;
  const vec3 aside = (root - figure.feet) * vec3(1.0F, 0.0F, 1.0F);
  const vec3 away = aside / std::hypot(glm::length(aside), core_radius);
  const vec3 reach = (up_axis + blaze.flare * away) * length +
                     glm::mix(fuel.from_drift, fuel.to_drift, along) * strength;
  const float lifted = blaze.lift * done * done * done;
  const float grown = blend(0.3F, 1.0F, 1.0F - (1.0F - done) * (1.0F - done));
  const float vigour =
      ease_smooth(progress(done, 0.0F, 0.2F)) * ease_smooth(progress(1.0F - done, 0.0F, 0.45F));
  const float radius = 0.5F * blaze.width * length * (1.0F - 0.4F * done);
  return {.from = root + reach * lifted,
          .to = root + reach * (grown + lifted),
          .radius = radius * vec2(1.0F, tip_share),
          .heat = blaze.heat * vigour * std::sqrt(strength) * vec2(1.0F, blaze.tip_heat),
          .sway = blaze.lick * length * vec2(tip_share + lifted, grown)};
}

void draw(const Blaze& blaze, const LayerFrame& frame, DrawList& out) {
  std::array<Fuel, most_limbs> room;
  const Figure figure = figure_of(blaze, frame, out, room);
  if (figure.limbs.empty()) {
    return;
  }
  Fire fire = start_fire(blaze, figure.feet, frame.age, frame.layer_dice().roll(0), out);
  fire.style.merge = blaze.merge;
  fire.style.clearance = blaze.clearance;

  const auto on_limbs =
      static_cast<int>(std::lround(static_cast<float>(blaze.count) * (1.0F - blaze.pool_share)));
  const Fuel pool = pool_of(blaze, frame, out);
  for (int index = on_limbs; index < blaze.count; ++index) {
    FireLick lick = tongue(blaze, frame, figure, pool, frame.dice(index));
    const dvec3 below = frame.ground.eased_under(out.origin + dvec3(lick.from), pool_ease);
    const vec3 rise = up_axis * (out.local(below).y - pool.from.y);
    lick.from += rise;
    lick.to += rise;
    out.add(lick);
  }

  // Evenly spaced draws give each limb its share to within one tongue.
  const float weight_per_tongue =
      figure.limbs.back().weight_so_far / static_cast<float>(std::max(on_limbs, 1));
  std::size_t limb = 0;
  for (int index = 0; index < on_limbs; ++index) {
    const float drawn = (static_cast<float>(index) + 0.5F) * weight_per_tongue;
    while (limb + 1 < figure.limbs.size() && figure.limbs[limb].weight_so_far < drawn) {
      ++limb;
    }
    out.add(tongue(blaze, frame, figure, figure.limbs[limb], frame.dice(index)));
  }
  finish_fire(fire, out);
}

/// It keeps one earlier place of each limb, and of the anchor.
Cost cost(const Blaze& /*peaks*/, double /*duration*/) {
  return {.history = most_limbs + 1};
}

double tail(const Blaze& blaze) {
  return blaze.fade;
}

std::span<const std::string_view> beat_names(Tag<Blaze> /*tag*/) {
  static constexpr std::array<std::string_view, 1> names{"scorch"};
  return names;
}

/// The fire marks the ground where the figure stands, twice in the life of a tongue.
double scorch_interval(const Blaze& blaze) {
  return std::max(0.5 * blaze.life, shortest_scorch_interval);
}

std::uint64_t most_beats(const Blaze& peaks, uint /*kind*/, double window, double duration) {
  return static_cast<std::uint64_t>(std::min(window, duration) / scorch_interval(peaks)) + 1;
}

void beats(const Blaze& blaze, const LayerFrame& frame, BeatSink& out) {
  const double interval = scorch_interval(blaze);
  const double last = std::min(out.to, frame.duration);
  for (auto count = static_cast<std::int64_t>(std::max(out.from / interval, 1.0));
       static_cast<double>(count) * interval <= last; ++count) {
    const double age = static_cast<double>(count) * interval;
    const auto number = static_cast<uint>(count);
    out.add({.number = number,
             .age = age,
             .position = frame.ground.under(frame.anchor_at(age).position).position,
             .strength = frame.layer_dice().roll(number)});
  }
}

}  // namespace

LayerType blaze_layer() {
  return layer_type<Blaze>("blaze");
}

}  // namespace cantrip
