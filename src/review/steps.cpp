#include "review/steps.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace cantrip {

std::unique_ptr<AssetWriter> begin_writing(const AssetAccess& access, std::string command) {
  read_begun_ledger(access.asset);  // So that a misspelt id makes no folder.
  auto writer = std::make_unique<AssetWriter>(access.asset, std::move(command), access.patience);
  if (const std::optional<Interruption>& left = writer->taken_over()) {
    access.tell(fmt::format("Took over from {}, which is dead. What it left is in {}",
                            left->writer.text(), left->folder.string()));
  }
  return writer;
}

Brief brief_of(const AssetFolder& asset, const AssetState& state) {
  Report told_already;
  return read_brief(JsonDocument(asset.read(input_shelf, state.brief), "the brief", told_already));
}

Rights rights_of(const AssetFolder& asset, const AssetState& state) {
  Report told_already;
  Rights rights = read_rights(
      JsonDocument(asset.read(input_shelf, state.rights), "the asset's rights", told_already));
  for (RightsGrant& grant : rights.grants) {
    if (grant.terms.holder.empty()) {
      grant.terms.holder = state.creators.front();
    }
  }
  return rights;
}

std::string declared_name(std::string_view option, std::string_view name) {
  constexpr std::size_t longest_name = 200;
  constexpr std::string_view spaces = " \t\r\n";
  name.remove_prefix(std::min(name.find_first_not_of(spaces), name.size()));
  name = name.substr(0, name.find_last_not_of(spaces) + 1);
  const bool is_one_line = std::ranges::none_of(name, [](unsigned char one) { return one < ' '; });
  const bool is_text = JsonValue::parse(JsonValue::of_text(name).dump()).text == name;
  if (name.empty() || name.size() > longest_name || !is_one_line || !is_text) {
    throw bad_input(
        {.id = "asset.name",
         .place = std::string(option),
         .cause = name.empty() ? "the name is blank" : "this cannot be a name",
         .remedy = fmt::format("give one line of UTF-8, of up to {} bytes", longest_name)});
  }
  if (name == "NAME") {
    throw bad_input({.id = "asset.name",
                     .place = std::string(option),
                     .cause = "NAME only stands for a name",
                     .remedy = "give your own"});
  }
  return std::string(name);
}

const ReviewRound& staged_round(const AssetFolder& asset, const AssetState& state) {
  if (!state.round) {
    throw refusal_of(asset, "asset.not-staged",
                     fmt::format("version {} has no candidate yet", state.version),
                     "run " + asset.command("stage", "FILE"));
  }
  return *state.round;
}

const ReviewRound& captured_round(const AssetFolder& asset, const AssetState& state) {
  const ReviewRound& round = staged_round(asset, state);
  if (!round.captured) {
    throw refusal_of(asset, "asset.not-captured",
                     fmt::format("the candidate {} has no evidence yet, and so no approvals",
                                 short_hash(round.staged.candidate)),
                     "run " + asset.command("capture"));
  }
  return round;
}

void refuse_if_promoted(const AssetFolder& asset, const AssetState& state) {
  if (state.is_promoted()) {
    throw refusal_of(asset, "asset.promoted",
                     fmt::format("version {} is promoted, and stays as it is", state.version),
                     "start the next with " + asset.command("revise"));
  }
}

void require_room_for_a_candidate(const AssetFolder& asset, const AssetState& state) {
  if (!state.has_attempts_left()) {
    throw refusal_of(
        asset, "asset.attempts-spent",
        fmt::format("every attempt is spent ({} of {}), and a new version brings no more",
                    state.candidates.size(), state.limits.max_candidates),
        "go on with a candidate that was staged before, or begin another asset");
  }
  refuse_if_promoted(asset, state);
}

}  // namespace cantrip
