#include "evidence/subject.hpp"

#include "author/new_action.hpp"

namespace cantrip {

std::string_view name_of_look(Look look) {
  return look ? name_of(*look) : "plain";
}

SceneSetup setup_for_evidence(const Path& file) {
  return {.what = std::filesystem::absolute(file).string(), .sets = {{"post.grain", "0"}}};
}

Subject::Subject(const Path& file)
    : scene_(setup_for_evidence(file), report_), survey_(scene_, &plan_) {
  if (action() == nullptr && survey_.casts().empty()) {
    throw bad_input({.id = "evidence.no-subject",
                     .file = file.string(),
                     .cause = "plays no effect and no action",
                     .remedy = "name one of those"});
  }
  find_casts();
  for (const Look look : looks()) {
    choose(look);
    find_casts();
    find_ends();
  }
  choose(Variants());
  find_casts();
}

void Subject::find_casts() {
  casts_.clear();
  if (action() == nullptr) {
    casts_.push_back({.effect = survey_.effect_of(0), .times = survey_.times_of(0)});
    return;
  }
  plan_ = plan_of(*action());
  for (const ActionCue& cue : action()->cues) {
    const uint number = Survey::number_of_cue(casts_.size());
    casts_.push_back({number, cue.effect.get(), &cue, survey_.times_of(number)});
  }
}

void Subject::find_ends() {
  if (action() != nullptr) {
    end_ = std::max(end_, plan_.end);
    spent_ = std::max(spent_, action()->motion->duration());
  }
  for (const SubjectCast& cast : casts_) {
    end_ = std::max(end_, cast.times.end);
    spent_ = std::max(spent_, cast.times.spent);
  }
}

const CastRules* Subject::rules() const {
  return action() != nullptr ? nullptr : casts_.front().effect->cast();
}

const std::string& Subject::id() const {
  return action() != nullptr ? action()->id : casts_.front().name();
}

std::vector<const Effect*> Subject::effects() const {
  std::vector<const Effect*> all;
  for (const SubjectCast& cast : casts_) {
    if (std::ranges::count(all, cast.effect) == 0) {
      all.push_back(cast.effect);
    }
  }
  return all;
}

std::vector<Look> Subject::looks() const {
  std::vector<Look> all(1);
  for (const Variant variant : {Variant::reduced_flash, Variant::reduced_motion,
                                Variant::high_contrast, Variant::color_independent}) {
    const auto defines_it = [variant](const SubjectCast& cast) {
      return cast.effect->data().variants_within().has(variant);
    };
    if (std::ranges::any_of(casts_, defines_it)) {
      all.emplace_back(variant);
    }
  }
  return all;
}

std::array<dvec3, 2> Subject::figure() const {
  constexpr double caster_height = 1.8;
  const double height = action() != nullptr
                            ? size_at_rest(*action()->shown_model).y * action()->settings.scale
                            : caster_height;
  return {dvec3(0.0), dvec3(0.0, height, 0.0)};
}

void Subject::choose(Variants variants) {
  for (const Variant variant : all_variants) {
    const Parameter& parameter = find_parameter(scene_.parameters(), choice_of(variant).path);
    if (parameter.get() != Value(variants.has(variant))) {
      scene_.set_throughout(parameter, {variants.has(variant)});
    }
  }
}

void Subject::choose(StageKind stage) {
  scene_.set_throughout(find_parameter(scene_.parameters(), "stage.kind"),
                        {static_cast<int>(stage)});
}

Staging Subject::whole() {
  return [this](Ticks time, const Camera& camera, Frame& frame) {
    scene_.evaluate(time, camera, frame);
  };
}

Staging Subject::bare() {
  return [this](Ticks time, const Camera& camera, Frame& frame) {
    survey_.draw_setting(time, camera, frame);
  };
}

Staging Subject::alone(const SubjectCast& cast, std::optional<std::size_t> layer) {
  return [this, cast, layer](Ticks time, const Camera& camera, Frame& frame) {
    survey_.draw_setting(time, camera, frame);
    for (std::size_t index = 0; index < cast.effect->data().layers.size(); ++index) {
      if (layer.value_or(index) == index) {
        survey_.draw_layer(cast.number, index, frame.list);
      }
    }
  };
}

}  // namespace cantrip
