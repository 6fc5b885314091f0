#include "action/action.hpp"

#include "anim/bind_clips.hpp"
#include "assets/figure/figure.hpp"
#include "assets/model_file.hpp"

namespace cantrip {

Fields fields(Tag<ActionSettings> /*tag*/) {
  using T = ActionSettings;
  return {
      field(&T::scale, "scale", "Multiplies the size of the model, and not that of the effects")
          .range(1e-4, 1e4)
          .slider(0.1, 4),
      field(&T::target, "target", "The target unless a game gives one, in the actor's frame")
          .metres(-1e5, 1e5)
          .slider(-20, 20),
      field(&T::target_normal, "targetNormal", "Which way the surface there faces")
          .range(-1e3, 1e3)
          .slider(-1, 1),
      field(&T::range, "range", "The farthest that a target or a beam's end may be")
          .metres(0.001, 1e6)
          .slider(1, 100),
  };
}

int Action::find_cue(std::string_view cue_id) const {
  const auto found = std::ranges::find(cues, cue_id, &ActionCue::id);
  return found != cues.end() ? static_cast<int>(found - cues.begin()) : no_index;
}

std::shared_ptr<const Model> load_action_model(const ModelFiles& files, Report& report) {
  return load_action_model(files, report, read_file);
}

std::shared_ptr<const Model> load_action_model(const ModelFiles& files, Report& report,
                                               const FileReader& read) {
  Model model = files.model ? load_model(*files.model, report, read) : make_hooded_figure();
  for (const Path& clips : files.clips) {
    bind_clips(model, load_model(clips, report, read), clips, report);
  }
  return std::make_shared<const Model>(std::move(model));
}

}  // namespace cantrip
