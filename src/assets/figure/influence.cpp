#include "assets/figure/influence.hpp"

namespace cantrip::figure {

Influence only(int bone) {
  Influence influence;
  influence.shares.front() = {bone, 1.0F};
  return influence;
}

Influence mix(const Influence& from, const Influence& to, float t) {
  Influence mixed = from;
  for (Influence::Share& share : mixed.shares) {
    share.weight *= 1.0F - t;
  }
  for (const Influence::Share& share : to.shares) {
    const float weight = share.weight * t;
    if (weight <= 0.0F) {
      continue;
    }
    const auto same = std::ranges::find(mixed.shares, share.bone, &Influence::Share::bone);
    if (same != mixed.shares.end()) {
      same->weight += weight;
    } else {
      *std::ranges::min_element(mixed.shares, {}, &Influence::Share::weight) = {share.bone, weight};
    }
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
  std::ranges::sort(influence.shares, std::greater{}, &Influence::Share::weight);
  for (int slot = 0; slot < 4; ++slot) {
    vertex.joints[slot] = static_cast<std::uint16_t>(influence.shares[slot].bone);
    vertex.weights[slot] = influence.shares[slot].weight;
  }
  vertex.weights /= glm::dot(vertex.weights, vec4(1.0F));
}

}  // namespace cantrip::figure
