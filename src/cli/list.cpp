#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/messages.hpp"
#include "scene/starter_library.hpp"
#include "schema/json_value.hpp"
#include "schema/json_writer.hpp"

namespace cantrip {
namespace {

struct ListedEffect {
  std::string id;
  std::string name;
  bool is_ability = false;
  std::string key;
  bool is_starter = false;
};

/// A starter is only looked into, so that listing decodes none of the library's art.
std::vector<ListedEffect> listed_effects(Report& report) {
  std::vector<ListedEffect> all;
  for (const Effect& effect : shipped_effects(report)) {
    const CastRules* cast = effect.cast();
    all.push_back({effect.id(), effect.name(), cast != nullptr, cast != nullptr ? cast->key : ""});
  }
  for (const EffectSource& starter : starter_sources()) {
    const JsonValue file = JsonValue::parse(starter.text, starter.file);
    if (std::ranges::count(all, starter.id, &ListedEffect::id) == 0) {
      all.push_back(
          {.id = starter.id,
           .name = file.find("name") != nullptr ? std::string(file.text_of("name")) : starter.id,
           .is_ability = file.find("cast") != nullptr,
           .is_starter = true});
    }
  }
  return all;
}

struct ListedAction {
  std::string id;
  std::string name;
};

/// They too are only looked into.
std::vector<ListedAction> listed_actions() {
  std::vector<ListedAction> all;
  for (const ContentFile& action : shipped_files("actions")) {
    const JsonValue file = JsonValue::parse(action.text, action.file);
    const std::string_view name = file.text_of("name");
    all.push_back({action.id(), name.empty() ? action.id() : std::string(name)});
  }
  return all;
}

std::string listing_json(std::span<const ShippedScenario> scenarios,
                         std::span<const ListedEffect> effects,
                         std::span<const ListedAction> actions) {
  JsonWriter out(2);
  out.begin_object().key("scenarios").begin_array();
  for (const ShippedScenario& scenario : scenarios) {
    out.begin_object().member("id", scenario.id).member("name", scenario.name);
    out.member("group", scenario.group).key("views").begin_array();
    for (const std::string& view : scenario.views) {
      out.value(view);
    }
    out.end_array().end_object();
  }
  out.end_array().key("effects").begin_array();
  for (const ListedEffect& effect : effects) {
    out.begin_object().member("id", effect.id).member("name", effect.name);
    out.member("ability", effect.is_ability).member("library", effect.is_starter).end_object();
  }
  out.end_array().key("actions").begin_array();
  for (const ListedAction& action : actions) {
    out.begin_object().member("id", action.id).member("name", action.name).end_object();
  }
  return out.end_array().end_object().text();
}

void print_listing(std::span<const ShippedScenario> scenarios,
                   std::span<const ListedEffect> effects, std::span<const ListedAction> actions) {
  fmt::print("Scenarios\n");
  for (const ShippedScenario& scenario : scenarios) {
    fmt::print("  {:<16} {}{}{}\n", scenario.id, scenario.name,
               scenario.views.empty() ? "" : "; views: ", fmt::join(scenario.views, ", "));
  }
  fmt::print("Effects\n");
  for (const ListedEffect& effect : effects) {
    fmt::print("  {:<16} {}{}{}\n", effect.id, effect.name,
               effect.key.empty() ? "" : "; key: " + effect.key,
               effect.is_starter ? "; library" : "");
  }
  fmt::print("Actions\n");
  for (const ListedAction& action : actions) {
    fmt::print("  {:<16} {}\n", action.id, action.name);
  }
}

class ListCommand final : public Command {
 public:
  Usage usage() override {
    return {.name = "list",
            .summary = "List the shipped scenarios, effects and actions",
            .options = {{"--json", "", &json_, "Print {scenarios, effects, actions}"}},
            .notes =
                "An effect of the library is loaded only when its id is named.\n"
                "Files in the content folder (see 'cantrip doctor') are listed too."};
  }

  int run() override {
    Report report;
    const std::vector<ShippedScenario> scenarios = shipped_scenarios(report);
    const std::vector<ListedEffect> effects = listed_effects(report);
    const std::vector<ListedAction> actions = listed_actions();
    settle(report);
    if (json_) {
      fmt::print("{}\n", listing_json(scenarios, effects, actions));
    } else {
      print_listing(scenarios, effects, actions);
    }
    return 0;
  }

 private:
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> list_command() {
  return std::make_unique<ListCommand>();
}

}  // namespace cantrip
