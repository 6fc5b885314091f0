// What the steps of the lifecycle share.
#pragma once

#include "review/brief.hpp"
#include "review/lifecycle.hpp"

namespace cantrip {

/// Of an asset that has begun. It tells of any writer that it took over from.
std::unique_ptr<AssetWriter> begin_writing(const AssetAccess& access, std::string command);

Brief brief_of(const AssetFolder& asset, const AssetState& state);
Rights rights_of(const AssetFolder& asset, const AssetState& state);

/// Without the space round it. Throws bad input if it is blank, or is not one line of UTF-8.
std::string declared_name(std::string_view option, std::string_view name);

/// Each throws with the command that must come first.
const ReviewRound& staged_round(const AssetFolder& asset, const AssetState& state);
const ReviewRound& captured_round(const AssetFolder& asset, const AssetState& state);

/// A version that has shipped stays as it is.
void refuse_if_promoted(const AssetFolder& asset, const AssetState& state);

/// For one whose bytes are new to the asset.
void require_room_for_a_candidate(const AssetFolder& asset, const AssetState& state);

}  // namespace cantrip
