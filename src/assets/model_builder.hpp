#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "assets/model.hpp"
#include "core/error.hpp"
#include "core/package_folder.hpp"

namespace cantrip {

/// A joint's pull on a vertex.
struct Influence {
  uint joint = 0;
  float weight = 0.0F;
};

/// A model while its file is read, with what the readers of all formats need.
class ModelBuilder {
 public:
  ModelBuilder(Path path, Report& report, FileReader read);

  Model model;

  const Path& path() const { return path_; }

  /// For the model's file, and for every other that it names.
  const FileReader& reader() const { return read_; }

  /// The error for a file that breaks the rules of its format.
  Error damaged(std::string place, std::string cause) const;
  Error unsupported(std::string place, std::string cause, std::string remedy) const;
  void warn(std::string id, std::string place, std::string cause, std::string remedy);

  /// `items[index]`, for an index that the file gave. `list` is the file's name for `items`.
  template <typename Items>
  auto& at(Items& items, std::int64_t index, std::string_view list) const {
    require_index(index, items.size(), list);
    return items[index];
  }

  /// To be called before allocating. A small file can ask for a great deal, by compression or by
  /// using its data many times, so the total is held to limits::model_bytes.
  void reserve(std::size_t count, std::size_t bytes_each);

  /// The index in Model::images of what `read` gives, which is called once for each name. An image
  /// that is missing or of an unknown format is a warning, and gives no_index.
  int texture(const std::string& name, const std::function<Bitmap()>& read);

  /// Gives `vertex` the four strongest influences, with weights that sum to one.
  void set_influences(Vertex& vertex, std::span<Influence> influences);

  /// Gives a node `rest` as its morph weights.
  void set_morph_weights(int node, std::span<const float> rest);

  /// Names and measures it.
  void add_clip(Clip clip);

  /// Checks what the rest of the program takes on trust.
  Model finish();

 private:
  void require_index(std::int64_t index, std::size_t count, std::string_view list) const;

  Path path_;
  Report& report_;
  FileReader read_;
  std::size_t reserved_bytes_ = 0;
  std::size_t trimmed_vertices_ = 0;
  std::map<std::string, int> textures_;
};

}  // namespace cantrip
