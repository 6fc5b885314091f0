#include "render/licks/licks_feature.hpp"

#include "draw/fire.hpp"
#include "render/shaders.hpp"
#include "render/veils/veil_layer.hpp"

namespace cantrip {
namespace {

/// Licks are culled in bunches of this many, which licks.comp counts on.
constexpr std::size_t licks_per_bunch = 4;

/// Any more are left out, which keeps a pixel's loops within what a software device allows.
constexpr std::size_t most_licks = 16384;

/// A box on the plane one metre in front of the camera, with +Y up. It starts empty.
struct PlaneBox {
  vec2 min{infinity};
  vec2 max{-infinity};

  void include(const PlaneBox& other) {
    min = glm::min(min, other.min);
    max = glm::max(max, other.max);
  }
};

/// A lick as the camera sees it. Places are on that plane, and the rest is in metres.
struct SeenLick {
  vec2 from{0.0F};
  vec2 span{0.0F};
  vec2 radius{0.0F};
  vec2 heat{0.0F};
  vec2 sway{0.0F};
  vec2 depth{1.0F};
  vec2 course{0.0F};
  vec2 measure{0.0F};  ///< The span over its length squared.
};

struct SeenBunch {
  PlaneBox box;
  std::array<SeenLick, licks_per_bunch> licks{};
};

struct SeenFire {
  PlaneBox box;
  FireStyle style;
  vec3 centre{0.0F};  ///< On the plane, and its depth.
  float centre_height = 0.0F;
  vec4 bunches{0.0F};  ///< The first, and the one after the last.
};

// licks.comp reads these by rows.
static_assert(sizeof(SeenBunch) == 17 * sizeof(vec4) && sizeof(SeenFire) == 10 * sizeof(vec4));

/// x and y on the plane, and the depth. What is behind the camera is brought to the near plane.
vec3 on_plane(const View& view, vec3 position) {
  const vec3 offset = position - view.eye;
  const float depth = std::max(glm::dot(offset, view.forward), view.near_distance);
  return {glm::dot(offset, view.right) / depth, glm::dot(offset, view.up) / depth, depth};
}

ScreenBounds bounds_of(const View& view, const PlaneBox& box) {
  const vec2 scale = 0.5F / vec2(view.tan_half_width, -view.tan_half_height);
  return {glm::clamp(vec2(box.min.x, box.max.y) * scale + 0.5F, 0.0F, 1.0F),
          glm::clamp(vec2(box.max.x, box.min.y) * scale + 0.5F, 0.0F, 1.0F)};
}

SeenBunch seen_bunch(const View& view, std::span<const FireLick> licks, float halo_width) {
  // A lick cools as it comes this near, and so is gone before it reaches the camera.
  constexpr float near_fade = 0.4F;
  SeenBunch bunch;
  for (std::size_t index = 0; index < licks.size(); ++index) {
    const FireLick& lick = licks[index];
    const vec3 from = on_plane(view, lick.from);
    const vec3 to = on_plane(view, lick.to);
    const float nearest = std::min(from.z, to.z);
    const float kept = progress(nearest, view.near_distance, near_fade);
    if (kept <= 0.0F) {
      continue;
    }
    const vec2 span = to - from;
    bunch.licks[index] = {
        from,      span,           lick.radius, lick.heat * kept,
        lick.sway, {from.z, to.z}, lick.course, span / std::max(glm::dot(span, span), 1e-12F)};
    const float reach = std::max(lick.radius.x, lick.radius.y) +
                        std::max({lick.sway.x, lick.sway.y, 0.0F}) + halo_width;
    bunch.box.include({glm::min(vec2(from), vec2(to)) - reach / nearest,
                       glm::max(vec2(from), vec2(to)) + reach / nearest});
  }
  return bunch;
}

class LicksFeature final : public RenderFeature {
 public:
  LicksFeature(gpu::Device& device, const QualitySettings& quality)
      : kernel_(device.compute(shaders::licks_comp, {quality.detail})) {}

  void draw_veils(const PassContext& context, VeilLayer& veils) override {
    fires_.clear();
    bunches_.clear();
    ScreenBounds area;
    const std::span<const FireLick> licks = context.frame.list.all<FireLick>();
    for (const Fire& fire : context.frame.list.all<Fire>()) {
      add_fire(context.view, fire, licks.subspan(fire.first_lick, fire.lick_count));
      area.include(bounds_of(context.view, fires_.back().box));
    }
    if (!area.empty()) {
      veils.draw(
          context, kernel_, area, static_cast<uint>(fires_.size()),
          {context.graph.upload<SeenFire>(fires_), context.graph.upload<SeenBunch>(bunches_)});
    }
  }

 private:
  void add_fire(const View& view, const Fire& fire, std::span<const FireLick> licks) {
    SeenFire seen{
        .style = fire.style, .centre = on_plane(view, fire.centre), .centre_height = fire.centre.y};
    seen.bunches.x = static_cast<float>(bunches_.size());
    while (!licks.empty() && bunches_.size() * licks_per_bunch < most_licks) {
      const std::size_t count = std::min(licks.size(), licks_per_bunch);
      bunches_.push_back(seen_bunch(view, licks.first(count), fire.style.halo_width));
      seen.box.include(bunches_.back().box);
      licks = licks.subspan(count);
    }
    seen.bunches.y = static_cast<float>(bunches_.size());
    fires_.push_back(seen);
  }

  gpu::Pipeline kernel_;
  std::vector<SeenFire> fires_;
  std::vector<SeenBunch> bunches_;
};

}  // namespace

std::unique_ptr<RenderFeature> licks_feature(gpu::Device& device, const QualitySettings& quality) {
  return std::make_unique<LicksFeature>(device, quality);
}

}  // namespace cantrip
