#include "aim/aim_fields.hpp"

namespace cantrip {
namespace {

// The kinds of number that a template has. `most` is the end of the slider.

template <typename Style>
Field size_field(float Style::* member, std::string_view name, std::string_view help, double most) {
  return field(member, name, help).metres(0, 50).slider(0, most);
}

/// A size that a pattern is divided by, and which therefore cannot be 0.
template <typename Style>
Field pitch_field(float Style::* member, std::string_view name, std::string_view help,
                  double most) {
  return field(member, name, help).metres(0.01, 50).slider(0.02, most);
}

template <typename Style>
Field amount_field(float Style::* member, std::string_view name, std::string_view help,
                   double most = 3) {
  return field(member, name, help).range(0, 20).slider(0, most);
}

template <typename Style>
Field share_field(float Style::* member, std::string_view name, std::string_view help) {
  return field(member, name, help).range(0, 1);
}

template <typename Style>
Field count_field(int Style::* member, std::string_view name, std::string_view help, int least,
                  int most) {
  return field(member, name, help).range(least, 1000).slider(least, most);
}

template <typename Style>
Field speed_field(float Style::* member, std::string_view name, std::string_view help) {
  return field(member, name, help).range(-50, 50).unit("m/s").slider(-6, 6);
}

template <typename Style>
Field spin_field(float Style::* member, std::string_view name, std::string_view help) {
  return field(member, name, help).range(-20, 20).unit("1/s").slider(-1, 1);
}

template <typename Style>
Field time_field(float Style::* member, std::string_view name, std::string_view help) {
  return field(member, name, help).seconds(0, 5).slider(0, 1.5);
}

template <typename Style>
Field snap_field(float Style::* member, std::string_view name, std::string_view help) {
  return field(member, name, help).range(1, 3).slider(1, 1.6);
}

}  // namespace

Fields fields(Tag<ArrowStyle>) {
  using S = ArrowStyle;
  return {
      size_field(&S::shaft_width, "shaftWidth", "Width of the shaft at the head", 2)
          .group("Silhouette"),
      share_field(&S::tail_share, "tailShare", "Share of that width which is left at the tail"),
      size_field(&S::head_length, "headLength", "From the barbs to the tip", 4),
      size_field(&S::head_width, "headWidth", "Across the barbs", 4),
      share_field(&S::barb, "barb", "How far the barbs sweep back, as a share of the head"),
      size_field(&S::rounding, "rounding", "Radius of the corners", 0.3),
      size_field(&S::start_gap, "startGap", "From the caster to the tail", 3),
      size_field(&S::tip_gap, "tipGap", "From the tip to the point of impact", 3),
      amount_field(&S::opacity, "opacity", "Strength of the whole arrow").group("Outline and fill"),
      size_field(&S::outline, "outline", "Width of the outline", 0.3),
      amount_field(&S::halo, "halo", "Light that spills outside it"),
      pitch_field(&S::halo_width, "haloWidth", "How far that reaches", 1),
      amount_field(&S::wash, "wash", "Light inside it"),
      pitch_field(&S::wash_depth, "washDepth", "How far in from the outline the wash is strongest",
                  1),
      size_field(&S::tail_fade, "tailFade", "Length over which the tail fades in", 6),
      amount_field(&S::chevrons, "chevrons", "Brightness of the chevrons")
          .group("Chevrons and frost"),
      pitch_field(&S::chevron_spacing, "chevronSpacing", "From one to the next", 3),
      size_field(&S::chevron_width, "chevronWidth", "Thickness of one", 1),
      amount_field(&S::chevron_skew, "chevronSkew", "How sharply they point"),
      speed_field(&S::chevron_speed, "chevronSpeed", "How fast they run to the head"),
      amount_field(&S::frost, "frost", "Mottling of the wash"),
      pitch_field(&S::frost_size, "frostSize", "Size of that mottling", 2),
      speed_field(&S::frost_drift, "frostDrift", "How fast it drifts"),
      amount_field(&S::plates, "plates", "Brightness of the frost plates"),
      pitch_field(&S::plate_size, "plateSize", "Size of one", 2),
      size_field(&S::plate_seam, "plateSeam", "Width of the seams between them", 0.1),
      size_field(&S::feet_radius, "feetRadius", "Radius of the ring at the caster's feet", 2)
          .group("Rings and rosette"),
      size_field(&S::feet_width, "feetWidth", "Width of that ring", 0.3),
      size_field(&S::cap_length, "capLength",
                 "How far the arc at the arrow's range runs to each side", 6),
      size_field(&S::cap_width, "capWidth", "Width of that arc", 0.4),
      size_field(&S::rosette_radius, "rosetteRadius",
                 "Radius of the rosette at the point of impact", 2),
      count_field(&S::rosette_arms, "rosetteArms", "Its arms", 3, 12),
      size_field(&S::rosette_width, "rosetteWidth", "Width of an arm", 0.2),
      spin_field(&S::rosette_spin, "rosetteSpin", "How fast it turns"),
      time_field(&S::sweep_time, "sweepTime", "Time to run out from the caster when armed")
          .group("Sweep-out"),
      amount_field(&S::sweep_flare, "sweepFlare", "Light at the head while it does"),
  };
}

Fields fields(Tag<ZoneStyle>) {
  using S = ZoneStyle;
  return {
      amount_field(&S::opacity, "opacity", "Strength of the whole circle").group("Boundary"),
      field(&S::boundary, "boundary", "Width of the boundary, at any radius")
          .metres(0.01, 5)
          .slider(0.05, 1),
      share_field(&S::boundary_bias, "boundaryBias",
                  "Share of the boundary that lies outside the radius"),
      share_field(&S::lip, "lip", "Share of it that is the bright outer lip"),
      share_field(&S::shimmer, "shimmer", "Unevenness of its light"),
      pitch_field(&S::shimmer_size, "shimmerSize", "Length of a patch of that light", 4),
      amount_field(&S::halo, "halo", "Light that spills outside it"),
      pitch_field(&S::halo_width, "haloWidth", "How far that reaches", 1),
      amount_field(&S::wash, "wash", "Even light inside").group("Interior"),
      amount_field(&S::rim_wash, "rimWash", "Light that gathers toward the boundary"),
      pitch_field(&S::rim_depth, "rimDepth", "How far in that reaches", 3),
      amount_field(&S::contours, "contours", "Brightness of the rings that travel outward"),
      pitch_field(&S::contour_spacing, "contourSpacing", "From one to the next", 5),
      size_field(&S::contour_width, "contourWidth", "Width of one", 0.2),
      speed_field(&S::contour_speed, "contourSpeed", "How fast they travel"),
      amount_field(&S::filaments, "filaments", "Brightness of the filaments"),
      pitch_field(&S::filament_size, "filamentSize", "Size of their loops", 5),
      size_field(&S::filament_width, "filamentWidth", "Width of one", 0.3),
      amount_field(&S::filament_warp, "filamentWarp", "How much they curl"),
      field(&S::flow, "flow", "Pace of the filaments and the shimmer")
          .range(-20, 20)
          .unit("1/s")
          .slider(-2, 2),
      count_field(&S::ticks, "ticks", "Ticks inside the boundary", 1, 180).group("Ticks and sweep"),
      count_field(&S::major_every, "majorEvery", "Every so many, a tick is twice as large", 1, 20),
      size_field(&S::tick_length, "tickLength", "Length of a small tick", 1),
      size_field(&S::tick_width, "tickWidth", "Width of one", 0.3),
      spin_field(&S::tick_spin, "tickSpin", "How fast they turn"),
      count_field(&S::brackets, "brackets", "Arcs inside the ticks", 1, 12),
      size_field(&S::bracket_inset, "bracketInset", "From the boundary to them", 2),
      size_field(&S::bracket_width, "bracketWidth", "Width of one", 0.3),
      share_field(&S::bracket_span, "bracketSpan", "Share of the circle that they cover"),
      spin_field(&S::bracket_spin, "bracketSpin", "How fast they turn"),
      amount_field(&S::sweep, "sweep", "Brightness of the turning sweep"),
      share_field(&S::sweep_tail, "sweepTail", "Share of the circle that its tail covers"),
      spin_field(&S::sweep_spin, "sweepSpin", "How fast it turns"),
      size_field(&S::reticle_radius, "reticleRadius", "Radius of the ring at the centre", 1.5)
          .group("Reticle"),
      size_field(&S::reticle_width, "reticleWidth", "Width of that ring", 0.2),
      size_field(&S::arm_length, "armLength", "Length of an arm", 3),
      size_field(&S::arm_width, "armWidth", "Width of an arm at its root", 0.4),
      amount_field(&S::downrange, "downrange",
                   "How many times longer the arm that shows the heading is", 5),
      share_field(&S::pulse, "pulse", "How much the reticle swells"),
      field(&S::pulse_rate, "pulseRate", "How often").range(0, 20).unit("1/s").slider(0, 4),
      snap_field(&S::snap, "snap", "Share of its radius that the zone springs out to when armed")
          .group("Snap-out"),
      time_field(&S::snap_time, "snapTime", "Time to spring out and settle"),
  };
}

Fields fields(Tag<GateStyle>) {
  using S = GateStyle;
  return {
      amount_field(&S::opacity, "opacity", "Strength of all that is on the ground")
          .group("Threshold"),
      size_field(&S::slot_depth, "slotDepth", "Depth of the slot across the opening", 3),
      size_field(&S::outline, "outline", "Width of its outline", 0.3),
      amount_field(&S::wash, "wash", "Light inside it"),
      size_field(&S::pad_width, "padWidth", "Width of the pad under each jamb", 3),
      size_field(&S::pad_depth, "padDepth", "Depth of a pad", 3),
      size_field(&S::pad_outline, "padOutline", "Width of a pad's outline", 0.4),
      size_field(&S::rounding, "rounding", "Radius of the corners", 0.5),
      amount_field(&S::hatch, "hatch", "Brightness of the hatching on the pads"),
      pitch_field(&S::hatch_spacing, "hatchSpacing", "From one stripe to the next", 1),
      amount_field(&S::spill, "spill", "Light on the floor before and behind the opening"),
      pitch_field(&S::approach, "approach", "How far that and the chevrons reach", 8),
      amount_field(&S::chevrons, "chevrons",
                   "Brightness of the chevrons that show the way through"),
      pitch_field(&S::chevron_spacing, "chevronSpacing", "From one to the next", 3),
      size_field(&S::chevron_span, "chevronSpan", "Width across one", 4),
      size_field(&S::chevron_width, "chevronWidth", "Thickness of one", 0.5),
      speed_field(&S::chevron_speed, "chevronSpeed", "How fast they pass"),
      amount_field(&S::ghost_opacity, "ghostOpacity", "Strength of the standing arch")
          .group("Ghost"),
      size_field(&S::ghost_line, "ghostLine", "Width of the line round the opening", 0.3),
      size_field(&S::ghost_band, "ghostBand", "Width of the band of blocks outside it", 2),
      size_field(&S::ghost_depth, "ghostDepth", "From its front face to its back", 3),
      pitch_field(&S::block_length, "blockLength", "Length of a block", 3),
      size_field(&S::joint_width, "jointWidth", "Width of the joints between blocks", 0.1),
      amount_field(&S::block_wash, "blockWash", "Light in the blocks"),
      amount_field(&S::keystone, "keystone", "Light in the keystone"),
      amount_field(&S::ghost_wash, "ghostWash", "Light in the opening"),
      pitch_field(&S::ghost_rim, "ghostRim", "How far in from its edge that reaches", 2),
      amount_field(&S::rays, "rays", "Brightness of the streaks that rise through the opening"),
      pitch_field(&S::ray_width, "rayWidth", "Width of one", 1),
      speed_field(&S::rise_speed, "riseSpeed", "How fast they rise, with the light in the blocks"),
      time_field(&S::open_time, "openTime", "Time for the threshold to open out when armed")
          .group("Drawing in"),
      time_field(&S::draw_time, "drawTime", "Time for the ghost to draw itself upward"),
      amount_field(&S::draw_flare, "drawFlare", "Light at the height that it has reached"),
  };
}

Fields fields(Tag<RingStyle>) {
  using S = RingStyle;
  return {
      amount_field(&S::opacity, "opacity", "Strength of all that is on the ground")
          .group("Contour"),
      size_field(&S::contour, "contour", "Width of the lobed contour", 0.6),
      amount_field(&S::halo, "halo", "Light that spills from it"),
      pitch_field(&S::halo_width, "haloWidth", "How far that reaches", 1),
      amount_field(&S::chase, "chase", "Light that runs round it, and round the ghost"),
      count_field(&S::chasers, "chasers", "How many such lights there are", 1, 8),
      spin_field(&S::chase_spin, "chaseSpin", "How fast they run"),
      amount_field(&S::wash, "wash", "Even light inside").group("Sigil"),
      amount_field(&S::rim_wash, "rimWash", "Light that gathers toward the contour"),
      pitch_field(&S::rim_depth, "rimDepth", "How far in that reaches", 2),
      size_field(&S::tick_length, "tickLength", "Length of the tick for each segment", 1),
      size_field(&S::tick_width, "tickWidth", "Width of one", 0.3),
      size_field(&S::tick_gap, "tickGap", "From the contour to the ticks", 1),
      size_field(&S::spoke_width, "spokeWidth", "Width of the spoke for each course", 0.3),
      spin_field(&S::spoke_spin, "spokeSpin", "How fast the spokes turn"),
      size_field(&S::hub_radius, "hubRadius", "Radius of the hub", 1.5),
      size_field(&S::line_width, "lineWidth", "Width of the fine lines", 0.15),
      amount_field(&S::star, "star", "Brightness of the star"),
      count_field(&S::star_points, "starPoints", "Its points", 5, 16),
      amount_field(&S::runes, "runes", "Brightness of the runes"),
      pitch_field(&S::rune_size, "runeSize", "Height of one", 1),
      size_field(&S::rune_inset, "runeInset", "From the contour to them", 2),
      spin_field(&S::rune_spin, "runeSpin", "How fast they turn, and the star with them"),
      amount_field(&S::ghost_opacity, "ghostOpacity", "Strength of the hoop").group("Ghost"),
      size_field(&S::ghost_line, "ghostLine", "Width of its inner line", 0.3),
      size_field(&S::ghost_band, "ghostBand", "Width of its band of segments", 1),
      size_field(&S::ghost_depth, "ghostDepth", "From its front face to its back", 2),
      size_field(&S::joint_width, "jointWidth", "Width of the joints between segments", 0.1),
      amount_field(&S::segment_wash, "segmentWash", "Light in the segments"),
      size_field(&S::stud_size, "studSize", "Size of the stud on each lobe", 0.5),
      amount_field(&S::ghost_wash, "ghostWash", "Light in the opening"),
      pitch_field(&S::ghost_rim, "ghostRim", "How far in from its edge that reaches", 2),
      amount_field(&S::swirl, "swirl", "Brightness of the spiral in the opening"),
      count_field(&S::swirl_arms, "swirlArms", "Its arms", 1, 16),
      amount_field(&S::swirl_twist, "swirlTwist", "How tightly they wind"),
      spin_field(&S::swirl_spin, "swirlSpin", "How fast they turn"),
      snap_field(&S::snap, "snap", "Share of its radius that the sigil springs out to when armed")
          .group("Tipping"),
      time_field(&S::snap_time, "snapTime", "Time to spring out and settle"),
      time_field(&S::tip_delay, "tipDelay", "Time that the ghost lies on the sigil"),
      time_field(&S::tip_time, "tipTime", "Time for it to tip upright and settle"),
      snap_field(&S::tip_overshoot, "tipOvershoot",
                 "Share of a right angle that it swings to before it settles"),
  };
}

Fields fields(Tag<ScribeStyle>) {
  using S = ScribeStyle;
  return {
      amount_field(&S::opacity, "opacity", "Strength of the whole circle").group("Circle"),
      size_field(&S::line_width, "lineWidth", "Width of its line", 0.3),
      amount_field(&S::halo, "halo", "Light that spills from it"),
      pitch_field(&S::halo_width, "haloWidth", "How far that reaches", 1),
      amount_field(&S::wash, "wash", "Light inside it"),
      pitch_field(&S::wash_depth, "washDepth", "How far in that reaches", 2),
      share_field(&S::shadow, "shadow", "How much it darkens what is behind it"),
      count_field(&S::dashes, "dashes", "Slanted dashes outside it", 1, 200),
      size_field(&S::dash_length, "dashLength", "Length of one", 1),
      size_field(&S::dash_width, "dashWidth", "Width of one", 0.1),
      size_field(&S::dash_gap, "dashGap", "From the line to them", 1),
      amount_field(&S::dash_slant, "dashSlant", "How far they lean along the circle"),
      spin_field(&S::dash_spin, "dashSpin", "How fast they turn"),
      size_field(&S::guide_inset, "guideInset", "From the line to the fine one inside it", 1),
      size_field(&S::guide_width, "guideWidth", "Width of that fine line", 0.1),
      size_field(&S::marker_size, "markerSize",
                 "Size of the markers at its foot, sides, crown and centre", 0.5),
      amount_field(&S::spark, "spark", "Brightness of the spark").group("Spark"),
      pitch_field(&S::spark_size, "sparkSize", "Its radius", 0.5),
      share_field(&S::spark_tail, "sparkTail", "Share of the circle that its tail covers"),
      size_field(&S::tail_width, "tailWidth", "Width of that tail", 0.5),
      spin_field(&S::spark_spin, "sparkSpin", "How fast it runs round"),
      time_field(&S::draw_time, "drawTime", "Time for it to draw the circle when armed"),
  };
}

Fields fields(Tag<StrokeStyle>) {
  using S = StrokeStyle;
  return {
      amount_field(&S::opacity, "opacity", "Strength of the whole stroke").group("Path"),
      size_field(&S::width, "width", "Width of the path", 2),
      pitch_field(&S::taper, "taper", "Length over which it widens from its start", 6),
      size_field(&S::outline, "outline", "Width of its outline", 0.3),
      amount_field(&S::halo, "halo", "Light that spills outside it"),
      pitch_field(&S::halo_width, "haloWidth", "How far that reaches", 1),
      amount_field(&S::wash, "wash", "Light inside it"),
      amount_field(&S::chevrons, "chevrons", "Brightness of the chevrons"),
      pitch_field(&S::chevron_spacing, "chevronSpacing", "From one to the next", 3),
      size_field(&S::chevron_width, "chevronWidth", "Thickness of one", 1),
      amount_field(&S::chevron_skew, "chevronSkew", "How sharply they point"),
      speed_field(&S::flow_speed, "flowSpeed", "How fast they and the dots run"),
      size_field(&S::head_length, "headLength", "From the head's barbs to its tip", 3),
      size_field(&S::head_width, "headWidth", "Across the barbs", 3),
      share_field(&S::barb, "barb", "How far they sweep back, as a share of the head"),
      size_field(&S::dot_size, "dotSize", "Width of the dots from the caster to the start", 0.5)
          .group("Lead"),
      pitch_field(&S::dot_spacing, "dotSpacing", "From one to the next", 2),
      size_field(&S::start_gap, "startGap", "From the caster to the first", 3),
      size_field(&S::brush_radius, "brushRadius", "Radius of the cursor before dragging", 2)
          .group("Brush"),
      size_field(&S::brush_width, "brushWidth", "Width of its blades", 0.4),
      count_field(&S::brush_blades, "brushBlades", "How many there are", 1, 12),
      spin_field(&S::brush_spin, "brushSpin", "How fast they turn"),
      size_field(&S::nib_radius, "nibRadius", "Radius of the spot where the stroke starts", 0.5),
      amount_field(&S::ripple, "ripple", "Brightness of the ripple that leaves it"),
      field(&S::ripple_rate, "rippleRate", "How often it does")
          .range(0, 20)
          .unit("1/s")
          .slider(0, 4),
      snap_field(&S::snap, "snap", "Share of its radius that the brush springs out to when armed"),
      time_field(&S::snap_time, "snapTime", "Time to spring out and settle"),
  };
}

Fields fields(Tag<ReachStyle>) {
  using S = ReachStyle;
  return {
      share_field(&S::opacity, "opacity", "Strength of the rings"),
      field(&S::width, "width", "Width of the ring at the ability's range")
          .metres(0.005, 2)
          .slider(0.01, 0.3),
      pitch_field(&S::dash_spacing, "dashSpacing", "From one dash to the next", 5),
      share_field(&S::dash_share, "dashShare", "Share of that which a dash covers"),
      speed_field(&S::dash_speed, "dashSpeed", "How fast they creep round"),
      amount_field(&S::focus, "focus", "How much heavier the ring is where the aim points"),
      pitch_field(&S::focus_length, "focusLength", "How far to each side that reaches", 15),
      amount_field(&S::wash, "wash", "Light inside the ring there"),
      pitch_field(&S::wash_depth, "washDepth", "How far in that reaches", 4),
      size_field(&S::near_width, "nearWidth", "Width of the ring at the minimum range", 0.3),
      amount_field(&S::hatch, "hatch",
                   "Brightness of the hatching inside that ring, while the aim is refused"),
      pitch_field(&S::hatch_spacing, "hatchSpacing", "From one stripe to the next", 2),
  };
}

const Parameter& by_first_name(const Parameter& parameter, std::span<const Parameter> table) {
  const auto is_its_first_name = [&](const Parameter& other) {
    return !is_alias(other) && other.field->owner == parameter.field->owner &&
           other.field->offset == parameter.field->offset;
  };
  return *(is_alias(parameter) ? &*std::ranges::find_if(table, is_its_first_name) : &parameter);
}

}  // namespace cantrip
