// Random emitters, on which the vector evaluators must give what the scalar one does.
#include <fmt/format.h>

#include "layers/particles/packed_play.hpp"

namespace cantrip::test {
namespace {

/// The keys of a layer. Each option is left out often, so that every short cut is taken too.
class RandomLayer {
 public:
  explicit RandomLayer(uint seed) : dice_{seed} {
    add_births();
    add_launch();
    add_forces();
    add_look();
    add_form();
  }

  const std::string& keys() const { return keys_; }

 private:
  float between(float low, float high) { return dice_.between(rolls_++, low, high); }
  bool sometimes(float chance = 0.3F) { return between(0.0F, 1.0F) < chance; }
  std::string number(float low, float high) { return fmt::format("{}", between(low, high)); }
  std::string whole(float low, float high) { return fmt::format("{:.0f}", between(low, high)); }

  std::string one_of(std::initializer_list<const char*> words) {
    const auto index = static_cast<std::size_t>(between(0.0F, static_cast<float>(words.size())));
    return fmt::format("\"{}\"", std::data(words)[index]);
  }

  std::string range(float low, float high) {
    const float first = between(low, high);
    return fmt::format("[{}, {}]", first, sometimes() ? first : between(first, high));
  }

  std::string triple(float reach) {
    const std::array parts{number(-reach, reach), number(-reach, reach), number(-reach, reach)};
    return fmt::format("[{}]", fmt::join(parts, ", "));
  }

  std::string keyed(float low, float high) {
    const std::array ends{number(low, high), number(low, high)};
    return sometimes(0.15F) ? fmt::format(R"({{"keys": [[0, {}], [4, {}]]}})", ends[0], ends[1])
                            : ends[0];
  }

  /// Up to eight stops, some of which are steps. No step is at 0, where the head of a trail lies.
  template <typename Value>
  std::string ramp(Value value) {
    std::vector<std::string> stops(static_cast<std::size_t>(between(1.0F, 9.0F)));
    float at = 0.0F;
    for (std::string& stop : stops) {
      at = sometimes(0.2F) && (at > 0.0F || &stop == stops.data())
               ? at
               : between(at, glm::mix(at, 1.0F, 0.5F));
      stop = fmt::format("[{}, {}]", at, value());
    }
    return fmt::format("[{}]", fmt::join(stops, ", "));
  }

  std::string curve(float high) {
    return ramp([&] { return number(0.0F, high); });
  }

  std::string gradient() {
    return ramp([&] { return fmt::format("\"#{:08x}\"", hash(dice_.key, rolls_++)); });
  }

  void add(const char* key, const std::string& value) {
    keys_ += fmt::format("{}\"{}\": {}", keys_.empty() ? "" : ", ", key, value);
  }

  void maybe(const char* key, const std::string& value) {
    if (sometimes()) {
      add(key, value);
    }
  }

  void add_births() {
    add("rate", keyed(5, 150));
    add("life", range(0.1F, 3));
    maybe("count", whole(0, 300));
    maybe("stagger", number(0, 3));
    if (sometimes()) {
      add("offset", R"json(["2 * sin(age)", 2, "cos(3 * age)"])json");
      maybe("perMetre", number(1, 20));
      maybe("inherit", number(-1, 1));
      maybe("rotation", R"json([30, "100 * sin(age)", 0])json");
    } else {
      add("offset", "[0, 2, 0]");
    }
  }

  void add_launch() {
    add("emitter", one_of({"point", "sphere", "cone", "disc", "ring", "line", "mesh", "body"}));
    add("emitterModel", "\"rock\"");
    add("radius", keyed(0, 2));
    add("speed", range(-2, 8));
    maybe("innerRadius", number(0, 2));
    maybe("thickness", number(0, 1));
    maybe("height", keyed(0, 1));
    maybe("axis", triple(1));
    maybe("arc", number(0, 360));
    maybe("arcStart", number(-720, 720));
    maybe("direction", triple(1));
    maybe("spread", sometimes() ? "180" : keyed(0, 180));
    maybe("outward", range(-3, 3));
    maybe("tangent", range(-3, 3));
  }

  void add_forces() {
    add("gravity", sometimes() ? triple(10) : "[0, -9.81, 0]");
    add("drag", fmt::format("{}", 20.0F * std::pow(between(0, 1), 5.0F)));
    maybe("turbulence", number(0, 2));
    maybe("turbulenceSize", number(1, 5));
    maybe("swirl", number(-400, 400));
    maybe("pull", number(0, 2));
    maybe("widening", number(0, 1));
    maybe("bounce", "true");
    maybe("restitution", sometimes() ? "0" : number(0, 1));
    maybe("friction", number(0, 1));
    maybe("attract", one_of({"spring", "arrive"}));
    maybe("stiffness", number(0.1F, 60));
    maybe("arriveDelay", number(0, 0.9F));
    maybe("toOffset", triple(3));
  }

  void add_look() {
    add("size", range(0, 1));
    add("gradient", gradient());
    add("blend", one_of({"add", "alpha", "fire"}));
    maybe("sizeBias", keyed(0.2F, 5));
    maybe("sizeCurve", curve(3));
    maybe("erosion", curve(1));
    maybe("spin", range(-700, 700));
    maybe("edgeLag", number(0, 1));
    maybe("intensity", number(0, 8));
    maybe("flicker", number(0, 1));
    maybe("fadeIn", sometimes() ? "0" : number(0, 2));
    maybe("fadeOut", sometimes() ? "0" : number(0, 2));
    maybe("lit", "true");
    maybe("emissive", gradient());
    maybe("dissolve", number(0, 1));
  }

  void add_form() {
    if (sometimes()) {
      add("texture", "\"atlas.json\"");
      add("facing", one_of({"camera", "velocity", "axis"}));
      add("play", one_of({"once", "hold", "loop", "stretch"}));
      maybe("blendFrames", "true");
      maybe("randomFrame", "true");
      maybe("elongation", number(0.2F, 3));
    } else {
      add("shape", one_of({"soft", "smoke", "streak", "leaf", "chip", "ring", "flame"}));
    }
    if (sometimes(0.2F)) {
      add("trail", number(0.05F, 1));
      add("trailPoints", whole(3, 9));
      add("trailWidth", range(0, 0.5F));
      maybe("trailGradient", gradient());
      maybe("trailErosion", curve(1));
      maybe("trailTinted", "false");
      maybe("trailTexture", "\"atlas.json\"");
    }
  }

  Dice dice_;
  uint rolls_ = 0;
  std::string keys_;
};

struct RecordGaps {
  WorstGap place{"place_m", millimetre};
  WorstGap size{"size_m", 0.1F * millimetre};
  WorstGap axis{"axis", 0.01F};  // As a share of a speed that is above 1 m/s.
  WorstGap color{"color", 1e-3F};
  WorstGap rest{"rest", 1e-3F};

  void note(const PackedParticle& one, const PackedParticle& other, const ParticleBatch& batch,
            const std::string& where) {
    place.note(glm::distance(one.position, other.position), where);
    size.note(glm::distance(vec2(one.width, one.height), vec2(other.width, other.height)), where);
    axis.note(glm::distance(one.axis, other.axis) / std::max(glm::length(other.axis), 1.0F), where);
    color.note(color_gap(one.color, other.color), where);
    rest.note(
        glm::length(vec4(one.angle - other.angle, one.stretch - other.stretch,
                         one.erosion - other.erosion, frame_gap(one.frame, other.frame, batch))),
        where);
  }
};

TEST(ParticleLanes, RandomEmittersPackAsTheScalarEvaluatorDoes) {
  RecordGaps gaps;
  std::size_t records = 0;
  PackedParticles expected;
  PackedParticles packed;
  for (uint seed = 0; seed < 300; ++seed) {
    const RandomLayer layer(seed);
    const Dice dice = Dice{seed}.of(1);
    const double seconds = dice.between(0, 0.05F, 4.0F) + (seed % 8 == 0 ? 86'400.0 : 0.0);
    PackedPlay play{layer.keys()};
    play.land.slope = dice.between(1, -0.3F, 0.3F);
    play.list.clear(dvec3(0.0));
    play.effect.draw(play.instance, play.instance.start + to_ticks(seconds), play, play.list,
                     {.share = seed % 5 == 0 ? dice.roll(2) : 1.0F});

    const std::string where = fmt::format("seed {} at {} s: {}", seed, seconds, layer.keys());
    expected.pack(play.list, lamplight(), ParticleEvaluator::scalar);
    records += expected.records().size();
    for (const auto evaluator : {ParticleEvaluator::vector, ParticleEvaluator::portable}) {
      packed.pack(play.list, lamplight(), evaluator);
      ASSERT_EQ(packed.particle_count(), play.list.counts.particles) << where;
      ASSERT_EQ(packed.records().size(), expected.records().size()) << where;
      for (const ParticleBatch& batch : expected.batches()) {
        for (uint index = batch.first; index < batch.first + batch.count; ++index) {
          gaps.note(packed.records()[index], expected.records()[index], batch, where);
        }
      }
    }
  }
  EXPECT_GT(records, 50'000U);
  for (const WorstGap* gap : {&gaps.place, &gaps.size, &gaps.axis, &gaps.color, &gaps.rest}) {
    gap->expect_within_limit();
  }
}

}  // namespace
}  // namespace cantrip::test
