#include "scene/caster.hpp"

#include <set>

#include <fmt/format.h>

#include "scene/settings.hpp"

#include "core/directions.hpp"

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
      field(&N::walk_clip, "walkClip", "Clip that loops while it walks. Empty finds one by name"),
      field(&N::ride_clip, "rideClip", "Clip that loops while it rides. Empty finds one by name"),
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

/// A walk whose feet give no speed is taken to cover this many of its own heights in a second.
constexpr float usual_gait = 0.5F;

/// A gait slower than this, in heights a second, is a clip that does not walk.
constexpr float slowest_gait = 0.05F;

/// How far a walker or a rider turns at the waist toward a cast, in radians.
constexpr float widest_twist = 1.1F;

/// How far a rider leans forward, in radians.
constexpr float ride_lean = 0.12F;

/// A rider leans about this point of its height, so that its feet swing wide and its head dips in.
constexpr float lean_pivot = 0.15F;

/// A walker rises over a step in this many metres, which is about a tread, and a rider in this
/// many.
constexpr float walk_easing = 0.44F;
constexpr float ride_easing = 2.5F;

/// Its feet feel the slope of the ground this far round it, in its own heights.
constexpr float stance_radius = 0.22F;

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
  std::set<std::string> missing;
  for (const Effect* ability : abilities) {
    const std::string& clip = ability->cast()->clip;
    if (!clip.empty() && character_.clip_named(clip) == no_index) {
      missing.insert(clip);
    }
  }
  if (!missing.empty()) {
    report.warn({.id = "character.other-clip",
                 .cause = fmt::format("the character has no clip '{}', and casts with '{}'",
                                      fmt::join(missing, "' or '"),
                                      character_.model().clips[outfit.cast_clip].name),
                 .remedy = "choose one with character.castClip"});
  }
}

void Caster::draw(Ticks time, DrawList& out) {
  const Outfit& outfit = character_.outfit(names_);
  pose_whole(outfit, time);

  const Placement stance = stance_at(time);
  const mat4 local_from_stance = Transform{out.local(stance.position), stance.rotation}.matrix();
  out.models.push_back({.model = outfit.model,
                        .fallback_texture = outfit.texture,
                        .local_from_model = local_from_stance * stance_from_model(outfit),
                        .first_node = static_cast<uint>(out.node_transforms.size()),
                        .first_morph = static_cast<uint>(out.morph_weights.size())});
  std::ranges::copy(poser_.model_from_nodes(), std::back_inserter(out.node_transforms));
  std::ranges::copy(poser_.morph_weights(), std::back_inserter(out.morph_weights));
}

dvec3 Caster::hand_at(Ticks time) {
  return hands_.get(key_at(time), [&](dvec3& hand) { hand = find_hand_at(time); });
}

Placement Caster::stance_at(Ticks time) {
  return stances_.get(
      key_at(time), [&](Placement& stance) { stance = stance_of(history_.travel.at(time), time); });
}

std::span<const Limb> Caster::limbs_at(Ticks time) {
  auto& memo = time == history_.casts.now().world ? present_limbs_ : past_limbs_;
  return memo.get(key_at(time), [&](std::vector<Limb>& limbs) { find_limbs_at(time, limbs); });
}

void Caster::skin_at(Ticks time, uint first, std::span<SkinPoint> out) {
  constexpr Ticks step = ticks_per_second / skin_rate;
  const Ticks from = time / step * step;
  const Ticks to = std::max(std::min(from + step, history_.casts.now().world), time);
  const auto share =
      static_cast<float>(to_seconds(time - from) / to_seconds(std::max<Ticks>(to - from, 1)));
  const PosedSkin& before = posed_skin(from);
  const PosedSkin& after = posed_skin(to);
  blend_skins(before, after, share, first, out);
}

const PosedSkin& Caster::posed_skin(Ticks time) {
  const auto pose = [&](PosedSkin& skin) {
    const Outfit& outfit = character_.outfit(names_);
    pose_whole(outfit, time);
    skin_.pose(*outfit.model, poser_.model_from_nodes(), stance_from_model(outfit), skin);
  };
  if (time % (ticks_per_second / skin_rate) != 0) {
    return present_skin_.get(key_at(time), pose);
  }
  if (!past_skins_) {
    past_skins_.emplace();
  }
  return past_skins_->get(key_at(time), pose);
}

MemoKey Caster::key_at(Ticks time) const {
  const Moment now = history_.casts.now();
  return {time, time < now.world ? never : now.time, history_.revision()};
}

dvec3 Caster::find_hand_at(Ticks time) {
  const Outfit& outfit = character_.outfit(names_);
  const Posture posture = history_.travel.at(time);
  const Placement stance = stance_of(posture, time);
  if (outfit.hand == no_index) {
    return stance.to_world(chest_point * style_.height);
  }
  write_recipe(outfit, posture, time);
  const vec3 in_model = posed_hand(character_.model(), outfit, recipe_);
  return stance.to_world(stance_from_model(outfit) * vec4(in_model, 1.0F));
}

void Caster::find_limbs_at(Ticks time, std::vector<Limb>& out) {
  const Outfit& outfit = character_.outfit(names_);
  pose_whole(outfit, time);
  const std::span<const Limb> limbs = body_.limbs(*outfit.model, poser_.model_from_nodes(),
                                                  stance_from_model(outfit), stance_at(time));
  out.assign(limbs.begin(), limbs.end());
}

void Caster::pose_whole(const Outfit& outfit, Ticks time) {
  const Posture posture = history_.travel.at(time);
  write_recipe(outfit, posture, time);
  poser_.pose(character_.model(), outfit, recipe_);

  const Placement stance = stance_at(time);
  const Incline incline = incline_round(ground_, stance.position, stance_radius * style_.height) *
                          (1.0F - posture.aloft);
  if (!incline.is_level() && !character_.model().skins.empty()) {
    const vec3 uphill = yaw_rotation(-posture.yaw - glm::radians(style_.yaw_offset)) *
                        vec3(incline.gradient.x, 0.0F, incline.gradient.y);
    poser_.stand_on(
        {footing_of(outfit.idle_bounds), {{uphill.x, uphill.z}}, height_of(outfit.idle_bounds)});
  }
}

Placement Caster::stance_of(const Posture& posture, Ticks time) const {
  const vec3 lunge = lunge_at(history_.casts.made(), time, style_) * (1.0F - posture.busy());
  const float ease = blend(walk_easing, ride_easing, posture.aloft);
  Placement stance{ground_.eased_under(on_level(posture.place) + dvec3(lunge), ease),
                   yaw_rotation(posture.yaw)};
  if (posture.aloft > 0.0F) {
    const TravelStyle& travel = history_.travel_style;
    const float roll = -posture.bank * glm::radians(travel.ride_bank);
    stance.rotation *= glm::angleAxis(roll, vec3(0.0F, 0.0F, 1.0F)) *
                       glm::angleAxis(ride_lean * posture.aloft, vec3(1.0F, 0.0F, 0.0F));
    const vec3 pivot = up_axis * (lean_pivot * style_.height);
    stance.position +=
        dvec3(up_axis * (posture.aloft * travel.ride_height) + pivot - stance.rotation * pivot);
  }
  return stance;
}

float Caster::scale_of(const Outfit& outfit) const {
  return style_.height / height_of(outfit.idle_bounds);
}

mat4 Caster::stance_from_model(const Outfit& outfit) const {
  const Transform fitted{.rotation = yaw_rotation(glm::radians(style_.yaw_offset)),
                         .scale = vec3(scale_of(outfit))};
  return fitted.matrix() * Transform{-footing_of(outfit.idle_bounds)}.matrix();
}

void Caster::write_recipe(const Outfit& outfit, const Posture& posture, Ticks time) {
  lay_travel(outfit, posture, time);
  const double longest = std::min<double>(longest_clip_ / style_.cast_speed, max_seconds);
  for (const Cast& cast : begun_within(history_.casts.made(), time, longest)) {
    if (cast.effect->cast() != nullptr) {
      lay_gesture(outfit, posture, cast, time);
    }
  }
}

void Caster::lay_travel(const Outfit& outfit, const Posture& posture, Ticks time) {
  recipe_.twist = 0.0F;
  recipe_.shift = vec3(0.0F);
  recipe_.layers.clear();
  recipe_.lay({{outfit.idle_clip, to_seconds(time), Playback::loop}});

  // The steps keep a full walk's rate, and shorten with their weight, so the feet never slide.
  if (const float walking = posture.walking(); walking > 0.0F && outfit.walk_clip != no_index) {
    const float measured = outfit.gait.speed * scale_of(outfit);
    const bool has_steps = measured > slowest_gait * style_.height;
    const double seconds = posture.stride / (has_steps ? measured : usual_gait * style_.height);
    recipe_.lay({{outfit.walk_clip, seconds, Playback::loop}, walking, walking});
    if (has_steps) {
      const double cycle =
          glm::fract(seconds / character_.model().clips[outfit.walk_clip].duration);
      recipe_.shift = outfit.gait.travel * (-walking * static_cast<float>(cycle));
    }
  }
  if (outfit.ride_clip != no_index) {
    recipe_.lay(
        {{outfit.ride_clip, to_seconds(time), Playback::loop}, posture.aloft, posture.aloft});
    recipe_.shift *= 1.0F - posture.aloft;
  }
}

void Caster::lay_gesture(const Outfit& outfit, const Posture& posture, const Cast& cast,
                         Ticks time) {
  const int wished =
      names_.cast_clip.empty() ? character_.clip_named(cast.effect->cast()->clip) : no_index;
  const int clip = wished != no_index ? wished : outfit.cast_clip;
  if (clip == no_index) {
    return;
  }
  const float age = cast.age(time);
  const float length = character_.model().clips[clip].duration / style_.cast_speed;
  const float in = progress(age, 0.0F, style_.cast_blend_in);
  const float out = progress(age, length - style_.cast_blend_out, style_.cast_blend_out);
  const float given_up = carries_caster(*cast.effect) ? posture.aloft : 0.0F;
  const float weight = ease_smooth(in) * (1.0F - ease_smooth(out)) * (1.0F - given_up);

  // Legs that walk or ride are left to it, and then the waist does the turning.
  const float lower_weight = weight * (1.0F - posture.busy());
  recipe_.lay({{clip, age * style_.cast_speed}, weight, lower_weight});
  recipe_.shift *= 1.0F - (outfit.waist != no_index ? lower_weight : weight);
  if (!is_boost(*cast.effect)) {
    const float twist = widest_twist * std::sin(cast.heading - posture.yaw) * posture.busy();
    recipe_.twist = blend(recipe_.twist, twist, weight);
  }
}

}  // namespace cantrip
