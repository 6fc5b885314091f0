#include "core/error.hpp"

namespace cantrip {
namespace {

std::string lines_of(std::span<const Diagnostic> diagnostics) {
  std::string lines;
  for (const Diagnostic& diagnostic : diagnostics) {
    lines += lines.empty() ? "" : "\n";
    lines += diagnostic.text();
  }
  return lines;
}

}  // namespace

std::string Diagnostic::text() const {
  std::string line;
  line += file.empty() ? "" : file + ": ";
  line += place.empty() ? "" : place + ": ";
  line += cause;
  line += remedy.empty() ? "" : "; " + remedy;
  return line;
}

Error::Error(ErrorKind kind, Diagnostic diagnostic)
    : Error(kind, std::vector<Diagnostic>{std::move(diagnostic)}) {}

Error::Error(ErrorKind kind, std::vector<Diagnostic> diagnostics)
    : std::runtime_error(lines_of(diagnostics)),
      kind_(kind),
      diagnostics_(std::move(diagnostics)) {}

void Report::throw_errors() const {
  if (!errors.empty()) {
    throw Error(ErrorKind::bad_input, errors);
  }
}

}  // namespace cantrip
