#include "scenario/native/embedded_json.hpp"

#include <algorithm>
#include <cctype>

#include "core/text.hpp"

namespace cantrip {
namespace {

constexpr std::string_view script_spaces = " \t\r\n";

/// So that a hostile file cannot have each of a million objects parsed at its own far line.
constexpr std::size_t most_objects_tried = 64;

/// A part of the file's text.
struct TextSpan {
  std::size_t start = 0;
  std::size_t end = 0;
};

bool is_word_letter(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter == '$';
}

std::size_t just_past(std::string_view text, std::string_view ending, std::size_t from) {
  const std::size_t found = text.find(ending, from);
  return found != std::string_view::npos ? found + ending.size() : text.size();
}

/// The end of the comment, the quoted text, the word or else the one character that starts at `at`.
std::size_t end_of_token(std::string_view text, std::size_t at) {
  const std::string_view pair = text.substr(at, 2);
  if (pair == "//" || pair == "/*") {
    return just_past(text, pair == "//" ? "\n" : "*/", at + 2);
  }
  std::size_t end = at + 1;
  if (text[at] == '"' || text[at] == '\'') {
    while (end < text.size() && text[end] != text[at] && text[end] != '\n') {
      end += text[end] == '\\' ? 2 : 1;
    }
    return std::min(end + 1, text.size());
  }
  while (is_word_letter(text[at]) && end < text.size() && is_word_letter(text[end])) {
    ++end;
  }
  return end;
}

/// The first place from `at` on that is neither a space nor a comment.
std::size_t next_token(std::string_view text, std::size_t at) {
  while ((at = text.find_first_not_of(script_spaces, at)) != std::string_view::npos &&
         (text.substr(at, 2) == "//" || text.substr(at, 2) == "/*")) {
    at = end_of_token(text, at);
  }
  return std::min(at, text.size());
}

bool is_key_at(std::string_view text, std::size_t at) {
  return at < text.size() && text.substr(next_token(text, end_of_token(text, at))).starts_with(':');
}

std::size_t end_of_object(std::string_view text, std::size_t at) {
  int depth = 0;
  do {
    depth += (text[at] == '{' ? 1 : 0) - (text[at] == '}' ? 1 : 0);
    at = end_of_token(text, at);
  } while (depth > 0 && at < text.size());
  return at;
}

/// The outermost objects of a script. A block of code is looked into.
void find_objects(std::string_view text, TextSpan script, std::vector<TextSpan>& objects) {
  text = text.substr(0, script.end);
  for (std::size_t at = script.start; at < text.size();) {
    if (text[at] == '{' && is_key_at(text, next_token(text, at + 1))) {
      objects.push_back({at, end_of_object(text, at)});
      at = objects.back().end;
    } else {
      at = end_of_token(text, at);
    }
  }
}

bool names_scenario(std::string_view tag) {
  std::string plain(tag);
  std::erase_if(plain,
                [](char letter) { return letter == '"' || letter == '\'' || letter == ' '; });
  return plain.find("id=scenario") != std::string::npos;
}

/// If one has the id "scenario", it alone.
std::vector<TextSpan> scripts_of_page(std::string_view page) {
  const std::string lowered = lower_case(page);
  std::vector<TextSpan> scripts;
  for (std::size_t at = 0; (at = lowered.find('<', at)) != std::string::npos;) {
    const std::string_view rest = std::string_view(lowered).substr(at);
    if (!rest.starts_with("<script")) {
      at = rest.starts_with("<!--") ? just_past(lowered, "-->", at) : at + 1;
      continue;
    }
    const std::size_t start = just_past(lowered, ">", at);
    const TextSpan script{start, std::min(lowered.find("</script", start), lowered.size())};
    if (names_scenario(rest.substr(0, start - at)) && next_token(page, start) < script.end) {
      return {script};
    }
    scripts.push_back(script);
    at = script.end;
  }
  return scripts;
}

std::string double_quoted(std::string_view token) {
  std::string json = "\"";
  for (std::size_t at = 1; at + 1 < token.size(); ++at) {
    if (token[at] == '\\' && token[at + 1] != '\'') {
      json += token[at++];
    } else if (token[at] == '\\') {
      ++at;
    } else if (token[at] == '"') {
      json += '\\';
    }
    json += token[at];
  }
  return json + '"';
}

/// Blank lines and spaces stand for what comes before it, so that it keeps its place.
std::string object_as_json(std::string_view text, TextSpan object) {
  const std::string_view before = text.substr(0, object.start);
  std::string json(std::ranges::count(before, '\n'), '\n');
  json.append(object.start - (before.rfind('\n') + 1), ' ');

  text = text.substr(0, object.end);
  for (std::size_t at = object.start; at < text.size(); at = end_of_token(text, at)) {
    const std::string_view token = text.substr(at, end_of_token(text, at) - at);
    if (token == "," && text.substr(next_token(text, at + 1), 1).find_first_of("]}") == 0) {
      json += ' ';
    } else if (token.front() == '\'') {
      json += double_quoted(token);
    } else if (is_word_letter(token.front()) && is_key_at(text, at)) {
      json += '"' + std::string(token) + '"';
    } else if (token == "." && !is_word_letter(text[at - 1])) {
      json += "0.";
    } else {
      json += token;
    }
  }
  return json;
}

bool is_page(const Path& file) {
  return extension_of(file) == ".html" || extension_of(file) == ".htm";
}

}  // namespace

bool is_page_or_script(const Path& file) {
  const std::string extension = extension_of(file);
  return is_page(file) || extension == ".js" || extension == ".mjs" || extension == ".cjs";
}

JsonValue embedded_json(const ScenarioFile& file,
                        const std::function<bool(const JsonValue&)>& is_wanted) {
  const std::string_view text = file.text;
  std::vector<TextSpan> objects;
  for (const TextSpan script :
       is_page(file.file) ? scripts_of_page(text) : std::vector{TextSpan{0, text.size()}}) {
    find_objects(text, script, objects);
  }
  // A scenario dwarfs the other objects of a script.
  std::ranges::stable_sort(objects, std::greater(),
                           [](TextSpan one) { return one.end - one.start; });
  objects.resize(std::min(objects.size(), most_objects_tried));

  std::optional<Diagnostic> first_fault;
  for (const TextSpan object : objects) {
    try {
      if (JsonValue value = JsonValue::parse(object_as_json(text, object), file.file);
          is_wanted(value)) {
        return value;
      }
    } catch (const Error& error) {
      first_fault = first_fault.value_or(error.diagnostics().front());
    }
  }
  throw bad_input(first_fault.value_or(Diagnostic{
      .id = "native.not-found",
      .file = file.file,
      .cause = "holds no scenario",
      .remedy = R"(give a page with <script id="scenario">, or the script that sets one)"}));
}

}  // namespace cantrip
