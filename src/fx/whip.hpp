// What the layer types share whose body runs along a cast's way, above the ground.
#pragma once

#include "draw/whip_limb.shared.h"
#include "fx/layer_type.hpp"

namespace cantrip {

/// A whip is a serpent that follows the front. A burst is what it makes where it lands.
enum class WhipForm { whip, burst };

/// A layer type derives from this, and adds what the body is made of.
struct Whip {
  WhipForm form = WhipForm::whip;
  float length = 7.0F;
  float radius = 0.32F;
  float head = 0.5F;
  float taper = 0.7F;
  float lobes = 0.15F;
  float lobe_length = 1.4F;

  float height = 1.1F;
  float arch = 1.4F;
  float arch_length = 8.0F;
  float sway = 0.45F;
  float wavelength = 4.0F;
  float lash = 1.2F;
  float drain_time = 0.7F;
  float shed_spacing = 0.7F;

  float burst_radius = 1.6F;
  float burst_height = 2.2F;
  float burst_time = 1.2F;

  int lights = 2;
  Color light_color;
  float light_intensity = 12.0F;
  float light_radius = 7.0F;
};

inline bool is_whip(const Whip& whip) {
  return whip.form == WhipForm::whip;
}

/// One place on a whip, at one moment.
struct SpinePoint {
  dvec3 position{0.0};
  vec3 heading{0.0F, 0.0F, 1.0F};  ///< Level.

  float lift = 0.0F;  ///< Above the ground.
  float radius = 0.0F;
  float vigour = 0.0F;  ///< From 1 at the head to 0 at the tail.
};

/// The centre line of a whip, which leaves from `root`. Ages are the layer's.
class Spine {
 public:
  Spine(const Whip& whip, const LayerFrame& frame, dvec3 root);

  /// How far along the way the head is. It runs on past the target while the body drains into it.
  double head_at(double age) const;

  /// `metres` is within the way.
  SpinePoint at(double metres, double age) const;

 private:
  float track_height(float metres) const;
  float radius_at(float metres, float behind, double age) const;

  const Whip& whip_;
  const LayerFrame& frame_;
  Dice dice_;
  float way_;
  vec3 root_;  ///< From the ground under the caster.
};

/// How a material clothes a spine.
struct WhipSkin {
  uint limbs = most_limbs_in_run;
  float reach = 1.0F;   ///< How far it may stray from the spine, in radii,
  float margin = 0.0F;  ///< and in metres more.
  vec3 scroll{0.0F};    ///< How far its noise has moved, along the way and upward.
};

/// Adds the limbs and the lights of the part of a whip that is between the hand and the target.
LimbRun add_whip(const Whip& whip, const WhipSkin& skin, const LayerFrame& frame, DrawList& out);

/// From 1 to 0 late in the tail, so that a layer which ends early withers and does not vanish.
float whip_presence(const Whip& whip, const LayerFrame& frame);

double whip_tail(const Whip& peaks);
Cost whip_cost(const Whip& peaks);

/// A whip has one kind of beat, "shed": its head has come `shed_spacing` further.
std::span<const std::string_view> whip_beat_names();
std::uint64_t most_whip_beats(const Whip& peaks, double window, const CastGeometry& cast);
void whip_beats(const Whip& whip, const LayerFrame& frame, BeatSink& out);

}  // namespace cantrip
