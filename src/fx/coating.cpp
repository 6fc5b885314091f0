#include "fx/coating.hpp"

#include "schema/part_fields.hpp"
#include "schema/value.hpp"

namespace cantrip {
namespace {

/// 0 if it lasts as long as its layer does.
Ticks own_life(const Showing& showing, const EffectMaterial& material) {
  return to_ticks(showing.life > 0.0F ? as_written(showing.life) : playing_time(material));
}

/// 0 if it is shown once.
Ticks period_of(const Showing& showing) {
  return to_ticks(as_written(showing.period));
}

Ticks shows_within(Ticks time, Ticks period) {
  return period > 0 ? std::max<Ticks>((time + period - 1) / period, 1) : 1;
}

Show show_at(const Showing& showing, Ticks age, Ticks life, Dice dice) {
  const auto left = static_cast<float>(to_seconds(life - age));
  const float risen =
      ease_smooth(progress(static_cast<float>(to_seconds(age)), 0.0F, showing.fade_in));
  return {age, life, static_cast<float>(static_cast<double>(age) / static_cast<double>(life)),
          risen * ease_smooth(progress(left, 0.0F, showing.fade_out)), dice};
}

}  // namespace

Fields fields(Tag<Coating> /*tag*/) {
  using T = Coating;
  const Fields own{
      field(&T::gradient, "gradient",
            "Colour and opacity over its life, or along a trail or a beam")
          .group("Colour"),
      field(&T::intensity, "intensity", "Multiplies the colour")
          .range(0, 1e4)
          .slider(0, 10)
          .scales_with(Gain::glow),
      field(&T::opacity, "opacity", "Multiplies all that is drawn").range(0, 1),
      field(&T::erosion, "erosion", "How much has dissolved, over the same life or length")
          .range(0, 1),
      field(&T::blend, "blend", "Whether it adds light, covers what is behind, or does both")
          .choices({"add", "alpha", "fire"}),
      field(&T::cover, "cover", "How much fire hides of what is behind it")
          .range(0, 1)
          .only_if([](const T& coating) { return coating.blend == Blending::fire; }),
      field(&T::lit, "lit", "The sun, the sky and point lights shade it"),
      field(&T::softness, "softness", "Depth over which it fades into a surface")
          .metres(0, 1e4)
          .slider(0, 2),
  };
  return joined({own, part_fields(&T::material)});
}

std::optional<uint> add_coating(DrawList& list, const Coating& coating, Ticks age, Ticks life,
                                CoatFit fit) {
  const std::optional<float> frame = frame_at(coating.material, age, life);
  if (!frame) {
    return std::nullopt;
  }
  fit.cover = cover_of(coating.blend, coating.cover);
  fit.softness = coating.softness;
  fit.is_lit = coating.lit;
  fit.frame = *frame;
  return add_coat(list, coating.material, to_seconds(age), fit);
}

Fields fields(Tag<Showing> /*tag*/) {
  using T = Showing;
  return {
      field(&T::life, "life", "How long it lasts. At 0, until its atlas or else its layer ends")
          .seconds(0, 3600)
          .slider(0, 3)
          .steady()
          .group("Timing"),
      field(&T::period, "period", "Time until it comes again while the layer lasts, or 0 for once")
          .seconds(0, 3600)
          .slider(0, 3)
          .steady(),
      field(&T::fade_in, "fadeIn", "Time to appear").seconds(0, 3600).slider(0, 1),
      field(&T::fade_out, "fadeOut", "Time to vanish: the end of its life, or after its layer's")
          .seconds(0, 3600)
          .slider(0, 2),
  };
}

Shows::Shows(const Showing& showing, const EffectMaterial& material, const LayerFrame& frame) {
  const Ticks period = period_of(showing);
  const Ticks own = own_life(showing, material);
  const Ticks life = own > 0 ? own : period;
  if (life == 0) {
    const float share =
        frame.span > 0.0 ? saturate(static_cast<float>(frame.age / frame.span)) : 1.0F;
    shows_[count_++] = {frame.age_ticks, to_ticks(frame.span), share,
                        frame.presence(showing.fade_in, showing.fade_out), frame.dice(0)};
    return;
  }
  const Ticks begun = period > 0 ? frame.age_ticks / period + 1 : 1;
  const Ticks end = std::min(begun, shows_within(frame.duration_ticks, period));
  for (Ticks number = std::max<Ticks>(end - std::ssize(shows_), 0); number < end; ++number) {
    if (const Ticks age = frame.age_ticks - number * period; age < life) {
      shows_[count_++] = show_at(showing, age, life, frame.dice(static_cast<uint>(number)));
    }
  }
}

double tail_of(const Showing& peaks, const EffectMaterial& material, const LayerSpan& when) {
  const Ticks period = period_of(peaks);
  const Ticks own = own_life(peaks, material);
  if (own == 0 && period == 0) {
    return peaks.fade_out;
  }
  const Ticks duration = to_ticks(when.duration);
  const Ticks last_start = (shows_within(duration, period) - 1) * period;
  return to_seconds(last_start + (own > 0 ? own : period) - duration);
}

std::uint64_t most_shows(const Showing& peaks, const EffectMaterial& material, double duration) {
  const Ticks overlap = std::min(own_life(peaks, material), to_ticks(duration));
  return std::min<std::uint64_t>(shows_within(overlap, period_of(peaks)), Shows::most);
}

}  // namespace cantrip
