// Begins an asset, begins its later versions, and takes it over from a dead writer.

#include <fmt/core.h>

#include "assets/sha256.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "review/steps.hpp"

namespace cantrip {
namespace {

/// The bytes of a file that `read` finds sound.
template <typename Reader>
std::string sound_input(const AssetAccess& access, const Path& file, Reader read) {
  std::string text = read_file(file, limits::json_bytes);
  Report report;
  read(JsonDocument(text, file.string(), report));
  for (const Diagnostic& warning : report.warnings) {
    access.tell("warning: " + warning.text());
  }
  return text;
}

/// Whether all that it does is to give back a brief or rights whose stored copy has changed.
bool only_mends(const AssetFolder& asset, const AssetState& state, const recorded::Revise& revise) {
  const recorded::Revise nothing_new{state.creators.back(), state.brief, state.rights, "",
                                     state.limits.max_candidates};
  return revise == nothing_new &&
         !(asset.is_intact(input_shelf, state.brief) && asset.is_intact(input_shelf, state.rights));
}

}  // namespace

void init_asset(const AssetAccess& access, const InitRequest& request) {
  recorded::Init init{.creator = declared_name("--creator", request.creator)};
  init.max_candidates = request.max_candidates.value_or(init.max_candidates);
  init.max_revisions = request.max_revisions.value_or(init.max_revisions);
  const std::string brief = sound_input(access, request.brief, read_brief);
  const std::string rights = sound_input(access, request.rights, read_rights);

  for (const std::string& other : asset_ids(access.asset.root())) {
    if (other != access.asset.id() && equal_ignoring_case(other, access.asset.id())) {
      throw refusal_of(
          access.asset, "asset.exists",
          fmt::format("'{}' has begun, and some disks take the two for one folder", other),
          "choose an id that differs in more than letter case");
    }
  }
  AssetWriter writer(access.asset, "init", access.patience);
  if (!writer.ledger().records.empty()) {
    throw refusal_of(access.asset, "asset.exists",
                     "it has begun already, and its history and its spent attempts are never reset",
                     "change its brief or its rights with " + access.asset.command("revise"));
  }
  init.brief = writer.store(input_shelf, brief);
  init.rights = writer.store(input_shelf, rights);
  writer.append(init);
}

bool revise_asset(const AssetAccess& access, const ReviseRequest& request) {
  const AssetFolder& asset = access.asset;
  const std::unique_ptr<AssetWriter> writer = begin_writing(access, "revise");
  const AssetState state = writer->state();
  const std::string brief = request.brief ? sound_input(access, *request.brief, read_brief)
                                          : asset.read(input_shelf, state.brief);
  const std::string rights = request.rights ? sound_input(access, *request.rights, read_rights)
                                            : asset.read(input_shelf, state.rights);
  const recorded::Revise revise{
      request.creator ? declared_name("--creator", *request.creator) : state.creators.back(),
      sha256_of(brief), sha256_of(rights), request.reason,
      request.max_candidates.value_or(state.limits.max_candidates)};
  if (revise.max_candidates > state.limits.max_candidates) {
    throw refusal_of(
        asset, "asset.attempts-reset",
        fmt::format("a revision cannot reset or raise the limit on attempts, and {} of "
                    "{} stay spent",
                    state.candidates.size(), state.limits.max_candidates),
        "leave out --max-candidates");
  }

  // A command that was killed after its record is safe to run again.
  const auto* last = std::get_if<recorded::Revise>(&writer->ledger().records.back().event);
  const bool is_repeated = (last != nullptr && *last == revise) || only_mends(asset, state, revise);
  if (!is_repeated && state.version > state.limits.max_revisions) {
    throw refusal_of(asset, "asset.revisions-spent",
                     fmt::format("every revision is spent ({})", state.limits.max_revisions),
                     "go on with this version, or begin another asset");
  }
  writer->store(input_shelf, brief);
  writer->store(input_shelf, rights);
  if (!is_repeated) {
    writer->append(revise);
  }
  return !is_repeated;
}

std::optional<Interruption> recover_asset(const AssetAccess& access) {
  // An `init` that died has no record yet.
  if (!writer_of(access.asset)) {
    read_begun_ledger(access.asset);
    return std::nullopt;
  }
  constexpr std::chrono::milliseconds moment{250};  // `status` holds the lock for an instant.
  return AssetWriter(access.asset, "recover", std::min(access.patience, moment)).taken_over();
}

}  // namespace cantrip
