#include "flipbook/studio.hpp"

#include "draw/backdrop.hpp"
#include "flipbook/display.hpp"
#include "flipbook/filters.hpp"

namespace cantrip {

BakedCast subject_of(Scene& scene) {
  const Survey survey(scene);
  const std::span<const Cast> casts = survey.casts();
  for (uint number = 0; number < casts.size(); ++number) {
    if (casts[number].effect->id() == scene.subject()) {
      const CastGeometry geometry = survey.geometry_of(number);
      return {casts[number].effect->id(), survey.times_of(number), geometry.target,
              glm::distance(geometry.caster, geometry.target)};
    }
  }
  throw bad_input({.id = "flipbook.not-an-effect",
                   .file = scene.setup().what,
                   .cause = "is no effect that plays by itself",
                   .remedy = "name an effect's file, or one of the effects in 'cantrip list'"});
}

BakeStudio::BakeStudio(Scene& scene, Offscreen& offscreen, bool shows_marks,
                       std::function<void()> after_frame)
    : scene_(scene),
      offscreen_(offscreen),
      shows_marks_(shows_marks),
      after_frame_(std::move(after_frame)) {}

Matte BakeStudio::draw(Ticks time, const Shot& shot, uvec2 size, uint gutter) {
  const Camera camera = camera_for(shot, scene_.orbit(), scene_.ground());
  const PlainBackdrop black{.gutter = gutter, .shows_marks = shows_marks_ ? 1U : 0U};
  Survey(scene_).draw_alone(time, camera, black, frame_);
  Matte matte = offscreen_.matte(frame_, size);
  after_frame_();
  return matte;
}

HdrImage BakeStudio::glimpse(Ticks time, const Shot& shot, uvec2 cell) {
  // It has as many pixels as a square of this side.
  constexpr double side = 64.0;
  const double scale = side / std::sqrt(static_cast<double>(cell.x) * cell.y);
  const uvec2 size = glm::max(glm::round(dvec2(cell) * scale), 1.0);
  return each_pixel(draw(time, shot, size, 0).color,
                    [&](vec4 light) { return srgb_encoded(tone_mapped(light, exposure())); });
}

}  // namespace cantrip
