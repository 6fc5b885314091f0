#pragma once

#include "kits/sky/exposed_sky.hpp"
#include "scenario/world_part.hpp"

namespace cantrip {

/// The `lighting` block.
struct LightingBlock {
  std::string start;
  float blend = 3.0F;
};

/// The `atmosphere` block.
struct AtmosphereBlock {
  Atmosphere air = earth_atmosphere();
};

struct SkyControls {
  std::string light;
  float azimuth_offset = 0.0F;
  float elevation_offset = 0.0F;
  float exposure_offset = 0.0F;
  vec3 sun_direction{0.0F};
};

Fields fields(Tag<LightingBlock>);
Fields fields(Tag<AtmosphereBlock>);
Fields fields(Tag<SkyControls>);

/// A world's sky: its presets, and the blend of them that holds at each moment.
class SkyPart final : public WorldPart {
 public:
  explicit SkyPart(PartSetup& setup);

  /// The blend, with the offsets. The sun's angles are within their usual ranges.
  LightPreset light_now() const;

  bool has_sky() const override { return true; }
  void light(Frame& frame) const override;
  void tell(Ticks after, std::vector<SceneEvent>& events) const override;

 private:
  void list_lights(PartSetup& setup);
  void add_controls(PartSetup& setup);
  void add_stats(PartSetup& setup) const;

  /// Null if there is none.
  const NamedLight* find(std::string_view id) const;
  const NamedLight& chosen(std::string_view id) const;
  const NamedLight& chosen(const ParameterLog::Entry& entry) const;
  std::string listed_ids(std::string_view separator) const;
  Diagnostic unknown_light(std::string_view id) const;

  LightPreset blended() const;
  double valley_floor() const;

  const WorldMoment& moment_;
  Atmosphere planet_;
  double blend_seconds_;
  std::vector<NamedLight> lights_;
  SkyControls controls_;
  const ParameterLog* log_ = nullptr;
};

}  // namespace cantrip
