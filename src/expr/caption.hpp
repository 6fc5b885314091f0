#pragma once

#include "expr/query.hpp"

namespace cantrip {

/// A text with queries in it, each in braces and with a format if it likes: "Rain {sky.rain|pct}".
class Caption {
 public:
  /// Throws bad input whose place is a column of the text.
  static Caption compile(std::string_view text, const Vocabulary& vocabulary);

  std::string evaluate(std::uint32_t seed = 0) const;

 private:
  using Format = std::function<std::string(const Datum&)>;

  struct Blank {
    std::string before;
    Query query;
    Format format;
  };

  std::vector<Blank> blanks_;
  std::string ending_;
};

}  // namespace cantrip
