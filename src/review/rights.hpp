// Who holds the rights to each file, and on what terms, as its user declares (docs/assets.md).
#pragma once

#include <string>
#include <vector>

#include "schema/field.hpp"
#include "schema/json.hpp"

namespace cantrip {

struct RightsTerms {
  std::string holder;
  std::string license;
  std::string source;
  std::string credit;

  bool operator==(const RightsTerms&) const = default;
};

Fields fields(Tag<RightsTerms>);

struct RightsGrant {
  std::vector<std::string> files;  ///< Patterns, for `fits_pattern`.
  std::string sha256;              ///< If there is one, the terms are for these bytes alone.
  RightsTerms terms;
};

struct Rights {
  std::string file;  ///< What messages call it.
  std::vector<RightsGrant> grants;

  /// The grant whose pattern spells out the most of the path, so that the order of a file's entries
  /// cannot let a `*` hide an exception. Throws bad input if none fits, if two that differ fit
  /// equally well, or if it is for other bytes.
  const RightsTerms& terms_for(const std::string& path, std::string_view sha256) const;

  /// False if it fits no pattern but one that fits everything.
  bool spells_out_part_of(const std::string& path) const;
};

/// Reads a whole document and finishes it, so all errors are thrown in one go.
Rights read_rights(const JsonDocument& document);

}  // namespace cantrip
