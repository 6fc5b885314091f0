#include <fmt/core.h>

#include "anim/pose.hpp"
#include "anim/rig.hpp"
#include "cli/commands.hpp"
#include "cli/messages.hpp"
#include "cli/option_values.hpp"
#include "scene/character.hpp"
#include "schema/json_writer.hpp"

namespace cantrip {
namespace {

constexpr const char* model_notes =
    R"(Positions are in metres, with +Y up, at the file's own size. Without --clip the pose is
the rest pose. Past the end of a clip it is the clip's last.

Examples:
  cantrip model mage.glb
  cantrip model body.fbx --clips run.fbx --clip run --time 0.5 --json)";

struct PosedModel {
  const Model& model;
  Bounds bounds;
  std::vector<mat4> model_from_nodes;

  vec3 position_of(int node) const { return model_from_nodes[node][3]; }
};

PosedModel posed_at(const Model& model, const ClipTime& moment) {
  Pose pose;
  sample_pose(model, moment, pose);
  PosedModel posed{model, posed_bounds(model, pose)};
  pose_matrices(model, pose, posed.model_from_nodes);
  // A file of clips has no mesh, so its joints give its extent.
  if (posed.bounds.empty()) {
    for (const int joint : joint_nodes(model)) {
      posed.bounds.include(posed.position_of(joint));
    }
  }
  if (posed.bounds.empty()) {
    posed.bounds.include(vec3(0.0F));
  }
  return posed;
}

/// Those with a name that are not joints, such as the parts of a machine.
std::vector<int> other_nodes(const Model& model) {
  const std::vector<int> joints = joint_nodes(model);
  std::vector<int> others;
  for (int node = 0; node < std::ssize(model.nodes); ++node) {
    if (!model.nodes[node].name.empty() && std::ranges::count(joints, node) == 0) {
      others.push_back(node);
    }
  }
  return others;
}

void write_point(JsonWriter& out, std::string_view key, vec3 point) {
  out.key(key).begin_array().value(point.x).value(point.y).value(point.z).end_array();
}

void write_nodes(JsonWriter& out, std::string_view key, const PosedModel& posed,
                 std::span<const int> nodes) {
  out.key(key).begin_array();
  for (const int node : nodes) {
    out.begin_object().member("name", posed.model.nodes[node].name);
    write_point(out, "position", posed.position_of(node));
    out.end_object();
  }
  out.end_array();
}

std::string model_json(const PosedModel& posed) {
  JsonWriter out(2);
  out.begin_object().key("bounds").begin_object();
  write_point(out, "min", posed.bounds.min);
  write_point(out, "max", posed.bounds.max);
  out.end_object().key("clips").begin_array();
  for (const Clip& clip : posed.model.clips) {
    out.begin_object().member("name", clip.name).member("duration", clip.duration);
    out.key("markers").begin_array();
    for (const ClipMarker& marker : clip.markers) {
      out.begin_object().member("name", marker.name).member("time", marker.time).end_object();
    }
    out.end_array().end_object();
  }
  out.end_array();
  write_nodes(out, "joints", posed, joint_nodes(posed.model));
  write_nodes(out, "nodes", posed, other_nodes(posed.model));
  return out.end_object().text();
}

void print_point(std::string_view name, vec3 point) {
  fmt::print("  {:<32} {:8.3f} {:8.3f} {:8.3f}\n", name, point.x, point.y, point.z);
}

void print_model(const PosedModel& posed) {
  const Model& model = posed.model;
  fmt::print("Bounds\n");
  print_point("min", posed.bounds.min);
  print_point("max", posed.bounds.max);
  fmt::print("Meshes, by node\n");
  for (const Part& part : model.parts) {
    fmt::print("  {:<32} {:8} triangles\n", model.nodes[part.node].name,
               model.meshes[part.mesh].indices.size() / 3);
  }
  fmt::print("Clips\n");
  for (const Clip& clip : model.clips) {
    fmt::print("  {:<32} {:8.3f} s\n", clip.name, clip.duration);
    for (const ClipMarker& marker : clip.markers) {
      fmt::print("    marker {:<23} {:8.3f} s\n", marker.name, marker.time);
    }
  }
  fmt::print("Joints\n");
  for (const int joint : joint_nodes(model)) {
    print_point(model.nodes[joint].name, posed.position_of(joint));
  }
  fmt::print("Other nodes\n");
  for (const int node : other_nodes(model)) {
    print_point(model.nodes[node].name, posed.position_of(node));
  }
}

class ModelCommand final : public Command {
 public:
  Usage usage() override {
    return {.name = "model",
            .summary = "Describe a model: its bounds, clips, markers, joints and other nodes",
            .options = {{"FILE", "", &file_, "A .gltf, .glb, .fbx or .obj", true},
                        {"--clips", "FILE", &clips_, "Bind another file's clips (repeatable)"},
                        {"--clip", "NAME", &clip_, "Pose it with this clip"},
                        {"--time", "T", &time_, "Seconds into the clip (0)"},
                        {"--json", "", &json_, "Print {bounds, clips, joints, nodes}"}},
            .notes = model_notes};
  }

  int run() override {
    if (time_ && !clip_) {
      throw bad_input(
          {.id = "cli.usage", .cause = "--time is a time in a clip", .remedy = "add --clip NAME"});
    }
    ClipTime moment{.seconds = to_seconds(parse_time("--time", time_.value_or("0")))};
    Report report;
    const Model model =
        load_with_clips(file_, std::vector<Path>(clips_.begin(), clips_.end()), report);
    if (clip_) {
      moment.clip = require_clip(model, *clip_, report);
    }
    settle(report);

    if (json_) {
      fmt::print("{}\n", model_json(posed_at(model, moment)));
    } else {
      print_model(posed_at(model, moment));
    }
    return 0;
  }

 private:
  std::string file_;
  std::vector<std::string> clips_;
  std::optional<std::string> clip_;
  std::optional<std::string> time_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> model_command() {
  return std::make_unique<ModelCommand>();
}

}  // namespace cantrip
