// The two lists that are stored with a candidate.
#pragma once

#include <map>
#include <span>

#include "review/rights.hpp"
#include "schema/json_writer.hpp"

namespace cantrip {

/// One file of a candidate, with its rights. It names no folder of this machine, so it can ship.
struct CandidateResource {
  std::string path;
  std::string sha256;
  std::string origin;
  RightsTerms terms;
};

/// A list.
void write_resources(JsonWriter& out, std::span<const CandidateResource> resources);

std::string resources_text(std::span<const CandidateResource> resources);
std::vector<CandidateResource> resources_in(std::string_view text);

/// The hash of each file that was copied, by its path from the folder of the one that was staged.
using OriginalHashes = std::map<std::string, std::string>;

std::string originals_text(const OriginalHashes& originals);
OriginalHashes originals_in(std::string_view text);

}  // namespace cantrip
