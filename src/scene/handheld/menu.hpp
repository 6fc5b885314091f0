// The pages of a scene, with each row tied to what it shows and does.
#pragma once

#include <deque>
#include <map>

#include "gui/list.hpp"
#include "scenario/world_part.hpp"
#include "scene/handheld/handheld_log.hpp"
#include "scene/handheld/handheld_offer.hpp"
#include "scene/handheld/handheld_style.hpp"
#include "scene/keys.hpp"

namespace cantrip {

struct SceneState;

struct SliderRange {
  double min = 0.0;
  double max = 1.0;
  double step = 0.01;

  /// On a step.
  double at(float share) const;
  float share_of(double value) const;
};

struct RowRole {
  std::function<void(gui::Row&)> refresh;  ///< To the moment that the scene was last brought to.
  std::function<void(Ticks)> tap;
  std::function<void(Ticks, double)> slide;
  SliderRange range;
  std::optional<std::size_t> opens;  ///< A page.
  std::optional<HandheldRequest> request;
};

struct MenuEntry {
  gui::Row row;
  RowRole role;
};

struct MenuPage {
  std::string id;
  std::string title;
  std::vector<gui::Row> rows;
  std::vector<RowRole> roles;  ///< One for each row.

  /// Of a page whose rows come and go. It is called before each refresh, and is mostly idle.
  std::function<void(MenuPage&)> restock;
  bool is_offered = false;  ///< Its choices are the window's, so a replay may not have them.

  void add(MenuEntry entry);
  void add_header(std::string text);
  void add_footer(std::string text);
  void clear();

  /// Brings its rows to the moment, lays them out, and gives their height.
  float refresh(float width);
};

/// What the phone, the signs and their pages all need.
struct HandheldContext {
  SceneState& scene;
  HandheldStyle style;
  HandheldOffer offer;
  HandheldLog log;
  Keys<bool> labels;
  std::optional<double> clock;  ///< A window's, in seconds.

  /// The viewer's time that the scene was last brought to.
  Ticks now() const;
  bool shows_labels() const;
};

/// A row that shows a template, and one that opens a page.
MenuEntry readout_entry(gui::Row row, Caption caption);
MenuEntry nav_entry(std::string title, std::string icon, std::size_t page);

class Menu {
 public:
  static constexpr std::size_t root = 0;

  /// Reports what is wrong with the scenario's pages.
  Menu(HandheldContext& context, Report& report);
  Menu(const Menu&) = delete;
  Menu& operator=(const Menu&) = delete;

  HandheldContext& context() const { return context_; }
  std::size_t size() const { return pages_.size(); }
  MenuPage& operator[](std::size_t page) { return pages_[page]; }

  /// A page stays where it is when another is added.
  std::size_t add_page(std::string id, std::string title, const World* world = nullptr);

  /// Of several with one id, the world's own. Gives nothing after reporting an error.
  std::optional<std::size_t> find(const Phrase& id, const World* world, Report& report) const;

  /// Lists a row under a header of the root page.
  void list_on_root(const std::string& section, MenuEntry entry);

 private:
  struct RootSection {
    std::string header;
    std::vector<MenuEntry> entries;
  };

  HandheldContext& context_;
  std::deque<MenuPage> pages_;
  std::map<std::pair<std::string, const World*>, std::size_t> places_;
  std::vector<RootSection> root_sections_;
  std::map<std::string, std::size_t> section_places_;  ///< By header, in lower case.
};

/// Its label, or else its id as a title.
std::string world_title(const World& world);

// Each adds its pages, and lists them on the root page.
void add_world_pages(Menu& menu, const World& world, Report& report);
void add_scenario_pages(Menu& menu, Report& report);
void add_engine_pages(Menu& menu);

}  // namespace cantrip
