#pragma once

#include "ui/controllers/assistant/cards.hpp"

// The cards about how a text was read, or why it was not.
namespace alphametic::ui {

/// Passage by passage. `news` is what has just been changed.
Card accountCard(const Document& document, Assistant& assistant, const Text& news = {});
/// For a source that was refused. It offers rules under which a text with too many letters can be read.
Card refusalCard(const Text& name, const Opened& opened, const ReadingRules& rules, Assistant& assistant);
/// A sentence that quotes the first passage which is not understood. Empty if there is none.
Text gapText(const Account& account);

/// Empty unless a passage is not understood.
Text worksheetRefusal(const Account& account);
Card earlierWorkCard(const SavedWork& earlier, Assistant& assistant, std::function<void()> startAfresh);
/// For a file that holds several.
Card puzzleListCard(const Text& file, const std::vector<std::string>& texts, const ReadingRules& rules,
                    Assistant& assistant);

}  // namespace alphametic::ui
