#include "review/rights.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/text.hpp"
#include "review/read_texts.hpp"

namespace cantrip {
namespace {

/// How many letters of a path a grant spells out. The whole name beats any pattern. -1 is no fit.
std::ptrdiff_t closeness_of(const RightsGrant& grant, const std::string& path) {
  std::ptrdiff_t closest = -1;
  for (const std::string& pattern : grant.files) {
    if (fits_pattern(path, pattern)) {
      const std::ptrdiff_t stars = std::ranges::count(pattern, '*');
      closest = std::max(closest, std::ssize(pattern) - stars + (stars == 0 ? 1 : 0));
    }
  }
  return closest;
}

RightsGrant read_grant(const JsonNode& node) {
  RightsGrant grant{
      .sha256 = lower_case(node["sha256"].string().value_or("")),
      .terms = {read_words(node["holder"]), read_words(node.require("license")),
                node["source"].string().value_or(""), node["credit"].string().value_or("")}};
  std::ranges::transform(one_or_more(node.require("files")), std::back_inserter(grant.files),
                         read_path_text);
  const bool is_a_hash = grant.sha256.size() == 64 &&
                         grant.sha256.find_first_not_of("0123456789abcdef") == std::string::npos;
  if (node["sha256"].is_string() && !is_a_hash) {
    node["sha256"].expected("64 hexadecimal digits");
  }
  return grant;
}

}  // namespace

Fields fields(Tag<RightsTerms> /*tag*/) {
  return Fields{
      field(&RightsTerms::holder, "holder",
            "Who holds the rights: the asset's first creator unless told"),
      field(&RightsTerms::license, "license", "The terms, such as Owned or CC-BY-4.0"),
      field(&RightsTerms::source, "source", "Where the files came from"),
      field(&RightsTerms::credit, "credit", "The line that a game must show"),
  };
}

const RightsTerms& Rights::terms_for(const std::string& path, std::string_view sha256) const {
  const auto closeness = [&](const RightsGrant& grant) { return closeness_of(grant, path); };
  const auto place_of = [&](const RightsGrant& grant) {
    return fmt::format("resources[{}]", &grant - grants.data());
  };
  const RightsGrant& best = *std::ranges::max_element(grants, {}, closeness);
  if (closeness(best) < 0) {
    throw bad_input({"rights.missing", file, "resources", fmt::format("none covers {}", path),
                     "add an entry for it; an asset takes new rights through 'revise --rights'"});
  }
  for (const RightsGrant& other : grants) {
    if (closeness(other) == closeness(best) && other.terms != best.terms) {
      throw bad_input({"rights.ambiguous", file, place_of(other),
                       fmt::format("this and {} both cover {}", place_of(best), path),
                       "name that file in full in one of them only"});
    }
  }
  if (!best.sha256.empty() && best.sha256 != sha256) {
    throw bad_input({"rights.other-bytes", file, place_of(best) + ".sha256",
                     fmt::format("{} has the hash {}", path, sha256),
                     "use the file that these rights were given for"});
  }
  return best.terms;
}

bool Rights::spells_out_part_of(const std::string& path) const {
  return std::ranges::any_of(
      grants, [&](const RightsGrant& grant) { return closeness_of(grant, path) > 0; });
}

Rights read_rights(const JsonDocument& document) {
  const JsonNode root = document.root();
  root.expect_format("rights");
  Rights rights{.file = root.file()};
  std::ranges::transform(one_or_more(root.require("resources")), std::back_inserter(rights.grants),
                         read_grant);
  document.finish();
  return rights;
}

}  // namespace cantrip
