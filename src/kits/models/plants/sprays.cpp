#include "kits/models/plants/sprays.hpp"

#include <mutex>

#include "core/tiling_noise.hpp"
#include "kits/models/plants/spray_forms.hpp"
#include "kits/models/texels.hpp"

namespace cantrip::models::plants {
namespace {

/// From straight toward the tip of the card.
vec2 way_at(float angle) {
  return {std::sin(angle), std::cos(angle)};
}

class SprayPainter {
 public:
  SprayPainter(const SprayForm& form, bool has_turned)
      : form_(form),
        hues_(has_turned ? form.turned : form.green),
        canvas_({0.0F, 1.0F}, glm::mat2(vec2(1.0F / form.width), vec2(1.0F, -1.0F))) {}

  SwatchPair paint(Dice dice) {
    grow_shoot({.place = {0.0F, 0.02F}}, 1.0F, 0, dice);

    // What is painted first lies deepest, and is darkest.
    std::ranges::sort(buds_, {}, &Bud::height);
    for (const Bud& bud : buds_) {
      paint_leaf(bud);
    }
    return canvas_.swatches();
  }

 private:
  static constexpr float pace = 0.01F;

  struct Bud {
    vec2 place{0.0F};
    float angle = 0.0F;
    float height = 0.0F;  ///< Over the card, from 0 to 1.
    float youth = 0.0F;
    vec2 tilt{0.0F};  ///< Of its whole shoot, which still shows when its leaves are too small to.
    Dice dice;
  };

  /// Whether leaves at a place would stay on the card, and out of its corners, where they would
  /// show its shape.
  bool has_room(const Bud& at) const {
    const float leaf = 0.9F * form_.leaf_length;
    const vec2 reach = at.place + leaf * way_at(at.angle);
    const bool is_at_foot = at.place.y <= 0.2F;
    const bool is_in_corner = reach.y > 0.9F || std::abs(reach.x) > 0.43F * form_.width;
    return canvas_.holds(reach) && (is_at_foot || canvas_.holds(at.place, leaf)) && !is_in_corner;
  }

  static Bud bud_at(const std::vector<Bud>& course, float along) {
    Bud bud = course[static_cast<std::size_t>(along / pace)];
    bud.place += way_at(bud.angle) * std::fmod(along, pace);
    return bud;
  }

  /// The points of a shoot, a pace apart.
  std::vector<Bud> course_of(Bud at, float length, int order, Dice dice) const {
    std::vector<Bud> course{at};
    for (int step = 0; pace * static_cast<float>(step) < length; ++step) {
      const float along = pace * static_cast<float>(step);
      at.angle += pace * (2.2F * form_.waywardness * wander(dice, along * 9.0F) -
                          at.angle * (order == 0 ? 9.0F : form_.straightening));
      at.place += pace * way_at(at.angle);
      if (!has_room(at)) {
        break;
      }
      course.push_back(at);
    }
    const float kept = order == 0 ? 1.0F : dice.between(1, 0.65F, 1.0F);
    course.resize(static_cast<std::size_t>(std::ceil(kept * static_cast<float>(course.size()))));
    const auto crowds = [&](vec2 tip) {
      return glm::distance(tip, course.back().place) < form_.tip_room;
    };
    while (course.size() > 1 && std::ranges::any_of(tips_, crowds)) {
      course.pop_back();
    }
    return course;
  }

  void grow_shoot(const Bud& start, float most, int order, Dice dice) {
    const std::vector<Bud> course = course_of(start, most, order, dice);
    const float length = pace * static_cast<float>(course.size() - 1);
    if (length < 2.0F * pace) {
      return;
    }
    tips_.push_back(course.back().place);

    for (std::size_t index = 1; index < course.size(); ++index) {
      const float radius = 0.0012F + 0.0026F * (length - pace * static_cast<float>(index));
      canvas_.stroke(course[index - 1].place, course[index].place, vec2(radius), form_.stem_color);
    }
    if (order < 2) {
      const float gap = form_.shoot_gaps.at(order);
      for (uint index = 0; gap * static_cast<float>(index + 1) < length; ++index) {
        const Dice own = dice.of(100 + index);
        const float along = gap * (static_cast<float>(index) + own.between(2, 0.5F, 1.0F));
        Bud fork = bud_at(course, along);
        fork.angle += (index % 2 == 0 ? 1.0F : -1.0F) * form_.shoot_angle *
                      (1.0F + 0.25F * form_.waywardness * own.signed_roll(3));
        grow_shoot(fork, (order == 0 ? 0.8F : form_.shoot_share) * (length - along) + 0.02F,
                   order + 1, own);
      }
    }
    add_buds(course, length, dice);
  }

  /// A fan of them at its end, which count from under 0, and then one on each side by turns.
  void add_buds(const std::vector<Bud>& course, float length, Dice dice) {
    const float layer = dice.roll(4);
    const int count = static_cast<int>(std::min(length, form_.leafy_length) / form_.leaf_gap);
    for (int index = -form_.rosette; index < count; ++index) {
      const Dice own = dice.of(1000 + index);
      const float back = form_.leaf_gap * static_cast<float>(std::max(index + 1, 0));
      Bud bud = bud_at(course, std::max(length - back, 0.0F));
      const float side = index % 2 == 0 ? 1.0F : -1.0F;
      const float fan =
          (static_cast<float>(-2 * index - 1) / static_cast<float>(form_.rosette)) - 1.0F;
      bud.angle += form_.leaf_angle * (index < 0 ? 1.5F * fan : side * own.between(0, 0.3F, 1.5F));
      bud.height = glm::mix(layer, own.roll(1), 0.45F);
      bud.tilt = 0.42F * vec2(dice.signed_roll(5), dice.signed_roll(6));
      bud.youth = 1.0F - progress(back, 0.0F, 0.12F);
      bud.dice = own;
      buds_.push_back(bud);
    }
  }

  void paint_leaf(const Bud& bud) {
    const Dice dice = bud.dice;
    const vec2 way = way_at(bud.angle);
    const float length =
        form_.leaf_length * dice.between(2, 0.68F, 1.12F) * (1.0F - form_.taper * bud.youth);
    const vec2 base = bud.place + way * length * form_.leaf_stalk;
    const vec2 tip = base + way * length;
    const vec3 hue = glm::mix(hues_[0], hues_[1], 0.55F * dice.roll(3) + 0.45F * bud.youth);
    const vec3 color = hue * glm::mix(0.5F, 1.35F, bud.height);
    const vec2 tilt = bud.tilt + 0.36F * vec2(dice.signed_roll(4), dice.signed_roll(5));
    if (!canvas_.holds(tip)) {
      return;
    }
    if (form_.needle_radius > 0.0F) {
      // A needle is in its neighbours' shade at its foot, and a shoot is round like a brush.
      const vec2 half = glm::mix(bud.place, tip, 0.45F);
      const vec2 lean = 0.7F * tilt + 0.3F * way;
      canvas_.stroke(bud.place, half, vec2(form_.needle_radius), 0.6F * color, lean);
      canvas_.stroke(half, tip, form_.needle_radius * vec2(1.0F, 0.35F), 1.3F * color, lean);
      return;
    }
    const vec2 middle = glm::mix(base, tip, form_.outline.widest);
    const vec2 aside = vec2(way.y, -way.x) * length * form_.outline.half_width;
    if (canvas_.holds(middle + aside) && canvas_.holds(middle - aside)) {
      canvas_.stroke(bud.place, middle, vec2(0.001F), 0.6F * color);
      canvas_.leaf({base, tip, color, tilt, 0.3F * dice.signed_roll(6)}, form_.outline);
    }
  }

  const SprayForm& form_;
  Hues hues_;
  LeafCanvas canvas_;
  std::vector<Bud> buds_;
  std::vector<vec2> tips_;
};

SwatchPair paint_fern(bool has_turned) {
  constexpr uint pairs = 22;
  const Hues hues = has_turned ? Hues{vec3(0.15F, 0.075F, 0.03F), vec3(0.27F, 0.17F, 0.06F)}
                               : Hues{vec3(0.06F, 0.12F, 0.03F), vec3(0.13F, 0.19F, 0.044F)};
  LeafCanvas canvas({0.5F, 1.0F}, glm::mat2(1.0F / fern_frond_width, 0.0F, 0.0F, -1.0F));
  for (uint index = 0; index < 2 * pairs; ++index) {
    const Dice dice = Dice{hash_name("fern")}.of(index);
    const float t = static_cast<float>(index) / (2 * pairs);
    const float side = index % 2 == 0 ? 1.0F : -1.0F;
    const vec2 base{0.0F, 0.14F + 0.83F * ease_out(t, 1.45F)};
    const float length = 0.5F * fern_frond_width * dice.between(0, 0.9F, 0.99F) *
                         (0.06F + 0.94F * std::sin(pi * std::pow(0.06F + 0.94F * t, 0.5F)));
    canvas.leaf({.base = base,
                 .tip = base + length * way_at(side * (1.42F - 0.5F * t)),
                 .color = glm::mix(hues[0], hues[1], 0.4F * dice.roll(1) + 0.6F * t),
                 .tilt = 0.25F * vec2(dice.signed_roll(2), dice.signed_roll(3)),
                 .bend = 0.22F * side},
                {0.15F + 0.1F * t, 0.16F, 1.4F, 12.0F - 7.0F * t, 0.62F});
  }
  canvas.stroke({0.0F, 0.0F}, {0.0F, 0.98F}, {0.005F, 0.0015F}, hues[1] * vec3(1.0F, 0.7F, 0.8F));
  return canvas.swatches();
}

SwatchPair paint_palm() {
  constexpr uint side = 64;
  Bitmap color{.size = uvec2(side), .pixels = std::vector<Rgba8>(std::size_t{side} * side)};
  Bitmap relief = color;
  for (uint index = 0; index < side * side; ++index) {
    const vec2 uv = (vec2(uvec2(index % side, index / side)) + 0.5F) / vec2(side);
    const float across = 2.0F * glm::fract(2.0F * uv.x) - 1.0F;
    const float midrib = 1.0F - progress(std::abs(across), 0.04F, 0.1F);
    const float gap = progress(std::abs(across), 0.7F, 0.25F);
    const float streak = gradient_noise(Dice{hash_name("palm")}, uv, {32, 2});
    const vec3 blade = vec3(0.74F, 0.82F, 0.8F) * (1.0F + 0.14F * streak - 0.7F * gap);
    color.pixels[index] = srgb_texel(glm::mix(blade, vec3(1.0F), midrib), 1.0F);
    relief.pixels[index] = plain_texel({0.5F + 0.2F * glm::sign(across), 0.5F, 1.0F, 1.0F});
  }
  return {make_swatch(std::move(color), SwatchKind::color),
          make_swatch(std::move(relief), SwatchKind::relief)};
}

/// Green and turned, which have the same relief.
class Seasons {
 public:
  template <typename Paint>
  const SwatchPair& get(bool has_turned, const Paint& paint) {
    const std::scoped_lock lock(mutex_);
    SwatchPair& pair = pairs_.at(has_turned ? 1 : 0);
    if (!pair.color) {
      pair = paint();
      relief_ = relief_ ? relief_ : pair.relief;
      pair.relief = relief_;
    }
    return pair;
  }

 private:
  std::mutex mutex_;
  std::array<SwatchPair, 2> pairs_;
  std::shared_ptr<const Swatch> relief_;
};

}  // namespace

float spray_width(LeafKind kind) {
  return spray_form(kind).width;
}

const SwatchPair& spray_swatches(LeafKind kind, bool has_turned) {
  static std::array<Seasons, 5> painted;
  const auto index = static_cast<uint>(kind);
  return painted.at(index).get(has_turned, [&] {
    return SprayPainter(spray_form(kind), has_turned).paint(Dice{index}.of(1));
  });
}

const SwatchPair& palm_swatches() {
  static const SwatchPair painted = paint_palm();
  return painted;
}

const SwatchPair& fern_swatches(bool has_turned) {
  static Seasons painted;
  return painted.get(has_turned, [&] { return paint_fern(has_turned); });
}

}  // namespace cantrip::models::plants
