#ifndef CANTRIP_ASSETS_MESHES_BOX_MAPPING_SHARED_H
#define CANTRIP_ASSETS_MESHES_BOX_MAPPING_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

/// The uv of a point in a unit box round the origin, as seen from the side that it faces most.
CANTRIP_SHARED_FUNCTION vec2 box_uv(vec3 position, vec3 normal) {
  const vec3 facing = normal * normal;
  if (facing.y > facing.x && facing.y > facing.z) {
    return 0.5F + vec2(normal.y > 0.0F ? -position.x : position.x, -position.z);
  }
  if (facing.x > facing.z) {
    return 0.5F + vec2(normal.x > 0.0F ? -position.z : position.z, -position.y);
  }
  return 0.5F + vec2(normal.z > 0.0F ? position.x : -position.x, -position.y);
}

CANTRIP_SHARED_END

#endif
