#pragma once

namespace cantrip {

/// What expressions read of the last frame. The scene fills what it knows as it evaluates one, and
/// whoever draws or paces the frames fills the rest.
struct Measures {
  double particles = 0.0;
  double dropped = 0.0;
  double lights = 0.0;

  double draws = 0.0;
  double triangles = 0.0;
  double fps = 60.0;
};

}  // namespace cantrip
