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

#include <iterator>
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
#include "ui/print/instructions.hpp"
#include "ui/print/puzzle_panel.hpp"
#include "ui/print/small_puzzles.hpp"
#include "ui/print/solution_pages.hpp"

namespace alphametic::ui {
namespace {

constexpr const Palette& printInk = lightPalette;

constexpr std::size_t longestInstructions = 2000;

/// A spelling with its blanks as the pupil sees them.
std::string boxed(const std::string& spelling) {
  std::string text;
  for (const char character : typeset(spelling)) text += character == '?' ? "□" : std::string{character};
  return text;
}

struct Exercise {
  std::unique_ptr<Model> model;
  std::string number;
  SearchResult found;
  int grade = 0;
  std::optional<Explanation> solution{};  ///< As it is to be printed.
  std::optional<Answers> answers{};       ///< To its question.

  const Puzzle& puzzle() const { return model->puzzle(); }
  Text heading() const {
    const std::string spelling = shortened(boxed(spell(puzzle())), 300);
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

/// Whether its printed solution calls a carry by name, which the pupil's page must then show.
bool namesCarries(const Exercise& exercise) {
  if (!exercise.solution) return false;
  const Structure& structure = exercise.model->structure();
  return std::ranges::any_of(outlineOf(structure, *exercise.solution), [&](const OutlineLine& line) {
    return std::ranges::any_of(structure.carries,
                               [told = line.step->told()](Variable carry) { return told.names(carry); });
  });
}

void printExample(Pages& pages, const std::vector<Puzzle>& puzzles) {
  const bool hasLetters = std::ranges::any_of(puzzles, [](const Puzzle& puzzle) { return !puzzle.letters.empty(); });
  const Model model(readSpelling(hasLetters ? "A4 + AB = BCA" : "4? + ?6 = 83"));
  printSolution(pages, say("An example: {puzzle}", {{"puzzle", boxed(spell(model.puzzle()))}}), model.structure(),
                workedSolution(model));
}

std::vector<PuzzlePanel> panelsOf(const std::vector<Exercise>& exercises, bool hasGrid) {
  std::vector<PuzzlePanel> panels;
  panels.reserve(exercises.size());
  for (const Exercise& exercise : exercises) {
    panels.push_back({exercise.model->structure(), exercise.number + " " + shortened(exercise.puzzle().title, 60),
                      remarkOn(exercise), listingOrder(exercise.puzzle(), exercise.found.solutions),
                      hasGrid && !exercise.puzzle().letters.empty(), namesCarries(exercise), exercise.found.count > 1});
  }
  return panels;
}

std::string usualInstructions(const std::vector<Puzzle>& puzzles, const std::vector<PuzzlePanel>& panels) {
  Text rules = instructionsFor(puzzles);
  if (std::ranges::any_of(panels, &PuzzlePanel::hasCarryBoxes)) rules.then("The small boxes are for what you carry.");
  if (std::ranges::any_of(panels, &PuzzlePanel::namesCarries)) rules.goOn("some have a name, for the worked solution");
  return rules.plain();
}

std::vector<Text> shortAnswers(const std::vector<Exercise>& exercises) {
  std::vector<Text> answers;
  answers.reserve(exercises.size());
  for (const Exercise& exercise : exercises) {
    answers.push_back(say(
        "$*{number}* {sum}$",
        {{"number", exercise.number}, {"sum", typeset(spell(exercise.puzzle(), exercise.found.solutions.front()))}}));
  }
  return answers;
}

/// `strip` has an answer for each, if they are all small.
std::vector<Placement> printPuzzles(Pages& pages, std::span<const PuzzlePanel> panels, std::span<const Text> strip) {
  std::vector<Placement> placements;
  while (placements.size() < panels.size()) {
    const auto rest = panels.subspan(placements.size());
    const auto large = std::ranges::find_if(rest, [&](const PuzzlePanel& panel) { return !isSmall(pages, panel); });
    std::ranges::copy(printSmallPuzzles(pages, {rest.begin(), large}, strip), std::back_inserter(placements));
    if (large == rest.end()) break;
    const Rect place = printPanel(pages, *large);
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

void checkCount(std::size_t count, std::string_view handout) {
  if (count == 0) throw InputError("the list of puzzles is empty");
  if (count > mostWorksheetPuzzles)
    throw InputError(fmt::format("a {} holds at most {} puzzles", handout, mostWorksheetPuzzles));
}

void checkSolvable(const Puzzle& puzzle, const std::stop_token& stop) {
  if (firstSolution(puzzle, stop) || stop.stop_requested()) return;
  throw InputError(fmt::format("{} has no solution, so it cannot be handed out", shortened(spell(puzzle), 200)));
}

std::optional<Worksheet> makeWorksheet(const std::vector<Puzzle>& puzzles, const WorksheetOptions& options,
                                       const std::stop_token& stop, const std::function<void(double)>& progress) {
  checkCount(puzzles.size(), "worksheet");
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
  const std::string title = titleFor(puzzles, options.title);
  std::string missing;
  Pages pages(options.paper, title);
  pages.canvas().lettering().onMissingGlyphs = [&](const std::string& characters) { missing = characters; };
  pages.beginSection("Name ______________________   Date __________");
  const std::vector<PuzzlePanel> panels = panelsOf(exercises, options.grid);
  const std::string usual = usualInstructions(puzzles, panels);
  for (const std::string_view line : split(trimmed(options.instructions).empty() ? usual : options.instructions, "\n"))
    pages.paragraph(shortened(printable(line), longestInstructions), pageType.body(), printInk.text);
  pages.take(std::min(6.0, pages.heightLeft()));
  if (options.example) printExample(pages, puzzles);
  const bool hasStrip = options.answers && secret.places.empty() &&
                        std::ranges::all_of(panels, [&](const PuzzlePanel& panel) { return isSmall(pages, panel); });
  std::vector<Placement> placements =
      printPuzzles(pages, panels, hasStrip ? shortAnswers(exercises) : std::vector<Text>{});
  if (!secret.places.empty()) printSecret(pages, secret, puzzles);
  if (options.answers && !hasStrip) printAnswers(pages, exercises);
  if (options.answers && !secret.places.empty())
    pages.paragraph(say("Secret message: *{secret}*", {{"secret", printable(options.secret)}}), pageType.body(),
                    printInk.text);
  if (options.workedSolutions) pages.beginSection("Worked solutions");
  for (const Exercise& exercise : exercises) {
    if (stop.stop_requested()) return std::nullopt;
    report(static_cast<std::size_t>(&exercise - exercises.data()), 0.5);
    if (exercise.solution) printSolution(pages, exercise.heading(), exercise.model->structure(), *exercise.solution);
  }

  Worksheet sheet{pages.booklet(), std::move(placements), {}, title, usual};
  if (!missing.empty()) sheet.warnings.push_back(missingGlyphsWarning(missing));
  return sheet;
}

}  // namespace alphametic::ui
