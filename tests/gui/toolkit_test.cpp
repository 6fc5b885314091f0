// The screen toolkit: its text, its hit tests, and its pictures with no scene behind them.
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "gui/gpu/gui_feature.hpp"
#include "gui/icons.hpp"
#include "gui/widgets.hpp"
#include "render/veils/veil_layer.hpp"
#include "render/view.hpp"
#include "shared_device.hpp"

namespace cantrip::test {
namespace {

using gui::Box;
using gui::Canvas;

const Color white_ink = srgb(0xffffff);

TEST(Text, IsKerned) {
  const gui::TextStyle em{.size = 1.0F};
  const float apart = gui::text_width("A", em) + gui::text_width("V", em);
  EXPECT_LT(gui::text_width("AV", em), apart - 0.05F);
  EXPECT_FLOAT_EQ(gui::text_width("HH", em), 2.0F * gui::text_width("H", em));
}

TEST(Text, ReadsUtf8AndReplacesStrayBytes) {
  std::u32string read;
  for (gui::Typesetter setter("aʻЖ→\xff\xe2\x86z", {}); setter.next();) {
    read += setter.character();
  }
  EXPECT_TRUE(read == U"aʻЖ→\ufffd\ufffdz");
}

TEST(Text, WrapsAtSpacesAndLineFeeds) {
  const gui::TextStyle style;
  std::string_view text = "one two three\n\nfour";
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(gui::take_line(text, style, gui::text_width("one two t", style)));
  }
  EXPECT_THAT(lines, ::testing::ElementsAre("one two", "three", "", "four"));
}

TEST(Text, WrappingAnyBytesLosesOnlySpacesAndKeepsToTheWidth) {
  EXPECT_TRUE(rc::check([](const std::string& whole) {
    const auto width = static_cast<float>(*rc::gen::inRange(40, 200));
    std::string joined;
    for (std::string_view left = whole; !left.empty();) {
      const std::string_view line = gui::take_line(left, {}, width);
      RC_ASSERT(gui::text_width(line, {}) <= width);
      joined += line;
    }
    const auto solid = [](std::string text) {
      std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
      return text;
    };
    RC_ASSERT(solid(joined) == solid(whole));
  }));
}

TEST(Text, IsAlignedAndEndsInAnEllipsisInsideItsBox) {
  const Box box{{100, 0}, {200, 30}};
  const auto shapes_of = [&](std::string_view text, gui::Align align) {
    DrawList list;
    Canvas(list, {}).text(text, box, {.align = align}, white_ink);
    return std::vector(list.all<ScreenShape>().begin(), list.all<ScreenShape>().end());
  };
  EXPECT_NEAR(shapes_of("H", gui::Align::centre)[0].centre.x, 150.0F, 0.1F);
  EXPECT_NEAR(shapes_of("H", gui::Align::centre)[0].centre.y, 15.0F, 0.1F);
  EXPECT_NEAR(shapes_of("H", gui::Align::left)[0].centre.x - 100.0F,
              200.0F - shapes_of("H", gui::Align::right)[0].centre.x, 0.1F);

  const ScreenShape last = shapes_of("Far too long for its box", gui::Align::left).back();
  EXPECT_EQ(last.half_size, shapes_of("…", gui::Align::left)[0].half_size);
  EXPECT_LE(last.centre.x + last.half_size.x, 200.0F);
}

TEST(Outlines, HaveTheAreasOfTheirFigures) {
  const auto area_of = [](const gui::Outline& outline) {
    return outline.density * outline.bounds.size().x * outline.bounds.size().y;
  };
  EXPECT_NEAR(area_of(gui::Pen().circle({3, 4}, 10).filled()), pi * 100.0F, 0.3F);
  EXPECT_NEAR(area_of(gui::Pen().circle({3, 4}, 10).stroked(2)), tau * 10.0F * 2.0F, 0.5F);
  EXPECT_NEAR(area_of(gui::Pen().lines({{0, 0}, {6, 8}}).stroked(2)), 20.0F + pi, 0.1F);
  // Under y = 3t(1 - t), with x = 3t^2 - 2t^3.
  EXPECT_NEAR(area_of(gui::Pen().move({0, 0}).curve({0, 1}, {1, 1}, {1, 0}).filled()), 0.6F,
              0.006F);
}

TEST(Hits, LandOnTheAimedPointAt75DegreesAndNotFromBehind) {
  const gui::Screen screen =
      gui::screen_at({0.3F, 0.1F, -2.0F}, yaw_rotation(glm::radians(75.0F)), {640, 480}, 0.002F);
  for (const vec2 aimed : {vec2(1, 1), vec2(320, 240), vec2(639, 17)}) {
    const vec3 place = screen.corner + screen.right * aimed.x + screen.down * aimed.y;
    const auto hit = gui::hit_screen(screen, vec3(0.0F), glm::normalize(place));
    ASSERT_TRUE(hit && hit->is_inside);
    EXPECT_LT(glm::distance(hit->point, aimed), 0.05F);
    EXPECT_NEAR(hit->distance, glm::length(place), 1e-4F);
    EXPECT_FALSE(gui::hit_screen(screen, 2.0F * place, -place));
  }
  EXPECT_FALSE(gui::hit_screen(screen, vec3(0.0F), {0.3F, 1.5F, -2.0F})->is_inside);
}

TEST(Cursors, ClickOnlyWhatWasPressedAndNotDragged) {
  gui::Cursor cursor;
  cursor.move(vec2(10, 10), 3);
  EXPECT_EQ(cursor.touch_of(3), gui::Touch::hover);
  cursor.press();
  EXPECT_EQ(cursor.touch_of(3), gui::Touch::press);
  cursor.move(vec2(12, 11), 3);
  EXPECT_EQ(cursor.release(), 3U);

  cursor.press();
  cursor.move(vec2(12, 14), 4);
  EXPECT_EQ(cursor.release(), std::nullopt);

  cursor.press();
  cursor.move(vec2(12, 44), 4);
  EXPECT_EQ(cursor.drag(), vec2(0, 30));
  EXPECT_EQ(cursor.release(), std::nullopt);
}

/// Runs the feature alone, over a black picture whose left part has something at a depth.
class Screens : public ::testing::Test {
 protected:
  static constexpr uvec2 size{96, 64};

  Screens() { frame.settings.camera.vertical_fov = 2.0F * std::atan(0.5F); }

  /// Of a screen straight ahead, on which a unit is this many pixels high.
  static gui::Screen ahead(float distance, float pixels_per_unit, float degrees = 0.0F) {
    return gui::screen_at({0.0F, 0.0F, -distance}, yaw_rotation(glm::radians(degrees)), {400, 400},
                          pixels_per_unit * distance / static_cast<float>(size.y));
  }

  Bitmap draw(const gui::Screen& screen, const std::function<void(Canvas&)>& paint) {
    static auto* feature = gui_feature(shared_device(), settings_for(Quality::low)).release();
    static const auto* kernels = new VeilKernels(shared_device());
    frame.list.clear(dvec3(0.0));
    Canvas canvas(frame.list, screen);
    paint(canvas);
    canvas.finish();

    gpu::FrameGraph graph;
    const View view = make_view(frame, size);
    const PassContext context{graph, frame, view, graph.upload_value(view), {}, size};
    const LitScene scene{graph.image(size, gpu::Format::rgba16_float),
                         graph.image(size, gpu::Format::r32_float)};
    const gpu::Image display = graph.image(size, gpu::Format::rgba8_unorm);
    std::vector<float> depths(std::size_t{size.x} * size.y, 1e20F);
    for (std::size_t pixel = 0; pixel < depths.size(); ++pixel) {
      depths[pixel] = pixel % size.x < size.x / 2 ? left_depth : depths[pixel];
    }
    graph.write(scene.depth, std::as_bytes(std::span(depths)));
    graph.fill(scene.color, vec4(0.0F, 0.0F, 0.0F, 1.0F));
    graph.fill(display, vec4(0.0F, 0.0F, 0.0F, 1.0F));
    feature->prepare(context);
    VeilLayer veils(*kernels, scene, {});
    feature->draw_veils(context, veils);
    if (smoke > 0.0F) {
      graph.fill(scene.color, vec4(0.0F, 0.0F, 0.0F, smoke));
    }
    return read_display(shared_device(), graph,
                        feature->draw_over_picture(context, display, scene.depth));
  }

  static float ink_in(const Bitmap& picture) {
    float sum = 0.0F;
    for (const Rgba8 pixel : picture.pixels) {
      sum += static_cast<float>(pixel.r) / 255.0F;
    }
    return sum;
  }

  Frame frame;
  float left_depth = 1e20F;
  float smoke = 0.0F;
};

TEST_F(Screens, ALettersEdgeIsAPixelWideNearFarAndAt75Degrees) {
  struct Sight {
    float distance, pixels_per_unit, degrees;
  };
  for (const Sight sight : {Sight{0.2F, 0.3F, 0}, {0.2F, 30, 0}, {900, 0.3F, 0}, {2, 0.3F, 75}}) {
    const Bitmap picture =
        draw(ahead(sight.distance, sight.pixels_per_unit, sight.degrees), [](Canvas& canvas) {
          // The left side of the stem runs just beside the middle of the screen.
          gui::Typesetter stem("I", {});
          stem.next();
          const vec2 origin = vec2(200.4F, 350.0F) - 600.0F * vec2(stem.outline().bounds.min.x, 0);
          canvas.outline(stem.outline(), origin, 600.0F, white_ink);
        });
    uint x = 0;
    while (x < size.x && picture.at(x, 32).r < 3) {
      ++x;
    }
    ASSERT_LT(x, size.x - 1);
    EXPECT_GE(picture.at(x + 1, 32).r, 253) << sight.distance << " m, " << sight.degrees;
  }
}

TEST_F(Screens, ACurveIsExactHoweverFarItIsMagnified) {
  const gui::Outline disc = gui::Pen().circle({0, 0}, 1).filled();
  constexpr float radius = 60.0F;
  const Bitmap picture = draw(ahead(1, 1), [&](Canvas& canvas) {
    canvas.outline(disc, {200 + radius, 200}, radius, white_ink);
  });
  float worst = 0.0F;
  for (uint y = 0; y < size.y; ++y) {
    for (uint x = 0; x < size.x; ++x) {
      const float outside = glm::distance(vec2(x, y) + 0.5F, vec2(48 + radius, 32)) - radius;
      const float seen = static_cast<float>(picture.at(x, y).r) / 255.0F;
      worst = std::max(worst, std::abs(seen - saturate(0.5F - outside)));
    }
  }
  EXPECT_LT(worst, 0.1F);
}

TEST_F(Screens, SmallTextAndThinLinesKeepTheirWeightWhereverTheyFall) {
  const std::string_view words = "Highland water";
  float area = 300.0F * 0.8F;
  for (gui::Typesetter setter(words, {}); setter.next();) {
    const gui::Outline& letter = setter.outline();
    area += letter.density * letter.bounds.size().x * letter.bounds.size().y * 40.0F * 40.0F;
  }
  for (const float scale : {0.2F, 0.08F, 0.03F}) {
    for (const float shift : {0.0F, 0.3F, 0.6F}) {
      const Bitmap picture = draw(ahead(5, scale), [&](Canvas& canvas) {
        canvas.state.offset = vec2(shift / scale);
        canvas.text(words, Box::at({50, 120}, {350, 50}), {.size = 40}, white_ink);
        canvas.fill(Box::at({50, 250}, {300, 0.8F}), white_ink);
      });
      EXPECT_NEAR(ink_in(picture) / (area * scale * scale), 1.0F, 0.12F) << scale << " " << shift;
    }
  }
}

TEST_F(Screens, ShapesCoverTheirAreasWithinTheirClip) {
  const auto ink_of = [&](const std::function<void(Canvas&)>& paint) {
    return ink_in(draw(ahead(1, 1), [&](Canvas& canvas) {
      canvas.state.offset = vec2(200.0F);
      paint(canvas);
    }));
  };
  const Box box = Box::around({0.3F, 0.2F}, {20, 10});
  EXPECT_NEAR(ink_of([&](Canvas& on) { on.fill(box, white_ink, 8); }), 800 - (4 - pi) * 64, 3);
  EXPECT_NEAR(ink_of([](Canvas& on) { on.ring({0, 0}, 20, 3, white_ink); }), tau * 60, 3);
  EXPECT_NEAR(ink_of([](Canvas& on) { on.line({-15, -20}, {15, 20}, 4, white_ink); }), 200 + 4 * pi,
              3);
  EXPECT_NEAR(ink_of([&](Canvas& on) { on.fill(box, {srgb(0), white_ink, {0, 0}, {20.3F, 0}}); }),
              203, 3);
  EXPECT_NEAR(ink_of([](Canvas& on) {
                on.clip({{0, -50}, {50, 50}});
                on.disc({0, 0}, 20, white_ink);
              }),
              pi * 200, 3);
}

TEST_F(Screens, AreHiddenByWhatIsInFrontAndDimmedBySmoke) {
  const auto fill = [](Canvas& canvas) { canvas.fill(canvas.area(), srgb(0xc86432)); };
  gui::Screen screen = ahead(3, 1);
  for (const gui::Mount mount : {gui::Mount::floating, gui::Mount::solid}) {
    screen.mount = mount;
    left_depth = 2.9F;
    const Bitmap hidden = draw(screen, fill);
    EXPECT_EQ(hidden.at(20, 32), Rgba8(0, 0, 0, 255));
    EXPECT_EQ(hidden.at(70, 32), Rgba8(200, 100, 50, 255));
    left_depth = 3.0F;
    EXPECT_EQ(draw(screen, fill).at(20, 32), Rgba8(200, 100, 50, 255));
  }
  smoke = 0.5F;
  EXPECT_EQ(draw(screen, fill).at(70, 32), Rgba8(100, 50, 25, 255));
  smoke = 0.0F;
  EXPECT_EQ(ink_in(draw(ahead(3, 0.1F, 180), fill)), 0.0F);
}

}  // namespace
}  // namespace cantrip::test
