#pragma once

// The answers that a problem offers.

#include <string>
#include <vector>

#include "alphametic/reading/scan/scan.hpp"

namespace alphametic::reading {

struct Choice {
  std::string label;         ///< As it is written, or a letter for its place in the list.
  std::string value;         ///< Without spaces and in capitals. Empty for one such as "none of these".
  bool isOtherwise = false;  ///< It is right if no other is.
};

struct Choices {
  std::vector<Choice> all;
  std::size_t length = 0;  ///< In tokens.
};

/// The list that starts at the first token, and may run over several lines. One without labels must follow a question.
Choices choicesAt(Run tokens, bool followsQuestion);

}  // namespace alphametic::reading
