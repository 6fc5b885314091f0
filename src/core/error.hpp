#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace cantrip {

/// Why something could not be done. The value is the program's exit status.
enum class ErrorKind { failed = 1, bad_input = 2, missing_prerequisite = 3 };

/// One thing that is wrong, and how to put it right.
struct Diagnostic {
  std::string id;      ///< Stable and dotted, such as "json.unknown-key". Tests assert it.
  std::string file;    ///< Empty if no file is at fault.
  std::string place;   ///< "line 3, column 9", a JSON path, or an option's name.
  std::string cause;   ///< Starts in lower case, with no full stop.
  std::string remedy;  ///< Likewise.

  /// "file: place: cause; remedy", without the parts that are empty.
  std::string text() const;
};

/// The only exception that the project throws. `what()` has one line for each diagnostic.
class Error : public std::runtime_error {
 public:
  Error(ErrorKind kind, Diagnostic diagnostic);
  Error(ErrorKind kind, std::vector<Diagnostic> diagnostics);

  ErrorKind kind() const { return kind_; }
  std::span<const Diagnostic> diagnostics() const { return diagnostics_; }

 private:
  ErrorKind kind_;
  std::vector<Diagnostic> diagnostics_;
};

inline Error bad_input(Diagnostic diagnostic) {
  return {ErrorKind::bad_input, std::move(diagnostic)};
}

/// Collects everything that is wrong with an input, so that it can be reported in one go.
struct Report {
  std::vector<Diagnostic> errors;
  std::vector<Diagnostic> warnings;

  void error(Diagnostic diagnostic) { errors.push_back(std::move(diagnostic)); }
  void warn(Diagnostic diagnostic) { warnings.push_back(std::move(diagnostic)); }

  /// Throws all the errors as one bad_input Error, if there are any.
  void throw_errors() const;
};

}  // namespace cantrip
