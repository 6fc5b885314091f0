#include "flipbook/plan.hpp"

#include <fmt/core.h>

#include "capture/frame_times.hpp"
#include "core/text.hpp"
#include "flipbook/framing.hpp"

namespace cantrip {
namespace {

/// The frames of a longer sheet are so alike that some stand for the rest.
constexpr uint most_framed_times = 64;

constexpr uint first_framed_times = 20;

std::optional<Shot> shot_of_setup(const Scene& scene) {
  std::optional<Shot> shot = scene.setup().camera;
  for (const NamedView& view : scene.views()) {
    if (equal_ignoring_case(view.name, scene.setup().view.value_or(""))) {
      shot = view.shot;
    }
  }
  if (shot) {
    shot->fov = shot->fov.value_or(scene.orbit().fov);
  }
  return shot;
}

template <typename Found>
Found seen(std::optional<Found> found, const FlipbookRecipe& recipe, const BakedCast& cast) {
  if (!found) {
    throw bad_input({.id = "flipbook.empty",
                     .cause = fmt::format("nothing of '{}' can be seen", cast.effect),
                     .remedy = recipe.shows_marks
                                   ? "try other times, or another direction"
                                   : "try other times, or --marks if it lies on the ground"});
  }
  return *found;
}

std::vector<Ticks> times_shown(const FlipbookRecipe& recipe, const BakeSpan& span) {
  std::vector<Ticks> times;
  const std::vector<TimedFrame> frames = frames_across(span.from, span.to, recipe.frame_count());
  for (const TimedFrame frame : thin_frames(frames, most_framed_times)) {
    times.push_back(frame.time);
    if (recipe.loops && frame.number < faded_share * recipe.frame_count()) {
      times.push_back(frame.time + span.length());
    }
  }
  return times;
}

}  // namespace

void check_span(const FlipbookRecipe& recipe, Ticks length) {
  const double shortest = static_cast<double>(recipe.frame_count()) / largest_rate_term;
  if (const double seconds = to_seconds(length);
      seconds < shortest || seconds > longest_atlas_seconds) {
    throw bad_input(
        {.id = "flipbook.span",
         .cause = fmt::format("the sheet would last {:g} s, and may last from {:g} to {:g}",
                              seconds, shortest, longest_atlas_seconds),
         .remedy = "make --to later than --from, by no more than that"});
  }
}

SpanRules span_rules_of(const FlipbookRecipe& recipe) {
  SpanRules rules{.from = recipe.from,
                  .to = recipe.to,
                  .loops = recipe.loops,
                  .shows_marks = recipe.shows_marks,
                  .trim = recipe.trim};
  if (recipe.rate) {
    rules.length = to_ticks(recipe.frame_count() / recipe.rate->per_second());
  }
  return rules;
}

BakePlan plan_bake(const FlipbookRecipe& recipe, const Scene& scene, const BakedCast& cast,
                   BakeStudio& studio) {
  const std::optional<Shot> held = shot_of_setup(scene);
  const uint side = std::min(recipe.cell.x, recipe.cell.y);
  const uint usual_gutter = held ? 0 : std::min(std::max(side / 32, 2U), side / 4);
  BakePlan plan{.gutter = recipe.gutter.value_or(usual_gutter)};
  Framer framer(studio, cast, {recipe.direction, recipe.cell, plan.gutter, recipe.trim});

  const SpanRules rules = span_rules_of(recipe);
  if (const std::optional<BakeSpan> fixed = fixed_span(rules)) {
    plan.span = *fixed;
  } else {
    const Shot rough = seen(
        held ? held : framer.fit(times_to_search(cast, rules, first_framed_times)), recipe, cast);
    plan.span = seen(choose_span(studio, cast, rough, recipe.cell, rules), recipe, cast);
  }
  check_span(recipe, plan.span.length());
  plan.shot = seen(held ? held : framer.fit(times_shown(recipe, plan.span)), recipe, cast);
  return plan;
}

}  // namespace cantrip
