// Rows that take up a world's tools, and that reset it.
#pragma once

#include "scene/handheld/menu.hpp"
#include "scene/world_work.hpp"

namespace cantrip {

/// It is ticked while its tool is in hand, and a tap then puts that away.
MenuEntry tool_entry(Menu& menu, const ToolChoice& choice);

/// Shows which of a world's tools is in hand, and opens the page of them.
MenuEntry tools_entry(const World& world, std::string title, std::size_t page);

/// Fills that page.
void stock_tools(Menu& menu, MenuPage& page, const World& world);

MenuEntry reset_entry(Menu& menu, const World& world);

}  // namespace cantrip
