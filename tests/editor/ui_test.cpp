#include "editor/ui/color_widgets.hpp"
#include "editor/ui/context.hpp"
#include "editor/ui/ramp_widgets.hpp"
#include "support/gpu.hpp"

namespace cantrip::ui {
namespace {

/// One widget on a screen of its own.
class Widget : public ::testing::Test {
 protected:
  static constexpr uvec2 screen_size{320, 320};

  void lay_out() {
    const Box screen{vec2(0.0F), screen_size};
    context.begin({.size = screen_size, .viewport = screen, .seconds = 1.0});
    {
      const Surface surface("test", screen, Surface::Pointer::stops);
      draw();
    }
    context.end();
  }

  void send(const input::Event& event) {
    lay_out();
    context.feed(event);
    lay_out();
  }

  void drag(vec2 from, vec2 to, input::Button button = input::Button::left) {
    send(input::PointerMove{from});
    send(input::ButtonChange{button, true, from});
    send(input::PointerMove{to});
    send(input::ButtonChange{button, false, to});
  }

  void click(vec2 at, input::Button button = input::Button::left) { drag(at, at, button); }

  void tap(Key key) {
    send(input::KeyChange{.key = key, .down = true});
    send(input::KeyChange{.key = key, .down = false});
  }

  Bitmap picture() {
    lay_out();
    gpu::FrameGraph graph;
    const gpu::Image canvas = graph.image(screen_size, gpu::Format::rgba8_unorm);
    graph.fill(canvas, vec4(0.0F, 0.0F, 1.0F, 1.0F));
    context.draw(graph, canvas, canvas);
    return test::read_display(device, graph, canvas);
  }

  gpu::Device device{test::validated_options()};
  Context context{device};
  std::function<void()> draw;
  const Box box{{10, 10}, {210, 40}};
};

TEST_F(Widget, DrawsWhatLiesBeyondTheReachOfSixteenBitIndices) {
  draw = [] {
    for (int index = 0; index < 20'000; ++index) {
      fill_across({{0, 0}, {1, 1}}, ink::white, ink::white);
    }
    fill_across({{100, 0}, {110, 1}}, make_ink(0xff0000, 0.2F), make_ink(0xff0000, 0.2F));
  };
  const Bitmap result = picture();
  EXPECT_EQ(result.pixels[99], Rgba8(0, 0, 255, 255));
  EXPECT_EQ(result.pixels[100], Rgba8(51, 0, 204, 255));
}

TEST_F(Widget, TextThatIsTooLongStaysInsideItsBox) {
  draw = [] { text({{0, 0}, {60, 20}}, Font::body, ink::white, "Ünïcode that runs on and on"); };
  const Bitmap result = picture();
  uint rightmost = 0;
  for (uint index = 0; index < result.pixels.size(); ++index) {
    rightmost = std::max(rightmost, result.pixels[index].r > 0 ? index % screen_size.x : 0);
  }
  EXPECT_GT(rightmost, 45);
  EXPECT_LE(rightmost, 60);
}

TEST_F(Widget, ASliderFollowsThePointerAndStopsAtItsEnds) {
  float value = 1.0F;
  draw = [&] { slider("s", box, value, {.min = 0.0F, .max = 8.0F}, ink::accent); };
  click(box.centre());
  EXPECT_EQ(value, 4.0F);
  drag(box.centre(), {319, 300});
  EXPECT_EQ(value, 8.0F);
}

TEST_F(Widget, ARangeKeepsItsEndsInOrder) {
  Range value{1.0F, 2.0F};
  draw = [&] { slider("r", box, value, {.min = 0.0F, .max = 8.0F}, ink::accent); };
  drag(box.point({0.1F, 0.5F}), box.centre());
  EXPECT_EQ(value, (Range{4.0F, 4.0F}));
}

TEST_F(Widget, ADropdownTakesTheItemThatIsClicked) {
  static constexpr std::array<std::string_view, 3> items{"one", "two", "three"};
  int index = 0;
  draw = [&] { dropdown("d", box, index, items); };
  click(box.centre());
  EXPECT_TRUE(context.has_keyboard());
  click({box.centre().x, box.max.y + 68.0F});
  EXPECT_EQ(index, 2);
  EXPECT_FALSE(context.has_keyboard());
}

TEST_F(Widget, TypingEndsWithEnterOrAClickAwayAndIsDroppedByEscape) {
  std::vector<std::string> entered;
  draw = [&] {
    if (const auto typed = text_field("##t", box, {.content = "1"})) {
      entered.emplace_back(*typed);
    }
  };
  const auto type = [&](char character) {
    click(box.centre());
    send(input::Text{{character}});
  };
  type('2');
  tap(Key::enter);
  type('3');
  tap(Key::escape);
  type('4');
  click({300, 300});
  EXPECT_EQ(entered, (std::vector<std::string>{"2", "4"}));
}

TEST_F(Widget, AGradientStopIsAddedInTheColourThatWasThereThenRemoved) {
  const Gradient plain = Gradient::even({srgb(0x000000), srgb(0xffffff)});
  Gradient gradient = plain;
  draw = [&] { gradient_editor("g", box, gradient); };
  drag(box.centre(), box.point({0.8F, 0.5F}));
  ASSERT_EQ(gradient.count, 3);
  EXPECT_NEAR(gradient.stops()[1].at, 0.8F, 0.03F);
  EXPECT_EQ(gradient.stops()[1].value, plain.at(0.5F));
  click(box.point({0.8F, 0.5F}), input::Button::right);
  EXPECT_EQ(gradient, plain);
}

TEST_F(Widget, ACurveStaysOrderedLegalAndWithinItsStops) {
  Curve curve = Curve::even({0.5F, 0.5F});
  draw = [&] { curve_editor("c", box, curve, {0.0F, 1.0F}); };
  for (float x = 0.15F; x < 0.9F; x += 0.08F) {
    drag(box.point({x, 0.9F}), box.point({x, -0.3F}));
  }
  drag(box.point({0.15F, 0.3F}), {319, 319});
  EXPECT_EQ(curve.count, Curve::max_stops);
  EXPECT_TRUE(std::ranges::is_sorted(curve.stops(), {}, &Curve::Stop::at));
  EXPECT_EQ(std::ranges::max(curve.stops(), {}, &Curve::Stop::value).value, 1.0F);
  EXPECT_EQ(std::ranges::min(curve.stops(), {}, &Curve::Stop::value).value, 0.0F);
}

TEST_F(Widget, PickingAShadeKeepsBrightnessBeyondWhite) {
  Color color{{4.0F, 0.0F, 0.0F, 0.5F}};
  draw = [&] { color_swatch("c", box, color); };
  click(box.centre());
  drag({100, 100}, {0, 0});  // The top left of the square is white.
  EXPECT_LT(glm::distance(color.rgba, vec4(4.0F, 4.0F, 4.0F, 0.5F)), 1e-4F);
}

}  // namespace
}  // namespace cantrip::ui
