// Ties the cells of a scenario's `handheld.page`s to the scene.
#include <fmt/core.h>

#include "core/text.hpp"
#include "scene/handheld/page_plan.hpp"
#include "scene/handheld/parameter_entries.hpp"
#include "scene/handheld/sign_plan.hpp"
#include "scene/handheld/tool_entries.hpp"
#include "scene/scene_state.hpp"
#include "scene/settings.hpp"
#include "schema/json_tree.hpp"

namespace cantrip {
namespace {

/// Makes the row of a cell. After reporting an error it gives a plain one.
class CellBinder {
 public:
  CellBinder(Menu& menu, const World* world, Report& report)
      : menu_(menu), scene_(menu.context().scene), world_(world), report_(report) {}

  MenuEntry bind(const CellPlan& cell) const {
    MenuEntry entry = bind_by_type(cell);
    entry.row.sub = cell.sub.empty() ? entry.row.sub : cell.sub;
    entry.row.icon = cell.icon.empty() ? entry.row.icon : cell.icon;
    if (cell.expr) {
      entry.role.refresh = [first = std::move(entry.role.refresh),
                            caption = scene_.scope.caption(*cell.expr, report_,
                                                           {.may_measure = true})](gui::Row& row) {
        if (first) {
          first(row);
        }
        row.value = caption.evaluate();
      };
    }
    return entry;
  }

 private:
  MenuEntry bind_by_type(const CellPlan& cell) const {
    const Parameter* parameter =
        cell.parameter ? scene_.scope.parameter(*cell.parameter, report_) : nullptr;
    if (cell.parameter && parameter == nullptr) {
      return {};
    }
    switch (cell.type) {
      case CellType::label:
        return {{.title = cell.title, .value = cell.text}};
      case CellType::text:
        return {{.kind = gui::RowKind::text, .title = cell.title, .value = cell.text}};
      case CellType::nav:
        return bind_nav(cell);
      case CellType::tool:
        return cell.tool ? bind_tool(cell) : bind_tools(cell);
      case CellType::toggle:
        return parameter->field->type == FieldType::boolean
                   ? switch_entry(menu_, *parameter, cell.title)
                   : refuse(cell, *parameter, "a switch needs true or false");
      case CellType::slider:
        return bind_slider(cell, *parameter);
      case CellType::picker:
        return bind_picker(cell, *parameter);
      case CellType::action:
        return bind_action(cell, parameter);
    }
    return {};
  }

  MenuEntry refuse(const CellPlan& cell, const Parameter& parameter, std::string remedy) const {
    report_.error(cell.source.blame(
        {.id = "handheld.wrong-cell",
         .cause = fmt::format("{} is of type {}", parameter.path, type_name(parameter.field->type)),
         .remedy = std::move(remedy)}));
    return {};
  }

  std::optional<Setting> setting_of(const Phrase& json, const Parameter& parameter) const {
    const JsonDocument document(json.text, json.source.file, report_, json.source.place);
    const std::optional<Edit> edit = read_edit(parameter, document.root());
    return edit ? std::optional(edit->setting) : std::nullopt;
  }

  MenuEntry bind_nav(const CellPlan& cell) const {
    const std::optional<std::size_t> page = menu_.find(*cell.page, world_, report_);
    return page ? nav_entry(cell.title.empty() ? menu_[*page].title : cell.title, "", *page)
                : MenuEntry{};
  }

  /// The page's own world if it passes a test, or else the first that does, or else null.
  const World* world_that(bool (*passes)(const World&)) const {
    if (world_ != nullptr && passes(*world_)) {
      return world_;
    }
    const auto found = std::ranges::find_if(scene_.worlds.all(), passes);
    return found != scene_.worlds.all().end() ? &*found : nullptr;
  }

  const World* world_with_tools(const CellPlan& cell) const {
    const World* world = world_that([](const World& one) { return !one.tools.empty(); });
    if (world == nullptr) {
      report_.error(cell.source.blame({.id = "handheld.no-tools",
                                       .cause = "no world of the scenario has tools",
                                       .remedy = "add one that has, or take the cell out"}));
    }
    return world;
  }

  MenuEntry bind_tools(const CellPlan& cell) const {
    const World* world = world_with_tools(cell);
    const auto page = world != nullptr ? menu_.find({world->plan->id + ".tools"}, nullptr, report_)
                                       : std::nullopt;
    return page ? tools_entry(*world, cell.title.empty() ? "Tool" : cell.title, *page)
                : MenuEntry{};
  }

  MenuEntry bind_tool(const CellPlan& cell) const {
    const World* world = world_with_tools(cell);
    if (const std::optional<ToolChoice> choice = find_tool(scene_.worlds, cell.tool->text, world)) {
      MenuEntry entry = tool_entry(menu_, *choice);
      entry.row.title = cell.title.empty() ? entry.row.title : cell.title;
      return entry;
    }
    if (world != nullptr) {
      std::vector<std::string> ids(world->tools.size());
      std::ranges::transform(world->tools, ids.begin(), &WorldTool::id);
      report_.error(
          cell.tool->source.blame({.id = "scene.unknown-tool",
                                   .cause = "there is no tool " + quote_briefly(cell.tool->text),
                                   .remedy = suggest_name(cell.tool->text, ids)}));
    }
    return {};
  }

  /// A page of a world that cannot be reset, or of none, resets all that can be.
  ResetEvent reset_of(const CellPlan& cell) const {
    const World* world = world_that([](const World& one) { return one.can_reset; });
    if (world == nullptr) {
      report_.error(cell.source.blame({.id = "scene.nothing-to-reset",
                                       .cause = "no world of the scenario can be reset",
                                       .remedy = "add one that can, or take the reset out"}));
    }
    return {world != nullptr && world == world_ ? world->plan->id : ""};
  }

  MenuEntry bind_slider(const CellPlan& cell, const Parameter& parameter) const {
    const Field& field = *parameter.field;
    if (field.type != FieldType::number && field.type != FieldType::integer) {
      return refuse(cell, parameter, "a slider needs a number");
    }
    const double min = cell.min.value_or(field.slider_min);
    const double max = cell.max.value_or(field.slider_max);
    if (min >= max || min < field.min || max > field.max) {
      report_.error(
          cell.source.blame({.id = "handheld.slider-range",
                             .cause = fmt::format("the slider runs from {} to {}", min, max),
                             .remedy = fmt::format("give a min below its max, both from {} to {}",
                                                   field.min, field.max)}));
      return {};
    }
    SliderRange range = slider_range_between(min, max, field);
    range.step = cell.step.value_or(range.step);
    return slider_entry(menu_, parameter, cell.title, range);
  }

  MenuEntry bind_picker(const CellPlan& cell, const Parameter& parameter) const {
    if (cell.options.empty() && !lists_its_choices(parameter, scene_.scope)) {
      return refuse(cell, parameter, "give the picker its options");
    }
    std::vector<PickerChoice> choices;
    for (const PickerOption& option : cell.options) {
      if (std::optional<Setting> setting = setting_of(option.value, parameter)) {
        choices.push_back({option.title, std::move(*setting)});
      }
    }
    return choices.size() == cell.options.size()
               ? picker_entry(menu_, parameter, cell.title, std::move(choices))
               : MenuEntry{};
  }

  std::optional<std::size_t> view_named(const Phrase& name) const {
    const ViewSet& views = scene_.camera.views();
    // Where two worlds have a view of one name, the page means its own.
    const auto own =
        world_ != nullptr ? views.find(world_->plan->id + '/' + name.text) : std::nullopt;
    const std::optional<std::size_t> view = own ? own : views.find(name.text);
    if (!view) {
      report_.error(name.source.blame(
          {.id = "scene.unknown-view",
           .cause = fmt::format("the scenario has no view '{}'", name.text),
           .remedy = views.size() == 0 ? "add one" : suggest_name(name.text, views.names())}));
    }
    return view;
  }

  MenuEntry bind_action(const CellPlan& cell, const Parameter* parameter) const {
    const auto setting = parameter != nullptr ? setting_of(*cell.value, *parameter) : std::nullopt;
    const auto view = cell.view ? view_named(*cell.view) : std::nullopt;
    const auto reset = cell.resets ? std::optional(reset_of(cell)) : std::nullopt;
    const auto tap = [&context = menu_.context(), &cell, parameter, setting, view,
                      reset](Ticks time) {
      if (reset) {
        work_worlds(context.scene, time, *reset);
      }
      if (setting) {
        context.scene.set(time, *parameter, *setting);
      }
      if (view) {
        context.scene.camera.go_to_view(time, *view);
      }
      if (!cell.event.empty()) {
        context.log.add(
            time, cell.event,
            {{"title", cell.title}, {"volume", as_written(context.style.sounds.volume)}});
      }
    };
    return {{.kind = gui::RowKind::action,
             .title = cell.title,
             .is_locked = parameter != nullptr && scene_.links.sets(*parameter)},
            {.tap = tap}};
  }

  Menu& menu_;
  SceneState& scene_;
  const World* world_;
  Report& report_;
};

/// The ids of the pages that a nav cell or a sign leads to.
std::set<std::string> pages_led_to(const Scenario& scenario) {
  std::set<std::string> ids;
  for (const Entity& entity : scenario.entities) {
    if (const auto* sign = entity.as<SignPlan>()) {
      ids.insert(sign->page.text);
    } else if (const auto* page = entity.as<PagePlan>()) {
      for (const SectionPlan& section : page->sections) {
        for (const CellPlan& cell : section.cells) {
          ids.insert(cell.page ? cell.page->text : "");
        }
      }
    }
  }
  return ids;
}

struct PlannedPage {
  const PagePlan* plan = nullptr;
  const World* world = nullptr;
  std::size_t page = 0;
};

/// Adds each page empty, so that any may name any other. Of those with one id in one world, the
/// last has the place of the first.
std::vector<PlannedPage> add_empty_pages(Menu& menu) {
  const SceneState& scene = menu.context().scene;
  std::vector<PlannedPage> planned;
  std::map<std::pair<std::string, const World*>, std::size_t> places;
  for (const Entity& entity : scene.library.scenario->entities) {
    const auto* plan = entity.as<PagePlan>();
    if (plan == nullptr) {
      continue;
    }
    const World* world = entity.world ? &scene.worlds.all()[*entity.world] : nullptr;
    const std::string id = entity.id.empty() ? lower_case(plan->title) : entity.id;
    const auto [place, is_new] = places.try_emplace({id, world}, planned.size());
    if (is_new) {
      planned.push_back({.world = world, .page = menu.add_page(id, "", world)});
    }
    PlannedPage& page = planned[place->second];
    page.plan = plan;
    const std::string& title = plan->title.empty() ? entity.label : plan->title;
    menu[page.page].title = title.empty() ? title_from_name(id) : title;
  }
  return planned;
}

}  // namespace

void add_scenario_pages(Menu& menu, Report& report) {
  const std::set<std::string> led_to = pages_led_to(*menu.context().scene.library.scenario);
  for (const auto& [plan, world, index] : add_empty_pages(menu)) {
    MenuPage& page = menu[index];
    const CellBinder binder(menu, world, report);
    for (const SectionPlan& section : plan->sections) {
      page.add_header(section.header);
      for (const CellPlan& cell : section.cells) {
        page.add(binder.bind(cell));
      }
      if (!section.footer.empty()) {
        page.add_footer(section.footer);
      }
    }

    // A page that nothing else leads to is listed even without `nav`.
    if (plan->nav || !led_to.contains(page.id)) {
      const NavPlan nav = plan->nav.value_or(NavPlan{});
      MenuEntry entry = nav_entry(page.title, nav.icon.empty() ? "page" : nav.icon, index);
      entry.row.sub = nav.sub;
      const std::string home = world != nullptr ? world_title(*world) : "Pages";
      menu.list_on_root(nav.section.empty() ? home : nav.section, std::move(entry));
    }
  }
}

}  // namespace cantrip
