#include "assets/figure/figure.hpp"

#include <gmock/gmock.h>

#include "anim/pose.hpp"
#include "anim/rig.hpp"

namespace cantrip {
namespace {

const Model& caster() {
  static const Model model = make_hooded_figure();
  return model;
}

template <typename Named>
int index_named(const std::vector<Named>& items, std::string_view name) {
  const auto found = std::ranges::find(items, name, &Named::name);
  if (found == items.end()) {
    throw std::out_of_range(std::string(name));
  }
  return static_cast<int>(found - items.begin());
}

float duration_of(std::string_view clip) {
  return caster().clips[index_named(caster().clips, clip)].duration;
}

vec3 node_at(std::string_view node, std::string_view clip, float seconds) {
  const ClipBlend moment{.base = {index_named(caster().clips, clip), seconds}};
  return model_from_node(caster(), index_named(caster().nodes, node), moment)[3];
}

/// The skinned positions of every part, one part after another.
std::vector<vec3> skin_at(std::string_view clip, float seconds) {
  Pose pose;
  std::vector<mat4> matrices;
  sample_pose(caster(), {index_named(caster().clips, clip), seconds}, pose);
  pose_matrices(caster(), pose, matrices);
  std::vector<vec3> all;
  for (const Part& part : caster().parts) {
    const std::vector<vec3> positions = posed_positions(caster(), part, pose, matrices);
    all.insert(all.end(), positions.begin(), positions.end());
  }
  return all;
}

Bounds bounds_of(const std::vector<vec3>& points) {
  Bounds bounds;
  for (const vec3 point : points) {
    bounds.include(point);
  }
  return bounds;
}

float furthest_apart(const std::vector<vec3>& first, const std::vector<vec3>& second) {
  float furthest = 0.0F;
  for (std::size_t index = 0; index < first.size(); ++index) {
    furthest = std::max(furthest, glm::distance(first[index], second[index]));
  }
  return furthest;
}

/// Triangles, as indices into `skin_at`, whose first corner mostly follows a bone named `stem`...
std::vector<uvec3> triangles_on(std::string_view stem) {
  std::vector<uvec3> triangles;
  uint base = 0;
  for (const Part& part : caster().parts) {
    const Mesh& mesh = caster().meshes[part.mesh];
    for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
      const int node = caster().skins[part.skin].joints[mesh.vertices[mesh.indices[at]].joints[0]];
      if (caster().nodes[node].name.starts_with(stem)) {
        triangles.push_back(base +
                            uvec3(mesh.indices[at], mesh.indices[at + 1], mesh.indices[at + 2]));
      }
    }
    base += static_cast<uint>(mesh.vertices.size());
  }
  return triangles;
}

/// Whether the segment passes through the triangle, by the signs of the volumes that they span.
bool pierces(vec3 from, vec3 to, vec3 a, vec3 b, vec3 c) {
  const auto above = [](vec3 p, vec3 q, vec3 r, vec3 point) {
    return glm::dot(glm::cross(q - p, r - p), point - p) > 0.0F;
  };
  if (above(a, b, c, from) == above(a, b, c, to)) {
    return false;
  }
  const bool turn = above(from, a, b, to);
  return turn == above(from, b, c, to) && turn == above(from, c, a, to);
}

/// How many times an edge of one set of triangles passes through a triangle of the other.
int count_piercings(const std::vector<vec3>& skin, const std::vector<uvec3>& inner,
                    const std::vector<uvec3>& outer) {
  constexpr float nearby = 0.2F;  // Further than any triangle reaches across the ground.
  int count = 0;
  for (const uvec3 cloth : outer) {
    const vec3 corner = skin[cloth.x];
    for (const uvec3 edge : inner) {
      const vec3& from = skin[edge.x];
      if (std::abs(from.x - corner.x) < nearby && std::abs(from.z - corner.z) < nearby &&
          std::abs(from.y - corner.y) < 2.0F * nearby &&
          pierces(from, skin[edge.y], corner, skin[cloth.y], skin[cloth.z])) {
        ++count;
      }
    }
  }
  return count;
}

TEST(Figure, StaysWithinItsBudget) {
  std::size_t triangles = 0;
  for (const Part& part : caster().parts) {
    triangles += caster().meshes[part.mesh].indices.size() / 3;
  }
  EXPECT_LE(triangles, 9000U);
  EXPECT_LE(caster().parts.size(), 5U);
}

TEST(Figure, IsTheHeightOfAPerson) {
  EXPECT_NEAR(bounds_of(skin_at("Idle", 0.0F)).max.y, 1.8F, 0.03F);
}

TEST(Figure, WeightsSumToOneOverRealJoints) {
  for (const Mesh& mesh : caster().meshes) {
    for (const Vertex& vertex : mesh.vertices) {
      ASSERT_NEAR(glm::dot(vertex.weights, vec4(1.0F)), 1.0F, 1e-5F);
      for (int slot = 0; slot < 4; ++slot) {
        ASSERT_GE(vertex.weights[slot], 0.0F);
        ASSERT_LT(vertex.joints[slot], caster().skins[0].joints.size());
      }
    }
  }
}

TEST(Figure, TrianglesHaveAreaAndFaceTheWayOfTheirUnitNormals) {
  for (const Mesh& mesh : caster().meshes) {
    for (const Vertex& vertex : mesh.vertices) {
      ASSERT_NEAR(glm::length(vertex.normal), 1.0F, 1e-4F);
    }
    for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
      const Vertex& a = mesh.vertices.at(mesh.indices[at]);
      const Vertex& b = mesh.vertices.at(mesh.indices[at + 1]);
      const Vertex& c = mesh.vertices.at(mesh.indices[at + 2]);
      const vec3 area = glm::cross(b.position - a.position, c.position - a.position);
      EXPECT_GT(glm::dot(area, a.normal + b.normal + c.normal), 0.0F)
          << "at " << a.position.x << ", " << a.position.y << ", " << a.position.z;
    }
  }
}

TEST(Figure, ClipsAndHandsAreFoundByTheirNames) {
  const auto clip = [](std::string_view name) { return index_named(caster().clips, name); };
  EXPECT_EQ(find_idle_clip(caster()), clip("Idle"));
  EXPECT_EQ(find_walk_clip(caster()), clip("Walk"));
  EXPECT_THAT(find_cast_clips(caster()),
              testing::ElementsAre(clip("Cast_Thrust"), clip("Cast_Raise"), clip("Cast_Sweep")));
  EXPECT_EQ(find_hand(caster(), Side::right), index_named(caster().nodes, "handslot.r"));
  EXPECT_EQ(find_hand(caster(), Side::left), index_named(caster().nodes, "handslot.l"));
  EXPECT_LT(node_at("hand.r", "Idle", 0.0F).x, 0.0F);
}

TEST(Figure, SomethingAlwaysRestsOnTheGroundAndNothingSinksIn) {
  constexpr int samples = 14;
  for (const Clip& clip : caster().clips) {
    for (int sample = 0; sample < samples; ++sample) {
      const float time = clip.duration * static_cast<float>(sample) / samples;
      EXPECT_NEAR(bounds_of(skin_at(clip.name, time)).min.y, 0.0F, 0.01F)
          << clip.name << " " << time;
    }
  }
}

TEST(Figure, LoopsHaveNoJumpOrJoltAtTheSeam) {
  constexpr float step = 1.0F / 30.0F;
  for (const char* clip : {"Idle", "Walk"}) {
    const float end = duration_of(clip);
    EXPECT_LT(furthest_apart(skin_at(clip, 0.0F), skin_at(clip, end)), 1e-5F) << clip;

    // The step into the seam is no longer than the steps on either side of it would suggest.
    const auto travel = [&](float from) {
      return furthest_apart(skin_at(clip, from), skin_at(clip, from + step));
    };
    EXPECT_LT(travel(end - step), 1.3F * std::max(travel(end - 2.0F * step), travel(0.0F))) << clip;
  }
}

TEST(Figure, APlantedFootKeepsPaceWithTheGround) {
  constexpr float flat_from = 0.15F;
  constexpr float flat_for = 0.25F;
  const vec3 moved =
      node_at("foot.l", "Walk", flat_from + flat_for) - node_at("foot.l", "Walk", flat_from);
  EXPECT_LT(glm::distance(moved, {0.0F, 0.0F, -figure_walk_speed * flat_for}), 0.002F);
}

TEST(Figure, LegsStayInsideTheRobe) {
  constexpr int samples = 22;
  const std::vector<uvec3> legs = triangles_on("shin");
  const std::vector<uvec3> robe = triangles_on("skirt");
  ASSERT_FALSE(legs.empty() || robe.empty());
  for (const Clip& clip : caster().clips) {
    for (int sample = 0; sample < samples; ++sample) {
      const float time = clip.duration * static_cast<float>(sample) / samples;
      EXPECT_EQ(count_piercings(skin_at(clip.name, time), legs, robe), 0)
          << clip.name << " " << time;
    }
  }
}

class FigureCast : public testing::TestWithParam<const char*> {};

TEST_P(FigureCast, StartsAndEndsNearTheIdle) {
  const std::vector<vec3> idle = skin_at("Idle", 0.0F);
  EXPECT_LT(furthest_apart(idle, skin_at(GetParam(), 0.0F)), 0.1F);
  EXPECT_LT(furthest_apart(idle, skin_at(GetParam(), duration_of(GetParam()))), 0.15F);
}

TEST_P(FigureCast, KeepsBothFeetPlanted) {
  for (const char* foot : {"foot.l", "foot.r"}) {
    for (int step = 0; step < 50; ++step) {
      const float time = duration_of(GetParam()) * static_cast<float>(step) / 50.0F;
      ASSERT_LT(glm::distance(node_at(foot, GetParam(), time), node_at(foot, "Idle", time)), 0.003F)
          << foot << " " << time;
    }
  }
}

TEST_P(FigureCast, ReleasesFastWithTheRightHandForward) {
  constexpr float lead = 0.05F;
  const vec3 released = node_at("handslot.r", GetParam(), figure_release_time);
  const vec3 before = node_at("handslot.r", GetParam(), figure_release_time - lead);
  EXPECT_GT(released.z, 0.3F);
  EXPECT_GT(released.y, 1.3F);
  EXPECT_GT(glm::distance(before, released) / lead, 4.0F);  // Metres a second.
}

TEST_P(FigureCast, MarksItsRelease) {
  const std::vector<ClipMarker>& markers =
      caster().clips[index_named(caster().clips, GetParam())].markers;
  ASSERT_EQ(markers.size(), 1U);
  EXPECT_EQ(markers[0].name, "release");
  EXPECT_EQ(markers[0].time, 0.3);
}

TEST_P(FigureCast, HoldsTheHandClearOfTheShoulderSeenFromBehind) {
  constexpr float holding = 0.6F;
  EXPECT_LT(node_at("hand.r", GetParam(), holding).x,
            node_at("upper_arm.r", GetParam(), holding).x - 0.2F);
}

INSTANTIATE_TEST_SUITE_P(Casts, FigureCast,
                         testing::Values("Cast_Thrust", "Cast_Raise", "Cast_Sweep"),
                         [](const auto& cast) { return std::string(cast.param); });

}  // namespace
}  // namespace cantrip
