// What a kit's feature becomes in a world, and what it can offer the scene.
#pragma once

#include <deque>

#include "core/ground.hpp"
#include "draw/frame.hpp"
#include "scenario/scenario.hpp"
#include "scenario/scope.hpp"
#include "scenario/shot.hpp"
#include "scenario/solver.hpp"
#include "scenario/world_tool.hpp"

namespace cantrip {

class DropTaker;
class EffectHost;

/// A world at the moment that the scene was last brought to. It stays at one address.
struct WorldMoment {
  Ticks time = 0;        ///< The viewer's.
  Ticks world_time = 0;  ///< Which runs at `global.timeScale`.
  Placement placement;   ///< Of the world's own frame, in the scene.
  const EffectHost* host = nullptr;
  std::function<dvec3()> eye_in_scene;
  SolverSource solvers;
  ToolHold hold;
  uint resets = 0;  ///< How often the viewer has reset it so far.

  dvec3 to_scene(dvec3 own) const;
  dvec3 from_scene(dvec3 point) const;

  /// The camera, in the world's own frame.
  dvec3 eye() const { return from_scene(eye_in_scene()); }
};

/// A thing that a view can follow, a label can name, and another world can be anchored to.
struct Landmark {
  std::string id;
  std::string group;  ///< What it is a member of, for a view with `each`: its type, or a line's id.
  std::string label;
  float radius = 1.0F;               ///< Roughly, in metres. A view stands back by a few of these.
  std::function<Placement()> place;  ///< In its world's frame. Asked only after `build`.
  std::function<std::string()> status;              ///< What it is doing, if it does anything.
  std::vector<std::pair<std::string, Shot>> spots;  ///< Places to look from, in its own frame.

  /// If its size is known only after `build`, what its radius and its spots are then multiplied by.
  std::function<float()> scale;
};

/// What a parameter has lately been, so that what eases toward it can be a function of time.
struct ParameterLog {
  struct Entry {
    Ticks since = 0;  ///< The viewer's time.
    Value value;
  };

  /// Before any change that is remembered.
  static constexpr Ticks ever = std::numeric_limits<Ticks>::min() / 2;

  std::string path;
  Ticks span = 0;

  /// The first is since `ever`, and the last still holds. A link's values are noted on the grid of
  /// `history_rate`. What is set at time 0 is a starting value, and no change.
  std::vector<Entry> entries;
};

/// A square of values at its cells' centres, with x along a row and rows from -z to +z.
struct FieldGrid {
  uint side = 0;
  std::vector<float> values;
};

/// What `cantrip probe --field` exports.
struct WorldField {
  std::string name;  ///< Of two parts, such as "terrain.height".
  std::string help;
  std::function<FieldGrid()> read;
};

/// One feature of one world. Its constructor reads its entities and says what it offers, and must
/// be quick: scenarios are listed, and their expressions checked, with no more than that.
/// All of its own places are in its world's frame.
class WorldPart {
 public:
  virtual ~WorldPart() = default;

  /// Does the slow work, after the parts that it needs have done theirs. Throws bad input.
  virtual void build() {}

  /// Null if it has none. The scene's is the highest of all.
  virtual const Ground* ground() const { return nullptr; }

  /// Whether it has a sky. Only one world's is shown, and only that one's `light` is called.
  virtual bool has_sky() const { return false; }
  virtual void light(Frame& /*frame*/) const {}

  virtual void draw(Frame& /*frame*/) const {}

  /// Adds its events since `after`, which is at most a second ago, with their time, name and
  /// fields.
  virtual void tell(Ticks /*after*/, std::vector<SceneEvent>& /*events*/) const {}

  // For a part that integrates, and so depends on all that has happened (`PartSetup::follow`).

  /// Called in order of time, from 0, at each moment when what it follows may have changed. Before
  /// the scene is brought to a time, all such moments up to then have been noted.
  virtual void note() {}

  /// The notes of this time and later no longer hold, and will be given again.
  virtual void forget_from(Ticks /*time*/) {}

  /// Brings its ground to the world's moment, and says whether that has changed it.
  virtual bool move_ground() { return false; }
};

/// A frame of reference in the scene, with its parts and all that they offer.
struct World {
  const WorldPlan* plan = nullptr;
  WorldMoment moment;
  std::vector<const Entity*> entities;
  std::vector<std::unique_ptr<WorldPart>> parts;

  // Names here start with the world's id.
  std::vector<Parameter> parameters;
  std::vector<Stat> stats;
  std::vector<SceneEventKind> events;
  std::deque<ParameterLog> logs;
  std::vector<std::string> followed;  ///< Paths of parameters.

  std::vector<WorldTool> tools;
  std::vector<WorldKey> keys;
  DropTaker* drop_taker = nullptr;
  bool can_reset = false;
  std::vector<std::string> restored;  ///< Paths of the parameters that a reset puts back.

  std::vector<WorldField> fields;
  std::vector<Landmark> landmarks;
  std::function<Shot()> overview;  ///< For a scenario with no views. Asked only after `build`.
  std::function<void()> on_reshaped;
};

/// What a part is constructed from. Names that it gives are without the world's id.
class PartSetup {
 public:
  PartSetup(World& world, Report& report) : world_(world), report_(report) {}

  /// All of its world's, in order. They outlive the part.
  std::span<const Entity* const> entities() const { return world_.entities; }

  /// The last that was read into a `Data`, or else the defaults.
  template <typename Data>
  const Data& block() const {
    const auto found = std::find_if(world_.entities.rbegin(), world_.entities.rend(),
                                    [](const Entity* entity) { return entity->as<Data>(); });
    return found != world_.entities.rend() ? *(*found)->template as<Data>() : defaults_of<Data>();
  }

  /// The part of a feature that was made earlier, or null. It is there if this one `needs` it.
  template <typename Made>
  Made* part() const {
    for (const auto& made : world_.parts) {
      if (auto* found = dynamic_cast<Made*>(made.get())) {
        return found;
      }
    }
    return nullptr;
  }

  /// Those that were made earlier.
  std::span<const std::unique_ptr<WorldPart>> parts() const { return world_.parts; }

  const std::string& world_id() const { return world_.plan->id; }

  /// The part may keep this.
  const WorldMoment& moment() const { return world_.moment; }

  /// For faults that lie between entities: `report().error(entity.source.blame(...))`.
  /// A part may keep it until its `build` is over, to warn of what only that finds out.
  Report& report() const { return report_; }

  /// The object must stay where it is. Gives the new parameters, whose access may then be changed.
  template <typename Struct>
  std::span<Parameter> add_parameters(Struct& object) {
    const std::size_t first = world_.parameters.size();
    cantrip::add_parameters(world_.parameters, world_id(), object);
    return std::span(world_.parameters).subspan(first);
  }

  /// For parameters that are made in another way. Their paths start with `world_id`.
  std::vector<Parameter>& parameters() { return world_.parameters; }

  /// Has the scene keep the last `seconds` of a parameter, whatever sets it.
  const ParameterLog& remember(std::string_view parameter, double seconds);

  /// Has `WorldPart::note` called for all changes of these, of the tool in hand, and of `resets`.
  void follow(std::span<const Parameter> parameters);

  void add_tool(WorldTool tool) { world_.tools.push_back(std::move(tool)); }
  void add_key(WorldKey key) { world_.keys.push_back(std::move(key)); }

  /// For files that are dropped on the window (scenario/drop_taker.hpp).
  void take_drops(DropTaker& taker) { world_.drop_taker = &taker; }

  /// A reset also gives the parameters that are named here their defaults, unless a link sets them.
  void allow_reset(std::initializer_list<std::string_view> restored = {});

  void add_stat(Stat stat);

  /// Several parts may tell of one kind, if they give it the same fields.
  void add_event(std::string name, std::string help, std::vector<std::string> fields = {});

  void add_field(WorldField field) { world_.fields.push_back(std::move(field)); }
  void add_landmark(Landmark landmark) { world_.landmarks.push_back(std::move(landmark)); }
  void offer_overview(std::function<Shot()> shot) { world_.overview = std::move(shot); }

  /// To be called whenever a parameter has changed the part's ground.
  std::function<void()> reshape_notice() const { return world_.on_reshaped; }

 private:
  World& world_;
  Report& report_;
};

}  // namespace cantrip
