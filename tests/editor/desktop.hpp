#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "editor/ui/box.hpp"
#include "support/files.hpp"

namespace cantrip::test {

/// Polls until `condition` holds. False if it still does not after a very generous wait.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// A running program, whose output goes to a file. Destroying it ends it.
class Child {
 public:
  /// `environment` holds the arguments of `env`, such as "NAME=VALUE".
  Child(const std::vector<std::string>& environment, const std::vector<std::string>& command,
        Path log);
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  /// Its exit status, or -1 if it was killed or does not end.
  int wait();
  bool is_running();
  std::string output() const;

  /// Whether it uses next to no processor time over the next half second.
  bool is_asleep() const;

 private:
  pid_t id_ = 0;
  Path log_;
  std::optional<int> status_;
};

/// An X server of its own, on whichever display is free, with no window manager.
class Desktop {
 public:
  explicit Desktop(uvec2 size);

  /// "DISPLAY=:N".
  const std::string& variable() const { return variable_; }

  /// Returns what it printed.
  std::string xdotool(std::vector<std::string> arguments) const;

  /// The pixels of a part of the screen, each as 0xrrggbb.
  std::vector<uint> pixels(const ui::Box& area) const;

 private:
  ScratchFolder folder_;
  Child server_;
  std::string variable_;
};

}  // namespace cantrip::test
