#include "alphametic/study/argued_answer.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>

#include "alphametic/puzzle/exact.hpp"
#include "alphametic/search/answer.hpp"
#include "alphametic/techniques/answer.hpp"

namespace alphametic {
namespace {

std::optional<Step::Verdict::Kind> verdictFor(Question::Kind kind, bool isUnique) {
  using Kind = Step::Verdict::Kind;
  if (kind == Question::Kind::value) return Kind::equals;
  if (isUnique) return std::nullopt;
  switch (kind) {
    case Question::Kind::largest: return Kind::atMost;
    case Question::Kind::smallest: return Kind::atLeast;
    case Question::Kind::valueCount:
    case Question::Kind::valueSum:
    case Question::Kind::valueProduct:
    case Question::Kind::solutionCount: return Kind::counts;
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<Justification> argueAnswer(const Model& model, const Board& board, const Means& means, bool isUnique,
                                         const std::stop_token& stop) {
  using Kind = Step::Verdict::Kind;
  const Puzzle& puzzle = model.puzzle();
  const auto kind = puzzle.question && means.techniques.contains(technique::answer)
                        ? verdictFor(puzzle.question->kind, isUnique)
                        : std::nullopt;
  if (!kind) return std::nullopt;
  constexpr std::uint64_t mostNodes = 100'000'000;
  const Answers answers = answersTo(puzzle, {.mostNodes = mostNodes, .stop = stop});
  const bool hasExample =
      *kind != Kind::counts && answers.isSettled() && std::ssize(answers.example) == puzzle.unknownCount();
  const auto value = hasExample ? smallValueOf(puzzle, puzzle.question->subject, answers.example) : std::nullopt;
  if (!answers.isSettled() || (!value && *kind != Kind::counts)) return std::nullopt;

  const auto asked = std::make_shared<const Asked>(model.structure(), Step::Verdict{*kind, value.value_or(0)});
  Justification way = justify(model, board, {.hasFewSolutions = true, .asked = asked}, means, stop);
  if (!way.reachesGoal) return way;
  const bool endsInTable = !way.steps.empty() && way.steps.back().source->technique() == technique::answer;
  const bool isPlain = asked->openUnknowns(way.board).empty();
  if (!endsInTable && !isPlain) way.steps.push_back(answering(model, {asked}));
  // A table looks only for what beats the example, which therefore comes first.
  if (*kind == Kind::atMost || *kind == Kind::atLeast)
    way.steps.insert(way.steps.end() - (endsInTable ? 1 : 0), answering(model, {asked, answers.example}));
  return way;
}

}  // namespace alphametic
