#include "assets/assimp/folder.hpp"

#include <assimp/MemoryIOWrapper.h>

#include "core/limits.hpp"

namespace cantrip {
namespace {

/// assimp gives up on a whole model if its material file is shorter than this.
constexpr std::size_t min_material_bytes = 8;

std::string read_without_mark(const Path& path, const FileReader& read) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  std::string bytes = read(path, limits::model_bytes);
  if (bytes.starts_with(byte_order_mark)) {
    bytes.erase(0, byte_order_mark.size());
  }
  return bytes;
}

}  // namespace

ModelFolder::ModelFolder(ModelBuilder& builder)
    : builder_(builder), model_name_("model" + extension_of(builder.path())) {
  files_[model_name_] = read_without_mark(builder.path(), builder.reader());
}

Assimp::IOStream* ModelFolder::Open(const char* name, const char* /*mode*/) {
  if (!files_.contains(name)) {
    files_[name] = read_materials(name) + std::string(min_material_bytes, '\n');
  }
  const std::string& bytes = files_.at(name);
  return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                    bytes.size());
}

void ModelFolder::Close(Assimp::IOStream* stream) {
  delete stream;
}

void ModelFolder::throw_refusal() const {
  if (refusal_) {
    std::rethrow_exception(refusal_);
  }
}

std::string ModelFolder::read_materials(std::string name) {
  std::ranges::replace(name, '\\', '/');
  try {
    return read_without_mark(builder_.path().parent_path() / name, builder_.reader());
  } catch (const Error& error) {
    if (error.diagnostics()[0].id == "package.outside") {
      refusal_ = std::current_exception();
      return "";
    }
    builder_.warn("model.missing-materials", name,
                  "the materials are left out, because the file " + error.diagnostics()[0].cause,
                  "put it beside the model");
    return "";
  }
}

}  // namespace cantrip
