#include "ui/print/worksheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/maker/givens.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/study/rating.hpp"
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
  std::optional<Answers> answers{};  ///< To its question.

  const Puzzle& puzzle() const { return model->puzzle(); }
  Text heading() const {
    const std::string spelling = shortened(typeset(spell(puzzle())), 300);
    std::vector<Text> equations;
    for (const std::string_view part : split(spelling, ";"))
      equations.emplace_back(std::string(trimmed(part)), Span::Mark::maths);
    return say("{number}  {puzzle}", {{"number", number}, {"puzzle", joined(equations, "; ")}});
  }
};

Exercise prepare(const Puzzle& puzzle, std::size_t number, const std::stop_token& stop) {
  auto model = std::make_unique<Model>(puzzle);
  SearchOptions options;
  options.keep = 1;
  options.stopAfter = 100'000;
  options.stop = stop;
  const int grade = rate(reason(*model, {allTechniques, {}, stop})).grade;
  Exercise exercise{std::move(model), fmt::format("{}.", number), search(puzzle, options), grade};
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
  const bool hasChoice = exercise.answers ? exercise.answers->values.size() > 1 : exercise.found.count > 1;
  if (hasChoice) remarks.emplace_back("Any true answer will do");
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

const char* carryNamesText(const std::vector<Exercise>& exercises) {
  const auto isInGreek = [](const Exercise& exercise) { return exercise.model->structure().hasGreekLetters(); };
  if (std::ranges::none_of(exercises, isInGreek)) return "The Greek letters are the carries.";
  return std::ranges::all_of(exercises, isInGreek) ? "The carries are c₁, c₂, …."
                                                   : "The carries are α, β, …, or c₁, c₂, … in a Greek puzzle.";
}

void printPuzzles(Pages& pages, const std::vector<Exercise>& exercises, const WorksheetOptions& options) {
  pages.beginSection("Name ______________________   Date __________");
  // Only the worked solutions call the carries by name.
  const bool namesCarries = options.workedSolutions && !options.forBeginners;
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
  const auto hasCarries = [](const Exercise& exercise) { return !exercise.model->structure().carries.empty(); };
  if (std::ranges::any_of(exercises, hasCarries))
    rules.then(namesCarries ? carryNamesText(exercises) : "The small boxes are for what you carry.");
  pages.paragraph(rules, {9.5}, printInk.muted);
  pages.take(4);
  const double usualHeight = pages.heightLeft() / puzzlesPerPage;
  for (const Exercise& exercise : exercises) {
    printPanel(
        pages,
        {exercise.model->structure(), exercise.number + " " + shortened(exercise.puzzle().title, 60),
         remarkOn(exercise), listingOrder(exercise.puzzle(), exercise.found.solutions), options.grid, namesCarries},
        usualHeight);
  }
}

void printAnswers(Pages& pages, const std::vector<Exercise>& exercises) {
  constexpr double indent = 20;
  pages.beginSection("Answers");
  for (const Exercise& exercise : exercises) {
    const SearchResult& found = exercise.found;
    pages.keepTogether(60);
    pages.paragraph(exercise.heading(), bold(11), printInk.text);
    if (const auto& answers = exercise.answers) {
      const std::string doubt = doubtAbout(*answers);
      const char* pattern = doubt.empty() ? "Answer: *{values}*" : "Answer: *{values}* ({doubt})";
      pages.paragraph(say(answers->values.empty() ? "Answer: {doubt}" : pattern,
                          {{"values", valuesOf(*answers)}, {"doubt", doubt}}),
                      {11}, printInk.text, indent);
    }
    if (found.solutions.empty()) {
      pages.paragraph("This puzzle has no solution.", {11}, printInk.text, indent);
    } else {
      Text answer = typeset(spell(exercise.puzzle(), found.solutions.front()));
      if (!found.isUnique())
        answer += say(found.complete ? "   (one of {solutions})" : "   (one of at least {solutions})",
                      {{"solutions", counted(found.count, "solution")}});
      pages.paragraph(answer, {11}, printInk.text, indent);
      pages.paragraph(solutionText(exercise.puzzle(), found.solutions.front()), {9.5}, printInk.muted, indent);
    }
    pages.take(std::min(8.0, pages.heightLeft()));
  }
}

}  // namespace

std::optional<std::string> makeWorksheet(const std::vector<Puzzle>& puzzles, const WorksheetOptions& options,
                                         const std::stop_token& stop,
                                         const std::function<void(const std::string& warning)>& warn) {
  if (puzzles.empty()) throw InputError("the list of puzzles is empty");
  if (puzzles.size() > mostWorksheetPuzzles)
    throw InputError(fmt::format("a worksheet holds at most {} puzzles", mostWorksheetPuzzles));
  std::vector<Exercise> exercises;
  for (const Puzzle& puzzle : puzzles) {
    exercises.push_back(
        prepare(options.forBeginners ? withBeginnersGivens(puzzle, stop) : puzzle, exercises.size() + 1, stop));
    if (stop.stop_requested()) return std::nullopt;
  }
  const std::string title = shortened(printable(options.title), 120);
  std::string missing;
  Pages pages(options.paper, trimmed(title).empty() ? usualWorksheetTitle : title);
  pages.canvas().lettering().onMissingGlyphs = [&](const std::string& characters) { missing = characters; };
  printPuzzles(pages, exercises, options);
  if (options.answers) printAnswers(pages, exercises);
  if (options.workedSolutions) {
    pages.beginSection("Worked solutions");
    for (const Exercise& exercise : exercises) {
      const Explanation solution = abridged(workedSolution(*exercise.model, {}, {allTechniques, {}, stop}));
      if (stop.stop_requested()) return std::nullopt;
      printSolution(pages, exercise.heading(), exercise.model->structure(), solution);
    }
  }
  if (warn && !missing.empty()) warn(missingGlyphsWarning(missing));
  return pages.finish();
}

}  // namespace alphametic::ui
