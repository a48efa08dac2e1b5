#pragma once

#include <any>
#include <numeric>
#include <optional>
#include <span>
#include <vector>

#include "alphametic/columns/fillings.hpp"
#include "alphametic/columns/open_equation.hpp"
#include "alphametic/columns/structure.hpp"
#include "alphametic/techniques/catalogue.hpp"
#include "alphametic/techniques/observations.hpp"
#include "alphametic/techniques/step.hpp"
#include "alphametic/text/phrases.hpp"
#include "framework/constraint.hpp"

namespace alphametic {

/// The most fillings that a step keeps track of.
constexpr std::size_t mostListed = 8;
/// The most open letters whose values a step may try out in an equation made from several columns.
constexpr int mostTriedLetters = 3;

/// The reason of a step that follows from one equation and nothing else.
struct EquationReason {
  const ColumnSum* source = nullptr;
  std::vector<Observation> observations{};  ///< If there are none, they are found when the step is put into words.
};

/// The base of the constraints that reason about one sum of columns.
class EquationRule : public framework::Constraint {
 public:
  /// Watches the variables of the columns, and those in `also`.
  EquationRule(Technique technique, ColumnSum source, const std::vector<Variable>& also = {});

  const ColumnSum& source() const { return source_; }
  std::vector<std::size_t> parts() const final { return source_.columns(); }

 protected:
  EquationReason reason() const { return {&source_}; }

  /// Keeps the values that are in some of the fillings.
  std::optional<Deduction> keepListed(const Board& board, const OpenEquation& equation,
                                      const std::vector<Filling>& fillings, std::any why) const;
  /// Strikes values that no filling has: all of them if the fillings are few enough to list, else those of one unknown.
  std::optional<Deduction> tryOut(const Board& board, OpenEquation equation, std::any why) const;
  /// What repeated calls of tryOut() would strike.
  static bool narrowTo(const Board& board, const OpenEquation& equation, std::vector<Values>& removals);
  /// How many fillings of this equation a reader can keep in view.
  static std::size_t listable(const OpenEquation& equation);

 private:
  ColumnSum source_;
};

/// The base of the rules that strike only what one equation does not allow, and say why by observations.
class ArgumentRule : public EquationRule {
 public:
  using EquationRule::EquationRule;

  /// The step that makes just these removals, if the equation allows none of them.
  std::optional<Deduction> argue(const Board& board, std::vector<Values> removals) const;
  std::optional<Deduction> repeat(const Board& board, const Deduction& step, Inquiry& inquiry) const override;

 protected:
  /// Whether a reader could be asked to argue about the equation on a board.
  virtual bool appliesTo(const Board& /*board*/) const { return true; }
  /// Each observation as an offer of its own, where the equation shows what is `found`.
  std::vector<Offer> offerObservations(const Board& board, std::optional<Deduction> found) const;

 private:
  Deduction argued(const Board& board, std::vector<Values> removals) const;
};

/// A common case of the column rule that has a name and a shorter argument.
class Pattern : public ArgumentRule {
 public:
  Pattern(Technique technique, const Structure& structure, std::size_t column, const std::vector<Variable>& also = {})
      : ArgumentRule(technique, ColumnSum(structure, {{column, 1}}), also) {}
  std::optional<Technique> coveredBy() const final { return technique::column; }
};

/// A column whose shape makes a short table of it.
class ShortTable final : public Pattern {
 public:
  using Applies = bool (*)(const OpenEquation& withIdle);
  ShortTable(Technique technique, const Structure& structure, std::size_t column, Applies applies = nullptr,
             std::size_t mostFillings = mostListed)
      : Pattern(technique, structure, column), mostFillings_(mostFillings), applies_(applies) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& inquiry) const override;

 private:
  std::size_t mostFillings_;
  Applies applies_;
};

/// The columns from the left, where people start: the leading ones say the most.
inline auto fromTheLeft(const Structure& structure) {
  std::vector<std::size_t> columns(structure.columns.size());
  std::iota(columns.rbegin(), columns.rend(), 0);
  return columns;
}

/// Adds to a step, made on `before`, the next one, if that is the same look at an equation and the two can be told as
/// one.
bool joinLook(const Board& before, Deduction& step, const Deduction& next);
/// The same for steps that follow one another from `board`, and for those inside their cases.
std::vector<Deduction> joinLooks(Board board, std::span<const Deduction> steps);

/// The carries among some removals and, after a list of ways, the letters that it leaves open.
std::vector<Variable> asidesOf(const Structure& structure, const Board& board, const std::vector<Values>& struck,
                               bool isList);

/// The narrator of a step whose reason is an EquationReason about one column.
void tellColumn(const Scene& scene, const Deduction& deduction, Step& step);

}  // namespace alphametic
