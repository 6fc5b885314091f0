// A world's own pages: its status from its stats, its options from its parameters, and its tools.
#include <fmt/core.h>

#include "scene/handheld/parameter_entries.hpp"
#include "scene/handheld/tool_entries.hpp"
#include "scene/scene_state.hpp"

namespace cantrip {
namespace {

void stock_status(MenuPage& page, const SceneScope& scope, const World& world, Report& report) {
  const auto add = [&](std::string title, std::string_view format, const Gauge& read,
                       std::string_view ending) {
    // An id may hold what a name in a template may not, so the template calls it something else.
    const Vocabulary only_it{[&](std::string_view /*name*/, bool /*is_optional*/) { return read; },
                             [] { return std::vector<std::string>(); }};
    const std::string text = fmt::format("{{it{}{}}}{}", format.empty() ? "" : "|", format, ending);
    page.add(readout_entry({.title = std::move(title)},
                           scope.caption({text, world.plan->source}, report,
                                         {.may_measure = true, .own_names = &only_it})));
  };
  page.add_header("");
  for (const Stat& stat : world.stats) {
    if (!stat.title.empty()) {
      add(stat.title, stat.format, stat.read, "");
    }
  }
  add("World time", "1", [&world] { return to_seconds(world.moment.world_time); }, " s");
}

void stock_options(Menu& menu, MenuPage& page, const World& world) {
  std::optional<std::string_view> heading;
  for (const Parameter& own : world.parameters) {
    const Parameter& parameter = *menu.context().scene.scope.find_parameter(own.path);
    if (heading != parameter.field->heading) {
      heading = parameter.field->heading;
      page.add_header(std::string(*heading));
    }
    page.add(parameter_entry(menu, parameter));
  }
}

}  // namespace

std::string world_title(const World& world) {
  const WorldPlan& plan = *world.plan;
  return plan.label.empty() || plan.label == plan.id ? title_from_name(plan.id) : plan.label;
}

void add_world_pages(Menu& menu, const World& world, Report& report) {
  const std::size_t status = menu.add_page(world.plan->id + ".status", "Status");
  stock_status(menu[status], menu.context().scene.scope, world, report);
  menu.list_on_root(world_title(world), nav_entry("Status", "status", status));

  if (!world.parameters.empty()) {
    const std::size_t options = menu.add_page(world.plan->id + ".options", "Options");
    stock_options(menu, menu[options], world);
    menu.list_on_root(world_title(world), nav_entry("Options", "options", options));
  }
  if (!world.tools.empty()) {
    const std::size_t tools = menu.add_page(world.plan->id + ".tools", "Tools");
    stock_tools(menu, menu[tools], world);
    menu.list_on_root(world_title(world), tools_entry(world, "Tools", tools));
  }
  if (world.can_reset) {
    menu.list_on_root(world_title(world), reset_entry(menu, world));
  }
}

}  // namespace cantrip
