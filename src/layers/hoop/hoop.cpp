#include "layers/hoop/hoop.hpp"

#include "draw/incline.hpp"
#include "layers/hoop/pose.hpp"
#include "layers/hoop/segment.hpp"

namespace cantrip {
namespace {

enum HoopBeat : uint { hoop_lock, hoop_rise, hoop_stand, hoop_slam, hoop_burst, hoop_fall };

struct RiftState {
  float opened = 0.0F;
  float flare = 0.0F;
  float left = 1.0F;  ///< Falls to 0 as it implodes.
};

/// It gathers speed until it hits the rim, and again as it implodes.
RiftState rift_state(const Hoop& hoop, const LayerFrame& frame) {
  constexpr float flare_time = 0.3F;
  const HoopTimes times(hoop);
  const auto lived = static_cast<float>(std::min(frame.age, frame.duration));
  const float grown = progress(lived, times.open, hoop.open_time);
  const float shut =
      progress(static_cast<float>(frame.age - frame.duration), 0.0F, hoop.close_time);
  const float since_slam = std::max(static_cast<float>(frame.age) - times.slam, 0.0F);
  const float left = 1.0F - shut * shut;
  return {.opened = grown * (0.35F + 0.65F * grown * grown) * left,
          .flare = hoop.slam *
                   (std::pow(grown, 6.0F) * std::exp(-since_slam / flare_time) + 0.5F * shut),
          .left = left};
}

/// A segment is hot from the forge until it has locked, and then takes the rift's light.
float segment_glow(const Hoop& hoop, const LayerFrame& frame, const Segment& segment,
                   const RiftState& rift) {
  constexpr float cooling_time = 0.14F;
  constexpr float ember_time = 0.8F;
  constexpr float idle_share = 0.25F;
  const float since_lock = std::max(static_cast<float>(frame.age) - segment.locked(), 0.0F);
  const float forged = hoop.forge_glow * std::exp(-since_lock / cooling_time);
  const float lit = glm::mix(idle_share, 1.0F, rift.opened) + rift.flare;
  const auto since_burst = static_cast<float>(std::max(frame.age - burst_start(hoop, frame), 0.0));
  return (forged + lit) * std::exp(-since_burst / ember_time);
}

struct HoopLooks {
  uint body = 0;
  uint trim = 0;
};

HoopLooks add_looks(const Hoop& hoop, float scale, DrawList& out) {
  Rock trim = hoop.rock;
  trim.color = hoop.trim_color;
  trim.metallic = hoop.trim_metallic;
  return {out.add(stone_look(hoop.rock, scale)), out.add(stone_look(trim, scale))};
}

void draw_segments(const Hoop& hoop, const LayerFrame& frame, const Placement& whole,
                   const RiftState& rift, DrawList& out) {
  const HoopLooks looks = add_looks(hoop, frame.scale, out);
  const bool is_bursting = frame.age > burst_start(hoop, frame);
  for (int number = 0; number < ring_count(hoop) * hoop.segments; ++number) {
    const int course = number / hoop.segments;
    const Segment segment(hoop, frame, course, number % hoop.segments);
    const float size = segment.size_at(frame.age);
    if (!segment.is_called() || size <= 0.0F) {
      continue;
    }
    Placement pose = segment.forging_at(whole, frame.age);
    if (is_bursting && frame.age > segment.loose_time()) {
      const auto loose = static_cast<float>(frame.age - segment.loose_time());
      const Tumble tumble = segment.tumble();
      if (tumble.has_sunk(loose)) {
        continue;
      }
      pose = tumbled_onto(frame.ground, tumble, segment.block().half_size, loose);
    }
    Stone stone = stone_of(segment.block(), segment.is_trim() ? looks.trim : looks.body,
                           segment.dice(), out.local(pose.position), pose.rotation);
    stone.half_size *= size;
    stone.shear *= size;
    stone.chip = hoop.chip;
    stone.glow = segment_glow(hoop, frame, segment, rift);
    stone.spill = -up_axis * (course == 0 ? hoop.spill * rift.opened : 0.0F);
    if (segment.is_fin()) {
      stone.spill = up_axis * hoop.crest_glow / std::max(stone.glow, 1.0F);
    }
    out.add(stone);
  }
}

/// Letters light behind the segments that bear them, and go out before those are flung.
RuneBand hoop_runes(const Hoop& hoop, const LayerFrame& frame, const RiftState& rift) {
  const int course = hoop.courses - 1;
  const float first = lock_time(hoop, course, 0.0F);
  const float writing_time = (lock_time(hoop, course, 1.0F) - first) * (1.0F + rune_flare_length);
  const auto lived = static_cast<float>(std::min(frame.age, frame.duration));
  const float inset = 0.5F * (course_inset(hoop, course) + hoop.thickness);

  RuneBand band = runes_of(hoop.runes, frame.layer_dice(), frame.age, inset,
                           progress(lived, first, writing_time));
  band.light *= (1.0F + rift.flare) * rift.left;
  return band;
}

void add_whole_beats(const Hoop& hoop, const LayerFrame& frame, BeatSink& out) {
  const auto add = [&](HoopBeat kind, double age, bool is_on_ground) {
    if (out.wants(age) && (age < frame.duration || kind == hoop_burst)) {
      const dvec3 centre = hoop_pose(hoop, frame, age).position;
      const float behind = hoop.radius * std::sin(hoop_lean(hoop, age));
      const dvec3 foot = centre - dvec3(frame.anchor.rotation * vec3(0.0F, 0.0F, behind));
      out.add({kind, 0, age, is_on_ground ? frame.ground.under(foot).position : centre});
    }
  };
  const HoopTimes times(hoop);
  add(hoop_rise, times.rise, true);
  add(hoop_stand, times.stand, true);
  add(hoop_slam, times.slam, false);
  add(hoop_burst, burst_start(hoop, frame), false);
}

}  // namespace

std::span<const std::string_view> beat_names(Tag<Hoop> /*tag*/) {
  static constexpr std::array<std::string_view, 6> names{"lock", "rise",  "stand",
                                                         "slam", "burst", "fall"};
  return names;
}

void beats(const Hoop& hoop, const LayerFrame& frame, BeatSink& out) {
  add_whole_beats(hoop, frame, out);
  if (out.from > hoop.forge_time && out.to < frame.duration) {
    return;
  }
  // The outermost course stands for all, which keeps the layers that follow it few.
  for (int index = 0; index < hoop.segments; ++index) {
    const Segment segment(hoop, frame, hoop.courses - 1, index);
    const auto number = static_cast<uint>(index);
    const float locked = segment.locked();
    if (out.wants(locked) && locked < frame.duration) {
      const Placement whole = hoop_pose(hoop, frame, locked);
      out.add({hoop_lock, number, locked, segment.forging_at(whole, locked).position});
    }
    if (segment.is_called() && out.to >= segment.loose_time()) {
      const Tumble tumble = segment.tumble();
      out.add({hoop_fall, number, segment.loose_time() + tumble.fall_time(), tumble.landing(),
               saturate(tumble.fall_time())});
    }
  }
}

void draw(const Hoop& hoop, const LayerFrame& frame, DrawList& out) {
  // The runes float this far off the faces, which are not quite flat.
  constexpr float rune_clearance = 0.005F;
  const Placement whole = hoop_pose(hoop, frame, frame.age);
  const RiftState rift = rift_state(hoop, frame);
  draw_segments(hoop, frame, whole, rift, out);
  if (rift.left > 0.0F) {
    out.add(Portal{.opening = {.origin = out.local(whole.position),
                               .outline = portal_ring,
                               .right = whole.rotation * vec3(1.0F, 0.0F, 0.0F),
                               .radius = hoop.radius,
                               .up = whole.rotation * up_axis,
                               .lobes = static_cast<float>(hoop.lobes),
                               .lobe_depth = hoop.lobe_depth,
                               .tuck = 0.15F * hoop.thickness,
                               .face = 0.5F * hoop.depth + rune_clearance * frame.scale},
                   .vortex = vortex_of(hoop.look, frame.age, rift.opened, rift.flare),
                   .runes = hoop_runes(hoop, frame, rift)});
  }
}

Freedom freedom(const Hoop& /*layer*/) {
  return {.turning = Turning::free, .is_scalable = true};
}

double tail(const Hoop& peaks) {
  const float highest = peaks.hover + peaks.forge_height + 2.3F * peaks.radius + peaks.thickness +
                        peaks.crest + peaks.orbit;
  return peaks.close_time + peaks.burst_time +
         debris_life(peaks.debris, highest, 1.1F * peaks.fling + peaks.fling_spin);
}

Cost cost(const Hoop& peaks, double /*duration*/) {
  return {.vertices = ring_count(peaks) * peaks.segments * stone_vertices};
}

std::uint64_t most_beats(const Hoop& peaks, uint kind, double /*window*/, double /*duration*/) {
  return kind == hoop_lock || kind == hoop_fall ? peaks.segments : 1;
}

LayerType hoop_layer() {
  return layer_type<Hoop>("hoop");
}

}  // namespace cantrip
