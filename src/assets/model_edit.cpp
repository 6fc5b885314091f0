#include "assets/model_edit.hpp"

#include <fmt/core.h>

#include "assets/model_names.hpp"
#include "core/text.hpp"

namespace cantrip {

Model without_parts(Model model, std::span<const std::string> nodes, Report& report) {
  std::vector<bool> hidden(model.nodes.size());
  for (const std::string& name : nodes) {
    const int node = find_node(model, name);
    if (node == no_index) {
      report.error({.id = "model.unknown-node",
                    .cause = fmt::format("{} has no node named \"{}\"", model.name, name),
                    .remedy = suggest_name(name, node_names(model))});
    } else {
      hidden[node] = true;
    }
  }
  for (std::size_t node = 0; node < hidden.size(); ++node) {
    const int parent = model.nodes[node].parent;
    hidden[node] = hidden[node] || (parent != no_index && hidden[parent]);
  }
  std::erase_if(model.parts, [&](const Part& part) -> bool { return hidden[part.node]; });
  return model;
}

Model with_texture(Model model, Bitmap texture) {
  for (Material& material : model.materials) {
    if (material.base_color_texture == no_index) {
      material.base_color_texture = static_cast<int>(model.images.size());
      material.base_color = vec4(1.0F);
    }
  }
  model.images.push_back(std::move(texture));
  return model;
}

}  // namespace cantrip
