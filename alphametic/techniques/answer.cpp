#include "alphametic/techniques/answer.hpp"

#include <algorithm>
#include <any>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "alphametic/puzzle/exact.hpp"
#include "alphametic/search/answer.hpp"
#include "alphametic/techniques/premises.hpp"
#include "alphametic/techniques/tries.hpp"
#include "alphametic/text/equations.hpp"
#include "alphametic/text/numbers.hpp"
#include "alphametic/text/puzzle_text.hpp"

namespace alphametic {
namespace {

/// It finds nothing by itself: which lines answer a question depends on the answer.
class Answering final : public framework::Constraint {
 public:
  Answering() : Constraint(technique::answer, {}) {}
  std::optional<Deduction> examine(const Board& /*board*/, Inquiry& /*inquiry*/) const override { return std::nullopt; }
};

class AnswerTeller {
 public:
  AnswerTeller(const Structure& structure, const Asked& asked) : structure_(structure), asked_(asked) {}

  Text example(const Assignment& digits) const {
    return say("*{Subject} can be {value}*: {solution}.",
               {{"subject", subject()}, {"value", value()}, {"solution", exampleText(structure_.puzzle, digits)}});
  }

  /// What can be seen on a board without trying.
  Text settled(const Board& board, Step& step) const {
    const Scene scene{structure_, board};
    if (asked_.verdict().kind != Kind::equals) {
      std::vector<Variable> open = asked_.openUnknowns(board);
      if (asked_.number() != nullptr && asked_.number()->variable) open.push_back(*asked_.number()->variable);
      const Premises premises =
          premisesFor(scene, open, {}, [&](const Board& looser) { return asked_.isSettledOn(looser); });
      const Text bound = say(isLargest() ? "*{subject} is at most {value}*" : "*{subject} is at least {value}*",
                             {{"subject", subject()}, {"value", value()}});
      return say(premises.empty() ? "With the digits that are left, {bound}." : "{Bound}.",
                 {{"bound", since(scene, premises, bound)}});
    }
    const Asked::Value found = asked_.valueOn(board).value_or(Asked::Value{});
    std::vector<Values> open;
    for (const Variable unknown : asked_.openUnknowns(board)) open.push_back({unknown, board[unknown]});
    if (found.stretches.empty())
      return say("{Choices}. Whichever is which, *{claim}*.",
                 {{"choices", premisesText(scene, open)}, {"claim", equalsText()}});
    std::vector<Text> whole;
    std::vector<Text> brief;
    for (Asked::Stretch stretch : found.stretches) {
      const bool isAll = stretch.columns.size() == structure_.columns.size();
      const Text where = isAll ? "the place values" : columnsName(structure_, stretch.columns);
      const Text before = collectedText(scene, stretch.equation);
      const char* pattern = std::abs(stretch.equation.divideOut()) == 1 ? "from {where}, {after}"
                                                                        : "from {where}, {before}, which is {after}";
      brief.push_back(collectedText(scene, stretch.equation));
      whole.push_back(say(pattern, {{"where", where}, {"before", before}, {"after", brief.back()}}));
      if (structure_.blocks.size() == 1)
        step.columns.insert(step.columns.end(), stretch.columns.begin(), stretch.columns.end());
    }
    const Text end = say("So *{claim}*.", {{"claim", equalsText()}});
    return firstThatFits({say("{Sums}.", {{"sums", joined(whole, "; ")}}).then(end),
                          say("The columns give {sums}.", {{"sums", listOf(brief)}}).then(end),
                          say("Add up what the columns say.").then(end)});
  }

  /// What a row of the table comes to.
  Text rowEnding(const Board& row, std::int64_t orders) const {
    if (asked_.verdict().kind == Kind::counts) {
      if (asked_.subject().empty()) return orders == 1 ? Text() : say("{count} solutions", {{"count", orders}});
      return typeset(spellAsked(structure_.puzzle, asked_.subject(), structure_.digitsOn(row)).value_or("no value"));
    }
    if (asked_.verdict().kind != Kind::equals)
      return say(isLargest() ? "no more than {value}" : "no less than {value}", {{"value", value()}});
    std::vector<Text> sums;
    for (Asked::Stretch stretch : asked_.valueOn(row).value_or(Asked::Value{}).stretches) {
      stretch.equation.divideOut();
      sums.push_back(collectedText({structure_, row}, stretch.equation));
    }
    return say(sums.empty() ? "gives {value}" : "{sums}, which gives {value}",
               {{"sums", listOf(sums)}, {"value", value()}});
  }

  Text aroundTable(const Text& opening, const Deduction& table) const {
    const std::initializer_list<Argument> slots{
        {"opening", opening}, {"subject", subject()}, {"value", value()}, {"claim", equalsText()}};
    if (asked_.verdict().kind == Kind::equals) return say("{opening} Each row fails, or gives *{claim}*.", slots);
    if (asked_.verdict().kind != Kind::counts) {
      return say(isLargest() ? "Could {subject} be more than {value}? {opening} *Nothing beats {value}*."
                             : "Could {subject} be less than {value}? {opening} *Nothing beats {value}*.",
                 slots);
    }
    if (!asked_.subject().empty()) return say("{opening} *The ticked rows give every value of {subject}*.", slots);
    return say("{opening} The ticked rows make *{count}*.",
               {{"opening", opening}, {"count", counted(static_cast<std::uint64_t>(solutionsIn(table)), "solution")}});
  }

 private:
  using Kind = Step::Verdict::Kind;

  bool isLargest() const { return asked_.verdict().kind == Kind::atMost; }
  Text subject() const { return asked_.subject().empty() ? Text() : subjectText(structure_.puzzle); }
  Text value() const {
    return figuresText(asked_.subject().size() == 1 ? structure_.base() : 10, asked_.verdict().value);
  }
  Text equalsText() const {
    return say(structure_.puzzle.blankCount == 0 ? "{subject} = {value}" : "{subject} is {value}",
               {{"subject", subject()}, {"value", value()}});
  }

  const Structure& structure_;
  const Asked& asked_;
};

void tellAnswer(const Scene& scene, const Deduction& deduction, Step& step) {
  const auto& why = std::any_cast<const AnswerReason&>(deduction.reason);
  const Structure& structure = scene.structure;
  const AnswerTeller teller(structure, *why.asked);
  step.subjects = why.asked->openUnknowns(scene.board);
  step.witness = why.example;
  if (!why.example.empty()) {
    step.text = teller.example(why.example);
    return;
  }
  step.verdict = why.asked->verdict();
  if (!why.table) {
    step.text = teller.settled(scene.board, step);
    if (!step.columns.empty()) step.block = 0;
    return;
  }
  const Board doubted = why.asked->doubtedOn(scene.board);
  for (std::size_t at = 0; at < doubted.size(); ++at) {
    const Variable variable = framework::variableAt(at);
    if (doubted[variable] != scene.board[variable])
      step.passedOver.push_back({variable, scene.board[variable] - doubted[variable]});
  }
  const RowEnding ending{[&structure, asked = why.asked](const Board& row, std::int64_t orders) {
                           return AnswerTeller(structure, *asked).rowEnding(row, orders);
                         },
                         step.verdict->kind == Step::Verdict::Kind::counts};
  const Text opening = openTable(scene.on(doubted), *why.table, step, ending);
  std::vector<Values> needed = why.asked->hopelessOn(scene.board);
  if (!needed.empty() && !structure.isShown(needed.back().variable)) needed.pop_back();
  const bool isExtreme =
      step.verdict->kind == Step::Verdict::Kind::atMost || step.verdict->kind == Step::Verdict::Kind::atLeast;
  const Text ways =
      say(needed.empty() ? "Try each way." : "Then {facts}; try each way.", {{"facts", factsText(scene, needed)}});
  step.text = teller.aroundTable(isExtreme ? firstThatFits({ways, "Try each way."}) : opening, *why.table);
  if (isExtreme) step.columns.clear();
}

void addAnswering(const Structure& /*structure*/, Rulebook& rules) { rules.add<Answering>(); }

}  // namespace

Deduction answering(const Model& model, AnswerReason reason) {
  // It comes just before what-if, which is last.
  return {&model.rules().constraint(model.rules().constraintCount() - 2), {}, false, std::move(reason), {}};
}

const Deduction* tableIn(const Deduction& step) {
  const auto* answer = std::any_cast<AnswerReason>(&step.reason);
  return answer != nullptr ? answer->table.get() : (isTable(step) ? &step : nullptr);
}

std::int64_t solutionsIn(const Deduction& table) {
  std::int64_t count = 0;
  for (const framework::Case& row : table.cases)
    count += ordersOf(table, row) * (row.steps.empty() ? 1 : solutionsIn(row.steps.front()));
  return count;
}

const TechniqueInfo technique::answerEntry{.technique = answer,
                                           .id = "answer",
                                           .name = "Answer the question",
                                           .role = Role::answering,
                                           .grade = 1,
                                           .effort = 1,
                                           .summary =
                                               "Show only what is asked. The largest or smallest needs two halves: an "
                                               "example that reaches it, and a reason why nothing beats it.",
                                           .example = "AB + BA = CDC; find A + B",
                                           .addRules = addAnswering,
                                           .narrate = tellAnswer,
                                           .statesPremises = true};

}  // namespace alphametic
