#include "fx/layer_frame.hpp"

#include "core/directions.hpp"
#include "draw/surveyed_ground.hpp"
#include "fx/play.hpp"

namespace cantrip {
namespace {

template <typename Member>
Member basic_at(const LayerPlay& play, std::size_t offset, Member constant, double age) {
  const Binding* formula = play.layer.bound_basics.binding_at(offset);
  return formula != nullptr ? std::get<Member>(play.play.value_at(*formula, age)) : constant;
}

bool basic_varies(const EffectLayer& layer, std::size_t offset) {
  const Binding* formula = layer.bound_basics.binding_at(offset);
  return formula != nullptr && formula->varies;
}

const LengthField* length_at(const LayerType& type, std::size_t offset) {
  const auto found = std::ranges::find(type.lengths, offset, &LengthField::offset);
  return found != type.lengths.end() ? &*found : nullptr;
}

/// How far a hillside raises a place that is offset from an anchor on the ground. A place that is
/// much higher than it is far is part of something upright, and stays as it is.
double hillside_rise(const Ground& ground, dvec3 anchor, vec3 offset) {
  constexpr float highest_anchor = 1.0F;
  if ((offset.x == 0.0F && offset.z == 0.0F) || !is_open(ground)) {
    return 0.0;
  }
  const float aside = std::hypot(offset.x, offset.z);
  const double below = ground.eased_under(anchor, aside).y;
  const float share = (1.0F - progress(offset.y, aside + 0.5F, aside)) *
                      (1.0F - progress(static_cast<float>(anchor.y - below), 0.5F * highest_anchor,
                                       0.5F * highest_anchor));
  return share * (ground.eased_under(anchor + dvec3(offset), aside).y - below);
}

}  // namespace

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
  const Freedom& freedom = play.layer.basics.freedom;
  const bool is_mounted = mount_for(play.layer.basics.anchor) != nullptr;
  const bool is_given_a_turn = is_mounted || (play.outer != nullptr && play.outer->is_turned_);
  is_turned_ = play.layer.is_turned || (is_given_a_turn && freedom.turning != Turning::none);
  if (play.outer != nullptr) {
    outer_scale = play.outer->scale;
    jumps_ = play.outer->jumps_;
  } else if (const Mount* mount = play.instance.mount) {
    outer_scale = mount->scale;
    jumps_ = mount->jumps;
  }
  scale = freedom.is_scalable ? outer_scale : 1.0F;
  if (play.layer.is_scaled) {
    scale *= basic_at(play, offsetof(LayerBasics, scale), play.layer.basics.scale, age);
  }
  const Pose pose = pose_at(age);
  anchor = pose.place;
  if (is_turned_) {
    anchor.rotation *= pose.turn;
    turn_ = anchor.rotation * glm::conjugate(pose.place.rotation);
    yaw = glm::radians(angles_at(age).y) + (play.outer != nullptr ? play.outer->yaw : 0.0F);
    if (is_mounted) {
      yaw += glm::radians(layer_angles(base_at(play.layer.basics.anchor, age).turn).y);
    }
  }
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

vec2 LayerFrame::level_heading() const {
  const vec3 heading = turned(cast.heading);
  return {heading.x, heading.z};
}

vec3 LayerFrame::angles_at(double other_age) const {
  const LayerBasics& basics = play_.layer.basics;
  const vec3 angles = basic_at(play_, offsetof(LayerBasics, rotation), basics.rotation, other_age);
  return basics.freedom.turning == Turning::yaw ? vec3(0.0F, angles.y, 0.0F) : angles;
}

const LayerFrame* LayerFrame::include_for(Anchor other) const {
  return other == Anchor::beat && play_.beat != nullptr ? nullptr : play_.outer;
}

const Mount* LayerFrame::mount_for(Anchor other) const {
  const Mount* mount = play_.instance.mount;
  const bool is_on_own_beat = other == Anchor::beat && play_.beat != nullptr;
  return mount != nullptr && !is_on_own_beat && mount->holds(other) ? mount : nullptr;
}

LayerFrame::Pose LayerFrame::base_at(Anchor other, double other_age) const {
  const Ticks time = play_.timing.start + (other == Anchor::footing ? 0 : to_ticks(other_age));
  if (const LayerFrame* include = include_for(other)) {
    return include->pose_at(to_seconds(play_.instance.start + time - include->start_ticks));
  }
  if (const Mount* mount = mount_for(other)) {
    const Placement place = mount->place_at(play_.instance.start + time);
    const quat axes = tipped_to(mount->hit != nullptr ? mount->hit->normal : up_axis, cast.facing);
    return {{place.position, axes}, glm::conjugate(axes) * place.rotation};
  }
  const Beat* led_by = play_.beat;
  if (other != Anchor::beat || led_by == nullptr) {
    return {play_.anchors.placement(other, time)};
  }
  if (led_by->trajectory) {
    return {led_by->trajectory->at(time)};
  }
  return {{led_by->position, tipped_to(led_by->normal, cast.facing)},
          play_.outer != nullptr ? yaw_rotation(play_.outer->yaw) : no_rotation};
}

LayerFrame::Pose LayerFrame::pose_at(double other_age) const {
  const LayerBasics& basics = play_.layer.basics;
  const vec3 offset = basic_at(play_, offsetof(LayerBasics, offset), basics.offset, other_age);
  Pose pose = base_at(basics.anchor, other_age);
  const dvec3 base = pose.place.position;
  pose.place.position = pose.place.to_world(pose.turn * (offset * outer_scale));
  // An offset from a tipped anchor already runs along the surface.
  if (offset != vec3(0.0F) && pose.place.rotation.x == 0.0F && pose.place.rotation.z == 0.0F) {
    pose.place.position.y += hillside_rise(ground, base, pose.place.position - base);
  }
  const bool is_carried = play_.outer != nullptr || play_.instance.mount != nullptr;
  if (is_carried && basics.freedom.turning != Turning::free) {
    pose.turn = yaw_rotation(glm::radians(layer_angles(pose.turn).y));
  }
  if (play_.layer.is_turned) {
    pose.turn *= layer_rotation(angles_at(other_age));
  }
  return pose;
}

Placement LayerFrame::anchor_at(double other_age) const {
  const Pose pose = pose_at(other_age);
  return is_turned_ ? Placement{pose.place.position, pose.place.rotation * pose.turn} : pose.place;
}

Placement LayerFrame::place_at(double other_age) const {
  return pose_at(other_age).place;
}

Placement LayerFrame::place_of(Anchor other, double other_age) const {
  const Pose base = base_at(other, other_age);
  return {base.place.position, base.place.rotation * base.turn};
}

const Beat* LayerFrame::beat() const {
  if (play_.beat != nullptr) {
    return play_.beat;
  }
  if (play_.outer != nullptr) {
    return play_.outer->beat();
  }
  return play_.instance.mount != nullptr ? play_.instance.mount->hit : nullptr;
}

bool LayerFrame::has_supplied_target() const {
  return play_.instance.mount != nullptr && play_.instance.mount->has_far_end;
}

std::pair<Ticks, Ticks> LayerFrame::unbroken_round(Ticks other_age) const {
  const auto next = std::ranges::upper_bound(jumps_, start_ticks + other_age);
  return {next != jumps_.begin() ? std::max<Ticks>(*std::prev(next) - start_ticks, 0) : 0,
          next != jumps_.end() ? std::min(*next - 1 - start_ticks, age_ticks) : age_ticks};
}

double LayerFrame::lagged_age(double lag) const {
  return std::max(age - lag, to_seconds(unbroken_round(age_ticks).first));
}

bool LayerFrame::anchor_varies() const {
  const EffectLayer& layer = play_.layer;
  const bool moves = basic_varies(layer, offsetof(LayerBasics, offset));
  const bool turns = is_turned_ && basic_varies(layer, offsetof(LayerBasics, rotation));
  if (const LayerFrame* include = include_for(layer.basics.anchor)) {
    return moves || turns || (layer.basics.anchor != Anchor::footing && include->anchor_varies());
  }
  if (const Mount* mount = mount_for(layer.basics.anchor)) {
    return moves || turns || mount->moves;
  }
  const bool rides_target = layer.basics.anchor == Anchor::target && has_supplied_target();
  const bool rides_front =
      layer.basics.anchor == Anchor::front && play_.timing.start < to_ticks(cast.impact);
  const bool rides_caster =
      layer.basics.anchor == Anchor::hand || layer.basics.anchor == Anchor::body;
  const bool rides_beat =
      layer.basics.anchor == Anchor::beat && play_.beat != nullptr && play_.beat->trajectory;
  return moves || turns || rides_target || rides_front || rides_caster || rides_beat;
}

std::span<const Limb> LayerFrame::limbs_at(double other_age) const {
  const LayerPlay* outermost = &play_;
  while (outermost->outer != nullptr) {
    outermost = &outermost->outer->play_;
  }
  return play_.host.limbs_at(outermost->instance, start_ticks + to_ticks(other_age));
}

void LayerFrame::skin_at(double other_age, uint first, std::span<SkinPoint> out) const {
  if (play_.outer != nullptr) {
    const Ticks time = start_ticks + to_ticks(other_age);
    play_.outer->skin_at(to_seconds(time - play_.outer->start_ticks), first, out);
  } else {
    play_.host.skin_at(play_.instance, start_ticks + to_ticks(other_age), first, out);
  }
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
  const float highest = std::ranges::max(components(play_.play.gained(*field, peak)));
  const LengthField* length = scale != 1.0F ? length_at(play_.layer.type, offset) : nullptr;
  return length != nullptr ? length->resized(highest, scale) : highest;
}

void LayerFrame::evaluate(void* values) const {
  play_.play.evaluate(play_.layer, age, values);
  if (scale != 1.0F) {
    for (const LengthField& length : play_.layer.type.lengths) {
      length.resize(values, scale);
    }
  }
}

void LayerFrame::unscale_bytes(void* values) const {
  if (scale != 1.0F) {
    play_.play.evaluate(play_.layer, age, values);
  }
}

void LayerFrame::scale_at(void* values, std::size_t offset) const {
  if (const LengthField* length = scale != 1.0F ? length_at(play_.layer.type, offset) : nullptr) {
    length->resize(values, scale);
  }
}

void LayerFrame::scale_varying(void* values) const {
  if (scale != 1.0F) {
    for (const Binding& binding : play_.layer.bound_values.bindings()) {
      if (binding.varies) {
        scale_at(values, binding.field->offset);
      }
    }
  }
}

void LayerFrame::animate_bytes(void* values, double other_age) const {
  play_.play.animate(play_.layer, other_age, values);
  scale_varying(values);
}

void LayerFrame::animate_at(void* values, std::size_t offset, double other_age) const {
  const Binding* binding = play_.layer.bound_values.binding_at(offset);
  if (binding != nullptr && binding->varies) {
    const Field& field = *binding->field;
    set_field(values, field, play_.play.gained(field, play_.play.value_at(*binding, other_age)));
    scale_at(values, offset);
  }
}

void LayerFrame::raise_bytes(void* values) const {
  play_.play.raise(play_.layer, values);
  scale_varying(values);
}

}  // namespace cantrip
