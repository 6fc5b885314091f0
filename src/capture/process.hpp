#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/files.hpp"

namespace cantrip {

/// Where the PATH has a program of this name.
std::optional<Path> find_program(std::string_view name);

/// Whether someone is watching standard error, so that a line there can be redrawn.
bool stderr_is_terminal();

/// Another program, started without a shell, whose standard input this one writes. Destroying it
/// before `wait` ends it.
class Process {
 public:
  /// Whether its standard output and error are this program's own, or come back to be read.
  enum class Outputs { shared, captured };

  Process(const Path& program, std::vector<std::string> arguments,
          Outputs outputs = Outputs::shared);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// False if the program has stopped reading.
  [[nodiscard]] bool write(std::span<const std::byte> bytes);

  /// Fills `bytes` from its standard output, and returns how many came: fewer once that has ended.
  /// All that it wrote on standard error before them is added to `messages`.
  std::size_t read(std::span<std::byte> bytes, std::string& messages);

  /// Closes its input and waits for it to end. True if it reported success.
  bool wait();

 private:
  void close_channels();

  int id_ = 0;
  int input_ = -1;
  int output_ = -1;
  int errors_ = -1;
};

}  // namespace cantrip
