#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/package_folder.hpp"
#include "fx/cast.hpp"
#include "fx/layer_type.hpp"
#include "fx/variants.hpp"
#include "schema/parameter.hpp"

namespace cantrip {

struct EffectData;

/// A layer's beat, on the scene's clock. It views its texts.
struct TimedBeat {
  Ticks time = 0;
  std::string_view layer;
  std::string_view name;
  dvec3 position{0.0};
  float strength = 1.0F;
};

/// How many of an instance's particles are drawn.
struct Detail {
  float share = 1.0F;
  float thin_distance = 0.0F;  ///< Beyond it, a layer's share falls with the square. 0 is never.
};

/// A loaded effect file with its live parameters. Moving it leaves its Parameters valid.
class Effect {
 public:
  explicit Effect(std::unique_ptr<EffectData> data);
  Effect(Effect&&) noexcept;
  Effect& operator=(Effect&&) noexcept;
  ~Effect();

  const std::string& id() const;
  const std::string& name() const;

  /// For an editor to look into (fx/inspect.hpp).
  const EffectData& data() const { return *data_; }

  /// Changes with each edit, and when another effect is moved into this one. No two are alike.
  std::uint64_t revision() const;

  /// Keeps the layers with these ids from being drawn, and no others. Their beats still fall.
  void mute(std::span<const std::string> layer_ids);

  /// Null unless the effect is an ability. It follows edits.
  const CastRules* cast() const;

  /// A scene that is over its limits takes from the effects where this is lowest.
  int priority() const;

  /// The most that one instance can have alive, with the parameters as they are.
  Cost cost() const;

  /// What the file allows, or the cost where it names no limit.
  Cost budget() const;

  /// EFFECT.PARAM, EFFECT.duration, the cast's, then EFFECT.LAYER.FIELD. Setting one reshapes
  /// every instance. A field with a formula reads as its value at age 0 of a typical cast.
  void add_parameters(std::vector<Parameter>& table);

  /// Between these two, what follows from its parameters is left out of date, and is then worked
  /// out once however many were restored. Nothing else may be asked of the effect meanwhile.
  void begin_restoring();
  void end_restoring();

  /// Applies to every instance. A budget is checked without them.
  void set_gains(const Gains& gains);

  /// The accessible variants that its file defines.
  Variants defined_variants() const;

  /// Reshapes every instance, and loads nothing. One that it does not define changes nothing. Its
  /// parameters keep their own values, which a variant hides for as long as it is chosen.
  void choose_variants(Variants variants);
  Variants chosen_variants() const;

  /// Reports what is wrong only while some of its variants are chosen, such as a cost over the
  /// budget. It tries every combination, which reading does not, and leaves the choice as it was.
  void check_variants(Report& report);

  CastGeometry geometry(const EffectInstance& instance) const;

  /// When an instance's emission ends, by its duration or its dismissal, on the scene's clock.
  Ticks ending_of(const EffectInstance& instance) const;

  /// When an instance's last tail ends, on the scene's clock. An edit may move it either way.
  Ticks end_of(const EffectInstance& instance) const;

  /// When nothing is left of it but its stains on the ground. That is never after its end.
  Ticks spent_at(const EffectInstance& instance) const;

  bool alive(const EffectInstance& instance, Ticks now) const {
    return now >= instance.start && now < end_of(instance);
  }

  /// Tells a list what the effect may draw with, whether or not it is playing.
  void announce(DrawList& out) const;

  /// Adds what an instance shows at `now`, which may be nothing. Allocates nothing.
  void draw(const EffectInstance& instance, Ticks now, const EffectHost& host, DrawList& out,
            const Detail& detail = {}) const;

  /// The same for one layer, by its place in the file.
  void draw_layer(std::size_t layer, const EffectInstance& instance, Ticks now,
                  const EffectHost& host, DrawList& out) const;

  /// The beats of all of an instance's layers, included ones too, from `from` to `to` inclusive, in
  /// order of time.
  std::vector<TimedBeat> beats(const EffectInstance& instance, Ticks from, Ticks to,
                               const EffectHost& host) const;

 private:
  std::unique_ptr<EffectData> data_;
};

/// Reads a whole document and finishes it, so all errors are thrown in one go. The files that it
/// names are read from `folder`, or else from the folder of the document's own file.
Effect read_effect(const JsonDocument& document, std::span<const LayerType> types,
                   const std::optional<PackageFolder>& folder = std::nullopt);

/// The same from text. `file` names it in messages, and warnings are left in `report`.
Effect parse_effect(std::string_view text, std::string file, std::span<const LayerType> types,
                    Report& report);

}  // namespace cantrip
