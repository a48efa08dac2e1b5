#pragma once

#include "ui/views/kit/menus.hpp"
#include "ui/views/kit/text_view.hpp"

namespace alphametic::ui {

using HelpText = std::vector<TextView::Paragraph>;
HelpText rulesText();
HelpText strategyText();

struct HelpPage {
  std::string name;
  std::function<HelpText()> text;
};
/// The manual's pages, in order. The last topic has a page for each technique.
enum class HelpTopic : std::uint8_t { keys, assistant, notation, worksheets, about, techniques };
std::vector<HelpPage> helpPages(const MenuItems& menuBar);

/// Opens the manual, `further` pages into a topic. It can stay open while one works.
void showHelp(wxWindow* owner, const MenuItems& menuBar, HelpTopic topic, int further = 0);

}  // namespace alphametic::ui
