#include "render/frame/studio.hpp"
#include "scene/aim.hpp"
#include "schema/value.hpp"

namespace cantrip {
namespace {

constexpr std::array aimed_shapes{CastShape::line, CastShape::zone,   CastShape::gate,
                                  CastShape::ring, CastShape::scribe, CastShape::stroke};

/// The caster stands 6 m before the origin, and aims at it.
class Indicators : public test::Studio {
 protected:
  static constexpr dvec3 caster{0.0, 0.0, -6.0};

  void draw(double since_armed = 2.0) {
    frame.list.clear(frame.list.origin);
    const AimedCast cast{&rules, caster, dvec3(0.0), is_drawn ? &route : nullptr, refused};
    draw_indicators(style, cast, {.since_armed = since_armed}, frame.list);
  }

  HdrImage picture(uvec2 pixels = size) {
    if (!renderer) {
      renderer = std::make_unique<Renderer>(device, options);
    }
    graph.clear();
    return test::read_linear(device, graph, renderer->draw(graph, frame, pixels).linear);
  }

  void look_level_from(dvec3 eye) {
    frame.settings.camera.placement = look_at(eye, {0.0, eye.y, 0.0});
    frame.list.clear(eye);
  }

  float metres_a_pixel(float depth, uint rows) const {
    return 2.0F * depth * std::tan(0.5F * frame.settings.camera.vertical_fov) /
           static_cast<float>(rows);
  }

  AimStyle style;
  CastRules rules{.range = 8.0F, .min_range = 2.0F, .lobes = 6, .courses = 2};
  Route route{{caster.x, caster.z}, std::array{dvec2(-2.0, -3.0), dvec2(2.0, -2.0), dvec2(0.0)}};
  bool is_drawn = true;
  bool refused = false;
};

TEST_F(Indicators, TheZonesBandIsEquallyThickAtTwoMetresAndAtEight) {
  // With the rest turned off and one colour, a row of pixels adds up to the band's width.
  style.colors = Gradient::even({Color{}});
  style.tint = 0.0F;
  style.glow = 1.0F;
  frame.settings.floor.color = {vec4(0.0F)};
  style.reach.opacity = 0.0F;
  ZoneStyle& zone = style.zone;
  zone.halo = zone.wash = zone.rim_wash = zone.contours = zone.filaments = zone.sweep = 0.0F;
  zone.tick_width = zone.bracket_width = 0.0F;

  constexpr uvec2 pixels{400, 400};
  constexpr float height = 24.0F;
  look_from({0.0, height, -0.001});
  const float pixel = metres_a_pixel(height, pixels.y);
  for (const float radius : {2.0F, 8.0F}) {
    rules.radius = radius;
    draw();
    const HdrImage image = picture(pixels);
    float width = 0.0F;
    float moment = 0.0F;
    for (uint x = pixels.x / 2; x < pixels.x; ++x) {
      const float metres = (static_cast<float>(x) + 0.5F - 0.5F * pixels.x) * pixel;
      const float covered = metres > 1.3F ? image.at(x, pixels.y / 2).r * pixel : 0.0F;
      width += covered;
      moment += covered * metres;
    }
    EXPECT_NEAR(width, 0.34F, 0.02F) << radius;
    EXPECT_NEAR(moment / width, radius + (zone.boundary_bias - 0.5F) * 0.34F, 0.02F) << radius;
  }
}

TEST_F(Indicators, GhostsStandWhereTheAbilitysSizePutsThem) {
  style.gate.ghost_depth = style.ring.ghost_depth = 0.0F;
  style.gate.ghost_line = style.ring.ghost_line = style.scribe.line_width = 0.3F;
  look_level_from({0.0, 3.0, -12.0});
  const auto is_bright = [&](const HdrImage& image, double x, double y) {
    return seen_at(image, {x, y, 0.0}).b > 0.5F * style.glow;
  };
  for (const float radius : {1.5F, 2.8F}) {
    rules = {.radius = radius, .width = 2.0F * radius, .height = radius + 0.5F, .hover = 0.5F};
    for (const CastShape shape : {CastShape::gate, CastShape::ring, CastShape::scribe}) {
      rules.shape = shape;
      draw();
      const HdrImage image = picture();
      const double middle = radius + 0.5;
      EXPECT_TRUE(is_bright(image, radius, middle)) << radius << " " << static_cast<int>(shape);
      EXPECT_TRUE(is_bright(image, 0.0, middle + radius));
      EXPECT_FALSE(is_bright(image, radius - 0.7, middle));
      EXPECT_FALSE(is_bright(image, radius + 0.9, middle));
    }
  }
}

TEST_F(Indicators, AnArchDrawsItselfFromTheFloorUpward) {
  rules.shape = CastShape::gate;
  look_level_from({0.0, 2.0, -12.0});
  const dvec3 foot{0.5 * rules.width + 0.3, 0.8, 0.0};
  const dvec3 keystone{0.0, rules.height + 0.5 * rules.width + 0.3, 0.0};
  draw(0.3 * style.gate.draw_time);
  EXPECT_GT(seen_at(picture(), foot).b, 0.02F);
  EXPECT_EQ(seen_at(picture(), keystone).b, 0.0F);
  draw(style.gate.draw_time);
  EXPECT_GT(seen_at(picture(), keystone).b, 0.02F);
}

TEST_F(Indicators, AWhiteAbilityStandsOutFromAWhiteFloor) {
  frame.settings.floor.color = Color{};
  frame.settings.lighting.sun_intensity = 1.0F;
  frame.settings.lighting.sun_elevation = 90.0F;
  rules.color = Color{};
  style.reach.opacity = 0.0F;
  const float floor = seen_at(picture(), dvec3(0.0)).g;
  ASSERT_GT(floor, 0.9F);
  for (const CastShape shape : aimed_shapes) {
    rules.shape = shape;
    draw();
    const auto is_dark = [&](vec4 pixel) { return pixel.g < floor / 2.0F; };
    EXPECT_GT(std::ranges::count_if(picture().pixels, is_dark), 40) << static_cast<int>(shape);
  }
}

TEST_F(Indicators, EveryShapeIsRedWhenRefusedAndNoneLandsOnAFigure) {
  refused = true;
  style.gate.ghost_opacity = style.ring.ghost_opacity = 0.0F;
  for (const CastShape shape : aimed_shapes) {
    rules.shape = shape;
    draw();
    add_model(cube, {.translation = {0.0F, 0.0F, -2.0F}, .scale = {1.0F, 0.3F, 1.0F}});
    const HdrImage image = picture();
    vec4 total(0.0F);
    for (const vec4 pixel : image.pixels) {
      total += pixel;
    }
    EXPECT_GT(total.r, 4.0F * std::max(total.g, total.b)) << static_cast<int>(shape);
    EXPECT_EQ(seen_at(image, {0.0, 0.3, -2.0}).r, 0.0F) << static_cast<int>(shape);
  }
}

/// A template's parameters reach the draw list whole, so only a picture can tell that each is used.
class TemplateParameters : public Indicators {
 protected:
  TemplateParameters() {
    add_parameters(table, "aim", style);
    look_from({3.0, 9.0, -10.0});
  }

  void choose_shape_for(std::string_view path) {
    constexpr std::array names{"aim.arrow", "aim.zone",   "aim.gate",
                               "aim.ring",  "aim.scribe", "aim.stroke"};
    const auto named =
        std::ranges::find_if(names, [&](const char* name) { return path.starts_with(name); });
    rules.shape = named != names.end() ? aimed_shapes[named - names.begin()] : CastShape::zone;
  }

  /// At rest, as it is armed, a little later, and refused with nothing drawn.
  HdrImage picture_of_moment(std::size_t moment) {
    is_drawn = moment < 3;
    refused = !is_drawn;
    draw(std::array{2.1, 0.1, 0.45, 2.1}[moment]);
    return picture({96, 72});
  }

  std::vector<Parameter> table;
};

TEST_F(TemplateParameters, EachChangesThePictureAndNeitherEndOfItsRangeBreaksIt) {
  for (const Parameter& parameter : table) {
    const Field& field = *parameter.field;
    if (field.type != FieldType::number && field.type != FieldType::integer) {
      continue;
    }
    choose_shape_for(parameter.path);
    const auto set = [&](double number) {
      parameter.set(field.type == FieldType::number ? Value(static_cast<float>(number))
                                                    : Value(static_cast<int>(number)));
    };
    bool matters = parameter.path == "aim.fadeTime";  // Only after a release.
    for (std::size_t moment = 0; moment < 4 && !matters; ++moment) {
      set(field.min);
      const HdrImage least = picture_of_moment(moment);
      set(field.max - 0.013);
      const HdrImage most = picture_of_moment(moment);
      matters = least.pixels != most.pixels;
      const auto is_sound = [](vec4 pixel) { return std::isfinite(pixel.r + pixel.g + pixel.b); };
      EXPECT_TRUE(std::ranges::all_of(least.pixels, is_sound)) << parameter.path;
      EXPECT_TRUE(std::ranges::all_of(most.pixels, is_sound)) << parameter.path;
    }
    EXPECT_TRUE(matters) << parameter.path;
    parameter.restore(parameter.initial);
  }
}

}  // namespace
}  // namespace cantrip
