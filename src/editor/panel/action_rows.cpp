#include "editor/panel/action_rows.hpp"

#include "action/recipe/limits.hpp"
#include "assets/model_names.hpp"
#include "author/marker_edits.hpp"
#include "author/moments.hpp"
#include "editor/panel/outline.hpp"

namespace cantrip {
namespace {

using RowKind = ActionRow::Kind;

/// The values of an action that its readers take one by one, declared for their controls.
struct LooseValues {
  float offset = 0.0F;
  float duration = 1.0F;
  float seconds = 1.0F;
  TailMode mode = TailMode::attached;
  float time = 0.0F;
};

Fields fields(Tag<LooseValues> /*tag*/) {
  using T = LooseValues;
  return {
      field(&T::offset, "offset", "How long after that moment, or before it")
          .seconds(-longest_action, longest_action)
          .slider(-1, 1),
      field(&T::duration, "duration", "How long it emits")
          .seconds(0.001, longest_action)
          .slider(0.01, 4),
      field(&T::seconds, "seconds", "The longest that it lives on after its emission")
          .seconds(0, longest_action),
      field(&T::mode, "mode", "Its tail stays on the anchor, or where that was as it ended")
          .choices({tail_mode_names[0], tail_mode_names[1]}),
      field(&T::time, "time", "Where in its clip it is").seconds(0, longest_action),
  };
}

Field loose_field(std::string_view name) {
  return *schema_of<LooseValues>().find(name);
}

float shown_seconds(Ticks time) {
  return static_cast<float>(std::round(to_seconds(time) * 1e4) / 1e4);
}

class CardMaker {
 public:
  explicit CardMaker(Studio& studio)
      : action_(*studio.scene().action()),
        plan_(*studio.session.plan()),
        part_(*studio.selection.part),
        file_(studio.action_file()->draft().file),
        saved_(studio.action_file()->saved()->file) {}

  std::vector<ActionCard> cards() {
    switch (part_.kind) {
      case ActionPart::Kind::whole:
        add_whole();
        break;
      case ActionPart::Kind::step:
        add_step(action_.motion->steps()[find_step(action_, part_.id)]);
        break;
      case ActionPart::Kind::cue:
        add_own_cue(action_.find_cue(part_.id));
        break;
      case ActionPart::Kind::marker:
        add_own_marker(part_.marker);
        break;
    }
    return std::move(cards_);
  }

 private:
  void start_card(std::string_view heading) {
    if (cards_.back().heading != heading) {
      cards_.push_back({heading});
    }
  }

  ActionRow& add(ActionRow row) {
    if (!row.site.key.empty()) {
      const JsonValue* own = value_at(file_, row.site);
      const JsonValue* old = value_at(saved_, row.site);
      const auto text = [](const JsonValue* value) {
        return value != nullptr ? value->dump() : "";
      };
      row.is_changed = find_part(saved_, part_) != nullptr && text(own) != text(old);
      row.is_in_file = own != nullptr && row.kind == RowKind::field;
    }
    return cards_.back().rows.emplace_back(std::move(row));
  }

  void add_choice(RowKind kind, std::string title, std::string_view help, std::string shown,
                  std::string key = {}) {
    add({kind, std::move(title), help, std::move(shown), {part_, "", std::move(key)}});
  }

  ActionRow& add_field(std::string title, std::string within, const Field& field, Value value) {
    return add({.title = std::move(title),
                .help = field.help,
                .site = {part_, std::move(within), std::string(field.name)},
                .field = field,
                .value = std::move(value),
                .usual = get_field(field.owner, field)});
  }

  template <typename Settings>
  void add_settings(const Settings& settings, std::string_view heading) {
    for (const Field& field : schema_of<Settings>().fields()) {
      if (field.applies(&settings)) {
        start_card(field.heading.empty() ? heading : field.heading);
        add_field(title_from_name(field.name), "", field, get_field(&settings, field));
      }
    }
  }

  void add_whole() {
    const std::optional<Path>& model = action_.model_files.model;
    add_choice(RowKind::name, "Name", "What lists show. Its id stays as it is", action_.name);
    add_choice(RowKind::fact, "Model", "Its file names it, and the clips that go with it",
               model ? model->filename().string() : "The built-in figure");
    add_choice(RowKind::fact, "Lasts", "Its motion, and then until the last tail has drained",
               fmt::format("{:.3g} s, or {:.3g} s with tails",
                           to_seconds(action_.motion->duration()), to_seconds(plan_.end)));
    add_settings(action_.settings, "Rehearsal");
  }

  void add_step(const ActionStep& step) {
    const Clip* clip = step.clip != no_index ? &action_.motion->model()->clips[step.clip] : nullptr;
    add_choice(RowKind::name, "Name", "What cues and events call it", step.id);
    add_choice(RowKind::clip, "Clip", "The model's clip that it plays",
               clip != nullptr ? telling_name(*clip) : "The rest pose", "clip");
    add_settings(step.settings, "Span");
    for (ActionRow& row : cards_.back().rows) {
      if (row.site.key == "from" || row.site.key == "to") {
        row.field.slider(0.0, clip != nullptr ? as_written(clip->duration) : 0.0);
      }
    }
  }

  void add_edge(const ActionCue& cue, CueEdge edge, const JsonValue& moment) {
    const bool is_start = edge == CueEdge::start;
    add_choice(is_start ? RowKind::start : RowKind::end, is_start ? "Starts" : "Ends",
               "The marker or the step that it is bound to", moment_title(moment));
    Field offset = loose_field("offset");
    const bool is_from_start = moment.is_number() || moment.children.empty();
    if (is_from_start || (is_start && cue.after != no_index)) {
      offset.slider(0.0, is_from_start ? to_seconds(action_.motion->duration()) : 1.0);
    }
    add_field("Offset", std::string(key_of(edge)), offset, static_cast<float>(offset_of(moment)));
  }

  void add_times(const ActionCue& cue, const CuePlan& plan) {
    const JsonValue& written = *find_part(file_, part_);
    start_card("Time");
    const JsonValue* start = written.find("start");
    add_edge(cue, CueEdge::start, start != nullptr ? *start : JsonValue::object());
    if (const JsonValue* end = written.find("end")) {
      add_edge(cue, CueEdge::end, *end);
    } else {
      add_choice(RowKind::end, "Ends", "As its effect does, after a time, or at a moment",
                 cue.length ? "After its duration" : "By itself");
      add_field("Duration", "", loose_field("duration"), shown_seconds(plan.ending - plan.start));
    }
    const float drain = shown_seconds(plan.end + plan.tail_cut - plan.ending);
    add_field("Tail", "tail", loose_field("seconds").slider(0.0, std::max(drain, 0.1F)),
              cue.tail.longest ? shown_seconds(*cue.tail.longest) : drain)
        .usual = drain;
    if (cue.settings.follows()) {
      add_field("Tail mode", "tail", loose_field("mode"), static_cast<int>(cue.tail.mode));
    }
  }

  void add_params(const ActionCue& cue) {
    for (const Knob& knob : cue.effect->data().knobs) {
      start_card("Params, for this cue");
      const Value usual = get_field(&knob.held, knob.field);
      std::optional<Value> own;
      if (const JsonValue* written = value_at(file_, {part_, "params", knob.name})) {
        Report faults;
        own = read_value(JsonDocument(written->dump(), "", faults).root(), knob.field);
      }
      add_field(title_from_name(knob.name), "params", knob.field, own.value_or(usual)).usual =
          usual;
    }
  }

  void add_own_cue(int index) {
    const ActionCue& cue = action_.cues[index];
    add_choice(RowKind::name, "Name", "What events and the game call it", cue.id);
    add_choice(RowKind::effect, "Effect", "What it plays", cue.effect->name(), "effect");
    if (cue.settings.placement != CuePlacement::target) {
      add_choice(RowKind::anchor, "Anchor", "The node of the model that it plays from",
                 cue.anchor.empty() ? "The actor" : cue.anchor, "anchor");
    }
    add_times(cue, plan_.cues[index]);
    add_settings(cue.settings, "Place");
    add_params(cue);
  }

  void add_own_marker(const ClipMoment& marker) {
    const Clip& clip = action_.motion->model()->clips[marker.clip];
    const bool is_own = is_in_recipe(file_, action_, marker);
    const bool is_models = is_in_model(action_, marker);
    add_choice(RowKind::name, "Name", "What cues and events call it", marker.name);
    add_choice(RowKind::fact, "Clip", "It is told in every step that plays this part of it",
               telling_name(clip));
    add_choice(RowKind::fact, "Comes from", "Moving one of the model's overrides it in the action",
               !is_own     ? "The model"
               : is_models ? "The action, over the model"
                           : "The action");
    const std::optional<ClipMoment> old = find_marker(saved_, action_, marker);
    cards_.back().rows.push_back(
        {.title = "Time",
         .help = loose_field("time").help,
         .site = {part_},
         .field = loose_field("time").slider(0.0, as_written(clip.duration)),
         .value = static_cast<float>(marker.seconds),
         .usual = 0.0F,
         .is_changed = old && old->seconds != marker.seconds,
         .is_in_file = is_own && is_models});
  }

  const Action& action_;
  const ActionPlan& plan_;
  const ActionPart& part_;
  const JsonValue& file_;
  const JsonValue& saved_;
  std::vector<ActionCard> cards_{ActionCard{}};
};

}  // namespace

std::vector<ActionCard> action_cards(Studio& studio) {
  return CardMaker(studio).cards();
}

}  // namespace cantrip
