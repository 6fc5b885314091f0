#pragma once

#include <exception>
#include <map>
#include <string>

#include <assimp/IOSystem.hpp>

#include "assets/model_builder.hpp"

namespace cantrip {

/// Serves assimp the model from memory, and an OBJ's material files from beside it.
class ModelFolder : public Assimp::IOSystem {
 public:
  explicit ModelFolder(ModelBuilder& builder);

  /// assimp rewrites the paths that it is given, so it gets a plain one.
  const std::string& model_name() const { return model_name_; }
  std::string_view model_bytes() const { return files_.at(model_name_); }

  /// Throws if the reader would not serve a material file. assimp would have reworded the error.
  void throw_refusal() const;

  bool Exists(const char* name) const override { return files_.contains(name); }
  char getOsSeparator() const override { return '/'; }
  Assimp::IOStream* Open(const char* name, const char* mode) override;
  void Close(Assimp::IOStream* stream) override;

 private:
  std::string read_materials(std::string name);

  ModelBuilder& builder_;
  std::string model_name_;
  std::map<std::string, std::string> files_;
  std::exception_ptr refusal_;
};

}  // namespace cantrip
