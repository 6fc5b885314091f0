// Where an asset stands, and what to run next. It changes nothing, and waits for no writer.
#pragma once

#include "evidence/evidence.hpp"
#include "review/asset_writer.hpp"

namespace cantrip {

enum class AssetStanding {
  begun,      ///< This version has no candidate.
  staged,     ///< Its candidate has no packet.
  in_review,  ///< A verdict is awaited.
  failed,     ///< A check of the last phase said no.
  rejected,
  accepted,  ///< It can go to the next phase, or be promoted.
  promoted,
  changed,  ///< A bound byte is not what it was, so no approval holds.
};

inline constexpr std::array<std::string_view, 8> asset_standing_names{
    "begun", "staged", "in-review", "failed", "rejected", "accepted", "promoted", "changed"};

struct AssetStatus {
  AssetFolder asset;
  Ledger ledger;
  AssetState state;
  AssetStanding standing = AssetStanding::begun;
  std::vector<std::string> phases;
  std::vector<EvidenceCheck> checks;
  std::vector<Diagnostic> changes;
  std::vector<std::string> edited_sources;  ///< Those that differ from what was staged.
  std::optional<WriterSighting> writer;
  std::vector<Interruption> interruptions;
  std::vector<std::string> next;  ///< Commands.

  std::string_view standing_name() const {
    return asset_standing_names[static_cast<std::size_t>(standing)];
  }
};

AssetStatus status_of(const AssetFolder& asset);

std::string status_text(const AssetStatus& status);

/// One object.
void write_status(JsonWriter& out, const AssetStatus& status);

}  // namespace cantrip
