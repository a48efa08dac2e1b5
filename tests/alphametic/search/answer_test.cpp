#include "alphametic/search/answer.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "alphametic/puzzle/exact.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/stored_spelling.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/problems.hpp"
#include "tests/support/puzzles.hpp"

namespace alphametic::test {
namespace {

using Strings = std::vector<std::string>;

Strings answersByBruteForce(const Puzzle& puzzle, const Question& question) {
  const std::vector<Assignment> solutions = bruteForce(puzzle);
  if (question.kind == Question::Kind::solutionCount) return {std::to_string(solutions.size())};
  if (question.kind == Question::Kind::decode) {
    std::set<std::string> texts;
    for (const Assignment& digits : solutions) texts.insert(decoded(puzzle, question.code, digits));
    return {texts.begin(), texts.end()};
  }
  std::map<mpq_class, std::string> spelled;
  for (const Assignment& digits : solutions) {
    if (const auto value = valueOf(puzzle, question.subject, digits))
      spelled[*value] = spellAsked(puzzle, question.subject, digits).value_or("");
  }
  if (question.kind == Question::Kind::valueCount) return {std::to_string(spelled.size())};
  if (spelled.empty()) return {};
  Strings values;
  mpq_class total;
  for (const auto& [value, text] : spelled) {
    values.push_back(text);
    total += value;
  }
  if (question.kind == Question::Kind::value) return values;
  if (question.kind == Question::Kind::valueSum) return {total.get_str()};
  return {question.kind == Question::Kind::largest ? values.back() : values.front()};
}

TEST_CASE("With conditions and rules for digits, solutions and answers agree with brute force") {
  Random random(41);
  int solvable = 0;
  for (int round = 0; round < rounds(2500); ++round) {
    const Puzzle puzzle = randomProblem(random);
    INFO(spell(puzzle) << " in base " << puzzle.options.base);
    SearchResult found = search(puzzle, {.keep = SIZE_MAX, .threads = round % 8 == 0 ? 2U : 1U});
    std::ranges::sort(found.solutions);
    REQUIRE(found.solutions == bruteForce(puzzle));
    REQUIRE(search(puzzle).count == found.count);
    solvable += found.count > 0 ? 1 : 0;
    if (!puzzle.question) continue;
    const Strings expected = answersByBruteForce(puzzle, *puzzle.question);
    const Answers answers = answersTo(puzzle);
    REQUIRE(answers.hasMore == (expected.size() > Answers::mostListed));
    if (!answers.hasMore) REQUIRE(answers.values == expected);
  }
  CHECK(solvable > rounds(2500) / 2);
}

TEST_CASE("Where solutions abound, bounds find the same largest and smallest values") {
  for (const char* which : {"largest", "smallest"}) {
    for (const char* subject : {"EDCBA", "A - E", "AB * C - DE", "AB / (C - D)"}) {
      const Puzzle puzzle =
          readSpelling(std::string("ABCDE is not a multiple of 7; find the ") + which + " " + subject);
      INFO(spell(puzzle));
      CHECK(answersTo(puzzle).values == answersByBruteForce(puzzle, puzzle.question.value_or(Question{})));
    }
  }
  const Puzzle vast = readSpelling("ABCDEF + GHIJKL = MNOPQR; letters may repeat; find the largest ABCDEF");
  CHECK(answersTo(vast).values == Strings{"899999"});
}

TEST_CASE("Conditions are exact beyond 64 bits") {
  CHECK(search(readSpelling("A^40 is a square")).count == 10);
  CHECK(search(readSpelling("A^41 is a square")).count == 4);
  CHECK(search(readSpelling("A^64 is a multiple of 3")).count == 4);
  CHECK(search(readSpelling("2^61 - A is prime")).count == 1);
}

}  // namespace
}  // namespace alphametic::test
