#include "layers/ribbons/ribbons.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

using R = Ribbons;

Fields path_fields() {
  return Fields{
      field(&R::count, "count", "Ribbons alive at once")
          .range(0, 256)
          .slider(0, 40)
          .steady()
          .group("Ribbons"),
      field(&R::radius, "radius", "Distance from the axis").metres(0, 1e3).slider(0, 5),
      field(&R::profile, "profile", "Multiplies the radius, from one end of the axis to the other")
          .range(0, 100)
          .slider(0, 2),
      field(&R::radius_scatter, "radiusScatter", "How much one ribbon's radius may differ")
          .range(0, 1),
      field(&R::axis, "axis", "What they wind about, from the anchor. +Z is the anchor's heading")
          .range(-1, 1),
      field(&R::length, "length", "How far along it they travel. Negative runs backward")
          .metres(-1e3, 1e3)
          .slider(-6, 6),
      field(&R::life, "life", "Time for a ribbon to do so")
          .seconds(0.02, 600)
          .slider(0.2, 8)
          .steady(),
      field(&R::turns, "turns", "How far round the axis one ribbon reaches")
          .range(0, 3)
          .slider(0, 2),
      field(&R::pitch, "pitch", "Share of the length between a ribbon's head and its tail")
          .range(0, 1),
      field(&R::spin, "spin", "How fast they wind")
          .range(-1e4, 1e4)
          .slider(-720, 720)
          .unit("deg/s")
          .steady(),
      field(&R::counter_share, "counterShare", "Share that wind the other way")
          .range(0, 1)
          .steady(),
      field(&R::trail, "trail", "How long after its head a tail follows a moving anchor")
          .seconds(0, 5)
          .slider(0, 1),
  };
}

Fields wander_fields() {
  const auto wanders = [](const R& ribbons) { return ribbons.wander > 0.0F; };
  return Fields{
      field(&R::tilt, "tilt", "Steepest that a loop leans").degrees(0, 70).group("Wandering"),
      field(&R::wander, "wander", "How far a ribbon strays from its loop")
          .metres(0, 100)
          .slider(0, 1)
          .scales_with(Gain::noise),
      field(&R::wander_waves, "wanderWaves", "Bends along one ribbon").range(0, 5).only_if(wanders),
      field(&R::wander_rate, "wanderRate", "How fast the bends run along it")
          .range(-30, 30)
          .slider(0, 3)
          .unit("Hz")
          .steady()
          .only_if(wanders),
  };
}

Fields sheet_fields() {
  return Fields{
      field(&R::width, "width", "Width of a ribbon").metres(0, 100).slider(0, 1.5).group("Sheet"),
      field(&R::width_bias, "widthBias", "Above 1, most are narrow and a few are wide")
          .range(0.1, 10)
          .slider(0.3, 4)
          .only_if([](const R& ribbons) { return ribbons.width.min < ribbons.width.max; }),
      field(&R::twists, "twists", "Times that a ribbon turns over along its length").range(0, 6),
      field(&R::twist_rate, "twistRate", "How fast it turns over")
          .range(-30, 30)
          .slider(-2, 2)
          .unit("Hz")
          .steady(),
      field(&R::silk_length, "silkLength", "Length of the streaks in the sheet")
          .metres(0.05, 100)
          .slider(0.5, 8),
      field(&R::flow, "flow", "How many of those lengths stream toward the tail in a second")
          .range(-30, 30)
          .slider(-3, 3)
          .steady(),
      field(&R::erosion, "erosion", "How much of the thin parts is gone").range(0, 0.95),
      field(&R::softness, "softness", "Depth over which it fades into a surface")
          .metres(0, 100)
          .slider(0, 1),
  };
}

Fields light_fields() {
  const auto is_hemmed = [](const R& ribbons) { return ribbons.hem > 0.0F; };
  return Fields{
      field(&R::color, "color", "Colour of the streaks").group("Colour"),
      field(&R::other_color, "otherColor", "Each ribbon's colour is some way toward this one"),
      field(&R::edge_color, "edgeColor", "Colour between the streaks, and at the edges"),
      field(&R::intensity, "intensity", "Multiplies all of its light")
          .range(0, 1000)
          .slider(0, 6)
          .scales_with(Gain::glow),
      field(&R::variation, "variation", "How much dimmer one ribbon may be").range(0, 1),
      field(&R::cover, "cover", "How much it hides. At 0 it only adds light").range(0, 1),
      field(&R::clearance, "clearance",
            "How much thinner it is where it passes in front of the axis")
          .range(0, 1),
      field(&R::sheen, "sheen", "Extra light where the sheet turns edge-on")
          .range(0, 100)
          .slider(0, 4),
      field(&R::hem, "hem", "Brightness of a thread along one edge").range(0, 1000).slider(0, 8),
      field(&R::hem_color, "hemColor", "Its colour").only_if(is_hemmed),
      field(&R::hem_width, "hemWidth", "Its width, with its halo")
          .metres(0, 10)
          .slider(0, 0.4)
          .only_if(is_hemmed),
  };
}

Fields timing_fields() {
  return Fields{
      field(&R::rise, "rise", "Time to unfurl").seconds(0, 60).slider(0, 3).group("Timing"),
      field(&R::start_scale, "startScale", "Size of the figure that they unfurl from")
          .range(0, 100)
          .slider(0, 3)
          .only_if([](const R& ribbons) { return ribbons.rise > 0.0F; }),
      field(&R::fade, "fade", "Time to go, after the duration").seconds(0, 60).slider(0, 4),
      field(&R::end_scale, "endScale", "Below 1 they pull in as they go, and above 1 they scatter")
          .range(0, 100)
          .slider(0, 3)
          .only_if([](const R& ribbons) { return ribbons.fade > 0.0F; }),
  };
}

}  // namespace

Fields fields(Tag<Ribbons> /*tag*/) {
  return joined({path_fields(), wander_fields(), sheet_fields(), light_fields(), timing_fields()});
}

}  // namespace cantrip
