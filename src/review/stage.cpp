#include <fmt/format.h>

#include "assets/sha256.hpp"
#include "core/text.hpp"
#include "review/candidate.hpp"
#include "review/prepare_atlas.hpp"
#include "review/standing.hpp"
#include "review/steps.hpp"
#include "runtime/sealed_content.hpp"

namespace cantrip {
namespace {

int phase_to_stage(const AssetFolder& asset, const AssetState& state, const Brief& brief,
                   const std::optional<std::string>& named) {
  const int open = state.open_phase();
  if (!named) {
    return open;
  }
  std::vector<std::string> names;
  std::ranges::transform(brief.phases, std::back_inserter(names), &ReviewPhase::name);
  const auto found = std::ranges::find_if(
      names, [&](const std::string& name) { return equal_ignoring_case(name, *named); });
  if (found == names.end()) {
    throw bad_input({.id = "asset.unknown-phase",
                     .place = "--phase",
                     .cause = fmt::format("the brief has no phase '{}'", *named),
                     .remedy = suggest_name(*named, names)});
  }
  if (found - names.begin() > open) {
    throw refusal_of(
        asset, "asset.phase-order",
        fmt::format("the phase '{}' must be accepted before '{}' is staged", names[open], *found),
        "see " + asset.command("status"));
  }
  return static_cast<int>(found - names.begin());
}

/// A phase may not be built on an acceptance that no longer holds.
void require_earlier_phases(const AssetFolder& asset, AssetState state, int phase) {
  if (state.open_phase() > std::ssize(state.earlier_phases)) {
    state.earlier_phases.push_back(*state.round);
  }
  Report report;
  for (const ReviewRound& earlier : std::span(state.earlier_phases).first(phase)) {
    verify_round(asset, earlier, report);
  }
  throw_refusals(report);
}

recorded::Stage stage_in(const Brief& brief, int phase) {
  recorded::Stage stage{.phase = phase,
                        .phase_name = brief.phases[phase].name,
                        .is_last = phase + 1 == std::ssize(brief.phases)};
  for (const Role role : brief.phases[phase].roles) {
    stage.roles |= 1 << static_cast<int>(role);
  }
  return stage;
}

}  // namespace

StageOutcome stage_asset(const AssetAccess& access, const StageRequest& request, Report& report) {
  const AssetFolder& asset = access.asset;
  const std::unique_ptr<AssetWriter> writer = begin_writing(access, "stage");
  const AssetState state = writer->state();
  const Brief brief = brief_of(asset, state);
  recorded::Stage stage = stage_in(brief, phase_to_stage(asset, state, brief, request.phase));
  require_earlier_phases(asset, state, stage.phase);

  const auto sources =
      std::make_shared<SourceFiles>(request.file, rights_of(asset, state), request.libraries);
  for (const AtlasOrder& order : brief.atlases) {
    const bool is_new = prepare_atlas(order, sources, *writer);
    access.tell(is_new ? "Prepared " + order.name : order.name + " is prepared already");
  }
  Candidate candidate = gather_candidate(request.file, sources, report);
  stage.candidate = candidate.sealed.digest;
  std::ranges::copy(sources->warnings(), std::back_inserter(report.warnings));

  // A game will have these files and no others.
  Report told_already;
  read_sealed_content(candidate.sealed, asset.path_of(candidate_shelf, stage.candidate),
                      told_already);

  const std::string resources = resources_text(candidate.resources);
  const bool is_new = std::ranges::count(state.candidates, stage.candidate) == 0;
  const bool is_staged = state.round && state.round->staged.candidate == stage.candidate &&
                         state.round->staged.phase == stage.phase &&
                         state.round->staged.resources == sha256_of(resources);
  if (is_new) {
    require_room_for_a_candidate(asset, state);
  } else if (!is_staged) {
    refuse_if_promoted(asset, state);
  }
  writer->store(candidate_shelf, candidate.sealed);
  stage.resources = writer->store(input_shelf, resources);
  stage.originals = writer->store(input_shelf, originals_text(sources->originals()));
  stage.source = (sources->package().root() / request.file.filename()).string();
  for (const PackageFolder& library : sources->named_libraries()) {
    stage.libraries += library.root().string() + "\n";
  }
  if (!is_staged) {
    writer->append(stage);
  }
  return {std::move(candidate.resources), is_staged, is_new};
}

}  // namespace cantrip
