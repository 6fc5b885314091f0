// How each aiming template looks. These are the `aim.TEMPLATE.` parameters, which the shaders read
// as they are. aim/aim_fields.cpp says what each means. Sizes are in metres, times in seconds,
// and spins in turns a second.
#ifndef CANTRIP_DRAW_INDICATOR_STYLES_SHARED_H
#define CANTRIP_DRAW_INDICATOR_STYLES_SHARED_H

#include "core/shared.h"

#ifdef __cplusplus
#define CANTRIP_DEFAULT(value) = (value)
#else
#define CANTRIP_DEFAULT(value)
#endif

CANTRIP_SHARED_BEGIN

/// A line cast.
struct ArrowStyle {
  float shaft_width CANTRIP_DEFAULT(0.66F);
  float tail_share CANTRIP_DEFAULT(0.5F);
  float head_length CANTRIP_DEFAULT(2.0F);
  float head_width CANTRIP_DEFAULT(1.9F);
  float barb CANTRIP_DEFAULT(0.24F);
  float rounding CANTRIP_DEFAULT(0.05F);
  float start_gap CANTRIP_DEFAULT(0.95F);
  float tip_gap CANTRIP_DEFAULT(1.0F);

  float opacity CANTRIP_DEFAULT(1.0F);
  float outline CANTRIP_DEFAULT(0.055F);
  float halo CANTRIP_DEFAULT(0.4F);
  float halo_width CANTRIP_DEFAULT(0.14F);
  float wash CANTRIP_DEFAULT(0.6F);
  float wash_depth CANTRIP_DEFAULT(0.14F);
  float tail_fade CANTRIP_DEFAULT(1.1F);

  float chevrons CANTRIP_DEFAULT(1.0F);
  float chevron_spacing CANTRIP_DEFAULT(0.85F);
  float chevron_width CANTRIP_DEFAULT(0.2F);
  float chevron_skew CANTRIP_DEFAULT(1.5F);
  float chevron_speed CANTRIP_DEFAULT(2.4F);
  float frost CANTRIP_DEFAULT(0.6F);
  float frost_size CANTRIP_DEFAULT(0.3F);
  float frost_drift CANTRIP_DEFAULT(0.35F);
  float plates CANTRIP_DEFAULT(0.4F);
  float plate_size CANTRIP_DEFAULT(0.34F);
  float plate_seam CANTRIP_DEFAULT(0.016F);

  float feet_radius CANTRIP_DEFAULT(0.68F);
  float feet_width CANTRIP_DEFAULT(0.045F);
  float cap_length CANTRIP_DEFAULT(2.1F);
  float cap_width CANTRIP_DEFAULT(0.11F);
  float rosette_radius CANTRIP_DEFAULT(0.85F);
  int rosette_arms CANTRIP_DEFAULT(6);
  float rosette_width CANTRIP_DEFAULT(0.045F);
  float rosette_spin CANTRIP_DEFAULT(0.04F);

  float sweep_time CANTRIP_DEFAULT(0.3F);
  float sweep_flare CANTRIP_DEFAULT(1.0F);
};

/// A far cast's footprint.
struct ZoneStyle {
  float opacity CANTRIP_DEFAULT(1.0F);
  float boundary CANTRIP_DEFAULT(0.34F);
  float boundary_bias CANTRIP_DEFAULT(0.35F);
  float lip CANTRIP_DEFAULT(0.22F);
  float shimmer CANTRIP_DEFAULT(0.6F);
  float shimmer_size CANTRIP_DEFAULT(0.9F);
  float halo CANTRIP_DEFAULT(0.35F);
  float halo_width CANTRIP_DEFAULT(0.16F);

  float wash CANTRIP_DEFAULT(0.16F);
  float rim_wash CANTRIP_DEFAULT(1.1F);
  float rim_depth CANTRIP_DEFAULT(0.6F);
  float contours CANTRIP_DEFAULT(0.5F);
  float contour_spacing CANTRIP_DEFAULT(1.5F);
  float contour_width CANTRIP_DEFAULT(0.025F);
  float contour_speed CANTRIP_DEFAULT(0.7F);
  float filaments CANTRIP_DEFAULT(0.9F);
  float filament_size CANTRIP_DEFAULT(1.3F);
  float filament_width CANTRIP_DEFAULT(0.03F);
  float filament_warp CANTRIP_DEFAULT(0.9F);
  float flow CANTRIP_DEFAULT(0.45F);

  int ticks CANTRIP_DEFAULT(60);
  int major_every CANTRIP_DEFAULT(5);
  float tick_length CANTRIP_DEFAULT(0.17F);
  float tick_width CANTRIP_DEFAULT(0.045F);
  float tick_spin CANTRIP_DEFAULT(0.008F);
  int brackets CANTRIP_DEFAULT(3);
  float bracket_inset CANTRIP_DEFAULT(0.52F);
  float bracket_width CANTRIP_DEFAULT(0.06F);
  float bracket_span CANTRIP_DEFAULT(0.42F);
  float bracket_spin CANTRIP_DEFAULT(-0.03F);
  float sweep CANTRIP_DEFAULT(0.9F);
  float sweep_tail CANTRIP_DEFAULT(0.14F);
  float sweep_spin CANTRIP_DEFAULT(0.22F);

  float reticle_radius CANTRIP_DEFAULT(0.34F);
  float reticle_width CANTRIP_DEFAULT(0.04F);
  float arm_length CANTRIP_DEFAULT(0.45F);
  float arm_width CANTRIP_DEFAULT(0.11F);
  float downrange CANTRIP_DEFAULT(2.8F);
  float pulse CANTRIP_DEFAULT(0.1F);
  float pulse_rate CANTRIP_DEFAULT(1.1F);

  float snap CANTRIP_DEFAULT(1.18F);
  float snap_time CANTRIP_DEFAULT(0.34F);
};

/// A gate's threshold, and the ghost of its arch.
struct GateStyle {
  float opacity CANTRIP_DEFAULT(1.0F);
  float slot_depth CANTRIP_DEFAULT(0.62F);
  float outline CANTRIP_DEFAULT(0.05F);
  float wash CANTRIP_DEFAULT(0.55F);
  float pad_width CANTRIP_DEFAULT(1.1F);
  float pad_depth CANTRIP_DEFAULT(1.35F);
  float pad_outline CANTRIP_DEFAULT(0.11F);
  float rounding CANTRIP_DEFAULT(0.1F);
  float hatch CANTRIP_DEFAULT(0.8F);
  float hatch_spacing CANTRIP_DEFAULT(0.22F);
  float spill CANTRIP_DEFAULT(0.6F);
  float approach CANTRIP_DEFAULT(2.8F);
  float chevrons CANTRIP_DEFAULT(0.9F);
  float chevron_spacing CANTRIP_DEFAULT(0.85F);
  float chevron_span CANTRIP_DEFAULT(1.1F);
  float chevron_width CANTRIP_DEFAULT(0.14F);
  float chevron_speed CANTRIP_DEFAULT(0.9F);

  float ghost_opacity CANTRIP_DEFAULT(1.0F);
  float ghost_line CANTRIP_DEFAULT(0.055F);
  float ghost_band CANTRIP_DEFAULT(0.72F);
  float ghost_depth CANTRIP_DEFAULT(0.6F);
  float block_length CANTRIP_DEFAULT(0.72F);
  float joint_width CANTRIP_DEFAULT(0.018F);
  float block_wash CANTRIP_DEFAULT(0.6F);
  float keystone CANTRIP_DEFAULT(1.0F);
  float ghost_wash CANTRIP_DEFAULT(0.5F);
  float ghost_rim CANTRIP_DEFAULT(0.4F);
  float rays CANTRIP_DEFAULT(0.6F);
  float ray_width CANTRIP_DEFAULT(0.13F);
  float rise_speed CANTRIP_DEFAULT(0.9F);

  float open_time CANTRIP_DEFAULT(0.2F);
  float draw_time CANTRIP_DEFAULT(0.55F);
  float draw_flare CANTRIP_DEFAULT(1.0F);
};

/// A ring's sigil, and the ghost that tips up from it.
struct RingStyle {
  float opacity CANTRIP_DEFAULT(1.0F);
  float contour CANTRIP_DEFAULT(0.09F);
  float halo CANTRIP_DEFAULT(0.4F);
  float halo_width CANTRIP_DEFAULT(0.14F);
  float chase CANTRIP_DEFAULT(0.7F);
  int chasers CANTRIP_DEFAULT(2);
  float chase_spin CANTRIP_DEFAULT(0.25F);

  float wash CANTRIP_DEFAULT(0.14F);
  float rim_wash CANTRIP_DEFAULT(0.8F);
  float rim_depth CANTRIP_DEFAULT(0.45F);
  float tick_length CANTRIP_DEFAULT(0.3F);
  float tick_width CANTRIP_DEFAULT(0.06F);
  float tick_gap CANTRIP_DEFAULT(0.14F);
  float spoke_width CANTRIP_DEFAULT(0.06F);
  float spoke_spin CANTRIP_DEFAULT(0.05F);
  float hub_radius CANTRIP_DEFAULT(0.3F);
  float line_width CANTRIP_DEFAULT(0.024F);
  float star CANTRIP_DEFAULT(0.55F);
  int star_points CANTRIP_DEFAULT(6);
  float runes CANTRIP_DEFAULT(0.9F);
  float rune_size CANTRIP_DEFAULT(0.3F);
  float rune_inset CANTRIP_DEFAULT(0.42F);
  float rune_spin CANTRIP_DEFAULT(-0.015F);

  float ghost_opacity CANTRIP_DEFAULT(1.0F);
  float ghost_line CANTRIP_DEFAULT(0.05F);
  float ghost_band CANTRIP_DEFAULT(0.54F);
  float ghost_depth CANTRIP_DEFAULT(0.36F);
  float joint_width CANTRIP_DEFAULT(0.02F);
  float segment_wash CANTRIP_DEFAULT(0.6F);
  float stud_size CANTRIP_DEFAULT(0.17F);
  float ghost_wash CANTRIP_DEFAULT(0.55F);
  float ghost_rim CANTRIP_DEFAULT(0.35F);
  float swirl CANTRIP_DEFAULT(0.9F);
  int swirl_arms CANTRIP_DEFAULT(6);
  float swirl_twist CANTRIP_DEFAULT(0.5F);
  float swirl_spin CANTRIP_DEFAULT(0.06F);

  float snap CANTRIP_DEFAULT(1.1F);
  float snap_time CANTRIP_DEFAULT(0.3F);
  float tip_delay CANTRIP_DEFAULT(0.2F);
  float tip_time CANTRIP_DEFAULT(1.05F);
  float tip_overshoot CANTRIP_DEFAULT(1.16F);
};

/// The circle that a spark will run round.
struct ScribeStyle {
  float opacity CANTRIP_DEFAULT(1.0F);
  float line_width CANTRIP_DEFAULT(0.05F);
  float halo CANTRIP_DEFAULT(0.7F);
  float halo_width CANTRIP_DEFAULT(0.09F);
  float wash CANTRIP_DEFAULT(0.55F);
  float wash_depth CANTRIP_DEFAULT(0.4F);
  float shadow CANTRIP_DEFAULT(0.75F);
  int dashes CANTRIP_DEFAULT(72);
  float dash_length CANTRIP_DEFAULT(0.16F);
  float dash_width CANTRIP_DEFAULT(0.018F);
  float dash_gap CANTRIP_DEFAULT(0.1F);
  float dash_slant CANTRIP_DEFAULT(1.3F);
  float dash_spin CANTRIP_DEFAULT(0.03F);
  float guide_inset CANTRIP_DEFAULT(0.17F);
  float guide_width CANTRIP_DEFAULT(0.014F);
  float marker_size CANTRIP_DEFAULT(0.14F);

  float spark CANTRIP_DEFAULT(1.0F);
  float spark_size CANTRIP_DEFAULT(0.09F);
  float spark_tail CANTRIP_DEFAULT(0.28F);
  float tail_width CANTRIP_DEFAULT(0.1F);
  float spark_spin CANTRIP_DEFAULT(0.45F);
  float draw_time CANTRIP_DEFAULT(0.45F);
};

/// A path that is drawn by hand.
struct StrokeStyle {
  float opacity CANTRIP_DEFAULT(1.0F);
  float width CANTRIP_DEFAULT(0.66F);
  float taper CANTRIP_DEFAULT(1.6F);
  float outline CANTRIP_DEFAULT(0.05F);
  float halo CANTRIP_DEFAULT(0.4F);
  float halo_width CANTRIP_DEFAULT(0.13F);
  float wash CANTRIP_DEFAULT(0.6F);
  float chevrons CANTRIP_DEFAULT(1.0F);
  float chevron_spacing CANTRIP_DEFAULT(0.7F);
  float chevron_width CANTRIP_DEFAULT(0.17F);
  float chevron_skew CANTRIP_DEFAULT(1.3F);
  float flow_speed CANTRIP_DEFAULT(2.2F);
  float head_length CANTRIP_DEFAULT(1.35F);
  float head_width CANTRIP_DEFAULT(1.5F);
  float barb CANTRIP_DEFAULT(0.22F);

  float dot_size CANTRIP_DEFAULT(0.15F);
  float dot_spacing CANTRIP_DEFAULT(0.5F);
  float start_gap CANTRIP_DEFAULT(0.7F);

  float brush_radius CANTRIP_DEFAULT(0.85F);
  float brush_width CANTRIP_DEFAULT(0.13F);
  int brush_blades CANTRIP_DEFAULT(3);
  float brush_spin CANTRIP_DEFAULT(0.35F);
  float nib_radius CANTRIP_DEFAULT(0.13F);
  float ripple CANTRIP_DEFAULT(0.6F);
  float ripple_rate CANTRIP_DEFAULT(0.9F);
  float snap CANTRIP_DEFAULT(1.3F);
  float snap_time CANTRIP_DEFAULT(0.28F);
};

/// The rings at an ability's greatest and least range.
struct ReachStyle {
  float opacity CANTRIP_DEFAULT(0.75F);
  float width CANTRIP_DEFAULT(0.1F);
  float dash_spacing CANTRIP_DEFAULT(1.2F);
  float dash_share CANTRIP_DEFAULT(0.6F);
  float dash_speed CANTRIP_DEFAULT(0.15F);
  float focus CANTRIP_DEFAULT(1.0F);
  float focus_length CANTRIP_DEFAULT(4.0F);
  float wash CANTRIP_DEFAULT(0.6F);
  float wash_depth CANTRIP_DEFAULT(0.9F);
  float near_width CANTRIP_DEFAULT(0.04F);
  float hatch CANTRIP_DEFAULT(0.6F);
  float hatch_spacing CANTRIP_DEFAULT(0.4F);
};

CANTRIP_SHARED_END

#endif
