#include "layers/particles/particles.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

using P = Particles;

template <auto... Shapes>
bool emitter_is(const P& layer) {
  return ((layer.emitter == Shapes) || ...);
}

template <auto... Shapes>
bool shape_is(const P& layer) {
  return ((layer.shape == Shapes) || ...);
}

bool has_axis(const P& layer) {
  return layer.emitter != EmitterShape::cone;
}

bool is_launched(const P& layer) {
  return layer.speed != Range{} || layer.emitter == EmitterShape::cone;
}

bool is_turbulent(const P& layer) {
  return layer.turbulence > 0.0F;
}

bool has_hot_core(const P& layer) {
  return layer.blend != ParticleBlend::alpha && !layer.lit;
}

bool churns(const P& layer) {
  return shape_is<ParticleShape::smoke, ParticleShape::flame>(layer);
}

Fields birth_fields() {
  return {
      field(&P::rate, "rate", "Particles born each second")
          .range(0, 1e7)
          .slider(0, 2000)
          .unit("1/s")
          .scales_with(Gain::particles)
          .group("Births"),
      field(&P::count, "count", "Particles in a burst at the start")
          .range(0, 1e7)
          .slider(0, 2000)
          .scales_with(Gain::particles)
          .steady(),
      field(&P::stagger, "stagger", "Time over which the burst is spread")
          .seconds(0, 3600)
          .slider(0, 2)
          .steady()
          .only_if([](const P& layer) { return layer.count > 1; }),
      field(&P::life, "life", "How long a particle lives").seconds(0.001, 3600).slider(0.05, 6),
  };
}

Fields emitter_fields() {
  using enum EmitterShape;
  return {
      field(&P::emitter, "emitter", "The figure in which particles are born")
          .choices({"point", "sphere", "cone", "disc", "ring", "line"})
          .group("Emitter"),
      field(&P::radius, "radius", "Radius of the figure, or of a cone's base")
          .metres(0, 1e4)
          .slider(0, 10)
          .only_if(emitter_is<sphere, cone, disc, ring>),
      field(&P::inner_radius, "innerRadius", "Radius of its empty middle")
          .metres(0, 1e4)
          .slider(0, 10)
          .only_if([](const P& layer) {
            return emitter_is<sphere, disc>(layer) && layer.radius > 0.0F;
          }),
      field(&P::thickness, "thickness", "Width of the ring or the line")
          .metres(0, 1e4)
          .slider(0, 3)
          .only_if(emitter_is<ring, line>),
      field(&P::length, "length", "Length of the line, which lies along the cast's heading")
          .metres(0, 1e4)
          .slider(0, 20)
          .only_if(emitter_is<line>),
      field(&P::height, "height", "How far the figure reaches up its axis")
          .metres(0, 1e4)
          .slider(0, 10)
          .only_if(emitter_is<cone, disc, ring, line>),
      field(&P::axis, "axis", "The figure's own up, about which particles swirl")
          .range(-1e3, 1e3)
          .slider(-1, 1)
          .only_if(has_axis),
      field(&P::arc, "arc", "How much of the way round the ring or the disc particles are born")
          .degrees(0, 360)
          .only_if(goes_round),
      field(&P::arc_start, "arcStart", "Where that arc starts, from the figure's +X toward its +Z")
          .degrees(-1e6, 1e6)
          .slider(-360, 360)
          .only_if(goes_round),
      field(&P::speed, "speed", "Speed at birth along the direction")
          .range(-1e4, 1e4)
          .slider(0, 20)
          .unit("m/s")
          .group("Launch"),
      field(&P::direction, "direction", "Where particles head, with +Z along the cast's heading")
          .range(-1e3, 1e3)
          .slider(-1, 1)
          .only_if(is_launched),
      field(&P::spread, "spread", "How far from that a particle may head; 180 is every way")
          .degrees(0, 180)
          .only_if(is_launched),
      field(&P::outward, "outward", "Added speed away from the figure's middle")
          .range(-1e4, 1e4)
          .slider(-10, 10)
          .unit("m/s"),
      field(&P::tangent, "tangent", "Added speed round the ring or the disc, the way its arc runs")
          .range(-1e4, 1e4)
          .slider(-20, 20)
          .unit("m/s")
          .only_if(goes_round),
  };
}

Fields force_fields() {
  const auto bounces = [](const P& layer) { return layer.bounce; };
  return {
      field(&P::gravity, "gravity", "Acceleration along the world's axes; upward for hot air")
          .range(-1e4, 1e4)
          .slider(-20, 20)
          .unit("m/s2")
          .group("Forces"),
      field(&P::drag, "drag", "The rate at which speed decays")
          .range(0, 1000)
          .slider(0, 8)
          .unit("1/s"),
      field(&P::turbulence, "turbulence", "How fast eddies carry a particle off its path")
          .range(0, 1000)
          .slider(0, 3)
          .unit("m/s")
          .scales_with(Gain::noise),
      field(&P::turbulence_size, "turbulenceSize", "Width of the largest eddies")
          .metres(0.01, 1e4)
          .slider(0.2, 10)
          .only_if(is_turbulent),
      field(&P::turbulence_speed, "turbulenceSpeed", "How often the eddies change")
          .range(0, 100)
          .slider(0, 3)
          .unit("1/s")
          .steady()
          .only_if(is_turbulent),
      field(&P::swirl, "swirl", "Turning about the emitter's axis")
          .range(-1e4, 1e4)
          .slider(-720, 720)
          .unit("deg/s"),
      field(&P::swirl_jitter, "swirlJitter",
            "Share by which a particle's swirl may differ; 0 keeps arms")
          .range(0, 1)
          .only_if([](const P& layer) { return layer.swirl != 0.0F; }),
      field(&P::pull, "pull", "The rate at which distance from that axis decays")
          .range(0, 100)
          .slider(0, 4)
          .unit("1/s"),
      field(&P::widening, "widening", "Share of that distance added each second")
          .range(0, 100)
          .slider(0, 3)
          .unit("1/s"),
      field(&P::bounce, "bounce", "Particles land on the ground, bounce and come to rest")
          .group("Bounce"),
      field(&P::restitution, "restitution", "Share of its falling speed that a bounce returns")
          .range(0, 1)
          .only_if(bounces),
      field(&P::friction, "friction", "Share of its speed along the ground that a bounce takes")
          .range(0, 1)
          .only_if(bounces),
  };
}

Fields shape_fields() {
  using enum ParticleShape;
  return {
      field(&P::shape, "shape", "What a particle looks like")
          .choices({"soft", "smoke", "streak", "leaf", "chip", "ring", "flame"})
          .group("Shape"),
      field(&P::size, "size", "Width at birth").metres(0, 1e4).slider(0, 3),
      field(&P::size_bias, "sizeBias", "Above 1, most particles are small and a few are large")
          .range(0.05, 20)
          .slider(0.25, 6)
          .only_if([](const P& layer) { return layer.size.min != layer.size.max; }),
      field(&P::size_curve, "sizeCurve", "Multiplies the size over life")
          .range(0, 1000)
          .slider(0, 4),
      field(&P::swell, "swell", "How much wider smoke grows over life, thinning as it does")
          .range(0, 20)
          .slider(0, 4)
          .only_if(swells),
      field(&P::spin, "spin", "Turning in the picture")
          .range(-1e4, 1e4)
          .slider(-720, 720)
          .unit("deg/s")
          .only_if(shape_is<smoke, leaf, chip>),
      field(&P::tumble, "tumble", "Turns a second, end over end")
          .range(0, 100)
          .slider(0, 6)
          .unit("1/s")
          .only_if(shape_is<leaf, chip>),
      field(&P::stretch, "stretch", "A streak is longer by the way it goes in this time")
          .seconds(0, 10)
          .slider(0, 0.2)
          .only_if(shape_is<streak>),
      field(&P::aspect, "aspect", "A flame's height over its width")
          .range(1, 50)
          .slider(1, 5)
          .only_if(shape_is<flame>),
      field(&P::churn, "churn", "How far the outline billows and licks")
          .range(0, 1)
          .only_if(churns),
      field(&P::churn_speed, "churnSpeed", "How fast it does")
          .range(0, 100)
          .slider(0, 3)
          .unit("1/s")
          .only_if([](const P& layer) { return churns(layer) && layer.churn > 0.0F; }),
      field(&P::erosion, "erosion", "How much has dissolved over life, thin parts first")
          .range(0, 1),
      field(&P::softness, "softness", "Depth over which it fades into a surface, up to its radius")
          .metres(0, 1e4)
          .slider(0, 2),
  };
}

Fields color_fields() {
  const auto is_lit = [](const P& layer) { return layer.lit; };
  return {
      field(&P::blend, "blend", "Whether it adds light, covers what is behind, or does both")
          .choices({"add", "alpha", "fire"})
          .group("Colour"),
      field(&P::cover, "cover", "How much fire hides of what is behind it")
          .range(0, 1)
          .only_if([](const P& layer) { return layer.blend == ParticleBlend::fire; }),
      field(&P::gradient, "gradient", "Colour and opacity over life"),
      field(&P::intensity, "intensity", "Multiplies the colour")
          .range(0, 1e4)
          .slider(0, 10)
          .scales_with(Gain::glow),
      field(&P::core, "core", "How many times brighter the middle is than the edge")
          .range(0, 1000)
          .slider(1, 10)
          .only_if(has_hot_core),
      field(&P::edge_lag, "edgeLag",
            "The edge takes its colour from this much later in the gradient")
          .range(0, 1)
          .only_if(has_hot_core),
      field(&P::variation, "variation", "How much dimmer one particle may be than another")
          .range(0, 1),
      field(&P::flicker, "flicker", "How deeply each particle's glow wavers").range(0, 1),
      field(&P::flicker_speed, "flickerSpeed", "How fast it does")
          .range(0, 100)
          .slider(0, 30)
          .unit("1/s")
          .only_if([](const P& layer) { return layer.flicker > 0.0F; }),
      field(&P::fade_in, "fadeIn", "Time to appear, up to half of the life")
          .seconds(0, 3600)
          .slider(0, 1),
      field(&P::fade_out, "fadeOut", "Time to vanish, up to half of the life")
          .seconds(0, 3600)
          .slider(0, 2),
      field(&P::lit, "lit", "The sun, the sky and point lights shade it").group("Lighting"),
      field(&P::emissive, "emissive", "Its own glow over life, added to the shading")
          .only_if(is_lit),
      field(&P::emissive_intensity, "emissiveIntensity", "Multiplies that glow")
          .range(0, 1e4)
          .slider(0, 10)
          .only_if(is_lit),
  };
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
  return joined({birth_fields(), emitter_fields(), force_fields(), shape_fields(), color_fields()});
}

void check(const Particles& layer, Report& report) {
  check_direction(layer.direction, "direction", report);
  check_direction(layer.axis, "axis", report);
}

LayerType particles_layer() {
  return layer_type<Particles>("particles");
}

}  // namespace cantrip
