#include "review/resources.hpp"

#include "review/fields_text.hpp"

namespace cantrip {

static Fields fields(Tag<CandidateResource> /*tag*/) {
  return Fields{
      field(&CandidateResource::path, "path", "From the candidate's folder"),
      field(&CandidateResource::sha256, "sha256", "Of its bytes"),
      field(&CandidateResource::origin, "origin", "Where it was copied from"),
  };
}

void write_resources(JsonWriter& out, std::span<const CandidateResource> resources) {
  out.begin_array();
  for (const CandidateResource& resource : resources) {
    write_fields(out.begin_object(), resource);
    write_fields(out, resource.terms);
    out.end_object();
  }
  out.end_array();
}

std::string resources_text(std::span<const CandidateResource> resources) {
  JsonWriter out(2);
  out.begin_object().member("format", "cantrip.resources/1");
  write_resources(out.key("resources"), resources);
  return out.end_object().text() + "\n";
}

std::vector<CandidateResource> resources_in(std::string_view text) {
  Report report;
  const JsonDocument document(text, "", report);
  document.root().expect_format("resources");
  std::vector<CandidateResource> resources;
  for (const JsonNode& item : document.root().require("resources").items()) {
    read_fields(item, resources.emplace_back());
    read_fields(item, resources.back().terms);
  }
  document.finish();
  return resources;
}

std::string originals_text(const OriginalHashes& originals) {
  JsonWriter out(2);
  out.begin_object().member("format", "cantrip.originals/1").key("files").begin_array();
  for (const auto& [path, sha256] : originals) {
    out.begin_object().member("path", path).member("sha256", sha256).end_object();
  }
  return out.end_array().end_object().text() + "\n";
}

OriginalHashes originals_in(std::string_view text) {
  Report report;
  const JsonDocument document(text, "", report);
  document.root().expect_format("originals");
  OriginalHashes originals;
  for (const JsonNode& item : document.root().require("files").items()) {
    originals[item.require("path").string().value_or("")] =
        item.require("sha256").string().value_or("");
  }
  document.finish();
  return originals;
}

}  // namespace cantrip
