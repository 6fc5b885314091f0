// The parts of the review page that show evidence. They read only its facts and its files, so the
// page shows nothing of the subject that a packet does not bind.
#pragma once

#include "evidence/evidence.hpp"
#include "evidence/html.hpp"

namespace cantrip {

struct PageSection {
  std::string_view id;
  std::string_view title;
  std::string_view about;
  Html body;  ///< Without one, the section is left out.
};

Html page_table(std::initializer_list<std::string_view> headings, const Html& rows);

/// The word for an outcome, with a mark that needs no colour.
Html outcome_badge(CheckOutcome outcome);

PageSection player_section(const Evidence& evidence);

/// The stills, and then the flashes, the cost and the speed.
std::vector<PageSection> evidence_sections(const Evidence& evidence);

/// Terms and their definitions: the device, the camera and the settings.
Html capture_terms(const Evidence& evidence);

}  // namespace cantrip
