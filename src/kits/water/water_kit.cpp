#include "kits/terrain/terrain.hpp"
#include "kits/water/records.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace water {

using terrain::ground_place;
using terrain::Heightfield;
using terrain::TerrainPart;

/// The `stillWater` entity.
struct StillLook {
  float ripples = 0.35F;
  float clarity = 2.0F;
};

namespace {

template <typename Either>
Fields calm_and_clarity() {
  return {field(&Either::ripples, "ripples", "0 is a mirror, and 1 is ruffled all over")
              .range(0, 1)
              .group("Water"),
          field(&Either::clarity, "clarity", "The depth at which the bed is lost from sight")
              .metres(0.05, 100)
              .slider(0.1, 20)};
}

}  // namespace

Fields fields(Tag<StillLook>) {
  return calm_and_clarity<StillLook>();
}

Fields fields(Tag<WaterLook>) {
  using W = WaterLook;
  return joined(
      {calm_and_clarity<W>(),
       {field(&W::tint, "shallowColor", "Of a white bed, at a quarter of the depth of clarity"),
        field(&W::deep_color, "deepColor", "Of water whose bed is lost from sight"),
        field(&W::silt_color, "siltColor", "Of water that is thick with silt"),
        field(&W::silt, "silt", "Multiplies the silt that fast water stirs up").range(0, 4),
        field(&W::foam, "foam", "Multiplies all foam").range(0, 4),
        field(&W::refraction, "refraction", "Multiplies how far ripples bend the view of the bed")
            .range(0, 4),
        field(&W::glitter, "glitter", "Multiplies the glints of the sun and of lights").range(0, 4),
        field(&W::caustics, "caustics", "Multiplies the net of sunlight on the bed").range(0, 4)}});
}

Fields fields(Tag<WaveLook>) {
  using W = WaveLook;
  return {
      field(&W::wind_direction, "windDirection", "Where the waves run to, from +Z toward +X")
          .degrees(-360, 360)
          .group("Waves"),
      field(&W::wind_speed, "windSpeed", "A stronger wind makes longer waves, and more that break")
          .range(0, 40)
          .slider(0, 20)
          .unit("m/s"),
      field(&W::height, "waveHeight", "From trough to crest, of the highest third at sea")
          .metres(0, 20)
          .slider(0, 5),
      field(&W::choppiness, "choppiness", "0 is a round swell, and 1 has sharp crests").range(0, 1),
      field(&W::whitecaps, "whitecaps", "Multiplies the foam on crests at sea").range(0, 4),
      field(&W::surf, "surf", "Multiplies the breakers that run up the shore").range(0, 2),
      field(&W::inland, "inlandWaves", "The share of the shortest waves that lakes have")
          .range(0, 1),
      field(&W::near_layer, "nearLayer", "The side of the tile that holds the middling waves")
          .metres(1, 1e5)
          .slider(32, 512),
      field(&W::far_layer, "farLayer", "The side of the tile that holds the longest")
          .metres(1, 1e5)
          .slider(128, 4096),
  };
}

namespace {

/// Whatever stands in deep water stands this far below its surface, in metres.
constexpr float wading_depth = 0.8F;

/// Of a loch, whose peat takes the blue first.
WaterLook peaty_look(const StillLook& still) {
  return {.ripples = still.ripples,
          .clarity = still.clarity,
          .tint = srgb(0xb7a385),
          .deep_color = srgb(0x161f24)};
}

template <typename Data>
bool has_block(const PartSetup& setup) {
  return std::ranges::any_of(setup.entities(),
                             [](const Entity* entity) { return entity->as<Data>() != nullptr; });
}

class ShadingPart final : public WorldPart {
 public:
  explicit ShadingPart(PartSetup& setup)
      : look_(setup.block<WaterLook>()), first_parameter_(setup.parameters().size()) {
    parameter_count_ = setup.add_parameters(look_).size();
    if (has_block<StillLook>(setup)) {
      look_still(setup);
    }
  }

  /// Starts from the look of still water, unless a `waterShading` has given another.
  void look_still(PartSetup& setup) {
    if (has_block<WaterLook>(setup)) {
      return;
    }
    look_ = peaty_look(setup.block<StillLook>());
    for (Parameter& each :
         std::span(setup.parameters()).subspan(first_parameter_, parameter_count_)) {
      each.initial = each.setting();
    }
  }

  void draw(Frame& frame) const override {
    frame.list.add(WaterRecord{TerrainPart::last_record(frame.list), look_});
  }

 private:
  WaterLook look_;
  std::size_t first_parameter_;
  std::size_t parameter_count_ = 0;
};

class StillWaterPart final : public WorldPart, public Ground {
 public:
  explicit StillWaterPart(PartSetup& setup) : terrain_(*setup.part<TerrainPart>()) {
    setup.part<ShadingPart>()->look_still(setup);
    setup.add_stat({.name = "waterDepth",
                    .help = "Of the still water under the camera, in metres",
                    .read = [this, &moment = setup.moment()] {
                      const vec2 place = ground_place(moment.eye());
                      const Heightfield& land = terrain_.land();
                      return std::max<double>(land.water_at(place) - land.level_at(place).x, 0.0);
                    }});
  }

  const Ground* ground() const override { return this; }

  GroundPoint under(dvec3 point) const override {
    return {{point.x, terrain_.land().water_at(ground_place(point)) - wading_depth, point.z}};
  }

 private:
  const TerrainPart& terrain_;
};

class WavesPart final : public WorldPart {
 public:
  explicit WavesPart(PartSetup& setup) : look_(setup.block<WaveLook>()) {
    setup.add_parameters(look_);
  }

  void draw(Frame& frame) const override {
    frame.list.add(WavesRecord{TerrainPart::last_record(frame.list), look_});
  }

 private:
  WaveLook look_;
};

template <typename Data>
EntityType block_type(std::string_view name, std::string_view help, std::string_view example) {
  return entity_type<Data>(
      {.name = name, .help = help, .example = example, .count = EntityCount::one_for_each_world});
}

std::vector<WorldFeature> water_features() {
  return {{.name = "waterShading",
           .help = "Draws whatever water a world has",
           .types = {block_type<WaterLook>("waterShading", "How lakes, rivers and the sea look",
                                           R"({"type": "waterShading", "clarity": 4})")},
           .needs = {"terrain"},
           .make = make_part<ShadingPart>},
          {.name = "stillWater",
           .help = "The water of lakes, rivers and the sea",
           .types = {block_type<StillLook>("stillWater", "How calm and how clear peaty water is",
                                           R"({"type": "stillWater", "ripples": 0.2})")},
           .needs = {"terrain", "waterShading"},
           .when = {"lake", "river", "coast"},
           .make = make_part<StillWaterPart>},
          {.name = "waves",
           .help = "Waves, whitecaps and surf",
           .types = {block_type<WaveLook>("waves", "The wind's waves on the sea and on lakes",
                                          R"({"type": "waves", "waveHeight": 1.5})")},
           .needs = {"terrain", "waterShading"},
           .make = make_part<WavesPart>}};
}

}  // namespace
}  // namespace water

Kit water_kit() {
  return {.features = water::water_features()};
}

}  // namespace cantrip
