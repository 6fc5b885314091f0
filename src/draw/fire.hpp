// Fire that is worked out for each pixel. A layer adds licks, which say where it is hot, and then
// one Fire, which says how they burn. docs/boosts.md gives the maths.
#pragma once

#include "draw/draw_list.hpp"
#include "schema/field.hpp"

namespace cantrip {

/// A cone of heat with round ends. Each pair holds a value at `from`, and one at `to`.
struct FireLick {
  vec3 from{0.0F};
  vec3 to{0.0F};
  vec2 radius{0.0F};
  vec2 heat{0.0F};    ///< On its axis. 1 is the top of the gradient.
  vec2 sway{0.0F};    ///< The farthest that eddies push it, in metres.
  vec2 course{0.0F};  ///< Metres along a chain of licks, for a fire that streams along it.
};

/// How a run of licks burns. It is laid out in rows of four floats, as the kernel reads it.
struct FireStyle {
  std::array<vec4, 4> ramp{};  ///< Light and cover, from the coolest to the hottest.
  float frequency = 1.0F;      ///< Eddies to the metre, across.
  float squash = 1.0F;         ///< Their width over their height.
  float risen = 0.0F;          ///< How far they have climbed, in their own heights.
  float ragged = 0.0F;
  float edge = 0.0F;
  float halo = 0.0F;
  float halo_width = 0.0F;
  float softness = 0.0F;
  float merge = 0.0F;      ///< At 0 the hottest lick alone counts, and at 1 they add up.
  float clearance = 0.0F;  ///< The share of its heat that a lick loses just in front of a surface.
  float seed = 0.0F;
  float streams = 0.0F;  ///< 1 if the eddies run along the licks, and 0 if they rise.
};

struct Fire {
  FireStyle style;
  vec3 centre{0.0F};  ///< The eddies are fixed to it.
  uint first_lick = 0;
  uint lick_count = 0;
};

/// The fields that every layer of this kind of fire has.
struct FireLook {
  Gradient gradient =
      Gradient::even({srgb(0x640E02), srgb(0xD22C06), srgb(0xFF8412), srgb(0xFFD884)});
  float intensity = 1.8F;
  float cover = 0.8F;
  float flame_size = 0.11F;
  float stretch = 2.6F;
  float climb = 1.7F;
  float ragged = 0.55F;
  float edge = 0.12F;
  float halo = 0.06F;
  float halo_width = 0.3F;
  float softness = 0.08F;
};

/// A fire of no licks yet, whose first will be the next that is added to `list`.
Fire start_fire(const FireLook& look, vec3 centre, double age, float seed, const DrawList& list);

/// Adds the fire, with all the licks since its start, unless there are none.
void finish_fire(Fire fire, DrawList& list);

/// The fields of a FireLook, as members of a layer that derives from it.
template <typename Layer>
Fields fire_look_fields() {
  const auto own = []<typename Member>(Member FireLook::* member) -> Member Layer::* {
    return member;
  };
  using L = FireLook;
  return Fields{
      field(own(&L::gradient), "gradient", "From the coolest edge to the hottest core")
          .group("Burning"),
      field(own(&L::intensity), "intensity", "Multiplies its light")
          .range(0, 1000)
          .slider(0, 6)
          .scales_with(Gain::glow),
      field(own(&L::cover), "cover", "How much it hides. At 0 it only adds light").range(0, 1),
      field(own(&L::flame_size), "flameSize", "Width of an eddy")
          .metres(0.005, 100)
          .slider(0.03, 0.6)
          .steady(),
      field(own(&L::stretch), "stretch", "An eddy's length over its width")
          .range(0.1, 20)
          .slider(0.5, 6)
          .steady(),
      field(own(&L::climb), "climb", "How fast the eddies rise, or stream down a trail")
          .range(-100, 100)
          .slider(0, 6)
          .unit("m/s")
          .steady(),
      field(own(&L::ragged), "ragged", "How deeply they eat into the fire")
          .range(0, 10)
          .slider(0, 1.5)
          .scales_with(Gain::noise),
      field(own(&L::edge), "edge", "The span of heat over which its edge fades in").range(0.005, 1),
      field(own(&L::halo), "halo", "Brightness of the glow round it").range(0, 100).slider(0, 1),
      field(own(&L::halo_width), "haloWidth", "How far that reaches")
          .metres(0, 100)
          .slider(0, 1)
          .only_if([](const Layer& layer) { return layer.halo > 0.0F; }),
      field(own(&L::softness), "softness", "Depth over which it fades into a surface")
          .metres(0.001, 100)
          .slider(0.01, 0.5),
  };
}

}  // namespace cantrip
