#pragma once

#include <bit>
#include <map>

#include "kits/terrain/canopy_map.hpp"
#include "kits/terrain/gpu/shown_land.hpp"

namespace cantrip::terrain {

/// What a land's kernels are specialised for, so that a moor pays for none of it.
struct LandVariant {
  bool is_planted = false;
  float meadow = 0.0F;

  auto operator<=>(const LandVariant&) const = default;

  /// Of planted.glsl and habitat.glsl.
  std::array<uint, 2> constants() const {
    return {is_planted ? 1U : 0U, std::bit_cast<uint>(meadow)};
  }
};

/// The three bindings of planted.glsl. Where nothing is planted they hold what is never read.
struct ShownCanopy {
  LandVariant variant;
  gpu::Binding constants;
  gpu::Binding crowns;
  gpu::Binding leaves;
};

/// The canopy maps that are on a device.
class CanopyStore {
 public:
  explicit CanopyStore(gpu::Device& device) : device_(device) {}

  /// Lets go of those that a list does not have.
  void keep_only(const DrawList& list);

  /// For the draw list's LandRecord of that index.
  ShownCanopy show(const PassContext& context, uint index, const ShownLand& land);

 private:
  struct Textures {
    gpu::Texture crowns;
    gpu::Texture leaves;
  };

  const Textures& textures_of(const CanopyMap& map);

  gpu::Device& device_;
  std::map<std::uint64_t, Textures> kept_;  ///< By their maps' identities.
};

}  // namespace cantrip::terrain
