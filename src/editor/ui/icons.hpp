#pragma once

#include "editor/ui/theme.hpp"

namespace cantrip::ui {

enum class Icon {
  chevron_right,
  chevron_down,
  check,
  cross,
  keyboard,
  pause,
  reset,
  search,
  sliders,
  plus,
  more,
  undo,
  redo,
  dice,
  play,
  step_back,
  step_forward,
  rewind,
  loop,
  record,
  flag,
  eye,
  eye_shut,
  solo,
  copy,
  trash,
  folder,
  file,
  up,
  camera,
  layers,
  move,
  turn,
  size,
  specks,
  lamp,
  stain,
  solid,
  sprite,
  burst,
  shock,
  cube,
  comet,
  swoosh,
  splash,
  target,
  beam,
  nested,
  chevron_left,
  figure,
  clip,
  pin,
};

/// Line art about 14 points across.
void icon(vec2 centre, Icon shape, Ink color);

}  // namespace cantrip::ui
