#pragma once

#include <gtest/gtest.h>

#include <map>
#include <optional>

#include "host_render/game_device.hpp"

namespace cantrip::test {

/// A matt floor at y = 0, and a wall at z = 4 that hides the half of the view with x above 0. It is
/// traced on the CPU, and stored as a game would store it.
struct GameScene {
  static constexpr float wall_z = 4.0F;

  GameScene();

  Texels texels() const;

  uvec2 pixel_of(vec3 world) const;
  vec4 color_at(const Texels& texels, uvec2 pixel) const;  ///< As stored, with no decoding.
  bool is_same_color(const Texels& first, const Texels& second, uvec2 pixel) const;
  float stored_depth_at(const Texels& texels, uvec2 pixel) const;

  /// What the game's projection matrix gives for a point this far along the camera's axis.
  float stored_depth_of(float metres) const;
  float metres_to(vec3 world) const;

  /// What the pixel's ray meets, unless it is the sky.
  std::optional<vec3> point_at(uvec2 pixel) const;

  std::vector<uvec2> pixels() const;

  HostOptions options{.quality = Quality::low};
  HostView view;
  uvec2 size{128, 72};
  bool has_wall = true;
  float floor_slope = 0.0F;  ///< It then climbs along +Z, through y = 0 at z = 8.
  float albedo = 0.3F;
  const HdrImage* painted = nullptr;  ///< Takes the place of the traced colours.
};

/// A renderer takes seconds to make on a software device, so the tests share one device, and one
/// renderer for each set of options.
class SharedGame : public testing::Environment {
 public:
  const GameDevice& device();
  HostRenderer& renderer(const HostOptions& options);
  void TearDown() override;

 private:
  using Key = std::tuple<VkFormat, VkFormat, uint, Quality, const HdrImage*>;

  std::optional<GameDevice> device_;
  std::map<Key, HostRenderer> renderers_;
};

SharedGame& shared_game();

/// A game that draws one frame at a time, and waits for it.
class Game : public testing::Test {
 protected:
  /// One instance of an effect with these layers, cast at (0, 0, 8).
  DrawList played(const std::string& layers, double seconds = 1.0);

  /// The same for a shipped effect, by its path in content/ without its ending.
  DrawList shipped(const std::string& name, double seconds);

  /// The scene with the list drawn into it.
  Texels drawn(const DrawList& list, VkImageLayout layout = VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL);

  HostRenderer& renderer() const { return shared_game().renderer(scene.options); }

  const GameDevice& game = shared_game().device();
  GameScene scene;
  HostDrawStats stats;

 private:
  std::vector<std::shared_ptr<void>> effects_;  ///< A list points into its effect.
};

/// A shipped effect's list, and what that points into.
std::pair<DrawList, std::shared_ptr<void>> play_shipped(const std::string& name, double seconds,
                                                        dvec3 camera);

}  // namespace cantrip::test
