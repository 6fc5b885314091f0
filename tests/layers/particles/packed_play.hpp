// What the tests of packed particles share.
#pragma once

#include <gtest/gtest.h>

#include "layers/particles/packed_particles.hpp"
#include "layers/particles/particles.hpp"
#include "support/atlases.hpp"
#include "support/played_effect.hpp"

namespace cantrip::test {

inline constexpr float millimetre = 1e-3F;

struct NamedEvaluator {
  ParticleEvaluator evaluator;
  const char* name;
};

inline constexpr std::array every_evaluator{NamedEvaluator{ParticleEvaluator::vector, "vector"},
                                            NamedEvaluator{ParticleEvaluator::portable, "portable"},
                                            NamedEvaluator{ParticleEvaluator::scalar, "scalar"}};

/// Layers of particles at the origin, with a caster who walks and turns. They may wear
/// "atlas.json", which has six frames of 8 by 16 texels, at ten a second.
class PackedPlay : public PlayedEffect {
 public:
  /// Each text holds the keys of one layer.
  PackedPlay(std::initializer_list<std::string> layers)
      : PlayedEffect(members_of(layers), types(), art().path()) {}

  Placement body_at(const EffectInstance& cast, Ticks time) const override {
    const double age = to_seconds(time - cast.start);
    return {{std::sin(age), 0.0, std::cos(age)},
            glm::angleAxis(static_cast<float>(std::sin(age)), up_axis)};
  }

  void skin_at(const EffectInstance& /*cast*/, Ticks /*time*/, uint first,
               std::span<SkinPoint> out) const override {
    for (SkinPoint& point : out) {
      const Dice dice{first++};
      const vec3 normal = glm::normalize(vec3(dice.signed_roll(0), 0.5F, dice.signed_roll(1)));
      point = {up_axis + 0.4F * normal, normal};
    }
  }

  PackedParticles packed_at(double seconds, ParticleEvaluator evaluator = ParticleEvaluator::vector,
                            const ParticleLighting& lighting = {}) {
    PackedParticles packed;
    packed.pack(at(seconds), lighting, evaluator);
    return packed;
  }

 private:
  static std::string members_of(std::initializer_list<std::string> layers) {
    std::string text;
    for (const std::string& keys : layers) {
      text += text.empty() ? "" : ", ";
      text += R"({"type": "particles", "id": "at)" + std::to_string(text.size()) + "\", " + keys;
      text += "}";
    }
    return R"("duration": "endless", "layers": [)" + text + "]";
  }

  static std::span<const LayerType> types() {
    static const std::array all{particles_layer()};
    return all;
  }

  static const AtlasFolder& art() {
    struct Art : AtlasFolder {
      Art() {
        make({.sources = {add("frames.png", red_and_green({24, 32}, {3, 2}))},
              .grid = {3, 2},
              .rate = {10, 1},
              .padding = 2});
      }
    };
    static const Art folder;
    return folder;
  }
};

/// The sun, the sky and two lamps near the origin.
inline ParticleLighting lamplight() {
  static constexpr std::array lamps{PointLight{.position = {1.0F, 2.0F, 0.0F},
                                               .radius = 6.0F,
                                               .intensity = {3.0F, 1.0F, 0.2F},
                                               .source_radius = 0.3F},
                                    PointLight{.position = {-2.0F, 1.0F, 1.0F},
                                               .radius = 3.0F,
                                               .intensity = {0.0F, 1.0F, 2.0F},
                                               .source_radius = 0.5F}};
  return {.sun = {0.9F, 0.7F, 0.5F}, .ambient = {0.1F, 0.2F, 0.3F}, .lights = lamps};
}

/// As a share of the brighter, where that is above 1.
inline float color_gap(vec4 first, vec4 second) {
  return glm::distance(first, second) / std::max({1.0F, glm::length(first), glm::length(second)});
}

/// Frames wrap round.
inline float frame_gap(float first, float second, const ParticleBatch& batch) {
  const uint frames = batch.sheet != nullptr ? batch.sheet->layout.frame_count : 1;
  return std::abs(std::remainder(first - second, static_cast<float>(frames)));
}

/// The worst gap of one kind that a test has met. A gap that is not a number is the worst of all.
class WorstGap {
 public:
  WorstGap(const char* name, float limit) : name_(name), limit_(limit) {}

  /// `where` names the case, and must outlive this call only.
  void note(float gap, const std::string& where) {
    if (!(gap <= worst_) && !std::isnan(worst_)) {
      worst_ = gap;
      where_ = where;
    }
    ++count_;
  }

  /// It also leaves the figure in the test's report.
  void expect_within_limit() const {
    EXPECT_GT(count_, 0U) << name_;
    EXPECT_LE(worst_, limit_) << name_ << ", of " << where_;
    ::testing::Test::RecordProperty(name_, ::testing::PrintToString(worst_));
  }

 private:
  const char* name_;
  float limit_;
  float worst_ = 0.0F;
  std::size_t count_ = 0;
  std::string where_;
};

}  // namespace cantrip::test
