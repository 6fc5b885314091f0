#include "editor/workspace/comparison.hpp"

#include <utility>

namespace cantrip {

void Comparison::keep_present() {
  source_ = Source::snapshot;
  kept_ = workspace_.work();
  shown_revisions_.reset();
}

void Comparison::use_files() {
  source_ = Source::files;
  kept_.reset();
  shown_revisions_.reset();
}

void Comparison::use_plain() {
  use_files();
  source_ = Source::plain;
}

Work Comparison::wanted() const {
  Work work = workspace_.work();
  if (source_ == Source::plain) {
    work.choose({});
    return work;
  }
  // The dice, the figure, the stage, the variant and what is muted stay the same, so that only the
  // edits differ.
  work.values = kept_ ? kept_->values : Values();
  work.choose(workspace_.work().variants());
  work.values.erase("stage.kind");
  if (const auto stage = workspace_.work().values.find("stage.kind");
      stage != workspace_.work().values.end()) {
    work.values.insert(*stage);
  }
  for (auto& [id, text] : work.effects) {
    const bool is_kept = kept_ && kept_->effects.contains(id);
    const EffectText other = is_kept ? kept_->effects.at(id) : files_.saved_text(id);
    text = other ? other : text;
  }
  if (const ActionFile* action = files_.action()) {
    work.action = kept_ ? kept_->action : action->saved();
  }
  return work;
}

void Comparison::evaluate(const Frame& present, Frame& frame) {
  Session& session = workspace_.session();
  if (!scene_ || scene_->scenario() != workspace_.scene().scenario()) {
    shown_ = {};
    shown_revisions_.reset();
    // Its files may have been broken since the start, so it takes all of its effects from the work.
    scene_ = workspace_.scene().blank_twin();
  }
  const std::array revisions{workspace_.revision(), files_.revision(),
                             session.recording().revision()};
  if (std::exchange(shown_revisions_, revisions) != revisions) {
    Work work = wanted();
    if (std::exchange(art_revision_, workspace_.art_revision()) != workspace_.art_revision()) {
      std::ranges::for_each(shown_.effects, [](auto& effect) { effect.second.reset(); });
    }
    SceneRevision revision = revision_between(shown_, work);
    revision.events = session.events_to_play(work.values);
    scene_->revise(std::move(revision));
    for (const Effect& effect : scene_->effects()) {
      scene_->mute(effect.id(), work.silent_layers(effect));
    }
    shown_ = std::move(work);
    ++revision_;
  }
  scene_->evaluate(session.time(), present.settings.camera, frame);
  frame.settings.debug_view = present.settings.debug_view;
}

}  // namespace cantrip
