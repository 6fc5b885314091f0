// The steps from a finished effect to a sealed bundle (docs/assets.md). Each holds the asset's lock
// while it runs, and throws an Error with its reason if the rules do not allow it.
#pragma once

#include <chrono>
#include <functional>

#include "evidence/evidence.hpp"
#include "review/asset_writer.hpp"
#include "review/resources.hpp"

namespace cantrip {

struct AssetAccess {
  AssetFolder asset;
  std::chrono::milliseconds patience{10'000};  ///< With another writer.
  std::function<void(std::string_view)> tell = [](std::string_view /*note*/) {};
};

struct InitRequest {
  std::string creator;
  Path brief;
  Path rights;
  std::optional<int> max_candidates;
  std::optional<int> max_revisions;
};

void init_asset(const AssetAccess& access, const InitRequest& request);

/// What is left out stays as it was.
struct ReviseRequest {
  std::optional<std::string> creator;
  std::optional<Path> brief;
  std::optional<Path> rights;
  std::string reason;
  std::optional<int> max_candidates;  ///< It can only be lowered.
};

/// Returns false, and begins no version, if this same revision was the last thing to happen, or if
/// it only mends the stored brief or rights.
bool revise_asset(const AssetAccess& access, const ReviseRequest& request);

struct StageRequest {
  Path file;
  std::vector<Path> libraries;
  std::optional<std::string> phase;  ///< Or else the latest that is open.
};

struct StageOutcome {
  std::vector<CandidateResource> resources;
  bool was_staged_already = false;
  bool spent_an_attempt = false;
};

StageOutcome stage_asset(const AssetAccess& access, const StageRequest& request, Report& report);

struct CaptureRequest {
  gpu::DeviceOptions device;
  bool voids_verdicts = false;  ///< Or else a packet that has any is not replaced.
  std::function<Evidence(const EvidenceRequest&)> gather = gather_evidence;
};

std::vector<EvidenceCheck> capture_asset(const AssetAccess& access, const CaptureRequest& request);

/// Its packet and its report may be given by their first eight digits or more.
void review_asset(const AssetAccess& access, recorded::Review verdict);

/// Gives the report's hash.
std::string attach_report(const AssetAccess& access, const Path& file, ReportKind kind,
                          const std::string& author);

/// The bundle is the folder `to`/ID. One of an earlier version there is replaced in one step.
recorded::Promote promote_asset(const AssetAccess& access, const Path& to);

/// Gives what it took over, if a writer had died.
std::optional<Interruption> recover_asset(const AssetAccess& access);

}  // namespace cantrip
