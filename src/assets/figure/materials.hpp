// The figure's palette, materials and generated textures.
#pragma once

#include "assets/model.hpp"

namespace cantrip::figure {

/// The figure has one mesh for each of these.
enum class Stuff { cloth, embroidery, brass, leather, ember, count };

/// How a patch lays out its material's texture.
enum class Mapping {
  tiled,  ///< By distance over the surface.
  band,   ///< Repeated along the patch's longer side, and fitted across the shorter.
  plain,  ///< One texel, of bare metal.
  drawn,  ///< As the surface says.
};

struct Finish {
  Stuff stuff = Stuff::cloth;
  vec3 color{1.0F};  ///< Linear. Multiplies the texture.
  Mapping mapping = Mapping::tiled;
};

namespace finish {

// The dyes lean warm, because the stage's light is blue. The weave and the folds darken them by
// about a third.
inline constexpr Finish indigo{Stuff::cloth, {0.105F, 0.1F, 0.14F}};
inline constexpr Finish oxblood{Stuff::cloth, {0.25F, 0.034F, 0.022F}};
inline constexpr Finish ash{Stuff::cloth, {0.2F, 0.155F, 0.115F}};
inline constexpr Finish pages{Stuff::cloth, {0.45F, 0.37F, 0.25F}};
inline constexpr Finish embroidered{Stuff::embroidery, vec3(1.0F), Mapping::drawn};
inline constexpr Finish braid{Stuff::brass, vec3(1.0F), Mapping::band};
inline constexpr Finish brass{Stuff::brass, vec3(1.0F), Mapping::plain};
inline constexpr Finish leather{Stuff::leather, {0.11F, 0.055F, 0.028F}};
inline constexpr Finish glove{Stuff::leather, {0.26F, 0.14F, 0.07F}};
inline constexpr Finish binding{Stuff::leather, {0.16F, 0.03F, 0.016F}};
inline constexpr Finish lacquer{Stuff::leather, {0.12F, 0.095F, 0.08F}};
inline constexpr Finish horn{Stuff::leather, {0.6F, 0.4F, 0.2F}};
inline constexpr Finish ember{Stuff::ember};

}  // namespace finish

/// Metres of cloth in one repeat of the weave.
inline constexpr float weave_span = 0.32F;

/// A texel of the braid that is bare brass.
inline constexpr vec2 bare_brass_uv{0.5F, 0.1F};

/// The embroidery's texture coordinates at `metres` right of and below the middle of the sigil.
vec2 sigil_uv(vec2 metres);

/// Adds one material for each Stuff, in order, and their images.
void add_materials(Model& model);

}  // namespace cantrip::figure
