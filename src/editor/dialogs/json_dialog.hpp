#pragma once

#include "editor/dialogs/dialog.hpp"

namespace cantrip {

/// Asks for lines of JSON. If `accept` throws, the dialog stays with the text and says why.
void ask_for_json(Studio& studio, std::string title, std::string text, TextAnswer accept);

}  // namespace cantrip
