// What an editor asks about the parts of an effect. None of it is needed to draw a frame.
#pragma once

#include <optional>
#include <vector>

#include "fx/effect.hpp"
#include "fx/effect_data.hpp"
#include "fx/layer_transform.hpp"

namespace cantrip {

/// A layer's place in its file.
std::optional<std::size_t> find_layer(const Effect& effect, std::string_view id);

/// One play of a layer, on the clock that its instance started on.
struct LayerRun {
  Ticks start = 0;
  Ticks ending = 0;  ///< Of its emission.
  Ticks end = 0;     ///< Of its tail.
  std::optional<Beat> beat;
  std::int64_t round = 0;
};

/// None if the layer does not play. One that plays on beats has a run for each, up to `until`.
/// Of a loop, only so many of the latest rounds are given.
std::vector<LayerRun> runs_of(const Effect& effect, const EffectLayer& layer,
                              const EffectInstance& instance, Ticks until, const EffectHost& host);

/// The last of those to start.
std::optional<LayerRun> latest_run(const Effect& effect, const EffectLayer& layer,
                                   const EffectInstance& instance, Ticks until,
                                   const EffectHost& host);

/// Where a layer is in one of its runs, with its offset, and which way its anchor faces. The
/// layer's own rotation comes on top of that: see `layer_rotation`.
Placement place_of(const Effect& effect, const EffectLayer& layer, const LayerRun& run,
                   const EffectInstance& instance, Ticks now, const EffectHost& host);

/// A layer's other end, with the axes of its `toOffset`.
struct FarPlace {
  Placement place;
  float metres = 1.0F;  ///< How far it goes for each metre of `toOffset`.
};

/// Nothing unless the layer has one, with its fields as they are.
std::optional<FarPlace> far_place_of(const Effect& effect, const EffectLayer& layer,
                                     const LayerRun& run, const EffectInstance& instance, Ticks now,
                                     const EffectHost& host);

/// What a layer makes of its `rotation` and its `scale`, with its fields as they are.
Turning turning_of(const EffectLayer& layer);
bool is_scalable(const EffectLayer& layer);

/// The most that a layer can have alive in one play.
Cost cost_of(const Effect& effect, const EffectLayer& layer);

/// A field of a layer through the layer's life, in one cast.
class FieldTrack {
 public:
  FieldTrack(const Effect& effect, const EffectLayer& layer, const Field& field,
             const CastGeometry& cast);

  /// Seconds of emission.
  double span() const;

  /// With no multiplier applied.
  Value at(double age);

  /// The ages of its keys, or of whichever of its numbers has the most.
  std::vector<double> key_ages() const;
  Ease ease() const { return binding_ != nullptr ? binding_->tracks.front().ease : Ease::linear; }

 private:
  const Binding* binding_ = nullptr;
  Value constant_;
  std::vector<double> slots_;
};

}  // namespace cantrip
