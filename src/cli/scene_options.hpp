#pragma once

#include <optional>
#include <string>
#include <vector>

#include "assets/image.hpp"
#include "cli/command.hpp"
#include "gpu/device.hpp"
#include "render/renderer.hpp"
#include "scene/scene.hpp"

namespace cantrip {

/// The options of every command that plays a scene. A command keeps one as a member, adds `what`
/// and `options` to its usage, and calls the rest from `run`.
class SceneOptions {
 public:
  /// The positional WHAT. Unless it is required, it defaults to the default scenario.
  Option what(bool required);
  std::vector<Option> options();

  SceneSetup setup() const;

  /// Loads the scene and prints its warnings, refused casts among them. Its worlds solve on
  /// `device`.
  std::unique_ptr<Scene> load_scene(std::span<const std::string> questions = {});

  /// One with no window, which is made and announced when it is first asked for.
  gpu::Device& device();

  /// With --gpu.
  gpu::DeviceOptions device_options() const;

  /// With --quality, every layer type's feature, and the sky of --hdr, which this object keeps.
  RendererOptions renderer_options();

  std::optional<Path> sky_file() const { return hdr_; }

  /// Whether --quality was given.
  bool has_quality() const { return quality_.has_value(); }

 private:
  std::string what_;
  std::vector<std::string> sets_;
  std::vector<std::string> casts_;
  std::vector<std::string> effects_;
  std::vector<std::string> clips_;
  std::vector<std::string> variants_;
  std::optional<std::string> preset_;
  std::optional<std::string> take_;
  std::optional<std::string> character_;
  std::optional<std::string> hdr_;
  std::optional<std::string> seed_;
  std::optional<std::string> view_;
  std::optional<std::string> camera_;
  std::optional<std::string> quality_;
  std::optional<std::string> gpu_;
  HdrImage sky_;
  std::optional<gpu::Device> device_;
};

/// Says on standard error if the device is a software one, which explains why it is slow.
void announce_device(const gpu::Device& device);

}  // namespace cantrip
