#pragma once

#include <stop_token>

#include "alphametic/rules/model.hpp"
#include "alphametic/wording/step.hpp"

namespace alphametic {

/// Where reasoning has come to.
enum class Status : std::uint8_t {
  solved,
  stuck,          ///< The techniques that are on find nothing more.
  contradiction,  ///< The board has no solution.
  ambiguous,      ///< Every candidate left belongs to some solution.
};
std::string_view nameOf(Status status);

/// A user's move.
struct Prod {
  enum class Kind : std::uint8_t { select, discard };
  Kind kind = Kind::select;
  Variable variable{};
  int value = 0;

  Deduction on(const Board& board) const {
    return kind == Kind::select ? framework::selection(board, variable, value)
                                : framework::discard(board, variable, value);
  }
};

/// Reads "S=9". The name may also be a carry's, as in "α=1". Throws InputError.
Prod parseProd(const Structure& structure, Prod::Kind kind, std::string_view text);

struct ExplainOptions {
  TechniqueSet techniques = allTechniques;
  std::vector<Prod> prods;  ///< Made after the givens and the zero rule, before all else.
  std::stop_token stop;
};

/// A puzzle reasoned through as far as it goes, not yet put into words.
struct Reasoning {
  Status status = Status::stuck;
  bool tooLong = false;  ///< Stuck because a proof would run to thousands of steps.
  bool stopped = false;  ///< Stuck because it was told to stop.
  std::vector<Deduction> steps;
  std::optional<Deduction> deadEnd;
  Board board;  ///< After the last step.
};

Reasoning reason(const Model& model, const ExplainOptions& options = {});
/// Goes on from steps that have been made already.
Reasoning reasonOn(const Model& model, std::span<const Deduction> steps, const ExplainOptions& options);

/// How things stand on a board where the inquiry has found no step.
Status statusWhenIdle(const Model& model, const Board& board, const framework::Inquiry& inquiry);

/// Reasoning in words.
struct Explanation {
  Status status = Status::stuck;
  std::vector<Step> steps;
  std::optional<Step> deadEnd;
  Board board;
  std::string ending;  ///< One or two sentences on how it ends.
  bool tooLong = false;
  bool stopped = false;

  std::size_t caseCount() const;
};

Explanation explain(const Model& model, const Reasoning& reasoning);
/// Only the steps that remove one candidate. If none does, the explanation is empty and its ending says so.
Explanation explainWhyNot(const Model& model, const Reasoning& reasoning, Variable variable, int value,
                          const std::stop_token& stop = {});

/// "D can be 2 or 5; Y can be 3 or 6": the letters that a board leaves open.
std::string choicesText(const Structure& structure, const Board& board);

}  // namespace alphametic
