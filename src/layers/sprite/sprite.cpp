#include "core/directions.hpp"
#include "core/phase.hpp"
#include "draw/coat_strip.hpp"
#include "draw/incline.hpp"
#include "fx/coating.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

enum class SpriteFacing { camera, axis, velocity, plane };

/// One that lies flat is this many metres above its anchor, so that it shows on the ground.
constexpr float flat_sprite_lift = 0.03F;

/// One picture, or an atlas played in order.
struct SpriteLayer {
  float size = 1.0F;
  float aspect = 1.0F;
  Curve size_curve = Curve::even({1.0F});
  vec2 pivot{0.5F};
  SpriteFacing facing = SpriteFacing::camera;
  Range angle;
  float spin = 0.0F;
  float stretch = 0.0F;
  float nearer = 0.0F;
  Showing showing;
  Coating coating{.material = material_with("glow"), .blend = Blending::alpha};
};

Fields fields(Tag<SpriteLayer> /*tag*/) {
  using T = SpriteLayer;
  const Fields own{
      field(&T::size, "size", "Width. Its height follows from the shape of its frames")
          .metres(0, 1e4)
          .slider(0, 10)
          .group("Sprite"),
      field(&T::aspect, "aspect", "Multiplies its height").range(0, 1000).slider(0.1, 4),
      field(&T::size_curve, "sizeCurve", "Multiplies the size over life")
          .range(0, 1000)
          .slider(0, 4),
      field(&T::pivot, "pivot", "The point of the picture that is at the anchor, from its top left")
          .range(-100, 100)
          .slider(0, 1),
      field(&T::facing, "facing",
            "It faces the camera, turns about its up, leads with its top, or lies flat")
          .choices({"camera", "axis", "velocity", "plane"}),
      field(&T::angle, "angle", "Turn within the picture, anticlockwise")
          .degrees(-1e6, 1e6)
          .slider(-180, 180),
      field(&T::spin, "spin", "How fast that angle grows")
          .range(-1e4, 1e4)
          .slider(-720, 720)
          .unit("deg/s")
          .steady(),
      field(&T::stretch, "stretch", "It is longer by the way that it goes in this time")
          .seconds(0, 10)
          .slider(0, 0.2)
          .only_if([](const T& sprite) { return sprite.facing == SpriteFacing::velocity; }),
      field(&T::nearer, "nearer",
            "Draws it this much nearer, at the same size, to clear the ground")
          .metres(0, 1e4)
          .slider(0, 3),
  };
  return joined({own, part_fields(&T::showing), part_fields(&T::coating)});
}

vec3 anchor_velocity(const LayerFrame& frame) {
  const double earlier = frame.lagged_age(0.5 / history_rate);
  const dvec3 moved = frame.anchor.position - frame.anchor_at(earlier).position;
  return frame.age > earlier ? vec3(moved / (frame.age - earlier)) : vec3(0.0F);
}

/// The same rectangle in space, with its top toward `up` before it is turned by its angle.
CoatCard card_of(const CoatSprite& sprite, vec3 right, vec3 up) {
  const float cosine = std::cos(sprite.angle);
  const float sine = std::sin(sprite.angle);
  const vec3 across = (right * cosine + up * sine) * sprite.half_size.x;
  const vec3 along = (up * cosine - right * sine) * sprite.half_size.y;
  return {sprite.centre + across * sprite.shift.x + along * sprite.shift.y,
          across,
          along,
          sprite.color,
          sprite.dissolve,
          sprite.seed};
}

void draw_show(const SpriteLayer& layer, const Show& show, const LayerFrame& frame, DrawList& out) {
  const float size = layer.size * layer.size_curve.at(show.share);
  const std::optional<uint> coat = add_coating(out, layer.coating, show.age, show.life);
  if (!coat || size * layer.aspect <= 0.0F) {
    return;
  }
  const vec3 place = out.local(frame.anchor.position);
  const float pulled = std::max(1.0F - layer.nearer / std::max(glm::length(place), 1e-6F), 0.25F);
  const float height = layer.aspect * aspect_of(layer.coating.material);
  CoatSprite sprite{.centre = place * pulled,
                    .angle = glm::radians(layer.angle.at(show.dice.roll(0))) +
                             angle_of(show.seconds() * layer.spin / degrees_per_turn),
                    .coat = *coat,
                    .color = layer.coating.color_at(show.share, show.presence),
                    .half_size = 0.5F * size * pulled * vec2(1.0F, height),
                    .shift = {1.0F - 2.0F * layer.pivot.x, 2.0F * layer.pivot.y - 1.0F},
                    .dissolve = layer.coating.erosion.at(show.share),
                    .seed = show.dice.roll(1)};

  const mat3 axes = glm::mat3_cast(frame.anchor.rotation);
  switch (layer.facing) {
    case SpriteFacing::axis:
      add_coat_card(out, *coat, card_of(sprite, across_the_view(place, axes[1]), axes[1]));
      break;
    case SpriteFacing::plane: {
      const Incline incline =
          incline_taken(frame.ground, frame.anchor.position, axes[1], 0.5F * layer.size);
      const mat3 lying = glm::mat3_cast(incline.tipped(frame.anchor.rotation));
      sprite.centre += lying[1] * (flat_sprite_lift * frame.scale);
      add_coat_card(out, *coat, card_of(sprite, -lying[0], lying[2]));
      break;
    }
    case SpriteFacing::velocity: {
      const vec3 velocity = anchor_velocity(frame);
      sprite.heading = unit_or(velocity, axes[2]);
      sprite.stretch = 0.5F * layer.stretch * pulled * glm::length(velocity);
      out.add(sprite);
      break;
    }
    case SpriteFacing::camera:
      out.add(sprite);
      break;
  }
}

/// A softness deeper than the gap under a level sprite would fade all of it into the ground.
float softness_of(const SpriteLayer& layer, const LayerFrame& frame) {
  const bool is_level = (frame.anchor.rotation * up_axis).y > 0.9F;
  if (layer.facing != SpriteFacing::plane || !is_level) {
    return layer.coating.softness;
  }
  const double gap = frame.anchor.position.y - frame.ground.under(frame.anchor.position).position.y;
  return std::min(layer.coating.softness,
                  std::max(static_cast<float>(gap), 0.0F) + flat_sprite_lift * frame.scale);
}

void draw(const SpriteLayer& values, const LayerFrame& frame, DrawList& out) {
  SpriteLayer layer = values;
  layer.coating.softness = softness_of(values, frame);
  for (const Show& show : Shows(layer.showing, layer.coating.material, frame)) {
    draw_show(layer, show, frame, out);
  }
}

Freedom freedom(const SpriteLayer& layer) {
  const bool turns = layer.facing == SpriteFacing::axis || layer.facing == SpriteFacing::plane;
  return {.turning = turns ? Turning::free : Turning::none, .is_scalable = true};
}

double tail(const SpriteLayer& peaks, const LayerSpan& when) {
  return tail_of(peaks.showing, peaks.coating.material, when);
}

Cost cost(const SpriteLayer& peaks, double duration) {
  return {.vertices = 4 * most_shows(peaks.showing, peaks.coating.material, duration)};
}

}  // namespace

LayerType sprite_layer() {
  return layer_type<SpriteLayer>("sprite");
}

}  // namespace cantrip
