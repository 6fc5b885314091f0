#include "kits/stage/uneven_ground.hpp"

#include <array>
#include <span>

namespace cantrip {
namespace {

constexpr float step_rise = 0.16F;
constexpr float step_tread = 0.44F;

/// Along the courses of the paving (render/surface/flagstones.glsl).
constexpr vec2 course_direction{0.9564F, 0.2921F};

/// A terrace with steps all round it. Its place is along and across the courses.
struct Podium {
  vec2 centre;
  vec2 half_size;  ///< Of its top, as are `corner` and `top`.
  float corner = 0.0F;
  float top = 0.0F;
  int steps = 1;
  vec2 slope{0.0F};
};

// The usual target, (0, 8), is on the landing between the first two, so that a zone there takes in
// both flights, the foot of the bank and the rim of the hollow.
constexpr auto podiums = std::to_array<Podium>({
    {.centre = {4.0F, 12.6F}, .half_size = {6.0F, 7.4F}, .corner = 0.5F, .top = 0.48F, .steps = 3},
    {.centre = {4.6F, 14.9F}, .half_size = {4.2F, 3.7F}, .corner = 0.5F, .top = 1.28F, .steps = 5},
    {.centre = {4.6F, 15.4F}, .half_size = {1.9F, 1.9F}, .corner = 1.9F, .top = 1.6F, .steps = 2},
    // A ramp, and the walled terraces that it climbs to.
    {.centre = {-4.3F, 11.6F},
     .half_size = {1.3F, 3.2F},
     .corner = 0.1F,
     .top = 0.36F,
     .slope = {0.0F, 0.13F}},
    {.centre = {-5.5F, 17.4F}, .half_size = {4.2F, 2.7F}, .corner = 0.1F, .top = 0.78F},
    {.centre = {-9.5F, 15.5F}, .half_size = {3.2F, 3.4F}, .corner = 0.1F, .top = 0.4F},
    // For casts to the side and behind.
    {.centre = {11.0F, -2.5F}, .half_size = {2.4F, 2.4F}, .corner = 2.4F, .top = 0.48F, .steps = 3},
    {.centre = {-14.0F, -1.0F},
     .half_size = {2.0F, 4.0F},
     .corner = 0.5F,
     .top = 0.48F,
     .steps = 3},
});

// The hollow, the bank, and three swells further off.
constexpr auto mounds = std::to_array<Mound>({
    {.centre = {-5.6F, 4.2F}, .radius = 4.6F, .height = -0.85F},
    {.centre = {8.2F, 9.0F}, .radius = 7.5F, .height = 1.45F},
    {.centre = {14.0F, 19.0F}, .radius = 11.0F, .height = 1.9F},
    {.centre = {-17.0F, 20.0F}, .radius = 10.0F, .height = 1.5F},
    {.centre = {2.0F, -13.0F}, .radius = 8.0F, .height = 0.7F},
});

/// Step 0 is the top.
Terrace step_of(const Podium& podium, int step) {
  const vec2 across = glm::normalize(course_direction);
  const float spread = step_tread * static_cast<float>(step);
  return {.centre = across * podium.centre.x + vec2(-across.y, across.x) * podium.centre.y,
          .half_size = podium.half_size + spread,
          .across = across,
          .corner = podium.corner + spread,
          .top = podium.top - step_rise * static_cast<float>(step),
          .slope = podium.slope};
}

Relief make_uneven_relief() {
  Relief relief{.centre = {0.0F, 7.0F}};
  for (const Podium& podium : podiums) {
    for (int step = 0; step < podium.steps; ++step) {
      relief.terraces[relief.terrace_count++] = step_of(podium, step);
    }
  }
  std::ranges::stable_sort(std::span(relief.terraces, relief.terrace_count), {}, &Terrace::top);
  for (const Mound& mound : mounds) {
    relief.mounds[relief.mound_count++] = mound;
    relief.radius =
        std::max(relief.radius, glm::distance(relief.centre, mound.centre) + mound.radius);
  }
  return relief;
}

}  // namespace

const Relief& uneven_relief() {
  static const Relief relief = make_uneven_relief();
  return relief;
}

}  // namespace cantrip
