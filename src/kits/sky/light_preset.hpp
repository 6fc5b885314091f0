// A `light` entity: one hour of the day. An azimuth is a compass bearing in the world's own frame,
// so 0 is north (-z) and 90 is east (+x).
#pragma once

#include "scenario/entity.hpp"

namespace cantrip {

struct PresetSun {
  float azimuth = 140.0F;
  float elevation = 35.0F;
  Color color;
  float intensity = 1.0F;
};

struct PresetMoon {
  float azimuth = 250.0F;
  float elevation = 30.0F;
  float phase = 0.8F;
  float size = 3.0F;
  Color color;
  float intensity = 1.0F;
};

struct PresetTints {
  Color top;
  Color horizon;
};

struct LightPreset {
  PresetSun sun;
  PresetMoon moon;
  PresetTints sky;
  Color ground = srgb(0x66684f);
  float ambient = 1.0F;
  float exposure = 1.0F;
  float haze = 4.0F;
  float fog = 0.0F;
  float fog_depth = 60.0F;
  float cirrus = 0.35F;
  float stars = 1.0F;
};

Fields fields(Tag<PresetSun>);
Fields fields(Tag<PresetMoon>);
Fields fields(Tag<PresetTints>);
Fields fields(Tag<LightPreset>);

EntityType light_preset_type();

struct NamedLight {
  std::string id;
  LightPreset preset;
};

/// Those of content/lights. Throws bad input.
std::vector<NamedLight> built_in_lights();

/// Every number and colour, a share of the way from one to the other.
LightPreset blend_presets(const LightPreset& from, const LightPreset& to, float share);

}  // namespace cantrip
