#include "alphametic/text/clauses.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <string_view>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic {
namespace {

std::string wordsThatAsk(const Puzzle& puzzle, const Question& question) {
  constexpr std::array<std::string_view, 10> patterns{"What is {}?",  // By kind.
                                                      "How large can {} be?",
                                                      "How small can {} be?",
                                                      "How many values can {} have?",
                                                      "What is the sum of all the values that {} can have?",
                                                      "How many solutions are there?",
                                                      "Decode this.",
                                                      "What is the keyword?",
                                                      "What is the product of all the values that {} can have?",
                                                      "Which digit is not used?"};
  const std::string words = fmt::format(fmt::runtime(patterns[static_cast<std::size_t>(question.kind)]),
                                        typeset(spellSubject(puzzle, question)));
  return question.base == 0 ? words : fmt::format("{} Answer in base {}.", words, question.base);
}

}  // namespace

std::vector<Clause> clausesOf(const Puzzle& puzzle) {
  std::vector<Clause> clauses;
  const auto add = [&](Clause::Kind kind, std::size_t index, const std::string& spelling) {
    clauses.push_back({kind, index, spelling, typeset(spelling)});
  };
  const auto addRule = [&](Clause::Kind kind, const DigitRules& rule) {
    for (const std::string& spelling : spell(rule)) clauses.push_back({kind, 0, spelling, capitalised(spelling)});
  };
  for (std::size_t index = 0; index < puzzle.conditions.size(); ++index)
    add(Clause::Kind::condition, index, spell(puzzle, puzzle.conditions[index], asWritten(puzzle)));
  for (std::size_t index = 0; index < puzzle.givens.size(); ++index) {
    const Given given = puzzle.givens[index];
    add(Clause::Kind::given, index, fmt::format("{} = {}", puzzle.letters[given.letter], given.digit));
  }
  addRule(Clause::Kind::digits, {.allowed = puzzle.digitRules.allowed});
  addRule(Clause::Kind::sharing, {.sharing = puzzle.digitRules.sharing});
  addRule(Clause::Kind::zeroMayLead, {.zeroMayLead = puzzle.digitRules.zeroMayLead});
  if (const auto& question = puzzle.question)
    clauses.push_back({Clause::Kind::question, 0, spell(puzzle, *question), wordsThatAsk(puzzle, *question)});
  return clauses;
}

Puzzle withoutClause(Puzzle puzzle, const Clause& clause) {
  const auto index = static_cast<std::ptrdiff_t>(clause.index);
  switch (clause.kind) {
    case Clause::Kind::condition: puzzle.conditions.erase(puzzle.conditions.begin() + index); break;
    case Clause::Kind::given: puzzle.givens.erase(puzzle.givens.begin() + index); break;
    case Clause::Kind::digits: puzzle.digitRules.allowed = DigitRules::anyDigit; break;
    case Clause::Kind::sharing: puzzle.digitRules.sharing = DigitRules::Sharing::lettersDiffer; break;
    case Clause::Kind::zeroMayLead: puzzle.digitRules.zeroMayLead = false; break;
    case Clause::Kind::question: puzzle.question.reset(); break;
  }
  return puzzle;
}

std::vector<std::string> optionClauses(const Options& options) {
  std::vector<std::string> clauses;
  if (options.base != Options{}.base) clauses.push_back(fmt::format("base {}", options.base));
  if (options.zeros == ZeroRule::loneZero) clauses.emplace_back("a one-letter word may be 0");
  if (options.zeros == ZeroRule::leading) clauses.emplace_back("words may start with 0");
  return clauses;
}

std::string spellWithOptions(const Puzzle& puzzle) {
  Options stated = puzzle.options;
  if (stated.zeros == ZeroRule::loneZero) stated.zeros = ZeroRule::none;  // No text can state that rule.
  std::vector<std::string> parts = optionClauses(stated);
  parts.insert(parts.begin(), spell(puzzle));
  return fmt::format("{}", fmt::join(parts, "; "));
}

std::string valuesOf(const Answers& answers) {
  constexpr std::ptrdiff_t mostNamed = 6;
  if (std::ssize(answers.values) <= mostNamed) return listOf(answers.values, "or").plain();
  return fmt::format("{}, …", fmt::join(answers.values.begin(), answers.values.begin() + mostNamed, ", "));
}

std::string doubtAbout(const Answers& answers) {
  if (!answers.complete) return "not known, as the search was stopped";
  if (answers.values.empty()) return "none, as no solution gives one";
  return answers.isSettled() ? "" : "the solutions disagree";
}

std::vector<std::string> charactersOf(const Question& question) {
  std::vector<std::string> characters;
  for (const char byte : question.code) {
    if (characters.empty() || countCodePoints({&byte, 1}) > 0) characters.emplace_back();
    characters.back() += byte;
  }
  return characters;
}

bool isAboutAllSolutions(const Question& question) {
  return question.kind != Question::Kind::value && question.code.empty();
}

}  // namespace alphametic
