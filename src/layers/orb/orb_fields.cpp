#include "layers/orb/orb.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

/// For fields that are idle while another is 0.
template <float Orb::* Strength>
bool has(const Orb& orb) {
  return orb.*Strength > 0.0F;
}

Fields body_fields() {
  return Fields{
      field(&Orb::radius, "radius", "Of the sphere").metres(0, 1000).slider(0, 5).group("Sphere"),
      field(&Orb::height, "height", "Of its centre over the anchor").metres(0, 1000).slider(0, 8),
      field(&Orb::bob, "bob", "How far it floats up and down").metres(0, 100).slider(0, 0.5),
      field(&Orb::bob_rate, "bobRate", "How often")
          .range(0, 100)
          .slider(0, 3)
          .unit("Hz")
          .steady()
          .only_if(has<&Orb::bob>),
      field(&Orb::spin, "spin", "How fast its skin turns")
          .range(-3600, 3600)
          .slider(-180, 180)
          .unit("deg/s")
          .steady(),
      field(&Orb::opacity, "opacity", "How much it hides of what is behind it").range(0, 1),
      field(&Orb::shadow, "shadow", "How much it darkens the ground. At 0 it has no shadow")
          .range(0, 1),
      field(&Orb::shell_color, "shellColor", "Colour under the polish").group("Shell"),
      field(&Orb::mirror_color, "mirrorColor", "Tint of what it mirrors")
          .only_if(has<&Orb::reflectance>),
      field(&Orb::reflectance, "reflectance", "Share that it mirrors head on").range(0, 1),
      field(&Orb::roughness, "roughness", "Blurs the sky and the glints").range(0, 1),
      field(&Orb::sky, "sky", "Strength of the sky in the mirror").range(0, 100).slider(0, 2),
      field(&Orb::glint, "glint", "Strength of the lights in it").range(0, 100).slider(0, 4),
  };
}

Fields glow_fields() {
  return Fields{
      field(&Orb::intensity, "intensity", "Multiplies all of its own light")
          .range(0, 1e4)
          .slider(0, 4)
          .scales_with(Gain::glow)
          .group("Fresnel light"),
      field(&Orb::rim, "rim", "Brightness of its edge").range(0, 100).slider(0, 8),
      field(&Orb::rim_color, "rimColor", "Colour of its edge").only_if(has<&Orb::rim>),
      field(&Orb::rim_power, "rimPower", "Higher keeps that nearer to the outline")
          .range(0.5, 16)
          .only_if(has<&Orb::rim>),
      field(&Orb::halo, "halo", "Brightness of the air round it").range(0, 100).slider(0, 3),
      field(&Orb::halo_color, "haloColor", "Colour of that air").only_if(has<&Orb::halo>),
      field(&Orb::halo_width, "haloWidth", "How far that reaches, in radii")
          .range(0.01, 1.5)
          .only_if(has<&Orb::halo>),
      field(&Orb::charge, "charge", "Brightness of the clouds under the skin")
          .range(0, 100)
          .slider(0, 3)
          .group("Charge"),
      field(&Orb::charge_color, "chargeColor", "Their colour").only_if(has<&Orb::charge>),
      field(&Orb::charge_scale, "chargeScale", "Clouds in one radius")
          .range(0.1, 20)
          .only_if(has<&Orb::charge>),
      field(&Orb::charge_flow, "chargeFlow", "How fast they and the halo churn")
          .range(0, 100)
          .slider(0, 3)
          .unit("Hz")
          .steady(),
  };
}

Fields skin_fields() {
  constexpr auto has_net = has<&Orb::net>;
  return Fields{
      field(&Orb::net, "net", "Brightness of the discharge on its skin")
          .range(0, 100)
          .slider(0, 8)
          .group("Surface discharge"),
      field(&Orb::net_color, "netColor", "Colour of a thread's halo").only_if(has_net),
      field(&Orb::net_core_color, "netCoreColor", "Colour of its middle").only_if(has_net),
      field(&Orb::net_scale, "netScale", "Threads in one radius").range(0.2, 12).only_if(has_net),
      field(&Orb::net_width, "netWidth", "Of a thread, in radii")
          .range(0.001, 0.1)
          .only_if(has_net),
      field(&Orb::net_cover, "netCover", "Share of the skin that a strike covers")
          .range(0, 1)
          .only_if(has_net),
      field(&Orb::net_jaggedness, "netJaggedness", "How sharply a thread kinks")
          .range(0, 4)
          .slider(0, 1.5)
          .scales_with(Gain::noise)
          .only_if(has_net),
      field(&Orb::net_rate, "netRate", "How often it strikes again")
          .range(0, 60)
          .slider(0, 12)
          .unit("Hz")
          .steady()
          .only_if(has_net),
      field(&Orb::net_crawl, "netCrawl", "How far it crawls in one strike")
          .range(0, 2)
          .only_if(has_net),
      field(&Orb::hex, "hex", "Brightness of the seams between panels. At 0 there are none")
          .range(0, 100)
          .slider(0, 3)
          .group("Hex panels"),
      field(&Orb::hex_color, "hexColor", "Colour of the seams").only_if(has<&Orb::hex>),
      field(&Orb::hex_count, "hexCount", "Panels along a sixth of its girth")
          .range(1, 24)
          .only_if(has<&Orb::hex>),
      field(&Orb::hex_relief, "hexRelief", "How far each panel tilts its own way")
          .range(0, 1)
          .only_if(has<&Orb::hex>),
  };
}

Fields life_fields() {
  return Fields{
      field(&Orb::rise_time, "riseTime", "Time to rise out of the ground")
          .seconds(0, 60)
          .slider(0, 2)
          .group("Timing"),
      field(&Orb::overshoot, "overshoot", "How far it rises too high before it settles")
          .metres(0, 100)
          .slider(0, 1.5),
      field(&Orb::collapse_time, "collapseTime", "Time to fall in on itself, after the duration")
          .seconds(0, 60)
          .slider(0, 2),
      field(&Orb::swell, "swell", "Share by which it swells just before").range(0, 1),
      field(&Orb::surge, "surge", "Extra light as it collapses").range(0, 100).slider(0, 10),
  };
}

}  // namespace

Fields fields(Tag<Orb> /*tag*/) {
  return joined({body_fields(), glow_fields(), skin_fields(), life_fields()});
}

}  // namespace cantrip
