#include "assets/seal.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "assets/sha256.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "schema/json.hpp"
#include "schema/json_writer.hpp"

namespace cantrip {
namespace {

struct SealLine {
  std::string path;
  std::string sha256;
  std::size_t bytes = 0;
};

struct SealListing {
  std::string entry;
  std::vector<SealLine> lines;
};

std::string as_json_text(std::string_view text) {
  return JsonWriter().value(text).text();
}

/// A seal is compared byte for byte with this, so the layout is part of the format.
std::string seal_text(std::string_view kind, const SealListing& listing) {
  std::string text =
      fmt::format("{{\n  \"format\": \"cantrip.{}/1\",\n  \"entry\": {},\n  \"files\": [", kind,
                  as_json_text(listing.entry));
  for (const SealLine& line : listing.lines) {
    text += fmt::format("{}\n    {{\"path\": {}, \"sha256\": \"{}\", \"bytes\": {}}}",
                        &line == listing.lines.data() ? "" : ",", as_json_text(line.path),
                        line.sha256, line.bytes);
  }
  return text + "\n  ]\n}\n";
}

Diagnostic broken_seal(const Path& file, std::string cause) {
  return {.id = "seal.broken",
          .file = file.string(),
          .cause = std::move(cause),
          .remedy = "put the folder back exactly as it was sealed"};
}

/// Git on Windows does this to a text file unless it is told not to.
Diagnostic changed_file(const Path& file, std::string bytes, std::string_view sealed_sha256) {
  std::erase(bytes, '\r');
  if (sha256_of(bytes) != sealed_sha256) {
    return broken_seal(file, "has changed since it was sealed");
  }
  Diagnostic fault = broken_seal(file, "has had its line endings changed since it was sealed");
  fault.remedy = "copy it as binary, and keep the .gitattributes that came with it";
  return fault;
}

SealListing read_listing(std::string_view text, const Path& file, std::string_view kind) {
  Report report;
  const JsonDocument document(text, file.string(), report);
  const JsonNode root = document.root();
  root.expect_format(kind);
  SealListing listing{.entry = root.require("entry").string().value_or("")};
  for (const JsonNode& line : root.require("files").items()) {
    const auto bytes = line.require("bytes").integer(0, limits::model_bytes);
    listing.lines.push_back({line.require("path").string().value_or(""),
                             line.require("sha256").string().value_or(""),
                             static_cast<std::size_t>(bytes.value_or(0))});
  }
  document.finish();
  if (std::ranges::count(listing.lines, listing.entry, &SealLine::path) != 1) {
    throw bad_input(broken_seal(file, "does not list its own entry"));
  }
  if (const std::string wanted = seal_text(kind, listing); text != wanted) {
    throw bad_input(changed_file(file, std::string(text), sha256_of(wanted)));
  }
  return listing;
}

SealListing listing_in(std::string_view text, const Path& file, std::string_view kind) {
  try {
    return read_listing(text, file, kind);
  } catch (const Error& error) {
    const Diagnostic& fault = error.diagnostics().front();
    if (fault.id == "seal.broken") {
      throw;
    }
    throw bad_input(
        broken_seal(file, fmt::format("is not the seal of a {}: {}", kind, fault.cause)));
  }
}

void read_listed(const PackageFolder& folder, const SealLine& line, FileBytes& files,
                 Report& report) {
  const Path path = folder.path_of(line.path);
  if (!folder.holds(path)) {
    report.error(broken_seal(path, "was sealed, and is gone"));
    return;
  }
  // Line endings can at most double a file.
  const bool may_match = folder.stamp_of(path).size <= 2 * line.bytes;
  std::string bytes = may_match ? folder.read(path, 2 * line.bytes) : "";
  if (may_match && bytes.size() == line.bytes && sha256_of(bytes) == line.sha256) {
    files[line.path] = std::move(bytes);
  } else {
    report.error(changed_file(path, std::move(bytes), line.sha256));
  }
}

void report_strangers(const Path& root, const SealListing& listing, Report& report) {
  std::error_code not_on_disk;
  for (std::filesystem::recursive_directory_iterator entry(root, not_on_disk); entry != end(entry);
       entry.increment(not_on_disk)) {
    const std::string name = entry->path().lexically_relative(root).generic_string();
    const bool is_listed =
        name == seal_file_name || std::ranges::count(listing.lines, name, &SealLine::path) > 0;
    if (!is_listed && entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (!is_listed && !entry->is_directory() && !is_litter(entry->path())) {
      Diagnostic fault = broken_seal(entry->path(), "was not there when the folder was sealed");
      fault.remedy = "move it out of that folder";
      report.error(std::move(fault));
    }
  }
}

}  // namespace

bool is_litter(const Path& file) {
  const std::string name = lower_case(file.filename().string());
  return name == ".ds_store" || name == "thumbs.db" || name == "desktop.ini";
}

SealedFiles seal_files(std::string_view kind, std::string entry, FileBytes files) {
  SealListing listing{.entry = entry};
  for (const auto& [path, bytes] : files) {
    listing.lines.push_back({path, sha256_of(bytes), bytes.size()});
  }
  SealedFiles sealed{std::move(entry), std::move(files), seal_text(kind, listing)};
  sealed.digest = sha256_of(sealed.seal);
  return sealed;
}

SealedFiles read_sealed(const Path& folder, std::string_view kind,
                        const std::shared_ptr<DiskView>& disk) {
  const PackageFolder inside = PackageFolder(folder).seen_through(disk);
  const Path seal = inside.root() / seal_file_name;
  if (!inside.holds(seal)) {
    throw bad_input({.id = "seal.missing",
                     .file = folder.string(),
                     .cause = fmt::format("is no sealed {}: it has no {}", kind, seal_file_name),
                     .remedy = "name a folder that 'cantrip asset' wrote"});
  }
  SealedFiles sealed{.seal = inside.read(seal, limits::json_bytes)};
  const SealListing listing = listing_in(sealed.seal, seal, kind);
  sealed.entry = listing.entry;
  sealed.digest = sha256_of(sealed.seal);

  Report report;
  for (const SealLine& line : listing.lines) {
    read_listed(inside, line, sealed.files, report);
  }
  report_strangers(inside.root(), listing, report);
  report.throw_errors();
  return sealed;
}

}  // namespace cantrip
