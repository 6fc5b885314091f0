#include "editor/panel/cost_page.hpp"

#include <numeric>

#include "editor/commands/effect_commands.hpp"
#include "editor/panel/selection_card.hpp"
#include "editor/ui/buttons.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr double seconds_a_cost_reading = 0.3;
constexpr float cost_row_height = 22.0F;
constexpr float cost_head_height = 38.0F;
constexpr float cost_foot_height = 10.0F;
constexpr float budget_rows_height = 30.0F * budget_lines.size();

bool is_interface_pass(const gpu::PassTime& pass) {
  return pass.name == "upscale" || pass.name == "interface" || pass.name == "upload" ||
         pass.name == "present" || pass.name == "keep";
}

void draw_cost_head(Box& card, std::string_view title, std::string_view total,
                    Ink color = ink::text) {
  fill(card, ink::raised, 10.0F);
  outline(card, faded(ink::hairline, 0.5F), 10.0F);
  Box head = card.cut_top(px(cost_head_height)).inset(px(16.0F), 0.0F);
  text(head.cut_right(text_width(Font::strong, total)), Font::strong, color, total);
  text(head, Font::strong, ink::text, title);
}

/// `share` of the bar is filled, and `reach` of it could be.
void draw_cost_row(Box row, std::string_view title, std::string_view figure, float share,
                   float reach, bool is_lit = false) {
  row = row.inset(px(16.0F), 0.0F);
  text(row.cut_left(px(104.0F)), Font::body, is_lit ? ink::accent : ink::label, title);
  text(row.cut_right(px(112.0F)), Font::small, ink::label, figure, Align::right);
  const Box bar = row.band(px(4.0F));
  const auto part = [&](float amount) {
    return Box(bar).cut_left(std::max(std::round(bar.width() * saturate(amount)), bar.height()));
  };
  fill(part(reach), ink::track, pill);
  if (share > 0.0F) {
    fill(part(share), ink::accent, pill);
  }
}

ShortText amount_text(const BudgetLine& line, std::uint64_t amount) {
  return line.unit.empty() ? count_text(amount)
                           : ShortText("{} {}", line.text_of(amount), line.unit);
}

void draw_budget_row(Studio& studio, Box& card, const BudgetLine& line,
                     std::optional<std::uint64_t> budget, const Cost& cost) {
  const IdScope scope(line.key);
  const ShortText content = budget ? ShortText("{}", line.in_units(*budget)) : ShortText("");
  const ShortText shown = budget
                              ? amount_text(line, *budget)
                              : ShortText("Follows the cost, {}",
                                          std::string_view(amount_text(line, cost.*line.amount)));
  const Box box = card_row(card, line.title, line.help);
  if (const auto typed =
          text_field("##budget", box,
                     {.content = content, .shown = shown, .align = Align::left, .framed = true})) {
    studio.later([what = std::string(line.key), words = std::string(*typed)](Studio& own) {
      set_effect_budget(own, what, words);
    });
  }
}

}  // namespace

void CostPage::add_frame(const gpu::FrameStats& stats, double frame_seconds) {
  if (std::ranges::all_of(stats.passes, is_interface_pass)) {
    // The picture has come to rest, and the last that was rendered is the one on show.
    summed_seconds_ = seconds_a_cost_reading;
  } else {
    for (const gpu::PassTime& pass : stats.passes) {
      auto sum = std::ranges::find(sums_, pass.name, &gpu::PassTime::name);
      (sum != sums_.end() ? *sum : sums_.emplace_back(pass.name)).milliseconds += pass.milliseconds;
    }
    ++summed_frames_;
    summed_seconds_ += frame_seconds;
  }
  if (summed_seconds_ >= seconds_a_cost_reading && summed_frames_ > 0) {
    shown_.assign(sums_.begin(), sums_.end());
    std::erase_if(shown_, is_interface_pass);
    for (gpu::PassTime& pass : shown_) {
      pass.milliseconds /= summed_frames_;
    }
    sums_.clear();
    summed_frames_ = 0;
  }
  summed_seconds_ = summed_frames_ > 0 ? summed_seconds_ : 0.0;
}

void CostPage::count_particles(Studio& studio) {
  const Effect& effect = *studio.effect();
  if (costed_.first != studio.session.revision() || costed_.second != effect.id()) {
    costed_ = {studio.session.revision(), effect.id()};
    cost_ = effect.cost();
    layers_.clear();
    for (const EffectLayer& layer : effect.data().layers) {
      if (const std::uint64_t most = cost_of(effect, layer).particles; most > 0) {
        layers_.push_back({layer.id, 0, most, layer.leader != nullptr});
      }
    }
  }
  const std::optional<uint> cast = studio.cast();
  for (LayerCost& layer : layers_) {
    scratch_.clear(studio.scene().standing_place());
    if (cast) {
      studio.session.survey().draw_layer(*cast, *find_layer(effect, layer.id), scratch_);
    }
    layer.alive = scratch_.counts.particles;
  }
}

void CostPage::draw_passes(const Counters& counters, Box card) const {
  double total = 0.0;
  double longest = 1e-6;
  for (const gpu::PassTime& pass : shown_) {
    total += pass.milliseconds;
    longest = std::max(longest, pass.milliseconds);
  }
  draw_cost_head(card, counters.software_device ? "Passes, in software" : "GPU time",
                 ShortText("{:.2f} ms", total));
  for (const gpu::PassTime& pass : shown_) {
    draw_cost_row(card.cut_top(px(cost_row_height)), pass.name,
                  ShortText("{:.2f} ms", pass.milliseconds),
                  static_cast<float>(pass.milliseconds / longest), 1.0F);
  }
  text(card.cut_top(px(cost_row_height)).inset(px(16.0F), 0.0F), Font::small, ink::muted,
       ShortText("{} draws, at {:.0f}% of the viewport's size", counters.draws,
                 counters.render_scale * 100.0F));
}

void CostPage::draw_particles(Studio& studio, Box card) const {
  const EffectData& effect = studio.effect()->data();
  const std::uint64_t budget = allowance(effect.budget, cost_).particles;
  std::uint64_t alive = 0;
  float largest = 1.0F;
  for (const LayerCost& layer : layers_) {
    alive += layer.alive;
    largest = std::max(largest, static_cast<float>(std::max(layer.most, layer.alive)));
  }
  draw_cost_head(card, "Particles",
                 ShortText("{} of {}", std::string_view(count_text(alive)),
                           std::string_view(count_text(budget))),
                 alive > budget ? ink::danger : ink::text);
  const Box heading = card.cut_top(px(cost_row_height)).inset(px(16.0F), 0.0F);
  text(heading, Font::caps, ink::muted, "Layer");
  text(heading, Font::caps, ink::muted, "Alive / at most", Align::right);
  for (const LayerCost& layer : layers_) {
    const IdScope scope(layer.id);
    const Box row = card.cut_top(px(cost_row_height));
    const Touch state = touch("layer", row);
    draw_cost_row(
        row, layer.id,
        ShortText("{} / {}{}", std::string_view(count_text(layer.alive)),
                  std::string_view(count_text(layer.most)), layer.plays_on_beats ? " a beat" : ""),
        static_cast<float>(layer.alive) / largest, static_cast<float>(layer.most) / largest,
        state.lit() || layer.id == studio.selection.layer);
    if (state.clicked) {
      studio.later([id = layer.id](Studio& own) { own.selection.layer = id; });
    }
  }
  card.cut_top(px(4.0F));
  for (std::size_t index = 0; index < budget_lines.size(); ++index) {
    draw_budget_row(studio, card, budget_lines[index], effect.budget[index], cost_);
  }
}

void CostPage::draw(Studio& studio, const Counters& counters, const Box& box) {
  const auto card_height = [](std::size_t rows) {
    return px(cost_head_height) + px(cost_row_height) * rows + px(cost_foot_height);
  };
  float particles_height = 0.0F;
  if (studio.effect() != nullptr) {
    count_particles(studio);
    particles_height = card_height(layers_.size() + 1) + px(budget_rows_height) + px(4.0F);
  }
  const float passes_height = card_height(shown_.size() + 1);
  const ScrollArea area("cost", box, particles_height + passes_height + px(12.0F), false);
  Box column = area.content();
  if (studio.effect() != nullptr) {
    draw_particles(studio, column.cut_top(particles_height));
    column.cut_top(px(4.0F));
  }
  draw_passes(counters, column.cut_top(passes_height));
}

}  // namespace cantrip
