#pragma once

#include "fx/whip.hpp"
#include "layers/stream/stream.shared.h"

namespace cantrip {

/// A body of water, which refracts the scene and throws off drops.
struct Stream : Whip {
  Stream() {
    radius = 0.26F;
    lobes = 0.3F;
    light_color = srgb(0x58C8FF);
  }

  int drops = 28;
  Range drop_size{0.03F, 0.11F};
  float drop_speed = 2.2F;
  float drop_life = 0.8F;
  float ripple = 0.3F;
  float ripple_size = 0.32F;
  float flow = 6.0F;
  float churn = 0.8F;

  Color tint = srgb(0x48B4E0);
  float refraction = 1.33F;
  Color glow_color = srgb(0x1C9CE0);
  float glow = 1.0F;
  float reflection = 3.0F;
  float glint = 1.0F;
  float foam = 0.5F;
  Color foam_color = srgb(0xD8F2FF);
  float caustic = 1.0F;
};

Fields fields(Tag<Stream>);
Freedom freedom(const Stream& stream);
void draw(const Stream& stream, const LayerFrame& frame, DrawList& out);

/// A drop that has flown for `flown` seconds of its `life`, with a tail behind it.
WhipLimb flying_drop(vec3 start, vec3 velocity, float radius, float flown, float life,
                     float scale = 1.0F);

/// Each adds limbs, the body's and then the drops', and counts them in `body`.
void add_water_whip(const Stream& stream, const LayerFrame& frame, WaterBody& body, DrawList& out);
void add_splash(const Stream& stream, const LayerFrame& frame, WaterBody& body, DrawList& out);

inline double tail(const Stream& peaks) {
  return whip_tail(peaks) + (is_whip(peaks) ? peaks.drop_life : 0.0F);
}

inline Cost cost(const Stream& peaks, double /*duration*/) {
  return whip_cost(peaks);
}

inline std::span<const std::string_view> beat_names(Tag<Stream> /*tag*/) {
  return whip_beat_names();
}

inline std::uint64_t most_beats(const Stream& peaks, uint /*kind*/, double window,
                                double /*duration*/, const CastGeometry& cast) {
  return most_whip_beats(peaks, window, cast);
}

inline void beats(const Stream& stream, const LayerFrame& frame, BeatSink& out) {
  whip_beats(stream, frame, out);
}

}  // namespace cantrip
