#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace cantrip {

/// The lines of comments, by the place of their value among all the values of a text.
using JsonNotes = std::map<std::uint32_t, std::vector<std::string>>;

/// A comment belongs to the first value that began on its line, or else to the next value. The
/// text must be valid JSON.
JsonNotes find_notes(std::string_view json);

/// Without the spaces round each line, and without empty lines.
std::vector<std::string> lines_of_note(std::string_view note);

}  // namespace cantrip
