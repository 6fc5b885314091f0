#include "assets/transforms.hpp"

namespace cantrip {

Transform transform_of(const mat4& matrix) {
  mat3 axes(matrix);
  Transform transform{.translation = matrix[3]};
  transform.scale = {glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
  if (glm::determinant(axes) < 0.0F) {
    transform.scale.x = -transform.scale.x;
  }
  for (int axis = 0; axis < 3; ++axis) {
    axes[axis] = transform.scale[axis] == 0.0F ? vec3(0.0F) : axes[axis] / transform.scale[axis];
  }
  // A flattened axis has no direction of its own, but the other two give it one.
  for (int axis = 0; axis < 3; ++axis) {
    if (transform.scale[axis] == 0.0F) {
      axes[axis] = glm::cross(axes[(axis + 1) % 3], axes[(axis + 2) % 3]);
    }
  }
  transform.rotation = glm::normalize(glm::quat_cast(axes));
  return transform;
}

}  // namespace cantrip
