#pragma once

#include "ui/controllers/assistant/workspace.hpp"

namespace alphametic::ui {

/// How the text was read, passage by passage. `news` is what has just been changed.
Card accountCard(Workspace& work, const Text& news = {});
void showAccount(Workspace& work);
/// Records that the first passage which is not understood does not matter.
void setGapAside(Workspace& work);
/// No count or answer is shown while a passage is not understood: the user is asked about that instead.
bool asksAboutGap(Workspace& work);

/// A sentence that quotes the first passage which is not understood. Empty if there is none.
Text gapText(const Account& account);
/// Empty unless a passage is not understood.
Text worksheetRefusal(const Account& account);

}  // namespace alphametic::ui
