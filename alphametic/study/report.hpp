#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/columns/paper.hpp"
#include "alphametic/study/explanation.hpp"

// An explanation as a document.
namespace alphametic {

/// One line of an explanation, with the steps of its cases below it, one level deeper.
struct OutlineLine {
  int depth = 0;
  std::string number;  ///< "7", or "7.2" inside the case of step 7.
  const Step* step = nullptr;
  /// The sum to draw above the line, with the digits that are known and the carries that are known or named.
  std::optional<Paper> drawing{};
};

/// The lines point into the explanation.
std::vector<OutlineLine> outlineOf(const Structure& structure, const Explanation& explanation);

/// What a reader has to know before the first line.
Text prefaceOf(const Structure& structure, const Explanation& explanation);

std::string toPlainText(const Model& model, const Explanation& explanation);
std::string toMarkdown(const Model& model, const Explanation& explanation);
/// One object on one line, as docs/command-line.md describes.
std::string toJson(const Model& model, const Explanation& explanation);

/// The puzzle, with its base and zero rule, of a text that toMarkdown() wrote. Nothing for any other text.
std::optional<Puzzle> puzzleOfMarkdown(std::string_view text);

}  // namespace alphametic
