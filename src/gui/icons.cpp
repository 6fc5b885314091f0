#include "gui/icons.hpp"

#include "core/text.hpp"

namespace cantrip::gui {
namespace {

constexpr float icon_line = 2.0F;
constexpr vec2 icon_middle{icon_grid / 2.0F};

constexpr uint slate_tint = 0x6b7589;
constexpr uint blue_tint = 0x3f86e8;
constexpr uint teal_tint = 0x22a3ad;
constexpr uint green_tint = 0x3fa562;
constexpr uint amber_tint = 0xe58a2e;
constexpr uint red_tint = 0xe2565f;
constexpr uint violet_tint = 0x8566e0;

/// Spokes about the middle.
Pen with_rays(Pen pen, int count, float inner, float outer) {
  for (int ray = 0; ray < count; ++ray) {
    const float angle = tau * static_cast<float>(ray) / static_cast<float>(count);
    const vec2 outward(std::cos(angle), std::sin(angle));
    pen.lines({icon_middle + outward * inner, icon_middle + outward * outer});
  }
  return pen;
}

Pen speaker_cone() {
  return Pen().lines({{3, 9.5}, {7, 9.5}, {12, 5}, {12, 19}, {7, 14.5}, {3, 14.5}}).close();
}

Pen chip_with_pins() {
  Pen pen = Pen().box({{6, 6}, {18, 18}}, 2).box({{10.6, 10.6}, {13.4, 13.4}}, 1);
  for (const float along : {9.5F, 14.5F}) {
    pen.lines({{along, 2.5}, {along, 5}}).lines({{along, 19}, {along, 21.5}});
    pen.lines({{2.5, along}, {5, along}}).lines({{19, along}, {21.5, along}});
  }
  return pen;
}

Pen three_waves() {
  Pen pen;
  for (const float y : {6.5F, 12.0F, 17.5F}) {
    pen.move({3, y})
        .curve({6, y - 4}, {9, y + 4}, {12, y})
        .curve({15, y - 4}, {18, y + 4}, {21, y});
  }
  return pen;
}

using IconList = std::vector<Icon>;

void add_icon(IconList& icons, std::string_view name, uint tint, const Pen& pen) {
  icons.push_back({name, srgb(tint), pen.stroked(icon_line), pen.flattened(icon_grid)});
}

void add_marks(IconList& icons) {
  add_icon(icons, "next", slate_tint, Pen().lines({{9, 6}, {15, 12}, {9, 18}}));
  add_icon(icons, "back", slate_tint, Pen().lines({{15, 5}, {8, 12}, {15, 19}}));
  add_icon(icons, "check", green_tint, Pen().lines({{5, 12.5}, {10, 17.5}, {19, 7}}));
  add_icon(icons, "play", green_tint, Pen().lines({{7, 4.5}, {19.5, 12}, {7, 19.5}}).close());
  add_icon(
      icons, "info", blue_tint,
      Pen().circle(icon_middle, 9).lines({{12, 11.5}, {12, 16.5}}).lines({{12, 7.6}, {12, 8}}));
  add_icon(icons, "alert", red_tint,
           Pen()
               .lines({{12, 3.5}, {21.5, 20}, {2.5, 20}})
               .close()
               .lines({{12, 10}, {12, 13.4}})
               .lines({{12, 16.6}, {12, 16.8}}));
  add_icon(icons, "link", slate_tint,
           Pen()
               .move({9.5, 17})
               .arc({7, 12}, 5, 90, 270)
               .line({9.5, 7})
               .move({14.5, 7})
               .arc({17, 12}, 5, -90, 90)
               .line({14.5, 17})
               .lines({{8, 12}, {16, 12}}));
  add_icon(icons, "page", slate_tint,
           Pen()
               .box({{5, 3}, {19, 21}}, 2.5)
               .lines({{9, 8}, {15, 8}})
               .lines({{9, 12}, {15, 12}})
               .lines({{9, 16}, {12, 16}}));
  add_icon(icons, "status", teal_tint,
           Pen().lines({{2.5, 12}, {7, 12}, {9.8, 5}, {14.2, 19}, {17, 12}, {21.5, 12}}));
  add_icon(icons, "options", slate_tint,
           Pen()
               .circle({15, 7}, 2.8)
               .circle({9, 17}, 2.8)
               .lines({{3.5, 7}, {11.2, 7}})
               .lines({{18.8, 7}, {20.5, 7}})
               .lines({{3.5, 17}, {5.2, 17}})
               .lines({{12.8, 17}, {20.5, 17}}));
}

void add_things(IconList& icons) {
  add_icon(icons, "view", blue_tint,
           Pen()
               .move({2, 12})
               .curve({7, 3}, {17, 3}, {22, 12})
               .curve({17, 21}, {7, 21}, {2, 12})
               .close()
               .circle(icon_middle, 2.9));
  add_icon(icons, "walk", green_tint,
           Pen()
               .circle({13.4, 3.8}, 1.1)
               .lines({{12.4, 8.4}, {11, 14}, {14.4, 17}, {15, 21.5}})
               .lines({{10.2, 17}, {7.6, 21.3}})
               .lines({{6.6, 12.4}, {8, 9.4}, {12.4, 8.2}, {14.8, 11.4}, {18, 12.6}}));
  add_icon(icons, "spark", violet_tint,
           Pen()
               .move({12, 2.5})
               .curve({13, 11}, {21.5, 12})
               .curve({13, 13}, {12, 21.5})
               .curve({11, 13}, {2.5, 12})
               .curve({11, 11}, {12, 2.5})
               .close());
  add_icon(icons, "aim", violet_tint, with_rays(Pen().circle(icon_middle, 7), 4, 4.5, 10));
  add_icon(icons, "layers", amber_tint,
           Pen()
               .lines({{12, 4}, {21, 9.2}, {12, 14.4}, {3, 9.2}})
               .close()
               .lines({{3, 14.8}, {12, 20}, {21, 14.8}}));
  add_icon(
      icons, "sound", red_tint,
      speaker_cone().arc({12, 12}, 4.6, -42, 42).move({18.6, 6}).curve({23.4, 12}, {18.6, 18}));
  add_icon(icons, "muted", red_tint,
           speaker_cone().lines({{16.5, 9.5}, {21.5, 14.5}}).lines({{21.5, 9.5}, {16.5, 14.5}}));
  add_icon(icons, "chip", teal_tint, chip_with_pins());
  add_icon(icons, "pencil", slate_tint,
           Pen()
               .lines({{4, 20}, {5, 15.2}, {16.2, 4}, {20, 7.8}, {8.8, 19}})
               .close()
               .lines({{13.8, 7.6}, {16.4, 10.2}}));
  add_icon(icons, "keys", slate_tint,
           Pen()
               .box({{2.5, 5.5}, {21.5, 18.5}}, 2.5)
               .lines({{8, 14.6}, {16, 14.6}})
               .lines({{7, 10}, {7.4, 10}})
               .lines({{11.8, 10}, {12.2, 10}})
               .lines({{16.6, 10}, {17, 10}}));
  add_icon(icons, "camera", slate_tint,
           Pen().box({{3, 7}, {21, 20}}, 2.5).circle({12, 13.5}, 3).lines({{9.5, 4}, {14.5, 4}}));
}

void add_places(IconList& icons) {
  add_icon(icons, "pin", amber_tint,
           Pen().arc({12, 10}, 7, 142, 398).line({12, 21.5}).close().circle({12, 10}, 2.2));
  add_icon(icons, "mountain", green_tint,
           Pen().lines({{2.5, 19}, {9.5, 5.5}, {14, 13.6}, {16.5, 10.5}, {21.5, 19}}).close());
  add_icon(icons, "water", blue_tint, three_waves());
  add_icon(icons, "sun", amber_tint, with_rays(Pen().circle(icon_middle, 4), 8, 7.8, 9.8));
  add_icon(icons, "moon", violet_tint,
           Pen().arc(icon_middle, 8.5, 0, 270).curve({7.5, 10}, {14, 16.5}, {20.5, 12}).close());
  add_icon(icons, "cloud", blue_tint,
           Pen().arc({9.5, 12}, 6.5, 90, 340).arc({17, 14.1}, 4.4, -90, 90).close());
  add_icon(icons, "flame", red_tint,
           Pen()
               .arc({12, 14.5}, 6.5, 0, 180)
               .curve({5.5, 9.5}, {11.5, 8.5}, {11.5, 3})
               .curve({16, 6}, {18.5, 10}, {18.5, 14.5})
               .close());
  add_icon(icons, "home", amber_tint,
           Pen().lines({{4, 10.5}, {12, 3.5}, {20, 10.5}, {20, 20}, {4, 20}}).close());
}

/// One line of water from side to side.
Pen with_wave(Pen pen, float y) {
  pen.move({3, y}).curve({6, y - 3}, {9, y + 3}, {12, y}).curve({15, y - 3}, {18, y + 3}, {21, y});
  return pen;
}

void add_tools(IconList& icons) {
  add_icon(icons, "tool", amber_tint,
           Pen()
               .arc({15, 9}, 6, -15, 105)
               .lines({{13.4, 14.8}, {7, 21}, {3, 17}, {9.2, 10.6}})
               .arc({15, 9}, 6, 165, 285)
               .lines({{16.6, 3.2}, {13.4, 7.2}, {16.8, 10.6}, {20.8, 7.4}}));
  add_icon(icons, "pour", blue_tint,
           with_wave(Pen()
                         .arc({12, 11}, 4.5, 0, 180)
                         .curve({7.5, 8}, {12, 2.5})
                         .curve({16.5, 8}, {16.5, 11})
                         .close(),
                     20.5));
  add_icon(icons, "splash", teal_tint,
           with_wave(Pen()
                         .lines({{12, 15}, {12, 8.5}})
                         .move({8.4, 15.4})
                         .curve({7.6, 11.6}, {4.6, 10})
                         .move({15.6, 15.4})
                         .curve({16.4, 11.6}, {19.4, 10})
                         .circle({12, 3.8}, 0.7)
                         .circle({6, 5.6}, 0.4)
                         .circle({18, 5.6}, 0.4),
                     20));
  add_icon(icons, "raise", green_tint,
           Pen()
               .move({2.5, 21})
               .curve({7.5, 21}, {8, 14.5}, {12, 14.5})
               .curve({16, 14.5}, {16.5, 21}, {21.5, 21})
               .lines({{12, 10.5}, {12, 3}})
               .lines({{8.4, 6.4}, {12, 2.8}, {15.6, 6.4}}));
  add_icon(icons, "dig", amber_tint,
           Pen()
               .move({2.5, 14.5})
               .curve({7.5, 14.5}, {7.5, 21}, {12, 21})
               .curve({16.5, 21}, {16.5, 14.5}, {21.5, 14.5})
               .lines({{12, 3}, {12, 13}})
               .lines({{8.4, 9.6}, {12, 13.2}, {15.6, 9.6}}));
  add_icon(icons, "drain", violet_tint,
           with_wave(Pen(), 5)
               .lines({{5.5, 11}, {18.5, 11}})
               .lines({{9, 16}, {16.5, 16}})
               .lines({{10.5, 20.8}, {13, 20.8}}));
  add_icon(icons, "rain", blue_tint,
           Pen()
               .arc({9.5, 8.5}, 5.5, 90, 342)
               .arc({16.6, 10.3}, 3.7, -90, 90)
               .close()
               .lines({{8, 18}, {7, 21.4}})
               .lines({{12.6, 18}, {11.6, 21.4}})
               .lines({{17.2, 18}, {16.2, 21.4}}));
  add_icon(icons, "tree", green_tint,
           Pen()
               .lines({{12, 2.5}, {17, 9.5}, {15, 9.5}, {19.5, 17}, {4.5, 17}, {9, 9.5}, {7, 9.5}})
               .close()
               .lines({{12, 17}, {12, 21.5}}));
  add_icon(icons, "shadow", violet_tint,
           Pen()
               .arc({12, 12}, 9, 0, 360)
               .lines({{12, 3}, {12, 21}})
               .lines({{12, 11}, {17.5, 5.5}})
               .lines({{12, 17}, {20, 9}}));
  add_icon(icons, "breach", red_tint,
           with_wave(Pen()
                         .lines({{3, 4}, {10.5, 4}, {8, 8}, {10, 11}, {7.5, 15}, {3, 15}})
                         .close()
                         .lines({{21, 4}, {15.5, 4}, {13.5, 8}, {16, 11}, {15, 15}, {21, 15}})
                         .close(),
                     20.5));
  add_icon(icons, "reset", slate_tint,
           Pen()
               .move({3.8, 8.6})
               .arc({12.3, 12}, 8.5, 222, 528)
               .lines({{3.6, 3.6}, {3.6, 8.8}, {8.8, 8.8}}));
}

const IconList& all_icons() {
  static const IconList icons = [] {
    IconList made;
    add_marks(made);
    add_things(made);
    add_places(made);
    add_tools(made);
    return made;
  }();
  return icons;
}

}  // namespace

const Icon* find_icon(std::string_view name) {
  const auto found = std::ranges::find_if(
      all_icons(), [name](const Icon& icon) { return equal_ignoring_case(icon.name, name); });
  return found != all_icons().end() ? &*found : nullptr;
}

std::vector<std::string> icon_names() {
  std::vector<std::string> names(all_icons().size());
  std::ranges::transform(all_icons(), names.begin(), &Icon::name);
  return names;
}

void draw_icon(Canvas& canvas, std::string_view name, vec2 centre, float size, const Brush& brush) {
  if (const Icon* icon = find_icon(name)) {
    canvas.outline(icon->outline, centre - 0.5F * size, size / icon_grid, brush);
  }
}

}  // namespace cantrip::gui
