#include "alphametic/game/messages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "alphametic/study/reasoning.hpp"
#include "alphametic/techniques/step.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic {

std::string falseSumText(const Run& run) {
  const Structure& structure = run.model()->structure();
  const auto index = static_cast<std::size_t>(run.falseColumns().front() - 1);
  const std::string opening = "That sum is not true: " + columnName(structure, index).plain();
  const Block& block = structure.blocks.front();
  if (block.kind != Block::Kind::sum) return opening + " does not work out";

  Assignment digits;
  for (const RunState::Letter& letter : run.state().letters) digits.push_back(letter.digit.value_or(0));
  const auto digitIn = [&](const Row& row) -> std::optional<int> {
    const auto place = static_cast<std::ptrdiff_t>(index) - row.shift;
    if (place < 0 || place >= std::ssize(row.word)) return std::nullopt;
    return static_cast<int>(row.factor) * run.puzzle().digitOf(row.word.rbegin()[place], digits);
  };
  std::vector<std::string> terms;
  int total = 0;
  for (const Row& row : block.above) {
    if (const auto digit = digitIn(row)) {
      terms.push_back(std::to_string(*digit));
      total += *digit;
    }
  }
  const Column& column = structure.columns[index];
  if (const int carry = column.carryIn ? structure.withCarries(digits)[indexOf(*column.carryIn)] : 0; carry > 0) {
    terms.push_back(fmt::format("{} carried", carry));
    total += carry;
  }
  const std::string working = terms.size() > 1 ? fmt::format("{} = ", fmt::join(terms, " + ")) : "";
  return fmt::format("{} makes {}{}, {} {}", opening, working, total,
                     column.carryOut && total > 9 ? "which does not end in" : "not",
                     digitIn(block.below.front()).value_or(0));
}

std::string hintHeadline(const Puzzle& puzzle, const Hint& hint) {
  if (hint.outcome == Hint::Outcome::noneLeft)
    return "No hints left. If you are stuck, Study this puzzle shows the way";
  const std::string& letter = puzzle.letters[hint.letter];
  if (hint.outcome == Hint::Outcome::alreadyRight) {
    return fmt::format("{} = {} is already right, so you keep your hint{}", letter, hint.digit,
                       hint.misplaced.empty() ? "" : ", but another digit has to change");
  }
  std::string text = hint.forced
                         ? fmt::format("{} must be {}", letter, hint.digit)
                         : fmt::format("{} = {} is one of several choices that can still win", letter, hint.digit);
  if (hint.freed) text += fmt::format("; {} gave the {} back", puzzle.letters[*hint.freed], hint.digit);
  std::vector<std::string> toChange;
  for (const int other : hint.misplaced) {
    if (other != hint.letter && other != hint.freed) toChange.push_back(puzzle.letters[other]);
  }
  return toChange.empty() ? text : fmt::format("{}; now change {}", text, listOf(toChange));
}

std::vector<std::string> hintReasons(const Model& model, const Hint& hint, const std::stop_token& stop) {
  if (!hint.forced) return {};
  const Structure& structure = model.structure();
  ExplainOptions options{allTechniques, {}, stop};
  for (std::size_t letter = 0; letter < hint.position.size(); ++letter) {
    if (const auto digit = hint.position[letter])
      options.prods.push_back({Prod::Kind::select, structure.letters[letter], *digit});
  }
  const Reasoning reasoning = reason(model, options);
  const Variable letter = structure.letters[hint.letter];
  const Board& start = model.rules().start();
  const auto needed = stepsThatRemove(model, reasoning.steps, {letter, start[letter] - Candidates{hint.digit}}, stop);
  std::vector<std::string> lines;
  std::vector<Variable> position;
  for (const Step& step : narrateInTurn(structure, start, needed)) {
    if (step.technique) {
      lines.push_back(step.text.plain());
    } else {
      position.insert(position.end(), step.subjects.begin(), step.subjects.end());
    }
  }

  std::vector<std::string> carries;
  for (const Variable carry : structure.carries) {
    const std::string& name = structure.nameOf(carry);
    const auto namesIt = [&](const std::string& line) { return line.find(name) != std::string::npos; };
    if (std::any_of(lines.begin(), lines.end(), namesIt)) carries.push_back(name);
  }
  if (!carries.empty()) {
    lines.insert(lines.begin(), fmt::format("{} {} above the line.", listOf(carries),
                                            carries.size() == 1 ? "is the carry, in the small box"
                                                                : "are the carries, in the small boxes"));
  }
  std::vector<std::string> digits;
  digits.reserve(position.size());
  for (const Variable placed : position)
    digits.push_back(fmt::format("{} = {}", structure.nameOf(placed), hint.position[indexOf(placed)].value_or(0)));
  if (!digits.empty()) lines.insert(lines.begin(), fmt::format("You have {}.", listOf(digits)));
  return lines;
}

}  // namespace alphametic
