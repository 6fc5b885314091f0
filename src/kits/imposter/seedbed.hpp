#pragma once

#include "core/ground.hpp"

namespace cantrip::terrain {
class Heightfield;
class TerrainPart;
}  // namespace cantrip::terrain

namespace cantrip::imposter {

/// A digest of all that some plantings depend on.
class Recipe {
 public:
  void add(std::uint64_t more) {
    digest_ = (digest_ ^ more) * 0x9E3779B97F4A7C15ULL;
    digest_ ^= digest_ >> 29U;
  }

  void add_numbers(std::initializer_list<float> numbers);
  std::uint64_t digest() const { return digest_; }

 private:
  std::uint64_t digest_ = 1;
};

/// What decides whether something grows at a place.
struct Footprint {
  vec3 level{0.0F};  ///< The ground's height, and its gradient along x and z.
  float above_water = infinity;
  float wetness = 0.0F;
  float tended = 0.0F;  ///< How far it is cleared, farmed or built on.
  float bare = 0.0F;    ///< The share that is gravel, sand, mud or loose earth.
};

/// A world's own ground, as things are planted on it. Any number of threads may read it.
class Seedbed {
 public:
  explicit Seedbed(const Ground& ground) : ground_(ground) {}
  explicit Seedbed(const terrain::TerrainPart& terrain);

  /// Null on a plain ground.
  const terrain::TerrainPart* terrain() const { return terrain_; }

  vec3 level_at(vec2 place) const;
  Footprint footprint_at(vec2 place) const;

  /// Of the land's cells alone, which is far quicker. It is 0 on a plain ground.
  float rough_gradient_at(vec2 place) const;

  /// The share of a place that `forest` stamps cover.
  float forest_at(vec2 place) const;

  /// The height at which a foot of some radius, square to `up`, leaves no gap under it.
  float footing_at(vec2 place, vec3 level, float foot, vec3 up) const;

  /// It is quick on a plain ground, and reads all of a land that water has worked.
  std::uint64_t digest() const;

 private:
  const Ground& ground_;
  const terrain::TerrainPart* terrain_ = nullptr;
  const terrain::Heightfield* land_ = nullptr;
};

/// The up of a thing that follows a share of the ground's slope.
inline vec3 up_on(vec3 level, float share) {
  return glm::normalize(vec3(-share * level.y, 1.0F, -share * level.z));
}

/// The least turn that takes +Y to a direction, which must not be straight down.
inline quat tilt_toward(vec3 up) {
  return glm::normalize(quat(1.0F + up.y, up.z, 0.0F, -up.x));
}

}  // namespace cantrip::imposter
