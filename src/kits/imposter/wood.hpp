// All the models that stand in one world, and what the kit's parts put in the draw list.
#pragma once

#include <optional>

#include "kits/baker/imposter.hpp"
#include "scenario/solver.hpp"

namespace cantrip::imposter {

/// A pixel names its planting in 22 bits.
inline constexpr uint most_plantings = 4'000'000;
inline constexpr uint most_species = 128;
inline constexpr uint most_spins = 4096;

/// How a planting is drawn.
enum class Guise : std::uint8_t {
  by_range,  ///< As a mesh nearby, and as an imposter further off.
  mesh,
  imposter,
};

struct Species {
  std::shared_ptr<const models::Scenery> scenery;
  std::optional<baker::Coverage> coverage;  ///< Of its imposter. With none it is always a mesh.
};

/// One model in its place, in its world's frame.
struct Planting {
  vec3 position{0.0F};
  float scale = 1.0F;
  quat rotation = no_rotation;
  vec3 tint{1.0F};         ///< Up to 2. It multiplies leaves' colours, and its green the rest.
  std::uint16_t spin = 0;  ///< 0, or one more than its place in Wood::spins.
  std::uint8_t species = 0;
  Guise guise = Guise::by_range;
  bool joins_canopy = false;  ///< Far off, the canopy takes its place.
};

/// A steady turn about an axis of the model's own.
struct Spin {
  vec3 axis = up_axis;
  double turns_per_second = 0.0;
};

struct Wood {
  std::vector<Species> species;
  std::vector<Planting> plantings;
  std::vector<Spin> spins;
  baker::BakeSettings atlas;  ///< Each species has its own `coverage`.

  /// The GPU keeps its copy for as long as this stays the same.
  Identity identity;
};

/// Models that are larger than this, in metres, stay meshes further off in proportion.
inline constexpr float usual_span = 25.0F;

struct WoodRecord {
  const Wood* wood = nullptr;
  dvec3 origin{0.0};     ///< The draw list's, in the world's own frame.
  double seconds = 0.0;  ///< The world's time.
  quat local_from_own = no_rotation;
  vec2 wind{0.0F};  ///< Along the world's x and z. A length of 1 is a fresh breeze.

  float switch_range = 150.0F;  ///< At which a mesh is half given way to its imposter, in metres.
  float switch_band = 0.2F;     ///< The share of that range over which it does.
  float mesh_error = 1.0F;      ///< How many pixels a level may stray from the first.

  /// Between these ranges the canopy takes over.
  vec2 canopy_ranges{1e9F, 2e9F};

  int land = -1;  ///< Its place among the list's LandRecords, if it stands on terrain.

  Guise guise = Guise::by_range;  ///< For the plantings whose own is `by_range`.
  bool culls = true;
  bool casts_shadows = true;
  bool shows_levels = false;  ///< Paints each level of detail in a colour of its own.

  float above_land = 0.0F;  ///< The eye, in metres. It only saves work.
};

/// What the camera was shown of a wood. In a cross-fade a planting counts as what it mostly is.
struct WoodCounts {
  uint meshes = 0;
  uint imposters = 0;
  std::uint64_t triangles = 0;
  uint overflow = 0;  ///< Pieces of work that there was no room to list, and so are missing.
};

/// What a device has measured (kits/imposter/gpu).
class WoodGauge : public Solver {
 public:
  /// In the last frame that it was submitted with that wood. Nothing if there has been none.
  virtual std::optional<WoodCounts> counts(const Wood& wood) = 0;
};

}  // namespace cantrip::imposter
