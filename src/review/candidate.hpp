// Copies an effect or an action, and all that it needs, into one set of files that can move.
#pragma once

#include "assets/seal.hpp"
#include "review/source_files.hpp"

namespace cantrip {

struct Candidate {
  SealedFiles sealed;
  std::vector<CandidateResource> resources;
};

/// The package goes under content/, byte for byte. What an action takes from elsewhere goes under
/// outside/ or built-in/, and only then is the action's own text changed, to name those copies.
///
/// Throws bad input if a file does not load, is outside its package or has no rights.
Candidate gather_candidate(const Path& file, const std::shared_ptr<SourceFiles>& sources,
                           Report& report);

}  // namespace cantrip
