#pragma once

#include "fx/whip.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {

/// The fields of a `Whip`, declared as members of a layer type that derives from it.
template <typename Layer>
class WhipFields {
 public:
  /// `material` is the type's own.
  static Fields around(const Fields& material) {
    return joined({body(), motion(), burst(), material, light()});
  }

  static bool whips(const Layer& layer) { return is_whip(layer); }
  static bool bursts(const Layer& layer) { return !is_whip(layer); }

 private:
  static bool shines(const Layer& layer) { return is_whip(layer) && layer.lights > 0; }

  template <typename Member>
  static Field of(Member Whip::* member, std::string_view name, std::string_view help) {
    return of_any_form(member, name, help).only_if(whips);
  }

  template <typename Member>
  static Field of_any_form(Member Whip::* member, std::string_view name, std::string_view help) {
    return field<Layer, Member>(member, name, help);
  }

  static Fields body() {
    return {
        field<Layer, WhipForm>(&Whip::form, "form",
                               "A whip along the way, or a burst at the anchor")
            .choices({"whip", "burst"})
            .group("Body"),
        of(&Whip::length, "length", "From the head to the tail")
            .metres(0.1, 40)
            .slider(1, 16)
            .steady(),
        of(&Whip::radius, "radius", "Half the thickness behind the head")
            .metres(0, 10)
            .slider(0.05, 1),
        of(&Whip::head, "head", "How much thicker the head is").range(0, 3).slider(0, 1.5),
        of(&Whip::taper, "taper", "How soon it thins toward the tail")
            .range(0.05, 4)
            .slider(0.1, 2),
        of(&Whip::lobes, "lobes", "How deeply it swells and necks").range(0, 1),
        of(&Whip::lobe_length, "lobeLength", "From one swelling to the next")
            .metres(0.2, 40)
            .slider(0.6, 4)
            .steady(),
    };
  }

  static Fields motion() {
    return {
        of(&Whip::height, "height", "How high it runs between arches")
            .metres(0, 100)
            .slider(0, 4)
            .group("Motion"),
        of(&Whip::arch, "arch", "How much higher an arch takes it").metres(0, 100).slider(0, 4),
        of(&Whip::arch_length, "archLength", "Length of the way that one arch spans, roughly")
            .metres(1, 1000)
            .slider(3, 20)
            .steady(),
        of(&Whip::sway, "sway", "How far it coils about its track").metres(0, 20).slider(0, 1.5),
        of(&Whip::wavelength, "wavelength", "Length of one coil")
            .metres(0.5, 100)
            .slider(2, 10)
            .steady(),
        of(&Whip::lash, "lash", "How fast the coils turn")
            .range(-20, 20)
            .slider(-3, 3)
            .unit("Hz")
            .steady(),
        of(&Whip::drain_time, "drainTime", "Time for the body to follow its head into the target")
            .seconds(0.01, 60)
            .slider(0.1, 2)
            .steady(),
        of(&Whip::shed_spacing, "shedSpacing", "Length of the way between two shed beats")
            .metres(0.2, 100)
            .slider(0.4, 3)
            .steady(),
    };
  }

  static Fields burst() {
    return {
        of_any_form(&Whip::burst_radius, "burstRadius", "How far it spreads")
            .metres(0, 100)
            .slider(0, 5)
            .only_if(bursts)
            .scales_with(Gain::impact)
            .group("Burst"),
        of_any_form(&Whip::burst_height, "burstHeight", "How high it climbs")
            .metres(0, 100)
            .slider(0, 6)
            .only_if(bursts)
            .scales_with(Gain::impact),
        of_any_form(&Whip::burst_time, "burstTime", "Time until it is spent")
            .seconds(0.01, 60)
            .slider(0.2, 3)
            .steady()
            .only_if(bursts),
    };
  }

  static Fields light() {
    return {
        of(&Whip::lights, "lights", "Lights that ride in the body")
            .range(0, 8)
            .steady()
            .group("Light"),
        of_any_form(&Whip::light_color, "lightColor", "Their colour").only_if(shines),
        of_any_form(&Whip::light_intensity, "lightIntensity", "Their brightness together, 1 m away")
            .range(0, 1e6)
            .slider(0, 80)
            .only_if(shines)
            .scales_with(Gain::lights),
        of_any_form(&Whip::light_radius, "lightRadius", "Distance at which their light ends")
            .metres(0.01, 1e4)
            .slider(1, 20)
            .only_if(shines),
    };
  }
};

}  // namespace cantrip
