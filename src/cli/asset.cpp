#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/messages.hpp"
#include "cli/option_values.hpp"
#include "core/text.hpp"
#include "review/history.hpp"
#include "review/lifecycle.hpp"
#include "review/status.hpp"

namespace cantrip {
namespace {

constexpr const char* asset_notes =
    R"(Every step ends by saying what to run next. Names are declared, and not authenticated.

Example:
  cantrip new brief brief.json
  cantrip new rights rights.json
  cantrip asset init nova --creator artist --brief brief.json --rights rights.json
  cantrip asset stage nova nova.effect.json
  cantrip asset capture nova
  cantrip asset review nova --packet HASH --reviewer art-lead --role art --verdict accept
  cantrip asset promote nova --to game/bundles)";

constexpr const char* usual_asset_root = "cantrip-assets";
constexpr std::array<std::string_view, 2> verdict_words{"reject", "accept"};

std::size_t parse_word(std::string_view option, std::string_view text,
                       std::span<const std::string_view> words) {
  const auto found = std::ranges::find_if(
      words, [text](std::string_view word) { return equal_ignoring_case(word, text); });
  if (found == words.end()) {
    throw bad_option(option, text, fmt::format("one of {}", fmt::join(words, ", ")), words.back());
  }
  return found - words.begin();
}

std::optional<int> parse_limit(std::string_view option, const std::optional<std::string>& text,
                               uint least) {
  if (!text) {
    return std::nullopt;
  }
  const uint limit = parse_whole_number(option, *text);
  if (limit < least || limit > most_attempts) {
    throw bad_option(option, *text, fmt::format("from {} to {}", least, most_attempts), "12");
  }
  return limit;
}

/// A step on one asset.
class AssetVerb : public Command {
 protected:
  Usage usage_of(std::string name, std::string summary, const std::vector<Option>& options = {},
                 std::string notes = {}) {
    Usage usage{std::move(name),
                std::move(summary),
                {{"ID", "", &id, "The asset's name", true}},
                std::move(notes)};
    usage.add(options);
    usage.add({{"--root", "DIR", &root,
                fmt::format("The folder that holds the assets ({})", usual_asset_root)}});
    return usage;
  }

  AssetAccess access() const { return {.asset = {root, id}, .tell = print_note}; }

  /// Gives the exit status.
  int finish(std::string_view what_was_done) const {
    const AssetStatus status = status_of(access().asset);
    fmt::print("{}\n", what_was_done);
    if (!status.next.empty()) {
      fmt::print("Next:\n  {}\n", fmt::join(status.next, "\n  "));
    }
    return 0;
  }

  AssetState state() const { return AssetState(read_begun_ledger(access().asset).records); }

  std::string id;
  std::string root = usual_asset_root;
};

class InitVerb final : public AssetVerb {
 public:
  Usage usage() override {
    const recorded::Init usual;
    return usage_of(
        "init", "Record an asset's intent, its rights and its limits",
        {{"--creator", "NAME", &creator_, "Who makes it, and so cannot review it", true},
         {"--brief", "FILE", &brief_, "From 'cantrip new brief'", true},
         {"--rights", "FILE", &rights_, "From 'cantrip new rights'", true},
         {"--max-candidates", "N", &candidates_,
          fmt::format("Attempts, over all versions ({})", usual.max_candidates)},
         {"--max-revisions", "N", &revisions_,
          fmt::format("Versions after the first ({})", usual.max_revisions)}});
  }

  int run() override {
    init_asset(access(),
               {creator_, brief_, rights_, parse_limit("--max-candidates", candidates_, 1),
                parse_limit("--max-revisions", revisions_, 0)});
    return finish(fmt::format("Began {} in {}", id, access().asset.path().string()));
  }

 private:
  std::string creator_;
  std::string brief_;
  std::string rights_;
  std::optional<std::string> candidates_;
  std::optional<std::string> revisions_;
};

class StageVerb final : public AssetVerb {
 public:
  Usage usage() override {
    return usage_of("stage",
                    "Copy an effect or an action, with all that it needs, into a candidate",
                    {{"FILE", "", &file_, "The effect or the action", true},
                     {"--library", "DIR", &libraries_,
                      "A folder with a rights.json, for what the package lacks (repeatable)"},
                     {"--phase", "NAME", &phase_, "One of the brief's (the latest that is open)"}},
                    "Only bytes that were never staged before spend an attempt. A file that fails "
                    "spends none.");
  }

  int run() override {
    Report report;
    const StageOutcome outcome =
        stage_asset(access(), {file_, {libraries_.begin(), libraries_.end()}, phase_}, report);
    print_warnings(report.warnings);
    for (const CandidateResource& one : outcome.resources) {
      fmt::print("  {}: {}, {}, from {}\n", one.path, one.terms.holder, one.terms.license,
                 one.origin);
    }
    const AssetState now = state();
    const recorded::Stage& staged = now.round.value().staged;
    const std::string spent =
        fmt::format("{} of {}", now.candidates.size(), now.limits.max_candidates);
    return finish(fmt::format(
        "{} {} for the phase '{}'. {}", outcome.was_staged_already ? "Had staged" : "Staged",
        staged.candidate, staged.phase_name,
        outcome.spent_an_attempt ? "That is attempt " + spent : "Attempts stay at " + spent));
  }

 private:
  std::string file_;
  std::vector<std::string> libraries_;
  std::optional<std::string> phase_;
};

class CaptureVerb final : public AssetVerb {
 public:
  Usage usage() override {
    return usage_of("capture", "Render the evidence, run the checks, and write the reviewer's page",
                    {{"--again", "", &again_, "Replace a packet that has verdicts, voiding them"},
                     {"--gpu", "N", &gpu_, "The device, as 'cantrip doctor' numbers them"}},
                    "The status is 1 if a check fails. The packet is kept even then.");
  }

  int run() override {
    CaptureRequest request{.voids_verdicts = again_};
    if (gpu_) {
      request.device.index = parse_whole_number("--gpu", *gpu_);
    }
    const std::vector<EvidenceCheck> checks = capture_asset(access(), request);
    fmt::print("{}", status_text(status_of(access().asset)));
    return std::ranges::count(checks, CheckOutcome::fail, &EvidenceCheck::outcome) > 0 ? 1 : 0;
  }

 private:
  bool again_ = false;
  std::optional<std::string> gpu_;
};

class ReviewVerb final : public AssetVerb {
 public:
  Usage usage() override {
    return usage_of(
        "review", "Record a verdict on one exact packet",
        {{"--packet", "HASH", &verdict_.packet, "The one that was reviewed, or its first 8 digits",
          true},
         {"--reviewer", "NAME", &verdict_.reviewer, "Anyone but a creator", true},
         {"--role", "ROLE", &role_, "production, art, accessibility or runtime", true},
         {"--verdict", "VERDICT", &word_, "accept or reject", true},
         {"--note", "TEXT", &verdict_.note, "Why"},
         {"--report", "HASH", &report_, "Judge this report of a game's, and not the packet"}});
  }

  int run() override {
    verdict_.role = static_cast<Role>(parse_word("--role", role_, role_names));
    verdict_.accepts = parse_word("--verdict", word_, verdict_words) == 1;
    if (report_ && report_->empty()) {
      throw bad_option("--report", "", "a hash", "3fa9c1d2");
    }
    verdict_.report = report_.value_or("");
    review_asset(access(), verdict_);
    return finish(fmt::format("Recorded that {} {} it for {}", verdict_.reviewer,
                              verdict_.accepts ? "accepts" : "rejects", name_of(verdict_.role)));
  }

 private:
  recorded::Review verdict_;
  std::string role_;
  std::string word_;
  std::optional<std::string> report_;
};

class AttachVerb final : public AssetVerb {
 public:
  Usage usage() override {
    return usage_of("attach", "Add a game's own report, which is pending until it is reviewed",
                    {{"FILE", "", &file_, "The report, in any format", true},
                     {"--kind", "KIND", &kind_, "test, capture or profile", true},
                     {"--author", "NAME", &author_, "Who made it, and so cannot review it", true}});
  }

  int run() override {
    const auto kind = static_cast<ReportKind>(parse_word("--kind", kind_, report_kind_names));
    return finish("Attached " + attach_report(access(), file_, kind, author_));
  }

 private:
  std::string file_;
  std::string kind_;
  std::string author_;
};

class ReviseVerb final : public AssetVerb {
 public:
  Usage usage() override {
    return usage_of("revise", "Start a new version, which keeps the history and the spent attempts",
                    {{"--reason", "TEXT", &reason_, "Why"},
                     {"--brief", "FILE", &brief_, "A new brief"},
                     {"--rights", "FILE", &rights_, "New rights"},
                     {"--creator", "NAME", &creator_, "A new creator. No earlier one may review"},
                     {"--max-candidates", "N", &candidates_, "A lower limit on attempts"}});
  }

  int run() override {
    const bool is_new = revise_asset(access(), {creator_, brief_, rights_, reason_,
                                                parse_limit("--max-candidates", candidates_, 1)});
    const AssetState now = state();
    return finish(fmt::format("{} version {}. Attempts stay at {} of {}",
                              is_new ? "Began" : "It stays at", now.version, now.candidates.size(),
                              now.limits.max_candidates));
  }

 private:
  std::string reason_;
  std::optional<std::string> brief_;
  std::optional<std::string> rights_;
  std::optional<std::string> creator_;
  std::optional<std::string> candidates_;
};

class PromoteVerb final : public AssetVerb {
 public:
  Usage usage() override {
    return usage_of("promote", "Verify everything again, and publish a sealed bundle",
                    {{"--to", "DIR", &to_, "The bundle is DIR/ID", true}});
  }

  int run() override {
    const recorded::Promote promoted = promote_asset(access(), to_);
    return finish(fmt::format("Published {}\nIts seal is {}", promoted.folder, promoted.seal));
  }

 private:
  std::string to_;
};

class StatusVerb final : public AssetVerb {
 public:
  Usage usage() override {
    Usage usage = usage_of("status", "Say where an asset stands, and what to run next",
                           {{"--json", "", &json_, "Print JSON, with the current packet"}},
                           "With no ID, it lists every asset.");
    usage.options.front().required = false;
    return usage;
  }

  int run() override {
    JsonWriter out(id.empty() ? 3 : 2);
    if (!id.empty()) {
      const AssetStatus status = status_of(access().asset);
      write_status(out, status);
      fmt::print("{}", json_ ? out.text() + "\n" : status_text(status));
      return 0;
    }
    out.begin_array();
    std::string rows;
    Report damaged;
    for (const std::string& each : asset_ids(root)) {
      try {
        const AssetStatus status = status_of({root, each});
        write_status(out, status);
        rows += fmt::format("{:<24}version {:<4}{}\n", each, status.state.version,
                            status.standing_name());
      } catch (const Error& error) {
        damaged.error(error.diagnostics().front());
      }
    }
    if (rows.empty() && damaged.errors.empty()) {
      print_note(fmt::format("{} has no assets. Begin one with 'cantrip asset init'.", root));
    }
    fmt::print("{}", json_ ? out.end_array().text() + "\n" : rows);
    print_errors(damaged.errors);
    return damaged.errors.empty() ? 0 : 1;
  }

 private:
  bool json_ = false;
};

class LogVerb final : public AssetVerb {
 public:
  Usage usage() override { return usage_of("log", "List all that has happened to an asset"); }

  int run() override {
    for (const PageFacts::Past& past : history_of(read_begun_ledger(access().asset))) {
      fmt::print("{}  {}\n", past.time, past.text);
    }
    return 0;
  }
};

class RecoverVerb final : public AssetVerb {
 public:
  Usage usage() override {
    return usage_of("recover", "Take over from a writer that is dead, and keep what it left", {},
                    "It ends no process. Every other step does the same before it writes.");
  }

  int run() override {
    const std::optional<Interruption> left = recover_asset(access());
    const std::string done = left ? fmt::format("Took over from {}. What it left is in {}",
                                                left->writer.text(), left->folder.string())
                                  : "Nothing was interrupted";
    if (read_ledger(access().asset).records.empty()) {
      fmt::print("{}\nThe asset had not begun, so run 'init' again\n", done);
      return 0;
    }
    return finish(done);
  }
};

class AssetCommand final : public Command {
 public:
  AssetCommand() {
    verbs.push_back(std::make_unique<InitVerb>());
    verbs.push_back(std::make_unique<StageVerb>());
    verbs.push_back(std::make_unique<CaptureVerb>());
    verbs.push_back(std::make_unique<ReviewVerb>());
    verbs.push_back(std::make_unique<AttachVerb>());
    verbs.push_back(std::make_unique<ReviseVerb>());
    verbs.push_back(std::make_unique<PromoteVerb>());
    verbs.push_back(std::make_unique<StatusVerb>());
    verbs.push_back(std::make_unique<LogVerb>());
    verbs.push_back(std::make_unique<RecoverVerb>());
  }

  Usage usage() override {
    return {.name = "asset",
            .summary = "Take an effect or an action through evidence and review to a sealed bundle",
            .notes = asset_notes};
  }

  int run() override { throw bad_input({.id = "cli.usage", .cause = "no command was given"}); }
};

}  // namespace

std::unique_ptr<Command> asset_command() {
  return std::make_unique<AssetCommand>();
}

}  // namespace cantrip
