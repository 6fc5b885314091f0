#include "fx/layer_frame.hpp"

#include "fx/play.hpp"

namespace cantrip {

LayerFrame::LayerFrame(const LayerPlay& play, Ticks now, dvec3 camera_position)
    : start_ticks(play.instance.start + play.timing.start),
      age_ticks(now - start_ticks),
      duration_ticks(play.timing.duration),
      age(to_seconds(age_ticks)),
      duration(to_seconds(duration_ticks)),
      span(to_seconds(play.timing.span)),
      start(to_seconds(play.timing.start)),
      camera(camera_position),
      cast(play.play.cast()),
      ground(play.host.ground()),
      play_(play),
      dice_{hash(play.instance.seed, play.layer.seed)} {
  if (play.beat != nullptr) {
    dice_ = dice_.of(play.beat->number);
  }
  anchor = anchor_at(age);
}

float LayerFrame::presence(float rise, float fade) const {
  const float risen = ease_smooth(progress(static_cast<float>(age), 0.0F, rise));
  const float faded = ease_smooth(progress(static_cast<float>(age - duration), 0.0F, fade));
  return risen * (1.0F - faded);
}

float LayerFrame::nearness(float half_distance) const {
  const auto ratio = static_cast<float>(glm::distance(camera, anchor.position)) / half_distance;
  return 1.0F / (1.0F + ratio * ratio);
}

Placement LayerFrame::anchor_at(double other_age) const {
  const EffectLayer& layer = play_.layer;
  const Binding* moved = layer.bound_basics.binding_at(offsetof(LayerBasics, offset));
  const vec3 offset =
      moved ? std::get<vec3>(play_.play.value_at(*moved, other_age)) : layer.basics.offset;
  const bool stays = layer.basics.anchor == Anchor::footing;
  const Ticks time = play_.timing.start + (stays ? 0 : to_ticks(other_age));
  const Placement base = layer.basics.anchor == Anchor::beat && play_.beat != nullptr
                             ? Placement{play_.beat->position, cast.facing}
                             : play_.anchors.placement(layer.basics.anchor, time);
  return {base.to_world(offset), base.rotation};
}

bool LayerFrame::anchor_varies() const {
  const EffectLayer& layer = play_.layer;
  const Binding* moved = layer.bound_basics.binding_at(offsetof(LayerBasics, offset));
  const bool rides_front =
      layer.basics.anchor == Anchor::front && play_.timing.start < to_ticks(cast.impact);
  const bool rides_caster =
      layer.basics.anchor == Anchor::hand || layer.basics.anchor == Anchor::body;
  return (moved != nullptr && moved->varies) || rides_front || rides_caster;
}

std::span<const Limb> LayerFrame::limbs_at(double other_age) const {
  return play_.host.limbs_at(play_.instance, start_ticks + to_ticks(other_age));
}

bool LayerFrame::fields_vary() const {
  return std::ranges::any_of(play_.layer.bound_values.bindings(), &Binding::varies);
}

bool LayerFrame::varies_at(std::size_t offset) const {
  const Binding* binding = play_.layer.bound_values.binding_at(offset);
  return binding != nullptr && binding->varies;
}

float LayerFrame::peak_at(std::size_t offset) const {
  const BoundStruct& values = play_.layer.bound_values;
  const Binding* binding = values.binding_at(offset);
  const auto field = std::ranges::find(values.schema().fields(), offset, &Field::offset);
  const Value peak =
      binding ? binding->peak(play_.play.slots()) : get_field(values.object(), *field);
  return std::ranges::max(components(play_.play.gained(*field, peak)));
}

void LayerFrame::animate_bytes(void* values, double other_age) const {
  play_.play.animate(play_.layer, other_age, values);
}

void LayerFrame::animate_at(void* values, std::size_t offset, double other_age) const {
  const Binding* binding = play_.layer.bound_values.binding_at(offset);
  if (binding != nullptr && binding->varies) {
    const Field& field = *binding->field;
    set_field(values, field, play_.play.gained(field, play_.play.value_at(*binding, other_age)));
  }
}

void LayerFrame::raise_bytes(void* values) const {
  play_.play.raise(play_.layer, values);
}

}  // namespace cantrip
