#include "review/asset_folder.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "assets/sha256.hpp"
#include "author/shell_word.hpp"
#include "core/limits.hpp"
#include "fx/read_parts.hpp"
#include "schema/json_value.hpp"

namespace cantrip {
namespace {

/// A hash from a record becomes part of a path.
std::string_view checked_hash(std::string_view hash) {
  if (hash.size() != 64 || hash.find_first_not_of("0123456789abcdef") != std::string_view::npos) {
    throw Error(ErrorKind::failed,
                Diagnostic{.id = "asset.changed",
                           .cause = "a record names something that is no hash",
                           .remedy = "restore the asset's folder from a backup"});
  }
  return hash;
}

Diagnostic changed_evidence(std::string file, std::string cause) {
  return {.id = "asset.changed",
          .file = std::move(file),
          .cause = std::move(cause) + ", which voids every approval that rests on it",
          .remedy = "put it back as it was, or see 'cantrip asset status' for how to go on"};
}

}  // namespace

FileShelf report_shelf(const Path& name) {
  constexpr std::size_t longest_extension = 12;
  const std::string extension = extension_of(name);
  const bool is_plain =
      extension.size() > 1 && extension.size() <= longest_extension &&
      extension.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789", 1) == std::string::npos;
  return {"reports", is_plain ? extension : ""};
}

AssetFolder::AssetFolder(Path root, std::string id) : root_(std::move(root)), id_(std::move(id)) {
  Report report;
  const JsonDocument as_json(JsonValue::of_text(id_).dump(), "", report, "ID");
  if (read_id(as_json.root()) != id_ || id_.starts_with('-')) {
    report.error(
        {"effect.id", "", "ID", "it cannot start with \"-\", and must be UTF-8", "choose another"});
  }
  as_json.finish();
}

Path AssetFolder::path_of(const SealedShelf& shelf, std::string_view hash) const {
  return path() / shelf.folder / checked_hash(hash);
}

Path AssetFolder::path_of(const FileShelf& shelf, std::string_view hash) const {
  return path() / shelf.folder / (std::string(checked_hash(hash)) + shelf.extension);
}

SealedFiles AssetFolder::read(const SealedShelf& shelf, std::string_view hash) const {
  const Path folder = path_of(shelf, hash);
  std::vector<Diagnostic> faults;
  try {
    SealedFiles sealed = read_sealed(folder, shelf.kind);
    if (sealed.digest == hash) {
      return sealed;
    }
    faults.push_back(changed_evidence((folder / seal_file_name).string(), "has changed"));
  } catch (const Error& error) {
    for (const Diagnostic& fault : error.diagnostics()) {
      faults.push_back(changed_evidence(fault.file, fault.cause));
    }
  }
  throw Error(ErrorKind::failed, std::move(faults));
}

std::string AssetFolder::read(const FileShelf& shelf, std::string_view hash) const {
  const Path file = path_of(shelf, hash);
  if (!FileStamp::of(file).size) {
    throw Error(ErrorKind::failed, changed_evidence(file.string(), "is gone"));
  }
  std::string bytes = read_file(file, limits::model_bytes);
  if (sha256_of(bytes) != hash) {
    throw Error(ErrorKind::failed, changed_evidence(file.string(), "has changed"));
  }
  return bytes;
}

std::string AssetFolder::command(std::string_view verb, std::string_view rest) const {
  return fmt::format("cantrip asset {} {}{}{} --root {}", verb, shell_word(id_),
                     rest.empty() ? "" : " ", rest, shell_word(root_));
}

Error refusal_of(const AssetFolder& asset, std::string id, std::string cause, std::string remedy) {
  return {ErrorKind::failed, Diagnostic{.id = std::move(id),
                                        .place = asset.id(),
                                        .cause = std::move(cause),
                                        .remedy = std::move(remedy)}};
}

}  // namespace cantrip
