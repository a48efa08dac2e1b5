#include "alphametic/game/messages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "alphametic/study/report.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic {

std::string falseSumText(const Run& run) {
  const Structure& structure = run.model()->structure();
  const auto index = static_cast<std::size_t>(run.falseColumns().front() - 1);
  const Argument where{"column", columnName(structure, index)};
  const Block& block = structure.blocks.front();
  if (block.kind != Block::Kind::sum) return say("That sum is not true: {column} does not work out", {where}).plain();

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
  return say(column.carryOut && total > 9
                 ? "That sum is not true: {column} makes {working}{total}, which does not end in {digit}"
                 : "That sum is not true: {column} makes {working}{total}, not {digit}",
             {where, {"working", working}, {"total", total}, {"digit", digitIn(block.below.front()).value_or(0)}})
      .plain();
}

std::string hintHeadline(const Puzzle& puzzle, const Hint& hint) {
  if (hint.outcome == Hint::Outcome::noneLeft)
    return "No hints left. If you are stuck, Study this puzzle shows the way";
  const Argument letter{"letter", puzzle.letters[hint.letter]};
  const Argument digit{"digit", hint.digit};
  if (hint.outcome == Hint::Outcome::alreadyRight) {
    return say(hint.misplaced.empty()
                   ? "{letter} = {digit} is already right, so you keep your hint"
                   : "{letter} = {digit} is already right, so you keep your hint, but another digit has to change",
               {letter, digit})
        .plain();
  }
  std::vector clauses{
      say(hint.forced ? "{letter} must be {digit}" : "{letter} = {digit} is one of several choices that can still win",
          {letter, digit})};
  if (hint.freed)
    clauses.push_back(say("{other} gave the {digit} back", {{"other", puzzle.letters[*hint.freed]}, digit}));
  std::vector<std::string> toChange;
  for (const int other : hint.misplaced) {
    if (other != hint.letter && other != hint.freed) toChange.push_back(puzzle.letters[other]);
  }
  if (!toChange.empty()) clauses.push_back(say("now change {letters}", {{"letters", listOf(toChange)}}));
  return joined(clauses, "; ").plain();
}

std::vector<HintReason> hintReasons(const Model& model, const Hint& hint, const std::stop_token& stop) {
  if (!hint.forced) return {};
  const Structure& structure = model.structure();
  ExplainOptions options{allTechniques, {}, stop};
  for (std::size_t letter = 0; letter < hint.position.size(); ++letter) {
    if (const auto digit = hint.position[letter])
      options.prods.push_back({Prod::Kind::select, structure.letters[letter], *digit});
  }
  const Reasoning reasoning = reason(model, options);
  const Variable letter = structure.letters[hint.letter];
  const Values others{letter, model.rules().start()[letter] - Candidates{hint.digit}};
  const Explanation why = explainRemoval(model, reasoning.steps, others, stop);

  constexpr std::size_t mostLines = 14;
  std::vector<HintReason> lines;
  std::vector<Text> digits;
  std::size_t length = 0;
  for (const Step& step : why.steps) {
    if (!step.technique) {
      for (const Variable placed : step.subjects)
        digits.push_back(say("${name} = {digit}$", {{"name", structure.nameOf(placed)},
                                                    {"digit", hint.position[indexOf(placed)].value_or(0)}}));
    } else if ((length += step.lineCount()) <= mostLines) {
      lines.push_back({step.text, step.citesTable ? step.table() : Table{}});
    }
  }
  if (length > mostLines)
    lines.push_back({"The rest takes longer to show. Study this puzzle has the worked solution."});
  if (const Text preface = prefaceOf(structure, why); why.isWorked && !preface.empty())
    lines.insert(lines.begin(), {preface});
  if (!digits.empty()) lines.insert(lines.begin(), {say("You have {digits}.", {{"digits", listOf(digits)}})});
  return lines;
}

}  // namespace alphametic
