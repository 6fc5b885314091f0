// A status, for a person and for a program.

#include <fmt/format.h>

#include "review/fields_text.hpp"
#include "review/history.hpp"
#include "review/status.hpp"

namespace cantrip {
namespace {

constexpr std::array<std::string_view, 3> writer_life_names{"working", "dead", "unknown"};

template <typename Enum, std::size_t Count>
std::string_view named(const std::array<std::string_view, Count>& names, Enum value) {
  return names[static_cast<std::size_t>(value)];
}

std::string_view decision_name(const AssetStatus& status, Decision decision) {
  const bool is_void = decision == Decision::accepted && !status.changes.empty();
  return is_void ? "void" : named(decision_names, decision);
}

/// The roles that must speak, and any other that has.
std::vector<Role> roles_in(const ReviewRound& round) {
  std::vector<Role> roles;
  std::ranges::copy_if(all_roles, std::back_inserter(roles), [&](Role role) {
    return round.staged.needs(role) || round.verdicts.of(role) != Decision::pending;
  });
  return roles;
}

std::vector<std::string> reviewers_in(const Verdicts& verdicts, Role role) {
  std::vector<std::string> names;
  for (const TimedVerdict& verdict : verdicts.all) {
    if (verdict.role == role && verdict.accepts == (verdicts.of(role) == Decision::accepted)) {
      names.push_back(verdict.reviewer);
    }
  }
  return names;
}

std::string phase_name(const AssetStatus& status) {
  if (status.state.round) {
    return status.state.round->staged.phase_name;
  }
  return status.phases.empty() ? "" : status.phases.at(status.state.open_phase());
}

class StatusPrinter {
 public:
  explicit StatusPrinter(const AssetStatus& status) : status_(status), state_(status.state) {}

  std::string print() {
    text_ = fmt::format("{}, version {}: {}\n", status_.asset.id(), state_.version,
                        status_.standing_name());
    row("creator", state_.creators.back());
    if (status_.phases.size() > 1) {
      row("phase", fmt::format("{}, of {}", phase_name(status_), fmt::join(status_.phases, " > ")));
    }
    row("attempts",
        fmt::format("{} of {} spent", state_.candidates.size(), state_.limits.max_candidates));
    if (state_.round) {
      print_round(*state_.round);
    }
    if (!state_.promotions.empty()) {
      const Promotion& last = state_.promotions.back();
      row("bundle", fmt::format("{}, of version {}", last.promoted.folder, last.version));
      row("seal", last.promoted.seal);
    }
    print_troubles();
    list("Next", status_.next);
    return text_;
  }

 private:
  void row(std::string_view name, std::string_view value) {
    text_ += fmt::format("  {:<15}{}\n", name, value);
  }

  void list(std::string_view title, std::span<const std::string> lines) {
    if (!lines.empty()) {
      text_ += fmt::format("{}:\n  {}\n", title, fmt::join(lines, "\n  "));
    }
  }

  void print_round(const ReviewRound& round) {
    row("candidate", round.staged.candidate);
    if (round.captured) {
      row("packet", round.captured->packet);
      row("page", status_.asset.path_of(page_shelf, round.captured->page).string());
      text_ += status_.checks.empty() ? "" : "Checks, which approve nothing:\n";
      for (const EvidenceCheck& check : status_.checks) {
        row(check.name,
            fmt::format("{:<10}{}", named(check_outcome_names, check.outcome), check.summary));
      }
      text_ += "Reviews:\n";
      for (const Role role : roles_in(round)) {
        const std::vector<std::string> names = reviewers_in(round.verdicts, role);
        row(name_of(role), fmt::format("{}{}{}", decision_name(status_, round.verdicts.of(role)),
                                       names.empty() ? "" : "  ", fmt::join(names, ", ")));
      }
    }
    for (const GameReport& report : state_.current_reports()) {
      const recorded::Attach& attached = report.attached;
      row(fmt::format("{} report", named(report_kind_names, attached.kind)),
          fmt::format(
              "{}  {}, from {}: {}", decision_name(status_, report.decision()), attached.name,
              attached.author,
              status_.asset.path_of(report_shelf(attached.name), attached.report).string()));
    }
  }

  void print_troubles() {
    std::vector<std::string> lines;
    for (const PageFacts::Past& past : history_of(status_.ledger)) {
      if (past.is_failure) {
        lines.push_back(past.text);
      }
    }
    list("Failures so far", lines);
    lines.clear();
    for (const Diagnostic& change : status_.changes) {
      lines.push_back(fmt::format("{} {}", change.file, change.cause));
    }
    list("Changed", lines);
    list("Edited since it was staged, and so not in the candidate", status_.edited_sources);
    if (const std::optional<WriterSighting>& writer = status_.writer) {
      constexpr std::array<std::string_view, 3> lives{
          "is writing it now", "died before it finished", "has not finished, on another machine"};
      text_ += fmt::format("Note: {} {}.\n", writer->note.text(), named(lives, writer->life));
    }
  }

  const AssetStatus& status_;
  const AssetState& state_;
  std::string text_;
};

void write_or_null(JsonWriter& out, std::string_view key, std::string_view text) {
  if (text.empty()) {
    out.key(key).null();
  } else {
    out.member(key, text);
  }
}

void write_text_list(JsonWriter& out, std::string_view key, std::span<const std::string> texts) {
  out.key(key).begin_array();
  for (const std::string& text : texts) {
    out.value(text);
  }
  out.end_array();
}

void write_round(JsonWriter& out, const AssetStatus& status) {
  const ReviewRound round = status.state.round.value_or(ReviewRound());
  write_or_null(out, "candidate", round.staged.candidate);
  write_or_null(out, "packet", round.captured ? round.captured->packet : "");
  write_or_null(
      out, "page",
      round.captured ? status.asset.path_of(page_shelf, round.captured->page).string() : "");
  out.key("checks").begin_array();
  for (const EvidenceCheck& check : status.checks) {
    out.begin_object().member("name", check.name);
    out.member("outcome", named(check_outcome_names, check.outcome));
    out.member("summary", check.summary).end_object();
  }
  out.end_array().key("reviews").begin_array();
  for (const Role role : roles_in(round)) {
    out.begin_object().member("role", name_of(role));
    out.member("decision", decision_name(status, round.verdicts.of(role)));
    write_text_list(out, "reviewers", reviewers_in(round.verdicts, role));
    out.end_object();
  }
  out.end_array().key("reports").begin_array();
  for (const GameReport& report : status.state.current_reports()) {
    const recorded::Attach& attached = report.attached;
    out.begin_object().member("report", attached.report).member("name", attached.name);
    out.member("kind", named(report_kind_names, attached.kind)).member("author", attached.author);
    out.member("decision", decision_name(status, report.decision())).end_object();
  }
  out.end_array();
}

void write_writers(JsonWriter& out, const AssetStatus& status) {
  if (status.writer) {
    write_fields(out.key("writer").begin_object(), status.writer->note);
    out.member("life", named(writer_life_names, status.writer->life)).end_object();
  } else {
    out.key("writer").null();
  }
  out.key("interruptions").begin_array();
  for (const Interruption& interruption : status.interruptions) {
    write_fields(out.begin_object(), interruption.writer);
    out.member("folder", interruption.folder.string()).end_object();
  }
  out.end_array();
}

}  // namespace

std::string status_text(const AssetStatus& status) {
  return StatusPrinter(status).print();
}

void write_status(JsonWriter& out, const AssetStatus& status) {
  const AssetState& state = status.state;
  out.begin_object().member("id", status.asset.id()).member("version", state.version);
  out.member("state", status.standing_name()).member("creator", state.creators.back());
  write_or_null(out, "phase", phase_name(status));
  write_text_list(out, "phases", status.phases);
  out.key("attempts").begin_object().member("spent", state.candidates.size());
  out.member("allowed", state.limits.max_candidates).end_object();
  write_round(out, status);

  out.key("promotions").begin_array();
  for (const Promotion& promotion : state.promotions) {
    out.begin_object().member("version", promotion.version).member("seal", promotion.promoted.seal);
    out.member("folder", promotion.promoted.folder).end_object();
  }
  out.end_array().key("changed").begin_array();
  for (const Diagnostic& change : status.changes) {
    out.value(change.file);
  }
  write_text_list(out.end_array(), "edited", status.edited_sources);
  write_writers(out, status);
  out.key("history").begin_array();
  for (const PageFacts::Past& past : history_of(status.ledger)) {
    out.begin_object().member("time", past.time).member("text", past.text);
    out.member("failure", past.is_failure).end_object();
  }
  write_text_list(out.end_array(), "next", status.next);
  out.end_object();
}

}  // namespace cantrip
