// The material of every stone: rock, or glass.
#ifndef CANTRIP_RENDER_STONE_STONE_GLSL
#define CANTRIP_RENDER_STONE_STONE_GLSL

#include "render/stone/glass.glsl"
#include "render/stone/rock.glsl"

Surface shade_material(MaterialPoint point) {
  const Stone stone = fetch_stone(int(point.instance));
  const StoneLook look = fetch_look(int(stone.look));
  if (look.glass > 0.0) {
    return glass_surface(stone, look, point);
  }
  return rock_surface(stone, look, point);
}

#endif
