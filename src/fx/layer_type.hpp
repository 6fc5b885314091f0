// A layer type is a plain struct, and these functions in the struct's own namespace:
//
//   Fields fields(Tag<T>);
//   void draw(const T& values, const LayerFrame& frame, DrawList& out);
//   double tail(const T& peaks);                 // Optional: seconds drawn after emission ends.
//                                                //   It may take a LayerSpan after the peaks.
//   Cost cost(const T& peaks, double duration);  // Optional: the most that is alive at once.
//                                                //   It may take a CastGeometry last.
//   void check(const T& values, Report& report); // Optional: a fault's place is a field's name.
//   Freedom freedom(const T& values);            // Optional: without it, no rotation or scale.
//
//   std::span<const std::string_view> beat_names(Tag<T>);  // Optional, with the next.
//   void beats(const T& values, const LayerFrame& frame, BeatSink& out);
//   double beat_length(const T& peaks, uint kind, const LayerSpan& when);  // Optional.
//   std::uint64_t most_beats(const T& peaks, uint kind, double window, double duration);
//
// `most_beats` bounds the beats of a kind in any `window` seconds, whatever the dice. It may take a
// CastGeometry last. Without it, what plays on them is costed from one roll of the dice.
//
// `values` are the fields at the frame's age, each finite and within its range. `peaks` has every
// number at the highest that it reaches while the layer emits. A folder src/layers/NAME defines
// `LayerType NAME_layer() { return layer_type<T>("NAME"); }` in namespace cantrip.
//
// A layer's `scale` multiplies the lengths among the `values` of `draw` and `beats`, even beyond
// their ranges. It changes no time and no count, so the other functions do not see it. `freedom`
// is asked once for each edit, and so may read only choices and steady fields.
//
// Every layer already has the keys id, type, on, seed, enabled, start, duration, anchor, offset,
// rotation and scale.
#pragma once

#include <cstdint>

#include "core/error.hpp"
#include "draw/draw_list.hpp"
#include "fx/beat.hpp"
#include "fx/layer_frame.hpp"
#include "fx/layer_transform.hpp"
#include "schema/field.hpp"

namespace cantrip {

/// The most particles that one cast may have alive, whatever its budget says.
inline constexpr std::uint64_t most_particles = std::uint64_t{1} << 24U;

struct Cost {
  std::uint64_t particles = 0;
  std::uint64_t lights = 0;
  std::uint64_t history = 0;   ///< Points that trails keep.
  std::uint64_t vertices = 0;  ///< Of meshes, ribbons and other geometry, over all instances.
  std::uint64_t draws = 0;     ///< Batches of geometry. A layer that states none has one.

  // A type leaves these to the effect.
  std::uint64_t layers = 0;
  std::uint64_t texture_bytes = 0;
  std::uint64_t milliseconds = 0;
};

/// When a layer plays in one cast, in seconds.
struct LayerSpan {
  double start = 0.0;  ///< From the cast, or from the beat that it plays on.
  double span = 0.0;
  double duration = 0.0;  ///< The span, unless a dismissal cut it short.
  double impact = 0.0;    ///< The cast's. For a layer that plays on a beat, 0.
};

/// A layer's fields are evaluated into a buffer of this size on the stack.
inline constexpr std::size_t max_layer_bytes = 2048;

struct LayerType {
  std::string_view name;
  const Schema* schema = nullptr;
  void (*draw)(const void* values, const LayerFrame& frame, DrawList& out) = nullptr;
  double (*tail)(const void* peaks, const LayerSpan& when) = nullptr;
  Cost (*cost)(const void* peaks, double duration, const CastGeometry& cast) = nullptr;
  void (*check)(const void* values, Report& report) = nullptr;
  void (*beats)(const void* values, const LayerFrame& frame, BeatSink& out) = nullptr;
  double (*beat_length)(const void* peaks, uint kind, const LayerSpan& when) = nullptr;
  std::uint64_t (*most_beats)(const void* peaks, uint kind, double window, double duration,
                              const CastGeometry& cast) = nullptr;
  Freedom (*freedom)(const void* values) = nullptr;
  std::span<const std::string_view> beat_kinds;
  std::span<const LengthField> lengths;
  bool leaves_a_trace = false;   ///< Its tail is only a stain, for which no cast counts as playing.
  bool leaves_the_hand = false;  ///< In an ability, its anchor is the hand unless it names another.
};

template <typename Layer>
LayerType layer_type(std::string_view name) {
  static_assert(std::is_trivially_copyable_v<Layer> && sizeof(Layer) <= max_layer_bytes);
  static const std::vector<LengthField> lengths = length_fields(schema_of<Layer>());
  LayerType type{name, &schema_of<Layer>()};
  type.lengths = lengths;
  type.draw = [](const void* values, const LayerFrame& frame, DrawList& out) {
    draw(*static_cast<const Layer*>(values), frame, out);
  };
  if constexpr (requires(const Layer& peaks) { tail(peaks); }) {
    type.tail = [](const void* peaks, const LayerSpan& /*when*/) -> double {
      return tail(*static_cast<const Layer*>(peaks));
    };
  } else if constexpr (requires(const Layer& peaks) { tail(peaks, LayerSpan{}); }) {
    type.tail = [](const void* peaks, const LayerSpan& when) -> double {
      return tail(*static_cast<const Layer*>(peaks), when);
    };
  }
  if constexpr (requires(const Layer& peaks) { beat_length(peaks, 0U, LayerSpan{}); }) {
    type.beat_length = [](const void* peaks, uint kind, const LayerSpan& when) -> double {
      return beat_length(*static_cast<const Layer*>(peaks), kind, when);
    };
  }
  if constexpr (requires(const Layer& peaks) { cost(peaks, 0.0); }) {
    type.cost = [](const void* peaks, double duration, const CastGeometry& /*cast*/) -> Cost {
      return cost(*static_cast<const Layer*>(peaks), duration);
    };
  } else if constexpr (requires(const Layer& peaks) { cost(peaks, 0.0, CastGeometry{}); }) {
    type.cost = [](const void* peaks, double duration, const CastGeometry& cast) -> Cost {
      return cost(*static_cast<const Layer*>(peaks), duration, cast);
    };
  }
  if constexpr (requires(const Layer& peaks) { most_beats(peaks, 0U, 0.0, 0.0); }) {
    type.most_beats = [](const void* peaks, uint kind, double window, double duration,
                         const CastGeometry& /*cast*/) -> std::uint64_t {
      return most_beats(*static_cast<const Layer*>(peaks), kind, window, duration);
    };
  } else if constexpr (requires(const Layer& peaks) {
                         most_beats(peaks, 0U, 0.0, 0.0, CastGeometry{});
                       }) {
    type.most_beats = [](const void* peaks, uint kind, double window, double duration,
                         const CastGeometry& cast) -> std::uint64_t {
      return most_beats(*static_cast<const Layer*>(peaks), kind, window, duration, cast);
    };
  }
  if constexpr (requires(const Layer& values, Report& report) { check(values, report); }) {
    type.check = [](const void* values, Report& report) {
      check(*static_cast<const Layer*>(values), report);
    };
  }
  if constexpr (requires(const Layer& values) { freedom(values); }) {
    type.freedom = [](const void* values) -> Freedom {
      return freedom(*static_cast<const Layer*>(values));
    };
  }
  if constexpr (requires { beat_names(Tag<Layer>{}); }) {
    type.beat_kinds = beat_names(Tag<Layer>{});
    type.beats = [](const void* values, const LayerFrame& frame, BeatSink& out) {
      beats(*static_cast<const Layer*>(values), frame, out);
    };
  }
  return type;
}

}  // namespace cantrip
