#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace cantrip {

/// One thing that a command accepts, and the variable that receives its text. The variable's type
/// says how often it comes: a bool is a flag, and a vector may be repeated.
struct Option {
  using Target =
      std::variant<bool*, std::string*, std::optional<std::string>*, std::vector<std::string>*>;

  std::string names;        ///< Such as "-o,--output". With no dash it is positional: "WHAT".
  std::string placeholder;  ///< What the help shows for its value.
  Target target;
  std::string help;
  bool required = false;
  std::string group = "Options";
};

struct Usage {
  std::string name;
  std::string summary;
  std::vector<Option> options;
  std::string notes;  ///< Printed under the options: details and examples.

  void add(const std::vector<Option>& more) {
    options.insert(options.end(), more.begin(), more.end());
  }
};

/// One verb of the program. To add one, write its file and give it a line in main.cpp.
class Command {
 public:
  virtual ~Command() = default;

  /// The options' targets are members of the command, and are filled before `run`.
  virtual Usage usage() = 0;

  /// Returns the exit status, or throws an Error, whose kind is the status.
  virtual int run() = 0;

  /// If it has any, one of them must follow its name, and is run in its place.
  std::vector<std::unique_ptr<Command>> verbs;
};

}  // namespace cantrip
