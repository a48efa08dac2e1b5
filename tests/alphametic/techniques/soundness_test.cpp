// One harness for every constraint: on seeded puzzles of every kind, none may ever lose a solution.

#include "alphametic/base/text.hpp"
#include "alphametic/columns/fillings.hpp"
#include "alphametic/columns/reachable_sums.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/study/reasoning.hpp"
#include "alphametic/study/session.hpp"
#include "alphametic/techniques/step.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/divisions.hpp"
#include "tests/support/files.hpp"
#include "tests/support/problems.hpp"
#include "tests/support/puzzles.hpp"

namespace alphametic::test {
namespace {

using Rows = std::vector<std::vector<int>>;

bool fitsOn(const Board& board, const std::vector<int>& solution) {
  for (std::size_t index = 0; index < solution.size(); ++index) {
    if (!board[framework::variableAt(index)].contains(solution[index])) return false;
  }
  return true;
}

std::ptrdiff_t countOn(const Board& board, const Rows& solutions) {
  return std::count_if(solutions.begin(), solutions.end(), [&](auto& solution) { return fitsOn(board, solution); });
}

/// Strikes candidates at random, usually sparing one solution.
Board thinned(const Model& model, const Rows& solutions, Random& random) {
  const std::vector<int>* spared =
      solutions.empty() || random.below(4) == 0 ? nullptr : &solutions[random.below(solutions.size())];
  const int percentage = random.between(0, 85);
  Board board = model.rules().start();
  for (const Variable variable : model.rules().unknowns()) {
    for (const int value : model.rules().start()[variable]) {
      const bool isSpared = board[variable].solved() || (spared != nullptr && (*spared)[indexOf(variable)] == value);
      if (!isSpared && random.between(1, 100) <= percentage) board.remove({variable, {value}});
    }
  }
  return board;
}

/// Returns what is wrong with a constraint's answers on a board, if anything.
std::string faultOf(const Model& model, const framework::Constraint& constraint, const Board& board,
                    const Rows& solutions, TechniqueSet& fired) {
  framework::Inquiry inquiry{model.rules()};
  const std::ptrdiff_t before = countOn(board, solutions);
  std::vector<Values> quiet;
  const bool consistent = constraint.technique() == technique::whatIf || constraint.narrow(board, inquiry, quiet);
  Board after = board;
  after.remove(quiet);
  if (before != (consistent ? countOn(after, solutions) : 0)) return "narrowing loses a solution";

  const auto found = constraint.examine(board, inquiry);
  if (!found) return {};
  fired.set(constraint.technique(), true);
  const std::string text = narrate(model.structure(), board, *found).text.plain();
  after = board;
  after.remove(found->removals);
  if (before != (found->contradiction ? 0 : countOn(after, solutions))) return "it loses a solution: " + text;
  if (after.emptyVariable() || (after == board) != found->contradiction) return "it removes all or nothing: " + text;
  return text.empty() || countCodePoints(text) >= 400 ? "its text is empty or too long: " + text : "";
}

void checkEveryConstraint(const Puzzle& puzzle, Rows solutions, Random& random, TechniqueSet& fired) {
  const Model model(puzzle);
  INFO(spell(puzzle) << " in base " << puzzle.options.base);
  for (std::vector<int>& solution : solutions) {
    solution = model.structure().withCarries(solution);
    for (const Number& number : model.structure().numbers) {
      if (!number.variable || number.scale > 1) continue;
      int value = 0;
      for (const Cell cell : number.cells) value = value * puzzle.options.base + puzzle.digitOf(cell, solution);
      solution.push_back(value);
    }
  }
  REQUIRE(countOn(model.rules().start(), solutions) == std::ssize(solutions));
  for (int trial = 0; trial < 4; ++trial) {
    const Board board = thinned(model, solutions, random);
    for (framework::ConstraintIndex index = 0; index < model.rules().constraintCount(); ++index) {
      const framework::Constraint& constraint = model.rules().constraint(index);
      const std::string fault = faultOf(model, constraint, board, solutions, fired);
      if (!fault.empty()) FAIL(infoOf(constraint.technique()).id << ": " << fault);
    }
  }
}

TEST_CASE("No constraint ever loses a solution") {
  Random random(6);
  TechniqueSet fired;
  for (int round = 0; round < rounds(2400); ++round) {
    const Puzzle puzzle = randomPuzzle(random);
    checkEveryConstraint(puzzle, bruteForce(puzzle), random, fired);
  }
  Random dividing(31);
  for (int round = 0; round < rounds(500); ++round) {
    const Puzzle puzzle = randomDivision(dividing);
    checkEveryConstraint(puzzle, bruteForce(puzzle), dividing, fired);
  }
  SearchOptions all;
  all.keep = SIZE_MAX;
  for (int round = 0; round < rounds(150); ++round) {
    const Puzzle puzzle = readPuzzle(randomSum(random, 10, round % 10 == 0 ? 9 : random.between(2, 4), 6));
    checkEveryConstraint(puzzle, search(puzzle, all).solutions, random, fired);
  }
  for (const char* product :
       {"AB * B = CDB", "AB * B = CDE", "AB * 5 = CDE", "AB * C = DEB", "AB * 6 = CDB", "AB * CB = DEFG"}) {
    const Puzzle puzzle = readPuzzle(product);
    for (int round = 0; round < rounds(20); ++round)
      checkEveryConstraint(puzzle, search(puzzle, all).solutions, random, fired);
  }
  for (int round = 0; round < rounds(1500); ++round) {
    const Puzzle puzzle = randomProblem(random);
    checkEveryConstraint(puzzle, bruteForce(puzzle), random, fired);
  }
  fired.set(technique::answer, true);  // It finds nothing by itself.
  CHECK(idsOf(fired) == idsOf(allTechniques));
}

TEST_CASE("Reasoning ends with exactly the values that solutions have") {
  Random random(7);
  for (int round = 0; round < rounds(2500); ++round) {
    const Model model(round < rounds(1500) ? randomPuzzle(random) : randomProblem(random));
    INFO(spell(model.puzzle()) << " in base " << model.puzzle().options.base);
    const Rows solutions = bruteForce(model.puzzle());
    const Reasoning reasoning = reason(model);
    REQUIRE(reasoning.status ==
            (solutions.empty() ? Status::contradiction : (solutions.size() == 1 ? Status::solved : Status::ambiguous)));
    for (const Variable unknown : solutions.empty() ? std::vector<Variable>{} : model.structure().unknowns) {
      Candidates used;
      for (const Assignment& solution : solutions) used.insert(solution[indexOf(unknown)]);
      REQUIRE(reasoning.board[unknown] == used);
    }
  }
}

TEST_CASE("After techniques are switched, the solver finds whatever a fresh one would") {
  Random random(21);
  for (int round = 0; round < rounds(300); ++round) {
    const Model model(readPuzzle(randomSum(random, 8, 2, 5), {8}));
    framework::Deducer deducer(model.rules());
    for (int switches = 0; switches < 12; ++switches) {
      TechniqueSet on;
      for (const TechniqueInfo& info : techniqueCatalogue())
        on.set(info.technique, info.grade < 3 && random.below(2) == 0);
      on.set(technique::whatIf, switches % 6 == 5);
      const auto step = deducer.next(on);
      REQUIRE(step.has_value() == framework::Deducer(model.rules(), deducer.board()).next(on).has_value());
      if (step) deducer.remove(step->removals);
    }
  }
}

TEST_CASE("Undo and redo restore the board exactly") {
  Random random(8);
  for (int round = 0; round < rounds(300); ++round) {
    Session session(randomPuzzle(random));
    framework::Engine& engine = session.engine;
    framework::Inquiry inquiry{session.model->rules(), directTechniques};
    std::vector<Board> boards{engine.board()};
    for (const Variable variable : session.model->rules().unknowns()) {
      if (engine.board().emptyVariable()) break;
      engine.play(UserMove{static_cast<UserMove::Kind>(random.below(2)), variable, engine.board()[variable].max()}.on(
          engine.board()));
      if (random.below(2) == 0) engine.run(inquiry);
      boards.push_back(engine.board());
    }
    for (auto board = boards.rbegin(); board != boards.rend(); ++board, engine.undo())
      REQUIRE(engine.board() == *board);
    REQUIRE(engine.next(inquiry).has_value() == Session(session.model->puzzle()).engine.next(inquiry).has_value());
    for (auto board = boards.begin(); board != boards.end(); ++board, engine.redo()) REQUIRE(engine.board() == *board);
  }
}

TEST_CASE("Reachable sums and walking the fillings find the same values") {
  Random random(9);
  for (int round = 0; round < rounds(1500); ++round) {
    // Heavy weights need totals of many words, and high digits share slots of the table.
    const int scale = round % 3 == 0 ? 8 : 1;
    const int lowest = round % 4 == 0 ? 9 : 0;
    OpenEquation equation{{}, {}, random.between(-150, 50) * scale};
    for (int count = random.between(1, 5); count > 0; --count) {
      equation.unknowns.push_back(
          {{},
           count == 1 ? Unknown::Role::carry : Unknown::Role::letter,
           random.between(-9 * scale, 14 * scale),
           Candidates::fromBits(static_cast<std::uint64_t>(random.between(1, 1023)) << lowest)});
    }
    std::vector<Candidates> listed(equation.unknowns.size());
    for (const Filling& filling : someFillings(equation, SIZE_MAX)) {
      for (std::size_t at = 0; at < filling.size(); ++at) listed[at].insert(filling[at]);
    }
    std::vector<Candidates> reached(listed.size());
    REQUIRE(supportByReachableSums(equation, reached) == !listed.front().empty());
    REQUIRE(reached == listed);
    REQUIRE(supportedValues(equation).value_or(std::vector<Candidates>(listed.size())) == listed);
  }
}

}  // namespace
}  // namespace alphametic::test
