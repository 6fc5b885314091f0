// Holds what was measured to what the brief demands. Nothing here draws.
#pragma once

#include "bench/compare.hpp"
#include "evidence/contrast.hpp"
#include "evidence/screening.hpp"

namespace cantrip {

struct SubjectCost {
  Cost plain;
  Cost worst;  ///< The highest of each count, over every set of variants.
  Budget own;  ///< What its file allows.

  /// Of its file's budget, and of those of an action's effects, with any set of variants.
  std::vector<std::string> overruns;
};

SubjectCost cost_in_every_variant(Subject& subject);

EvidenceCheck check_cost(const SubjectCost& cost, const Demands& demands);

/// `life` is the subject's, which may be `never`.
EvidenceCheck check_flashes(std::span<const ScreenedLook> looks, const CaptureSettings& settings,
                            Ticks life, const Demands& demands);

/// Nothing for a loading, whose one budget is for the sum of its lines.
std::optional<double> budget_for(const SpeedLine& line, const TimeBudgets& budgets);

EvidenceCheck check_speed(const SpeedReport& speed, const Demands& demands);

/// One of `device_class_names`, or "other".
std::string_view class_of_device(const gpu::DeviceInfo& device);

EvidenceCheck check_device_class(const gpu::DeviceInfo& device, const Demands& demands);
EvidenceCheck check_view(std::span<const ScreenedLook> looks, const Framing& framing,
                         const Demands& demands);
EvidenceCheck check_coverage(std::span<const ScreenedLook> looks, const Demands& demands);

/// The brief must have a region.
EvidenceCheck check_keep_clear(std::span<const ScreenedLook> looks, const Demands& demands);
EvidenceCheck check_contrast(std::span<const ContrastReading> readings, const Demands& demands);
EvidenceCheck check_defined_variants(const Subject& subject, const Demands& demands);

}  // namespace cantrip
