#include "review/standing.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace cantrip {
namespace {

template <typename Shelf>
void verify_stored(const AssetFolder& asset, const Shelf& shelf, std::string_view hash,
                   Report& report) {
  try {
    asset.read(shelf, hash);
  } catch (const Error& error) {
    for (const Diagnostic& fault : error.diagnostics()) {
      // Two phases may share a candidate.
      if (std::ranges::count(report.errors, fault.file, &Diagnostic::file) == 0) {
        report.error(fault);
      }
    }
  }
}

void report_rejections(const AssetFolder& asset, const Verdicts& verdicts, std::string_view of,
                       Report& report) {
  for (const TimedVerdict& verdict : verdicts.all) {
    if (!verdict.accepts) {
      report.error(
          {"asset.rejected", "", asset.id(),
           fmt::format("{} rejected {} for {}", verdict.reviewer, of, name_of(verdict.role)),
           "stage a better candidate; only the same reviewer can withdraw a rejection"});
    }
  }
}

}  // namespace

void verify_round(const AssetFolder& asset, const ReviewRound& round, Report& report) {
  verify_stored(asset, candidate_shelf, round.staged.candidate, report);
  verify_stored(asset, input_shelf, round.staged.resources, report);
  verify_stored(asset, input_shelf, round.staged.originals, report);
  if (round.captured) {
    verify_stored(asset, packet_shelf, round.captured->packet, report);
    verify_stored(asset, page_shelf, round.captured->page, report);
  }
}

void verify_asset(const AssetFolder& asset, const AssetState& state, Report& report) {
  verify_stored(asset, input_shelf, state.brief, report);
  verify_stored(asset, input_shelf, state.rights, report);
  for (const ReviewRound& earlier : state.earlier_phases) {
    verify_round(asset, earlier, report);
  }
  if (state.round) {
    verify_round(asset, *state.round, report);
  }
  for (const GameReport& one : state.current_reports()) {
    verify_stored(asset, report_shelf(one.attached.name), one.attached.report, report);
  }
}

void check_decisions(const AssetFolder& asset, const AssetState& state, Report& report) {
  const ReviewRound& round = state.round.value();
  const recorded::Capture& captured = round.captured.value();
  if (!round.staged.is_last) {
    report.error({"asset.phase-order", "", asset.id(),
                  fmt::format("'{}' is not the brief's last phase", round.staged.phase_name),
                  "once it is accepted, stage the next"});
  } else if (!captured.failed_checks.empty()) {
    report.error({"asset.failed-checks", "", asset.id(),
                  "the packet has failed checks: " + captured.failed_checks,
                  "stage a candidate that passes them"});
  }
  for (const Role role : round.roles_awaited()) {
    report.error({"asset.role-missing", "", asset.id(),
                  fmt::format("the {} review is missing", name_of(role)),
                  "run " + review_command(asset, captured.packet, role)});
  }
  report_rejections(asset, round.verdicts, "the packet", report);
  for (const GameReport& one : state.current_reports()) {
    const std::string what = fmt::format("the report {}", one.attached.name);
    report_rejections(asset, one.verdicts, what, report);
    if (one.decision() == Decision::pending) {
      report.error(
          {"asset.report-pending", "", asset.id(), what + " is pending review",
           "run " + review_command(asset, captured.packet, Role::runtime, one.attached.report)});
    }
  }
}

void throw_refusals(const Report& report) {
  if (!report.errors.empty()) {
    throw Error(ErrorKind::failed, report.errors);
  }
}

std::string review_command(const AssetFolder& asset, std::string_view packet, Role role,
                           std::string_view report) {
  return asset.command(
      "review",
      fmt::format("--packet {}{}{} --role {} --reviewer NAME --verdict VERDICT", short_hash(packet),
                  report.empty() ? "" : " --report ", short_hash(report), name_of(role)));
}

}  // namespace cantrip
