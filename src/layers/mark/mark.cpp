#include "core/phase.hpp"
#include "draw/coat.hpp"
#include "draw/gradient_stops.hpp"
#include "draw/incline.hpp"
#include "draw/mark.shared.h"
#include "fx/layer_type.hpp"
#include "layers/mark/bent_front.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

/// All but the last are numbered as the renderer's own styles are.
enum class MarkStyle : uint {
  scorch = mark_scorch,
  front = mark_front,
  cracks = mark_cracks,
  crater = mark_crater,
  shock = mark_shock_ring,
  material,
};

/// A burn on the ground, which spreads, glows while the layer lasts, cools, and fades.
struct GroundMark {
  MarkStyle style = MarkStyle::scorch;
  float radius = 2.0F;
  float gap = 0.6F;
  float width = 0.15F;
  float detail = 0.9F;
  float crispness = 0.0F;
  float split = 1.0F;
  float reach = 1.5F;
  Color color = srgb(0x1A1614, 0.9F);
  float gloss = 0.0F;
  Gradient gradient =
      Gradient::even({srgb(0x400803), srgb(0xC01807), srgb(0xFF7D1A), srgb(0xFFF0BD)});
  float intensity = 2.0F;
  float heat = 0.9F;
  float flare = 0.3F;
  float flow = 0.3F;
  float trail = 3.0F;
  float grow_time = 0.35F;
  float cool_time = 1.5F;
  float fade_time = 1.5F;
  float spin = 0.0F;
  EffectMaterial material = material_with("glow");
};

bool is_line(const GroundMark& mark) {
  return mark.style == MarkStyle::front;
}

bool is_round(const GroundMark& mark) {
  return !is_line(mark);
}

bool wears_material(const GroundMark& mark) {
  return mark.style == MarkStyle::material;
}

bool has_own_pattern(const GroundMark& mark) {
  return !wears_material(mark);
}

/// A shock ring is spent once it has spread. The others stay.
bool lasts(const GroundMark& mark) {
  return mark.style != MarkStyle::shock;
}

Fields fields(Tag<GroundMark> /*tag*/) {
  using M = GroundMark;
  const Fields own{
      field(&M::style, "style", "What is left on the ground")
          .choices({"scorch", "front", "cracks", "crater", "shock", "material"})
          .group("Shape"),
      field(&M::radius, "radius", "How far it spreads")
          .metres(0, 1000)
          .slider(0, 15)
          .only_if(is_round),
      field(&M::gap, "gap", "Length of the line that stays bare in front of the caster")
          .metres(0, 1000)
          .slider(0, 4)
          .only_if(is_line),
      field(&M::width, "width", "Width of the trail, the seams or the ring")
          .metres(0.001, 100)
          .slider(0.01, 2)
          .only_if([](const M& mark) { return mark.style != MarkStyle::scorch; })
          .only_if(has_own_pattern),
      field(&M::detail, "detail", "Size of a plate, a fracture or a blotch")
          .metres(0.02, 100)
          .slider(0.2, 4)
          .only_if(has_own_pattern),
      field(&M::spin, "spin", "How fast its picture turns")
          .range(-1e4, 1e4)
          .slider(-180, 180)
          .unit("deg/s")
          .steady()
          .only_if(wears_material),
      field(&M::crispness, "crispness", "Sharpens the edge of a front's stain, as a wet one's is")
          .range(0, 1)
          .only_if(is_line),
      field(&M::split, "split", "How much of a glowing crack runs down the middle of a front")
          .range(0, 1)
          .only_if(is_line),
      field(&M::reach, "reach", "How far above and below its centre it still lands")
          .metres(0.01, 1000)
          .slider(0.1, 5),
      field(&M::color, "color", "Colour that it stains the ground, by its alpha").group("Look"),
      field(&M::gloss, "gloss", "Shine of the stain, from soot to standing water").range(0, 1),
      field(&M::gradient, "gradient", "Colour of its glow, from nearly cold to hottest"),
      field(&M::intensity, "intensity", "Multiplies the glow")
          .range(0, 1e4)
          .slider(0, 10)
          .scales_with(Gain::glow),
      field(&M::heat, "heat", "How far up the gradient it burns").range(0, 2),
      field(&M::flare, "flare", "Extra heat as it first spreads").range(0, 2).only_if(lasts),
      field(&M::flow, "flow", "How fast the glow churns")
          .range(0, 100)
          .slider(0, 3)
          .unit("Hz")
          .steady()
          .only_if(lasts)
          .only_if(has_own_pattern),
      field(&M::trail, "trail", "Length behind the front that is still white-hot")
          .metres(0.01, 1000)
          .slider(0.1, 10)
          .only_if(is_line),
      field(&M::grow_time, "growTime", "Time to reach its radius")
          .seconds(0, 60)
          .slider(0, 2)
          .group("Timing")
          .only_if(is_round),
      field(&M::cool_time, "coolTime", "Time to go dark, after the duration")
          .seconds(0, 600)
          .slider(0, 6)
          .only_if(lasts),
      field(&M::fade_time, "fadeTime", "Time for the stain to fade, after that")
          .seconds(0, 600)
          .slider(0, 10)
          .only_if(lasts),
  };
  return joined({own, only_if(wears_material, without({"rimContact"}, part_fields(&M::material)))});
}

/// Makes a mark a picture, whose width is twice the layer's radius. False once an atlas is over.
bool put_on_material(const GroundMark& layer, const LayerFrame& frame, DrawList& list, Mark& mark) {
  const std::optional<float> shown =
      frame_at(layer.material, frame.age_ticks, to_ticks(frame.span));
  if (!shown) {
    return false;
  }
  const uint coat = add_coat(list, layer.material, frame.age, {.frame = *shown});
  const vec2 corner(1.0F, aspect_of(layer.material));
  const vec3 heading = yaw_rotation(angle_of(frame.age * layer.spin / degrees_per_turn)) *
                       vec3(mark.heading.x, 0.0F, mark.heading.y);
  mark.style = mark_coated;
  mark.heading = {heading.x, heading.z};
  mark.radius *= glm::length(corner);
  mark.own[0] = {coat, glm::normalize(corner), 0.0F};
  return true;
}

/// Turns a round mark at the anchor into a line that ends there, and follows the cast's front.
void lay_along_cast(const GroundMark& layer, const LayerFrame& frame, const DrawList& list,
                    Mark& mark) {
  const vec3 caster = list.local(frame.ground.under(frame.cast.caster).position);
  const vec3 way = (mark.centre - caster) * vec3(1.0F, 0.0F, 1.0F);
  const float length = glm::length(way);
  const vec3 heading = length > 0.0F ? way / length : frame.cast.heading;

  mark.reach += std::abs(mark.centre.y - caster.y);
  mark.centre = caster + heading * layer.gap;
  mark.heading = {heading.x, heading.z};
  mark.radius = std::max(length - layer.gap, 0.0F);
  mark.spread = progress(frame.front_progress() * length, layer.gap, mark.radius);
}

void draw(const GroundMark& layer, const LayerFrame& frame, DrawList& out) {
  constexpr float flare_time = 0.45F;
  constexpr double phase_period = 4096.0;

  const auto age = static_cast<float>(frame.age);
  const auto overdue = static_cast<float>(frame.age - frame.duration);
  const float grown = progress(age, 0.0F, layer.grow_time);
  const float extent =
      is_line(layer) ? static_cast<float>(frame.cast.distance) + layer.width : layer.radius;

  Mark mark{
      .centre = out.local(frame.ground.under(frame.anchor.position).position),
      .radius = layer.radius,
      .heading = frame.level_heading(),
      .reach = layer.reach + reach_over(frame.ground.unevenness(frame.anchor.position, extent)),
      .style = static_cast<uint>(layer.style),
      .stain = layer.color.rgba,
      .width = layer.width,
      .detail = layer.detail,
      .spread = ease_out(grown),
      .seed = frame.dice(0).roll(0),
      .gloss = layer.gloss,
      .incline = incline_round(frame.ground, frame.anchor.position, 0.5F * extent).gradient,
      .extra_scale = frame.scale - 1.0F};
  // An offset upward aims the mark at a ledge or a roof.
  mark.centre.y = std::max(mark.centre.y, out.local(frame.anchor.position).y);
  fill_stops(mark.glow, layer.gradient, vec4(layer.intensity));

  if (lasts(layer)) {
    const float warmth = 1.0F - progress(overdue, 0.0F, layer.cool_time);
    mark.heat = (layer.heat + layer.flare * std::exp(-age / flare_time)) * warmth;
    mark.opacity = 1.0F - ease_smooth(progress(overdue, layer.cool_time, layer.fade_time));
    mark.phase = wrap_to_period(frame.age * layer.flow, phase_period);
  } else {
    mark.heat = layer.heat * (1.0F - 0.6F * grown);
    mark.opacity = frame.presence(0.0F, layer.grow_time) * (1.0F - ease_smooth(grown));
  }
  if (mark.opacity <= 0.0F ||
      (wears_material(layer) && !put_on_material(layer, frame, out, mark))) {
    return;
  }
  if (is_line(layer)) {
    mark.bias = layer.trail;
    mark.own[2] = {layer.crispness, 1.0F - layer.split, 0.0F, 0.0F};
    if (frame.cast.route != nullptr) {
      add_bent_front(mark, layer.gap, frame, out);
      return;
    }
    lay_along_cast(layer, frame, out, mark);
  }
  if (mark.radius * mark.spread > 0.0F) {
    out.add(mark);
  }
}

Freedom freedom(const GroundMark& layer) {
  return is_round(layer) ? Freedom{.turning = Turning::yaw, .is_scalable = true} : Freedom{};
}

double tail(const GroundMark& layer) {
  return lasts(layer) ? layer.cool_time + layer.fade_time : layer.grow_time;
}

}  // namespace

LayerType mark_layer() {
  LayerType type = layer_type<GroundMark>("mark");
  type.leaves_a_trace = true;
  return type;
}

}  // namespace cantrip
