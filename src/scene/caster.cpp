#include "scene/caster.hpp"

#include <fmt/format.h>

#include "scene/settings.hpp"

namespace cantrip {

Fields fields(Tag<CasterStyle>) {
  using S = CasterStyle;
  return {
      field(&S::height, "height", "Height of the figure in its idle pose")
          .metres(0.05, 50)
          .slider(0.5, 4)
          .group("Figure"),
      field(&S::yaw_offset, "yawOffset", "Turn for a model that does not face +Z")
          .degrees(-360, 360)
          .slider(-180, 180),
      field(&S::cast_speed, "castSpeed", "Rate at which a cast clip plays")
          .range(0.05, 20)
          .slider(0.25, 3)
          .group("Casting"),
      field(&S::cast_blend_in, "castBlendIn", "Time for a cast clip to take over from the idle")
          .seconds(0, 5)
          .slider(0, 1),
      field(&S::cast_blend_out, "castBlendOut", "Time to return to the idle as the clip ends")
          .seconds(0, 5)
          .slider(0, 1),
      field(&S::lunge, "lunge", "How far a cast carries the body toward the target")
          .metres(-5, 5)
          .slider(-0.5, 1),
      field(&S::lunge_time, "lungeTime", "Time to lunge and recover")
          .seconds(0.05, 10)
          .slider(0.2, 2),
  };
}

Fields fields(Tag<CharacterNames>) {
  using N = CharacterNames;
  return {
      field(&N::idle_clip, "idleClip", "Clip that loops between casts. Empty finds it by name")
          .group("Rig"),
      field(&N::cast_clip, "castClip", "Clip for every cast. Empty finds one by name"),
      field(&N::hand, "hand", "Node that spells leave from. Empty finds it by name"),
      field(&N::texture, "texture", "Image for the materials that have none").unit(file_unit),
      field(&N::hide, "hide", "Nodes whose meshes are left out, with commas between them"),
  };
}

namespace {

/// The share of a lunge's time that is spent going forward.
constexpr float lunge_peak = 0.3F;

/// Where spells leave a model with no hands, in its own heights.
constexpr vec3 chest_point{0.0F, 0.7F, 0.15F};

/// A model whose height is less than this share of its length is sized by its length.
constexpr float flat_share = 1e-3F;

vec3 lunge_at(std::span<const Cast> casts, Ticks time, const CasterStyle& style) {
  vec3 offset(0.0F);
  for (const Cast& cast : begun_within(casts, time, style.lunge_time)) {
    if (cast.effect->cast() == nullptr || is_boost(*cast.effect)) {
      continue;
    }
    const float done = cast.age(time) / style.lunge_time;
    const float out = ease_smooth(progress(done, 0.0F, lunge_peak));
    const float back = ease_smooth(progress(done, lunge_peak, 1.0F - lunge_peak));
    const vec3 reach = yaw_rotation(cast.heading) * vec3(0.0F, 0.0F, style.lunge);
    offset = glm::mix(offset, reach, out * (1.0F - back));
  }
  return offset;
}

/// The point that a model stands on: under its own origin, unless it was built away from that.
vec3 footing_of(const Bounds& bounds) {
  const vec3 under_origin(0.0F, bounds.min.y, 0.0F);
  if (glm::clamp(under_origin, bounds.min, bounds.max) == under_origin) {
    return under_origin;
  }
  return {bounds.centre().x, bounds.min.y, bounds.centre().z};
}

float height_of(const Bounds& bounds) {
  const float length = glm::length(bounds.size());
  if (bounds.size().y > length * flat_share) {
    return bounds.size().y;
  }
  return length > 0.0F ? length : 1.0F;
}

ClipTime idle_at(const Outfit& outfit, Ticks time) {
  return {outfit.idle_clip, to_seconds(time), Playback::loop};
}

}  // namespace

Caster::Caster(Character character, History& history, const Ground& ground)
    : character_(std::move(character)), history_(history), ground_(ground) {
  for (const Clip& clip : character_.model().clips) {
    longest_clip_ = std::max(longest_clip_, clip.duration);
  }
}

void Caster::add_parameters(std::vector<Parameter>& table) {
  cantrip::add_parameters(table, "character", style_);
  cantrip::add_parameters(table, "character", history_.travel_style);
  const std::size_t first_name = table.size();
  cantrip::add_parameters(table, "character", names_);
  for (Parameter& parameter : std::span(table).subspan(first_name)) {
    parameter.access.check = [this](Report& report) {
      try {
        character_.outfit(names_);
      } catch (const Error& error) {
        std::ranges::copy(error.diagnostics(), std::back_inserter(report.errors));
      }
    };
  }
}

void Caster::warn_of_gaps(std::span<const Effect* const> abilities, Report& report) {
  const Outfit& outfit = character_.outfit(names_);
  character_.warn_of_gaps(outfit, report);
  if (!names_.cast_clip.empty() || outfit.cast_clip == no_index) {
    return;
  }
  std::vector<std::string> missing;
  for (const Effect* ability : abilities) {
    const std::string& clip = ability->cast()->clip;
    if (!clip.empty() && character_.clip_named(clip) == no_index) {
      missing.push_back(fmt::format("'{}' for {}", clip, ability->id()));
    }
  }
  if (!missing.empty()) {
    report.warn({.id = "character.other-clip",
                 .cause = fmt::format("the character has no clip {}, and plays '{}' instead",
                                      fmt::join(missing, " or "),
                                      character_.model().clips[outfit.cast_clip].name),
                 .remedy = "choose one with character.castClip"});
  }
}

void Caster::draw(Ticks time, DrawList& out) {
  const Outfit& outfit = character_.outfit(names_);
  find_strokes(outfit, time);
  pose_strokes(idle_at(outfit, time));

  const Placement stance = stance_at(time);
  const mat4 local_from_stance = Transform{out.local(stance.position), stance.rotation}.matrix();
  out.models.push_back({.model = outfit.model,
                        .fallback_texture = outfit.texture,
                        .local_from_model = local_from_stance * stance_from_model(outfit),
                        .first_node = static_cast<uint>(out.node_transforms.size()),
                        .first_morph = static_cast<uint>(out.morph_weights.size())});
  std::ranges::copy(model_from_nodes_, std::back_inserter(out.node_transforms));
  std::ranges::copy(pose_.morph_weights, std::back_inserter(out.morph_weights));
}

dvec3 Caster::hand_at(Ticks time) {
  const Outfit& outfit = character_.outfit(names_);
  const Placement stance = stance_at(time);
  if (outfit.hand == no_index) {
    return stance.to_world(chest_point * style_.height);
  }

  find_strokes(outfit, time);
  const ClipTime idle = idle_at(outfit, time);
  vec4 in_model;
  if (strokes_.size() > 1) {
    pose_strokes(idle);
    in_model = model_from_nodes_[outfit.hand][3];
  } else {
    // An emitter asks for many past moments a frame, so the usual case poses only the one arm.
    const Stroke stroke = strokes_.empty() ? Stroke{} : strokes_.front();
    const ClipBlend clips{idle, stroke.moment, stroke.weight};
    in_model = model_from_node(character_.model(), outfit.hand, clips)[3];
  }
  return stance.to_world(stance_from_model(outfit) * in_model);
}

std::span<const Limb> Caster::limbs_at(Ticks time) {
  const Outfit& outfit = character_.outfit(names_);
  find_strokes(outfit, time);
  pose_strokes(idle_at(outfit, time));
  return body_.limbs(*outfit.model, model_from_nodes_, stance_from_model(outfit), stance_at(time));
}

Placement Caster::stance_at(Ticks time) const {
  const Posture posture = history_.travel.at(time);
  const vec3 lift = up_axis * (posture.aloft * history_.travel_style.ride_height);
  return {ground_.under(on_level(posture.place)).position +
              dvec3(lift + lunge_at(history_.casts.made(), time, style_)),
          yaw_rotation(posture.yaw)};
}

mat4 Caster::stance_from_model(const Outfit& outfit) const {
  const Transform fitted{.rotation = yaw_rotation(glm::radians(style_.yaw_offset)),
                         .scale = vec3(style_.height / height_of(outfit.idle_bounds))};
  return fitted.matrix() * Transform{-footing_of(outfit.idle_bounds)}.matrix();
}

void Caster::find_strokes(const Outfit& outfit, Ticks time) {
  strokes_.clear();
  const double longest = std::min<double>(longest_clip_ / style_.cast_speed, max_seconds);
  for (const Cast& cast : begun_within(history_.casts.made(), time, longest)) {
    if (cast.effect->cast() == nullptr) {
      continue;
    }
    const int wished =
        names_.cast_clip.empty() ? character_.clip_named(cast.effect->cast()->clip) : no_index;
    const int clip = wished != no_index ? wished : outfit.cast_clip;
    if (clip == no_index) {
      continue;
    }
    const float age = cast.age(time);
    const float length = character_.model().clips[clip].duration / style_.cast_speed;
    const float in = progress(age, 0.0F, style_.cast_blend_in);
    const float out = progress(age, length - style_.cast_blend_out, style_.cast_blend_out);
    const float weight = ease_smooth(in) * (1.0F - ease_smooth(out));
    if (weight >= 1.0F) {
      strokes_.clear();
    }
    if (weight > 0.0F) {
      strokes_.push_back({{clip, age * style_.cast_speed}, weight});
    }
  }
}

void Caster::pose_strokes(const ClipTime& idle) {
  const Model& model = character_.model();
  sample_pose(model, idle, pose_);
  for (const Stroke& stroke : strokes_) {
    sample_pose(model, stroke.moment, stroke_pose_);
    blend_pose(pose_, stroke_pose_, stroke.weight);
  }
  pose_matrices(model, pose_, model_from_nodes_);
}

}  // namespace cantrip
