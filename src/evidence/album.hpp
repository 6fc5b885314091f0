#pragma once

#include "evidence/darkroom.hpp"
#include "evidence/evidence.hpp"

namespace cantrip {

/// Keeps the stills, in sections, and every other file of the evidence.
class Album {
 public:
  explicit Album(std::function<void(std::string_view)> on_section)
      : on_section_(std::move(on_section)) {}

  /// The pictures that follow belong to it. Its id starts their files' names.
  void begin(std::string_view id, std::string_view title, std::string_view about);

  void add(const Bitmap& picture, Ticks time, std::string_view caption, const Framing& framing);

  /// Says so, if the section shows fewer than all of some things.
  void note_shown(std::size_t shown, std::size_t all, std::string_view things);

  /// Gives its name back.
  std::string add_file(std::string name, std::string bytes);

  /// Those that have pictures.
  JsonValue sections() const;

  std::vector<EvidenceFile> take_files() { return std::move(files_); }

 private:
  std::function<void(std::string_view)> on_section_;
  std::vector<JsonValue> sections_;
  std::vector<EvidenceFile> files_;
};

/// At most `count` of the items, evenly chosen, with the first and the last among them.
template <typename Item>
std::vector<Item> evenly_chosen(const std::vector<Item>& items, std::size_t count) {
  if (items.size() <= count) {
    return items;
  }
  std::vector<Item> chosen;
  chosen.reserve(count);
  for (std::size_t index = 0; index < count; ++index) {
    chosen.push_back(items[index * (items.size() - 1) / std::max<std::size_t>(count - 1, 1)]);
  }
  return chosen;
}

}  // namespace cantrip
