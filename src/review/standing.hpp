// Whether what was approved is still there, and what else stands between it and a game.
#pragma once

#include "review/asset_folder.hpp"
#include "review/asset_state.hpp"

namespace cantrip {

/// Reports each byte that has changed of the candidate, its rights, its packet and its page.
void verify_round(const AssetFolder& asset, const ReviewRound& round, Report& report);

/// The same for the brief, the rights, the earlier phases, the current round and its reports.
void verify_asset(const AssetFolder& asset, const AssetState& state, Report& report);

/// Reports all that is awaited, rejected or failed in a round that has been captured.
void check_decisions(const AssetFolder& asset, const AssetState& state, Report& report);

/// Throws a report's errors as work that the rules refuse, if it has any.
void throw_refusals(const Report& report);

/// The command that would give a role's verdict on a packet, or on one of the game's reports.
std::string review_command(const AssetFolder& asset, std::string_view packet, Role role,
                           std::string_view report = {});

}  // namespace cantrip
