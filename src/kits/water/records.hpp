// What the kit's parts put in the draw list.
#pragma once

#include "core/color.hpp"

namespace cantrip::water {

/// The `waterShading` entity.
struct WaterLook {
  float ripples = 0.35F;
  float clarity = 6.0F;
  Color tint = srgb(0x66b8b8);
  Color deep_color = srgb(0x0a2c40);
  Color silt_color = srgb(0x5c4d35);
  float silt = 1.0F;
  float foam = 1.0F;
  float refraction = 1.0F;
  float glitter = 1.0F;
  float caustics = 1.0F;
};

struct WaterRecord {
  uint land = 0;  ///< Among the LandRecords.
  WaterLook look;
};

/// The `waves` entity.
struct WaveLook {
  float wind_direction = 180.0F;
  float wind_speed = 7.0F;
  float height = 0.9F;
  float choppiness = 0.7F;
  float whitecaps = 1.0F;
  float surf = 1.0F;
  float inland = 0.3F;
  float near_layer = 192.0F;
  float far_layer = 768.0F;
};

struct WavesRecord {
  uint land = 0;
  WaveLook look;
};

/// What running water is painted by.
enum class FlowView { shaded, depth, speed };

}  // namespace cantrip::water
