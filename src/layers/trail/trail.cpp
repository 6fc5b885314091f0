#include "core/directions.hpp"
#include "draw/coat_strip.hpp"
#include "fx/coating.hpp"
#include "fx/far_end.hpp"
#include "schema/part_fields.hpp"
#include "schema/value.hpp"

namespace cantrip {
namespace {

enum class TrailForm { ribbon, swipe };

constexpr int most_trail_points = 512;

/// Enough that a texture does not zigzag across a swipe's tapering quads.
constexpr uint swipe_columns = 5;

/// Where the layer's place has been, or the sheet that it and another place have swept. It keeps
/// nothing: each frame asks the anchors where they were.
struct Trail {
  TrailForm form = TrailForm::ribbon;
  FarEnd end{.to = EndAnchor::layer, .offset = up_axis};
  float length = 0.4F;
  int points = 48;
  float width = 0.3F;
  Curve width_curve = Curve::even({1.0F, 0.0F});
  vec3 drift{0.0F};
  float wobble = 0.0F;
  float wobble_rate = 8.0F;
  bool sticks = false;
  float break_speed = 500.0F;
  float fade_in = 0.03F;
  float fade_out = 0.0F;
  Coating coating{.material = material_with("band"),
                  .gradient = Gradient::even({Color{}, srgb(0xFFFFFF, 0.0F)}),
                  .softness = 0.05F};
};

bool is_swipe(const Trail& trail) {
  return trail.form == TrailForm::swipe;
}

Fields fields(Tag<Trail> /*tag*/) {
  using T = Trail;
  const Fields form{
      field(&T::form, "form", "A ribbon that faces the camera, or a sheet between two places")
          .choices({"ribbon", "swipe"})
          .group("Trail")};
  const Fields own{
      field(&T::length, "length", "How far back in time it reaches")
          .seconds(0.001, 600)
          .slider(0.02, 3)
          .steady(),
      field(&T::points, "points", "The most places of the past that it passes through")
          .range(3, most_trail_points)
          .slider(3, 128)
          .steady(),
      field(&T::width, "width", "Width from edge to edge")
          .metres(0, 1e4)
          .slider(0, 3)
          .only_if([](const T& trail) { return !is_swipe(trail); }),
      field(&T::width_curve, "widthCurve",
            "Multiplies the width from head to tail; a swipe keeps its far edge")
          .range(0, 1000)
          .slider(0, 4),
      field(&T::drift, "drift", "Velocity of what has been laid, along the world's axes")
          .range(-1e4, 1e4)
          .slider(-5, 5)
          .unit("m/s"),
      field(&T::wobble, "wobble", "How far its tail has wandered from the path")
          .metres(0, 1e4)
          .slider(0, 2)
          .scales_with(Gain::noise),
      field(&T::wobble_rate, "wobbleRate", "Bends that it lays in a second")
          .range(0, 1000)
          .slider(0, 30)
          .unit("1/s")
          .steady()
          .only_if([](const T& trail) { return trail.wobble > 0.0F; }),
      field(&T::sticks, "sticks",
            "Its textures stay where they were laid, and do not follow the head"),
      field(&T::break_speed, "breakSpeed", "A move faster than this is a jump, and leaves a gap")
          .range(0, 1e9)
          .slider(0, 1000)
          .unit("m/s"),
      field(&T::fade_in, "fadeIn", "What is laid in this first time is faint")
          .seconds(0, 3600)
          .slider(0, 1)
          .group("Timing"),
      field(&T::fade_out, "fadeOut", "And what is laid in this last time")
          .seconds(0, 3600)
          .slider(0, 1),
  };
  return joined({form, only_if(is_swipe, part_fields(&T::end)), own, part_fields(&T::coating)});
}

/// Gathers the points of a trail from its head back, and draws each unbroken run of them.
class TrailWriter {
 public:
  TrailWriter(const Trail& trail, const LayerFrame& frame, uint coat, DrawList& out)
      : trail_(trail), frame_(frame), coat_(coat), out_(out), then_(trail) {}

  void add(Ticks time) {
    const double age = to_seconds(time);
    frame_.animate(then_, age);
    const dvec3 place = frame_.anchor_at(age).position;
    const dvec3 far_place = is_swipe(trail_) ? end_point(then_.end, frame_, age) : place;
    const double moved =
        std::max(glm::distance(place, last_place_), glm::distance(far_place, last_far_place_));
    const bool has_jumped = to_ticks(last_age_) > frame_.unbroken_round(time).second;
    if (count_ > 0 && (has_jumped || moved > trail_.break_speed * (last_age_ - age))) {
      finish_run();
    }
    last_age_ = age;
    last_place_ = place;
    last_far_place_ = far_place;

    const auto laid_for = static_cast<float>(frame_.age - age);
    const float share = saturate(laid_for / trail_.length);
    const vec3 blown = trail_.drift * laid_for + wobble_at(age) * share;
    far_points_[count_] = out_.local(far_place) + blown;
    points_[count_++] = {out_.local(place) + blown,
                         (is_swipe(trail_) ? 1.0F : then_.width) * trail_.width_curve.at(share),
                         trail_.coating.color_at(share, presence_at(age)), share,
                         trail_.coating.erosion.at(share)};
  }

  void finish_run() {
    const float seed = frame_.dice(0).roll(0);
    if (!is_swipe(trail_)) {
      add_coat_strip(out_, coat_, std::span(points_).first(count_), seed);
    } else if (count_ > 1) {
      add_swipe(seed);
    }
    count_ = 0;
  }

 private:
  float presence_at(double age) const {
    const auto left = static_cast<float>(std::max(frame_.span - age, 0.0));
    return ease_smooth(progress(static_cast<float>(age), 0.0F, trail_.fade_in)) *
           ease_smooth(progress(left, 0.0F, trail_.fade_out));
  }

  vec3 wobble_at(double age) const {
    if (trail_.wobble == 0.0F) {
      return vec3(0.0F);
    }
    const double place = age * trail_.wobble_rate;
    return trail_.wobble * vec3(wander(frame_.dice(1), place), wander(frame_.dice(2), place + 0.33),
                                wander(frame_.dice(3), place + 0.67));
  }

  /// The top of the image is at the far edge, as the bright edge of a sword's swipe is.
  void add_swipe(float seed) {
    auto vertex = out_.append<CoatVertex>(count_ * swipe_columns).begin();
    for (std::size_t index = 0; index < count_; ++index) {
      const StripPoint& point = points_[index];
      const vec3 blade = point.position - far_points_[index];
      const vec3 inward = unit_or(blade, vec3(0.0F));
      for (uint column = 0; column < swipe_columns; ++column) {
        const float v = static_cast<float>(column) / (swipe_columns - 1);
        *vertex++ = {.position = far_points_[index] + blade * (v * point.width),
                     .dissolve = point.dissolve,
                     .u = point.u,
                     .normal = inward * (2.0F * v - 1.0F),
                     .v = v,
                     .color = point.color};
      }
    }
    add_coat_grid(out_, coat_, swipe_columns, static_cast<uint>(count_), seed);
  }

  const Trail& trail_;
  const LayerFrame& frame_;
  uint coat_;
  DrawList& out_;
  Trail then_;  ///< The fields when the point was laid.
  std::array<StripPoint, most_trail_points> points_;
  std::array<vec3, most_trail_points> far_points_;
  std::size_t count_ = 0;
  double last_age_ = 0.0;
  dvec3 last_place_{0.0};
  dvec3 last_far_place_{0.0};
};

void draw(const Trail& trail, const LayerFrame& frame, DrawList& out) {
  const double seconds = as_written(trail.length);
  const Ticks length = to_ticks(seconds);
  const Ticks head = std::min(frame.age_ticks, frame.duration_ticks);
  const Ticks end = std::max<Ticks>(frame.age_ticks - length, 0);
  const std::optional<uint> coat =
      add_coating(out, trail.coating, frame.age_ticks, frame.duration_ticks + length,
                  {.shift = {trail.sticks ? -frame.age / seconds : 0.0, 0.0}});
  if (!coat || head <= end) {
    return;
  }
  // Between the two ends, points lie on a grid of time, so that none slides along the path.
  const Ticks step = length / (trail.points - 2) + 1;
  TrailWriter writer(trail, frame, *coat, out);
  writer.add(head);
  for (Ticks time = (head - 1) / step * step; time > end; time -= step) {
    writer.add(time);
  }
  writer.add(end);
  writer.finish_run();
}

Freedom freedom(const Trail& trail) {
  const bool turns = is_swipe(trail) && trail.end.to == EndAnchor::layer;
  return {.turning = turns ? Turning::free : Turning::none, .is_scalable = true};
}

double tail(const Trail& peaks) {
  return as_written(peaks.length);
}

Cost cost(const Trail& peaks, double /*duration*/) {
  const auto points = static_cast<std::uint64_t>(peaks.points);
  return {.history = points, .vertices = points * (is_swipe(peaks) ? swipe_columns : 2)};
}

}  // namespace

LayerType trail_layer() {
  LayerType type = layer_type<Trail>("trail");
  type.leaves_the_hand = true;
  return type;
}

}  // namespace cantrip
