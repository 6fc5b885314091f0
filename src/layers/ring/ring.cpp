#include "core/directions.hpp"
#include "core/phase.hpp"
#include "draw/incline.hpp"
#include "fx/coating.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

enum class RingForm { flat, wall, dome, sphere };

constexpr int most_ring_segments = 256;

/// A flat ring lies this many metres above its anchor, so that it shows on the ground.
constexpr float flat_ring_lift = 0.03F;

constexpr float standing_ring_growth = 0.5F;  ///< In seconds.

/// A surface that goes round the layer's up: a shock ring, or a shell.
struct RingLayer {
  RingForm form = RingForm::flat;
  float radius = 2.0F;
  float start_radius = 0.0F;
  float grow_time = 0.0F;
  float ease = 3.0F;
  float width = 0.5F;
  float height = 1.0F;
  float flare = 0.0F;
  float squash = 1.0F;
  Curve size_curve = Curve::even({1.0F});
  float arc = 360.0F;
  float spin = 0.0F;
  int segments = 64;
  bool faces_camera = false;
  bool drapes = false;
  Showing showing{.life = 0.6F, .fade_out = 0.4F};
  Coating coating{.material = material_with("edge"), .softness = 0.03F};
};

template <RingForm... Forms>
bool form_is(const RingLayer& ring) {
  return ((ring.form == Forms) || ...);
}

Fields fields(Tag<RingLayer> /*tag*/) {
  using T = RingLayer;
  using enum RingForm;
  const Fields own{
      field(&T::form, "form", "A band in the layer's plane, one that stands on it, or a shell")
          .choices({"flat", "wall", "dome", "sphere"})
          .group("Ring"),
      field(&T::radius, "radius", "Radius that its outer edge grows to")
          .metres(0, 1e4)
          .slider(0, 15),
      field(&T::start_radius, "startRadius", "Radius that it starts with")
          .metres(0, 1e4)
          .slider(0, 15),
      field(&T::grow_time, "growTime", "Time from one to the other, or 0 for all of its life")
          .seconds(0, 3600)
          .slider(0, 3),
      field(&T::ease, "ease", "1 grows evenly; more is fast at first, and less is fast at last")
          .range(0.1, 16)
          .slider(0.25, 6),
      field(&T::width, "width", "Width of the band, inward from its edge")
          .metres(0, 1e4)
          .slider(0, 5)
          .only_if(form_is<flat>),
      field(&T::height, "height", "Height of the wall")
          .metres(0, 1e4)
          .slider(0, 10)
          .only_if(form_is<wall>),
      field(&T::flare, "flare", "How far its top curves outward")
          .metres(-1e4, 1e4)
          .slider(-3, 3)
          .only_if(form_is<wall>),
      field(&T::squash, "squash", "A shell's height over its radius")
          .range(0.01, 100)
          .slider(0.2, 3)
          .only_if(form_is<dome, sphere>),
      field(&T::size_curve, "sizeCurve", "Multiplies the width, the height or the squash over life")
          .range(0, 1000)
          .slider(0, 4),
      field(&T::arc, "arc", "How much of the way round it goes, centred on the layer's +Z")
          .degrees(0, 360),
      field(&T::spin, "spin", "How fast it turns about its up")
          .range(-1e4, 1e4)
          .slider(-720, 720)
          .unit("deg/s")
          .steady(),
      field(&T::segments, "segments", "Straight pieces that it is made of")
          .range(3, most_ring_segments)
          .slider(3, 128),
      field(&T::faces_camera, "facesCamera", "Its up points at the camera"),
      field(&T::drapes, "drapes", "It rises and falls with the ground under it")
          .only_if([](const T& ring) { return !ring.faces_camera; }),
  };
  return joined({own, part_fields(&T::showing), part_fields(&T::coating)});
}

/// Enough that a texture does not zigzag across the tapering quads.
uint rows_of(RingForm form) {
  constexpr std::array<uint, 4> rows{4, 7, 13, 25};
  return rows.at(static_cast<std::size_t>(form));
}

/// A point of the curve that is swept round. In each vector, x is outward and y is up.
struct ProfilePoint {
  vec2 place;
  vec2 normal;
};

/// `v` runs from the outer edge inward, or from the top down.
ProfilePoint profile_at(const RingLayer& ring, float radius, float size, float v, float scale) {
  if (ring.form == RingForm::flat) {
    return {{radius - std::min(ring.width * size, radius) * v, flat_ring_lift * scale},
            {1.0F - 2.0F * v, 0.0F}};
  }
  if (ring.form == RingForm::wall) {
    const float up = 1.0F - v;
    const float height = ring.height * size;
    const vec3 normal = unit_or({height, -2.0F * ring.flare * up, 0.0F}, side_axis);
    return {{std::max(radius + ring.flare * up * up, 0.0F), height * up}, normal};
  }
  const float angle = v * (ring.form == RingForm::dome ? 0.5F * pi : pi);
  const vec2 unit(std::sin(angle), std::cos(angle));
  const float squash = ring.squash * size;
  return {unit * radius * vec2(1.0F, squash), unit_or_up({unit.x * squash, unit.y, 0.0F})};
}

quat ring_rotation(const RingLayer& ring, const Show& show, const LayerFrame& frame) {
  const quat spun = yaw_rotation(angle_of(show.seconds() * ring.spin / degrees_per_turn));
  if (!ring.faces_camera) {
    return frame.anchor.rotation * spun;
  }
  // Its +Z then points up the picture.
  const vec3 sight = unit_or(frame.anchor.position - frame.camera, ahead_axis);
  return facing_along(sight) * glm::angleAxis(-0.5F * pi, side_axis) * spun;
}

float growth_of(const RingLayer& ring, const Show& show) {
  const auto age = static_cast<float>(show.seconds());
  if (ring.grow_time > 0.0F) {
    return progress(age, 0.0F, ring.grow_time);
  }
  // One that stands without end could not take all of its life to grow.
  return to_seconds(show.life) > 0.5 * max_seconds ? progress(age, 0.0F, standing_ring_growth)
                                                   : show.share;
}

void draw_show(const RingLayer& ring, const Show& show, const LayerFrame& frame, DrawList& out) {
  const float grown = growth_of(ring, show);
  const float radius = std::lerp(ring.start_radius, ring.radius, ease_out(grown, ring.ease));
  const bool is_closed = ring.arc == degrees_per_turn;
  const std::optional<uint> coat =
      add_coating(out, ring.coating, show.age, show.life,
                  {.is_solid = ring.form != RingForm::flat, .repeats_u = is_closed});
  if (!coat || show.presence <= 0.0F) {
    return;
  }

  const mat3 axes = glm::mat3_cast(ring_rotation(ring, show, frame));
  const auto columns = static_cast<uint>(ring.segments + 1);
  std::array<vec3, most_ring_segments + 1> outward;
  for (uint column = 0; column < columns; ++column) {
    // A closed ring ends on the very numbers that it starts with.
    const uint step = is_closed ? column % ring.segments : column;
    const float turn = static_cast<float>(step) / static_cast<float>(ring.segments) - 0.5F;
    outward[column] = axes * level_direction(glm::radians(ring.arc) * turn);
  }

  const vec3 centre = out.local(frame.anchor.position);
  const bool drapes = ring.drapes && !ring.faces_camera;
  const auto ground_at = [&](vec3 local) {
    return frame.ground.under(out.origin + dvec3(local)).position.y;
  };
  const double own_ground = drapes ? ground_at(centre) : 0.0;
  const bool leans = !drapes && !ring.faces_camera && ring.form != RingForm::sphere;
  const Incline incline =
      leans ? incline_taken(frame.ground, frame.anchor.position, axes[1], ring.radius) : Incline{};
  const vec4 color = ring.coating.color_at(show.share, show.presence);
  const float dissolve = ring.coating.erosion.at(show.share);
  const float size = ring.size_curve.at(show.share);
  const uint rows = rows_of(ring.form);
  auto vertex = out.append<CoatVertex>(std::size_t{columns} * rows).begin();
  for (uint row = 0; row < rows; ++row) {
    const float v = static_cast<float>(row) / static_cast<float>(rows - 1);
    const ProfilePoint point = profile_at(ring, radius, size, v, frame.scale);
    for (uint column = 0; column < columns; ++column) {
      vec3 position = centre + outward[column] * point.place.x + axes[1] * point.place.y;
      position.y += drapes ? static_cast<float>(ground_at(position) - own_ground)
                           : incline.rise_to(position - centre);
      *vertex++ = {.position = position,
                   .dissolve = dissolve,
                   .u = static_cast<float>(column) / static_cast<float>(ring.segments),
                   .normal = outward[column] * point.normal.x + axes[1] * point.normal.y,
                   .v = v,
                   .color = color};
    }
  }
  add_coat_grid(out, *coat, columns, rows, show.dice.roll(0));
}

void draw(const RingLayer& ring, const LayerFrame& frame, DrawList& out) {
  for (const Show& show : Shows(ring.showing, ring.coating.material, frame)) {
    draw_show(ring, show, frame, out);
  }
}

Freedom freedom(const RingLayer& ring) {
  return {.turning = ring.faces_camera ? Turning::none : Turning::free, .is_scalable = true};
}

double tail(const RingLayer& peaks, const LayerSpan& when) {
  return tail_of(peaks.showing, peaks.coating.material, when);
}

Cost cost(const RingLayer& peaks, double duration) {
  return {.vertices = most_shows(peaks.showing, peaks.coating.material, duration) *
                      rows_of(peaks.form) * (peaks.segments + 1)};
}

}  // namespace

LayerType ring_layer() {
  return layer_type<RingLayer>("ring");
}

}  // namespace cantrip
