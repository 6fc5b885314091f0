#include "editor/panel/entity_rows.hpp"

#include "author/entity_edits.hpp"
#include "author/field_site.hpp"
#include "editor/panel/outline.hpp"

namespace cantrip {
namespace {

using EntityRowKind = EntityRow::Kind;

/// The values that a key can have a control for. Its own name, help and limits replace these.
struct KeyValues {
  bool flag = false;
  std::string words;
  float number = 0.0F;
  int whole = 0;
  vec2 pair{0.0F};
  vec3 triple{0.0F};
};

Fields fields(Tag<KeyValues> /*tag*/) {
  using T = KeyValues;
  return {
      field(&T::flag, "boolean", "True or false"), field(&T::words, "string", "Text"),
      field(&T::number, "number", "A number"),     field(&T::whole, "integer", "A whole number"),
      field(&T::pair, "pair", "Two numbers"),      field(&T::triple, "triple", "Three numbers")};
}

std::optional<JsonValue> member_of(const JsonValue* object, std::string_view key) {
  const JsonValue* member = object != nullptr ? object->find(key) : nullptr;
  return member != nullptr ? std::optional(*member) : std::nullopt;
}

/// A field that can stand for a key, by its JSON Schema. A number or a point needs a value to show.
std::optional<Field> field_for_key(const JsonValue& schema,
                                   const std::optional<JsonValue>& written) {
  const std::string_view type = schema.text_of("type");
  const auto limit = [&](std::string_view key, double open) {
    return schema.find(key) != nullptr ? schema.find(key)->number : open;
  };
  const Schema& kinds = schema_of<KeyValues>();
  if (type == "boolean" || type == "string") {
    return *kinds.find(type);
  }
  if (written && (type == "number" || type == "integer")) {
    return Field(*kinds.find(type))
        .range(limit("minimum", -largest_field_value), limit("maximum", largest_field_value));
  }
  const double count = limit("minItems", 0.0);
  if (written && count == limit("maxItems", 0.0) && (count == 2.0 || count == 3.0)) {
    return *kinds.find(count == 2.0 ? "pair" : "triple");
  }
  return std::nullopt;
}

/// A field that declares no slider may allow a continent. Its slider then covers a few times the
/// value, so that a drag is fine enough to use.
void narrow_slider(Field& field, const Value& value) {
  constexpr double reach_in_values = 3.0;
  const bool is_point = field.type == FieldType::vector2 || field.type == FieldType::vector3;
  if ((!is_point && field.type != FieldType::number) || field.slider_min != field.min ||
      field.slider_max != field.max) {
    return;
  }
  double size = field.unit_name == "m" ? (is_point ? 100.0 : 10.0) : 1.0;
  for (const float component : components(value)) {
    size = std::max<double>(size, std::abs(component));
  }
  const double reach = reach_in_values * size;
  if (field.max - field.min > 10.0 * reach) {
    field.slider(std::max(field.min, -reach), std::min(field.max, reach));
  }
}

class EntityCardMaker {
 public:
  EntityCardMaker(const JsonValue& json, const JsonValue* saved, bool is_editable)
      : json_(json), saved_(saved), is_editable_(is_editable) {}

  std::vector<EntityCard> cards;

  void start_card(std::string_view heading) { heading_ = heading; }

  void add_fact(std::string title, std::string shown, std::string_view help = {}) {
    add({.kind = EntityRowKind::fact,
         .title = std::move(title),
         .help = help,
         .shown = std::move(shown)});
  }

  void add_field(const Field& field, const Value& usual) {
    EntityRow row = row_for(field.name, field.help);
    std::optional<Value> value = usual;
    if (row.written) {
      Report faults;
      value = read_value(JsonDocument(row.written->dump(), "", faults).root(), field);
    }
    if (value && field.asset == AssetKind::none) {
      row.kind = EntityRowKind::field;
      row.field = field;
      row.value = *value;
      row.usual = fault_in(usual, field) ? *value : usual;
      narrow_slider(row.field, *value);
    }
    add(std::move(row));
  }

  void add_key(const EntityKey& key) {
    const JsonValue schema = JsonValue::parse(key.json_schema.empty() ? "{}" : key.json_schema);
    EntityRow row = row_for(key.name, key.help);
    const JsonValue* names = schema.find("enum");
    if (names != nullptr && std::ranges::all_of(names->children, &JsonValue::is_string)) {
      row.kind = EntityRowKind::choice;
      row.choices = {"Not set"};
      std::ranges::transform(names->children, std::back_inserter(row.choices), &JsonValue::text);
      row.shown = row.written ? row.written->text : row.choices.front();
    } else if (std::optional<Field> field = field_for_key(schema, row.written)) {
      field->name = key.name;
      field->help = key.help;
      add_field(*field, get_field(field->owner, *field));
      return;
    }
    add(std::move(row));
  }

  /// Those that it holds and that have no row yet.
  void add_others() {
    for (const JsonValue& member : json_.children) {
      if (member.key != "type" && member.key != "$schema" && !listed_.contains(member.key)) {
        add(row_for(member.key, ""));
      }
    }
  }

 private:
  EntityRow row_for(std::string_view key, std::string_view help) const {
    EntityRow row{.kind = EntityRowKind::json,
                  .key = std::string(key),
                  .title = key == "$comment" ? "Comment" : title_from_name(key),
                  .help = help,
                  .written = member_of(&json_, key),
                  .saved = member_of(saved_, key)};
    row.shown = row.written ? row.written->dump() : "";
    row.is_changed = saved_ != nullptr && row.shown != (row.saved ? row.saved->dump() : "");
    return row;
  }

  void add(EntityRow row) {
    const bool is_repeat = !row.key.empty() && !listed_.insert(row.key).second;
    if (is_repeat || (!is_editable_ && !row.key.empty() && !row.written)) {
      return;
    }
    if (!is_editable_ && row.written) {
      row.kind = EntityRowKind::fact;
      row.shown = row.written->is_string() ? row.written->text : row.written->dump();
    }
    if (cards.empty() || cards.back().heading != heading_) {
      cards.push_back({heading_});
    }
    cards.back().rows.push_back(std::move(row));
  }

  const JsonValue& json_;
  const JsonValue* saved_;
  bool is_editable_;
  std::string_view heading_;
  std::set<std::string> listed_;
};

EntityCards scenario_cards(Studio& studio) {
  constexpr std::string_view text = R"({"type": "string"})";
  const ScenarioHome& home = studio.scenario_files.home();
  EntityCardMaker maker(studio.scenario_files.sheet().head, &home.saved->sheet().head, true);
  maker.add_key({"name", "What the window and the handheld call it", text});
  maker.add_key({"group", "Its heading in a list of scenarios", text});
  maker.add_fact("File", Path(home.place.file).filename().string());
  maker.start_card("Worlds");
  for (const WorldPlan& world : studio.scene().scenario()->worlds) {
    std::string features;
    for (const WorldFeature* feature : world.features) {
      features.append(features.empty() ? "" : ", ").append(feature->name);
    }
    maker.add_fact(world.id, features, world.type->help);
  }
  const std::string_view help =
      !home.shipped_id.empty()  ? "It is shipped, so your changes are saved as a copy"
      : home.saved->is_native() ? "It is in a native layout, so your changes are saved as a copy"
                                : "An edit to its file, or to one that it names, reloads it";
  return {help, std::move(maker.cards)};
}

}  // namespace

std::optional<JsonValue> EntityRow::json_for(const Value& wanted) const {
  if (const auto* words = std::get_if<std::string>(&wanted); words != nullptr && words->empty()) {
    return std::nullopt;
  }
  JsonValue json = json_of({wanted, {}}, field);
  // A place may have more digits than a control holds, which the axes that were not moved keep.
  const std::size_t count = written ? std::min(written->children.size(), json.children.size()) : 0;
  for (std::size_t axis = 0; axis < count; ++axis) {
    const JsonValue& old = written->children[axis];
    JsonValue& now = json.children[axis];
    if (old.is_number() && now.is_number() &&
        static_cast<float>(old.number) == static_cast<float>(now.number)) {
      now.number = old.number;
    }
  }
  return json;
}

EntityCards entity_cards(Studio& studio) {
  const EntityOutline::Row* entity = studio.entity();
  if (entity == nullptr) {
    return scenario_cards(studio);
  }
  const bool is_own = entity->pick.is_own();
  const EntityMakeup form = form_of(*entity->json, *studio.scene().scenario());
  const ScenarioSheet& saved = studio.scenario_files.home().saved->sheet();
  EntityCardMaker maker(*entity->json, entity->is_changed ? saved.find(entity->pick.tag) : nullptr,
                        is_own);
  if (!is_own) {
    maker.add_fact("Included from", Path(entity->from->file).filename().string());
  }
  for (const EntityKey& key : form.names) {
    maker.add_key(key);
  }
  const auto declared = form.schema != nullptr ? form.schema->fields() : std::span<const Field>();
  maker.start_card("Settings");
  for (const Field& field : declared) {
    if (field.heading.empty()) {
      maker.add_field(field, get_field(form.schema->defaults(), field));
    }
  }
  for (const EntityKey& key : form.keys) {
    maker.add_key(key);
  }
  for (const Field& field : declared) {
    if (!field.heading.empty()) {
      maker.start_card(field.heading);
      maker.add_field(field, get_field(form.schema->defaults(), field));
    }
  }
  maker.start_card("More");
  maker.add_others();
  return {form.help, std::move(maker.cards)};
}

}  // namespace cantrip
