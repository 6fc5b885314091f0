#include <fmt/core.h>

#include "assets/sha256.hpp"
#include "core/limits.hpp"
#include "platform/system.hpp"
#include "review/history.hpp"
#include "review/standing.hpp"
#include "review/steps.hpp"

namespace cantrip {
namespace {

constexpr std::string_view packet_entry = "packet.json";
constexpr std::string_view program_version = "cantrip " CANTRIP_VERSION;

/// All that a packet is about, read and verified.
struct CaptureInputs {
  AssetState state;
  Brief brief;
  SealedFiles candidate;
  std::vector<CandidateResource> resources;
  std::string baseline;  ///< The candidate that was last promoted, unless that is this one.
  std::string time = time_now();
};

/// What was last promoted may have been deleted since, which leaves nothing to compare with.
std::string baseline_of(const AssetAccess& access, const AssetState& state) {
  if (state.promotions.empty() ||
      state.promotions.back().candidate == state.round->staged.candidate) {
    return {};
  }
  try {
    return access.asset.read(candidate_shelf, state.promotions.back().candidate).digest;
  } catch (const Error& error) {
    access.tell(
        fmt::format("warning: its speed is not compared with the last version's, since {} "
                    "is not as it was",
                    error.diagnostics().front().file));
    return {};
  }
}

CaptureInputs read_capture_inputs(const AssetAccess& access, const AssetState& state) {
  const AssetFolder& asset = access.asset;
  AssetState uncaptured = state;
  uncaptured.round = ReviewRound{state.round->staged};
  Report report;
  verify_asset(asset, uncaptured, report);
  throw_refusals(report);

  const recorded::Stage& staged = state.round->staged;
  return {state, brief_of(asset, state), asset.read(candidate_shelf, staged.candidate),
          resources_in(asset.read(input_shelf, staged.resources)), baseline_of(access, state)};
}

Path entry_of_candidate(const AssetFolder& asset, const std::string& hash) {
  return asset.path_of(candidate_shelf, hash) / asset.read(candidate_shelf, hash).entry;
}

void refuse_to_void_verdicts(const AssetFolder& asset, const ReviewRound& round) {
  Report changes;
  if (!round.verdicts.all.empty()) {
    verify_round(asset, round, changes);
    if (changes.errors.empty()) {
      throw refusal_of(asset, "asset.reviewed",
                       fmt::format("the packet {} has verdicts, which a new one would void",
                                   short_hash(round.captured->packet)),
                       "add --again to capture all the same");
    }
  }
}

std::string packet_text(const AssetWriter& writer, const CaptureInputs& inputs,
                        const Evidence& evidence) {
  const AssetState& state = inputs.state;
  JsonWriter out(3);
  out.begin_object().member("format", "cantrip.evidence/1").member("asset", writer.asset().id());
  out.member("version", state.version).member("phase", state.round->staged.phase_name);
  out.member("time", inputs.time).member("after", writer.ledger().hashes.back());
  out.key("program").begin_object().member("version", program_version);
  out.member("sha256", sha256_of(read_file(program_file(), limits::model_bytes))).end_object();

  out.key("inputs").begin_object().member("brief", state.brief).member("rights", state.rights);
  out.member("candidate", inputs.candidate.digest);
  if (!inputs.baseline.empty()) {
    out.member("baseline", inputs.baseline);
  }
  write_resources(out.key("resources"), inputs.resources);
  out.end_object().key("checks").begin_array();
  for (const EvidenceCheck& check : evidence.checks) {
    out.begin_object().member("name", check.name);
    out.member("outcome", check_outcome_names[static_cast<std::size_t>(check.outcome)]);
    out.member("summary", check.summary).end_object();
  }
  out.end_array().key("files").begin_array();
  for (const EvidenceFile& file : evidence.files) {
    out.begin_object()
        .member("path", file.name)
        .member("sha256", sha256_of(file.bytes))
        .end_object();
  }
  out.end_array().key("evidence").raw(evidence.facts.dump());
  return JsonValue::parse(out.end_object().text()).file_text();
}

PageFacts page_facts(const AssetWriter& writer, const CaptureInputs& inputs,
                     const std::string& packet) {
  const AssetFolder& asset = writer.asset();
  const AssetState& state = inputs.state;
  PageFacts facts{.asset = asset.id(),
                  .version = state.version,
                  .phase = state.round->staged.phase_name,
                  .creator = state.creators.back(),
                  .intent = inputs.brief.intent,
                  .brief = asset.read(input_shelf, state.brief),
                  .program = std::string(program_version),
                  .time = inputs.time,
                  .packet = packet,
                  .candidate = inputs.candidate.digest,
                  .attempts_spent = static_cast<int>(state.candidates.size()),
                  .attempts_allowed = state.limits.max_candidates,
                  .history = history_of(writer.ledger())};
  for (const CandidateResource& one : inputs.resources) {
    facts.resources.push_back({one.path, one.sha256, inputs.candidate.files.at(one.path).size(),
                               one.terms.holder, one.terms.license, one.origin});
  }
  for (const Role role : ReviewRound{state.round->staged}.roles_awaited()) {
    facts.review_commands.emplace_back(name_of(role), review_command(asset, packet, role));
  }
  return facts;
}

std::string failed_among(std::span<const EvidenceCheck> checks) {
  std::string names;
  for (const EvidenceCheck& check : checks) {
    if (check.outcome == CheckOutcome::fail) {
      names += (names.empty() ? "" : ", ") + check.name;
    }
  }
  return names;
}

}  // namespace

std::vector<EvidenceCheck> capture_asset(const AssetAccess& access, const CaptureRequest& request) {
  const AssetFolder& asset = access.asset;
  const std::unique_ptr<AssetWriter> writer = begin_writing(access, "capture");
  const AssetState state = writer->state();
  const ReviewRound& round = staged_round(asset, state);
  refuse_if_promoted(asset, state);
  if (!request.voids_verdicts) {
    refuse_to_void_verdicts(asset, round);
  }

  const CaptureInputs inputs = read_capture_inputs(access, state);
  EvidenceRequest asked{.subject = entry_of_candidate(asset, round.staged.candidate),
                        .demands = inputs.brief.demands,
                        .device = request.device,
                        .on_step = access.tell};
  if (!inputs.baseline.empty()) {
    asked.baseline = entry_of_candidate(asset, inputs.baseline);
  }
  const Evidence evidence = request.gather(asked);

  // It was drawn from the disk, so the disk must still hold what was verified.
  asset.read(candidate_shelf, round.staged.candidate);

  FileBytes files{{std::string(packet_entry), packet_text(*writer, inputs, evidence)}};
  for (const EvidenceFile& file : evidence.files) {
    files.emplace(file.name, file.bytes);
  }
  const SealedFiles packet =
      seal_files(packet_shelf.kind, std::string(packet_entry), std::move(files));
  const std::string page = review_page(page_facts(*writer, inputs, packet.digest), evidence);
  writer->store(packet_shelf, packet);
  writer->append(recorded::Capture{packet.digest, writer->store(page_shelf, page),
                                   failed_among(evidence.checks)});
  return evidence.checks;
}

}  // namespace cantrip
