#include "layers/particles/look_fields.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

template <auto... Shapes>
bool emitter_is(const Particles& layer) {
  return ((layer.emitter == Shapes) || ...);
}

bool has_axis(const Particles& layer) {
  return !emitter_is<EmitterShape::cone, EmitterShape::body>(layer);
}

bool is_launched(const Particles& layer) {
  return layer.speed != Range{} || layer.emitter == EmitterShape::cone;
}

bool is_turbulent(const Particles& layer) {
  return layer.turbulence > 0.0F;
}

Fields birth_fields() {
  return {
      field(&Particles::rate, "rate", "Particles born each second")
          .range(0, 1e7)
          .slider(0, 2000)
          .unit("1/s")
          .scales_with(Gain::particles)
          .group("Births"),
      field(&Particles::per_metre, "perMetre",
            "Particles born for each metre that the anchor moves")
          .range(0, 1e5)
          .slider(0, 100)
          .unit("1/m")
          .scales_with(Gain::particles)
          .steady(),
      field(&Particles::top_speed, "topSpeed",
            "Above this speed they lie further apart; it sets the cost")
          .range(0.01, 1e4)
          .slider(1, 100)
          .unit("m/s")
          .steady()
          .only_if([](const Particles& layer) { return layer.per_metre > 0.0F; }),
      field(&Particles::count, "count", "Particles in a burst at the start")
          .range(0, 1e7)
          .slider(0, 2000)
          .scales_with(Gain::particles)
          .steady(),
      field(&Particles::stagger, "stagger", "Time over which the burst is spread")
          .seconds(0, 3600)
          .slider(0, 2)
          .steady()
          .only_if([](const Particles& layer) { return layer.count > 1; }),
      field(&Particles::life, "life", "How long a particle lives")
          .seconds(0.001, 3600)
          .slider(0.05, 6),
      field(&Particles::beat_count, "beats",
            "About how many of those alive at once have the beats die and land")
          .range(0, 1024)
          .slider(0, 64)
          .steady(),
  };
}

Fields emitter_fields() {
  using enum EmitterShape;
  return {
      field(&Particles::emitter, "emitter", "The figure in which particles are born")
          .choices({"point", "sphere", "cone", "disc", "ring", "line", "mesh", "body"})
          .group("Emitter"),
      field(&Particles::radius, "radius", "Radius of the figure, or of a cone's base")
          .metres(0, 1e4)
          .slider(0, 10)
          .only_if(emitter_is<sphere, cone, disc, ring>),
      field(&Particles::inner_radius, "innerRadius", "Radius of its empty middle")
          .metres(0, 1e4)
          .slider(0, 10)
          .only_if([](const Particles& layer) {
            return emitter_is<sphere, disc>(layer) && layer.radius > 0.0F;
          }),
      field(&Particles::thickness, "thickness", "Width of the ring or the line")
          .metres(0, 1e4)
          .slider(0, 3)
          .only_if(emitter_is<ring, line>),
      field(&Particles::length, "length", "Length of the line, which lies along the cast's heading")
          .metres(0, 1e4)
          .slider(0, 20)
          .only_if(emitter_is<line>),
      field(&Particles::height, "height", "How far the figure reaches up its axis")
          .metres(0, 1e4)
          .slider(0, 10)
          .only_if(emitter_is<cone, disc, ring, line>),
      field(&Particles::emitter_model, "emitterModel", "The model on whose surface they are born")
          .only_if(emitter_is<mesh>),
      field(&Particles::emitter_size, "emitterSize", "Length of its longest side")
          .metres(0, 1e4)
          .slider(0, 6)
          .only_if(emitter_is<mesh>),
      field(&Particles::emitter_pivot, "emitterPivot", "The point of it that is at the anchor")
          .choices({"origin", "centre", "foot"})
          .only_if(emitter_is<mesh>),
      field(&Particles::axis, "axis", "The figure's own up, about which particles swirl")
          .range(-1e3, 1e3)
          .slider(-1, 1)
          .only_if(has_axis),
      field(&Particles::arc, "arc",
            "How much of the way round the ring or the disc particles are born")
          .degrees(0, 360)
          .only_if(goes_round),
      field(&Particles::arc_start, "arcStart",
            "Where that arc starts, from the figure's +X toward its +Z")
          .degrees(-1e6, 1e6)
          .slider(-360, 360)
          .only_if(goes_round),
      field(&Particles::speed, "speed", "Speed at birth along the direction")
          .range(-1e4, 1e4)
          .slider(0, 20)
          .unit("m/s")
          .group("Launch"),
      field(&Particles::direction, "direction",
            "Where particles head, with +Z along the cast's heading")
          .range(-1e3, 1e3)
          .slider(-1, 1)
          .only_if(is_launched),
      field(&Particles::spread, "spread", "How far from that a particle may head; 180 is every way")
          .degrees(0, 180)
          .only_if(is_launched),
      field(&Particles::outward, "outward",
            "Added speed away from the figure's middle, or along a surface's normal")
          .range(-1e4, 1e4)
          .slider(-10, 10)
          .unit("m/s"),
      field(&Particles::tangent, "tangent",
            "Added speed round the ring or the disc, the way its arc runs")
          .range(-1e4, 1e4)
          .slider(-20, 20)
          .unit("m/s")
          .only_if(goes_round),
      field(&Particles::inherit, "inherit",
            "Share of the anchor's velocity that a particle is born with")
          .range(-10, 10)
          .slider(-1, 1),
  };
}

Fields force_fields() {
  return {
      field(&Particles::gravity, "gravity",
            "Acceleration along the world's axes; upward for hot air")
          .range(-1e4, 1e4)
          .slider(-20, 20)
          .unit("m/s2")
          .group("Forces"),
      field(&Particles::drag, "drag", "The rate at which speed decays")
          .range(0, 1000)
          .slider(0, 8)
          .unit("1/s"),
      field(&Particles::turbulence, "turbulence", "How fast eddies carry a particle off its path")
          .range(0, 1000)
          .slider(0, 3)
          .unit("m/s")
          .scales_with(Gain::noise),
      field(&Particles::turbulence_size, "turbulenceSize", "Width of the largest eddies")
          .metres(0.01, 1e4)
          .slider(0.2, 10)
          .only_if(is_turbulent),
      field(&Particles::turbulence_speed, "turbulenceSpeed", "How often the eddies change")
          .range(0, 100)
          .slider(0, 3)
          .unit("1/s")
          .steady()
          .only_if(is_turbulent),
      field(&Particles::swirl, "swirl", "Turning about the emitter's axis")
          .range(-1e4, 1e4)
          .slider(-720, 720)
          .unit("deg/s"),
      field(&Particles::swirl_jitter, "swirlJitter",
            "Share by which a particle's swirl may differ; 0 keeps arms")
          .range(0, 1)
          .only_if([](const Particles& layer) { return layer.swirl != 0.0F; }),
      field(&Particles::pull, "pull", "The rate at which distance from that axis decays")
          .range(0, 100)
          .slider(0, 4)
          .unit("1/s"),
      field(&Particles::widening, "widening", "Share of that distance added each second")
          .range(0, 100)
          .slider(0, 3)
          .unit("1/s"),
      field(&Particles::bounce, "bounce", "Particles land on the ground, bounce and come to rest")
          .group("Bounce")
          .only_if(can_land),
      field(&Particles::restitution, "restitution",
            "Share of its falling speed that a bounce returns")
          .range(0, 1)
          .only_if(bounces),
      field(&Particles::friction, "friction",
            "Share of its speed along the ground that a bounce takes")
          .range(0, 1)
          .only_if(bounces),
  };
}

Fields attraction_fields() {
  const auto is_attracted = [](const Particles& layer) {
    return layer.attract != Attraction::none;
  };
  const auto arrives = [](const Particles& layer) { return layer.attract == Attraction::arrive; };
  const Fields kind{field(&Particles::attract, "attract",
                          "A spring pulls them to a point, or they reach it as they die")
                        .choices({"none", "spring", "arrive"})
                        .group("Attraction")};
  const Fields manner{
      field(&Particles::stiffness, "stiffness",
            "Acceleration for each metre from the point; a drag of twice its root stops overshoot")
          .range(0.1, 1e4)
          .slider(0.1, 100)
          .unit("1/s2")
          .only_if([](const Particles& layer) { return layer.attract == Attraction::spring; }),
      field(&Particles::arrive_delay, "arriveDelay",
            "Share of its life for which a particle flies free")
          .range(0, 0.99)
          .only_if(arrives),
      field(&Particles::arrive_power, "arrivePower",
            "Higher sets out more slowly, and arrives faster")
          .range(1, 16)
          .slider(1, 6)
          .only_if(arrives),
  };
  return joined({kind, only_if(is_attracted, part_fields(&Particles::goal)), manner});
}

void check_direction(vec3 direction, const char* name, Report& report) {
  if (direction == vec3(0.0F)) {
    report.error({.id = "particles.zero-direction",
                  .place = name,
                  .cause = "[0, 0, 0] points nowhere",
                  .remedy = "use [0, 1, 0] for up; a spread of 180 sends particles every way"});
  }
}

}  // namespace

Fields fields(Tag<Particles> /*tag*/) {
  return joined({birth_fields(), emitter_fields(), force_fields(), attraction_fields(),
                 particle_look_fields()});
}

void check(const Particles& layer, Report& report) {
  check_direction(layer.direction, "direction", report);
  check_direction(layer.axis, "axis", report);
  if (layer.emitter == EmitterShape::mesh && !layer.emitter_model) {
    report.error({.id = "particles.no-model",
                  .place = "emitterModel",
                  .cause = "is empty, so there is no surface to be born on",
                  .remedy = "name a model's file, or a built-in mesh such as \"rock\""});
  }
  check_look(layer, report);
}

}  // namespace cantrip
