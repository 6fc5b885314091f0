#include "evidence/page.hpp"

#include "evidence/html.hpp"

namespace cantrip {

std::string review_page(const PageFacts& facts, const Evidence& evidence) {
  Html checks;
  for (const EvidenceCheck& check : evidence.checks) {
    checks += html("<li>{}: {}, {}</li>", check.name,
                   check_outcome_names.at(static_cast<std::size_t>(check.outcome)), check.summary);
  }
  return html("<!doctype html><meta charset=\"utf-8\"><h1>{}</h1><p>{}</p><ul>{}</ul><pre>{}</pre>",
              facts.asset, facts.packet, checks, facts.brief)
      .markup();
}

}  // namespace cantrip
