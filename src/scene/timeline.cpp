#include "scene/timeline.hpp"

namespace cantrip {

void Timeline::seek(Ticks time) {
  for (Edits& edits : edited_) {
    const Setting* due = edits.keys.at(time);
    if (due != edits.applied) {
      edits.parameter->restore(due != nullptr ? *due : edits.before_any);
      edits.applied = due;
      ++changes_;
    }
  }
}

void Timeline::set(Ticks time, const Parameter& parameter, const Setting& setting) {
  seek(time);
  Setting previous = parameter.setting();
  parameter.set(setting);

  auto edits = std::ranges::find(edited_, &parameter, &Edits::parameter);
  if (edits == edited_.end()) {
    edits = edited_.insert(edits, {.parameter = &parameter, .before_any = std::move(previous)});
  }
  edits->keys.put(time, parameter.setting());
  edits->applied = edits->keys.at(time);
  ++changes_;
}

void Timeline::set_throughout(const Parameter& parameter, const Setting& setting) {
  parameter.set(setting);
  std::erase_if(edited_, [&](const Edits& edits) { return edits.parameter == &parameter; });
  ++changes_;
}

void Timeline::clear() {
  seek(-1);
  edited_.clear();
}

void Timeline::visit_edits(const Parameter& parameter, Ticks from, Ticks until,
                           const std::function<void(Ticks, const Setting&)>& visit) const {
  const auto edits = std::ranges::find(edited_, &parameter, &Edits::parameter);
  if (edits != edited_.end()) {
    const Setting* first = edits->keys.at(from);
    visit(from, first != nullptr ? *first : edits->before_any);
    edits->keys.visit_between(from, until, visit);
  }
}

std::optional<Ticks> Timeline::next_edit(const Parameter& parameter, Ticks time) const {
  const auto edits = std::ranges::find(edited_, &parameter, &Edits::parameter);
  return edits != edited_.end() ? edits->keys.next_after(time) : std::nullopt;
}

std::vector<Ticks> Timeline::times() const {
  std::vector<Ticks> all;
  for (const Edits& edits : edited_) {
    edits.keys.append_times(all);
  }
  return all;
}

}  // namespace cantrip
