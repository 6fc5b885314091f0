#include "fx/whip.hpp"

#include "core/phase.hpp"
#include "draw/light.shared.h"

namespace cantrip {
namespace {

/// In flight a whip rises over a step in this many metres, so that it does not kink.
constexpr float step_ease = 2.0F;

/// A whip leaves from its anchor, or from as near to it as this much of an arm can reach.
constexpr float longest_root = 2.5F;

/// It joins its track over the first length, and plunges to the target over the second. Neither
/// takes more than half of the way.
constexpr float launch_length = 2.4F;
constexpr float plunge_length = 1.8F;

/// The last arch is cut short by this share of one, so that the plunge starts from high up.
constexpr float arch_cut = 0.42F;

/// Coils are flattened to this share of their width, and are this much wider at the tail.
constexpr float coil_flatness = 0.6F;
constexpr float tail_lash = 1.2F;

/// The head swells from a nose of this share of the radius, and is thickest this many radii back.
constexpr float nose_share = 0.5F;
constexpr float head_length_in_radii = 3.0F;

constexpr float thinnest_share = 0.07F;
constexpr float thickness_in_hand = 0.2F;
constexpr float swelling_length = 4.5F;

/// Lobes slide back along the body at this many a second.
constexpr double lobe_drift = 1.7;

constexpr double shortest_whip = 1e-3;

/// `along` is where `from` lies on the noise's X axis.
WhipLimb limb_between(const SpinePoint& from, const SpinePoint& to, float along,
                      const WhipSkin& skin, const DrawList& list) {
  const vec3 axis = to.position - from.position;
  const float level_nudge = 0.2F * glm::length(axis) + 1e-6F;
  return {.from = list.local(from.position),
          .from_radius = from.radius,
          .to = list.local(to.position),
          .to_radius = to.radius,
          .pattern = vec3(along, 0.0F, 0.0F) - skin.scroll,
          .reach = std::max(from.radius, to.radius) * skin.reach + skin.margin,
          .grain = glm::normalize(axis + from.heading * level_nudge),
          .vigour = 0.5F * (from.vigour + to.vigour)};
}

/// Each light stands for an equal stretch of what is out, and is as bright as that is big.
void add_whip_lights(const Whip& whip, const Spine& spine, double front, double back,
                     const LayerFrame& frame, DrawList& out) {
  constexpr float flicker = 0.15F;
  constexpr double flicker_rate = 11.0;
  constexpr float source_radius = 0.7F;

  const float out_share = ease_out(saturate(static_cast<float>(front - back) / whip.length), 2.0F);
  for (int index = 0; index < whip.lights; ++index) {
    const SpinePoint point =
        spine.at(std::lerp(front, back, (index + 0.25) / whip.lights), frame.age);
    const float waver = 1.0F + flicker * wander(frame.dice(1).of(index), frame.age * flicker_rate);
    const float level = whip.light_intensity * out_share * point.vigour * waver *
                        whip_presence(whip, frame) / static_cast<float>(whip.lights);
    if (level <= 0.0F || whip.light_radius <= 0.0F) {
      continue;
    }
    out.add(PointLight{.position = out.local(point.position) +
                                   up_axis * std::max(source_radius - point.lift, 0.0F),
                       .radius = whip.light_radius,
                       .intensity = vec3(whip.light_color.premultiplied()) * level,
                       .source_radius = source_radius});
  }
}

}  // namespace

Spine::Spine(const Whip& whip, const LayerFrame& frame, dvec3 root)
    : whip_(whip),
      frame_(frame),
      dice_(frame.dice(0)),
      way_(static_cast<float>(frame.cast.distance)),
      root_(root - frame.ground.under(frame.cast.caster).position) {
  root_ *= longest_root / std::max(glm::length(root_), longest_root);
}

double Spine::head_at(double age) const {
  const CastGeometry& cast = frame_.cast;
  const double time = frame_.start + age;
  const double drained = std::max(time - cast.impact, 0.0) / whip_.drain_time;
  return cast.front_progress(time) * cast.distance + drained * whip_.length;
}

float Spine::track_height(float metres) const {
  const float arches = std::max(std::round(way_ / whip_.arch_length), 1.0F);
  const float cycles = (arches - arch_cut) * progress(metres, 0.0F, way_);
  const float stature = 0.9F + 0.25F * wander(dice_.of(1), cycles);
  return whip_.height + whip_.arch * stature * (0.5F - 0.5F * std::cos(tau * cycles));
}

float Spine::radius_at(float metres, float behind, double age) const {
  const float spent = saturate(behind / whip_.length);
  const float into_head = behind / (head_length_in_radii * whip_.radius + 1e-4F);
  const float nose = glm::mix(nose_share, 1.0F, ease_out(saturate(into_head), 2.0F));
  const float head = 1.0F + whip_.head * std::exp(-(into_head - 1.0F) * (into_head - 1.0F));
  const float body = glm::mix(thinnest_share, 1.0F, std::pow(1.0F - spent, whip_.taper));

  // Necks deepen toward the tail, as they do on any jet.
  const double cycles = behind / whip_.lobe_length - age * lobe_drift;
  const float swell = std::sin(angle_of(cycles + 0.45 * wander(dice_.of(2), cycles)));
  const float lobe = 1.0F + swell * saturate(whip_.lobes * (0.3F + 1.8F * spent));

  const float fed =
      glm::mix(thickness_in_hand, 1.0F, ease_out(progress(metres, 0.0F, swelling_length), 1.5F));
  return whip_.radius * nose * head * body * lobe * fed;
}

SpinePoint Spine::at(double metres, double age) const {
  const auto come = static_cast<float>(metres);
  const auto behind = static_cast<float>(head_at(age) - metres);
  const float vigour = 1.0F - saturate(behind / whip_.length);
  const float launched = ease_smooth(progress(come, 0.0F, std::min(launch_length, 0.5F * way_)));
  const float aloft =
      ease_out(progress(way_ - come, 0.0F, std::min(plunge_length, 0.5F * way_)), 2.0F);

  const float turn = angle_of(metres / whip_.wavelength - age * whip_.lash + dice_.roll(0));
  const float coil = whip_.sway * launched * aloft * (1.0F + tail_lash * (0.5F - vigour));
  const float flying = std::max(track_height(come) + coil_flatness * coil * std::cos(turn), 0.0F);

  const vec3 heading = frame_.cast.heading_at(metres);
  const vec3 aside = glm::cross(up_axis, heading) * (coil * std::sin(turn));
  const vec3 offset = glm::mix(root_, aside + up_axis * (flying * aloft), launched);
  const dvec3 below =
      frame_.ground.eased_under(frame_.cast.point_at(metres), step_ease * launched * aloft);
  return {.position = below + dvec3(offset),
          .heading = heading,

          .lift = offset.y,
          .radius = radius_at(come, behind, age),
          .vigour = vigour};
}

LimbRun add_whip(const Whip& whip, const WhipSkin& skin, const LayerFrame& frame, DrawList& out) {
  const Spine spine(whip, frame, frame.anchor.position);
  const double head = spine.head_at(frame.age);
  const double front = std::min(head, frame.cast.distance);
  const double back = std::max(head - whip.length, 0.0);
  const float presence = whip_presence(whip, frame);
  LimbRun run{static_cast<uint>(out.all<WhipLimb>().size()), 0};
  if (front - back < shortest_whip || whip.radius * presence <= 0.0F) {
    return run;
  }

  const auto point = [&](uint index) {
    SpinePoint found =
        spine.at(std::lerp(front, back, static_cast<double>(index) / skin.limbs), frame.age);
    found.radius *= presence;
    return found;
  };
  // The noise is measured back from the front, along the body itself, so a plunge does not smear
  // it.
  auto along = static_cast<float>(front);
  for (SpinePoint to = point(0); run.count < skin.limbs; ++run.count) {
    const SpinePoint from = point(run.count + 1);
    along -= static_cast<float>(glm::distance(from.position, to.position));
    out.add(limb_between(from, to, along, skin, out));
    to = from;
  }
  add_whip_lights(whip, spine, front, back, frame, out);
  return run;
}

float whip_presence(const Whip& whip, const LayerFrame& frame) {
  constexpr float withering_share = 0.3F;
  const auto overdue = static_cast<float>((frame.age - frame.duration) / whip_tail(whip));
  return 1.0F - ease_smooth(progress(overdue, 1.0F - withering_share, withering_share));
}

double whip_tail(const Whip& peaks) {
  return is_whip(peaks) ? peaks.drain_time : peaks.burst_time;
}

Cost whip_cost(const Whip& peaks) {
  return {.lights = is_whip(peaks) ? static_cast<std::uint64_t>(peaks.lights) : 0};
}

std::span<const std::string_view> whip_beat_names() {
  static constexpr std::array<std::string_view, 1> names{"shed"};
  return names;
}

std::uint64_t most_whip_beats(const Whip& peaks, double window, const CastGeometry& cast) {
  const double metres = cast.front_progress(cast.release + window) * cast.distance;
  return is_whip(peaks) ? static_cast<std::uint64_t>(metres / peaks.shed_spacing) + 1 : 0;
}

void whip_beats(const Whip& whip, const LayerFrame& frame, BeatSink& out) {
  const CastGeometry& cast = frame.cast;
  const auto beats_by = [&](double age) {
    return cast.front_progress(frame.start + age) * cast.distance / whip.shed_spacing;
  };
  const auto first = static_cast<uint>(std::max(beats_by(out.from), 1.0));
  const auto last = static_cast<uint>(beats_by(out.to));
  if (!is_whip(whip) || first > last) {
    return;
  }
  const Spine spine(whip, frame, frame.anchor_at(0.0).position);
  for (uint number = first; number <= last; ++number) {
    const double metres = number * static_cast<double>(whip.shed_spacing);
    const double age = cast.time_at(metres) - frame.start;
    if (age >= 0.0 && out.wants(age)) {
      out.add({.number = number,
               .age = age,
               .position = spine.at(metres, age).position,
               .strength = progress(static_cast<float>(metres), 0.0F, launch_length)});
    }
  }
}

}  // namespace cantrip
