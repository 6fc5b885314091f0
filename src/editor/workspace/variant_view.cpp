#include "editor/workspace/variant_view.hpp"

#include <utility>

#include "author/variant_edits.hpp"

namespace cantrip {

Variants VariantView::chosen() const {
  const std::span<const Effect> effects = workspace_.scene().effects();
  return effects.empty() ? Variants() : effects.front().chosen_variants();
}

std::optional<Variant> VariantView::edited() const {
  const Variants variants = chosen();
  std::optional<Variant> last;
  for (const Variant variant : all_variants) {
    last = variants.has(variant) ? variant : last;
  }
  return last;
}

std::optional<FieldSite> VariantView::site_of(const Parameter& parameter) const {
  std::optional<FieldSite> site = cantrip::site_of(parameter, workspace_.scene().effects());
  if (site && site->can_vary()) {
    site->variant = edited();
  }
  return site;
}

std::optional<Setting> VariantView::override_of(const Parameter& parameter) const {
  const std::optional<FieldSite> site = edited() ? site_of(parameter) : std::nullopt;
  return site && site->variant ? override_at(*site, chosen()) : std::nullopt;
}

Setting VariantView::in_force(const Parameter& parameter) const {
  return override_of(parameter).value_or(parameter.setting());
}

std::optional<Setting> VariantView::saved_override(const FieldSite& site) {
  const EffectText text = files_.saved_text(site.effect->id());
  if (text == nullptr) {
    return std::nullopt;
  }
  if (text == workspace_.text_behind(site.effect->id())) {
    return override_at(site, Variants::only(*site.variant));
  }
  SavedEffect& saved = saved_[site.effect->id()];
  if (saved.text != text) {
    saved = {text, effect_from(text)};
  }
  const std::optional<std::size_t> place = find_layer(*saved.effect, site.layer->id);
  const EffectLayer* layer = place ? &saved.effect->data().layers[*place] : nullptr;
  if (layer == nullptr || layer->type.name != site.layer->type.name) {
    return std::nullopt;
  }
  // Each reading of an include makes its fields afresh.
  const Field* field =
      site.is_included_param() ? layer->type.schema->find(site.field->name) : site.field;
  if (field == nullptr || field->type != site.field->type) {
    return std::nullopt;
  }
  return override_at({&*saved.effect, site.part, layer, field}, Variants::only(*site.variant));
}

bool VariantView::is_unsaved(const FieldSite& site) {
  return override_at(site, Variants::only(*site.variant)) != saved_override(site);
}

bool VariantView::check(std::string_view effect) {
  const auto& drafts = workspace_.work().effects;
  const auto draft = drafts.find(effect);
  const std::pair now(draft != drafts.end() ? draft->second : nullptr, workspace_.art_revision());
  if (std::exchange(checked_, now) == now) {
    return false;
  }
  faults_ = {};
  // The scene's own effect may have the take's edits in it.
  if (now.first != nullptr &&
      workspace_.scene().find_effect(effect)->data().variants_within() != Variants()) {
    effect_from(now.first).check_variants(faults_);
  }
  return true;
}

std::string_view title_of(Variant variant) {
  constexpr std::array<std::string_view, all_variants.size()> titles{
      "Colour independent", "High contrast", "Reduced motion", "Reduced flash"};
  return titles.at(static_cast<std::size_t>(variant));
}

}  // namespace cantrip
