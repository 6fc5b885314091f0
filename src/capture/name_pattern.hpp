#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/files.hpp"
#include "core/math.hpp"

namespace cantrip {

/// A file name with a place for a frame's number, such as `f%04d.png`.
class NamePattern {
 public:
  /// Finds `%d` or `%0Nd` in the last part of a path. Beside one, `%%` stands for `%`, and anything
  /// else is plain text. A name with none is no pattern, and one with two is bad input.
  static std::optional<NamePattern> parse(const Path& path);

  Path name(uint number) const;

  /// The numbers of the files that exist, in order.
  std::vector<uint> numbers_on_disk() const;

 private:
  Path folder_;
  std::string before_;
  std::string after_;
  int digits_ = 1;
};

}  // namespace cantrip
