#pragma once

#include <memory>

#include "cli/command.hpp"

/// Each is defined in the file of its name.
namespace cantrip {

std::unique_ptr<Command> run_command();
std::unique_ptr<Command> render_command();
std::unique_ptr<Command> probe_command();
std::unique_ptr<Command> trace_command();
std::unique_ptr<Command> params_command();
std::unique_ptr<Command> check_command();
std::unique_ptr<Command> list_command();
std::unique_ptr<Command> new_command();
std::unique_ptr<Command> schema_command();
std::unique_ptr<Command> model_command();
std::unique_ptr<Command> atlas_command();
std::unique_ptr<Command> flash_command();
std::unique_ptr<Command> asset_command();
std::unique_ptr<Command> flipbook_command();
std::unique_ptr<Command> imposter_command();
std::unique_ptr<Command> import_command();
std::unique_ptr<Command> bench_command();
std::unique_ptr<Command> doctor_command();

}  // namespace cantrip
