#pragma once

#include "author/field_site.hpp"
#include "editor/workspace/effect_files.hpp"

namespace cantrip {

/// The work as it is seen through the accessible variants that the scene has chosen.
class VariantView {
 public:
  VariantView(const Workspace& workspace, const EffectFiles& files)
      : workspace_(workspace), files_(files) {}

  /// At the playhead.
  Variants chosen() const;

  /// The one that edits go into. Of several that are chosen, it is the one that has its way.
  std::optional<Variant> edited() const;

  /// Where an edit of a parameter goes: into that variant, if it is a field that can vary.
  std::optional<FieldSite> site_of(const Parameter& parameter) const;

  /// What hides a parameter's own setting, if anything does.
  std::optional<Setting> override_of(const Parameter& parameter) const;
  Setting in_force(const Parameter& parameter) const;

  /// What the saved file has in the variant of a site, and whether the work has something else.
  std::optional<Setting> saved_override(const FieldSite& site);
  bool is_unsaved(const FieldSite& site);

  /// Looks for what is wrong only in an effect's variants, if it has changed since the last look.
  /// That takes too long for each frame of a drag. Returns true if there is news.
  bool check(std::string_view effect);
  const Report& faults() const { return faults_; }

 private:
  struct SavedEffect {
    EffectText text;
    std::optional<Effect> effect;
  };

  const Workspace& workspace_;
  const EffectFiles& files_;
  std::map<std::string, SavedEffect> saved_;
  std::pair<EffectText, std::uint64_t> checked_;  ///< With the revision of its art.
  Report faults_;
};

/// Such as "Reduced flash".
std::string_view title_of(Variant variant);

/// In the order in which they are offered.
inline constexpr std::array listed_variants{Variant::reduced_flash, Variant::reduced_motion,
                                            Variant::high_contrast, Variant::color_independent};

}  // namespace cantrip
