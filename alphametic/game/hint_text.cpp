#include "alphametic/game/hint_text.hpp"

#include <fmt/format.h>

#include "alphametic/study/reasoning.hpp"
#include "alphametic/wording/phrases.hpp"
#include "alphametic/wording/step.hpp"

namespace alphametic {

std::string hintHeadline(const Puzzle& puzzle, const Hint& hint) {
  if (hint.outcome == Hint::Outcome::noneLeft) return "No hints left";
  const std::string& letter = puzzle.letters[hint.letter];
  if (hint.outcome == Hint::Outcome::alreadyRight)
    return fmt::format("{} = {} is already right, so you keep your hint", letter, hint.digit);
  std::string text = hint.forced
                         ? fmt::format("{} must be {}", letter, hint.digit)
                         : fmt::format("{} = {} is one of several choices that can still win", letter, hint.digit);
  if (hint.freed) return fmt::format("{}; {} gave the {} back", text, puzzle.letters[*hint.freed], hint.digit);
  return hint.overturns ? text + "; not all of the digits you had could stay" : text;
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
  for (const Step& step : narrateInTurn(structure, start, needed)) lines.push_back(step.text);
  std::vector<std::string> carries;
  for (const Variable carry : structure.carries) {
    const std::string& name = structure.nameOf(carry);
    if (std::any_of(lines.begin(), lines.end(),
                    [&](const std::string& line) { return line.find(name) != std::string::npos; })) {
      carries.push_back(fmt::format("{} {}into {}", name, carries.empty() ? "is the carry " : "",
                                    columnName(structure, structure.columnEnteredBy(carry))));
    }
  }
  if (!carries.empty()) lines.insert(lines.begin(), "Here " + listOf(carries) + ".");
  return lines;
}

}  // namespace alphametic
