#include "anim/rig.hpp"

#include <array>
#include <cctype>
#include <span>
#include <string_view>

#include "assets/model_names.hpp"
#include "core/text.hpp"

namespace cantrip {
namespace {

using Words = std::vector<std::string>;
using Stems = std::span<const std::string_view>;

/// Exporters give a single pose one or two frames.
constexpr float longest_still_pose = 0.1F;

template <typename... Text>
constexpr auto stems(Text... text) {
  return std::array<std::string_view, sizeof...(text)>{text...};
}

// Each list of what is wanted has the best first.
constexpr auto idle_stems = stems("idle", "breath", "stand", "survey", "wait");
constexpr auto walk_stems = stems("walk", "jog", "run", "sprint");
constexpr auto ride_stems =
    stems("ride", "riding", "surf", "skate", "glide", "hover", "float", "fly");
constexpr auto spine_stems = stems("spine", "waist", "abdomen", "torso", "chest");
constexpr auto spell_stems = stems("spell", "cast", "magic", "summon", "fireball");
constexpr auto strike_stems = stems("throw", "shoot", "attack", "slash", "punch");
constexpr auto release_stems = stems("shoot", "attack", "throw");
constexpr auto hand_stems = stems("handslot", "hand", "palm", "wrist", "forearm", "arm");

/// Clips in which a character is not up and ready.
constexpr auto downed_stems = stems("death", "dead", "die", "dying", "defeat", "lie", "lay", "sit",
                                    "tpose", "hit", "react", "block");
/// Clips that are a worse fit than a plain one of their kind.
constexpr auto busy_stems = stems("jump", "run", "walk", "crouch", "back", "strafe", "left", "aim",
                                  "spin", "kick", "swim", "fall", "spellcasting", "shooting");
/// Nodes that steer a limb or hang from one, and are not the limb.
constexpr auto helper_stems =
    stems("ik", "ctrl", "control", "pole", "target", "twist", "roll", "mch", "thumb", "index",
          "middle", "ring", "pinky", "finger", "handle", "armor", "armour", "armature");

enum class Glyph { separator, lower, upper, digit };

Glyph glyph_of(char character) {
  const auto code = static_cast<unsigned char>(character);
  if (std::isdigit(code) != 0) {
    return Glyph::digit;
  }
  if (std::isupper(code) != 0) {
    return Glyph::upper;
  }
  return std::islower(code) != 0 ? Glyph::lower : Glyph::separator;
}

bool starts_word(Glyph before, Glyph here, Glyph after) {
  if (before == Glyph::upper) {
    return here == Glyph::digit || (here == Glyph::upper && after == Glyph::lower);
  }
  return here != before;
}

/// "Rig|IKHand_R2" gives ik, hand, r, 2.
Words words_of(std::string_view full_name) {
  const std::string_view name = full_name.substr(full_name.size() - bare_name(full_name).size());
  Words words;
  Glyph before = Glyph::separator;
  for (std::size_t index = 0; index < name.size(); ++index) {
    const Glyph here = glyph_of(name[index]);
    const Glyph after = index + 1 < name.size() ? glyph_of(name[index + 1]) : Glyph::separator;
    if (here != Glyph::separator) {
      if (starts_word(before, here, after)) {
        words.emplace_back();
      }
      words.back() += lower_case(name.substr(index, 1));
    }
    before = here;
  }
  return words;
}

/// The place in `wanted` of the first stem that starts a word. Past the end if none does.
std::size_t stem_rank(const Words& words, Stems wanted) {
  const auto found = std::ranges::find_if(wanted, [&](std::string_view stem) {
    return std::ranges::any_of(words,
                               [&](std::string_view word) { return word.starts_with(stem); });
  });
  return found - wanted.begin();
}

bool has_stem(const Words& words, Stems wanted) {
  return stem_rank(words, wanted) < wanted.size();
}

bool has_word(const Words& words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

std::size_t count_stems(const Words& words, Stems wanted) {
  return std::ranges::count_if(words, [&](const auto& word) { return has_stem({word}, wanted); });
}

/// Lower is better, compared from the front.
using Rank = std::array<std::size_t, 4>;

struct Candidate {
  Rank rank{};
  int index = no_index;

  auto operator<=>(const Candidate&) const = default;
};

int best_candidate(const std::vector<Candidate>& candidates) {
  return candidates.empty() ? no_index : std::ranges::min(candidates).index;
}

/// The words of a clip that a character can play on its feet. None for any other.
Words playable_words(const Clip& clip) {
  Words words = words_of(telling_name(clip));
  if (clip.duration <= longest_still_pose || has_stem(words, downed_stems) ||
      (has_word(words, "t") && has_word(words, "pose"))) {
    return {};
  }
  return words;
}

bool is_cast(const Words& words) {
  const bool acts = has_stem(words, spell_stems) || has_stem(words, strike_stems);
  return acts && !has_stem(words, stems("idle"));
}

/// The plainest clip of a kind: "Idle" before "Idle_B", and that before "Jump_Idle".
int find_plain_clip(const Model& model, Stems wanted) {
  std::vector<Candidate> candidates;
  for (int index = 0; index < std::ssize(model.clips); ++index) {
    const Words words = playable_words(model.clips[index]);
    if (has_stem(words, wanted) && !is_cast(words)) {
      const Rank rank{stem_rank(words, wanted), count_stems(words, busy_stems), words.size()};
      candidates.push_back({rank, index});
    }
  }
  return best_candidate(candidates);
}

Rank cast_rank(const Words& words) {
  const std::size_t busy = count_stems(words, busy_stems);
  if (has_stem(words, spell_stems)) {
    return {0, stem_rank(words, release_stems), busy, words.size()};
  }
  return {1, busy, stem_rank(words, strike_stems), words.size()};
}

/// The words of a node on `side`. None for any other.
Words sided_words(const Node& node, Side side) {
  const std::string_view whole = side == Side::left ? "left" : "right";
  Words words = words_of(node.name);
  for (std::size_t index = 0; index < words.size(); ++index) {
    // "righthand", "lowerarm" and "upperarm" have no capital to split them at.
    for (const std::string_view front : stems(whole, "lower", "upper")) {
      if (words[index].size() > front.size() && words[index].starts_with(front)) {
        words.push_back(words[index].substr(front.size()));
        words[index] = front;
      }
    }
  }
  if (has_word(words, "hand") && has_word(words, "slot")) {
    words.emplace_back("handslot");
  }
  return has_word(words, whole) || has_word(words, whole.substr(0, 1)) ? words : Words{};
}

std::size_t depth_of(const Model& model, int node) {
  std::size_t depth = 0;
  for (int link = node; link != no_index; link = model.nodes[link].parent) {
    ++depth;
  }
  return depth;
}

}  // namespace

int find_idle_clip(const Model& model) {
  return find_plain_clip(model, idle_stems);
}

int find_walk_clip(const Model& model) {
  return find_plain_clip(model, walk_stems);
}

int find_ride_clip(const Model& model) {
  return find_plain_clip(model, ride_stems);
}

std::vector<int> find_cast_clips(const Model& model) {
  std::vector<Candidate> candidates;
  for (int index = 0; index < std::ssize(model.clips); ++index) {
    const Words words = playable_words(model.clips[index]);
    if (is_cast(words)) {
      candidates.push_back({cast_rank(words), index});
    }
  }
  std::ranges::sort(candidates);
  std::vector<int> clips(candidates.size());
  std::ranges::transform(candidates, clips.begin(), &Candidate::index);
  return clips;
}

int find_hand(const Model& model, Side side) {
  // A skinned mesh may be named for a limb, but its node does not move with it.
  std::vector<bool> holds_skinned_mesh(model.nodes.size());
  for (const Part& part : model.parts) {
    holds_skinned_mesh[part.node] = part.skin != no_index;
  }
  std::vector<Candidate> candidates;
  for (int node = 0; node < std::ssize(model.nodes); ++node) {
    const Words words = sided_words(model.nodes[node], side);
    if (!has_stem(words, hand_stems) || has_stem(words, helper_stems) || holds_skinned_mesh[node]) {
      continue;
    }
    // Of hands the plainest name is wanted, and of arms the node that is furthest out.
    const bool is_arm = has_stem(words, stems("forearm", "arm"));
    const std::size_t inwardness = is_arm ? model.nodes.size() - depth_of(model, node) : 0;
    candidates.push_back({{stem_rank(words, hand_stems), inwardness, words.size()}, node});
  }
  return best_candidate(candidates);
}

int find_waist(const Model& model, int hand) {
  int waist = no_index;
  for (int link = hand; link != no_index; link = model.nodes[link].parent) {
    waist = has_stem(words_of(model.nodes[link].name), spine_stems) ? link : waist;
  }
  return waist;
}

std::vector<int> joint_nodes(const Model& model) {
  std::vector<bool> is_joint(model.nodes.size());
  for (const Skin& skin : model.skins) {
    for (const int joint : skin.joints) {
      is_joint[joint] = true;
    }
  }
  std::vector<int> joints;
  for (int node = 0; node < std::ssize(model.nodes); ++node) {
    if (model.skins.empty() ? !model.nodes[node].name.empty() : is_joint[node]) {
      joints.push_back(node);
    }
  }
  return joints;
}

}  // namespace cantrip
