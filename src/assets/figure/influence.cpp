#include "assets/figure/influence.hpp"

namespace cantrip::figure {

Influence only(int bone) {
  Influence influence;
  influence.weights.at(bone) = 1.0F;
  return influence;
}

Influence mix(const Influence& from, const Influence& to, float t) {
  Influence mixed;
  for (int index = 0; index < max_bones; ++index) {
    mixed.weights[index] = glm::mix(from.weights[index], to.weights[index], t);
  }
  return mixed;
}

Influence trunk_at(float y) {
  const Influence lower = mix(only(bone::hips), only(bone::spine), progress(y, 1.06F, 0.12F));
  return mix(lower, only(bone::chest), progress(y, 1.18F, 0.14F));
}

Influence chain_at(const Chain& chain, float y) {
  // A bend is spread over this share of the link below it, on each side of the joint.
  constexpr float spread = 0.35F;
  Influence influence = only(chain.parent);
  for (int link = 0; link < chain.links(); ++link) {
    const float joint = chain.points[link].y;
    const float reach = spread * (joint - chain.points[link + 1].y);
    const float start = link == 0 ? joint : joint + reach;
    const float share = progress(start - y, 0.0F, start - (joint - reach));
    influence = mix(influence, only(chain.first + link), share);
  }
  return influence;
}

Influence between_chains(std::span<const Chain> chains, float place, float y) {
  const auto count = static_cast<float>(chains.size());
  const auto first = static_cast<std::size_t>(std::floor(place) + count);
  return mix(chain_at(chains[first % chains.size()], y),
             chain_at(chains[(first + 1) % chains.size()], y), glm::fract(place));
}

void bind(Vertex& vertex, Influence influence) {
  float total = 0.0F;
  for (int slot = 0; slot < 4; ++slot) {
    const auto strongest = std::ranges::max_element(influence.weights);
    vertex.joints[slot] = static_cast<std::uint16_t>(strongest - influence.weights.begin());
    vertex.weights[slot] = *strongest;
    total += *strongest;
    *strongest = 0.0F;
  }
  vertex.weights /= total;
}

}  // namespace cantrip::figure
