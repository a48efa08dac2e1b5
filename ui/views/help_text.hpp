#pragma once

#include "alphametic/techniques/catalogue.hpp"
#include "ui/views/kit/menus.hpp"
#include "ui/views/kit/text_view.hpp"

namespace alphametic::ui {

using HelpText = std::vector<TextView::Paragraph>;

HelpText rulesText();
HelpText strategyText();
HelpText assistantText();
HelpText worksheetText();
/// How puzzles may be written.
HelpText notationText();
/// The keys of the menu bar, and those that are in no menu.
HelpText keysText(const MenuItems& menuBar);
/// What a technique is, and a step in which the solver uses it.
HelpText techniqueText(const TechniqueInfo& info);
HelpText aboutText();

}  // namespace alphametic::ui
