#ifndef CANTRIP_KITS_FLOW_GPU_STEP_TERMS_GLSL
#define CANTRIP_KITS_FLOW_GPU_STEP_TERMS_GLSL

#include "kits/flow/gpu/step.shared.h"

layout(push_constant) uniform StepPush {
  StepTerms terms;
};

/// In metres a second. It keeps the step from vanishing, whatever is done to the water.
const float fastest_water = 300.0;

/// Adds to a depth, in x, and keeps in y what is rounded off, to go in with the next addition
/// (Knuth's two-sum). Otherwise a step's rain would be lost on deep water.
vec2 with_more_water(vec2 held, float more) {
  precise float added = more + held.y;
  precise float sum = held.x + added;
  precise float taken = sum - held.x;
  precise float rest = (held.x - (sum - taken)) + (added - taken);
  return sum > 0.0 ? vec2(sum, rest) : vec2(0.0);
}

/// See StepTally::urgency. Where the sea could come in, it counts as being there already.
float urgency_of(vec4 cell) {
  const float speed = max(abs(cell.y), abs(cell.z));
  const float wave = sqrt(gravity * max(cell.x, terms.sea_level - cell.w));
  return max((speed + wave) / wave_courant, speed / water_courant);
}

#endif
