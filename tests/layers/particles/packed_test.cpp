#include <thread>

#include "layers/particles/packed_play.hpp"

namespace cantrip::test {
namespace {

/// One particle that stays at the origin, as bright as its gradient says.
std::string lone(const std::string& keys) {
  return R"("count": 1, "speed": 0, "variation": 0, "fadeIn": 0, "fadeOut": 0, )" + keys;
}

bool have_same_records(const PackedParticles& one, const PackedParticles& other) {
  return std::ranges::equal(std::as_bytes(one.records()), std::as_bytes(other.records()));
}

void expect_corners(const std::array<vec3, 4>& corners, const std::array<vec3, 4>& expected) {
  for (std::size_t index = 0; index < corners.size(); ++index) {
    EXPECT_LT(glm::distance(corners[index], expected[index]), 1e-5F) << "corner " << index;
  }
}

TEST(Packing, GravityAndDragFollowTheClosedForm) {
  const dvec3 gravity(1.0, -9.81, 0.0);
  const dvec3 launch(3.0, 4.0, 0.0);
  // Those beside 1.5 are on either side of where the lanes change their formula.
  for (const double drag : {0.0, 0.001, 0.11, 0.5, 1.49, 1.51, 40.0, 1000.0}) {
    PackedPlay play{R"("rate": 100, "life": 2, "speed": 5, "direction": [3, 4, 0], "spread": 0,
                       "gravity": [1, -9.81, 0], "drag": )" +
                    std::to_string(drag)};
    for (const auto& [evaluator, name] : every_evaluator) {
      const PackedParticles packed = play.packed_at(2.005, evaluator);
      ASSERT_EQ(packed.records().size(), 200U);
      for (uint index = 0; index < 200; ++index) {
        const double age = 1.995 - 0.01 * index;
        const double carry = drag > 0.0 ? -std::expm1(-drag * age) / drag : age;
        const double fall = drag > 0.0 ? (age - carry) / drag : 0.5 * age * age;
        const PackedParticle& record = packed.records()[index];
        ASSERT_LT(glm::distance(dvec3(record.position), launch * carry + gravity * fall), 1e-4)
            << name << " with a drag of " << drag;
        ASSERT_LT(
            glm::distance(dvec3(record.axis), launch * std::exp(-drag * age) + gravity * carry),
            1e-4)
            << name << " with a drag of " << drag;
      }
    }
  }
}

TEST(Packing, SizeColourAndErosionFollowTheirRampsOverLife) {
  PackedPlay play{R"("rate": 500, "life": 1, "size": 2, "sizeCurve": [1, 3, 2, 5], "blend": "alpha",
      "erosion": [0, 0.5], "variation": 0, "intensity": 2, "fadeIn": 0, "fadeOut": 0,
      "gradient": ["#ff0000", "#00ff0080", "#0000ff", "#ffffff", "#808080"])"};
  const Curve sizes = Curve::even({1, 3, 2, 5});
  const Gradient colors = Gradient::even({srgb(0xff0000), srgb(0x00ff00, 128.0F / 255.0F),
                                          srgb(0x0000ff), srgb(0xffffff), srgb(0x808080)});
  for (const auto& [evaluator, name] : every_evaluator) {
    const PackedParticles packed = play.packed_at(1.001, evaluator);
    ASSERT_EQ(packed.records().size(), 500U);
    for (uint index = 0; index < 500; ++index) {
      const float t = 0.999F - 0.002F * static_cast<float>(index);
      const PackedParticle& record = packed.records()[index];
      ASSERT_NEAR(record.width, 2.0F * sizes.at(t), 1e-4F) << name;
      ASSERT_NEAR(record.erosion, 0.5F * t, 1e-5F) << name;
      ASSERT_LT(color_gap(record.color, colors.at(t).premultiplied() * vec4(2, 2, 2, 1)), 1e-4F)
          << name;
    }
  }
}

TEST(Packing, ALitParticleTakesTheSunTheSkyAndTheLightsOfTheHostAndOfTheList) {
  PackedPlay play{lone(R"("size": 2, "lit": true, "blend": "alpha", "emissive": ["#0000ff"])"),
                  lone(R"("model": "rock")"), lone(R"("blend": "alpha")")};
  const std::array own{PointLight{.position = {0, 3, 0}, .radius = 1e4F, .intensity = {10, 0, 0}},
                       PointLight{.position = {0, 0, 3}, .radius = 3.0F, .intensity = vec3(99)}};
  play.at(0.5);
  play.list.add(PointLight{.position = {2, 0, 0}, .radius = 1e4F, .intensity = {0, 10, 0}});

  // Each light falls with the square of its distance, to which the particle's radius adds. The
  // particle shows the mean of its near side, and of the tenth that comes through.
  const vec3 direct = vec3(0.5F) + vec3(10.0F / (9 + 1), 10.0F / (4 + 1), 0.0F);
  const vec3 expected = vec3(0.25F) + 0.55F * direct + vec3(0.0F, 0.0F, 1.0F);
  for (const auto& [evaluator, name] : every_evaluator) {
    PackedParticles packed;
    packed.pack(play.list, {vec3(0.5F), vec3(0.25F), own}, evaluator);
    EXPECT_LT(color_gap(packed.records()[0].color, vec4(expected, 1.0F)), 1e-4F) << name;
    EXPECT_TRUE(packed.batches()[1].is_lit);
    EXPECT_EQ(packed.records()[1].color, vec4(1.0F)) << "The host lights a mesh.";
    EXPECT_EQ(packed.records()[2].color, vec4(1.0F)) << name;
  }
}

TEST(Packing, BatchesCoverTheRecordsInOrderAndSayHowToDrawThem) {
  PackedPlay play{R"("count": 5, "shape": "streak", "softness": 0.25)",
                  R"("count": 9, "life": 0.1)",
                  R"("count": 3, "texture": "atlas.json", "facing": "axis", "pivot": [0.5, 1],
                     "blend": "alpha", "tiling": [2, 3], "trail": 0.2, "trailPoints": 4)",
                  R"("count": 2, "model": "rock")"};
  const PackedParticles packed = play.packed_at(0.5);
  using enum ParticleForm;
  using Row = std::tuple<uint, uint, ParticleForm, BatchBlend>;
  std::vector<Row> rows;
  for (const ParticleBatch& batch : packed.batches()) {
    rows.emplace_back(batch.first, batch.count, batch.form, batch.blend);
  }
  ASSERT_EQ(rows, (std::vector<Row>{{0, 5, stretched, BatchBlend::add},
                                    {5, 3, upright, BatchBlend::over},
                                    {8, 12, ribbon, BatchBlend::over},
                                    {20, 2, mesh, BatchBlend::opaque}}));
  EXPECT_EQ(packed.records().size(), 22U);
  EXPECT_EQ(packed.particle_count(), 10U);

  const auto batches = packed.batches();
  EXPECT_EQ(batches[0].shape, static_cast<uint>(ParticleShape::streak));
  EXPECT_EQ(batches[0].softness, 0.25F);
  EXPECT_EQ(packed.records()[0].color.a, 0.0F);
  EXPECT_EQ(batches[1].sheet->layout.frame_count, 6U);
  EXPECT_EQ(batches[1].shift, vec2(0.0F, 1.0F));
  EXPECT_EQ(vec2(batches[1].uv_map), vec2(2.0F, 3.0F));
  EXPECT_EQ(batches[2].ribbon_points, 4U);
  EXPECT_NE(batches[2].sheet, nullptr);
  EXPECT_EQ(packed.records()[8].height, 0.0F);
  EXPECT_NEAR(packed.records()[11].height, 1.0F, 1e-5F);
  EXPECT_GT(batches[3].mesh->triangle_count, 0U);
}

TEST(Packing, ItReplacesWhatItHeldAtEveryCountAroundAVectorAndABlock) {
  PackedParticles packed;
  for (const uint count : {300, 129, 128, 127, 17, 16, 15, 9, 8, 7, 1, 0}) {
    PackedPlay play{R"("life": 2, "count": )" + std::to_string(count), lone(R"("size": 7)")};
    for (const auto& [evaluator, name] : every_evaluator) {
      packed.pack(play.at(0.5), {}, evaluator);
      ASSERT_EQ(packed.records().size(), count + 1) << name;
      EXPECT_EQ(packed.records().back().width, 7.0F) << name;
      EXPECT_TRUE(have_same_records(packed, play.packed_at(0.5, evaluator))) << name;
    }
  }
  packed.pack(DrawList());
  EXPECT_TRUE(packed.records().empty() && packed.batches().empty());
  EXPECT_EQ(packed.particle_count(), 0U);
}

TEST(Packing, AnAtlasPlaysByEachParticlesAgeAndOnceLeavesNothing) {
  PackedPlay play{lone(R"("texture": "atlas.json", "play": "loop", "blendFrames": true)"),
                  lone(R"("texture": "atlas.json", "play": "hold", "size": 3)"),
                  lone(R"("texture": "atlas.json", "play": "once")")};
  for (const auto& [evaluator, name] : every_evaluator) {
    const PackedParticles packed = play.packed_at(0.725, evaluator);
    EXPECT_NEAR(packed.records()[0].frame, 1.25F, 1e-4F) << name;
    EXPECT_EQ(packed.records()[1].frame, 5.0F) << name;
    EXPECT_EQ(packed.records()[1].height, 6.0F) << name;
    EXPECT_EQ(packed.records()[2].color, vec4(0.0F)) << name;
  }
}

TEST(Packing, FrameBoundsHoldTheTexelsOfTheirFrameAndWrapRound) {
  PackedPlay play{lone(R"("texture": "atlas.json")")};
  const Sheet& sheet = *play.packed_at(0.1).batches()[0].sheet;
  const vec2 size = sheet.texels.size;
  for (uint frame = 0; frame < 6; ++frame) {
    const vec4 texels = frame_bounds(sheet, frame) * vec4(size, size);
    const uvec2 first(std::lround(texels.x), std::lround(texels.y));
    const uvec2 last(std::lround(texels.z) - 1, std::lround(texels.w) - 1);
    EXPECT_EQ(last - first, uvec2(7, 15));
    for (const uvec2 place : {first, last}) {
      EXPECT_EQ(sheet.texels.at(place.x, place.y), frame % 2 == 0 ? red_pixel : green_pixel);
    }
    EXPECT_EQ(frame_bounds(sheet, frame + 6), frame_bounds(sheet, frame));
  }
}

TEST(Packing, ABuiltInShapeHasAPictureThatIsSolidInTheMiddleAndClearAtACorner) {
  PackedPlay play{lone(R"("shape": "soft")")};
  const PackedParticles packed = play.packed_at(0.1);
  const Sheet& sheet = *packed.batches()[0].sheet;
  const vec4 bounds = frame_bounds(sheet, static_cast<uint>(packed.records()[0].frame));
  const auto alpha_at = [&](float share) {
    const uvec2 place =
        glm::mix(vec2(bounds), vec2(bounds.z, bounds.w), share) * vec2(sheet.texels.size);
    return sheet.texels.at(place.x, place.y).a;
  };
  EXPECT_GT(alpha_at(0.5F), 200);
  EXPECT_EQ(alpha_at(0.02F), 0);
}

TEST(Packing, CornersFollowTheForm) {
  using enum ParticleForm;
  const ParticleViewer viewer{.eye = {0.0F, 0.0F, 10.0F}};
  const auto corners = [&](ParticleForm form, vec3 axis, float angle, vec2 shift = vec2(0.0F)) {
    return corners_of({.width = 2, .axis = axis, .angle = angle, .height = 4, .stretch = 0.5F},
                      {.form = form, .shift = shift}, viewer);
  };
  expect_corners(corners(billboard, vec3(0.0F), 0.0F, {0, 1}),
                 {{{-1, 4, 0}, {1, 4, 0}, {-1, 0, 0}, {1, 0, 0}}});
  expect_corners(corners(billboard, vec3(0.0F), 0.5F * pi),
                 {{{-2, -1, 0}, {-2, 1, 0}, {2, -1, 0}, {2, 1, 0}}});
  expect_corners(corners(stretched, {4, 0, 9}, 0.0F),
                 {{{3, 1, 0}, {3, -1, 0}, {-3, 1, 0}, {-3, -1, 0}}});
  expect_corners(corners(stretched, vec3(0.0F), 0.0F),
                 {{{-1, 2, 0}, {1, 2, 0}, {-1, -2, 0}, {1, -2, 0}}});
  expect_corners(corners(upright, {0, 0.6F, 0.8F}, 0.0F),
                 {{{-1, 1.2F, 1.6F}, {1, 1.2F, 1.6F}, {-1, -1.2F, -1.6F}, {1, -1.2F, -1.6F}}});
  expect_corners(corners(card, {1, 0, 0}, 0.5F * pi),
                 {{{-1, 0, 2}, {1, 0, 2}, {-1, 0, -2}, {1, 0, -2}}});
  expect_corners(corners(ribbon, {-5, 0, 0}, 0.0F),
                 {{{0, 1, 0}, {0, 1, 0}, {0, -1, 0}, {0, -1, 0}}});
  expect_corners(corners(mesh, up_axis, 1.0F), {});
}

TEST(Packing, TwoThreadsPackOneListAsOneDoes) {
  // Both ask for the picture of the leaf, which nothing has painted yet.
  PackedPlay play{R"("rate": 2000, "shape": "leaf", "lit": true, "turbulence": 1)",
                  R"("rate": 100, "trail": 0.3, "model": "shard")"};
  const DrawList& list = play.at(1.5);
  std::array<PackedParticles, 2> packed;
  const auto pack_often = [&](PackedParticles* own) {
    for (int round = 0; round < 8; ++round) {
      own->pack(list, lamplight());
    }
  };
  std::thread first(pack_often, packed.data());
  std::thread second(pack_often, packed.data() + 1);
  first.join();
  second.join();

  PackedParticles alone;
  alone.pack(list, lamplight());
  ASSERT_EQ(alone.particle_count(), 2100U);
  for (const PackedParticles& own : packed) {
    EXPECT_TRUE(have_same_records(own, alone));
    EXPECT_EQ(own.batches()[0].sheet, alone.batches()[0].sheet);
  }
}

}  // namespace
}  // namespace cantrip::test
