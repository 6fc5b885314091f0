#include "fx/effect.hpp"

#include "draw/mesh.hpp"
#include "fx/cost.hpp"
#include "fx/rendition.hpp"
#include "fx/thinning.hpp"
#include "fx/unseen.hpp"

namespace cantrip {
namespace {

/// Adds to a list what is alive at one moment.
class Painter {
 public:
  Painter(Ticks now, const Detail& detail, DrawList& out) : now_(now), detail_(detail), out_(out) {}

  template <typename Layers>
  void draw(const Rendition& whole, const Layers& layers) const {
    for (const EffectLayer& layer : layers) {
      if (!layer.is_muted && !is_unseen(layer)) {
        visit_rounds(whole, layer, now_, now_, [&](const Rendition& round) {
          visit_plays(round, layer, now_, now_, [&](const LayerPlay& play) { draw(play); });
        });
      }
    }
  }

 private:
  void draw(const LayerPlay& play) const {
    const Ticks age = now_ - play.instance.start - play.timing.start;
    const Ticks overdue = age - play.timing.duration;
    if (age < 0 || (overdue >= 0 && overdue >= play.play.tail(play.layer))) {
      return;
    }
    LayerFrame frame(play, now_, out_.origin);
    if (play.layer.included) {
      visit_included(play, frame,
                     [&](const Rendition& inner) { draw(inner, inner.play.effect().layers); });
      return;
    }
    frame.detail = detail_of(play, frame, detail_);
    LayerBytes values;
    frame.evaluate(values.data());
    play.layer.type.draw(values.data(), frame, out_);
  }

  Ticks now_;
  const Detail& detail_;
  DrawList& out_;
};

/// Gathers the beats between two moments.
class BeatGatherer {
 public:
  BeatGatherer(Ticks from, Ticks to, std::vector<TimedBeat>& found)
      : from_(from), to_(to), found_(found) {}

  void gather(const Rendition& whole) const {
    for (const EffectLayer& layer : whole.play.effect().layers) {
      if (layer.included || (layer.type.beats != nullptr && layer.leader == nullptr)) {
        visit_rounds(whole, layer, from_, to_, [&](const Rendition& round) {
          visit_plays(round, layer, from_, to_, [&](const LayerPlay& play) { gather(play); });
        });
      }
    }
  }

 private:
  void gather(const LayerPlay& play) const {
    const EffectLayer& layer = play.layer;
    const Ticks origin = play.instance.start;
    const Ticks end = play.timing.start + play.timing.duration + play.play.tail(layer);
    const Ticks last = std::min(to_ - origin, end);
    if (!layer.included) {
      visit_beats(play, from_ - origin, last, [&](const Beat& beat, Ticks time) {
        found_.push_back({origin + time, layer.full_id, layer.type.beat_kinds[beat.kind],
                          beat.position, beat.strength});
      });
    } else if (last >= std::max(play.timing.start, from_ - origin)) {
      const LayerFrame frame(play, origin + last, play.instance.caster.position);
      visit_included(play, frame, [&](const Rendition& inner) { gather(inner); });
    }
  }

  Ticks from_;
  Ticks to_;
  std::vector<TimedBeat>& found_;
};

/// When a round has left only its stains, on the scene's clock.
Ticks spent_time(const Rendition& round) {
  Play& play = round.play;
  Ticks spent = play.duration();
  for (const EffectLayer& layer : play.effect().layers) {
    const Ticks own = is_unseen(layer) ? 0 : play.end(layer, Stains::ignored);
    if (layer.leader == nullptr) {
      spent = std::max(spent, own);
    } else if (own > 0) {
      // An earlier beat's play is over before its leader is.
      const Ticks last = play.end(*layer.leader);
      visit_beats(round.enter(play, *layer.leader), last - own, last,
                  [&](const Beat& beat, Ticks time) {
                    spent = std::max(spent, beat.kind == layer.beat_kind ? time + own : 0);
                  });
    }
  }
  return round.instance.start + spent;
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

std::uint64_t Effect::revision() const {
  return data_->revision.value();
}

const CastRules* Effect::cast() const {
  return data_->rules();
}

Cost Effect::cost() const {
  return worst_cost(*data_);
}

Cost Effect::budget() const {
  return allowance(data_->budget, cost());
}

int Effect::priority() const {
  return data_->basics.priority;
}

void Effect::set_gains(const Gains& gains) {
  data_->gains = gains;
  data_->revision = Identity();
}

CastGeometry Effect::geometry(const EffectInstance& instance) const {
  if (instance.tuning.empty() || cast() == nullptr) {
    return cast_geometry(instance, cast(), data_->gains.speed);
  }
  CastRules front{.speed = cast()->speed, .windup = cast()->windup};
  for (const Binding& binding : data_->bound_cast.bindings()) {
    if (binding.field->name == "speed" || binding.field->name == "windup") {
      set_field(&front, *binding.field, binding.at(instance.tuning));
    }
  }
  return cast_geometry(instance, &front, data_->gains.speed);
}

Ticks Effect::ending_of(const EffectInstance& instance) const {
  return instance.start + Play(*data_, geometry(instance)).last_ending();
}

Ticks Effect::end_of(const EffectInstance& instance) const {
  return instance.start + Play(*data_, geometry(instance), data_->gains).last_end();
}

Ticks Effect::spent_at(const EffectInstance& instance) const {
  const BareHost host;
  Play play(*data_, geometry(instance), data_->gains);
  const Rendition whole(instance, host, play);
  const std::int64_t last = play.last_round();
  Ticks spent = instance.start;
  for (std::int64_t number = std::max<std::int64_t>(last - 1, 0); number <= last; ++number) {
    visit_round(whole, number,
                [&](const Rendition& round) { spent = std::max(spent, spent_time(round)); });
  }
  return spent;
}

void Effect::announce(DrawList& out) const {
  for (const PackageAsset* asset : data_->expected) {
    for (const Sheet* sheet : asset->sheets) {
      out.add(ExpectedSheet{sheet});
    }
    if (asset->kind == AssetKind::mesh && asset->loaded != nullptr) {
      out.add(ExpectedMesh{static_cast<const EffectMesh*>(asset->loaded.get())});
    }
  }
}

void Effect::draw(const EffectInstance& instance, Ticks now, const EffectHost& host, DrawList& out,
                  const Detail& detail) const {
  Play play(*data_, geometry(instance), data_->gains);
  Painter(now, detail, out).draw(Rendition(instance, host, play), data_->layers);
}

void Effect::draw_layer(std::size_t layer, const EffectInstance& instance, Ticks now,
                        const EffectHost& host, DrawList& out) const {
  Play play(*data_, geometry(instance), data_->gains);
  Painter(now, {}, out)
      .draw(Rendition(instance, host, play), std::span(&data_->layers.at(layer), 1));
}

std::vector<TimedBeat> Effect::beats(const EffectInstance& instance, Ticks from, Ticks to,
                                     const EffectHost& host) const {
  Play play(*data_, geometry(instance), data_->gains);
  std::vector<TimedBeat> found;
  BeatGatherer(from, to, found).gather(Rendition(instance, host, play));
  std::ranges::stable_sort(found, {}, &TimedBeat::time);
  return found;
}

}  // namespace cantrip
