#pragma once

#include "evidence/page.hpp"
#include "review/ledger.hpp"

namespace cantrip {

/// A line for each record, oldest first. A rejection and a failed check are failures.
std::vector<PageFacts::Past> history_of(const Ledger& ledger);

}  // namespace cantrip
