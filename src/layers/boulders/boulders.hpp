#pragma once

#include "draw/stone.hpp"
#include "fx/layer_type.hpp"

namespace cantrip {

enum class BoulderPath { way, ring };
enum class BoulderForm { boulder, crag };

/// Rocks that are thrown up along the cast's way, or shouldered up in a ring round the anchor.
/// boulders_fields.cpp describes each field.
struct Boulders {
  BoulderPath path = BoulderPath::way;
  float density = 1.5F;
  float gap = 1.5F;
  int count = 14;
  float radius = 2.0F;
  float band = 0.6F;

  BoulderForm form = BoulderForm::boulder;
  Range size{0.2F, 0.7F};
  float size_bias = 2.0F;
  float stretch = 1.3F;
  float buried = 0.2F;

  float delay = 0.0F;
  float stagger = 0.15F;
  Range speed{4.0F, 8.0F};
  float outward = 2.0F;
  float forward = 1.0F;
  float gravity = 18.0F;
  float bounce = 0.3F;
  float spin = 300.0F;
  float rise_time = 0.35F;
  float shove = 0.5F;
  float lean = 25.0F;
  float cool_time = 1.0F;

  float sink_stagger = 0.6F;
  float sink_time = 1.0F;

  Rock rock;
};

inline constexpr int most_boulders = 96;

Fields fields(Tag<Boulders>);
Freedom freedom(const Boulders& boulders);
double tail(const Boulders& peaks);
Cost cost(const Boulders& peaks, double duration);
std::uint64_t most_beats(const Boulders& peaks, uint kind, double window, double duration,
                         const CastGeometry& cast);
void draw(const Boulders& boulders, const LayerFrame& frame, DrawList& out);
std::span<const std::string_view> beat_names(Tag<Boulders>);
void beats(const Boulders& boulders, const LayerFrame& frame, BeatSink& out);
LayerType boulders_layer();

}  // namespace cantrip
