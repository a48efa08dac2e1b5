#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "alphametic/columns/fillings.hpp"
#include "alphametic/techniques/step.hpp"
#include "framework/tables.hpp"

namespace alphametic {

/// A rule whose ways can be a cell of a table of tries, with the words for that.
class TriedRule : public framework::Triable {
 public:
  /// What it reads.
  struct Place {
    std::optional<std::size_t> column{};
    std::optional<std::size_t> block{};
    std::optional<std::size_t> condition{};
    int lastDigits = 0;
    std::string_view kind{};  ///< Its name in JSON, if the others do not tell.
    std::vector<std::size_t> numbers{};
    std::vector<ColumnSum::Part> combined{};
  };

  virtual Place place() const = 0;
  virtual Text heading() const = 0;
  /// The sentences with which a table opens that starts here.
  virtual Text opening(const Scene& scene) const = 0;
  /// What its first way comes after, if the figure does not show what the ways have to meet.
  virtual Text premise(const Scene& /*scene*/) const { return {}; }
  virtual Text wayText(const Scene& scene, const std::vector<Variable>& open, const Filling& way) const;
  /// Why it has no way, in a few words.
  virtual Text deadEndText(const Scene& scene, const std::vector<Variable>& open) const = 0;
  /// Whether it has no way on a board, where the solved letters have taken their digits.
  bool failsOn(const Scene& scene, const std::vector<Variable>& open) const;
};

/// Null for a table of one variable's candidates.
inline const TriedRule* ruleOf(const Deduction& table) { return dynamic_cast<const TriedRule*>(table.source); }

/// How many rows like it a row stands for, as some of its letters can be swapped.
std::int64_t ordersOf(const Deduction& table, const framework::Case& row);

/// What is said at the end of a row that does not fail, given its board and how many rows it stands for.
struct RowEnding {
  std::function<Text(const Board& row, std::int64_t orders)> words{};
  bool isSolution = true;
};

/// Gives a step a table, and returns the sentences with which it opens.
Text openTable(const Scene& scene, const Deduction& table, Step& step, RowEnding ending = {});

/// The narrator of a table, which is a dead end if no row survives.
void tellTable(const Scene& scene, const Deduction& table, Step& step);

}  // namespace alphametic
