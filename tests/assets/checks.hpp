#pragma once

#include <gmock/gmock.h>

#include <string>

#include <fmt/core.h>

#include "anim/pose.hpp"
#include "assets/model_file.hpp"
#include "assets/model_names.hpp"
#include "support/files.hpp"

namespace cantrip::test {

/// Matches a vector within `tolerance` of `expected`.
inline auto is_near(vec3 expected, float tolerance = 1e-4F) {
  const auto distance = [=](vec3 actual) { return glm::distance(actual, expected); };
  return ::testing::ResultOf(
      fmt::format("distance from ({}, {}, {})", expected.x, expected.y, expected.z), distance,
      ::testing::Le(tolerance));
}

/// What `action` is refused with, as bad input. Its id is empty if it is not.
template <typename Action>
Diagnostic refusal_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    EXPECT_EQ(error.kind(), ErrorKind::bad_input);
    return error.diagnostics().front();
  }
  return {};
}

inline Model load_ignoring_warnings(const Path& path) {
  Report report;
  return load_model(path, report);
}

inline Model load_sample(const Path& name) {
  return load_ignoring_warnings(data_folder() / name);
}

inline Diagnostic model_refusal(const Path& path) {
  return refusal_of([&] { load_ignoring_warnings(path); });
}

inline vec3 place_of(const Model& model, std::string_view node, ClipTime moment = {}) {
  const int index = find_node(model, node);
  EXPECT_NE(index, no_index) << node;
  return model_from_node(model, index, {.base = moment})[3];
}

/// The corners of all triangles, posed, in order.
inline std::vector<vec3> corners_of(const Model& model, ClipTime moment = {}) {
  Pose pose;
  sample_pose(model, moment, pose);
  std::vector<mat4> matrices;
  pose_matrices(model, pose, matrices);
  std::vector<vec3> corners;
  for (const Part& part : model.parts) {
    const std::vector<vec3> positions = posed_positions(model, part, pose, matrices);
    for (const uint index : model.meshes[part.mesh].indices) {
      corners.push_back(positions[index]);
    }
  }
  return corners;
}

inline Bounds bounds_of(const Model& model, ClipTime moment = {}) {
  Pose pose;
  sample_pose(model, moment, pose);
  return posed_bounds(model, pose);
}

/// A PNG of one red pixel.
inline constexpr std::string_view red_png_base64 =
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC";

}  // namespace cantrip::test
