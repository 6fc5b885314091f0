#include "draw/portal.hpp"

#include "core/phase.hpp"
#include "draw/gradient_stops.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

Fields vortex_fields() {
  using L = PortalLook;
  return Fields{
      field(&L::gradient, "gradient",
            "Colour of the surface, from its troughs to its hottest light")
          .group("Surface"),
      field(&L::intensity, "intensity", "Multiplies the surface's light")
          .range(0, 1e4)
          .slider(0, 4)
          .scales_with(Gain::glow),
      field(&L::level, "level", "How far up the gradient its darkest parts lie").range(0, 1),
      field(&L::arms, "arms", "Arms of the spiral").range(1, 12),
      field(&L::twist, "twist", "How tightly they wind; at 0 they are spokes").range(-8, 8),
      field(&L::turn, "turn", "How fast the spiral turns")
          .range(-3600, 3600)
          .slider(-180, 180)
          .unit("deg/s")
          .steady(),
      field(&L::flow, "flow", "How fast the pattern runs inward; below 0, outward")
          .range(-100, 100)
          .slider(-3, 3)
          .steady(),
      field(&L::churn, "churn", "How ragged the arms are")
          .range(0, 8)
          .slider(0, 3)
          .scales_with(Gain::noise),
      field(&L::depth, "funnelDepth", "How far behind the surface the funnel seems to end")
          .metres(0, 100)
          .slider(0, 6),
      field(&L::filaments, "filaments", "Brightness of the threads that race down the funnel")
          .range(0, 4),
      field(&L::caustics, "caustics", "Brightness of a net of light, as under water").range(0, 4),
      field(&L::core, "core", "Light at the end of the funnel").range(0, 4).slider(0, 2),
  };
}

Fields border_fields() {
  using L = PortalLook;
  return Fields{
      field(&L::rim, "rim", "Light where the surface meets its frame")
          .range(0, 8)
          .slider(0, 3)
          .group("Rim and eye"),
      field(&L::rim_width, "rimWidth", "How far that light licks inward")
          .metres(0.001, 100)
          .slider(0.02, 1.5),
      field(&L::eye, "eye", "Share of the radius that is a hole; at 0 it is a plate").range(0, 1),
      field(&L::eye_shade, "eyeShade", "How much the hole darkens what is seen through it")
          .range(0, 1),
      field(&L::halo_color, "haloColor", "Colour of the light that spills on the frame"),
      field(&L::halo, "halo", "Brightness of that light")
          .range(0, 100)
          .slider(0, 4)
          .scales_with(Gain::glow),
      field(&L::halo_width, "haloWidth", "Distance over which it falls to a third")
          .metres(0.001, 100)
          .slider(0.05, 1.5),
  };
}

/// The angle reached at a steady rate, kept small enough for a float at any age.
float angle_after(double age, float degrees_a_second) {
  return glm::radians(wrap_to_period(age * degrees_a_second, degrees_per_turn));
}

}  // namespace

Fields fields(Tag<PortalLook> /*tag*/) {
  return joined({vortex_fields(), border_fields()});
}

Fields fields(Tag<RuneLook> /*tag*/) {
  using L = RuneLook;
  return Fields{
      field(&L::count, "runes", "Letters in the band").range(0, 256).slider(0, 64).group("Runes"),
      field(&L::size, "runeSize", "Height of a letter").metres(0.001, 100).slider(0.05, 1),
      field(&L::stroke, "runeStroke", "Width of its lines, as a share of that").range(0.01, 0.25),
      field(&L::color, "runeColor", "Colour of the letters"),
      field(&L::intensity, "runeIntensity", "Multiplies that colour")
          .range(0, 1e4)
          .slider(0, 8)
          .scales_with(Gain::glow),
      field(&L::glow, "runeGlow", "Light round each line").range(0, 2),
      field(&L::rules, "runeRules", "Brightness of the lines that border the band").range(0, 2),
      field(&L::pulse, "runePulse", "How fast a brighter stretch runs round the band")
          .range(-3600, 3600)
          .slider(-360, 360)
          .unit("deg/s")
          .steady(),
  };
}

Vortex vortex_of(const PortalLook& look, double age, float opened, float flare) {
  // Floats keep the flow smooth up to here. The pattern jumps once in that distance.
  constexpr double flow_period = 4096.0;
  Vortex vortex{.opened = opened,
                .flare = flare,
                .turned = angle_after(age, look.turn),
                .flowed = wrap_to_period(age * look.flow, flow_period),
                .arms = static_cast<float>(look.arms),
                .twist = look.twist,
                .churn = look.churn,
                .depth = look.depth,
                .level = look.level,
                .filaments = look.filaments,
                .caustics = look.caustics,
                .core = look.core,
                .rim = look.rim,
                .rim_width = look.rim_width,
                .eye = look.eye,
                .eye_shade = look.eye_shade,
                .halo = vec3(look.halo_color.premultiplied()) * look.halo,
                .halo_width = look.halo_width};
  fill_stops(vortex.colors, look.gradient, vec4(vec3(look.intensity), 1.0F));
  return vortex;
}

RuneBand runes_of(const RuneLook& look, Dice dice, double age, float inset, float written) {
  return {.light = vec3(look.color.premultiplied()) * look.intensity,
          .count = static_cast<float>(look.count),
          .inset = inset,
          .size = look.size,
          .written = written,
          .pulsed = angle_after(age, look.pulse),
          .rules = look.rules,
          .stroke = look.stroke,
          .glow = look.glow,
          .first_letter = dice.key};
}

}  // namespace cantrip
