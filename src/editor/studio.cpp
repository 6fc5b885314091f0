#include "editor/studio.hpp"

#include <utility>

#include "author/marker_edits.hpp"
#include "editor/ability_order.hpp"
#include "editor/dialogs/dialog.hpp"

namespace cantrip {
namespace {

/// The effect that the command line named last, or else the first in the ability bar.
std::string first_selection(const Scene& scene) {
  if (!scene.sources().empty() && !scene.sources().back().is_shipped) {
    return scene.sources().back().id;
  }
  const std::vector<uint> order = listing_order(scene.abilities());
  return scene.subject().value_or(order.empty() ? "" : scene.abilities()[order.front()]->id());
}

std::optional<Path> folder_in(const std::optional<Path>& parent, std::string_view name) {
  return parent ? std::optional(*parent / name) : std::nullopt;
}

}  // namespace

std::string faults_text(std::span<const Diagnostic> faults) {
  constexpr std::size_t most_shown = 3;
  std::string words;
  for (Diagnostic fault : faults.first(std::min(faults.size(), most_shown))) {
    fault.file = Path(fault.file).filename().string();
    words += (words.empty() ? "" : "\n") + fault.text();
  }
  return words + (faults.size() > most_shown
                      ? fmt::format("\nand {} more", faults.size() - most_shown)
                      : "");
}

Studio::Studio(Session& played, Viewport& shown_in, Toast& notices, const KeyEditor& keys,
               Options options)
    : session(played),
      viewport(shown_in),
      workspace(played),
      effect_files(workspace, watch),
      scene_files(workspace, effect_files, watch, options.sky),
      unsaved(workspace, effect_files, scene_files, folder_in(options.config_folder, "recovery")),
      comparison(workspace, effect_files),
      variants(workspace, effect_files),
      flash(played, shown_in),
      selection{first_selection(played.scene())},
      toast_(notices),
      keys_(keys),
      options_(std::move(options)) {
  if (const Action* action = scene().action()) {
    is_editing = true;
    select(action->cues.empty() ? ActionPart{} : ActionPart::of_cue(action->cues.front().id));
  }
  // In play, casting is how an edit is tried, and must not come between that and its undoing.
  session.before_act = [this](std::string_view what) {
    if (is_editing) {
      workspace.begin_step(std::string(what));
    }
  };
}

Studio::~Studio() {
  session.before_act = nullptr;
}

const EffectLayer* Studio::layer() const {
  const Effect* selected = effect();
  const auto index = selected != nullptr ? find_layer(*selected, selection.layer) : std::nullopt;
  return index ? &selected->data().layers[*index] : nullptr;
}

std::optional<uint> Studio::cast_of(const Effect* of) {
  const Survey survey = session.survey();
  const std::span<const Cast> casts = survey.casts();
  if (of == nullptr) {
    return std::nullopt;
  }
  if (selection.cast && survey.effect_of(*selection.cast) == of) {
    return selection.cast;
  }
  std::optional<uint> found;
  for (uint number = 0; number < casts.size(); ++number) {
    if (casts[number].effect == of && (!found || casts[number].time <= session.time())) {
      found = number;
    }
  }
  for (uint cue = Survey::number_of_cue(0); !found && survey.effect_of(cue) != nullptr; ++cue) {
    found = survey.effect_of(cue) == of ? std::optional(cue) : std::nullopt;
  }
  return found;
}

std::optional<int> Studio::cue() {
  if (selection.part && selection.part->kind != ActionPart::Kind::cue) {
    return std::nullopt;
  }
  const std::optional<uint> number = cast();
  return number ? Survey::cue_of(*number) : std::nullopt;
}

void Studio::select(ActionPart part) {
  selection.layer.clear();
  selection.entity.reset();
  selection.part = std::move(part);
  keep_part_sound();
}

void Studio::select(EntityPick entity) {
  selection = {.effect = selection.effect, .entity = entity};
}

const EntityOutline::Row* Studio::entity() {
  return selection.entity ? entities.find(*selection.entity) : nullptr;
}

void Studio::keep_part_sound() {
  using Kind = ActionPart::Kind;
  const Action& action = *scene().action();
  ActionPart& part = *selection.part;
  const int cue = part.kind == Kind::cue ? action.find_cue(part.id) : no_index;
  const std::optional<ClipMoment> marker =
      part.kind == Kind::marker ? find_marker(action_file()->draft().file, action, part.marker)
                                : std::nullopt;
  if (cue != no_index) {
    selection.effect = action.cues[cue].effect->id();
    selection.cast = Survey::number_of_cue(cue);
  } else if (marker) {
    part.marker = *marker;
  } else if (part.kind != Kind::step || find_step(action, part.id) == no_index) {
    part = {};
  }
}

void Studio::select(std::string_view effect_id, std::string_view layer_id) {
  const bool keeps_cast = effect_id == selection.effect;
  selection = {std::string(effect_id), std::string(layer_id),
               keeps_cast ? selection.cast : std::nullopt};
}

void Studio::keep_selection_sound() {
  if (effect() == nullptr) {
    selection = {.effect = scene().effects().empty() ? "" : scene().effects().back().id(),
                 .part = selection.part,
                 .entity = selection.entity};
  }
  if (layer() == nullptr) {
    selection.layer.clear();
  } else {
    selection.part.reset();
    selection.entity.reset();
  }
  if (selection.entity && selection.entity->tag != 0 && entity() == nullptr) {
    selection.entity = EntityPick{};
  }
  if (selection.part) {
    keep_part_sound();
  }
}

void Studio::conclude(Command command) {
  later([command = std::move(command)](Studio& studio) {
    std::unique_ptr<Dialog> asked = std::move(studio.dialog);
    if (asked != nullptr && asked->tries_things_on()) {
      studio.workspace.abandon_step();
    }
    try {
      command(studio);
    } catch (const Error& error) {
      if (asked == nullptr) {
        throw;
      }
      asked->fault = faults_text(error.diagnostics());
      studio.dialog = std::move(asked);
    }
  });
}

void Studio::attempt(const Command& command) {
  try {
    command(*this);
  } catch (const Error& error) {
    complain(error.diagnostics());
  }
  keep_selection_sound();
}

void Studio::catch_up(bool is_dragging) {
  while (!commands_.empty()) {
    for (const Command& command : std::exchange(commands_, {})) {
      attempt(command);
    }
  }
  if (!is_dragging && !session.is_walking() && !(dialog && dialog->tries_things_on())) {
    attempt([](Studio& studio) { studio.workspace.finish_step(); });
  }
}

bool Studio::tend_files() {
  if (workspace.is_in_step()) {
    return false;
  }
  scene_files.watch_figure_and_sky();
  scenario_files.watch_files();
  effect_files.watch_art();
  const FileWatch::News news = watch.poll();
  keep_selection_sound();
  catch_up(false);
  if (!news.reloaded.empty()) {
    tell("Reloaded " + news.reloaded.back().filename().string());
  }
  if (!news.displacing.empty()) {
    toast_.show(fmt::format(
        "{} was changed outside, and has replaced your unsaved edits. Undo brings them back",
        news.displacing.back().filename().string()));
  } else if (!news.faults.empty()) {
    toast_.hide();
  }
  if (options_.on_fault) {
    std::ranges::for_each(news.faults, options_.on_fault);
  }
  attempt([](Studio& studio) { studio.unsaved.save_aside(); });
  bool has_checked = false;
  attempt([&](Studio& studio) {
    has_checked = studio.is_editing && studio.variants.check(studio.selection.effect);
  });
  return previews.forget_changed() || news.any_changed || has_checked;
}

void Studio::complain(std::span<const Diagnostic> faults) {
  if (faults.empty()) {
    return;
  }
  toast_.show(faults_text(faults));
  for (const Diagnostic& fault : faults) {
    if (options_.on_fault && !fault.file.empty()) {
      options_.on_fault(fault);
    }
  }
}

Path Studio::config_folder() const {
  if (!options_.config_folder) {
    throw Error(ErrorKind::missing_prerequisite,
                Diagnostic{.id = "editor.no-config-folder",
                           .cause = "there is no configuration folder to keep presets in",
                           .remedy = "set XDG_CONFIG_HOME or HOME"});
  }
  return *options_.config_folder;
}

std::string Studio::clipboard() const {
  return options_.window != nullptr ? options_.window->clipboard() : own_clipboard_;
}

void Studio::set_clipboard(const std::string& text) {
  own_clipboard_ = text;
  if (options_.window != nullptr) {
    options_.window->set_clipboard(text);
  }
}

}  // namespace cantrip
