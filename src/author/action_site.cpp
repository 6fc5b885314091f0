#include "author/action_site.hpp"

#include <utility>

#include <fmt/core.h>

namespace cantrip {

const JsonValue* find_part(const JsonValue& file, const ActionPart& part) {
  if (part.kind == ActionPart::Kind::whole) {
    return &file;
  }
  const JsonValue* list = file.find(part.kind == ActionPart::Kind::step ? "steps" : "cues");
  if (list == nullptr) {
    return nullptr;
  }
  const auto found = std::ranges::find_if(
      list->children, [&](const JsonValue& item) { return item.text_of("id") == part.id; });
  return found != list->children.end() ? &*found : nullptr;
}

JsonValue& part_in(JsonValue& file, const ActionPart& part) {
  const JsonValue* found = find_part(file, part);
  if (found == nullptr) {
    throw bad_input({.id = "edit.no-part",
                     .cause = fmt::format("the action has no '{}'", part.id),
                     .remedy = "select another"});
  }
  return const_cast<JsonValue&>(*found);
}

const JsonValue* value_at(const JsonValue& file, const ActionSite& site) {
  const JsonValue* holder = find_part(file, site.part);
  if (holder != nullptr && !site.within.empty()) {
    holder = holder->find(site.within);
  }
  return holder == nullptr || holder->is_number() ? holder : holder->find(site.key);
}

void write_at(JsonValue& file, const ActionSite& site, std::optional<JsonValue> value) {
  JsonValue& part = part_in(file, site.part);
  JsonValue& holder = site.within.empty() ? part : part.object_at(site.within);
  if (holder.is_number()) {
    holder.assign(std::move(value).value_or(JsonValue::of_number(0.0)));
  } else if (value) {
    holder.set(site.key, std::move(*value));
  } else {
    holder.erase(site.key);
  }
}

std::span<JsonValue> items_of(JsonValue& file, std::string_view list) {
  JsonValue* found = file.find(list);
  return found != nullptr ? std::span(found->children) : std::span<JsonValue>();
}

int find_step(const Action& action, std::string_view id) {
  const std::span<const ActionStep> steps = action.motion->steps();
  const auto found = std::ranges::find(steps, id, &ActionStep::id);
  return found != steps.end() ? static_cast<int>(found - steps.begin()) : no_index;
}

}  // namespace cantrip
