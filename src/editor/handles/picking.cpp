#include "editor/handles/picking.hpp"

namespace cantrip {
namespace {

constexpr uvec2 pick_size{8, 8};

/// Of a pixel's light, pressed into 0 to 1. Less than this cannot be seen.
constexpr float least_seen_change = 0.01F;

struct Hit {
  enum class Kind { solid, seen, light };

  Kind kind = Kind::seen;
  float rank = 0.0F;  ///< Lowest first.
  Selection layer;
};

std::optional<Hit> hit_in(const Viewport::Sample& sample, const Viewport::Sample& bare,
                          bool is_light) {
  constexpr float depth_slack = 0.999F;
  const auto pressed = [](vec3 light) { return glm::sqrt(light / (1.0F + light)); };
  float nearest = infinity;
  float change = 0.0F;
  for (std::size_t pixel = 0; pixel < sample.light.size(); ++pixel) {
    if (sample.depth[pixel] < bare.depth[pixel] * depth_slack) {
      nearest = std::min(nearest, sample.depth[pixel]);
    }
    change += glm::distance(pressed(sample.light[pixel]), pressed(bare.light[pixel])) /
              sample.light.size();
  }
  if (nearest < infinity) {
    return Hit{Hit::Kind::solid, nearest};
  }
  if (change < least_seen_change) {
    return std::nullopt;
  }
  return Hit{is_light ? Hit::Kind::light : Hit::Kind::seen, -change};
}

void pick_cue(Studio& studio, std::span<const Selection> layers, bool is_repeat) {
  std::vector<int> cues;
  for (const Selection& layer : layers) {
    const std::optional<int> cue = Survey::cue_of(*layer.cast);
    if (cue && std::ranges::count(cues, *cue) == 0) {
      cues.push_back(*cue);
    }
  }
  const auto selected = is_repeat ? std::ranges::find(cues, studio.cue()) : cues.end();
  const int next =
      selected != cues.end() && selected + 1 != cues.end() ? selected[1] : cues.front();
  studio.select(ActionPart::of_cue(studio.scene().action()->cues[next].id));
}

}  // namespace

std::vector<Selection> layers_at(Studio& studio, const Projection& view, vec2 pixel, float radius) {
  const dvec3 eye = view.camera.placement.position;
  Camera lens = view.camera;
  lens.placement = look_at(eye, eye + dvec3(view.ray_at(pixel)));
  lens.vertical_fov = 2.0F * std::atan(radius / view.pixels_a_metre(1.0F));

  Survey survey = studio.session.survey();
  Frame frame;
  const auto begin_frame = [&] { survey.draw_setting(studio.session.time(), lens, frame); };
  begin_frame();
  const std::uint64_t nothing = frame.list.fingerprint();
  const Viewport::Sample bare = studio.viewport.sample(frame, pick_size);

  std::vector<Hit> hits;
  for (const uint cast : survey.living_casts()) {
    const Effect& effect = *survey.effect_of(cast);
    for (std::size_t index = 0; index < effect.data().layers.size(); ++index) {
      begin_frame();
      survey.draw_layer(cast, index, frame.list);
      frame.list.shake_offset = frame.list.shake_angles = frame.list.flash = vec3(0.0F);
      if (frame.list.fingerprint() == nothing) {
        continue;
      }
      const EffectLayer& layer = effect.data().layers[index];
      if (auto hit = hit_in(studio.viewport.sample(frame, pick_size), bare,
                            cost_of(effect, layer).lights > 0)) {
        hit->layer = {effect.id(), layer.id, cast};
        hits.push_back(std::move(*hit));
      }
    }
  }
  std::ranges::stable_sort(hits, {}, [](const Hit& hit) { return std::pair(hit.kind, hit.rank); });
  std::vector<Selection> layers(hits.size());
  std::ranges::transform(hits, layers.begin(), &Hit::layer);
  return layers;
}

void pick_layer(Studio& studio, const Projection& view, vec2 pixel, float radius, bool is_repeat) {
  const std::vector<Selection> layers = layers_at(studio, view, pixel, radius);
  if (layers.empty()) {
    studio.selection.layer.clear();
    return;
  }
  if (studio.is_on_action() && Survey::cue_of(*layers.front().cast)) {
    pick_cue(studio, layers, is_repeat);
    return;
  }
  const auto selected = is_repeat ? std::ranges::find(layers, studio.selection) : layers.end();
  studio.selection =
      selected != layers.end() && selected + 1 != layers.end() ? selected[1] : layers.front();
}

}  // namespace cantrip
