#include "action/scheduler/layer_cursors.hpp"

#include <tuple>

#include "fx/play.hpp"

namespace cantrip {
namespace {

std::int64_t round_at(const Play& whole, Ticks age) {
  return std::clamp<std::int64_t>(age / whole.period(), 0, whole.last_round());
}

}  // namespace

void LayerCursors::plan(Cursor& cursor, const Play& whole, const EffectLayer& layer, Ticks start) {
  const std::int64_t last = whole.last_round();
  cursor.next.reset();
  while (layer.leader == nullptr && (cursor.round <= last || cursor.is_emitting)) {
    const std::int64_t round = std::min(cursor.round, last);
    const LayerTiming timing = whole.round(round).enter(layer);
    if (timing.plays || cursor.is_emitting) {
      const Ticks begun = start + round * whole.period() + timing.start;
      cursor.next = cursor.is_emitting && timing.plays ? begun + timing.duration : begun;
      return;
    }
    // All rounds but the last are alike.
    cursor.round = std::max(cursor.round + 1, last);
  }
}

void LayerCursors::restart(const Effect& effect, const EffectInstance& instance, Ticks from) {
  const Play whole(effect.data(), effect.geometry(instance), effect.data().gains);
  cursors_.assign(effect.data().layers.size(),
                  {.first_untold = round_at(whole, from - 1 - instance.start)});
  retime(effect, instance);
}

void LayerCursors::retime(const Effect& effect, const EffectInstance& instance) {
  if (cursors_.empty()) {
    return;
  }
  const Play whole(effect.data(), effect.geometry(instance), effect.data().gains);
  for (std::size_t layer = 0; layer < cursors_.size(); ++layer) {
    // One that has not begun its round may yet play in an earlier one, if that is now the last.
    Cursor& cursor = cursors_[layer];
    if (!cursor.is_emitting) {
      cursor.round = cursor.first_untold;
    }
    plan(cursor, whole, effect.data().layers[layer], instance.start);
  }
}

std::optional<LayerCursors::Next> LayerCursors::next(const Effect& effect, Ticks end) const {
  const auto order = [&](const Next& one) {
    return std::tuple(one.time, !one.is_stop, std::string_view(effect.data().layers[one.layer].id));
  };
  std::optional<Next> first;
  for (std::size_t layer = 0; layer < cursors_.size(); ++layer) {
    const Cursor& cursor = cursors_[layer];
    if (cursor.next && (cursor.is_emitting || *cursor.next <= end)) {
      const Next own{std::min(*cursor.next, end), cursor.is_emitting, layer};
      first = !first || order(own) < order(*first) ? own : first;
    }
  }
  return first;
}

void LayerCursors::pass(const Effect& effect, const EffectInstance& instance, std::size_t layer,
                        Ticks skip_to) {
  const Play whole(effect.data(), effect.geometry(instance), effect.data().gains);
  Cursor& cursor = cursors_[layer];
  if (cursor.is_emitting) {
    cursor.round = std::max(cursor.round + 1, round_at(whole, skip_to - instance.start));
    cursor.first_untold = cursor.round;
  }
  cursor.is_emitting = !cursor.is_emitting;
  plan(cursor, whole, effect.data().layers[layer], instance.start);
}

}  // namespace cantrip
