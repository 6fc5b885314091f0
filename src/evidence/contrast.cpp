#include "evidence/contrast.hpp"

#include <fmt/core.h>

#include "draw/ground_cue.shared.h"
#include "evidence/pixels.hpp"
#include "fx/include.hpp"

namespace cantrip {
namespace {

struct ShownIndicator {
  std::string name;
  Staging staging;
  std::vector<Ticks> times;  ///< It is judged at the one where it is most visible.
  Look look;
};

bool draws_an_indicator(const EffectLayer& layer) {
  return layer.included != nullptr
             ? std::ranges::any_of(layer.included->effect->layers, draws_an_indicator)
             : layer.type.name == "indicator";
}

ShownIndicator aim_indicator(Subject& subject) {
  const std::span<const Effect* const> abilities = subject.scene().abilities();
  const auto ability = std::ranges::find(abilities, subject.casts().front().effect);
  const dvec3 target = subject.survey().geometry_of(0).target;
  const Aim aim{static_cast<uint>(ability - abilities.begin()), target, 1.0};
  const auto staging = [&subject, aim](Ticks time, const Camera& camera, Frame& frame) {
    subject.bare()(time, camera, frame);
    subject.scene().draw_aim(aim, frame);
  };
  return {"the aim indicator", staging, {0}};
}

/// An include may draw much else, of which nothing is kept.
Staging ground_cues_of(Subject& subject, uint cast, std::size_t layer) {
  return [&subject, cast, layer](Ticks time, const Camera& camera, Frame& frame) {
    subject.bare()(time, camera, frame);
    DrawList all;
    all.clear(frame.list.origin);
    subject.survey().draw_layer(cast, layer, all);
    for (const GroundCue& cue : all.all<GroundCue>()) {
      frame.list.add(cue);
    }
  };
}

/// A look may bring in an indicator, or take one away.
void add_indicator_layers(Subject& subject, Look look, Ticks horizon,
                          std::vector<ShownIndicator>& all) {
  subject.choose(look);
  for (const SubjectCast& cast : subject.casts()) {
    const auto& layers = cast.effect->data().layers;
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
      if (!draws_an_indicator(layers[layer])) {
        continue;
      }
      const auto runs = subject.survey().runs_of(cast.number, layer, cast.times.start + horizon);
      if (!runs.empty()) {
        const LayerRun& run = runs.front();
        all.push_back({fmt::format("{}.{}", cast.name(), layers[layer].id),
                       ground_cues_of(subject, cast.number, layer),
                       moments_within(run.start, std::min(run.end, run.start + horizon), 4), look});
      }
    }
  }
}

std::vector<ShownIndicator> indicators_of(Subject& subject, Ticks horizon) {
  std::vector<ShownIndicator> all;
  if (subject.rules() != nullptr && subject.rules()->shape != CastShape::self) {
    all.push_back(aim_indicator(subject));
  }
  for (const Look look : subject.looks()) {
    if (!look || look == Variant::high_contrast) {
      add_indicator_layers(subject, look, horizon, all);
    }
  }
  return all;
}

}  // namespace

std::vector<ContrastReading> measure_contrast(Darkroom& darkroom, const Framing& framing,
                                              Album& album) {
  constexpr std::size_t most_indicators = 8;
  constexpr std::array<std::string_view, 2> stages{"dark", "pale"};
  album.begin("contrast", "Indicator contrast",
              "WCAG's ratio of each indicator's strongest line against the bare stage.");
  Subject& subject = darkroom.subject();
  const std::vector<ShownIndicator> all =
      indicators_of(subject, darkroom.settings().screening_length);
  album.note_shown(most_indicators, all.size(), "indicators' pictures");

  std::vector<ContrastReading> readings;
  for (const ShownIndicator& indicator : all) {
    const bool is_pictured = &indicator - all.data() < std::ptrdiff_t{most_indicators};
    subject.choose(indicator.look);
    const Ticks time = darkroom.most_visible(indicator.staging, indicator.times, framing)
                           .value_or(indicator.times.front());
    for (std::size_t stage = 0; stage < stages.size(); ++stage) {
      subject.choose(static_cast<StageKind>(stage));
      const Bitmap picture = darkroom.still(indicator.staging, time, framing);
      const double ratio = figure_contrast(picture, darkroom.still(subject.bare(), time, framing));
      readings.push_back({indicator.name, stages.at(stage), indicator.look, ratio});
      if (is_pictured) {
        album.add(picture, time,
                  fmt::format("{:.2f}:1, {} on the {} stage ({})", ratio, indicator.name,
                              stages.at(stage), name_of_look(indicator.look)),
                  framing);
      }
    }
    subject.choose(StageKind::dark);
  }
  subject.choose(Look());
  return readings;
}

}  // namespace cantrip
