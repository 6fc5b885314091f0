#include "draw/portal.hpp"

#include "core/phase.hpp"
#include "draw/incline.hpp"
#include "fx/layer_type.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

/// A round portal with no frame, centred on the anchor. With no surface it is a circle of runes.
struct BarePortal {
  float radius = 1.5F;
  int lobes = 0;
  float lobe_depth = 0.04F;
  float tilt = 0.0F;
  float spin = 0.0F;
  bool surface = true;
  float open_time = 0.6F;
  float close_time = 0.5F;
  PortalLook look;
  RuneLook runes{.color = srgb(0x86E02A), .intensity = 1.2F};
};

Fields fields(Tag<BarePortal> /*tag*/) {
  using P = BarePortal;
  const Fields own{
      field(&P::radius, "radius", "Radius of the opening, or of the inside of the runes")
          .metres(0.01, 500)
          .slider(0.1, 8)
          .group("Circle"),
      field(&P::lobes, "lobes", "Swellings of the outline").range(0, 24),
      field(&P::lobe_depth, "lobeDepth", "Their height, as a share of the radius")
          .range(0, 0.3)
          .only_if([](const P& portal) { return portal.lobes > 0; }),
      field(&P::tilt, "tilt", "Lean away from the caster; at 90 it lies flat").degrees(-90, 90),
      field(&P::spin, "spin", "How fast all of it turns in its plane")
          .range(-3600, 3600)
          .slider(-180, 180)
          .unit("deg/s")
          .steady(),
      field(&P::surface, "surface", "Whether a vortex fills it"),
      field(&P::open_time, "openTime", "Time to open, and to write the runes")
          .seconds(0, 60)
          .slider(0, 3),
      field(&P::close_time, "closeTime", "Time to shut, after the duration")
          .seconds(0, 60)
          .slider(0, 3),
  };
  Fields look = part_fields(&P::look);
  for (Field& each : look) {
    each.only_if([](const P& portal) { return portal.surface; });
  }
  return joined({own, look, part_fields(&P::runes)});
}

void draw(const BarePortal& layer, const LayerFrame& frame, DrawList& out) {
  constexpr float wading_share = 0.12F;

  const float spun = wrap_to_period(frame.age * layer.spin, degrees_per_turn);
  const quat own = frame.anchor.rotation *
                   glm::angleAxis(glm::radians(layer.tilt), vec3(1.0F, 0.0F, 0.0F)) *
                   glm::angleAxis(glm::radians(spun), vec3(0.0F, 0.0F, 1.0F));
  const float reach = layer.radius + layer.runes.size;
  const Incline incline =
      incline_taken(frame.ground, frame.anchor.position, own * vec3(0.0F, 0.0F, 1.0F), reach);
  const quat rotation = incline.tipped(own);
  const float opened = progress(static_cast<float>(frame.age), 0.0F, layer.open_time);
  const float left = frame.presence(0.0F, layer.close_time);

  Portal portal{
      .opening = {.origin = out.local(frame.anchor.position),
                  .outline = portal_ring,
                  .right = rotation * vec3(1.0F, 0.0F, 0.0F),
                  .radius = layer.radius,
                  .up = rotation * up_axis,
                  .lobes = static_cast<float>(layer.lobes),
                  .lobe_depth = layer.lobe_depth,
                  .wading = incline.is_level() ? 0.0F : wading_share * reach},
      .runes = runes_of(layer.runes, frame.layer_dice(), frame.age, layer.runes.size, opened)};
  portal.runes.light *= left;
  if (layer.surface) {
    portal.vortex = vortex_of(layer.look, frame.age, ease_out(opened) * left, 0.0F);
  }
  out.add(portal);
}

Freedom freedom(const BarePortal& /*layer*/) {
  return {.turning = Turning::free, .is_scalable = true};
}

double tail(const BarePortal& peaks) {
  return peaks.close_time;
}

}  // namespace

LayerType portal_layer() {
  return layer_type<BarePortal>("portal");
}

}  // namespace cantrip
