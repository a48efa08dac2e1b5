#include "alphametic/study/report.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/base/limits.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/base/unicode.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/stored_spelling.hpp"
#include "alphametic/techniques/tries.hpp"
#include "alphametic/text/puzzle_text.hpp"

namespace alphametic {
namespace {

void addLines(const std::vector<Step>& steps, int depth, const std::string& prefix, std::vector<OutlineLine>& lines) {
  int count = 0;
  for (const Step& step : steps) {
    const std::string number = prefix + std::to_string(++count);
    lines.push_back({depth, number, &step});
    for (const CaseStory& story : step.cases) addLines(story.steps, depth + 1, number + ".", lines);
  }
}

bool namesCarry(const Deduction& table, Variable carry) {
  const auto inRow = [&](const framework::Case& row) {
    return !row.steps.empty() && namesCarry(row.steps.front(), carry);
  };
  const bool combines = ruleOf(table) != nullptr && !ruleOf(table)->place().combined.empty();
  const auto triesIt = [&](const framework::Case& row) {
    return std::ranges::count(row.assumed(), carry, &Values::variable) > 0;
  };
  return (combines && (table.cases.empty() ? std::ranges::count(table.source->watched(), carry) > 0
                                           : triesIt(table.cases.front()))) ||
         std::ranges::any_of(table.cases, inRow);
}

bool namesCarry(const Step& step, Variable carry) {
  return step.text.names(carry) || (step.tries && namesCarry(*step.tries, carry));
}

Paper filledIn(Paper paper, const Structure& structure, const Board& board, std::span<const OutlineLine> toCome) {
  for (Paper::Line& line : paper.lines) {
    for (Paper::Mark& mark : line.marks) {
      if (!mark.variable) continue;
      const Candidates& values = board[*mark.variable];
      const bool isCarry = structure.isCarry(*mark.variable);
      const auto namesIt = [&](const OutlineLine& later) { return namesCarry(*later.step, *mark.variable); };
      if (mark.isBlank) mark.text = "□";
      if (values.solved()) mark.text = isCarry ? numberText(values.min()) : spellDigit(values.min());
      if (!values.solved() && isCarry && std::ranges::none_of(toCome, namesIt)) mark.text.clear();
    }
    std::erase_if(line.marks, [](const Paper::Mark& mark) { return mark.text.empty(); });
  }
  std::erase_if(paper.lines,
                [](const Paper::Line& line) { return line.kind == Paper::Line::Kind::carries && line.marks.empty(); });
  return paper;
}

/// Draws the sum at the start, before a table, and whenever a few more digits are known.
void addDrawings(const Structure& structure, const Explanation& explanation, std::vector<OutlineLine>& lines) {
  constexpr std::size_t tallest = 16;
  constexpr int widest = 30;
  const Paper paper = layOut(structure);
  // A division's steps name rows that only its drawing shows.
  const std::size_t mostLines = divisionsOf(structure.puzzle).empty() ? tallest : 4 * tallest;
  if (paper.lines.size() > mostLines || paper.width > widest || structure.columns.empty()) return;
  const auto knownOn = [&](const Board& board) {
    return std::ranges::count_if(structure.unknowns, [&](Variable v) { return board[v].solved(); });
  };
  const std::ptrdiff_t enoughNews = std::max<std::ptrdiff_t>(3, std::ssize(structure.unknowns) / 3);
  Board board = explanation.start;
  Board lastDrawn = board;
  const auto solvedOn = [&](const Board& some) {
    return knownOn(some) + std::ranges::count_if(structure.carries, [&](Variable v) { return some[v].solved(); });
  };
  for (std::size_t at = 0; at < lines.size(); lines[at++].step->applyTo(board)) {
    const std::ptrdiff_t news = knownOn(board) - knownOn(lastDrawn);
    const bool beforeTable = lines[at].step->tries && solvedOn(board) > solvedOn(lastDrawn);
    if (at > 0 && !beforeTable && (news < enoughNews || at + 2 >= lines.size())) continue;
    lines[at].drawing = filledIn(paper, structure, board, std::span(lines).subspan(at));
    lastDrawn = board;
  }
}

std::string plainDrawing(const Paper& paper, int indent) {
  std::size_t cell = 1;
  std::size_t label = 0;
  for (const Paper::Line& line : paper.lines) {
    if (line.kind == Paper::Line::Kind::word) label = std::max(label, terminalWidth(line.label));
    for (const Paper::Mark& mark : line.marks) cell = std::max(cell, terminalWidth(mark.text));
  }
  const auto padded = [](const std::string& text, std::size_t width) {
    return std::string(width - terminalWidth(text), ' ') + text;
  };
  std::string text;
  for (const Paper::Line& line : paper.lines) {
    std::vector<std::string> cells(static_cast<std::size_t>(paper.width), padded("", cell));
    for (const Paper::Mark& mark : line.marks) cells.rbegin()[mark.place] = padded(mark.text, cell);
    if (line.bracket) cells.rbegin()[*line.bracket] = padded(")", cell);
    std::string row = fmt::format("{} {}", padded(line.kind == Paper::Line::Kind::word ? line.label : "", label),
                                  fmt::join(cells, " "));
    if (line.kind == Paper::Line::Kind::rule) row.assign(row.size(), '-');
    if (line.stretch) {
      const auto widthOf = [&](int places) { return static_cast<std::size_t>(places) * (cell + 1); };
      const std::size_t indented = row.size() + 1 - widthOf(line.stretch->left + 1);
      row.resize(row.size() - widthOf(line.stretch->right));
      row.replace(0, indented, indented, ' ');
    }
    if (line.kind == Paper::Line::Kind::carries) row += line.label.empty() ? "   carries" : "   borrows";
    text += fmt::format("{:{}}{}\n", "", indent, row.substr(0, row.find_last_not_of(' ') + 1));
  }
  return text;
}

}  // namespace

std::vector<OutlineLine> outlineOf(const Structure& structure, const Explanation& explanation) {
  std::vector<OutlineLine> lines;
  addLines(explanation.steps, 0, "", lines);
  if (explanation.deadEnd) lines.push_back({0, std::to_string(explanation.steps.size() + 1), &*explanation.deadEnd});
  if (explanation.isWorked) addDrawings(structure, explanation, lines);
  return lines;
}

Text prefaceOf(const Structure& structure, const Explanation& explanation) {
  const char* inBase = structure.puzzle.figures.empty()
                           ? "Words and their values are in base {base}. Work on single digits is in ordinary numbers."
                           : "In base {base} a column carries 1 for each {base}. Words and their values are in base "
                             "{base}, and work on single digits is in ordinary numbers.";
  Text preface = say(structure.base() == 10 ? "" : inBase, {{"base", structure.base()}});
  const auto isNamed = [&](Variable carry) {
    return std::ranges::any_of(explanation.steps, [&](const Step& step) { return namesCarry(step, carry); }) ||
           (explanation.deadEnd && namesCarry(*explanation.deadEnd, carry));
  };
  if (!explanation.isWorked) return preface.then(carriesText(structure));
  const auto named = std::ranges::find_if(structure.carries, isNamed);
  if (named == structure.carries.end()) return preface;
  std::vector<Text> places;
  for (const Variable carry : structure.carries) {
    if (isNamed(carry))
      places.push_back(say(
          "{name} into {column}",
          {{"name", nameText(structure, carry)}, {"column", columnName(structure, structure.columnEnteredBy(carry))}}));
  }
  return preface.then(say("Carried: {places}.", {{"places", listOf(places)}}));
}

std::string toPlainText(const Model& model, const Explanation& explanation) {
  const Structure& structure = model.structure();
  std::string text = spellWithTitle(model.puzzle()) + "\n";
  if (const Text preface = prefaceOf(structure, explanation); !preface.empty()) text += preface.plain() + "\n";
  const std::vector<OutlineLine> lines = outlineOf(structure, explanation);
  for (const OutlineLine& line : lines) {
    if (line.drawing) text += "\n" + plainDrawing(*line.drawing, 4);
    if (line.drawing || &line == &lines.front()) text += "\n";
    text += fmt::format("{:{}}{}. {}\n", "", line.depth * 4, line.number, line.step->text);
    if (line.step->citesTable) text += plainTable(line.step->table(), line.depth * 4 + 4);
  }
  text += fmt::format("\n{}\n", explanation.ending);
  const std::size_t ended = text.size();
  for (const Text& paragraph : {explanation.answer, explanation.answerText()}) {
    if (!paragraph.empty()) text += paragraph.plain() + "\n";
  }
  if (text.size() > ended || explanation.status != Status::stuck || model.isSolved(explanation.board)) return text;
  for (std::size_t index = 0; index < structure.names.size(); ++index)
    text +=
        fmt::format("  {}: {}\n", structure.names[index], valuesText(explanation.board[framework::variableAt(index)]));
  return text;
}

std::string toMarkdown(const Model& model, const Explanation& explanation) {
  const Puzzle& puzzle = model.puzzle();
  std::string text = "# " + Text(typeset(spell(puzzle))).markdown() + "\n\n";
  for (const Text& paragraph : {Text(puzzle.title), Text(capitalised(optionsText(puzzle.options))),
                                prefaceOf(model.structure(), explanation)}) {
    if (!paragraph.empty()) text += "*" + paragraph.markdown() + "*\n\n";
  }
  for (const OutlineLine& line : outlineOf(model.structure(), explanation)) {
    if (line.drawing) text += "\n```\n" + plainDrawing(*line.drawing, 0) + "```\n\n";
    text += fmt::format("{:{}}{}. {}\n", "", line.depth * 5, line.number.substr(line.number.rfind('.') + 1),
                        line.step->text.markdown());
    if (line.step->citesTable) text += markdownTable(line.step->table(), line.depth * 5 + 5);
  }
  text += "\n" + explanation.ending.markdown() + "\n";
  for (const Text& paragraph : {explanation.answer, explanation.answerText()}) {
    if (!paragraph.empty()) text += "\n" + paragraph.markdown() + "\n";
  }
  return text;
}

std::optional<Puzzle> puzzleOfMarkdown(std::string_view text) try {
  const std::size_t end = text.find("\n\n");
  if (!text.starts_with("# ") || end == std::string_view::npos) return std::nullopt;
  const std::string_view body = text.substr(std::min(text.size(), text.find_first_not_of('\n', end)));
  // A file of puzzles may open with a comment too, but then no solution follows.
  if (!body.starts_with('*') && !body.starts_with("```") && (!body.starts_with("1. ") || !body.ends_with(".\n")))
    return std::nullopt;
  Options options;
  for (int base = limits::lowestBase; base <= limits::highestBase; ++base) {
    for (const ZeroRule zeros : {ZeroRule::none, ZeroRule::loneZero, ZeroRule::leading}) {
      if (text.find("\n*" + capitalised(optionsText({base, zeros})) + "*\n") != std::string_view::npos)
        options = {base, zeros};
    }
  }
  std::u32string heading = codePointsOf(text.substr(2, end - 2));
  std::erase_if(heading, [](char32_t point) { return point == U'\\' || point == U'\u200E' || point == U'\u200C'; });
  return readSpelling(untypeset(toUtf8(heading)), options);
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace alphametic
