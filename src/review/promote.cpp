#include <fmt/core.h>

#include "assets/sha256.hpp"
#include "platform/system.hpp"
#include "review/standing.hpp"
#include "review/steps.hpp"
#include "runtime/sealed_content.hpp"
#include "runtime/watched_files.hpp"

namespace cantrip {
namespace {

constexpr const char* provenance_name = "provenance.json";

void write_approvals(JsonWriter& out, const Verdicts& verdicts) {
  out.key("approvals").begin_array();
  for (const TimedVerdict& verdict : verdicts.all) {
    out.begin_object().member("role", name_of(verdict.role)).member("reviewer", verdict.reviewer);
    out.member("time", verdict.time).end_object();
  }
  out.end_array();
}

void write_accepted_phase(JsonWriter& out, const ReviewRound& round) {
  out.begin_object().member("name", round.staged.phase_name);
  out.member("candidate", round.staged.candidate).member("packet", round.captured.value().packet);
  write_approvals(out, round.verdicts);
  out.end_object();
}

/// It follows from the records up to the first promotion, so a version has only one seal.
std::string provenance_text(const AssetWriter& writer, const AssetState& state) {
  const AssetFolder& asset = writer.asset();
  JsonWriter out(4);
  out.begin_object().member("format", "cantrip.provenance/1").member("asset", asset.id());
  out.member("lineage", writer.ledger().hashes.front()).member("version", state.version);
  out.member("creator", state.creators.back()).member("brief", state.brief);
  out.key("phases").begin_array();
  for (const ReviewRound& earlier : state.earlier_phases) {
    write_accepted_phase(out, earlier);
  }
  write_accepted_phase(out, *state.round);
  out.end_array().key("reports").begin_array();
  for (const GameReport& report : state.current_reports()) {
    if (report.came_after_promotion) {
      continue;
    }
    const recorded::Attach& attached = report.attached;
    out.begin_object().member("kind", report_kind_names[static_cast<std::size_t>(attached.kind)]);
    out.member("name", attached.name).member("sha256", attached.report);
    write_approvals(out, report.verdicts);
    out.end_object();
  }
  write_resources(out.end_array().key("resources"),
                  resources_in(asset.read(input_shelf, state.round->staged.resources)));
  return out.end_object().text() + "\n";
}

SealedFiles bundle_of(const AssetWriter& writer, const AssetState& state) {
  const AssetFolder& asset = writer.asset();
  SealedFiles candidate = asset.read(candidate_shelf, state.round->staged.candidate);

  // This program may be newer than the one that staged it.
  Report told_already;
  read_sealed_content(candidate, asset.path_of(candidate_shelf, candidate.digest), told_already);

  candidate.files[provenance_name] = provenance_text(writer, state);
  candidate.files[std::string(git_attributes_name)] = git_attributes;
  return seal_files(bundle_kind, candidate.entry, std::move(candidate.files));
}

Error occupied(const Path& folder, std::string cause) {
  return {ErrorKind::failed, Diagnostic{.id = "asset.occupied",
                                        .file = folder.string(),
                                        .cause = std::move(cause),
                                        .remedy = "move it away, or name another --to"}};
}

/// Nothing if the place is free. Throws if anything but an intact bundle has it.
std::optional<SealedFiles> bundle_in(const Path& folder) {
  std::error_code ignored;
  if (!std::filesystem::exists(std::filesystem::symlink_status(folder, ignored)) ||
      (std::filesystem::is_directory(folder) && std::filesystem::is_empty(folder))) {
    return std::nullopt;
  }
  try {
    return read_sealed(folder, bundle_kind);
  } catch (const Error& error) {
    const Diagnostic& fault = error.diagnostics().front();
    throw occupied(folder, fault.id == "seal.missing"
                               ? "is there already, and is no bundle"
                               : fmt::format("was altered: {} {}", fault.file, fault.cause));
  }
}

/// Only an earlier version of this asset may go, and nothing else may go with it.
void require_replaceable(const AssetWriter& writer, const SealedFiles& old, const Path& folder) {
  const auto found = old.files.find(provenance_name);
  const JsonValue provenance = JsonValue::parse(found != old.files.end() ? found->second : "{}");
  if (provenance.text_of("lineage") != writer.ledger().hashes.front()) {
    throw occupied(folder, "is a bundle of another asset with this id");
  }
  const JsonValue* version = provenance.find("version");
  if (version == nullptr || version->number >= writer.state().version) {
    throw occupied(folder, "is no earlier than this version, so this root may be out of date");
  }
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    const std::string name = entry.path().lexically_relative(folder).generic_string();
    if (!entry.is_directory() && !is_litter(name) && name != seal_file_name &&
        !old.files.contains(name)) {
      throw occupied(entry.path(), "is no part of the old bundle, and would be lost with it");
    }
  }
}

/// A game that reads the folder meanwhile sees the old bundle or the new, and never a part.
void publish(const AssetWriter& writer, const SealedFiles& bundle, const Path& folder) {
  // Only the holder of this asset's lock uses this name, so whatever has it is a dead writer's.
  const std::string owner = sha256_of(one_path_of(writer.asset().path()).string());
  const Path incoming = folder.parent_path() / fmt::format(".cantrip-{}", short_hash(owner));
  std::error_code ignored;
  std::filesystem::remove_all(incoming, ignored);

  const std::optional<SealedFiles> old = bundle_in(folder);
  if (old && old->digest == bundle.digest) {
    return;
  }
  if (old) {
    require_replaceable(writer, *old, folder);
  }
  write_sealed(incoming, bundle);
  read_sealed(incoming, bundle_kind);
  if (old) {
    exchange_folders(incoming, folder);
    flush_folder(folder.parent_path());
    std::filesystem::remove_all(incoming, ignored);
  } else {
    move_durably(incoming, folder);
  }
}

}  // namespace

recorded::Promote promote_asset(const AssetAccess& access, const Path& to) {
  const AssetFolder& asset = access.asset;
  if (FileStamp::of(to).size) {
    throw bad_input(
        {"cli.usage", to.string(), "--to", "is a file", "name the folder that holds bundles"});
  }
  const std::unique_ptr<AssetWriter> writer = begin_writing(access, "promote");
  const AssetState state = writer->state();
  captured_round(asset, state);
  Report obstacles;
  verify_asset(asset, state, obstacles);
  check_decisions(asset, state, obstacles);
  throw_refusals(obstacles);

  const SealedFiles bundle = bundle_of(*writer, state);
  const Path folder = one_path_of(to / asset.id());
  publish(*writer, bundle, folder);

  recorded::Promote promotion{bundle.digest, folder.string()};
  const auto* last = std::get_if<recorded::Promote>(&writer->ledger().records.back().event);
  if (last == nullptr || last->seal != promotion.seal || last->folder != promotion.folder) {
    writer->append(promotion);
  }
  return promotion;
}

}  // namespace cantrip
