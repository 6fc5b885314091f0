// What the layer types that wear the effect material have in common.
#pragma once

#include "draw/coat.hpp"
#include "fx/layer_type.hpp"

namespace cantrip {

enum class Blending { add, alpha, fire };

/// How much it hides of what is behind it.
inline float cover_of(Blending blend, float fire_cover) {
  if (blend == Blending::fire) {
    return fire_cover;
  }
  return blend == Blending::alpha ? 1.0F : 0.0F;
}

/// The material, and how a layer tints and blends it.
struct Coating {
  EffectMaterial material;
  Gradient gradient = Gradient::even({Color{}});
  float intensity = 1.0F;
  float opacity = 1.0F;
  Curve erosion = Curve::even({0.0F});
  Blending blend = Blending::add;
  float cover = 0.6F;
  bool lit = false;
  float softness = 0.2F;

  /// Straight colour, so far through its life or along its length.
  vec4 color_at(float share, float presence) const {
    return gradient.at(share).rgba * vec4(vec3(intensity), opacity * presence);
  }
};

Fields fields(Tag<Coating>);

/// Adds it as it is at an age within a life. Gives nothing once an atlas has played out.
std::optional<uint> add_coating(DrawList& list, const Coating& coating, Ticks age, Ticks life,
                                CoatFit fit = {});

/// How long a thing that is shown whole lasts, and whether it comes again.
struct Showing {
  float life = 0.0F;
  float period = 0.0F;
  float fade_in = 0.0F;
  float fade_out = 0.0F;
};

Fields fields(Tag<Showing>);

/// One time that it is shown.
struct Show {
  Ticks age = 0;
  Ticks life = 0;
  float share = 0.0F;  ///< Of its life.
  float presence = 0.0F;
  Dice dice;

  double seconds() const { return to_seconds(age); }
};

/// Those that are alive in a frame, from the oldest.
class Shows {
 public:
  static constexpr std::size_t most = 64;

  Shows(const Showing& showing, const EffectMaterial& material, const LayerFrame& frame);

  auto begin() const { return shows_.begin(); }
  auto end() const { return shows_.begin() + count_; }

 private:
  std::array<Show, most> shows_;
  std::ptrdiff_t count_ = 0;
};

/// For a layer type's `tail` and `cost`.
double tail_of(const Showing& peaks, const EffectMaterial& material, const LayerSpan& when);
std::uint64_t most_shows(const Showing& peaks, const EffectMaterial& material, double duration);

}  // namespace cantrip
