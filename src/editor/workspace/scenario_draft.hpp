#pragma once

#include "author/scenario_sheet.hpp"
#include "scenario/entity.hpp"

namespace cantrip {

/// One state of a scenario's file.
class ScenarioDraft {
 public:
  /// As it was read. It is taken apart only when it is first listed or edited.
  explicit ScenarioDraft(ScenarioFile file) : as_read_(std::move(file)) {}
  explicit ScenarioDraft(ScenarioSheet sheet) : sheet_(std::move(sheet)) {}

  /// Of a native file, it is what that converts to.
  const ScenarioSheet& sheet() const;

  /// Whether it was read from a native layout, which saving must not replace.
  bool is_native() const;

  /// What a reader is to be given for it, if it lies where `place` does.
  ScenarioFile file_at(const ScenarioFile& place) const;

 private:
  std::optional<ScenarioFile> as_read_;
  mutable std::optional<ScenarioSheet> sheet_;
  mutable bool is_native_ = false;
};

using ScenarioText = std::shared_ptr<const ScenarioDraft>;

/// Where a scenario came from, and what is there. All states of the work that play it share this,
/// so undoing can bring an earlier scenario back, and cannot save one over another.
struct ScenarioHome {
  ScenarioFile place;      ///< With the text that was last read or written.
  std::string shipped_id;  ///< Empty if it is the user's own.
  ScenarioText saved;

  static std::shared_ptr<ScenarioHome> of(const ScenarioFile& file);
};

}  // namespace cantrip
