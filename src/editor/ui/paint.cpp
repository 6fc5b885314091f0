#include "editor/ui/paint.hpp"

#include "editor/ui/pictures.hpp"

namespace cantrip::ui {
namespace {

constexpr std::string_view ellipsis = "…";

// Beyond this bend, ImGui's mitre pinches a line, so a stroke is drawn in separate runs.
constexpr float sharp_corner_cosine = 0.7F;

ImDrawList& canvas() {
  return *ImGui::GetWindowDrawList();
}

/// With the opacity of any Fade.
Ink shown(Ink color) {
  return ImGui::GetColorU32(color);
}

/// Unlike `px`, this keeps fractions of a pixel.
float scaled(float points) {
  return points * frame_state().scale;
}

float corner_radius(const Box& box, float radius) {
  return std::min({px(radius), box.width() * 0.5F, box.height() * 0.5F});
}

/// ImGui's own leaves a flat side on a pill, and makes a thin one pointed.
void trace_rounded(const Box& box, float radius) {
  if (radius < 1.0F) {
    canvas().PathRect(to_imgui(box.min), to_imgui(box.max));
    return;
  }
  const Box centres = box.inset(radius);
  const int segments = 2 + static_cast<int>(std::sqrt(radius * 2.0F));
  constexpr std::array corners{vec2(1, 1), vec2(0, 1), vec2(0, 0), vec2(1, 0)};
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const vec2 centre = centres.point(corners[index]);
    const float start = static_cast<float>(index) * tau / 4.0F;
    canvas().PathArcTo(to_imgui(centre), radius, start, start + tau / 4.0F, segments);
    // A side of no length would have no normal to smooth along.
    if (glm::distance(centre, centres.point(corners[(index + 1) % corners.size()])) < 0.25F) {
      canvas()._Path.pop_back();
    }
  }
}

const ImFont& font_of(Font font) {
  return *frame_state().atlas.fonts.at(static_cast<std::size_t>(font));
}

void write(vec2 corner, Font font, Ink color, std::string_view words, float wrap_width = 0.0F) {
  if (!words.empty()) {
    canvas().AddText(&font_of(font), line_height(font), to_imgui(glm::round(corner)), shown(color),
                     words.data(), words.data() + words.size(), wrap_width);
  }
}

bool is_sharp_corner(vec2 before, vec2 corner, vec2 after) {
  const vec2 in = corner - before;
  const vec2 out = after - corner;
  return glm::dot(in, out) <= sharp_corner_cosine * glm::length(in) * glm::length(out);
}

}  // namespace

void fill(const Box& box, Ink color, float radius) {
  trace_rounded(box, corner_radius(box, radius));
  canvas().PathFillConvex(shown(color));
}

void outline(const Box& box, Ink color, float radius, float thickness) {
  const float width = std::max(std::floor(scaled(thickness) * 2.0F) * 0.5F, 1.0F);
  trace_rounded(box.inset(width * 0.5F), corner_radius(box, radius) - width * 0.5F);
  canvas().PathStroke(shown(color), ImDrawFlags_Closed, width);
}

void fill_across(const Box& box, Ink left, Ink right) {
  canvas().AddRectFilledMultiColor(to_imgui(box.min), to_imgui(box.max), shown(left), shown(right),
                                   shown(right), shown(left));
}

void polygon(std::span<const vec2> points, Ink color) {
  for (const vec2 point : points) {
    canvas().PathLineTo(to_imgui(point));
  }
  canvas().PathFillConvex(shown(color));
}

void diamond(vec2 centre, float radius, Ink color) {
  const vec2 across{scaled(radius), 0.0F};
  const vec2 down{0.0F, scaled(radius)};
  polygon(std::array{centre - down, centre + across, centre + down, centre - across}, color);
}

void disc(vec2 centre, float radius, Ink color) {
  canvas().AddCircleFilled(to_imgui(centre), scaled(radius), shown(color));
}

void ring(vec2 centre, float radius, Ink color, float thickness) {
  // ImGui draws a circle half a pixel smaller than it is told.
  canvas().AddCircle(to_imgui(centre), scaled(radius) + 0.5F, shown(color), 0, scaled(thickness));
}

void arc(vec2 centre, float radius, float from, float to, Ink color, float thickness) {
  constexpr float segments_a_turn = 64.0F;
  const int segments = 1 + static_cast<int>(std::abs(to - from) * segments_a_turn);
  canvas().PathArcTo(to_imgui(centre), scaled(radius), (from - 0.25F) * tau, (to - 0.25F) * tau,
                     segments);
  canvas().PathStroke(shown(color), ImDrawFlags_None, scaled(thickness));
}

void stroke(std::span<const vec2> points, Ink color, float thickness, const Box& frame) {
  for (std::size_t index = 0; index < points.size(); ++index) {
    const vec2 point = frame.point(points[index]);
    canvas().PathLineTo(to_imgui(point));
    const bool is_end = index == 0 || index + 1 == points.size();
    if (is_end || is_sharp_corner(points[index - 1], points[index], points[index + 1])) {
      canvas().PathStroke(shown(color), ImDrawFlags_None, scaled(thickness));
      disc(point, thickness * 0.5F, color);
      canvas().PathLineTo(to_imgui(point));
    }
  }
  canvas().PathClear();
}

void glow(const Box& box, Ink color, float spread) {
  // Nine slices of the soft disc. Its centre is stretched over the inside.
  const Box& texels = frame_state().atlas.soft_disc;
  const Box outer = box.inset(-px(spread));
  const Box inner = box.inset(std::min({px(spread), box.width() / 2, box.height() / 2}));
  const std::array edges{outer.min, inner.min, inner.max, outer.max};
  const std::array uvs{texels.min, texels.centre(), texels.centre(), texels.max};
  for (std::size_t y = 0; y < 3; ++y) {
    for (std::size_t x = 0; x < 3; ++x) {
      canvas().AddImage(nullptr, {edges[x].x, edges[y].y}, {edges[x + 1].x, edges[y + 1].y},
                        {uvs[x].x, uvs[y].y}, {uvs[x + 1].x, uvs[y + 1].y}, shown(color));
    }
  }
}

void frost(const Box& box, const Box& source, float radius) {
  const Box& viewport = frame_state().viewport;
  canvas().AddImageRounded(frost_texture(), to_imgui(box.min), to_imgui(box.max),
                           to_imgui(viewport.fraction(source.min)),
                           to_imgui(viewport.fraction(source.max)), shown(ink::white),
                           corner_radius(box, radius));
}

void picture(const Box& box, const std::shared_ptr<const Bitmap>& bitmap, float radius) {
  canvas().AddImageRounded(frame_state().pictures->use(bitmap), to_imgui(box.min),
                           to_imgui(box.max), {0.0F, 0.0F}, {1.0F, 1.0F}, shown(ink::white),
                           corner_radius(box, radius));
}

void card(const Box& box, float radius) {
  glow(box.moved(px(0.0F, 4.0F)), ink::shadow, 14.0F);
  frost(box, box, radius);
  fill(box, ink::card, radius);
  outline(box, ink::hairline, radius);
}

float line_height(Font font) {
  return font_of(font).FontSize;
}

vec2 paragraph_size(Font font, std::string_view words, float max_width) {
  if (words.empty()) {
    return vec2(0.0F);
  }
  return glm::ceil(from_imgui(font_of(font).CalcTextSizeA(
      line_height(font), infinity, max_width, words.data(), words.data() + words.size())));
}

float text_width(Font font, std::string_view words) {
  return paragraph_size(font, words, 0.0F).x;
}

void text(const Box& box, Font font, Ink color, std::string_view words, Align align) {
  const float top = box.centre().y - line_height(font) * 0.5F;
  const float spare = box.width() - text_width(font, words);
  if (spare >= 0.0F || words.empty()) {
    const float share = align == Align::left ? 0.0F : align == Align::centre ? 0.5F : 1.0F;
    write({box.min.x + spare * share, top}, font, color, words);
    return;
  }
  const char* cut = nullptr;
  const ImVec2 kept =
      font_of(font).CalcTextSizeA(line_height(font), box.width() - text_width(font, ellipsis), 0.0F,
                                  words.data(), words.data() + words.size(), &cut);
  write({box.min.x, top}, font, color, words.substr(0, cut - words.data()));
  write({box.min.x + kept.x, top}, font, color, ellipsis);
}

void paragraph(const Box& box, Font font, Ink color, std::string_view words) {
  // The extra pixel keeps a line that was measured to fit exactly from breaking.
  write(box.min, font, color, words, box.width() + 1.0F);
}

vec2 key_cap_size(std::string_view name) {
  return {std::max(px(18.0F), text_width(Font::small, name) + px(10.0F)), px(18.0F)};
}

void key_cap(const Box& box, std::string_view name, bool lit) {
  constexpr float radius = 5.0F;
  fill(box, lit ? ink::accent : ink::hover, radius);
  outline(box, ink::hairline, radius);
  text(box, Font::small, lit ? ink::on_accent : ink::text, name, Align::centre);
}

Clipped::Clipped(const Box& box) {
  canvas().PushClipRect(to_imgui(box.min), to_imgui(box.max), true);
}

Clipped::~Clipped() {
  canvas().PopClipRect();
}

Fade::Fade(float opacity) {
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, ImGui::GetStyle().Alpha * opacity);
}

Fade::~Fade() {
  ImGui::PopStyleVar();
}

}  // namespace cantrip::ui
