// The look of a portal's surface and of its runes, for every layer type that frames one.
#pragma once

#include "core/dice.hpp"
#include "draw/portal.shared.h"
#include "schema/field.hpp"

namespace cantrip {

/// portal.cpp describes each field.
struct PortalLook {
  Gradient gradient = Gradient::even(
      {srgb(0x06281E), srgb(0x12803C), srgb(0x5CC828), srgb(0xB4F04A), srgb(0xF4FFD6)});
  float intensity = 1.0F;
  float level = 0.16F;
  int arms = 3;
  float twist = 2.0F;
  float turn = 35.0F;
  float flow = 0.6F;
  float churn = 1.0F;
  float depth = 2.0F;
  float filaments = 1.0F;
  float caustics = 0.0F;
  float core = 0.7F;
  float rim = 1.0F;
  float rim_width = 0.3F;
  float eye = 0.0F;
  float eye_shade = 0.45F;
  Color halo_color = srgb(0x86E02A);
  float halo = 0.3F;
  float halo_width = 0.35F;
};

struct RuneLook {
  int count = 24;
  float size = 0.3F;
  float stroke = 0.08F;
  Color color = srgb(0x7FE9FF);
  float intensity = 2.0F;
  float glow = 0.3F;
  float rules = 0.5F;
  float pulse = 70.0F;
};

Fields fields(Tag<PortalLook>);
Fields fields(Tag<RuneLook>);

/// A surface of this age, which is `opened` from 0 to 1.
Vortex vortex_of(const PortalLook& look, double age, float opened, float flare);

/// A band that lies `inset` outside its outline, and is `written` from 0 to 1.
RuneBand runes_of(const RuneLook& look, Dice dice, double age, float inset, float written);

}  // namespace cantrip
