#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "alphametic/puzzle/puzzle.hpp"
#include "alphametic/reading/glyph.hpp"

// The arithmetic of a problem, in any layout, once the sentences have been taken away. `text` is UTF-8 with "\n" line
// ends. Both functions throw InputError.
namespace alphametic {

/// The rules that hold before the figures are read.
struct Setting {
  Options options;
  DigitRules digitRules{};
  Folding folding = Folding::usual;
};

/// Every sign means what it always does. Lines above the figures become the title.
Puzzle readLiterally(std::string_view text, const Setting& setting);

struct Figures {
  Puzzle puzzle;
  /// What was not taken literally, or might not be meant so: "“*” is read as a blank". Lower case, with no full stop.
  std::vector<std::string> notes{};
};

/// The literal reading, unless it fails or has no solution and a conventional one does better.
Figures readFigures(std::string_view text, const Setting& setting);

}  // namespace alphametic
