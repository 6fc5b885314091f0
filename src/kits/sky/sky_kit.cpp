#include "kits/sky/sky_part.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {

Fields fields(Tag<LightingBlock>) {
  return {
      field(&LightingBlock::start, "start", "The preset to start with, in place of the first"),
      field(&LightingBlock::blend, "blend", "Time that a change of preset takes")
          .seconds(0, 600)
          .slider(0, 20),
  };
}

Fields fields(Tag<Atmosphere>) {
  using A = Atmosphere;
  return {
      field(&A::radius, "radius", "Of the planet").range(50, 1e5).unit("km"),
      field(&A::thickness, "thickness", "From the ground to the top of the air")
          .range(1, 2000)
          .unit("km"),
      field(&A::rayleigh, "rayleigh", "Scattering of red, green and blue by gas, at the ground")
          .range(0, 10)
          .unit("1/km"),
      field(&A::rayleigh_height, "rayleighHeight", "Height over which the gas thins to a third")
          .range(0.1, 500)
          .unit("km"),
      field(&A::mie_scattering, "mieScattering",
            "Scattering by dust at the ground, for a haze of 1")
          .range(0, 10)
          .unit("1/km"),
      field(&A::mie_absorption, "mieAbsorption",
            "Absorption by dust at the ground, for a haze of 1")
          .range(0, 10)
          .unit("1/km"),
      field(&A::mie_height, "mieHeight", "Height over which the dust thins to a third")
          .range(0.1, 500)
          .unit("km"),
      field(&A::mie_anisotropy, "mieAnisotropy", "How much of its light the dust throws forward")
          .range(-0.95, 0.95),
      field(&A::ozone, "ozone", "Absorption of red, green and blue, at the peak of the layer")
          .range(0, 10)
          .unit("1/km"),
      field(&A::ozone_peak, "ozonePeak", "Height of that peak").range(0, 2000).unit("km"),
      field(&A::ozone_half_width, "ozoneHalfWidth", "From that peak to either edge of the layer")
          .range(0.1, 1000)
          .unit("km"),
  };
}

Fields fields(Tag<AtmosphereBlock>) {
  return part_fields(&AtmosphereBlock::air);
}

Fields fields(Tag<SkyControls>) {
  using C = SkyControls;
  return {
      field(&C::light, "light", "The id of a lighting preset").group("Sky"),
      field(&C::azimuth_offset, "azimuthOffset",
            "Turns the sun clockwise from its preset's bearing")
          .degrees(-1e6, 1e6)
          .slider(-180, 180),
      field(&C::elevation_offset, "elevationOffset", "Raises the sun; 360 is a whole day")
          .degrees(-1e6, 1e6)
          .slider(-90, 90),
      field(&C::exposure_offset, "exposureOffset", "Brightens all natural light")
          .range(-10, 10)
          .slider(-3, 3)
          .unit("stops"),
      field(&C::sun_direction, "sunDir",
            "Toward the sun, in place of its preset's. All 0 is the preset's")
          .slider(-1, 1),
  };
}

Kit sky_kit() {
  const EntityType lighting = entity_type<LightingBlock>(
      {.name = "lighting",
       .help = "Which lighting preset starts, and how long a change takes",
       .example = R"({"type": "lighting", "start": "dawn", "blend": 3})",
       .count = EntityCount::one_for_each_world});
  const EntityType atmosphere = entity_type<AtmosphereBlock>(
      {.name = "atmosphere",
       .help = "The planet and its air, where they are not the Earth's",
       .example = R"({"type": "atmosphere", "radius": 6360})",
       .count = EntityCount::one_for_each_world});
  return {.features = {{.name = "sky",
                        .help = "The air, the sun, the moon and the stars",
                        .types = {light_preset_type(), lighting, atmosphere},
                        .make = make_part<SkyPart>}}};
}

}  // namespace cantrip
