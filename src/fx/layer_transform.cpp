#include "fx/layer_transform.hpp"

namespace cantrip {

quat layer_rotation(vec3 degrees) {
  const vec3 angles = glm::radians(degrees);
  return yaw_rotation(angles.y) * glm::angleAxis(angles.x, vec3(1.0F, 0.0F, 0.0F)) *
         glm::angleAxis(angles.z, vec3(0.0F, 0.0F, 1.0F));
}

vec3 layer_angles(quat rotation) {
  // With less of +Z than this lying level, yaw and roll turn about the same line.
  constexpr double least_level = 1e-5;

  const glm::dmat3 axes = glm::mat3_cast(glm::normalize(glm::dquat(rotation)));
  const double level = std::hypot(axes[2].x, axes[2].z);
  dvec3 angles(std::atan2(-axes[2].y, level), std::atan2(-axes[0].z, axes[0].x), 0.0);
  if (level >= least_level) {
    angles.y = std::atan2(axes[2].x, axes[2].z);
    angles.z = std::atan2(axes[0].y, axes[1].y);
  }
  return glm::degrees(angles) + 0.0;  // The sum is never -0, which a file would show.
}

void LengthField::resize(void* values, float scale) const {
  auto* first = reinterpret_cast<float*>(static_cast<std::byte*>(values) + offset);
  for (float& number : std::span(first, floats)) {
    number = resized(number, scale);
  }
}

std::vector<LengthField> length_fields(const Schema& schema) {
  std::vector<LengthField> lengths;
  for (const Field& field : schema.fields()) {
    const std::string_view unit = field.unit_name;
    const bool is_inverse = unit == "1/m";
    const bool is_floats = field.type == FieldType::number || field.type == FieldType::range ||
                           field.type == FieldType::vector2 || field.type == FieldType::vector3;
    if (is_floats && (is_inverse || unit == "m" || unit == "m/s" || unit == "m/s2")) {
      lengths.push_back({field.offset, field.size / sizeof(float), is_inverse});
    }
  }
  return lengths;
}

}  // namespace cantrip
