#include "fx/effect.hpp"

#include "draw/mesh.hpp"
#include "fx/play.hpp"

namespace cantrip {
namespace {

/// Draws the layer that was last entered, if it is alive.
void draw_entered(const LayerPlay& entered, Ticks now, DrawList& out) {
  const LayerTiming& timing = entered.timing;
  const Ticks age = now - entered.instance.start - timing.start;
  if (!timing.plays || age < 0) {
    return;
  }
  if (age >= timing.duration && age - timing.duration >= entered.play.tail(entered.layer)) {
    return;
  }
  const LayerFrame frame(entered, now, out.origin);
  LayerBytes values;
  frame.evaluate(values.data());
  entered.layer.type.draw(values.data(), frame, out);
}

/// Draws some of an effect's layers: each once, or once for every beat that it plays on.
template <typename Layers>
void draw_layers(const EffectData& effect, const Layers& layers, const EffectInstance& instance,
                 Ticks now, const EffectHost& host, DrawList& out) {
  Play play(effect, cast_geometry(instance, effect.rules(), effect.gains.speed), effect.gains);
  Anchors anchors(instance, play.cast(), host);
  for (const EffectLayer& layer : layers) {
    if (layer.is_muted) {
      continue;
    }
    if (layer.leader == nullptr) {
      draw_entered({instance, host, play, anchors, layer, play.enter(layer)}, now, out);
      continue;
    }
    // The leader keeps its own variables while its follower is drawn.
    Play leading(effect, play.cast(), effect.gains);
    const LayerTiming lead = leading.enter(*layer.leader);
    const Ticks age = now - instance.start;
    visit_beats({instance, host, leading, anchors, *layer.leader, lead}, age - play.end(layer), age,
                [&](const Beat& beat, Ticks time) {
                  if (beat.kind == layer.beat_kind) {
                    LayerTiming timing = play.enter(layer, beat.strength);
                    timing.start += time;
                    draw_entered({instance, host, play, anchors, layer, timing, &beat}, now, out);
                  }
                });
  }
}

}  // namespace

Effect::Effect(std::unique_ptr<EffectData> data) : data_(std::move(data)) {}
Effect::Effect(Effect&&) noexcept = default;
Effect& Effect::operator=(Effect&&) noexcept = default;
Effect::~Effect() = default;

const std::string& Effect::id() const {
  return data_->id;
}

const std::string& Effect::name() const {
  return data_->name;
}

void Effect::mute(std::span<const std::string> layer_ids) {
  for (EffectLayer& layer : data_->layers) {
    layer.is_muted = std::ranges::find(layer_ids, layer.id) != layer_ids.end();
  }
}

const CastRules* Effect::cast() const {
  return data_->rules();
}

Cost Effect::cost() const {
  return worst_cost(*data_);
}

Cost Effect::budget() const {
  const Cost derived = cost();
  return {data_->particle_budget.value_or(derived.particles),
          data_->light_budget.value_or(derived.lights)};
}

void Effect::set_gains(const Gains& gains) {
  data_->gains = gains;
}

CastGeometry Effect::geometry(const EffectInstance& instance) const {
  return cast_geometry(instance, cast(), data_->gains.speed);
}

Ticks Effect::ending_of(const EffectInstance& instance) const {
  return instance.start + Play(*data_, geometry(instance)).duration();
}

Ticks Effect::end_of(const EffectInstance& instance) const {
  Play play(*data_, geometry(instance), data_->gains);
  Ticks end = play.duration();
  for (const EffectLayer& layer : data_->layers) {
    const Ticks last_beat = layer.leader != nullptr ? play.end(*layer.leader) : 0;
    end = std::max(end, last_beat + play.end(layer));
  }
  return instance.start + end;
}

Ticks Effect::spent_at(const EffectInstance& instance) const {
  const BareHost host;
  Play play(*data_, geometry(instance), data_->gains);
  Anchors anchors(instance, play.cast(), host);
  Ticks spent = play.duration();
  for (const EffectLayer& layer : data_->layers) {
    const Ticks own = layer.type.leaves_a_trace ? 0 : play.end(layer);
    if (layer.leader == nullptr) {
      spent = std::max(spent, own);
    } else if (own > 0) {
      // An earlier beat's play is over before its leader is.
      const Ticks last = play.end(*layer.leader);
      visit_beats({instance, host, play, anchors, *layer.leader, play.enter(*layer.leader)},
                  last - own, last, [&](const Beat& beat, Ticks time) {
                    spent = std::max(spent, beat.kind == layer.beat_kind ? time + own : 0);
                  });
    }
  }
  return instance.start + spent;
}

void Effect::announce(DrawList& out) const {
  for (const PackageAsset* asset : data_->package.assets()) {
    for (const Sheet* sheet : asset->sheets) {
      out.add(ExpectedSheet{sheet});
    }
    if (asset->kind == AssetKind::mesh && asset->loaded != nullptr) {
      out.add(ExpectedMesh{static_cast<const EffectMesh*>(asset->loaded.get())});
    }
  }
}

void Effect::draw(const EffectInstance& instance, Ticks now, const EffectHost& host,
                  DrawList& out) const {
  draw_layers(*data_, data_->layers, instance, now, host, out);
}

void Effect::draw_layer(std::size_t layer, const EffectInstance& instance, Ticks now,
                        const EffectHost& host, DrawList& out) const {
  draw_layers(*data_, std::span(&data_->layers.at(layer), 1), instance, now, host, out);
}

std::vector<TimedBeat> Effect::beats(const EffectInstance& instance, Ticks from, Ticks to,
                                     const EffectHost& host) const {
  Play play(*data_, geometry(instance), data_->gains);
  Anchors anchors(instance, play.cast(), host);
  std::vector<TimedBeat> found;
  for (const EffectLayer& layer : data_->layers) {
    if (layer.type.beats == nullptr || layer.leader != nullptr) {
      continue;
    }
    const Ticks last = std::min(to - instance.start, play.end(layer));
    visit_beats({instance, host, play, anchors, layer, play.enter(layer)}, from - instance.start,
                last, [&](const Beat& beat, Ticks time) {
                  found.push_back({instance.start + time, layer.id,
                                   layer.type.beat_kinds[beat.kind], beat.position, beat.strength});
                });
  }
  std::ranges::stable_sort(found, {}, &TimedBeat::time);
  return found;
}

}  // namespace cantrip
