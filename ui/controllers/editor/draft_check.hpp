// What a problem that is being typed comes to.
#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "ui/controllers/card.hpp"
#include "ui/controllers/editor/figure_draft.hpp"

namespace alphametic::ui {

struct ProblemDraft {
  std::optional<FigureDraft> figure{};  ///< Nothing for one that is typed as a line.
  std::string line{};
  std::string clauses{};  ///< Conditions, rules and the question, one on each line.
  Options options{};
  std::vector<std::string> spelled{};  ///< Lines of `clauses` that the program wrote, and so reads back as they are.

  /// Throws InputError.
  Puzzle read() const;
};

struct DraftCheck {
  Message message;
  std::vector<FigureDraft::Square> suspects{};  ///< Changing any one of these would give a solution.
};

/// Counts the solutions or, if there is none, looks for the slip. May take long.
DraftCheck checkDraft(const ProblemDraft& draft, const std::stop_token& stop);

}  // namespace alphametic::ui
