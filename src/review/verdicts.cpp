// What people add to the evidence: a reviewer's verdict, and a game's own reports.

#include <fmt/core.h>

#include "assets/sha256.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "review/standing.hpp"
#include "review/steps.hpp"

namespace cantrip {
namespace {

constexpr std::size_t fewest_hash_digits = 8;

std::string typed_hash(std::string_view option, std::string_view text) {
  std::string digits = lower_case(text);
  if (digits.size() < fewest_hash_digits || digits.size() > 64 ||
      digits.find_first_not_of("0123456789abcdef") != std::string::npos) {
    throw bad_input(
        {.id = "cli.usage",
         .place = std::string(option),
         .cause = fmt::format("'{}' is no hash", text),
         .remedy = fmt::format("copy {} digits or more from 'status'", fewest_hash_digits)});
  }
  return digits;
}

/// The whole hash of the current packet, if that is the one that was named.
std::string current_packet(const AssetFolder& asset, const AssetState& state,
                           const std::string& digits) {
  const auto is_named = [&](const std::string& hash) { return hash.starts_with(digits); };
  const bool has_packet = state.round && state.round->captured;
  if (has_packet && is_named(state.round->captured->packet)) {
    return state.round->captured->packet;
  }
  const std::string remedy = has_packet
                                 ? fmt::format("review the current packet, {}, from its own page",
                                               short_hash(state.round->captured->packet))
                                 : "there is none to review now; see " + asset.command("status");
  if (std::ranges::any_of(state.packets, is_named)) {
    throw refusal_of(
        asset, "asset.old-packet",
        fmt::format("the packet {} is old: the asset has moved on since it was captured",
                    short_hash(digits)),
        remedy);
  }
  throw refusal_of(asset, "asset.unknown-packet",
                   fmt::format("it has no packet {}", short_hash(digits)), remedy);
}

/// The whole hash of a report that this verdict may be on.
std::string reviewable_report(const AssetFolder& asset, const AssetState& state,
                              const recorded::Review& verdict) {
  const std::string digits = typed_hash("--report", verdict.report);
  for (const GameReport& report : state.current_reports()) {
    if (!report.attached.report.starts_with(digits)) {
      continue;
    }
    if (is_same_person(report.attached.author, verdict.reviewer)) {
      throw refusal_of(
          asset, "asset.own-work",
          fmt::format("{} attached that report, and cannot review it", verdict.reviewer),
          "ask someone else");
    }
    if (verdict.role != Role::runtime) {
      throw refusal_of(asset, "asset.report-role", "a game's report is for the runtime reviewer",
                       "give --role runtime");
    }
    if (!report.came_after_promotion) {
      refuse_if_promoted(asset, state);
    }
    return report.attached.report;
  }
  throw refusal_of(asset, "asset.unknown-report",
                   fmt::format("the current candidate has no report {}", short_hash(digits)),
                   "see " + asset.command("status"));
}

}  // namespace

void review_asset(const AssetAccess& access, recorded::Review verdict) {
  const AssetFolder& asset = access.asset;
  verdict.reviewer = declared_name("--reviewer", verdict.reviewer);
  const std::string digits = typed_hash("--packet", verdict.packet);
  const std::unique_ptr<AssetWriter> writer = begin_writing(access, "review");
  const AssetState state = writer->state();
  if (state.is_a_creator(verdict.reviewer)) {
    throw refusal_of(
        asset, "asset.own-work",
        fmt::format("{} is a creator of it, and a creator cannot review their own work",
                    verdict.reviewer),
        "ask someone else");
  }
  verdict.packet = current_packet(asset, state, digits);
  if (verdict.report.empty()) {
    refuse_if_promoted(asset, state);
  } else {
    verdict.report = reviewable_report(asset, state, verdict);
  }
  Report changes;
  verify_asset(asset, state, changes);
  throw_refusals(changes);
  writer->append(verdict);
}

std::string attach_report(const AssetAccess& access, const Path& file, ReportKind kind,
                          const std::string& author) {
  const std::string bytes = read_file(file, limits::model_bytes);
  const recorded::Attach attach{sha256_of(bytes), kind,
                                declared_name("FILE", file.filename().string()),
                                declared_name("--author", author)};
  const std::unique_ptr<AssetWriter> writer = begin_writing(access, "attach");
  const AssetState state = writer->state();
  staged_round(access.asset, state);
  for (const GameReport& earlier : state.current_reports()) {
    if (earlier.attached.report == attach.report) {
      if (earlier.attached.kind != kind) {
        throw refusal_of(access.asset, "asset.report-twice",
                         "those bytes are attached already, as another kind of report",
                         "give each kind a file of its own");
      }
      return writer->store(report_shelf(earlier.attached.name), bytes);
    }
  }
  writer->store(report_shelf(attach.name), bytes);
  writer->append(attach);
  return attach.report;
}

}  // namespace cantrip
