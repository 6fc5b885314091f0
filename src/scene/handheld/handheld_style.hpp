// How the handheld looks and sounds. Each block is a key of the `handheld` entity.
#pragma once

#include "gui/widgets.hpp"
#include "scenario/scenario.hpp"

namespace cantrip {

struct PhonePose {
  float x = 0.88F;
  float y = 0.0F;
  float size = 0.94F;
  float yaw = -10.0F;
  float pitch = 2.0F;
  float roll = 0.0F;
  float seconds = 0.45F;
};

struct PhoneScreen {
  Color background = gui::Theme{}.background;
  Color card = gui::Theme{}.card;
  Color text = gui::Theme{}.text;
  Color muted = gui::Theme{}.muted;
  Color accent = gui::Theme{}.accent;
  float text_scale = 1.0F;

  gui::Theme theme() const { return {background, card, text, muted, accent}; }
};

/// In millimetres.
struct PhoneModel {
  float width = 76.0F;
  float height = 146.0F;
  float thickness = 9.0F;
  float corner_radius = 12.0F;
  float bezel = 3.2F;
  bool has_buttons = true;
};

struct PhoneMaterials {
  Color metal = srgb(0xb4b6bb);
  float roughness = 0.25F;
  Color bezel = srgb(0x030405);
  float reflection = 1.0F;
};

struct PhoneLighting {
  float azimuth = -52.0F;
  float elevation = 38.0F;
  Color color = srgb(0xfff3e4);
  float intensity = 1.0F;
  float ambient = 0.6F;
  float surroundings = 0.45F;
};

struct PhoneSounds {
  float volume = 1.0F;
  float shown = 1.0F;
  float hidden = 1.0F;
  float tap = 1.0F;
};

struct HandheldStyle {
  bool starts_shown = false;
  std::string title;
  float fov = 20.0F;
  PhonePose pose;
  PhoneScreen screen;
  PhoneModel model;
  PhoneMaterials materials;
  PhoneLighting lighting;
  PhoneSounds sounds;
  std::string json;  ///< Of the entity that it was read from, which says what that names.
};

EntityType handheld_type();

/// The defaults, under each `handheld` entity in turn.
HandheldStyle merged_style(const Scenario& scenario);

}  // namespace cantrip
