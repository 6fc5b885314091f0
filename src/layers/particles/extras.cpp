#include "layers/particles/extras.hpp"

#include "fx/package/package_asset.hpp"
#include "layers/particles/records.hpp"

namespace cantrip {
namespace {

static_assert(sizeof(ParticleExtras) % sizeof(vec4) == 0);
static_assert(sizeof(ParticleExtras) * emitters_per_dispatch <= 65536);
static_assert(static_cast<uint>(Attraction::spring) == attraction_spring &&
              static_cast<uint>(Attraction::arrive) == attraction_arrive);
static_assert(static_cast<uint>(ParticleFacing::velocity) == facing_velocity &&
              static_cast<uint>(ParticleFacing::axis) == facing_axis &&
              static_cast<uint>(ParticleFacing::flat) == facing_flat);
static_assert(static_cast<uint>(ParticleOrientation::velocity) == orientation_velocity);
static_assert(static_cast<uint>(FramePlay::once) == frames_once &&
              static_cast<uint>(FramePlay::hold) == frames_hold &&
              static_cast<uint>(FramePlay::loop) == frames_loop &&
              static_cast<uint>(FramePlay::stretch) == frames_stretch);

/// It is not the field's default, for then every scene with particles would load it.
const Sheet* soft_band() {
  static const auto band = load_asset(PackageFolder(), AssetKind::texture, "band");
  return band->sheets.front();
}

CoatFit fit_of(const Particles& layer, float widest) {
  return {.cover = cover_of(layer.blend, layer.cover),
          .softness = std::min(layer.softness, 0.5F * widest),
          .is_lit = layer.lit};
}

uint add_sprite_coat(const Particles& layer, const LayerFrame& frame, DrawList& out) {
  // A sprite that faces the camera is no softer than its own radius. A card's coat must say so.
  CoatFit fit = fit_of(layer, infinity);
  if (layer.facing == ParticleFacing::axis || layer.facing == ParticleFacing::flat) {
    fit = fit_of(layer, layer.facing == ParticleFacing::axis ? layer.size.max : 0.0F);
  }
  return add_coat(out, layer.material, frame.age, fit);
}

uint add_look_of_mesh(const Particles& layer, const LayerFrame& frame, DrawList& out) {
  CoatFit fit = fit_of(layer, layer.size.max);
  fit.is_lit = layer.mesh_style.is_opaque ? !layer.unlit : layer.lit;
  const auto is_clear = [](const Gradient::Stop& stop) { return stop.value.rgba.a < 1.0F; };
  const bool fades = layer.fade_in > 0.0F || layer.fade_out > 0.0F ||
                     layer.erosion != Curve::even({0.0F}) ||
                     std::ranges::any_of(layer.gradient.stops(), is_clear);
  return out.add(ParticleMeshLook{add_mesh_look(out, *layer.model.get(), layer.mesh_style,
                                                layer.material, frame.age, fit, fades)});
}

int thinnest_axis(const EffectMesh& mesh) {
  const vec3 size = mesh.bounds.size();
  if (size.y <= size.x && size.y <= size.z) {
    return 1;
  }
  return size.x < size.z ? 0 : 2;
}

ParticleMesh mesh_of(const Particles& layer) {
  const EffectMesh& mesh = *layer.model.get();
  return {.centre = mesh.bounds.centre(),
          .unit_size = 1.0F / mesh.longest_side(),
          .thinnest = mat3(1.0F)[thinnest_axis(mesh)],
          .orientation = static_cast<uint>(layer.orient)};
}

/// A mesh rests on its foot if it stands, and otherwise on its flattest side.
float resting_share_of(const Particles& layer) {
  const EffectMesh* mesh = layer.model.get();
  if (mesh == nullptr) {
    return resting_share;
  }
  const int axis = layer.orient == ParticleOrientation::axis ? 1 : thinnest_axis(*mesh);
  return 0.5F * mesh->bounds.size()[axis] / mesh->longest_side();
}

ParticlePicture picture_of(const Particles& layer, const LayerFrame& frame, DrawList& out) {
  const EffectMaterial& material = layer.material;
  const auto frame_count =
      static_cast<float>(has_frames(material) ? material.texture.get()->layout.frame_count : 1U);
  const bool is_still = layer.random_frame && layer.keep_frame;

  return {.coat = layer.model ? add_look_of_mesh(layer, frame, out)
                              : add_sprite_coat(layer, frame, out),
          .facing = static_cast<uint>(layer.facing),
          .shift = {1.0F - 2.0F * layer.pivot.x, 2.0F * layer.pivot.y - 1.0F},
          .height = layer.elongation * aspect_of(material),
          .play = is_still ? frames_hold : static_cast<uint>(frame_play(material)),
          .frame_count = frame_count,
          .frames_per_second = is_still ? 0.0F : static_cast<float>(frames_per_second(material)),
          .first_frames = layer.random_frame ? frame_count : 1.0F,
          .frame_blend = material.blends_frames ? 1.0F : 0.0F};
}

ParticleTrail trail_of(const Particles& layer, const LayerFrame& frame, DrawList& out) {
  EffectMaterial material = layer.material;
  material.texture = layer.trail_texture;
  material.mask = {};
  material.mapping = TextureMapping::flat;
  material.tiling = {material.texture ? layer.trail_tiling : 1.0F, 1.0F};
  material.scroll = {material.texture ? layer.trail_scroll : 0.0F, 0.0F};
  material.play = FramePlay::loop;
  material.fps = 0.0F;

  CoatFit fit = fit_of(layer, layer.trail_width.max);
  fit.frame = frame_at(material, frame.age_ticks, frame.duration_ticks).value_or(0.0F);
  fit.texture = soft_band();
  return {.seconds = layer.trail,
          .pieces = static_cast<uint>(layer.trail_points - 1),
          .width = {layer.trail_width.min, layer.trail_width.max},
          .coat = add_coat(out, material, frame.age, fit),
          .is_tinted = layer.trail_tinted ? 1U : 0U,
          .width_curve = packed(layer.trail_width_curve),
          .erosion = packed(layer.trail_erosion),
          .gradient = packed(layer.trail_gradient)};
}

}  // namespace

ParticleGuide guide_of(const Particles& layer, const LayerFrame& frame, double age,
                       dvec3 local_origin) {
  ParticleGuide guide = unguided();
  guide.resting_share = resting_share_of(layer);
  if (layer.attract != Attraction::none) {
    guide.goal = end_point(layer.goal, frame, age) - local_origin;
    guide.attraction = static_cast<uint>(layer.attract);
    guide.stiffness = layer.stiffness;
    guide.arrive_delay = layer.arrive_delay;
    guide.arrive_power = layer.arrive_power;
  }
  return guide;
}

std::optional<ParticleExtras> extras_of(const Particles& layer, const LayerFrame& frame,
                                        DrawList& out) {
  const bool is_coated = layer.model || shape_of(layer) == ParticleShape::sprite;
  const bool is_guided = layer.attract != Attraction::none || layer.per_metre > 0.0F ||
                         is_born_on_surface(layer) || layer.inherit != 0.0F ||
                         frame.varies(&Particles::inherit);
  if (!is_coated && !is_guided && !has_trails(layer)) {
    return std::nullopt;
  }
  return ParticleExtras{.guide = guide_of(layer, frame, frame.age, out.origin),
                        .picture = is_coated ? picture_of(layer, frame, out) : ParticlePicture{},
                        .mesh = layer.model ? mesh_of(layer) : ParticleMesh{},
                        .trail = has_trails(layer) ? trail_of(layer, frame, out) : ParticleTrail{}};
}

}  // namespace cantrip
