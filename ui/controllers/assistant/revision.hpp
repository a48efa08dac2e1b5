#pragma once

#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "ui/controllers/assistant/document.hpp"

namespace alphametic::ui {

/// A change that the user makes to the problem that they are working on.
struct Revision {
  /// With `restatesGap`, what is added stands for the first passage that was not understood. Throws InputError if
  /// what is left is no puzzle.
  Revision(const Document& document, const Puzzle& changed, bool restatesGap = false);

  Puzzle puzzle;
  Account account;
  // Clauses, as in the one-line spelling.
  std::vector<std::string> added;
  std::vector<std::string> removed;
};

struct Revised {
  std::shared_ptr<Document> document;
  Text news;                   ///< What has changed, and what became of the moves.
  bool isSameProblem = false;  ///< Only the moves differ.
};

/// May take long.
Revised revise(const SavedWork& work, const Revision& revision, const std::stop_token& stop);

}  // namespace alphametic::ui
