#pragma once

#include <functional>

#include "capture/offscreen.hpp"
#include "scene/survey.hpp"

namespace cantrip {

/// The cast that a scene plays because its setup named an effect.
struct BakedCast {
  std::string effect;
  CastTimes times{};
  dvec3 pivot{0.0};     ///< Where it lands, or where its caster stands.
  double length = 0.0;  ///< From the caster to there, in metres.
};

/// Throws bad input unless the scene was made from an effect.
BakedCast subject_of(Scene& scene);

/// Draws a scene's casts alone.
class BakeStudio {
 public:
  /// `after_frame` may throw, to stop the work.
  BakeStudio(Scene& scene, Offscreen& offscreen, bool shows_marks,
             std::function<void()> after_frame);

  Matte draw(Ticks time, const Shot& shot, uvec2 size, uint gutter);

  /// A small picture with the shape of a cell, as srgb_encoded gives it.
  HdrImage glimpse(Ticks time, const Shot& shot, uvec2 cell);

  /// That of the frame that was last drawn.
  float exposure() const { return frame_.settings.post.exposure; }

 private:
  Scene& scene_;
  Offscreen& offscreen_;
  bool shows_marks_;
  std::function<void()> after_frame_;
  Frame frame_;
};

}  // namespace cantrip
