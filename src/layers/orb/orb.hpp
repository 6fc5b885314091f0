#pragma once

#include "fx/layer_type.hpp"

namespace cantrip {

/// A dark mirror sphere that rises out of the ground, hovers, and collapses inward.
/// orb_fields.cpp describes each field.
struct Orb {
  float radius = 1.2F;
  float height = 2.0F;
  float bob = 0.05F;
  float bob_rate = 0.5F;
  float spin = 14.0F;
  float opacity = 1.0F;
  float shadow = 0.8F;

  Color shell_color = srgb(0x0D0B0C);
  Color mirror_color = srgb(0xC8DCFF);
  float reflectance = 0.2F;
  float roughness = 0.08F;
  float sky = 0.2F;
  float glint = 1.0F;

  float intensity = 1.0F;
  Color rim_color = srgb(0x4C9CFF);
  float rim = 2.0F;
  float rim_power = 4.0F;
  Color halo_color = srgb(0x2450FF);
  float halo = 0.6F;
  float halo_width = 0.3F;

  Color charge_color = srgb(0x3828FF);
  float charge = 0.5F;
  float charge_scale = 2.2F;
  float charge_flow = 0.4F;

  Color net_color = srgb(0x3C82FF);
  Color net_core_color = srgb(0xE0F6FF);
  float net = 2.0F;
  float net_scale = 1.6F;
  float net_width = 0.012F;
  float net_cover = 0.5F;
  float net_jaggedness = 0.5F;
  float net_rate = 3.0F;
  float net_crawl = 0.15F;

  float hex = 0.0F;
  Color hex_color = srgb(0x58C4FF);
  int hex_count = 5;
  float hex_relief = 0.3F;

  float rise_time = 0.6F;
  float overshoot = 0.3F;
  float collapse_time = 0.55F;
  float swell = 0.08F;
  float surge = 3.0F;
};

Fields fields(Tag<Orb>);
Freedom freedom(const Orb& layer);
double tail(const Orb& peaks);
void draw(const Orb& orb, const LayerFrame& frame, DrawList& out);

LayerType orb_layer();

}  // namespace cantrip
