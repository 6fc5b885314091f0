// An asset's records: one file each, named by its number and its hash, and holding the hash of the
// one before. `head` names the newest, so that the loss of the last few shows too.
#pragma once

#include <vector>

#include "review/asset_folder.hpp"
#include "review/record.hpp"

namespace cantrip {

struct Ledger {
  std::vector<AssetRecord> records;
  std::vector<std::string> hashes;  ///< Of each.
};

Path record_file(const AssetFolder& asset, std::size_t index, std::string_view hash);
Path head_file(const AssetFolder& asset);

/// It needs no lock, and is empty if the asset has not begun. Throws "asset.damaged" if a record is
/// changed, gone or out of place.
Ledger read_ledger(const AssetFolder& asset);

/// The same, and throws bad input, with the nearest known id, if there is no such asset.
Ledger read_begun_ledger(const AssetFolder& asset);

/// In order.
std::vector<std::string> asset_ids(const Path& root);

}  // namespace cantrip
