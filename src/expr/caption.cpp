#include "expr/caption.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "core/dice.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace cantrip {
namespace {

Error caption_fault(std::string id, std::size_t at, std::string cause, std::string remedy) {
  return bad_input(
      {std::move(id), "", fmt::format("column {}", at + 1), std::move(cause), std::move(remedy)});
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

std::string upper_case(const Datum& datum) {
  std::string text = text_of(datum);
  for (char& letter : text) {
    letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
  }
  return text;
}

std::string milliseconds_text(const Datum& datum) {
  const double number = number_or_nan(datum);
  return fixed_text(number, 1) + (std::isfinite(number) ? " ms" : "");
}

struct NamedFormat {
  std::string_view name;
  std::string (*write)(const Datum&);
};

constexpr std::array<NamedFormat, 8> named_formats{{
    {"num", [](const Datum& datum) { return amount_text(number_or_nan(datum)); }},
    {"dist", [](const Datum& datum) { return distance_text(number_or_nan(datum)); }},
    {"pct", [](const Datum& datum) { return percent_text(number_or_nan(datum)); }},
    {"int", [](const Datum& datum) { return fixed_text(std::round(number_or_nan(datum)), 0); }},
    {"onoff", [](const Datum& datum) { return std::string(is_true(datum) ? "on" : "off"); }},
    {"yesno", [](const Datum& datum) { return std::string(is_true(datum) ? "yes" : "no"); }},
    {"ms", milliseconds_text},
    {"upper", upper_case},
}};

std::function<std::string(const Datum&)> format_named(std::string_view name, std::size_t at) {
  if (name.size() == 1 && name[0] >= '0' && name[0] <= '9') {
    const int digits = name[0] - '0';
    return [digits](const Datum& datum) { return fixed_text(number_or_nan(datum), digits); };
  }
  const std::size_t colon = name.find(':');
  if (colon != std::string_view::npos && lower_case(trimmed(name.substr(0, colon))) == "num") {
    return [unit = std::string(trimmed(name.substr(colon + 1)))](const Datum& datum) {
      return amount_text(number_or_nan(datum), unit);
    };
  }
  const auto found = std::ranges::find(named_formats, lower_case(name), &NamedFormat::name);
  if (found == named_formats.end()) {
    std::vector<std::string> known(named_formats.size());
    std::ranges::transform(named_formats, known.begin(), &NamedFormat::name);
    throw caption_fault("expr.unknown-format", at, fmt::format("unknown format \"{}\"", name),
                        suggest_name(name, known));
  }
  return found->write;
}

/// Where the query of a blank ends, and where the blank does. They differ if it has a format.
struct BlankEnds {
  std::size_t query = std::string_view::npos;
  std::size_t brace = 0;
};

BlankEnds ends_of_blank(std::string_view text, std::size_t opening) {
  BlankEnds ends;
  char quote = '\0';
  for (std::size_t at = opening + 1; at < text.size(); ++at) {
    const char letter = text[at];
    const bool is_in_query = ends.query == std::string_view::npos;
    if (quote != '\0') {
      at += letter == '\\' ? 1 : 0;
      quote = letter == quote ? '\0' : quote;
    } else if (letter == '}') {
      return {std::min(ends.query, at), at};
    } else if (is_in_query && (letter == '\'' || letter == '"')) {
      quote = letter;
    } else if (text.substr(at).starts_with("||")) {
      ++at;
    } else if (is_in_query && letter == '|') {
      ends.query = at;
    }
  }
  throw caption_fault("expr.syntax", opening, "this brace is never closed",
                      "add }, or write {{ for the brace itself");
}

}  // namespace

Caption Caption::compile(std::string_view text, const Vocabulary& vocabulary) {
  if (text.size() > limits::expression_length) {
    throw caption_fault("expr.too-long", 0, fmt::format("the text has {} characters", text.size()),
                        fmt::format("the limit is {}", limits::expression_length));
  }
  Caption caption;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view pair = text.substr(at, 2);
    if (text[at] != '{' || pair == "{{") {
      caption.ending_ += text[at];
      at += pair == "{{" || pair == "}}" ? 1 : 0;
      continue;
    }
    const BlankEnds ends = ends_of_blank(text, at);

    // Spaces stand for what comes before, so that an error's column is one of the whole text.
    std::string in_place(at + 1, ' ');
    in_place += text.substr(at + 1, ends.query - at - 1);
    Blank blank{std::exchange(caption.ending_, {}), Query::compile(in_place, vocabulary), text_of};
    if (ends.query < ends.brace) {
      const std::size_t start = ends.query + 1;
      blank.format = format_named(trimmed(text.substr(start, ends.brace - start)), start);
    }
    caption.blanks_.push_back(std::move(blank));
    at = ends.brace;
  }
  return caption;
}

std::string Caption::evaluate(std::uint32_t seed) const {
  std::string text;
  uint place = 0;
  for (const Blank& blank : blanks_) {
    text += blank.before;
    text += blank.format(blank.query.evaluate(hash(seed, place++)));
  }
  return text + ending_;
}

}  // namespace cantrip
