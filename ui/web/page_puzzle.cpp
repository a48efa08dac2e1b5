#include "ui/web/page_puzzle.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/base/text.hpp"
#include "alphametic/game/deal.hpp"
#include "alphametic/game/guidance.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/search/answer.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/study/idea.hpp"
#include "alphametic/study/report.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "alphametic/text/clauses.hpp"
#include "alphametic/text/phrases.hpp"
#include "alphametic/text/puzzle_text.hpp"
#include "ui/print/worksheet.hpp"

namespace alphametic::ui {
namespace {

/// A tab starts or ends what is bold. No text of a user's has one.
std::string marked(const Text& text) {
  std::string words;
  bool isBold = false;
  for (const Span& span : text.spans) {
    if (std::exchange(isBold, span.role == Span::Role::conclusion) != (span.role == Span::Role::conclusion))
      words += '\t';
    words += span.text;
  }
  return inReadingOrder(words);
}

/// The true sums, less those that miss the largest or smallest value that is asked for.
std::vector<Assignment> winningSums(const Puzzle& puzzle, const std::optional<Answers>& answers,
                                    const std::stop_token& stop) {
  constexpr std::size_t mostSums = 3000;
  SearchOptions options{.keep = mostSums, .stopAfter = mostSums + 1, .stop = stop};
  const Question question = puzzle.question.value_or(Question{});
  if (answers && answers->isSettled() &&
      (question.kind == Question::Kind::largest || question.kind == Question::Kind::smallest)) {
    options.accept = [&, best = spellAsked(puzzle, question.subject, answers->example)](const Assignment& sum) {
      return spellAsked(puzzle, question.subject, sum) == best;
    };
  }
  SearchResult found = search(puzzle, options);
  if (found.count > mostSums)
    throw InputError(fmt::format("{} has more than {} solutions, which is too many for a page; give some digits",
                                 shortened(spell(puzzle), 200), mostSums));
  return std::move(found.solutions);
}

PageJson placesOf(const Structure& structure) {
  const Puzzle& puzzle = structure.puzzle;
  PageJson places = PageJson::array();
  for (const Variable unknown : structure.unknowns) {
    PageJson& place = places.emplace_back(PageJson{{"name", nameText(structure, unknown).plain()}});
    if (structure.isBlank(unknown)) place["isBlank"] = true;
    if (structure.isLeading(unknown)) place["isLeading"] = true;
  }
  for (const Given given : puzzle.givens) places[given.letter]["given"] = given.digit;
  return places;
}

bool namesAnyCarry(const Structure& structure, const ToldLine& line) {
  return std::ranges::any_of(structure.carries, [&](Variable carry) { return line.names(carry); });
}

/// A line as far as its conclusion. Empty if that leaves nothing to think about.
Text withoutConclusion(const Text& line) {
  Text opening;
  const auto conclusion = std::ranges::find(line.spans, Span::Role::conclusion, &Span::role);
  opening.spans.assign(line.spans.begin(), conclusion);
  return conclusion == line.spans.end() || opening.quantities() < 2 ? Text() : opening += "…";
}

PageJson stepJson(const Text& text, const Step& about, const PageFigure& figure) {
  return {{"text", marked(text)}, {"cells", figure.cellsOf(about)}};
}

/// Where to look, then the lines that lead up to a digit, and last how its own line begins. The script names the place.
PageJson stepsFromLines(const Structure& structure, const std::vector<const Step*>& lines, const PageFigure& figure) {
  constexpr std::size_t longest = 170;  // As much as a phone shows at once.
  const auto fits = [](const Text& text) { return !text.empty() && countCodePoints(text.plain()) <= longest; };
  const Step& first = *lines.front();
  PageJson steps = PageJson::array(
      {stepJson(whereToLook(structure, first)
                    .then(lines.size() > 1 ? "What can you find out?" : "What can you find out about {place}?"),
                first, figure)});
  for (const Step* line : lines) {
    const bool isLast = line == lines.back();
    const bool isPlain = !line->citesTable && line->cases.empty() && !namesAnyCarry(structure, {line->text});
    Text text = !isPlain ? Text() : (isLast ? withoutConclusion(line->text) : line->text);
    if (!fits(text)) text = whereToLook(structure, *line).then(fits(methodOf(*line)) ? methodOf(*line) : Text());
    steps.push_back(stepJson(text.then(isLast ? "What is {place}?" : "What follows?"), *line, figure));
  }
  return steps;
}

/// Takes the digits that a column or two show out of `found`, in Play's own words.
void addPlainNudges(const Structure& structure, const Board& before, std::vector<int>& found, const Board& after,
                    const PageFigure& figure, PageJson& nudges) {
  PlacedDigits position;
  for (const Variable unknown : structure.unknowns)
    position.push_back(before[unknown].solved() ? std::optional(before[unknown].min()) : std::nullopt);
  for (auto place = found.begin(); place != found.end();) {
    PageJson steps = PageJson::array();
    for (const Guidance& nudge : nudgesAbout(structure, position, *place))
      steps.push_back(stepJson(nudge.text, {.columns = nudge.columns}, figure));
    if (steps.empty()) {
      ++place;
      continue;
    }
    nudges.push_back({{"places", PageJson::array({*place})}, {"steps", steps}});
    position[*place] = after[variableOfUnknown(*place)].min();
    found.erase(place);
    place = found.begin();
  }
}

/// For each line of the solution that finds digits.
PageJson nudgesAlong(const Structure& structure, const Explanation& solution, const PageFigure& figure) {
  const bool suitsPlay = isPlayable(structure.puzzle);
  PageJson nudges = PageJson::array();
  Board board = solution.start;
  std::vector<const Step*> lines;
  for (const Step& step : solution.steps) {
    const Board before = board;
    step.applyTo(board);
    std::vector<int> found;
    for (const Variable unknown : structure.unknowns) {
      if (board[unknown].solved() && !before[unknown].solved()) found.push_back(static_cast<int>(indexOf(unknown)));
    }
    lines.push_back(&step);
    if (found.empty()) continue;
    if (step.technique == technique::given) found.clear();
    if (suitsPlay) addPlainNudges(structure, before, found, board, figure, nudges);
    if (!found.empty()) nudges.push_back({{"places", found}, {"steps", stepsFromLines(structure, lines, figure)}});
    lines.clear();
  }
  return nudges;
}

PageJson tableJson(const Table& table) {
  const auto rowOf = [](const std::vector<Text>& cells) {
    std::vector<std::string> row(cells.size());
    std::ranges::transform(cells, row.begin(), marked);
    return row;
  };
  PageJson rows = PageJson::array({rowOf(table.headings)});
  for (const Table::Row& row : table.rows) {
    rows.push_back(rowOf(row.cells));
    if (row.verdict != Table::Row::Verdict::none)
      rows.back().push_back(row.verdict == Table::Row::Verdict::fails ? "✗" : "✓");
  }
  return rows;
}

PageJson linesOf(const Structure& structure, const Explanation& solution) {
  PageJson lines = PageJson::array();
  const auto addProse = [&](const Text& text) {
    if (!text.empty()) lines.push_back({{"text", marked(text)}});
  };
  addProse(prefaceOf(structure, solution));
  for (const OutlineLine& line : outlineOf(structure, solution)) {
    lines.push_back({{"number", line.number}, {"text", marked(line.step->text)}});
    if (line.step->citesTable) lines.back()["table"] = tableJson(line.step->table());
  }
  for (const Text& ending : {solution.ending, solution.answer, solution.answerText()}) addProse(ending);
  return lines;
}

/// The parts that come from the worked solution.
PageJson coachingOf(const Structure& structure, const Explanation& solution, const WebPageOptions& options) {
  const bool namesCarries =
      options.workedSolutions && std::ranges::any_of(outlineOf(structure, solution), [&](const OutlineLine& line) {
        return namesAnyCarry(structure, line.step->told());
      });
  const PageFigure figure(structure, namesCarries);
  return {{"figure", figure.json()},
          {"nudges", options.hints ? nudgesAlong(structure, solution, figure) : PageJson::array()},
          {"solution", options.workedSolutions ? linesOf(structure, solution) : PageJson::array()}};
}

}  // namespace

PageJson pagePuzzle(const Puzzle& puzzle, const WebPageOptions& options, std::size_t budget,
                    const std::stop_token& stop) {
  checkSolvable(puzzle, stop);
  if (puzzle.unknownCount() == 0)
    throw InputError(fmt::format("{} has no letter or blank to fill in", shortened(spell(puzzle), 200)));
  const auto answers =
      puzzle.question ? std::optional(answersTo(puzzle, {.mostNodes = 200'000'000, .stop = stop})) : std::nullopt;
  std::string sums;
  for (const Assignment& sum : winningSums(puzzle, answers, stop)) {
    for (const int digit : sum) sums += spellDigit(digit);
  }
  const Model model(puzzle);
  const Structure& structure = model.structure();
  std::vector<std::string> clauses;
  if (!puzzle.title.empty()) clauses.push_back(shortened(printable(puzzle.title), 200));
  if (const Text rules = optionsText(puzzle.options); !rules.empty()) clauses.push_back(capitalised(rules));
  for (const Clause& clause : clausesOf(puzzle)) {
    if (clause.kind != Clause::Kind::given) clauses.push_back(inReadingOrder(printable(clause.words)));
  }
  std::vector<int> digits;
  for (const int digit : Candidates::fromBits(puzzle.digitRules.allowed & (digitBit(puzzle.options.base) - 1)))
    digits.push_back(digit);
  PageJson data{{"spoken", shortened(typeset(spellFigures(puzzle, asWritten(puzzle))), 400)},
                {"places", placesOf(structure)},
                {"distinct", puzzle.distinctCount()},
                {"digits", digits},
                {"clauses", clauses},
                {"sums", sums},
                {"answer", answers && answers->isSettled()
                               ? marked(say("The answer is *{answer}*.", {{"answer", answers->values.front()}}))
                               : ""}};
  const bool needsSolution = (options.hints || options.workedSolutions) && !stop.stop_requested();
  const Explanation solution = needsSolution ? workedSolution(model, {}, {.stop = stop}) : Explanation{};
  if (stop.stop_requested()) return data;
  for (const std::size_t mostLines : {mostLinesUnasked, std::size_t{15}, std::size_t{6}, std::size_t{1}}) {
    data.update(coachingOf(structure, abridged(solution, mostLines), options));
    if (data.dump(-1, ' ', false, PageJson::error_handler_t::replace).size() <= budget) break;
  }
  return data;
}

}  // namespace alphametic::ui
