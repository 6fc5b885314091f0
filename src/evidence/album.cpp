#include "evidence/album.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "evidence/fact.hpp"
#include "evidence/pixels.hpp"

namespace cantrip {

void Album::begin(std::string_view id, std::string_view title, std::string_view about) {
  on_section_(lower_case(title));
  sections_.push_back(facts_with(
      {{"id", id}, {"title", title}, {"about", about}, {"pictures", JsonValue::array()}}));
}

void Album::add(const Bitmap& picture, Ticks time, std::string_view caption,
                const Framing& framing) {
  constexpr int quality = 82;
  JsonValue& section = sections_.back();
  std::vector<JsonValue>& pictures = section.find("pictures")->children;
  const std::string name = fmt::format("{}-{:02}.jpg", section.text_of("id"), pictures.size());
  pictures.push_back(facts_with({{"file", add_file(name, jpeg_of(picture, quality))},
                                 {"ticks", time},
                                 {"time", to_seconds(time)},
                                 {"caption", caption},
                                 {"camera", framing.facts()}}));
}

void Album::note_shown(std::size_t shown, std::size_t all, std::string_view things) {
  if (shown < all) {
    sections_.back().set(
        "leftOut", fact_of(fmt::format("{} of the {} {} are left out.", all - shown, all, things)));
  }
}

std::string Album::add_file(std::string name, std::string bytes) {
  files_.push_back({name, std::move(bytes)});
  return name;
}

JsonValue Album::sections() const {
  JsonValue shown = JsonValue::array();
  std::ranges::copy_if(sections_, std::back_inserter(shown.children), [](const JsonValue& section) {
    return !section.find("pictures")->children.empty();
  });
  return shown;
}

}  // namespace cantrip
