#include "review/status.hpp"

#include <sstream>

#include <fmt/core.h>

#include "assets/sha256.hpp"
#include "author/shell_word.hpp"
#include "core/limits.hpp"
#include "review/standing.hpp"
#include "review/steps.hpp"

namespace cantrip {
namespace {

std::vector<EvidenceCheck> checks_in_packet(const AssetFolder& asset, const std::string& packet) {
  const SealedFiles sealed = asset.read(packet_shelf, packet);
  Report report;
  const JsonDocument document(sealed.files.at(sealed.entry), sealed.entry, report);
  std::vector<EvidenceCheck> checks;
  for (const JsonNode& check : document.root()["checks"].items()) {
    checks.push_back(
        {check["name"].string().value(),
         static_cast<CheckOutcome>(check["outcome"].choice(check_outcome_names).value()),
         check["summary"].string().value()});
  }
  return checks;
}

/// Nothing is edited on a machine that does not have the staged file at all.
std::vector<std::string> sources_edited_since(const AssetFolder& asset,
                                              const recorded::Stage& staged) {
  std::vector<std::string> edited;
  if (!FileStamp::of(staged.source).size) {
    return edited;
  }
  for (const auto& [name, sha256] : originals_in(asset.read(input_shelf, staged.originals))) {
    const Path file = Path(staged.source).parent_path() / name;
    try {
      if (sha256_of(read_file(file, limits::model_bytes)) != sha256) {
        edited.push_back(name);
      }
    } catch (const Error&) {
      edited.push_back(name);  // It is gone.
    }
  }
  return edited;
}

bool has_report(const AssetState& state, Decision decision) {
  return std::ranges::count(state.current_reports(), decision, &GameReport::decision) > 0;
}

AssetStanding standing_by_records(const AssetState& state) {
  using enum AssetStanding;
  if (!state.round) {
    return begun;
  }
  const ReviewRound& round = *state.round;
  if (!round.captured) {
    return staged;
  }
  if (round.verdicts.has_rejection() || has_report(state, Decision::rejected)) {
    return rejected;
  }
  if (state.is_promoted()) {
    return promoted;
  }
  if (round.staged.is_last && !round.captured->failed_checks.empty()) {
    return failed;
  }
  const bool awaits_a_report = round.staged.is_last && has_report(state, Decision::pending);
  return round.is_accepted() && !awaits_a_report ? accepted : in_review;
}

std::string stage_again(const AssetFolder& asset, const recorded::Stage& staged, bool names_phase) {
  const auto word_for = [](const Path& path) {
    std::error_code ignored;
    return shell_word(std::filesystem::proximate(path, ignored));
  };
  std::string words = word_for(staged.source);
  std::istringstream libraries(staged.libraries);
  for (std::string library; std::getline(libraries, library);) {
    words += " --library " + word_for(library);
  }
  return asset.command("stage",
                       names_phase ? words + " --phase " + shell_word(staged.phase_name) : words);
}

/// The earliest step whose files have changed is the one to take again.
std::string way_to_mend(const AssetFolder& asset, const AssetState& state) {
  const auto is_whole = [&asset](const ReviewRound& round) {
    Report report;
    verify_round(asset, round, report);
    return report.errors.empty();
  };
  if (!asset.is_intact(input_shelf, state.brief) || !asset.is_intact(input_shelf, state.rights)) {
    return asset.command("revise", "--brief FILE --rights FILE");
  }
  for (const ReviewRound& earlier : state.earlier_phases) {
    if (!is_whole(earlier)) {
      return state.is_promoted() ? asset.command("revise")
                                 : stage_again(asset, earlier.staged, true);
    }
  }
  const ReviewRound& round = state.round.value();
  if (!is_whole({round.staged})) {
    return stage_again(asset, round.staged, state.open_phase() != round.staged.phase);
  }
  if (!is_whole(round)) {
    return asset.command(state.is_promoted() ? "revise" : "capture");
  }
  return asset.command("attach", "FILE --kind KIND --author NAME");
}

std::vector<std::string> awaited_reviews(const AssetFolder& asset, const AssetState& state) {
  const std::string& packet = state.round->captured->packet;
  std::vector<std::string> commands;
  for (const Role role : state.round->roles_awaited()) {
    commands.push_back(review_command(asset, packet, role));
  }
  for (const GameReport& report : state.current_reports()) {
    if (report.decision() == Decision::pending) {
      commands.push_back(review_command(asset, packet, Role::runtime, report.attached.report));
    }
  }
  return commands;
}

/// A better candidate, or better evidence of this one: a check may have failed for its device.
std::vector<std::string> ways_past_a_no(const AssetFolder& asset, const AssetState& state) {
  if (state.is_promoted() || has_report(state, Decision::rejected)) {
    return {asset.command("revise")};
  }
  const ReviewRound& round = *state.round;
  std::vector<std::string> commands;
  if (state.has_attempts_left()) {
    commands.push_back(stage_again(asset, round.staged, false));
  }
  if (!round.verdicts.has_rejection() || commands.empty()) {
    commands.push_back(asset.command("capture", round.verdicts.all.empty() ? "" : "--again"));
  }
  return commands;
}

std::vector<std::string> next_commands(const AssetStatus& status) {
  const AssetFolder& asset = status.asset;
  const AssetState& state = status.state;
  switch (status.standing) {
    case AssetStanding::begun:
      return {asset.command("stage", "FILE")};
    case AssetStanding::staged:
      return {asset.command("capture")};
    case AssetStanding::in_review:
    case AssetStanding::promoted:
      return awaited_reviews(asset, state);
    case AssetStanding::failed:
    case AssetStanding::rejected:
      return ways_past_a_no(asset, state);
    case AssetStanding::accepted:
      return {state.round->staged.is_last ? asset.command("promote", "--to DIR")
                                          : stage_again(asset, state.round->staged, false)};
    case AssetStanding::changed:
      break;
  }
  return {way_to_mend(asset, state)};
}

}  // namespace

AssetStatus status_of(const AssetFolder& asset) {
  const Ledger ledger = read_begun_ledger(asset);
  AssetStatus status{.asset = asset,
                     .ledger = ledger,
                     .state = AssetState(ledger.records),
                     .writer = writer_of(asset),
                     .interruptions = interruptions_of(asset)};
  const AssetState& state = status.state;
  Report changes;
  verify_asset(asset, state, changes);
  status.changes = changes.errors;
  status.standing = status.changes.empty() ? standing_by_records(state) : AssetStanding::changed;
  if (status.changes.empty()) {
    std::ranges::transform(brief_of(asset, state).phases, std::back_inserter(status.phases),
                           &ReviewPhase::name);
    if (state.round) {
      status.edited_sources = sources_edited_since(asset, state.round->staged);
    }
    if (state.round && state.round->captured) {
      status.checks = checks_in_packet(asset, state.round->captured->packet);
    }
  }
  status.next = next_commands(status);
  if (status.writer && status.writer->life != WriterLife::working) {
    status.next.insert(status.next.begin(), asset.command("recover"));
  }
  return status;
}

}  // namespace cantrip
