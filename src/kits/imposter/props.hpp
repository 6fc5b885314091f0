// Models that are stood in places of the scenario's choosing.
#pragma once

#include "kits/imposter/seedbed.hpp"
#include "kits/imposter/stature.hpp"
#include "kits/imposter/wood.hpp"
#include "scenario/entity.hpp"

namespace cantrip::imposter {

/// What a `prop` and a `compare` have in common.
struct Stance {
  ModelName model;
  vec2 place{0.0F};
  std::optional<float> height;  ///< Without one, it is on the ground.
  float lift = 0.0F;
  float yaw = 0.0F;
  float scale = 1.0F;
  float spin = 0.0F;
  float rpm = 0.0F;
  vec3 axis = up_axis;
  float clearance = 1.0F;
  std::size_t digest = 0;  ///< Of its entity's JSON.

  double turns_per_second() const { return spin / 360.0 + rpm / 60.0; }
};

struct PropPlan {
  Stance stance;
  vec3 rotation{0.0F};
  float align = 0.0F;
  Color tint;
  Guise guise = Guise::by_range;
  std::vector<vec2> path;
  std::optional<float> every;
};

struct ComparePlan {
  Stance stance;
  std::optional<float> gap;
};

EntityType prop_type();
EntityType compare_type();

/// Null if it is neither.
const Stance* stance_of(const Entity& entity);

/// Where a prop or a pair has come to stand.
struct Standing {
  Placement middle;  ///< It is turned by its yaw alone.
  float radius = 1.0F;
  std::array<vec3, 2> tops{};  ///< Of a pair's mesh, and its imposter.
};

/// Stands props in a wood, and notes the ground that they take.
class PropSetter {
 public:
  PropSetter(const Seedbed& bed, Wood& wood) : bed_(bed), wood_(wood) {}

  /// Throws bad input if there would be more than `room` plantings in the wood.
  Standing stand(const Entity& entity, const Stature& stature, std::size_t room);

  std::span<const Keepout> keepouts() const { return keepouts_; }

 private:
  Standing stand_prop(const PropPlan& plan, const Stature& stature);
  Standing stand_row(const PropPlan& plan, const Stature& stature);
  Standing stand_pair(const ComparePlan& plan, const Stature& stature);
  Planting& plant(const Stance& stance, const Stature& stature, vec3 position, quat rotation);
  vec3 settled(const Stance& stance, const Stature& stature, vec2 place, vec3 up) const;

  const Seedbed& bed_;
  Wood& wood_;
  std::vector<Keepout> keepouts_;
};

}  // namespace cantrip::imposter
