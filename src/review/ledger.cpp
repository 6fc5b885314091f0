#include "review/ledger.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "assets/sha256.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace cantrip {
namespace {

constexpr std::string_view log_folder = "log";

Error damaged_ledger(const Path& file, std::string cause) {
  return {ErrorKind::failed, Diagnostic{.id = "asset.damaged",
                                        .file = file.string(),
                                        .cause = std::move(cause),
                                        .remedy = "restore the asset's folder from a backup"}};
}

/// Without the files that a file manager leaves.
std::vector<Path> record_files_in(const Path& folder) {
  std::vector<Path> files;
  std::error_code no_folder;
  for (const auto& entry : std::filesystem::directory_iterator(folder, no_folder)) {
    const bool is_hidden = entry.path().filename().string().starts_with('.');
    if (!is_hidden && entry.path().extension() == ".json") {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace

Path record_file(const AssetFolder& asset, std::size_t index, std::string_view hash) {
  return asset.path() / log_folder / fmt::format("{:06}-{}.json", index + 1, short_hash(hash));
}

Path head_file(const AssetFolder& asset) {
  return asset.path() / "head";
}

Ledger read_ledger(const AssetFolder& asset) {
  // A writer moves the head after it adds a record. So this is read first, and is never ahead.
  const Path head_path = head_file(asset);
  const bool has_head = FileStamp::of(head_path).size.has_value();
  const std::string head = has_head ? read_file(head_path, limits::json_bytes) : "";

  Ledger ledger;
  for (const Path& file : record_files_in(asset.path() / log_folder)) {
    const std::string text = read_file(file, limits::json_bytes);
    const std::string hash = sha256_of(text);
    if (!file.stem().string().ends_with(short_hash(hash))) {
      throw damaged_ledger(file, "has changed since it was written");
    }
    Report report;
    AssetRecord record = read_record(JsonDocument(text, file.string(), report));
    const bool is_first = ledger.hashes.empty();
    if (file != record_file(asset, ledger.records.size(), hash) ||
        record.previous != (is_first ? "" : ledger.hashes.back()) ||
        std::holds_alternative<recorded::Init>(record.event) != is_first) {
      throw damaged_ledger(file,
                           "does not follow the record before it: one is gone, or two "
                           "copies of the asset were merged");
    }
    ledger.records.push_back(std::move(record));
    ledger.hashes.push_back(hash);
  }

  const auto is_head = [&](const std::string& hash) { return head == hash + "\n"; };
  if (has_head && std::ranges::none_of(ledger.hashes, is_head)) {
    throw damaged_ledger(head_path, "names a record that is gone");
  }
  if (ledger.records.size() > 1 && !FileStamp::of(head_path).size) {
    throw damaged_ledger(head_path, "is gone");
  }
  return ledger;
}

Ledger read_begun_ledger(const AssetFolder& asset) {
  Ledger ledger = read_ledger(asset);
  if (ledger.records.empty()) {
    const std::vector<std::string> known = asset_ids(asset.root());
    const std::string begin = "begin it with 'cantrip asset init', or name another --root";
    throw bad_input(
        {.id = "asset.unknown",
         .file = asset.root().string(),
         .cause = fmt::format("has no asset '{}'", asset.id()),
         .remedy = known.empty() ? begin : begin + "; " + suggest_name(asset.id(), known)});
  }
  return ledger;
}

std::vector<std::string> asset_ids(const Path& root) {
  std::vector<std::string> ids;
  std::error_code no_folder;
  for (const auto& entry : std::filesystem::directory_iterator(root, no_folder)) {
    if (!record_files_in(entry.path() / log_folder).empty()) {
      ids.push_back(entry.path().filename().string());
    }
  }
  std::ranges::sort(ids);
  return ids;
}

}  // namespace cantrip
