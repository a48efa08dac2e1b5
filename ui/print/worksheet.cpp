#include "ui/print/worksheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <set>

#include "alphametic/base/in_order.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/maker/secret.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/stored_spelling.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/study/rating.hpp"
#include "alphametic/study/report.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "alphametic/text/clauses.hpp"
#include "alphametic/text/phrases.hpp"
#include "alphametic/text/puzzle_text.hpp"
#include "ui/print/puzzle_panel.hpp"
#include "ui/print/solution_pages.hpp"

namespace alphametic::ui {
namespace {

constexpr const Palette& printInk = lightPalette;

struct Exercise {
  std::unique_ptr<Model> model;
  std::string number;
  SearchResult found;
  int grade = 0;
  std::optional<Explanation> solution{};  ///< As it is to be printed.
  std::optional<Answers> answers{};       ///< To its question.

  const Puzzle& puzzle() const { return model->puzzle(); }
  Text heading() const {
    const std::string spelling = shortened(typeset(spell(puzzle())), 300);
    std::vector<Text> equations;
    for (const std::string_view part : split(spelling, ";"))
      equations.emplace_back(std::string(trimmed(part)), Span::Mark::maths);
    return say("{number}  {puzzle}", {{"number", number}, {"puzzle", joined(equations, "; ")}});
  }
};

Exercise prepare(const Puzzle& puzzle, std::size_t number, const WorksheetOptions& sheet, const std::stop_token& stop) {
  auto model = std::make_unique<Model>(puzzle);
  SearchOptions options;
  options.keep = 1;
  options.stopAfter = 100'000;
  options.stop = stop;
  const Working working = workOn(*model, opening(*model, model->rules().start()), {}, stop);
  Exercise exercise{std::move(model), fmt::format("{}.", number), search(puzzle, options), rate(working).grade};
  if (sheet.workedSolutions && !stop.stop_requested())
    exercise.solution = fittedToTwoPages(told(*exercise.model, working, stop), sheet.paper, exercise.heading(),
                                         exercise.model->structure());
  if (!puzzle.question) return exercise;
  options.mostNodes = 200'000'000;
  const Answers& answers = exercise.answers.emplace(answersTo(puzzle, options));
  // The key shows a solution that reaches the largest or the smallest value.
  if (!answers.example.empty()) exercise.found.solutions = {answers.example};
  return exercise;
}

std::string remarkOn(const Exercise& exercise) {
  const Puzzle& puzzle = exercise.puzzle();
  std::vector<std::string> givens;
  for (const Given given : puzzle.givens)
    givens.push_back(fmt::format("{} = {}", puzzle.letters[given.letter], given.digit));
  std::vector<Text> remarks;
  if (!givens.empty()) remarks.push_back(say("Given: {givens}", {{"givens", listOf(givens)}}));
  if (const auto rules = optionsText(puzzle.options); !rules.empty())
    remarks.push_back(say("{Rules}", {{"rules", rules}}));
  // How many there are may be the question.
  const bool hasChoice = !exercise.answers || exercise.answers->values.size() > 1;
  if (exercise.found.count > 1)
    remarks.emplace_back(hasChoice ? "Several solutions: any will do" : "Several solutions");
  remarks.push_back(say("Difficulty {grade} of 5", {{"grade", exercise.grade}}));
  return joined(remarks, " · ").plain();
}

bool hasWrittenDigit(const Exercise& exercise) {
  const auto holdsDigit = [](const Row& row) { return std::ranges::any_of(row.word, &Cell::isDigit); };
  const auto& blocks = exercise.model->structure().blocks;
  return std::any_of(blocks.begin(), blocks.end(), [&](const Block& block) {
    return std::ranges::any_of(block.above, holdsDigit) || std::ranges::any_of(block.below, holdsDigit);
  });
}

/// Whether its printed solution calls a carry by name, which the pupil's page must then show.
bool namesCarries(const Exercise& exercise) {
  if (!exercise.solution) return false;
  const Structure& structure = exercise.model->structure();
  return std::ranges::any_of(outlineOf(structure, *exercise.solution), [&](const OutlineLine& line) {
    return std::ranges::any_of(structure.carries,
                               [told = line.step->told()](Variable carry) { return told.names(carry); });
  });
}

void printExample(Pages& pages) {
  pages.take(8);
  const Model model(readSpelling("A4 + AB = BCA"));
  printSolution(pages, "An example: A4 + AB = BCA", model.structure(), workedSolution(model));
}

std::vector<Worksheet::Placement> printPuzzles(Pages& pages, const std::vector<Exercise>& exercises,
                                               const WorksheetOptions& options) {
  pages.beginSection("Name ______________________   Date __________");
  Text rules = "Each letter stands for one digit, different letters for different digits, and no number starts with 0.";
  const auto bendsRules = [](const Exercise& exercise) {
    const Puzzle& puzzle = exercise.puzzle();
    return puzzle.digitRules.sharing == DigitRules::Sharing::mayRepeat || puzzle.digitRules.zeroMayLead ||
           puzzle.options.zeros != ZeroRule::none;
  };
  if (std::ranges::any_of(exercises, bendsRules)) rules.goOn("a puzzle may say otherwise");
  const auto hasNoFigure = [](const Exercise& exercise) { return exercise.puzzle().figures.empty(); };
  if (std::ranges::any_of(exercises, hasNoFigure)) rules.then("The rule about 0 is only for puzzles with a sum.");
  rules.then("Find the digits that make each puzzle true.");
  if (std::ranges::any_of(exercises, hasWrittenDigit)) rules.then("A letter may be a digit that is already printed.");
  if (std::ranges::any_of(exercises, [](const Exercise& exercise) { return exercise.puzzle().blankCount > 0; }))
    rules.then("A ? is a missing digit, and may be the same as another; their boxes are numbered ?1, ?2 and so on.");
  const auto hasCarries = [](const Exercise& exercise) { return !exercise.model->structure().carries.empty(); };
  if (std::ranges::any_of(exercises, hasCarries)) rules.then("The small boxes are for what you carry.");
  if (std::ranges::any_of(exercises, namesCarries)) rules.goOn("some have a name, for the worked solution");
  pages.paragraph(rules, pageType.small(), printInk.muted);
  if (options.example) printExample(pages);

  std::vector<Worksheet::Placement> placements;
  for (const Exercise& exercise : exercises) {
    const Rect place =
        printPanel(pages, {exercise.model->structure(), exercise.number + " " + shortened(exercise.puzzle().title, 60),
                           remarkOn(exercise), listingOrder(exercise.puzzle(), exercise.found.solutions), options.grid,
                           namesCarries(exercise)});
    placements.push_back({static_cast<std::size_t>(pages.pageNumber() - 1), place});
  }
  return placements;
}

/// The letters in the order of the pupil's boxes. Blanks are in the filled figure above them.
Text keyTo(const Exercise& exercise) {
  const std::vector<int> order = listingOrder(exercise.puzzle(), exercise.found.solutions);
  std::vector<Text> digits;
  digits.reserve(order.size());
  for (const int unknown : order)
    digits.push_back(say("${name} = {digit}$", {{"name", exercise.puzzle().nameOf(unknown)},
                                                {"digit", exercise.found.solutions.front()[unknown]}}));
  return joined(digits, ", ");
}

void printAnswers(Pages& pages, const std::vector<Exercise>& exercises) {
  constexpr double indent = 20;
  pages.beginSection("Answers");
  for (const Exercise& exercise : exercises) {
    const SearchResult& found = exercise.found;
    pages.keepTogether(60);
    pages.paragraph(exercise.heading(), pageType.strong(), printInk.text);
    if (const auto& answers = exercise.answers) {
      const std::string doubt = doubtAbout(*answers);
      const char* pattern = doubt.empty() ? "Answer: *{values}*" : "Answer: *{values}* ({doubt})";
      pages.paragraph(say(answers->values.empty() ? "Answer: {doubt}" : pattern,
                          {{"values", valuesOf(*answers)}, {"doubt", doubt}}),
                      pageType.body(), printInk.text, indent);
    }
    Text answer = typeset(spell(exercise.puzzle(), found.solutions.front()));
    if (!found.isUnique())
      answer += say(found.complete ? "   (one of {solutions})" : "   (one of at least {solutions})",
                    {{"solutions", counted(found.count, "solution")}});
    pages.paragraph(answer, pageType.body(), printInk.text, indent);
    if (!exercise.puzzle().letters.empty()) pages.paragraph(keyTo(exercise), pageType.small(), printInk.muted, indent);
    pages.take(std::min(8.0, pages.heightLeft()));
  }
}

}  // namespace

void checkSolvable(const Puzzle& puzzle, const std::stop_token& stop) {
  if (firstSolution(puzzle, stop) || stop.stop_requested()) return;
  throw InputError(fmt::format("{} has no solution, so it cannot go on a worksheet", shortened(spell(puzzle), 200)));
}

std::optional<Worksheet> makeWorksheet(const std::vector<Puzzle>& puzzles, const WorksheetOptions& options,
                                       const std::stop_token& stop, const std::function<void(double)>& progress) {
  if (puzzles.empty()) throw InputError("the list of puzzles is empty");
  if (puzzles.size() > mostWorksheetPuzzles)
    throw InputError(fmt::format("a worksheet holds at most {} puzzles", mostWorksheetPuzzles));
  const Secret secret = encodeSecret(options.secret, puzzles);
  // Half of the progress is in solving, and half in laying out.
  const auto report = [&](std::size_t done, double before) {
    if (progress) progress(before + 0.5 * static_cast<double>(done) / static_cast<double>(puzzles.size()));
  };
  const auto prepareOne = [&](std::size_t index) {
    checkSolvable(puzzles[index], stop);
    return stop.stop_requested() ? Exercise{} : prepare(puzzles[index], index + 1, options, stop);
  };
  const std::vector<Exercise> exercises =
      mapOnAllCores(puzzles.size(), prepareOne, [&](std::size_t done) { report(done, 0); });
  if (stop.stop_requested()) return std::nullopt;
  const std::string title = shortened(printable(options.title), 120);
  std::string missing;
  Pages pages(options.paper, trimmed(title).empty() ? usualWorksheetTitle : title);
  pages.canvas().lettering().onMissingGlyphs = [&](const std::string& characters) { missing = characters; };
  std::vector<Worksheet::Placement> placements = printPuzzles(pages, exercises, options);
  if (!secret.places.empty()) printSecret(pages, secret, puzzles);
  if (options.answers) printAnswers(pages, exercises);
  if (options.answers && !secret.places.empty())
    pages.paragraph(say("Secret message: *{secret}*", {{"secret", printable(options.secret)}}), pageType.body(),
                    printInk.text);
  if (options.workedSolutions) pages.beginSection("Worked solutions");
  for (const Exercise& exercise : exercises) {
    if (stop.stop_requested()) return std::nullopt;
    report(static_cast<std::size_t>(&exercise - exercises.data()), 0.5);
    if (exercise.solution) printSolution(pages, exercise.heading(), exercise.model->structure(), *exercise.solution);
  }

  Worksheet sheet{pages.booklet(), std::move(placements)};
  if (!missing.empty()) sheet.warnings.push_back(missingGlyphsWarning(missing));
  return sheet;
}

}  // namespace alphametic::ui
