#pragma once

#include <nlohmann/json.hpp>

#include "tests/support/written_puzzle.hpp"

namespace alphametic::test {

using nlohmann::json;

/// Throws std::logic_error with the fault and the step's text.
void demand(bool condition, const std::string& fault, const json& step);

/// Decides by brute force what follows from the part of a puzzle that a step cites. It shares no code with the solver.
class Oracle {
 public:
  Oracle(const json& explanation, ZeroRule zeros)
      : base_(explanation.at("base")), puzzle_(explanation.at("puzzle"), {base_, zeros}, explanation.at("carries")) {}

  /// Of a step or a table.
  const WrittenEquation& equationOf(const json& part) const;
  static Ways waysToFill(const Weights& column, const Names& board);
  /// With `heedsNumbers`, without those in which a word has a value that is ruled out.
  Ways waysAt(const json& tries, const Names& board, bool heedsNumbers = true) const;
  /// The values that a word has left.
  Ways valuesOf(const Formula& word, const Names& board, std::size_t most = SIZE_MAX) const;
  static Formula wordOf(const json& cells);
  /// `before` is the board as the step found it, which decides how many letters it had to try out.
  bool isRefuted(const json& step, const Names& board, const Names& before) const;

 protected:
  int base_;
  WrittenPuzzle puzzle_;

 private:
  const WrittenCondition& conditionOf(const json& part) const;
  static Weights combined(const json& step, const WrittenEquation& equation, const std::vector<std::int64_t>& times);
  bool isRefutedWithoutColumns(const json& step, Names board) const;
  /// Several columns must make one equation with at most three open letters: anything wider is a hidden search.
  bool someCombinationRefutes(const json& step, std::vector<std::int64_t>& times, const Names& board,
                              const Names& before) const;
  const Balance& numbersOf(const json& part) const;
  bool figureFails(const json& step, const Names& board) const;
  bool isRefutedAsNumbers(const json& step, const Names& board) const;
  static Weights castOut(const WrittenEquation& equation, int sign);
  bool someRowIsTooLong(const Names& board) const;
};

}  // namespace alphametic::test
