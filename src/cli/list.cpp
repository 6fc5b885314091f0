#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/messages.hpp"
#include "scene/library.hpp"
#include "schema/json_writer.hpp"

namespace cantrip {
namespace {

std::string listing_json(std::span<const ShippedScenario> scenarios,
                         std::span<const Effect> effects) {
  JsonWriter out(2);
  out.begin_object().key("scenarios").begin_array();
  for (const auto& [id, scenario] : scenarios) {
    out.begin_object().member("id", id).member("name", scenario.name).key("views").begin_array();
    for (const NamedView& view : scenario.views) {
      out.value(view.name);
    }
    out.end_array().end_object();
  }
  out.end_array().key("effects").begin_array();
  for (const Effect& effect : effects) {
    out.begin_object().member("id", effect.id()).member("name", effect.name());
    out.member("ability", effect.cast() != nullptr).end_object();
  }
  out.end_array().key("actions").begin_array().end_array();
  return out.end_object().text();
}

void print_listing(std::span<const ShippedScenario> scenarios, std::span<const Effect> effects) {
  fmt::print("Scenarios\n");
  for (const auto& [id, scenario] : scenarios) {
    std::vector<std::string> views(scenario.views.size());
    std::ranges::transform(scenario.views, views.begin(), &NamedView::name);
    fmt::print("  {:<16} {}{}{}\n", id, scenario.name,
               views.empty() ? "" : "; views: ", fmt::join(views, ", "));
  }
  fmt::print("Effects\n");
  for (const Effect& effect : effects) {
    const bool has_key = effect.cast() != nullptr && !effect.cast()->key.empty();
    fmt::print("  {:<16} {}{}\n", effect.id(), effect.name(),
               has_key ? "; key: " + effect.cast()->key : "");
  }
}

class ListCommand final : public Command {
 public:
  Usage usage() override {
    return {.name = "list",
            .summary = "List the shipped scenarios and effects",
            .options = {{"--json", "", &json_, "Print {scenarios, effects, actions}"}},
            .notes = "Files in the content folder (see 'cantrip doctor') are listed too."};
  }

  int run() override {
    Report report;
    const std::vector<ShippedScenario> scenarios = shipped_scenarios(report);
    const std::vector<Effect> effects = shipped_effects(report);
    settle(report);
    if (json_) {
      fmt::print("{}\n", listing_json(scenarios, effects));
    } else {
      print_listing(scenarios, effects);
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
