// A `handheld.page` as its file has it, before its names are looked up.
#pragma once

#include "scenario/entity.hpp"

namespace cantrip {

enum class CellType : std::uint8_t { label, text, nav, tool, toggle, slider, picker, action };

struct PickerOption {
  std::string title;
  Phrase value;  ///< As JSON.
};

struct CellPlan {
  CellType type = CellType::label;
  std::string title;
  std::string sub;
  std::string icon;
  std::string text;  ///< Of a label or a text with no `expr`.
  std::optional<Phrase> expr;
  std::optional<Phrase> page;
  std::optional<Phrase> parameter;
  std::optional<Phrase> value;  ///< That an action sets, as JSON.
  std::optional<Phrase> view;
  std::optional<Phrase> tool;  ///< Without it, a tool cell picks among them all.
  bool resets = false;
  std::string event;
  std::optional<double> min;
  std::optional<double> max;
  std::optional<double> step;
  std::vector<PickerOption> options;
  Source source;
};

struct SectionPlan {
  std::string header;
  std::string footer;
  std::vector<CellPlan> cells;
};

/// A page's row on the root page.
struct NavPlan {
  std::string section;
  std::string sub;
  std::string icon;
};

struct PagePlan {
  std::string title;
  std::optional<NavPlan> nav;
  std::vector<SectionPlan> sections;
};

EntityType page_type();

}  // namespace cantrip
