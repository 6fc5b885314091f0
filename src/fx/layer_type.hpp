// A layer type is a plain struct, and these functions in the struct's own namespace:
//
//   Fields fields(Tag<T>);
//   void draw(const T& values, const LayerFrame& frame, DrawList& out);
//   double tail(const T& peaks);                 // Optional: seconds drawn after emission ends.
//   Cost cost(const T& peaks, double duration);  // Optional: the most that is alive at once.
//   void check(const T& values, Report& report); // Optional: a fault's place is a field's name.
//   Freedom freedom(const T& values);            // Optional: without it, no rotation or scale.
//
//   std::span<const std::string_view> beat_names(Tag<T>);  // Optional, with the next.
//   void beats(const T& values, const LayerFrame& frame, BeatSink& out);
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
};

/// A layer's fields are evaluated into a buffer of this size on the stack.
inline constexpr std::size_t max_layer_bytes = 2048;

struct LayerType {
  std::string_view name;
  const Schema* schema = nullptr;
  void (*draw)(const void* values, const LayerFrame& frame, DrawList& out) = nullptr;
  double (*tail)(const void* peaks) = nullptr;
  Cost (*cost)(const void* peaks, double duration) = nullptr;
  void (*check)(const void* values, Report& report) = nullptr;
  void (*beats)(const void* values, const LayerFrame& frame, BeatSink& out) = nullptr;
  Freedom (*freedom)(const void* values) = nullptr;
  std::span<const std::string_view> beat_kinds;
  std::span<const LengthField> lengths;
  bool leaves_a_trace = false;  ///< Its tail is only a stain, for which no cast counts as playing.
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
    type.tail = [](const void* peaks) -> double { return tail(*static_cast<const Layer*>(peaks)); };
  }
  if constexpr (requires(const Layer& peaks) { cost(peaks, 0.0); }) {
    type.cost = [](const void* peaks, double duration) -> Cost {
      return cost(*static_cast<const Layer*>(peaks), duration);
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
