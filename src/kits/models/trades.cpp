#include "kits/models/trades.hpp"

namespace cantrip::models {
namespace {

struct TradeFacts {
  std::string_view name;
  std::optional<MaterialPlan> usual;
};

MaterialPlan weathered(Pattern pattern, std::optional<uint> color = {}) {
  return {.color = color ? srgb(*color) : traits_of(pattern).color,
          .pattern = pattern,
          .weathering = 0.6F,
          .given = {"color"}};
}

MaterialPlan untextured(uint color, float roughness, uint emissive = 0) {
  return {.color = srgb(color),
          .roughness = roughness,
          .emissive = srgb(emissive),
          .given = {"color", "roughness", "emissive"}};
}

const TradeFacts& facts_of(Trade trade) {
  static const std::map<Trade, TradeFacts> all{
      {Trade::main, {}},
      {Trade::ends, {"ends"}},
      {Trade::rock, {"", MaterialPlan{.pattern = Pattern::rock}}},
      {Trade::walls, {"walls", weathered(Pattern::plaster)}},
      {Trade::gables, {"gables", weathered(Pattern::plaster)}},
      {Trade::roof, {"roof", weathered(Pattern::slates)}},
      {Trade::trim, {"trim", weathered(Pattern::timber)}},
      {Trade::footing, {"footing", weathered(Pattern::rubble)}},
      {Trade::dressings, {"dressings", weathered(Pattern::rock, 0x9a9283)}},
      {Trade::door, {"door", weathered(Pattern::timber, 0x6a4a30)}},
      {Trade::shutters, {"shutters", weathered(Pattern::timber, 0x4b6156)}},
      {Trade::sashes, {"sashes", untextured(0xbdb5a3, 0.7F)}},
      {Trade::glass, {"glass", untextured(0x14181c, 0.08F)}},
      {Trade::lit_glass, {"litGlass", untextured(0x14181c, 0.08F, 0x84603a)}},
      {Trade::iron, {"iron", untextured(0x1f1c1a, 0.6F)}},
      {Trade::pots, {"pots", untextured(0x84513a, 0.85F)}},
  };
  return all.at(trade);
}

}  // namespace

std::string_view trade_name(Trade trade) {
  return facts_of(trade).name;
}

const MaterialPlan* usual_material(Trade trade) {
  const std::optional<MaterialPlan>& usual = facts_of(trade).usual;
  return usual ? &*usual : nullptr;
}

}  // namespace cantrip::models
