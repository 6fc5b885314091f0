// The only file that includes CLI11, which is slow to compile.

#include "cli/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/text.hpp"

namespace cantrip {
namespace {

constexpr std::size_t help_column = 32;

constexpr std::string_view program_notes = R"(Examples:
  cantrip run
  cantrip list
  cantrip render my.effect.json --from 0 --to 4 --sheet 4x3 -o sheet.png
  cantrip new action my.action.json
  cantrip render --help

Exit status: 0 success, 1 a check that said no or work that failed,
2 bad usage or bad input, 3 a missing prerequisite.)";

CLI::Option* declare(CLI::App& app, const Option& option, bool* flag) {
  return app.add_flag(option.names, *flag, option.help);
}

/// Takes one value, into a string or an optional one.
template <typename Text>
CLI::Option* declare(CLI::App& app, const Option& option, Text* text) {
  const auto store = [text](const CLI::results_t& values) {
    *text = values.front();
    return true;
  };
  return app.add_option(option.names, store, option.help)->type_name(option.placeholder);
}

CLI::Option* declare(CLI::App& app, const Option& option, std::vector<std::string>* texts) {
  const auto store = [texts](const CLI::results_t& values) {
    *texts = values;
    return true;
  };
  CLI::Option* added = app.add_option(option.names, store, option.help);
  // A named option takes one value each time, so that a positional may follow it.
  if (added->get_positional()) {
    added->expected(1, -1)->allow_extra_args();
  }
  return added->take_all()->type_name(option.placeholder);
}

void declare_commands(CLI::App& parent, std::span<const std::unique_ptr<Command>> commands) {
  parent.require_subcommand(0, 1);
  for (const std::unique_ptr<Command>& command : commands) {
    const Usage usage = command->usage();
    CLI::App& app = *parent.add_subcommand(usage.name, usage.summary);
    app.footer(usage.notes);
    for (const Option& option : usage.options) {
      CLI::Option* added =
          std::visit([&](auto* target) { return declare(app, option, target); }, option.target);
      added->required(option.required)->group(option.group);
    }
    declare_commands(app, command->verbs);
  }
}

Error bad_usage(std::string cause, std::string remedy) {
  return bad_input({.id = "cli.usage", .cause = std::move(cause), .remedy = std::move(remedy)});
}

/// Throws if a word of the command line was not understood, naming the nearest one that would be.
void refuse_leftovers(const CLI::App& app, std::string_view kind,
                      const std::vector<std::string>& known) {
  for (const std::string& word : app.remaining()) {
    if (word == "--") {
      continue;
    }
    if (kind == "option" && !word.starts_with('-')) {
      throw bad_usage(fmt::format("'{}' is one argument too many", word),
                      "put quotes round a value that holds spaces");
    }
    throw bad_usage(fmt::format("there is no {} '{}'", kind, word), suggest_name(word, known));
  }
}

std::vector<std::string> option_names(const CLI::App& app) {
  std::vector<std::string> names;
  for (const CLI::Option* option : app.get_options()) {
    for (const std::string& name : option->get_lnames()) {
      names.push_back("--" + name);
    }
  }
  return names;
}

/// `typed` is the words so far, such as "cantrip asset". `problem` is what the parser objected to.
Command* chosen_command(const CLI::App& parent, std::span<const std::unique_ptr<Command>> commands,
                        const std::string& typed, const std::string& problem) {
  std::vector<std::string> names;
  for (const CLI::App* app : parent.get_subcommands({})) {
    names.push_back(app->get_name());
  }
  // A misspelt word comes first, as it is the likely cause of anything else that is wrong.
  refuse_leftovers(parent, "command", names);
  if (parent.get_subcommands().empty()) {
    throw bad_usage("no command was given",
                    fmt::format("try '{0} {1}', or see '{0} --help'", typed, names.front()));
  }
  const CLI::App& chosen = *parent.get_subcommands().front();
  const std::string words = typed + " " + chosen.get_name();
  Command& command = *commands[std::ranges::find(names, chosen.get_name()) - names.begin()];
  if (!command.verbs.empty()) {
    return chosen_command(chosen, command.verbs, words, problem);
  }
  refuse_leftovers(chosen, "option", option_names(chosen));
  if (!problem.empty()) {
    throw bad_usage(problem, fmt::format("see '{} --help'", words));
  }
  return &command;
}

}  // namespace

Command* parse_command_line(std::span<char*> arguments,
                            std::span<const std::unique_ptr<Command>> commands) {
  CLI::App program("Cantrip makes, plays and renders real-time game effects.", "cantrip");
  program.allow_extras()->group("Commands");
  program.set_version_flag("--version", "cantrip " CANTRIP_VERSION);
  program.get_formatter()->column_width(help_column);
  program.get_formatter()->label("SUBCOMMAND", "COMMAND");
  program.footer(std::string(program_notes));
  declare_commands(program, commands);

  std::string problem;
  try {
    program.parse(static_cast<int>(arguments.size()), arguments.data());
  } catch (const CLI::Success& request) {
    program.exit(request);
    return nullptr;
  } catch (const CLI::ParseError& error) {
    problem = error.what();
  }
  return chosen_command(program, commands, "cantrip", problem);
}

}  // namespace cantrip
