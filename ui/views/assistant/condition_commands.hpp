#pragma once

#include <wx/window.h>

#include "ui/controllers/assistant/assistant.hpp"
#include "ui/views/kit/menus.hpp"

// Changing a problem's conditions, one at a time.
namespace alphametic::ui {

void askForCondition(wxWindow* parent, Assistant& assistant);
/// For the first passage that was not understood.
void askForRestatement(wxWindow* parent, Assistant& assistant);
/// For a relation that the user notes as a move.
void askForNote(wxWindow* parent, Assistant& assistant);
/// An item for each condition, rule and question.
MenuItems removalMenu(Assistant& assistant);

}  // namespace alphametic::ui
