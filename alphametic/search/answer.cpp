#include "alphametic/search/answer.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <set>
#include <string_view>
#include <utility>

#include <fmt/ranges.h>

#include "alphametic/puzzle/exact.hpp"
#include "alphametic/puzzle/interval.hpp"

namespace alphametic {
namespace {

using QuestionKind = Question::Kind;

std::string spellAsked(const Puzzle& puzzle, const Expression& subject, const mpq_class& value) {
  // A question about a decimal, which is spelled as AB / 10, is answered with one.
  const bool isDecimal = puzzle.options.base == 10 && subject.size() == 3 &&
                         subject[2].operation == Operation::divide && subject[1].word.size() > 1 &&
                         subject[1].word.front() == Cell{Cell::Kind::digit, 1} &&
                         std::ranges::count(subject[1].word, Cell{}) + 1 == std::ssize(subject[1].word);
  if (isDecimal && value.get_den() != 1 && value > 0) {
    const std::size_t places = subject[1].word.size() - 1;
    std::string text = mpq_class(value * valueOf(puzzle, {subject[1]}, {}).value_or(1)).get_str();
    text.insert(0, places + 1 - std::min(places + 1, text.size()), '0');
    text.insert(text.size() - places, ".");
    return text.substr(0, text.find_last_not_of('0') + 1);
  }
  if (const int base = puzzle.question.value_or(Question{}).base; base != 0) return value.get_str(base);
  return value.get_str(subject.size() == 1 && subject.front().word.size() > 1 ? puzzle.options.base : 10);
}

SearchOptions limitsOf(const SearchOptions& options) {
  return {.mostNodes = options.mostNodes, .stop = options.stop, .allowed = options.allowed};
}

/// The different things that the solutions give.
template <class Value>
struct Collection {
  std::set<Value> values;
  Assignment first;
  bool complete = true;  ///< False if the search was stopped; having enough values is no stop.
};

/// `give(digits, value)` returns whether a solution gives anything.
template <class Value>
Collection<Value> collect(const Puzzle& puzzle, const SearchOptions& limits, std::uint64_t enough, auto give) {
  Collection<Value> found;
  Value value;
  SearchOptions options = limitsOf(limits);
  options.stopAfter = enough;
  options.keep = 1;
  options.accept = [&](const Assignment& digits) { return give(digits, value) && found.values.insert(value).second; };
  SearchResult result = search(puzzle, options);
  found.complete = result.complete || result.count == enough;
  if (!result.solutions.empty()) found.first = std::move(result.solutions.front());
  return found;
}

bool workOutAsked(const Puzzle& puzzle, const Expression& subject, const Assignment& digits, mpq_class& value) {
  if (const auto small = smallValueOf(puzzle, subject, digits)) {
    value = static_cast<long>(*small);
    return true;
  }
  const std::optional<mpq_class> exact = valueOf(puzzle, subject, digits);
  if (exact) value = *exact;
  return exact.has_value();
}

/// Finds the largest or smallest value. Where solutions abound, it splits them by the subject's leading letters, best
/// digit first, and skips each part whose bounds cannot beat what it has.
class RecordSearch {
 public:
  RecordSearch(const Puzzle& puzzle, const Question& question, const SearchOptions& limits)
      : puzzle_(puzzle),
        subject_(question.subject),
        wantsLargest_(question.kind == QuestionKind::largest),
        options_(limitsOf(limits)),
        letters_(heaviestFirst(puzzle, {&subject_})) {
    if (options_.allowed.empty()) options_.allowed = startingDigits(puzzle);
    options_.accept = [this](const Assignment& digits) {
      if (workOutAsked(puzzle_, subject_, digits, value_) && (!record_ || beats(value_, *record_))) {
        record_ = value_;
        holder_ = digits;
      }
      return true;
    };
  }

  Answers run() {
    if (!searchFrom(0)) return {.complete = false};
    if (!record_) return {};
    return {.values = {spellAsked(puzzle_, subject_, *record_)}, .example = holder_};
  }

 private:
  bool beats(const auto& value, const auto& other) const { return wantsLargest_ ? value > other : value < other; }

  long double hope() const {
    const Interval range = IntervalEvaluator(puzzle_).bound(subject_, [&](int at) { return options_.allowed[at]; });
    return wantsLargest_ ? range.high : range.low;
  }

  /// Whether a bound is sure not to beat the record.
  bool isHopeless(long double bound) const {
    if (!record_ || record_->get_den() != 1 || !record_->get_num().fits_slong_p()) return false;
    const auto record = static_cast<long double>(record_->get_num().get_si());
    const Interval exact = allowForRounding({record, record});
    return !beats(bound, wantsLargest_ ? exact.low : exact.high);
  }

  /// False if it is stopped.
  bool searchFrom(std::size_t depth) {
    constexpr std::uint64_t plenty = 2000;
    options_.stopAfter = depth == letters_.size() ? 1 : plenty;
    const SearchResult result = search(puzzle_, options_);
    if (result.count < options_.stopAfter) return result.complete;
    if (depth == letters_.size()) return true;

    DigitMask& allowed = options_.allowed[letters_[depth]];
    const DigitMask all = allowed;
    std::vector<std::pair<long double, DigitMask>> parts;
    for (DigitMask rest = all; rest != 0; rest &= rest - 1) {
      allowed = digitBit(std::countr_zero(rest));
      parts.emplace_back(hope(), allowed);
    }
    std::ranges::stable_sort(parts, [&](const auto& a, const auto& b) { return beats(a.first, b.first); });
    for (const auto& [bound, digit] : parts) {
      allowed = digit;
      if (!isHopeless(bound) && !searchFrom(depth + 1)) return false;
    }
    allowed = all;
    return true;
  }

  const Puzzle& puzzle_;
  const Expression& subject_;
  bool wantsLargest_;
  SearchOptions options_;
  std::vector<int> letters_;
  mpq_class value_;
  std::optional<mpq_class> record_;
  Assignment holder_;
};

Answers answersAboutValue(const Puzzle& puzzle, const Question& question, const SearchOptions& options) {
  constexpr std::size_t mostNamed = 16;
  const auto valuesUpTo = [&](std::uint64_t enough, const SearchOptions& limits) {
    return collect<mpq_class>(puzzle, limits, enough, [&](const Assignment& digits, mpq_class& value) {
      return workOutAsked(puzzle, question.subject, digits, value);
    });
  };
  const auto spelled = [&](const Collection<mpq_class>& found) {
    std::vector<std::string> texts;
    texts.reserve(found.values.size());
    for (const mpq_class& value : found.values) texts.push_back(spellAsked(puzzle, question.subject, value));
    return texts;
  };
  if (question.kind == QuestionKind::value) {
    const auto found = valuesUpTo(Answers::mostListed + 1, options);
    return {.values = spelled(found), .complete = found.complete, .example = found.first};
  }

  const bool isRecord = question.kind == QuestionKind::largest || question.kind == QuestionKind::smallest;
  // The values beside a record are only told, and so not worth a long search.
  SearchOptions limits = limitsOf(options);
  if (isRecord) limits.mostNodes = std::min<std::uint64_t>(limits.mostNodes, 1'000'000);
  const auto found = valuesUpTo(isRecord ? mostNamed + 1 : UINT64_MAX, limits);
  Answers answers = isRecord ? RecordSearch(puzzle, question, options).run() : Answers{.complete = found.complete};
  if (found.complete && found.values.size() <= mostNamed) answers.among = spelled(found);
  if (question.kind == QuestionKind::valueCount) answers.values = {std::to_string(found.values.size())};
  if (const bool adds = question.kind == QuestionKind::valueSum;
      (adds || question.kind == QuestionKind::valueProduct) && !found.values.empty()) {
    mpq_class total = adds ? 0 : 1;
    for (const mpq_class& value : found.values) adds ? total += value : total *= value;
    answers.values = {total.get_str()};
  }
  return answers;
}

/// Those that may be used, and that are neither written in a figure nor the digit of an unknown.
std::string unusedDigits(const Puzzle& puzzle, const Assignment& digits) {
  DigitMask left = (digitBit(puzzle.options.base) - 1) & puzzle.digitRules.allowed & ~writtenDigitsOf(puzzle);
  for (const int digit : digits) left &= ~digitBit(digit);
  std::vector<int> unused;
  for (; left != 0; left &= left - 1) unused.push_back(std::countr_zero(left));
  return unused.empty() ? "none" : fmt::format("{}", fmt::join(unused, " "));
}

}  // namespace

Answers answersTo(const Puzzle& puzzle, const SearchOptions& options) {
  const Question question = puzzle.question.value_or(Question{QuestionKind::solutionCount});
  Answers answers;
  if (question.kind == QuestionKind::solutionCount) {
    const SearchResult all = search(puzzle, limitsOf(options));
    answers = {{std::to_string(all.count)}, false, all.complete};
  } else if (question.subject.empty()) {
    const auto found = collect<std::string>(
        puzzle, options, Answers::mostListed + 1, [&](const Assignment& digits, std::string& text) {
          text = question.kind == QuestionKind::unusedDigit
                     ? unusedDigits(puzzle, digits)
                     : decoded(puzzle, question.code, digits, question.kind == QuestionKind::keyword ? "" : "?");
          return true;
        });
    answers = {
        .values = {found.values.begin(), found.values.end()}, .complete = found.complete, .example = found.first};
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
