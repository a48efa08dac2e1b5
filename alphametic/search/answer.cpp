#include "alphametic/search/answer.hpp"

#include <algorithm>
#include <set>

#include "alphametic/puzzle/exact.hpp"

namespace alphametic {
namespace {

using Asked = Question::Kind;

std::string spellAsked(const Puzzle& puzzle, const Expression& subject, const mpq_class& value) {
  return value.get_str(subject.size() == 1 && subject.front().word.size() > 1 ? puzzle.options.base : 10);
}

/// Collects the different things that the solutions give. Unless `keepsAll`, those in the middle are let go.
template <class Value>
bool collect(const Puzzle& puzzle, const SearchOptions& limits, bool keepsAll, std::set<Value>& values, auto give) {
  SearchOptions options{.mostNodes = limits.mostNodes, .stop = limits.stop, .allowed = limits.allowed};
  options.accept = [&](const Assignment& digits) {
    if (std::optional<Value> value = give(digits)) values.insert(std::move(*value));
    if (!keepsAll && values.size() > Answers::mostListed + 1) values.erase(std::prev(values.end(), 2));
    return false;
  };
  return search(puzzle, options).complete;
}

Answers answersAboutValue(const Puzzle& puzzle, const Question& question, const SearchOptions& options) {
  std::set<mpq_class> values;
  const bool keepsAll = question.kind == Asked::valueCount || question.kind == Asked::valueSum;
  const auto give = [&](const Assignment& digits) { return valueOf(puzzle, question.subject, digits); };
  if (!collect(puzzle, options, keepsAll, values, give)) return {.complete = false};
  if (question.kind == Asked::valueCount) return {{std::to_string(values.size())}};
  if (values.empty()) return {};
  if (question.kind == Asked::valueSum) {
    mpq_class total;
    for (const mpq_class& value : values) total += value;
    return {{total.get_str()}};
  }
  if (question.kind != Asked::value)
    return {
        {spellAsked(puzzle, question.subject, question.kind == Asked::largest ? *values.rbegin() : *values.begin())}};
  Answers answers;
  for (const mpq_class& value : values) answers.values.push_back(spellAsked(puzzle, question.subject, value));
  return answers;
}

}  // namespace

Answers answersTo(const Puzzle& puzzle, const SearchOptions& options) {
  const Question question = puzzle.question.value_or(Question{Asked::solutionCount});
  Answers answers;
  if (question.kind == Asked::solutionCount) {
    const SearchResult all =
        search(puzzle, {.mostNodes = options.mostNodes, .stop = options.stop, .allowed = options.allowed});
    answers = {{std::to_string(all.count)}, false, all.complete};
  } else if (question.subject.empty()) {
    std::set<std::string> texts;
    answers.complete = collect(puzzle, options, false, texts, [&](const Assignment& digits) {
      return std::optional(decoded(puzzle, question.code, digits, question.kind == Asked::keyword ? "" : "?"));
    });
    answers.values.assign(texts.begin(), texts.end());
  } else {
    answers = answersAboutValue(puzzle, question, options);
  }
  answers.hasMore = answers.values.size() > Answers::mostListed;
  answers.values.resize(answers.complete ? std::min(answers.values.size(), Answers::mostListed) : 0);
  return answers;
}

std::optional<std::string> spellAsked(const Puzzle& puzzle, const Expression& subject, const Assignment& digits) {
  const std::optional<mpq_class> value = valueOf(puzzle, subject, digits);
  return value ? std::optional(spellAsked(puzzle, subject, *value)) : std::nullopt;
}

std::string decoded(const Puzzle& puzzle, std::string_view code, const Assignment& digits, std::string_view unknown) {
  const auto lettersEnd = digits.begin() + puzzle.letterCount();
  std::string text;
  for (const char character : code) {
    const bool isHigh = character >= 'a' && character <= 'z';
    const int digit = isHigh ? character - 'a' + 10 : character - '0';
    if (!isHigh && (character < '0' || character > '9')) {
      text += character;
    } else if (std::count(digits.begin(), lettersEnd, digit) == 1) {
      text += puzzle.letters[std::find(digits.begin(), lettersEnd, digit) - digits.begin()];
    } else {
      text += unknown;
    }
  }
  return text;
}

}  // namespace alphametic
