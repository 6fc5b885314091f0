#pragma once

#include "core/ground.hpp"
#include "draw/draw_list.hpp"

namespace cantrip {

/// The frame round a sign's screen, which is centred on the origin and faces +Z. With posts it has
/// timber behind it and a small roof, with a lamp.
class SignBoard {
 public:
  SignBoard(vec2 screen_size, bool has_posts);

  /// Each post is made long enough to reach the ground.
  void draw(const Placement& place, const Ground& ground, DrawList& list) const;

 private:
  Model model_;
  bool has_posts_;
  float gauge_;  ///< Scales the thickness of its members with its size.
  vec2 post_top_{0.0F};
};

}  // namespace cantrip
