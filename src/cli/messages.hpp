#pragma once

#include <span>
#include <string_view>

#include "core/error.hpp"

/// What the program says on standard error. Standard output is for results alone.
namespace cantrip {

void print_errors(std::span<const Diagnostic> errors);
void print_warnings(std::span<const Diagnostic> warnings);
void print_note(std::string_view text);

/// Prints a report's warnings, and then throws its errors if it has any.
void settle(const Report& report);

}  // namespace cantrip
