// The files that an action needs beside its own.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scene/library.hpp"
#include "schema/json_value.hpp"

namespace cantrip {

struct ActionDependency {
  std::string_view kind;  ///< "model", "clips", "effect", or "resource" for what one of them reads.
  std::string file;       ///< Absolute, unless it is built in.
  std::string needed_by;  ///< The file of the action, or of the model, clips or effect.
};

/// Of the action that `setup` gave the library: each file once, and each resource after what needs
/// it. The models are read again to find theirs.
std::vector<ActionDependency> dependencies_of_action(const Library& library,
                                                     const SceneSetup& setup);

/// Keeps an action's JSON naming the same files, when it moves from one folder to another.
void rebase_action_files(JsonValue& action, const Path& from, const Path& to);

}  // namespace cantrip
