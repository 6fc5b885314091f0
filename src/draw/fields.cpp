#include "draw/fields.hpp"

namespace cantrip {

Fields fields(Tag<Lighting> /*tag*/) {
  using L = Lighting;
  return Fields{
      field(&L::sun_azimuth, "sunAzimuth", "Bearing of the key light, from +Z toward +X")
          .degrees(-360, 360)
          .slider(-180, 180)
          .group("Key light"),
      field(&L::sun_elevation, "sunElevation", "Height of the key light above the horizon")
          .degrees(1, 90),
      field(&L::sun_color, "sunColor", "Colour of the key light"),
      field(&L::sun_intensity, "sunIntensity", "Brightness of a white surface that faces it")
          .range(0, 1000)
          .slider(0, 8),
      field(&L::sun_softness, "sunSoftness", "Angular radius of the key light, which blurs shadows")
          .degrees(0, 20)
          .slider(0, 6),
      field(&L::contact_shadows, "contactShadows",
            "Fine shadows where things touch; from medium quality")
          .range(0, 1),
      field(&L::rim_azimuth, "rimAzimuth", "Bearing of the rim light, from +Z toward +X")
          .degrees(-360, 360)
          .slider(-180, 180)
          .group("Rim light"),
      field(&L::rim_elevation, "rimElevation", "Height of the rim light above the horizon")
          .degrees(-90, 90),
      field(&L::rim_color, "rimColor", "Colour of the rim light"),
      field(&L::rim_intensity, "rimIntensity", "Brightness of the rim light")
          .range(0, 1000)
          .slider(0, 8),
      field(&L::ambient, "ambient", "Multiplies the light and the reflections of the sky")
          .range(0, 1000)
          .slider(0, 3)
          .group("Sky and air"),
      field(&L::sky_rotation, "skyRotation", "Turns the sky that lights the scene")
          .degrees(-360, 360)
          .slider(-180, 180),
      field(&L::occlusion, "occlusion", "Darkening of corners and folds; from medium quality")
          .range(0, 4)
          .slider(0, 2),
      field(&L::zenith_color, "skyColor", "Colour of the backdrop overhead"),
      field(&L::fog_color, "fogColor", "Colour of the fog, and of the horizon"),
      field(&L::fog_distance, "fogDistance", "Distance at which fog hides two thirds of a thing")
          .metres(0.1, 1e6)
          .slider(5, 200),
  };
}

Fields fields(Tag<Daylight> /*tag*/) {
  using D = Daylight;
  return Fields{
      field(&D::clouds, "clouds", "From a clear sky at 0 to an overcast one at 1")
          .range(0, 1)
          .group("Distance"),
      field(&D::hill_height, "hillHeight", "How far the hills rise above the horizon")
          .degrees(0, 20)
          .slider(0, 8),
      field(&D::hill_color, "hillColor", "Colour of the hills, before the haze"),
  };
}

Fields fields(Tag<Flagstones> /*tag*/) {
  using F = Flagstones;
  return Fields{
      field(&F::color, "floorColor", "Average colour of the stones").group("Floor"),
      field(&F::joint_color, "jointColor", "Colour of the gaps between stones"),
      field(&F::stone_size, "stoneSize", "Average depth of a course of stones")
          .metres(0.05, 100)
          .slider(0.3, 4),
      field(&F::joint_width, "jointWidth", "Width of the gaps").metres(0, 1).slider(0, 0.15),
      field(&F::variation, "stoneVariation", "How much the stones differ in tone").range(0, 2),
      field(&F::relief, "floorRelief", "Depth of wear, and of the stones' rounded edges")
          .range(0, 4),
      field(&F::roughness, "floorRoughness", "From polished at 0 to chalky at 1").range(0, 1),
  };
}

Fields fields(Tag<Post> /*tag*/) {
  return Fields{
      field(&Post::exposure, "exposure", "Multiplies all light before tone mapping")
          .range(0, 1000)
          .slider(0, 4)
          .group("Lens"),
      field(&Post::bloom, "bloom", "How much bright light spills").range(0, 10).slider(0, 1),
      field(&Post::bloom_threshold, "bloomThreshold",
            "Brightness at which half of the light blooms")
          .range(0, 1000)
          .slider(0, 4),
      field(&Post::bloom_spread, "bloomSpread", "How far the spill reaches").range(0, 1),
      field(&Post::haze, "haze", "Multiplies the shimmer of hot air").range(0, 10).slider(0, 3),
      field(&Post::flash, "flash", "Multiplies screen flashes; 0 removes them")
          .range(0, 10)
          .slider(0, 2),
      field(&Post::vignette, "vignette", "Darkening of the corners").range(0, 1),
      field(&Post::aberration, "aberration",
            "Colour fringes toward the corners; from medium quality")
          .range(0, 10)
          .slider(0, 3),
      field(&Post::antialias, "antialias", "Smooths stair-stepped edges"),
      field(&Post::temperature, "temperature", "Cooler below 0, and warmer above")
          .range(-2, 2)
          .slider(-1, 1)
          .group("Grade"),
      field(&Post::lift, "lift", "Raises the shadows, in red, green and blue")
          .range(-1, 1)
          .slider(-0.2, 0.2),
      field(&Post::gain, "gain", "Multiplies the highlights, in red, green and blue")
          .range(0, 10)
          .slider(0, 2),
      field(&Post::contrast, "contrast", "Steepens the tones about the middle")
          .range(0.1, 4)
          .slider(0.5, 2),
      field(&Post::saturation, "saturation", "From grey at 0, through unchanged at 1")
          .range(0, 4)
          .slider(0, 2),
      field(&Post::grain, "grain", "Strength of film grain").range(0, 4).slider(0, 1),
  };
}

}  // namespace cantrip
