#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "assets/model.hpp"

namespace cantrip {

/// A name in lower case, without what exporters put in front: `Armature|`, `mixamorig1:`.
std::string bare_name(std::string_view name);

/// What says most about a clip: its name, or its file's if an exporter made the name up, as Mixamo
/// does with "mixamo.com".
const std::string& telling_name(const Clip& clip);

/// The index of the node or clip with this name, or no_index. An exact match comes first, then one
/// in another letter case, then one with the same bare name, and last a clip's telling name.
int find_node(const Model& model, std::string_view name);
int find_clip(const Model& model, std::string_view name);

/// For suggest_name().
std::vector<std::string> node_names(const Model& model);
std::vector<std::string> clip_names(const Model& model);

}  // namespace cantrip
