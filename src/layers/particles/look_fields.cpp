#include "layers/particles/look_fields.hpp"

#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

template <auto... Shapes>
bool shape_is(const Particles& layer) {
  return ((shape_of(layer) == Shapes) || ...);
}

template <ParticleFacing Facing>
bool faces(const Particles& layer) {
  return shape_is<ParticleShape::sprite>(layer) && layer.facing == Facing;
}

bool stretches(const Particles& layer) {
  return shape_is<ParticleShape::streak>(layer) || faces<ParticleFacing::velocity>(layer);
}

bool churns(const Particles& layer) {
  return shape_is<ParticleShape::smoke, ParticleShape::flame>(layer);
}

bool body_wears_material(const Particles& layer) {
  return shape_is<ParticleShape::sprite, ParticleShape::mesh>(layer);
}

bool is_opaque_mesh(const Particles& layer) {
  return shape_is<ParticleShape::mesh>(layer) && layer.mesh_style.is_opaque;
}

bool tumbles(const Particles& layer) {
  return shape_is<ParticleShape::leaf, ParticleShape::chip>(layer) ||
         (shape_is<ParticleShape::mesh>(layer) && layer.orient == ParticleOrientation::tumble);
}

/// Whether anything that it draws is blended.
bool blends(const Particles& layer) {
  return !is_opaque_mesh(layer) || has_trails(layer);
}

bool has_hot_core(const Particles& layer) {
  return layer.blend != Blending::alpha && !layer.lit && !body_wears_material(layer);
}

Fields shape_fields() {
  using enum ParticleShape;
  return {
      field(&Particles::shape, "shape",
            "What a particle looks like. A texture makes it a sprite, and a model a mesh")
          .choices({"soft", "smoke", "streak", "leaf", "chip", "ring", "flame", "sprite", "mesh"})
          .group("Shape"),
      field(&Particles::size, "size", "Width at birth").metres(0, 1e4).slider(0, 3),
      field(&Particles::size_bias, "sizeBias",
            "Above 1, most particles are small and a few are large")
          .range(0.05, 20)
          .slider(0.25, 6)
          .only_if([](const Particles& layer) { return layer.size.min != layer.size.max; }),
      field(&Particles::size_curve, "sizeCurve", "Multiplies the size over life")
          .range(0, 1000)
          .slider(0, 4),
      field(&Particles::swell, "swell", "How much wider smoke grows over life, thinning as it does")
          .range(0, 20)
          .slider(0, 4)
          .only_if(swells),
      field(&Particles::angle, "angle", "Turn in the picture at birth, anticlockwise")
          .degrees(-1e4, 1e4)
          .slider(-360, 360)
          .only_if(spins),
      field(&Particles::spin, "spin", "Turning in the picture")
          .range(-1e4, 1e4)
          .slider(-720, 720)
          .unit("deg/s")
          .only_if(spins),
      field(&Particles::tumble, "tumble", "Turns a second, end over end")
          .range(0, 100)
          .slider(0, 6)
          .unit("1/s")
          .only_if(tumbles),
      field(&Particles::stretch, "stretch", "It is longer by the way it goes in this time")
          .seconds(0, 10)
          .slider(0, 0.2)
          .only_if(stretches),
      field(&Particles::aspect, "aspect", "A flame's height over its width")
          .range(1, 50)
          .slider(1, 5)
          .only_if(shape_is<flame>),
      field(&Particles::churn, "churn", "How far the outline billows and licks")
          .range(0, 1)
          .only_if(churns),
      field(&Particles::churn_speed, "churnSpeed", "How fast it does")
          .range(0, 100)
          .slider(0, 3)
          .unit("1/s")
          .only_if([](const Particles& layer) { return churns(layer) && layer.churn > 0.0F; }),
      field(&Particles::erosion, "erosion", "How much has dissolved over life, thin parts first")
          .range(0, 1),
      field(&Particles::softness, "softness",
            "Depth over which it fades into a surface, up to its radius")
          .metres(0, 1e4)
          .slider(0, 2)
          .only_if([](const Particles& layer) { return !faces<ParticleFacing::flat>(layer); }),
  };
}

Fields color_fields() {
  const auto is_lit = [](const Particles& layer) {
    return layer.lit && (!shape_is<ParticleShape::mesh>(layer) || has_trails(layer));
  };
  return {
      field(&Particles::blend, "blend",
            "Whether it adds light, covers what is behind, or does both")
          .choices({"add", "alpha", "fire"})
          .group("Colour"),
      field(&Particles::cover, "cover", "How much fire hides of what is behind it")
          .range(0, 1)
          .only_if([](const Particles& layer) { return layer.blend == Blending::fire; }),
      field(&Particles::gradient, "gradient", "Colour and opacity over life"),
      field(&Particles::intensity, "intensity", "Multiplies the colour")
          .range(0, 1e4)
          .slider(0, 10)
          .scales_with(Gain::glow),
      field(&Particles::core, "core", "How many times brighter the middle is than the edge")
          .range(0, 1000)
          .slider(1, 10)
          .only_if(has_hot_core),
      field(&Particles::edge_lag, "edgeLag",
            "The edge takes its colour from this much later in the gradient")
          .range(0, 1)
          .only_if(has_hot_core),
      field(&Particles::variation, "variation", "How much dimmer one particle may be than another")
          .range(0, 1),
      field(&Particles::flicker, "flicker", "How deeply each particle's glow wavers").range(0, 1),
      field(&Particles::flicker_speed, "flickerSpeed", "How fast it does")
          .range(0, 100)
          .slider(0, 30)
          .unit("1/s")
          .only_if([](const Particles& layer) { return layer.flicker > 0.0F; }),
      field(&Particles::fade_in, "fadeIn", "Time to appear, up to half of the life")
          .seconds(0, 3600)
          .slider(0, 1),
      field(&Particles::fade_out, "fadeOut", "Time to vanish, up to half of the life")
          .seconds(0, 3600)
          .slider(0, 2),
      field(&Particles::lit, "lit", "The sun, the sky and point lights shade it")
          .group("Lighting")
          .only_if(blends),
      field(&Particles::emissive, "emissive", "Its own glow over life, added to the shading")
          .only_if(is_lit),
      field(&Particles::emissive_intensity, "emissiveIntensity", "Multiplies that glow")
          .range(0, 1e4)
          .slider(0, 10)
          .only_if(is_lit),
  };
}

Fields sprite_fields() {
  const Fields all{
      field(&Particles::facing, "facing",
            "It faces the camera, leads with its top, stands on the axis, or lies across that")
          .choices({"camera", "velocity", "axis", "flat"})
          .group("Sprite"),
      field(&Particles::elongation, "elongation", "Multiplies the height that its frames give it")
          .range(0.001, 1000)
          .slider(0.1, 4),
      field(&Particles::pivot, "pivot",
            "The point of the picture that is at the particle, from top left")
          .range(-100, 100)
          .slider(0, 1),
  };
  return only_if(shape_is<ParticleShape::sprite>, all);
}

Fields mesh_fields() {
  const Fields model{field(&Particles::model, "model",
                           "A model's file or a built-in mesh, for each particle to be")
                         .group("Mesh")};
  const Fields own{
      field(&Particles::orient, "orient",
            "It tumbles, leads with its top, or stands on the emitter's axis")
          .choices({"tumble", "velocity", "axis"}),
      field(&Particles::unlit, "unlit", "Its colour is its own light").only_if(is_opaque_mesh),
  };
  return joined({model, only_if(shape_is<ParticleShape::mesh>,
                                joined({part_fields(&Particles::mesh_style), own}))});
}

/// A trail has a texture of its own and no mask, and shares the rest of the material.
Fields material_fields() {
  Fields all = part_fields(&Particles::material);
  for (Field& each : all) {
    if (each.name == "mask") {
      each.only_if(body_wears_material);
    } else if (each.name == "play" || each.name == "fps" || each.name == "blendFrames") {
      each.only_if([](const Particles& layer) { return !layer.random_frame || !layer.keep_frame; });
    } else if (each.name != "texture") {
      each.only_if(
          [](const Particles& layer) { return body_wears_material(layer) || has_trails(layer); });
    }
  }
  const Fields frames = only_if(
      [](const Particles& layer) { return has_frames(layer.material); },
      {field(&Particles::random_frame, "randomFrame", "Each particle starts on a frame of its own"),
       field(&Particles::keep_frame, "keepFrame", "And keeps it, for a sheet of variations")
           .only_if([](const Particles& layer) { return layer.random_frame; })});
  all.insert(std::ranges::find(all, std::string_view("noise"), &Field::name), frames.begin(),
             frames.end());
  return all;
}

Fields trail_fields() {
  const auto has_texture = [](const Particles& layer) {
    return static_cast<bool>(layer.trail_texture);
  };
  const Fields length{
      field(&Particles::trail, "trail", "Each particle draws a ribbon this far back in time")
          .seconds(0, 60)
          .slider(0, 2)
          .steady()
          .group("Trails")};
  const Fields rest{
      field(&Particles::trail_points, "trailPoints",
            "The most places of the past that it passes through")
          .range(3, 128)
          .slider(3, 48)
          .steady(),
      field(&Particles::trail_width, "trailWidth",
            "Its width. The largest particles have the widest")
          .metres(0, 1e4)
          .slider(0, 1),
      field(&Particles::trail_width_curve, "trailWidthCurve", "Multiplies that from head to tail")
          .range(0, 1000)
          .slider(0, 4),
      field(&Particles::trail_gradient, "trailGradient",
            "Its colour and opacity from head to tail"),
      field(&Particles::trail_tinted, "trailTinted",
            "It also takes the colour that its particle had there"),
      field(&Particles::trail_erosion, "trailErosion",
            "How much of it has dissolved, from head to tail")
          .range(0, 1),
      field(&Particles::trail_texture, "trailTexture",
            "Its texture, with the head at the left. Without one it is a soft band"),
      field(&Particles::trail_tiling, "trailTiling", "Repeats of that texture along it")
          .range(-1000, 1000)
          .slider(0, 8)
          .only_if(has_texture),
      field(&Particles::trail_scroll, "trailScroll",
            "Repeats that it moves toward the tail in a second")
          .range(-1000, 1000)
          .slider(-4, 4)
          .unit("1/s")
          .steady()
          .only_if(has_texture),
  };
  return joined({length, only_if(has_trails, rest)});
}

}  // namespace

Fields particle_look_fields() {
  Fields all = joined({shape_fields(), sprite_fields(), mesh_fields(), color_fields(),
                       trail_fields(), material_fields()});
  for (Field& each : all) {
    if (needs_translucency(each)) {
      each.only_if(blends);
    }
  }
  return all;
}

void check_look(const Particles& layer, Report& report) {
  if (layer.shape == ParticleShape::mesh && !layer.model) {
    report.error({.id = "particles.no-model",
                  .place = "model",
                  .cause = "is empty, so there is nothing to draw",
                  .remedy = "name a model's file, or a built-in mesh such as \"rock\""});
  }
  if (shape_of(layer) != layer.shape && layer.shape != ParticleShape::soft) {
    report.warn(
        {.id = "particles.shape-replaced",
         .place = "shape",
         .cause = "the texture or the model takes the place of this shape",
         .remedy = R"(leave it out; "facing": "velocity" stretches a texture as a streak)"});
  }
}

}  // namespace cantrip
