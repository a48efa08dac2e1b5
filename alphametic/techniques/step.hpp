#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/techniques/catalogue.hpp"
#include "framework/engine.hpp"

namespace alphametic {

struct CaseStory;

/// Words that link to a technique's lesson.
Text linked(std::string_view words, std::optional<Technique> technique);

/// The reason of a what-if step whose case the user went through.
struct Refuted {
  /// The moves from the supposition to the dead end, which Undo brings back. Null inside another case.
  std::shared_ptr<const std::vector<framework::Move>> abandoned{};
};

/// A deduction or a user's move, in words.
struct Step {
  std::optional<Technique> technique;  ///< Nothing for the user's own move.
  Text text;
  std::vector<std::size_t> columns;      ///< Among the structure's columns.
  std::optional<std::size_t> block;      ///< The equation that it rests on, if any.
  std::optional<std::size_t> condition;  ///< The puzzle's condition that it rests on, if any.
  std::vector<std::size_t> numbers;      ///< Among the structure's, if it is about whole numbers.
  bool isOfFigure = false;               ///< It rests on the whole of the figure that ends with its block.
  std::vector<Values> removed;
  bool contradiction = false;
  std::vector<CaseStory> cases;
  Text supposes;  ///< For the user's choice: "S = 2".

  /// The letters and carries that its argument is about.
  std::vector<Variable> subjects;
  /// A relation between its two subjects that the step shows, such as "N = E + 1".
  std::string relation;
  /// The fillings behind it, if there are more than the text lists. They are worked out only when someone looks.
  std::function<Table()> table;
  bool citesTable = false;  ///< The text is no proof without the table, so a document prints both.

  std::shared_ptr<const Deduction> tries;  ///< If it is a table of tries.
  /// What goes with it unlisted: values of hidden variables and, in a worked solution, the digits that its solved
  /// letters take.
  std::vector<Values> implied;

  /// What it shows of the value that a question asks for.
  struct Verdict {
    enum class Kind : std::uint8_t { equals, atMost, atLeast, counts };
    Kind kind = Kind::equals;
    std::int64_t value = 0;
  };
  std::optional<Verdict> verdict;
  std::vector<Values> passedOver;  ///< What its table does not try, as it could not beat the example.
  Assignment witness;              ///< The solution that it shows as an example, if any.

  std::string_view id() const;
  std::string_view title() const;
  /// The technique to learn in order to find such a step. Nothing for the user's own move.
  std::optional<Technique> idea() const;
  Text linkedTitle() const { return linked(title(), idea()); }
  ToldLine told() const { return {text, citesTable ? table() : Table{}}; }
  /// Cases at all depths.
  std::size_t caseCount() const;
  /// Itself, the steps of its cases, and the rows of its tries.
  std::size_t lineCount() const;
  /// Takes a board to what it is after the step.
  void applyTo(Board& board) const;
  /// Makes a table part of the argument.
  void cite(Table fillings);
};

struct CaseStory {
  Values assumption;
  Text text;                ///< What is supposed: "E is at most 4".
  std::vector<Step> steps;  ///< The last is the dead end.
};

/// The first wording that gives a reader few enough quantities to hold, or else the last.
Text firstThatFits(std::initializer_list<Text> wordings);

/// "S = 2 and R = 4".
Text suppositionText(const Scene& scene, const std::vector<Values>& kept);

/// Puts a deduction into words. `before` is the board that it was made on.
Step narrate(const Structure& structure, const Board& before, const Deduction& deduction);

/// The same for deductions that follow one another from `board`.
std::vector<Step> narrateInTurn(const Structure& structure, Board board, std::span<const Deduction> deductions);

/// The technique to learn in order to find a deduction. Nothing for the user's own move.
std::optional<Technique> ideaOf(const Deduction& deduction);

/// The dead end of a board on which a user's move has left a variable empty.
Step narrateEmpty(const Structure& structure, Variable variable);

}  // namespace alphametic
