#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kits/stage/stage.hpp"
#include "scene/survey.hpp"

namespace cantrip {

/// How the subject plays: in one variant, or with none as it is written.
using Look = std::optional<Variant>;

/// "plain", or the variant's.
std::string_view name_of_look(Look look);

/// Puts what a picture shows into a frame.
using Staging = std::function<void(Ticks time, const Camera& camera, Frame& frame)>;

/// The effect that is the subject, or one cue of the action that is.
struct SubjectCast {
  uint number = 0;  ///< The survey's.
  const Effect* effect = nullptr;
  const ActionCue* cue = nullptr;
  CastTimes times;

  const std::string& name() const { return cue != nullptr ? cue->id : effect->id(); }
};

/// What plays a file from time 0 on the sandbox's stage.
SceneSetup setup_for_evidence(const Path& file);

/// The effect or the action that evidence is gathered of, loaded into a scene.
class Subject {
 public:
  /// Throws bad input.
  explicit Subject(const Path& file);

  Scene& scene() { return scene_; }
  const Survey& survey() const { return survey_; }

  /// Null for an effect.
  const Action* action() const { return scene_.action(); }

  /// Null unless it is an effect with a `cast` block.
  const CastRules* rules() const;

  const std::string& id() const;

  /// Their times are those of the plain look.
  std::span<const SubjectCast> casts() const { return casts_; }

  /// Those of the casts, each once.
  std::vector<const Effect*> effects() const;

  /// The plain one, and then each variant that any of those defines.
  std::vector<Look> looks() const;

  /// When the last tail ends in any look, or `never`.
  Ticks end() const { return end_; }

  /// When only stains are left in any look, or `never`.
  Ticks spent() const { return spent_; }

  /// The feet and the head of its figure.
  std::array<dvec3, 2> figure() const;

  void choose(Variants variants);
  void choose(Look look) { choose(look ? Variants::only(*look) : Variants()); }
  void choose(StageKind stage);

  // What can be shown of it.
  Staging whole();
  Staging bare();
  Staging alone(const SubjectCast& cast, std::optional<std::size_t> layer = {});

 private:
  void find_casts();
  void find_ends();

  Report report_;
  Scene scene_;
  ActionPlan plan_;
  Survey survey_;
  std::vector<SubjectCast> casts_;
  Ticks end_ = 0;
  Ticks spent_ = 0;
};

}  // namespace cantrip
