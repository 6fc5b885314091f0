#include "editor/keymap.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

namespace cantrip {
namespace {

constexpr std::string_view control_prefix = "Ctrl+";
constexpr std::string_view shift_prefix = "Shift+";

constexpr KeyScope scope_of(KeyContext context) {
  return 1U << (static_cast<uint>(context.mode) + (context.is_editing ? 3U : 0U));
}

constexpr KeyScope scope_of(CameraMode mode) {
  return scope_of({mode, false}) | scope_of({mode, true});
}

constexpr KeyScope in_play = 0b000'111;
constexpr KeyScope in_editor = 0b111'000;
constexpr KeyScope anywhere = in_play | in_editor;
constexpr KeyScope while_flying = scope_of(CameraMode::fly);
constexpr KeyScope while_walking = scope_of(CameraMode::walk);
constexpr KeyScope while_casting = scope_of(CameraMode::cast);

struct WindowAction {
  std::string_view name;
  std::string_view title;
  Chord usual;
  KeyScope scope = anywhere;
};

constexpr Chord with_control(char letter, bool shift = false) {
  return {character_key(letter), true, shift};
}

// In the order of KeyAction.
constexpr auto window_actions = std::to_array<WindowAction>({
    {"walkForward", "Forward", {character_key('W')}},
    {"walkLeft", "Left", {character_key('A')}},
    {"walkBack", "Back", {character_key('S')}},
    {"walkRight", "Right", {character_key('D')}},
    {"cancel", "Cancel", {Key::escape}},
    {"clear", "Clear every cast", {Key::backspace}},
    {"pause", "Pause", {character_key('P')}},
    {"panel", "Parameters", {character_key('G')}},
    {"search", "Search parameters", with_control('F')},
    {"help", "Help", {character_key('H')}},
    {"quit", "Quit", with_control('Q')},
    {"rise", "Fly up", {Key::space}, while_flying& in_play},
    {"sink", "Fly down", {character_key('C')}, while_flying},
    {"run", "Run, or fly faster", {Key::shift}, while_flying | while_walking},
    {"jump", "Jump", {Key::space}, while_walking& in_play},
    {"use", "Use", {character_key('E')}, while_flying | while_walking},
    {"fly", "Fly", {function_key(5)}},
    {"walk", "Walk", {function_key(6)}},
    {"cast", "Cast", {function_key(7)}},
    {"handheld", "Handheld", {Key::tab}},
    {"editor", "Editor", {function_key(2)}},
    {"undo", "Undo", with_control('Z')},
    {"redo", "Redo", with_control('Z', /*shift=*/true)},
    {"save", "Save", with_control('S')},
    {"saveAs", "Save as", with_control('S', /*shift=*/true)},
    {"open", "Open a file", with_control('O')},
    {"newEffect", "New effect", with_control('N')},
    {"entities", "Entities, or the effect", with_control('E')},
    {"screenshot", "Screenshot", with_control('P')},
    {"play", "Play or pause", {Key::space}, while_casting | in_editor},
    {"stepBack", "A frame back", {Key::left}},
    {"stepForward", "A frame on", {Key::right}},
    {"rewind", "To the start", {Key::home}},
    {"recast", "Recast on a loop", with_control('R')},
    {"loop", "Loop", {character_key('L')}},
    {"loopFrom", "Loop from here", {character_key('I')}},
    {"loopTo", "Loop to here", {character_key('O')}},
    {"marker", "Add a marker", with_control('M')},
    {"compare", "Switch A and B", with_control('B')},
    {"addLayer", "Add", with_control('L')},
    {"duplicate", "Duplicate", with_control('D')},
    {"copy", "Copy", with_control('C')},
    {"paste", "Paste", with_control('V')},
    {"rename", "Rename", {function_key(2)}, in_editor},
    {"delete", "Delete", {Key::del}},
    {"handles", "Move, turn or size", {character_key('T')}},
});
static_assert(window_actions.size() == static_cast<std::size_t>(KeyAction::ability));

bool is_choice_for(const KeyChoice& choice, const KeyBinding& binding) {
  return choice.name == binding.name &&
         choice.is_ability == (binding.action == KeyAction::ability) &&
         choice.is_offer == (binding.action == KeyAction::offer);
}

const KeyChoice* choice_for(std::span<const KeyChoice> choices, const KeyBinding& binding) {
  const auto found = std::ranges::find_if(
      choices, [&](const KeyChoice& choice) { return is_choice_for(choice, binding); });
  return found != choices.end() ? &*found : nullptr;
}

Chord usual_chord(const AbilityKey& ability, Report& report) {
  const std::optional<Key> known = parse_key(ability.key);
  if (!known && !ability.key.empty()) {
    report.warn({.id = "keys.unknown",
                 .place = std::string(ability.id),
                 .cause = fmt::format("'{}' is not the name of a key", ability.key),
                 .remedy = "set its cast.key to a letter, a digit or a name such as F5 or Space"});
  }
  return {known.value_or(Key::none)};
}

}  // namespace

std::string Chord::text() const {
  return fmt::format("{}{}{}", control ? control_prefix : "", shift ? shift_prefix : "",
                     key_name(key));
}

std::optional<Chord> parse_chord(std::string_view text) {
  const auto take = [&](std::string_view prefix) {
    const bool is_there = equal_ignoring_case(text.substr(0, prefix.size()), prefix);
    text.remove_prefix(is_there ? prefix.size() : 0);
    return is_there;
  };
  const bool control = take(control_prefix);
  const bool shift = control && take(shift_prefix);
  const std::optional<Key> key = parse_key(text);
  return key ? std::optional(Chord{*key, control, shift}) : std::nullopt;
}

std::optional<Chord> chord_pressed(const input::KeyChange& change) {
  if (!change.down || change.repeat || change.modifiers.alt || change.key == Key::none) {
    return std::nullopt;
  }
  const bool control = change.modifiers.control;
  if (control && change.key == Key::shift) {
    return std::nullopt;
  }
  return Chord{change.key, control, control && change.modifiers.shift};
}

std::vector<std::string> window_action_names() {
  std::vector<std::string> names(window_actions.size());
  std::ranges::transform(window_actions, names.begin(), &WindowAction::name);
  return names;
}

KeyScope KeyBinding::scope_with(Chord own) const {
  if (action == KeyAction::ability) {
    return while_casting;
  }
  if (action == KeyAction::offer) {
    return while_flying | while_walking;
  }
  // In the editor, its usual key renames.
  if (action == KeyAction::editor && own == usual) {
    return in_play;
  }
  return window_actions.at(static_cast<std::size_t>(action)).scope;
}

bool KeyBinding::contends_with(const KeyBinding& other) const {
  return &other != this && other.chord.key != Key::none &&
         (scope_with(other.chord) & other.scope_with(other.chord)) != 0;
}

Keymap::Keymap(std::span<const AbilityKey> abilities, std::vector<KeyChoice> choices,
               Report& report, std::span<const OfferKey> offers)
    : choices_(std::move(choices)) {
  for (const WindowAction& action : window_actions) {
    bindings_.push_back({.name = std::string(action.name),
                         .title = std::string(action.title),
                         .action = static_cast<KeyAction>(bindings_.size()),
                         .usual = action.usual});
  }
  std::vector<std::string> ids;
  for (const AbilityKey& ability : abilities) {
    bindings_.push_back({.name = std::string(ability.id),
                         .title = std::string(ability.title),
                         .action = KeyAction::ability,
                         .ability = static_cast<uint>(ids.size()),
                         .usual = usual_chord(ability, report)});
    ids.emplace_back(ability.id);
  }
  first_offer_ = bindings_.size();
  for (const OfferKey& offer : offers) {
    bindings_.push_back({.name = offer.name,
                         .title = std::string(offer.title),
                         .action = KeyAction::offer,
                         .offer = static_cast<uint>(bindings_.size() - first_offer_),
                         .usual = {offer.key != 0 ? character_key(offer.key) : Key::none}});
  }
  for (const KeyChoice& choice : choices_) {
    // Most scenarios have no world that offers anything.
    if (!is_known(choice) && !choice.is_offer) {
      report.warn({"keys.not-loaded", choice.file, choice.place,
                   fmt::format("no ability called '{}' is loaded", choice.name),
                   suggest_name(choice.name, ids)});
    }
  }
  resolve(report);
}

const KeyBinding& Keymap::binding_of(KeyAction action) const {
  return bindings_.at(static_cast<std::size_t>(action));
}

const KeyBinding& Keymap::binding_of_ability(uint ability) const {
  return bindings_.at(window_actions.size() + ability);
}

const KeyBinding& Keymap::binding_of_offer(uint offer) const {
  return bindings_.at(first_offer_ + offer);
}

const KeyBinding* Keymap::find(Chord chord, KeyContext context) const {
  const auto found = std::ranges::find_if(bindings_, [&](const KeyBinding& binding) {
    return binding.chord == chord && (binding.scope_with(chord) & scope_of(context)) != 0;
  });
  return chord.key != Key::none && found != bindings_.end() ? &*found : nullptr;
}

const KeyBinding* Keymap::find(const input::KeyChange& change, KeyContext context) const {
  const Chord chord = chord_pressed(change).value_or(Chord{});
  const KeyBinding* exact = find(chord, context);
  return exact != nullptr ? exact : find(Chord{chord.key, chord.control}, context);
}

const KeyBinding* Keymap::rival_of(const KeyBinding& binding, Chord chord) const {
  const KeyBinding* rival = nullptr;
  for (const KeyBinding& other : bindings_) {
    if (other.chord == chord && binding.contends_with(other) &&
        (rival == nullptr || rival->yields())) {
      rival = &other;
    }
  }
  return rival;
}

const KeyBinding& Keymap::editor_closer() const {
  const KeyBinding& own = binding_of(KeyAction::editor);
  const KeyBinding& handheld = binding_of(KeyAction::handheld);
  const bool is_changed = own.chord != own.usual && !own.label.empty();
  return is_changed || handheld.label.empty() ? own : handheld;
}

void Keymap::rebind(const KeyBinding& binding, Chord chord) {
  const Chord old = binding.chord;
  for (const KeyBinding& owner : bindings_) {
    if (owner.chord != chord || !binding.contends_with(owner) ||
        (owner.yields() && !is_modest_action(binding.action))) {
      continue;
    }
    // Actions that wanted either key in vain settle for what they have, or they would contest it.
    const auto is_exchanged = [&](Chord other) { return other == chord || other == old; };
    for (const KeyBinding& other : bindings_) {
      const bool is_dealt_with = other.chord == chord && binding.contends_with(other);
      if (!is_dealt_with && (is_exchanged(wanted_by(other)) || is_exchanged(other.usual))) {
        choose(other, other.chord);
      }
    }
    // The old key may mean something else in a mode that only the owner works in.
    const auto holds_old = [&](const KeyBinding& other) {
      return &other != &binding && other.chord == old && owner.contends_with(other);
    };
    choose(owner, std::ranges::any_of(bindings_, holds_old) ? Chord{} : old);
  }
  choose(binding, chord);
  Report known_already;
  resolve(known_already);
}

void Keymap::reset() {
  std::erase_if(choices_, [&](const KeyChoice& choice) { return is_known(choice); });
  Report known_already;
  resolve(known_already);
}

bool Keymap::is_usual() const {
  return std::ranges::none_of(choices_, [&](const KeyChoice& choice) { return is_known(choice); });
}

Chord Keymap::wanted_by(const KeyBinding& binding) const {
  const KeyChoice* choice = choice_for(choices_, binding);
  return choice != nullptr ? choice->chord : binding.usual;
}

bool Keymap::is_known(const KeyChoice& choice) const {
  return std::ranges::any_of(
      bindings_, [&](const KeyBinding& binding) { return is_choice_for(choice, binding); });
}

void Keymap::choose(const KeyBinding& binding, Chord chord) {
  std::erase_if(choices_, [&](const KeyChoice& choice) { return is_choice_for(choice, binding); });
  if (chord != binding.usual) {
    choices_.push_back({.is_ability = binding.action == KeyAction::ability,
                        .name = binding.name,
                        .chord = chord,
                        .is_offer = binding.action == KeyAction::offer});
  }
}

void Keymap::resolve(Report& report) {
  // All choices are made before any is judged, so that two actions can exchange their keys.
  for (KeyBinding& binding : bindings_) {
    binding.chord = wanted_by(binding);
  }
  while (settle_a_clash(report)) {
  }
  for (KeyBinding& binding : bindings_) {
    binding.label = binding.chord.text();
  }
}

bool Keymap::settle_a_clash(Report& report) {
  for (KeyBinding& later : bindings_) {
    const auto first = std::ranges::find_if(bindings_, [&](const KeyBinding& other) {
      return other.chord == later.chord && later.contends_with(other);
    });
    if (first == bindings_.end() || &*first > &later) {
      continue;
    }
    KeyBinding& earlier = *first;
    for (KeyBinding* claimant : {&earlier, &later}) {
      if (claimant->yields()) {
        claimant->chord = {};
        return true;
      }
    }
    const bool earlier_yields = earlier.chord != earlier.usual && later.chord == later.usual;
    KeyBinding& loser = earlier_yields ? earlier : later;
    Diagnostic clash{
        .id = "keys.clash",
        .place = loser.name,
        .cause = fmt::format("{} cannot have the key {}, which is taken by {}", loser.name,
                             loser.chord.text(), (earlier_yields ? later : earlier).name),
        .remedy = "change its cast.key, rebind it in the help card, or click its slot"};
    if (loser.chord == loser.usual) {
      loser.chord = {};
    } else {
      const KeyChoice& choice = *choice_for(choices_, loser);
      clash.file = choice.file;
      clash.place = choice.place;
      clash.remedy = "give one of them another key, or null for none";
      loser.chord = loser.usual;
    }
    report.warn(std::move(clash));
    return true;
  }
  return false;
}

}  // namespace cantrip
