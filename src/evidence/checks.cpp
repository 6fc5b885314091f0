#include "evidence/checks.hpp"

#include <fmt/format.h>

namespace cantrip {
namespace {

/// Collects what is wrong, and makes one line of it.
class CheckNotes {
 public:
  explicit CheckNotes(std::string name) : name_(std::move(name)) {}

  void note(CheckOutcome outcome, std::string text) {
    notes_.emplace_back(outcome, std::move(text));
  }

  void fail(std::string text) { note(CheckOutcome::fail, std::move(text)); }
  void warn(std::string text) { note(CheckOutcome::warning, std::move(text)); }

  /// The gravest notes come first. With none, it passes and says `measured`.
  EvidenceCheck verdict(std::string measured) {
    constexpr std::size_t most_told = 4;
    if (notes_.empty()) {
      return {name_, CheckOutcome::pass, std::move(measured)};
    }
    std::ranges::stable_sort(notes_, std::greater<>(), &Note::first);
    std::string summary = notes_.front().second;
    for (std::size_t index = 1; index < std::min(notes_.size(), most_told); ++index) {
      summary += "; " + notes_[index].second;
    }
    if (notes_.size() > most_told) {
      summary += fmt::format("; and {} more", notes_.size() - most_told);
    }
    return {name_, notes_.front().first, summary};
  }

 private:
  using Note = std::pair<CheckOutcome, std::string>;

  std::string name_;
  std::vector<Note> notes_;
};

CheckOutcome failure_if(bool is_demanded) {
  return is_demanded ? CheckOutcome::fail : CheckOutcome::warning;
}

/// With none first.
std::vector<Variants> variant_sets_of(const Subject& subject) {
  std::vector<Variants> sets(1);
  for (const Look look : subject.looks()) {
    const std::size_t count = look ? sets.size() : 0;
    for (std::size_t index = 0; index < count; ++index) {
      sets.push_back(sets[index].with(*look));
    }
  }
  return sets;
}

std::string flash_failure_text(const ScreenedLook& look) {
  const FlashReport& report = *std::ranges::find_if_not(look.flashes, &FlashReport::passed);
  const FlashFailure& failure = report.failures.front();
  return fmt::format("{} fails {} with {:g} {} flashes in a second, from {:.2f} to {:.2f} s",
                     name_of_look(look.look),
                     flash_standard_names.at(static_cast<std::size_t>(report.standard)),
                     failure.flashes, failure.kind == FlashKind::red ? "red" : "general",
                     failure.from, failure.to);
}

std::string coverage_text(const CoverageSeries& series, Look look, std::string_view place) {
  return fmt::format("{} covers {:.1f}% of {} at {:.2f} s", name_of_look(look), 100.0 * series.peak,
                     place, to_seconds(series.peak_time));
}

std::string over_share_text(const std::string& measured, double limit) {
  return fmt::format("{}, over the brief's {:g}%", measured, 100.0 * limit);
}

void note_unmeasured_budgets(const SpeedReport& speed, const TimeBudgets& budgets,
                             CheckNotes& notes) {
  const auto has_lines_of = [&](SpeedScope scope) {
    return std::ranges::count(speed.lines, scope, &SpeedLine::scope) > 0;
  };
  if ((budgets.steady.gpu || budgets.peak.gpu) && !has_lines_of(SpeedScope::gpu)) {
    notes.fail("the brief has a gpu budget, which a software device cannot meet");
  }
  if ((budgets.steady.software || budgets.peak.software) && !has_lines_of(SpeedScope::software)) {
    notes.warn("the brief's software budget is not measured on a GPU");
  }
}

}  // namespace

SubjectCost cost_in_every_variant(Subject& subject) {
  const Action* action = subject.action();
  SubjectCost made{.own = action != nullptr ? action->budget
                                            : subject.effects().front()->data().budget};
  std::vector<std::string> told;
  for (const Variants variants : variant_sets_of(subject)) {
    subject.choose(variants);
    const std::string name = variants == Variants() ? "no variant" : variants.text();
    const auto hold = [&](const Budget& budget, const Cost& cost, const std::string& id) {
      for (const Diagnostic& fault : overruns(budget, cost, id)) {
        if (std::ranges::count(told, id + fault.place) == 0) {
          told.push_back(id + fault.place);
          made.overruns.push_back(fmt::format("in {} with {}, {}", id, name, fault.cause));
        }
      }
    };
    for (const Effect* effect : subject.effects()) {
      hold(effect->data().budget, effect->cost(), effect->id());
    }
    const Cost cost = action != nullptr ? plan_of(*action).cost : subject.effects().front()->cost();
    hold(made.own, cost, subject.id());
    made.plain = variants == Variants() ? cost : made.plain;
    for (const BudgetLine& line : budget_lines) {
      made.worst.*line.amount = std::max(made.worst.*line.amount, cost.*line.amount);
    }
  }
  subject.choose(Variants());
  return made;
}

EvidenceCheck check_cost(const SubjectCost& cost, const Demands& demands) {
  CheckNotes notes("budget");
  for (const std::string& overrun : cost.overruns) {
    notes.fail(overrun);
  }
  std::size_t limits = 0;
  for (std::size_t index = 0; index < budget_lines.size(); ++index) {
    const BudgetLine& line = budget_lines.at(index);
    const std::optional<std::uint64_t> limit = demands.budget.at(index);
    limits += (limit ? 1 : 0) + (cost.own.at(index) ? 1 : 0);
    if (limit && cost.worst.*line.amount > *limit) {
      notes.fail(fmt::format(
          "up to {} {}{}, over the brief's {}", line.text_of(cost.worst.*line.amount), line.excess,
          cost.plain.*line.amount > *limit ? "" : " in a variant", line.text_of(*limit)));
    }
  }
  return notes.verdict(fmt::format(
      "particles {}, lights {} and draws {} at most, {}", cost.worst.particles, cost.worst.lights,
      cost.worst.draws,
      limits > 0 ? "within every limit" : "and neither its file nor the brief sets a limit"));
}

EvidenceCheck check_flashes(std::span<const ScreenedLook> looks, const CaptureSettings& settings,
                            Ticks life, const Demands& demands) {
  CheckNotes notes("flash");
  const auto reduced = std::ranges::find(looks, Look(Variant::reduced_flash), &ScreenedLook::look);
  const bool has_refuge = reduced != looks.end() && !reduced->flashes_too_much();
  for (const ScreenedLook& look : looks) {
    if (look.flashes_too_much()) {
      notes.note(failure_if(demands.is_flash_safe || !has_refuge), flash_failure_text(look));
    }
  }
  if (std::ranges::any_of(looks, &ScreenedLook::flashes_too_much)) {
    if (reduced == looks.end()) {
      notes.fail("it has no reducedFlash variant");
    } else if (has_refuge) {
      notes.warn(demands.is_flash_safe ? "reducedFlash passes, but the brief has flashSafe"
                                       : "reducedFlash passes");
    }
  }

  const double seconds = to_seconds(settings.screening_length);
  if (life != never && life > settings.screening_length) {
    notes.note(
        failure_if(demands.is_flash_safe),
        fmt::format("only the first {:g} s of {:g} were screened", seconds, to_seconds(life)));
  }
  std::vector<std::string_view> standards;
  standards.reserve(demands.flash_standards.size());
  for (const FlashStandard standard : demands.flash_standards) {
    standards.push_back(flash_standard_names.at(static_cast<std::size_t>(standard)));
  }
  float risk = 0.0F;
  for (const ScreenedLook& look : looks) {
    for (const FlashReport& report : look.flashes) {
      risk = std::max(risk, std::ranges::max(report.worst, {}, &FlashRisk::risk).risk);
    }
  }
  return notes.verdict(fmt::format(
      "passes {}{} over {} {:.2f} s{}, at {} fps, and comes to {:.0f}% of the limit",
      fmt::join(standards, " and "), looks.size() > 1 ? " in every look" : "",
      life == never ? "the first" : "its whole", seconds,
      life == never ? " of an endless life" : "", settings.screening_fps, 100.0F * risk));
}

std::optional<double> budget_for(const SpeedLine& line, const TimeBudgets& budgets) {
  if (line.stage == SpeedStage::loading) {
    return std::nullopt;
  }
  const FrameBudget& frame = line.stage == SpeedStage::steady ? budgets.steady : budgets.peak;
  if (line.scope == SpeedScope::cpu) {
    return frame.cpu;
  }
  return line.scope == SpeedScope::gpu ? frame.gpu : frame.software;
}

EvidenceCheck check_speed(const SpeedReport& speed, const Demands& demands) {
  CheckNotes notes("speed");
  const TimeBudgets& budgets = demands.time_budgets;
  double loading = 0.0;
  std::string frames;
  for (const SpeedLine& line : speed.lines) {
    const double median = line.candidate.median;
    const std::string measured =
        fmt::format("{} {} {:.3g} ms", name_of(line.stage), name_of(line.scope), median);
    loading += line.stage == SpeedStage::loading ? median : 0.0;
    frames += line.stage == SpeedStage::loading ? "" : ", " + measured;
    if (const std::optional<double> limit = budget_for(line, budgets); limit && median > *limit) {
      notes.fail(fmt::format("{}, over the brief's {:g}", measured, *limit));
    }
    if (line.is_flagged()) {
      notes.warn(fmt::format("{}, against the baseline's {:.3g}", measured, line.baseline->median));
    }
  }
  if (budgets.loading && loading > *budgets.loading) {
    notes.fail(fmt::format("loading {:.1f} ms, over the brief's {:g}", loading, *budgets.loading));
  }
  note_unmeasured_budgets(speed, budgets, notes);
  return notes.verdict(fmt::format("loading {:.1f} ms{}", loading, frames));
}

std::string_view class_of_device(const gpu::DeviceInfo& device) {
  switch (device.kind) {
    case gpu::DeviceKind::software:
      return "software";
    case gpu::DeviceKind::integrated:
      return "integrated";
    case gpu::DeviceKind::discrete:
      return "discrete";
    default:
      return "other";
  }
}

EvidenceCheck check_device_class(const gpu::DeviceInfo& device, const Demands& demands) {
  CheckNotes notes("device");
  const std::string_view wanted =
      device_class_names.at(static_cast<std::size_t>(demands.device_class));
  const std::string told = fmt::format("{} is of the class {}, and the brief asks for {}",
                                       device.name, class_of_device(device), wanted);
  if (demands.device_class != DeviceClass::any && wanted != class_of_device(device)) {
    notes.fail(told);
  }
  return notes.verdict(told);
}

EvidenceCheck check_view(std::span<const ScreenedLook> looks, const Framing& framing,
                         const Demands& demands) {
  // A square of about 23 pixels at 1920x1080.
  constexpr double least_seen = 0.00025;
  CheckNotes notes("view");
  const auto told = [&](const ScreenedLook& look) {
    return fmt::format("from {:.3g} m, {} shows in {:.3g}% of the screen at most", framing.distance,
                       name_of_look(look.look), 100.0 * look.most_seen);
  };
  for (const ScreenedLook& look : looks) {
    if (look.most_seen < least_seen) {
      notes.note(failure_if(demands.view_distance.has_value()),
                 fmt::format("{}, under the {:g}% that is visible", told(look), 100 * least_seen));
    }
  }
  return notes.verdict(told(looks.front()));
}

EvidenceCheck check_coverage(std::span<const ScreenedLook> looks, const Demands& demands) {
  CheckNotes notes("coverage");
  const ScreenedLook& worst = most_covering(looks);
  const std::string measured = coverage_text(worst.screen, worst.look, "the screen");
  if (!demands.max_coverage) {
    return notes.verdict(measured + ", and the brief sets no limit");
  }
  if (worst.screen.peak > *demands.max_coverage) {
    notes.fail(over_share_text(measured, *demands.max_coverage));
  }
  return notes.verdict(
      fmt::format("{}, within the brief's {:g}%", measured, 100.0 * *demands.max_coverage));
}

EvidenceCheck check_keep_clear(std::span<const ScreenedLook> looks, const Demands& demands) {
  CheckNotes notes("keep-clear");
  std::vector<std::string> measured;
  for (std::size_t index = 0; index < demands.keep_clear.size(); ++index) {
    const ClearRegion& region = demands.keep_clear[index];
    const ScreenedLook& worst = most_covering(looks, index);
    const CoverageSeries& series = worst.regions[index];
    if (series.peak > region.max_coverage) {
      notes.fail(over_share_text(coverage_text(series, worst.look, "'" + region.name + "'"),
                                 region.max_coverage));
    }
    measured.push_back(fmt::format("{:.1f}% of '{}' is covered, within {:g}%", 100.0 * series.peak,
                                   region.name, 100.0 * region.max_coverage));
  }
  return notes.verdict(fmt::format("{}", fmt::join(measured, "; ")));
}

EvidenceCheck check_contrast(std::span<const ContrastReading> readings, const Demands& demands) {
  CheckNotes notes("contrast");
  const double least = demands.min_contrast.value_or(advised_contrast);
  if (readings.empty()) {
    notes.warn("the brief has a minContrast, and there is no indicator to measure");
  }
  double lowest = std::numeric_limits<double>::max();
  for (const ContrastReading& reading : readings) {
    lowest = std::min(lowest, reading.ratio);
    if (reading.ratio < least) {
      notes.note(
          failure_if(demands.min_contrast.has_value()),
          fmt::format("{} has {:.2f}:1 on the {} stage{}, under {:g}:1", reading.indicator,
                      reading.ratio, reading.stage, reading.look ? " in highContrast" : "", least));
    }
  }
  return notes.verdict(fmt::format("the lowest is {:.2f}:1, held to {:g}:1", lowest, least));
}

EvidenceCheck check_defined_variants(const Subject& subject, const Demands& demands) {
  CheckNotes notes("variants");
  for (const Effect* effect : subject.effects()) {
    std::vector<std::string_view> demanded;
    std::vector<std::string_view> others;
    for (const Variant variant : all_variants) {
      if (!effect->data().variants_within().has(variant)) {
        (demands.variants.has(variant) ? demanded : others).push_back(name_of(variant));
      }
    }
    if (!demanded.empty()) {
      notes.fail(fmt::format("{} lacks {}, which the brief demands", effect->id(),
                             fmt::join(demanded, ", ")));
    }
    if (!others.empty()) {
      notes.warn(fmt::format("{} lacks {}", effect->id(), fmt::join(others, ", ")));
    }
  }
  return notes.verdict(subject.effects().empty() ? "it plays no effects" : "all four are defined");
}

}  // namespace cantrip
