#include "editor/workspace/workspace.hpp"

#include <utility>

#include "author/field_site.hpp"
#include "author/package_files.hpp"
#include "scenario/scenario.hpp"

namespace cantrip {
namespace {

constexpr std::size_t most_undo_steps = 1000;

constexpr std::array<std::string_view, 5> kinds_that_name_effects{"cast", "hold", "dismiss", "arm",
                                                                  "set"};

/// Writes settings into the work. Each effect that they touch is checked once, with all of them in.
void write_settings(Work& work, std::span<const Edit> edits, const Scene& scene) {
  std::map<std::string, JsonValue> files;
  for (const Edit& edit : edits) {
    const Parameter& parameter = by_first_name(*edit.parameter, scene.parameters());
    JsonValue json = json_of(edit.setting, *parameter.field);
    if (const std::optional<FieldSite> site = site_of(parameter, scene.effects())) {
      const std::string& id = site->effect->id();
      if (!files.contains(id)) {
        files[id] = JsonValue::parse(work.effects.at(id)->text);
      }
      write_at(files[id], *site, std::move(json));
    } else if (edit.setting == parameter.initial) {
      work.values.erase(parameter.path);
    } else {
      work.values[parameter.path] = json.dump();
    }
  }
  for (const auto& [id, file] : files) {
    work.effects[id] = tidy_text(file, work.effects[id]->art);
  }
}

bool is_edit_of(const Recording::Entry& entry, std::string_view path) {
  return entry.kind == "set" && entry.name == path;
}

}  // namespace

Workspace::Workspace(Session& session) : session_(session) {
  loaded_.seed = scene().seed();
  const std::span<const EffectSource> sources = scene().sources();
  for (std::size_t index = 0; index < sources.size(); ++index) {
    loaded_.origins[sources[index].id] = index;
  }
  for (const auto& [id, origin] : loaded_.origins) {
    const JsonValue file = JsonValue::parse(sources[origin].text);
    const Effect& effect = *scene().find_effect(id);
    const ArtFolder art(sources[origin].folder);
    // Reading it again is what takes the first copies of its files.
    loaded_.effects[id] =
        files_named_by(effect).empty() ? draft_of(file, effect, art) : tidy_text(file, art);
  }
  if (const Character* character = scene().character()) {
    loaded_.figure = std::make_shared<const LoadedFigure>(
        LoadedFigure{character->twin(), scene().setup().character, scene().setup().clips});
  }
  if (const EffectSource* source = scene().action_source()) {
    Report told_at_the_start;
    loaded_.action = draft_of(JsonValue::parse(source->text),
                              scene().read_action(*source, told_at_the_start).action);
  }
  loaded_.scenario_home = ScenarioHome::of(scene().scenario()->file);
  loaded_.scenario = loaded_.scenario_home->saved;
  work_ = loaded_;
  parsed_ = loaded_;

  pending_ = session_.starting_values();
  write_pending_values();
  show(work_);
}

Workspace::~Workspace() {
  session_.recording().keep_journal(nullptr);
}

const EffectText& Workspace::text_behind(std::string_view effect) const {
  return parsed_.effects.find(effect)->second;
}

void Workspace::begin_step(std::string label) {
  if (!open_step_) {
    open_step_ = std::make_unique<Step>(Step{label.empty() ? "Edit" : std::move(label), work_});
    session_.recording().keep_journal(&open_step_->take);
  }
}

void Workspace::set(const Parameter& parameter, const Setting& setting) {
  if (is_orbit_path(parameter.path)) {
    for (auto& [path, json] : session_.take_free_orbit()) {
      work_.values[path] = std::move(json);
    }
  }
  begin_step("Set " + parameter.path);
  open_step_->edits_effects = true;
  last_set_path_ = parameter.path;
  if (session_.is_performance() || session_.applies_forward(parameter)) {
    session_.set(parameter, setting);
    performed_.insert(parameter.path);
    if (!session_.is_performance()) {
      session_.recording().remove_if([&](const Recording::Entry& entry) {
        return is_edit_of(entry, parameter.path) && entry.time > session_.time();
      });
    }
    return;
  }
  session_.set_throughout(parameter, setting);
  std::erase_if(pending_, [&](const Edit& edit) { return edit.parameter == &parameter; });
  pending_.push_back({&parameter, setting});
}

void Workspace::write_pending_values() {
  const std::vector<Edit> edits = std::exchange(pending_, {});
  Work changed = work_;
  try {
    write_settings(changed, edits, scene());
  } catch (const Error&) {
    // They were allowed only beside an edit of the take's. The scene goes back to the work.
    const Work sound = work_;
    std::ranges::for_each(work_.effects, [](auto& effect) { effect.second.reset(); });
    show(sound);
    throw;
  }
  work_ = std::move(changed);
}

std::vector<std::string> Workspace::show(Work work) {
  Passage passage = passage_to(work);
  return show(std::move(work), std::move(passage));
}

std::vector<std::string> Workspace::show(Work work, Passage passage) {
  SceneRevision& revision = passage.revision;
  if (work.scenario_home != work_.scenario_home) {
    session_.leave_scenario();
  }
  for (const Effect& effect : revision.effects) {
    parsed_.effects[effect.id()] = work.effects.at(effect.id());
  }
  work_ = std::move(work);
  const std::vector<std::string> refused = session_.replay(std::move(revision), work_.values);
  for (const std::string& path : refused) {
    work_.values.erase(path);
  }
  for (const Effect& effect : scene().effects()) {
    session_.mute(effect.id(), work_.silent_layers(effect));
  }
  ++revision_;
  return refused;
}

std::vector<std::string> Workspace::set_all(std::string label, std::span<const Edit> edits) {
  write_pending_values();
  Work changed = work_;
  write_settings(changed, edits, scene());
  begin_step(std::move(label));
  open_step_->edits_effects = true;
  for (const Edit& edit : edits) {
    if (is_orbit_path(edit.parameter->path)) {
      session_.release_orbit();
    }
    session_.recording().remove_if(
        [&](const Recording::Entry& entry) { return is_edit_of(entry, edit.parameter->path); });
  }
  return show(std::move(changed));
}

void Workspace::choose_variants(Variants variants) {
  const auto is_choice = [](const Recording::Entry& entry) {
    return entry.kind == "set" && entry.role == Recording::Entry::Role::event &&
           is_variant_path(entry.name);
  };
  const auto choose = [&](Work& work) { work.choose(variants); };
  finish_step();
  if (std::ranges::any_of(session_.recording().entries(), is_choice)) {
    edit_take("Choose a variant", [&](Recording& take) { take.remove_if(is_choice); });
    edit({}, choose);
    return;
  }
  std::ranges::for_each(done_, choose, &Step::other);
  std::ranges::for_each(undone_, choose, &Step::other);
  Work changed = work_;
  choose(changed);
  show(std::move(changed));
}

void Workspace::edit_effect(std::string label, std::string_view id, const FileChange& change) {
  const std::string own_id(id);
  edit(std::move(label), [&](Work& work) {
    // The scene's own effect may have the take's edits in it.
    EffectText& draft = work.effects.at(own_id);
    JsonValue file = JsonValue::parse(draft->text);
    change(file, effect_from(draft));
    draft = tidy_text(file, draft->art);
  });
  open_step_->edits_effects = true;
}

void Workspace::edit(std::string label, const std::function<void(Work&)>& change) {
  write_pending_values();
  Work changed = work_;
  change(changed);
  begin_step(std::move(label));
  show(std::move(changed));
}

void Workspace::edit_take(std::string label, const std::function<void(Recording&)>& change) {
  begin_step(std::move(label));
  edit({}, [&](Work& /*work*/) { change(session_.recording()); });
}

void Workspace::read_art_again(const std::string& id) {
  write_pending_values();
  SceneRevision revision{.seed = work_.seed};
  revision.effects.push_back(effect_from(work_.effects.at(id)));
  show(work_, {std::move(revision)});
  ++art_revision_;
}

void Workspace::rehome(const std::string& id, const EffectText& moved) {
  const PackageFolder old_folder = work_.effects.at(id)->art.folder();
  const std::size_t origin = work_.origins.at(id);
  std::map<EffectText, EffectText> followers;
  const auto follow = [&](Step& step) {
    const auto found = step.other.effects.find(id);
    if (found == step.other.effects.end() || step.other.origins.at(id) != origin) {
      return;
    }
    const EffectDraft& old = *found->second;
    const bool was_carried =
        old.art.folder() == old_folder && std::ranges::includes(moved->file_names, old.file_names);
    if (was_carried || old.file_names.empty()) {
      EffectText& follower = followers[found->second];
      if (follower == nullptr) {
        follower = std::make_shared<EffectDraft>(EffectDraft{old.text, moved->art, old.file_names});
      }
      found->second = follower;
    }
  };
  std::ranges::for_each(done_, follow);
  std::ranges::for_each(undone_, follow);
  Work changed = work_;
  changed.effects[id] = moved;
  show(std::move(changed));
}

void Workspace::rehome_action(const std::function<ActionText(const ActionText&)>& moved) {
  std::map<ActionText, ActionText> followers;
  const auto follow = [&](Work& work) {
    ActionText& follower = followers[work.action];
    follower = follower != nullptr ? follower : moved(work.action);
    work.action = follower;
  };
  std::ranges::for_each(done_, follow, &Step::other);
  std::ranges::for_each(undone_, follow, &Step::other);
  follow(work_);
  ++revision_;
}

void Workspace::follow_rename(const std::string& old_path, const std::string& new_path) {
  const auto renamed = [&](std::string path) {
    if (old_path.ends_with('.') ? path.starts_with(old_path) : path == old_path) {
      path.replace(0, old_path.size(), new_path);
    }
    return path;
  };
  // An effect's or a layer's own name has no dot after it.
  const auto renamed_owner = [&](const std::string& name) {
    const std::string path = renamed(name + ".");
    return path.substr(0, path.size() - 1);
  };
  const auto rename_all = [&](auto& names, const auto& rename) {
    for (const std::string& name : std::exchange(names, {})) {
      names.insert(rename(name));
    }
  };
  begin_step("Rename");
  rename_all(performed_, renamed);
  edit({}, [&](Work& work) {
    rename_all(work.muted, renamed_owner);
    rename_all(work.soloed, renamed_owner);
    session_.recording().rewrite([&](Recording::Entry& entry) {
      if (std::ranges::count(kinds_that_name_effects, entry.kind) > 0) {
        entry.name = entry.kind == "set" ? renamed(entry.name) : renamed_owner(entry.name);
      }
    });
  });
}

void Workspace::keep_performed_values(std::string_view effect) {
  write_pending_values();
  Effect as_in_file = effect_from(work_.effects.find(effect)->second);
  std::vector<Parameter> file_values;
  as_in_file.add_parameters(file_values);

  std::vector<Edit> edits;
  std::vector<const Parameter*> old_values;
  for (const Parameter& old : file_values) {
    const Parameter* live =
        performed_.contains(old.path) ? &find_parameter(scene().parameters(), old.path) : nullptr;
    if (live != nullptr && live->setting() != old.initial) {
      edits.push_back({live, live->setting()});
      old_values.push_back(&old);
    }
  }
  if (edits.empty()) {
    return;
  }
  begin_step("Keep recorded values");
  edit({}, [&](Work& work) {
    write_settings(work, edits, scene());
    Recording& take = session_.recording();
    for (const Parameter* old : old_values) {
      const auto starts_it = [&](const Recording::Entry& entry) {
        return is_edit_of(entry, old->path) && entry.time == 0;
      };
      if (std::ranges::none_of(take.entries(), starts_it)) {
        take.set(0, *old);
      }
    }
  });
}

void Workspace::keep_action_sound(const Step& step) {
  const auto is_edited = [&](const std::string& id) {
    const auto old = step.other.effects.find(id);
    const auto present = work_.effects.find(id);
    return old != step.other.effects.end() && present != work_.effects.end() &&
           !is_same_text(old->second, present->second);
  };
  if (!work_.action || std::ranges::none_of(work_.action->staged.effect_ids, is_edited)) {
    return;
  }
  std::vector<Diagnostic> faults = faults_in(scene(), *work_.action);
  if (faults.empty()) {
    return;
  }
  Work edited = work_;
  show(step.other);
  if (!faults_in(scene(), *work_.action).empty()) {
    // A change outside broke it, and this edit may be on the way to mending that.
    show(std::move(edited));
    return;
  }
  session_.recording().exchange(step.take.added, step.take.removed);
  show(work_);
  throw Error(ErrorKind::bad_input, std::move(faults));
}

void Workspace::finish_step() {
  const std::unique_ptr<Step> step = std::move(open_step_);
  if (!step && !session_.needs_replay()) {
    return;
  }
  session_.recording().keep_journal(nullptr);
  if (!pending_.empty() || session_.needs_replay()) {
    write_pending_values();
    show(work_);
  }
  ++revision_;
  if (step && step->edits_effects) {
    keep_action_sound(*step);
  }
  if (step && !(step->take.empty() && step->other.is_same_as(work_))) {
    undone_.clear();
    done_.push_back(std::move(*step));
    if (done_.size() > most_undo_steps) {
      done_.pop_front();
    }
  }
}

void Workspace::abandon_step() {
  if (open_step_) {
    write_pending_values();
    const std::unique_ptr<Step> step = std::move(open_step_);
    session_.recording().keep_journal(nullptr);
    session_.recording().exchange(step->take.added, step->take.removed);
    show(std::move(step->other));
  }
}

std::string_view Workspace::undo_label() const {
  return done_.empty() ? std::string_view() : done_.back().label;
}

std::string_view Workspace::redo_label() const {
  return undone_.empty() ? std::string_view() : undone_.back().label;
}

void Workspace::cross(std::deque<Step>& from, std::deque<Step>& to) {
  finish_step();
  if (from.empty()) {
    return;
  }
  // This is what can fail, if a file that the other side names no longer suits it.
  Passage passage = passage_to(from.back().other);
  Step step = std::move(from.back());
  from.pop_back();
  session_.recording().exchange(step.take.added, step.take.removed);
  std::swap(step.take.added, step.take.removed);
  show(std::exchange(step.other, work_), std::move(passage));
  to.push_back(std::move(step));
}

void Workspace::undo() {
  cross(done_, undone_);
}

void Workspace::redo() {
  cross(undone_, done_);
}

}  // namespace cantrip
