#pragma once

#include <array>
#include <optional>

#include "kits/terrain/heightfield.hpp"

namespace cantrip::terrain {

/// Boulders of one range of sizes. Each square of the ground holds one at most.
struct BoulderGrade {
  float square = 0.0F;
  float least_radius = 0.0F;
  float most_radius = 0.0F;
  float chance = 0.0F;  ///< Of a square holding one, where they lie thickest.
  bool is_solid = false;
  float least_gravel = 0.0F;  ///< They lie only where so much of the ground is gravel.
};

inline constexpr std::array<BoulderGrade, 5> boulder_grades{{
    {23.0F, 0.8F, 2.9F, 0.42F, true},
    {5.5F, 0.26F, 0.85F, 0.5F, true},
    {1.3F, 0.07F, 0.27F, 0.36F, false},
    {4.6F, 0.55F, 2.0F, 0.62F, true, 0.9F},
    {0.55F, 0.06F, 0.19F, 0.7F, false, 0.7F},
}};

struct Boulder {
  vec3 centre{0.0F};
  vec3 radii{0.0F};
  quat turn = no_rotation;
  uint seed = 0;
};

/// The boulders of a land, which are worked out as they are asked for. As a Ground it is the tops
/// of the solid ones, and far below the land between them.
class BoulderField final : public Ground {
 public:
  BoulderField(const Heightfield& land, float plenty, uint seed)
      : land_(land), plenty_(plenty), seed_(seed) {}

  /// Where the boulder of a square would lie, if the dice allow one. This is quick.
  std::optional<vec2> site_in(uint grade, ivec2 square) const;

  /// The boulder at that site, if the land allows one.
  std::optional<Boulder> boulder_in(uint grade, ivec2 square, vec2 site) const;

  GroundPoint under(dvec3 point) const override;
  dvec3 eased_under(dvec3 point, float ease) const override;
  float unevenness(dvec3 centre, float radius) const override;

 private:
  float crowding_at(const BoulderGrade& grade, vec2 site) const;

  template <typename Visit>
  void for_solid_near(vec2 place, float reach, Visit visit) const;

  const Heightfield& land_;
  float plenty_;
  uint seed_;
};

}  // namespace cantrip::terrain
