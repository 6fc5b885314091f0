#include <cstdio>
#include <exception>

#include "cli/command_line.hpp"
#include "cli/commands.hpp"
#include "cli/messages.hpp"

namespace cantrip {
namespace {

/// In the order that the help lists them.
std::vector<std::unique_ptr<Command>> all_commands() {
  std::vector<std::unique_ptr<Command>> commands;
  commands.push_back(run_command());
  commands.push_back(render_command());
  commands.push_back(probe_command());
  commands.push_back(trace_command());
  commands.push_back(params_command());
  commands.push_back(check_command());
  commands.push_back(list_command());
  commands.push_back(new_command());
  commands.push_back(schema_command());
  commands.push_back(model_command());
  commands.push_back(atlas_command());
  commands.push_back(flash_command());
  commands.push_back(asset_command());
  commands.push_back(flipbook_command());
  commands.push_back(imposter_command());
  commands.push_back(import_command());
  commands.push_back(bench_command());
  commands.push_back(doctor_command());
  return commands;
}

int run_program(std::span<char*> arguments) {
  const std::vector<std::unique_ptr<Command>> commands = all_commands();
  Command* command = parse_command_line(arguments, commands);
  const int status = command != nullptr ? command->run() : 0;
  if (std::fflush(stdout) != 0) {
    throw Error(ErrorKind::failed, Diagnostic{.id = "cli.output",
                                              .cause = "standard output cannot be written",
                                              .remedy = "check the free space"});
  }
  return status;
}

}  // namespace
}  // namespace cantrip

int main(int count, char** arguments) {
  try {
    return cantrip::run_program({arguments, static_cast<std::size_t>(count)});
  } catch (const cantrip::Error& error) {
    cantrip::print_errors(error.diagnostics());
    return static_cast<int>(error.kind());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return static_cast<int>(cantrip::ErrorKind::failed);
  }
}
