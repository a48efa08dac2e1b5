#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "ui/views/kit/menus.hpp"
#include "ui/views/kit/text_view.hpp"

namespace alphametic::ui {

using HelpText = std::vector<Paragraph>;
HelpText rulesText();
HelpText strategyText();

struct HelpPage {
  std::string name;
  std::function<HelpText()> text;
};
/// The manual's pages, in order.
enum class HelpTopic : std::uint8_t { keys, assistant, notation, worksheets, about };
std::vector<HelpPage> helpPages(const MenuItems& menuBar);

/// Opens the manualat a topic. It can stay open while one works.
void showHelp(wxWindow* owner, const MenuItems& menuBar, HelpTopic topic);

}  // namespace alphametic::ui
