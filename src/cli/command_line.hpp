#pragma once

#include <memory>
#include <span>

#include "cli/command.hpp"

namespace cantrip {

/// The command that the arguments name, with its options filled in. Null if they asked only for the
/// help or the version, which has then been printed. Bad usage is bad input.
Command* parse_command_line(std::span<char*> arguments,
                            std::span<const std::unique_ptr<Command>> commands);

}  // namespace cantrip
