#ifndef CANTRIP_DRAW_PORTAL_SHARED_H
#define CANTRIP_DRAW_PORTAL_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

const uint portal_ring = 0U;
const uint portal_arch = 1U;

const uint portal_color_count = 7U;

/// Where a portal is, and its outline (draw/outlines.shared.h).
struct Opening {
  vec3 origin;  ///< The centre of a ring, or the middle of an arch's threshold.
  uint outline;
  vec3 right;
  float radius;  ///< Of a ring, or of an arch's half circle.
  vec3 up;
  float jamb_height;
  float lobes;
  float lobe_depth;
  float
      tuck;  ///< How far the surface runs on past the outline, into the frame that hides its edge.
  float face;  ///< From the surface to either face of that frame.
  vec3 padding;
  float wading;  ///< How deep in bumps and undergrowth its runes still show.
};

/// The surface that fills an opening. Most members are the PortalLook's of the same names.
struct Vortex {
  vec4 colors[portal_color_count];  ///< From the troughs to the hottest light.
  float opened;                     ///< At 0 there is no surface, and at 1 it meets the outline.
  float flare;                      ///< Extra light at the edge.
  float turned;                     ///< In radians.
  float flowed;                     ///< How far the pattern has run inward.
  float arms;
  float twist;
  float churn;
  float depth;
  float level;
  float filaments;
  float caustics;
  float core;
  float rim;
  float rim_width;
  float eye;
  float eye_shade;
  vec3 halo;
  float halo_width;
};

/// A band of generated letters round a ring, on whichever face of its frame is seen.
struct RuneBand {
  vec3 light;
  float count;
  float inset;        ///< From the outline out to the middle of the band.
  float size;         ///< A letter's height.
  float written;      ///< How far from the foot, at 0, to the crown, at 1, the letters are lit.
  float pulsed;       ///< The angle of the brighter stretch that runs round the band.
  float rules;        ///< The brightness of the lines on either side.
  float stroke;       ///< A letter's line width, as a share of its height.
  float glow;         ///< The brightness of the light round each line.
  uint first_letter;  ///< The one at the crown. Any number names a letter.
};

struct Portal {
  Opening opening;
  Vortex vortex;
  RuneBand runes;
};

/// As many as fit in a uniform buffer of 64 KiB, with room to spare.
const uint portals_per_dispatch = 128U;

/// A letter flares until the writing has gone this much further. `RuneBand::written` allows for it.
const float rune_flare_length = 0.2F;

/// A halo ends this many of its widths from the opening.
const float halo_reach = 4.0F;

CANTRIP_SHARED_END

#endif
