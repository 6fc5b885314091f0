#include "draw/stone.hpp"

namespace cantrip {

StoneLook stone_look(const Rock& rock, float scale) {
  return {.color = rock.color.rgb(),
          .roughness = rock.roughness,
          .vein_color = rock.vein_color.rgb(),
          .metallic = rock.metallic,
          .moss_color = rock.moss_color.rgb(),
          .moss = rock.moss,
          .glow_color = rock.glow_color.rgb() * rock.glow,
          .seam_glow = rock.seam_glow,
          .grain = rock.grain,
          .relief = rock.relief,
          .strata = rock.strata,
          .wear = rock.wear,
          .cracks = rock.cracks,
          .crack_size = rock.crack_size,
          .crack_glow = rock.crack_glow,
          .scale = scale};
}

Stone make_stone(uint form, uint look, Dice dice, vec3 centre, quat rotation, vec3 half_size) {
  constexpr uint tone_roll = 0x70E;  // Clear of the rolls that a layer counts up from 0.
  return {.centre = centre,
          .form = form,
          .rotation = {rotation.x, rotation.y, rotation.z, rotation.w},
          .half_size = half_size,
          .seed = dice.key,
          .glow = 1.0F,
          .look = look,
          .chip = 0.5F,
          .tone = dice.between(tone_roll, 0.72F, 1.2F)};
}

Fields fields_of_rock(const void* owner, const Rock& rock) {
  const auto part = [owner]<typename Member>(const Member& member, std::string_view name,
                                             std::string_view help) {
    return make_field(field_type_of<Member>(), owner, &member, sizeof(Member), name, help);
  };
  return Fields{
      part(rock.color, "rockColor", "Main colour of the stone").group("Rock"),
      part(rock.vein_color, "veinColor", "Colour of its darker beds and blotches"),
      part(rock.roughness, "roughness", "From polished to matt").range(0.05, 1),
      part(rock.metallic, "metallic", "From stone to metal").range(0, 1),
      part(rock.grain, "grain", "Depth of its pits and speckles")
          .range(0, 4)
          .slider(0, 2)
          .scales_with(Gain::noise),
      part(rock.relief, "relief", "Depth of the scars where flakes have split off").range(0, 2),
      part(rock.strata, "strata", "Strength of its beds").range(0, 1),
      part(rock.wear, "wear", "How pale and round its edges are").range(0, 1),
      part(rock.moss, "moss", "How much moss or patina covers it").range(0, 1),
      part(rock.moss_color, "mossColor", "Colour of that moss"),
      part(rock.cracks, "cracks", "How much of it is cracked").range(0, 1),
      part(rock.crack_size, "crackSize", "Distance between cracks").metres(0.02, 20).slider(0.1, 2),
      part(rock.glow_color, "glowColor", "Colour of the light in it").group("Light in the rock"),
      part(rock.glow, "glow", "Brightness of that light")
          .range(0, 1000)
          .slider(0, 6)
          .scales_with(Gain::glow),
      part(rock.seam_glow, "seamGlow", "Share of it along the edges").range(0, 8).slider(0, 2),
      part(rock.crack_glow, "crackGlow", "Share of it in the cracks").range(0, 8).slider(0, 2),
  };
}

}  // namespace cantrip
