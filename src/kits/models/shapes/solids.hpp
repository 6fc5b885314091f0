// The plain shapes of parts. All but a lathe are centred on their origin, with their axis along Y.
#pragma once

#include "kits/models/shapes/patch.hpp"
#include "schema/field.hpp"

namespace cantrip::models {

inline constexpr int most_segments = 256;

/// Of any length or place in a model, in metres.
inline constexpr double longest_part = 10'000.0;

struct BoxShape {
  vec3 size{1.0F};
  float bevel = 0.01F;
};

struct CylinderShape {
  float radius = 0.5F;
  float height = 1.0F;
  float taper = 1.0F;
  float bevel = 0.01F;
  int segments = 24;
};

struct ConeShape {
  float radius = 0.5F;
  float height = 1.0F;
  int segments = 24;
};

struct SphereShape {
  float radius = 0.5F;
  int segments = 32;
};

struct TorusShape {
  float radius = 0.5F;
  float tube = 0.15F;
  int segments = 48;
};

struct KnotShape {
  float radius = 0.5F;
  float tube = 0.1F;
  int p = 2;
  int q = 3;
  int segments = 160;
};

struct LatheShape {
  int segments = 24;
  float crease = 40.0F;
  float lumps = 0.0F;
  std::vector<vec2> profile;  ///< Radius and height.
};

Fields fields(Tag<BoxShape>);
Fields fields(Tag<CylinderShape>);
Fields fields(Tag<ConeShape>);
Fields fields(Tag<SphereShape>);
Fields fields(Tag<TorusShape>);
Fields fields(Tag<KnotShape>);
Fields fields(Tag<LatheShape>);

Patches patches_of(const BoxShape& box);
Patches patches_of(const CylinderShape& cylinder);
Patches patches_of(const ConeShape& cone);
Patches patches_of(const SphereShape& sphere);
Patches patches_of(const TorusShape& torus);
Patches patches_of(const KnotShape& knot);
Patches patches_of(const LatheShape& lathe);

/// Stands a shape midway between two points, with its Y along the line and its X level.
mat4 frame_between(vec3 from, vec3 to);

}  // namespace cantrip::models
