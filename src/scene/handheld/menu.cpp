#include "scene/handheld/menu.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/text.hpp"
#include "scenario/limits.hpp"
#include "scene/scene_state.hpp"

namespace cantrip {

double SliderRange::at(float share) const {
  if (share <= 0.0F || share >= 1.0F) {
    return share <= 0.0F ? min : max;
  }
  const double stepped = std::round(std::lerp(min, max, double{share}) / step) * step;
  return std::clamp(as_written(static_cast<float>(stepped)), min, max);
}

float SliderRange::share_of(double value) const {
  return saturate(static_cast<float>((value - min) / (max - min)));
}

void MenuPage::add(MenuEntry entry) {
  rows.push_back(std::move(entry.row));
  roles.push_back(std::move(entry.role));
}

void MenuPage::add_header(std::string text) {
  add({{.kind = gui::RowKind::header, .title = std::move(text)}});
}

void MenuPage::add_footer(std::string text) {
  add({{.kind = gui::RowKind::footer, .value = std::move(text)}});
}

void MenuPage::clear() {
  rows.clear();
  roles.clear();
}

float MenuPage::refresh(float width) {
  if (restock) {
    restock(*this);
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (roles[row].refresh) {
      roles[row].refresh(rows[row]);
    }
  }
  return gui::lay_out(rows, width);
}

Ticks HandheldContext::now() const {
  return scene.history.casts.now().time;
}

bool HandheldContext::shows_labels() const {
  const bool* shown = labels.at(now());
  return shown == nullptr || *shown;
}

MenuEntry readout_entry(gui::Row row, Caption caption) {
  return {std::move(row), {.refresh = [caption = std::move(caption)](gui::Row& shown) {
            shown.value = caption.evaluate();
          }}};
}

MenuEntry nav_entry(std::string title, std::string icon, std::size_t page) {
  return {{.kind = gui::RowKind::nav, .title = std::move(title), .icon = std::move(icon)},
          {.opens = page}};
}

Menu::Menu(HandheldContext& context, Report& report) : context_(context) {
  const std::string& title = context.style.title;
  add_page("root", title.empty() ? context.scene.library.scenario->name : title);
  for (const World& world : context.scene.worlds.all()) {
    add_world_pages(*this, world, report);
  }

  // The engine's pages are made first, for the scenario's to name, and are listed last.
  const auto world_sections = std::ssize(root_sections_);
  add_engine_pages(*this);
  const auto built_in_sections = std::ssize(root_sections_);
  add_scenario_pages(*this, report);
  std::rotate(root_sections_.begin() + world_sections, root_sections_.begin() + built_in_sections,
              root_sections_.end());

  for (auto& [header, entries] : std::exchange(root_sections_, {})) {
    pages_[root].add_header(header);
    for (MenuEntry& entry : entries) {
      pages_[root].add(std::move(entry));
    }
  }
}

std::size_t Menu::add_page(std::string id, std::string title, const World* world) {
  places_[{id, world}] = pages_.size();
  pages_.push_back({.id = std::move(id), .title = std::move(title)});
  return pages_.size() - 1;
}

std::optional<std::size_t> Menu::find(const Phrase& id, const World* world, Report& report) const {
  for (const std::string& name : {id.text, id.path()}) {
    const auto own = places_.find({name, world});
    const auto found = own != places_.end() ? own : places_.lower_bound({name, nullptr});
    if (found != places_.end() && found->first.first == name) {
      return found->second;
    }
  }
  if (report.errors.size() <= limits::scenario_errors) {
    std::vector<std::string> ids(pages_.size());
    std::ranges::transform(pages_, ids.begin(), &MenuPage::id);
    report.error(id.source.blame({.id = "handheld.unknown-page",
                                  .cause = fmt::format("there is no page '{}'", id.text),
                                  .remedy = suggest_name(id.text, ids)}));
  }
  return std::nullopt;
}

void Menu::list_on_root(const std::string& section, MenuEntry entry) {
  const auto [place, is_new] =
      section_places_.try_emplace(lower_case(section), root_sections_.size());
  if (is_new) {
    root_sections_.push_back({.header = section});
  }
  root_sections_[place->second].entries.push_back(std::move(entry));
}

}  // namespace cantrip
