#include "author/action_edits.hpp"

#include <fmt/format.h>

#include "assets/model_names.hpp"
#include "author/marker_edits.hpp"
#include "author/moments.hpp"
#include "author/param_edits.hpp"

namespace cantrip {
namespace {

bool is_step(const ActionPart& part) {
  return part.kind == ActionPart::Kind::step;
}

std::vector<JsonValue>& list_holding(JsonValue& file, const ActionPart& part) {
  const std::string_view key = is_step(part) ? "steps" : "cues";
  JsonValue* list = file.find(key);
  return (list != nullptr ? *list : file.set(key, JsonValue::array())).children;
}

std::vector<JsonValue>::iterator place_of_part(JsonValue& file, const ActionPart& part) {
  const JsonValue& item = part_in(file, part);
  std::vector<JsonValue>& list = list_holding(file, part);
  return list.begin() + (&item - list.data());
}

std::string unused_id(const JsonValue& file, const ActionPart& wanted) {
  return unused_name(wanted.id, [&](std::string_view id) {
    return find_part(file, {wanted.kind, std::string(id)}) != nullptr;
  });
}

Path real_folder(const Path& folder) {
  std::error_code as_it_is;
  const Path whole = std::filesystem::absolute(folder / ".");
  const Path real = std::filesystem::weakly_canonical(whole, as_it_is);
  return (as_it_is ? whole : real) / "";
}

Path with_slashes(std::string name) {
  std::ranges::replace(name, '\\', '/');
  return name;
}

}  // namespace

std::string add_cue(JsonValue& file, const Action& action, std::string_view id,
                    std::string_view effect, Ticks time) {
  const ActionPart part = ActionPart::of_cue(unused_id(file, ActionPart::of_cue(std::string(id))));
  JsonValue cue = JsonValue::object();
  cue.set("id", JsonValue::of_text(part.id));
  cue.set("effect", JsonValue::of_text(effect));
  cue.set("start", moment_at(*action.motion, time));
  list_holding(file, part).push_back(std::move(cue));
  return part.id;
}

std::string duplicate_part(JsonValue& file, const Action& action, const ActionPart& part) {
  if (is_step(part)) {
    name_steps_of_markers(file, action);
  }
  std::string id = unused_id(file, part);
  JsonValue copy = part_in(file, part);
  copy.set("id", JsonValue::of_text(id));
  const auto place = place_of_part(file, part) + 1;
  list_holding(file, part).insert(place, std::move(copy));
  return id;
}

void rename_part(JsonValue& file, const ActionPart& part, std::string_view id) {
  const std::string_view kind = is_step(part) ? "step" : "cue";
  if (id != part.id && find_part(file, {part.kind, std::string(id)}) != nullptr) {
    throw bad_input({.id = fmt::format("action.duplicate-{}", kind),
                     .cause = fmt::format("another {} is called '{}'", kind, id),
                     .remedy = "choose another name"});
  }
  part_in(file, part).set("id", JsonValue::of_text(id));
  for_each_moment(file, [&](JsonValue& moment) {
    if (moment.text_of(kind) == part.id) {
      moment.set(kind, JsonValue::of_text(id));
    }
  });
}

void remove_cue(JsonValue& file, const Action& action, const ActionPlan& plan,
                std::string_view id) {
  const ActionPart part = ActionPart::of_cue(std::string(id));
  const auto place = place_of_part(file, part);
  list_holding(file, part).erase(place);
  for (std::size_t index = 0; index < action.cues.size(); ++index) {
    const ActionCue& cue = action.cues[index];
    if (cue.after != no_index && action.cues[cue.after].id == id) {
      cue_in(file, cue.id).set("start", moment_at(*action.motion, plan.cues[index].start));
    }
  }
}

void remove_step(JsonValue& file, const Action& action, std::string_view id) {
  std::vector<std::string_view> bound;
  for (const JsonValue& cue : items_of(file, "cues")) {
    const auto is_on_it = [&](CueEdge edge) {
      const JsonValue* moment = cue.find(key_of(edge));
      const ActionStep* step = moment != nullptr ? step_of_moment(action, *moment) : nullptr;
      return step != nullptr && step->id == id;
    };
    if (is_on_it(CueEdge::start) || is_on_it(CueEdge::end)) {
      bound.push_back(cue.text_of("id"));
    }
  }
  if (!bound.empty()) {
    throw bad_input(
        {.id = "edit.step-in-use",
         .cause = fmt::format("the step {} has cues on it: {}", id, fmt::join(bound, ", ")),
         .remedy = "move or delete them first"});
  }
  const ActionPart part = ActionPart::of_step(std::string(id));
  const auto place = place_of_part(file, part);
  list_holding(file, part).erase(place);
}

void set_cue_effect(JsonValue& cue, std::string_view effect) {
  if (cue.text_of("effect") != effect) {
    cue.set("effect", JsonValue::of_text(effect));
    cue.erase("params");
  }
}

void set_step_clip(JsonValue& file, const Action& action, std::string_view step, int clip) {
  JsonValue& own = part_in(file, ActionPart::of_step(std::string(step)));
  const ActionStep& old = action.motion->steps()[find_step(action, step)];
  if (old.clip == clip) {
    return;
  }
  own.set("clip", JsonValue::of_text(telling_name(action.motion->model()->clips.at(clip))));
  for (const char* key : {"from", "to", "rootMotion"}) {
    own.erase(key);
  }
  name_steps_of_markers(file, action);
  for_each_moment(file, [&](JsonValue& moment) {
    const std::string marker(moment.text_of("marker"));
    if (moment.text_of("step") == step && !marker.empty() &&
        !find_marker(file, action, {clip, marker})) {
      unbind_from_marker(moment, old);
    }
  });
}

std::optional<Path> path_meant_by(std::string_view name, const Path& folder) {
  if (name.find_first_of("./\\") == std::string_view::npos) {
    return std::nullopt;
  }
  return folder / with_slashes(std::string(name));
}

std::string name_from(const Path& folder, const Path& file) {
  const Path whole = real_folder(file.parent_path()) / file.filename();
  return (folder.empty() ? whole : whole.lexically_proximate(real_folder(folder))).generic_string();
}

void move_paths(JsonValue& file, const Path& from, const Path& to) {
  if (real_folder(from) == real_folder(to)) {
    return;
  }
  const auto move = [&](JsonValue& name) {
    if (const Path path = with_slashes(name.text); name.is_string() && path.is_relative()) {
      name.text = name_from(to / ".", from / path);
    }
  };
  for (const char* key : {"model", "clips"}) {
    if (JsonValue* names = file.find(key)) {
      move(*names);
      std::ranges::for_each(names->children, move);
    }
  }
  for (JsonValue& cue : items_of(file, "cues")) {
    if (path_meant_by(cue.text_of("effect"), from)) {
      move(*cue.find("effect"));
    }
  }
}

}  // namespace cantrip
