#include "alphametic/study/worded_answer.hpp"

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/phrases.hpp"
#include "alphametic/text/puzzle_text.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <set>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace alphametic {
namespace {

class AnswerWriter {
 public:
  AnswerWriter(const Puzzle& puzzle, const Question& question, const Answers& answers, const SearchOptions& limits)
      : puzzle_(puzzle), question_(question), answers_(answers) {
    SearchOptions few = limits;
    few.keep = few.stopAfter = mostSolutionsNamed + 1;
    solutions_ = search(puzzle, few).solutions;
  }

  Text write() const {
    if (solutions_.empty()) return {};
    if (answers_.values.empty()) return say("There is no answer: {subject} has no value.", {{"subject", subject()}});
    switch (question_.kind) {
      case Question::Kind::largest: return record("largest");
      case Question::Kind::smallest: return record("smallest");
      case Question::Kind::valueCount:
        return choices().then(say("Answer: {subject} can take *{count}* {values}.",
                                  {{"subject", subject()},
                                   {"count", answer()},
                                   {"values", answers_.among.size() == 1 ? "value" : "values"}}));
      case Question::Kind::valueSum: return total(" + ", "add up");
      case Question::Kind::valueProduct: return total(" × ", "multiply");
      case Question::Kind::unusedDigit: return unused();
      case Question::Kind::solutionCount: return count();
      default: break;
    }
    if (answers_.values.size() > 1) return disagreement();
    if (solutions_.size() == 1) return say("Answer: {working}.", {{"working", working()}});
    const bool showsDigits = question_.subject.size() > 1;
    return say(showsDigits ? "All the solutions give the same answer. In one of them, {working}."
                           : "All the solutions give the same answer: {working}.",
               {{"working", working()}});
  }

  Text writeProved() const {
    if (question_.kind == Question::Kind::solutionCount)
      return say("Answer: there are *{count}* solutions.", {{"count", answer()}});
    const bool isExtreme = question_.kind == Question::Kind::largest || question_.kind == Question::Kind::smallest;
    if (!isExtreme && question_.kind != Question::Kind::value) return write();
    const char* pattern = question_.kind == Question::Kind::largest
                              ? "Answer: the largest value of {subject} is *{answer}*{base}."
                              : "Answer: the smallest value of {subject} is *{answer}*{base}.";
    const int base = question_.base != 0 ? question_.base : (question_.subject.size() == 1 ? puzzle_.options.base : 10);
    return say(isExtreme ? pattern
                         : (puzzle_.blankCount == 0 ? "Answer: *{subject} = {answer}*{base}, as in {example}."
                                                    : "Answer: *{subject} is {answer}*{base}, as in {example}."),
               {{"subject", subject()},
                {"answer", answer()},
                {"example", exampleText(puzzle_, answers_.example)},
                {"base", say(base == 10 && !isInOtherBase() ? "" : " in base {base}", {{"base", base}})}});
  }

 private:
  static constexpr std::size_t mostSolutionsNamed = 8;

  Text answer() const { return typeset(answers_.values.front()); }
  Text subject() const { return subjectText(puzzle_); }
  bool isInOtherBase() const {
    const auto isLong = [&](const Node& node) {
      return node.word.size() > 1 && !std::ranges::all_of(node.word, &Cell::isDigit);
    };
    return puzzle_.options.base != 10 && std::ranges::any_of(question_.subject, isLong);
  }

  static std::vector<Text> numbers(const std::vector<std::string>& values) {
    std::vector<Text> texts;
    texts.reserve(values.size());
    for (const std::string& value : values) texts.emplace_back(typeset(value));
    return texts;
  }

  /// Not as maths, which may not be broken: a sum of ten letters is longer than a line of a card.
  Text working() const {
    if (question_.subject.empty())
      return say(question_.kind == Question::Kind::keyword ? "in the order {code}, the letters spell *{text}*"
                                                           : "{code} spells *{text}*",
                 {{"code", question_.code}, {"text", answers_.values.front()}});
    if (question_.base != 0) {
      return say("{subject}, written in base {base}, is *{answer}*",
                 {{"subject", subject()}, {"answer", answer()}, {"base", question_.base}});
    }
    if (question_.subject.size() == 1) {
      return say(isInOtherBase() ? "*${subject} = {answer}$* in base {base}" : "*${subject} = {answer}$*",
                 {{"subject", subject()}, {"answer", answer()}, {"base", puzzle_.options.base}});
    }
    const Expression filled = withDigits(puzzle_, question_.subject, answers_.example);
    return say(isInOtherBase() ? "{subject} = {filled} = *{answer}* in decimal" : "{subject} = {filled} = *{answer}*",
               {{"subject", subject()},
                {"filled", typeset(spellQuantity(puzzle_, filled, asWritten(puzzle_)))},
                {"answer", answer()}});
  }

  Text choices() const {
    if (answers_.among.empty()) return {};
    return say(answers_.among.size() == 1 ? "{subject} can only be {values}." : "{subject} can be {values}.",
               {{"subject", subject()}, {"values", listOf(numbers(answers_.among), "or")}});
  }

  Text record(std::string_view which) const {
    if (solutions_.size() == 1) return say("Answer: {working}.", {{"working", working()}});
    if (puzzle_.figures.empty() && puzzle_.blankCount > 0)
      return choices().then(say("Answer: {working}.", {{"working", working()}}));
    return choices()
        .then(say("The {which} value comes from {solution}.",
                  {{"which", which}, {"solution", exampleText(puzzle_, answers_.example)}}))
        .then(say("Answer: {working}.", {{"working", working()}}));
  }

  Text unused() const {
    if (answers_.values.size() > 1)
      return say("The solutions leave different digits unused: *{values}*.",
                 {{"values", listOf(numbers(answers_.values), "or")}});
    return say(answers_.values.front() == "none" ? "Answer: *every digit is used*."
                                                 : "Answer: what is left unused is *{digits}*.",
               {{"digits", answer()}});
  }

  Text total(std::string_view sign, std::string_view verb) const {
    const bool showsSum = answers_.among.size() > 1 && !isInOtherBase();
    return choices().then(
        say(showsSum ? "Answer: {sum} = *{answer}*."
                     : (isInOtherBase() ? "Answer: the values of {subject} {verb} to *{answer}* in decimal."
                                        : "Answer: the values of {subject} {verb} to *{answer}*."),
            {{"sum", joined(numbers(answers_.among), sign)},
             {"verb", verb},
             {"subject", subject()},
             {"answer", answer()}}));
  }

  Text count() const {
    if (solutions_.size() == 1) return say("Answer: there is *1* solution.");
    std::vector<Text> all;
    all.reserve(solutions_.size());
    for (const Assignment& digits : solutions_) all.push_back(exampleText(puzzle_, digits));
    return say(all.size() > mostSolutionsNamed ? "Answer: a full count finds *{count}* solutions."
                                               : "The solutions are {all}. Answer: there are *{count}* solutions.",
               {{"all", joined(all, "; ")}, {"count", answer()}});
  }

  Text disagreement() const {
    const bool isCode = question_.subject.empty();
    std::vector<Text> values =
        isCode ? std::vector<Text>(answers_.values.begin(), answers_.values.end()) : numbers(answers_.values);
    if (answers_.hasMore) {
      values.resize(3);
      values.emplace_back("many more");
    }
    return say(isCode ? "The solutions give different answers: {subject} can spell *{values}*."
                      : "The solutions give different answers: {subject} can be *{values}*.",
               {{"subject", isCode ? question_.code : subject()}, {"values", listOf(values, "or")}});
  }

  const Puzzle& puzzle_;
  const Question& question_;
  const Answers& answers_;
  std::vector<Assignment> solutions_;  ///< The first few.
};

std::optional<WordedAnswer> worded(const Puzzle& puzzle, Text (AnswerWriter::*write)() const,
                                   const std::stop_token& stop) {
  if (!puzzle.question) return std::nullopt;
  const SearchOptions limits{.mostNodes = 500'000'000, .stop = stop};
  WordedAnswer wordedAnswer{answersTo(puzzle, limits), {}};
  if (wordedAnswer.answers.complete)
    wordedAnswer.text = (AnswerWriter(puzzle, *puzzle.question, wordedAnswer.answers, limits).*write)();
  if (stop.stop_requested()) return WordedAnswer{{.complete = false}, "Stopped before the answer was found."};
  if (!wordedAnswer.answers.complete) wordedAnswer.text = "There are too many cases to go through for the answer.";
  return wordedAnswer;
}

}  // namespace

std::optional<WordedAnswer> wordedAnswerTo(const Puzzle& puzzle, const std::stop_token& stop) {
  return worded(puzzle, &AnswerWriter::write, stop);
}

std::optional<WordedAnswer> provedAnswerTo(const Puzzle& puzzle, const std::stop_token& stop) {
  return worded(puzzle, &AnswerWriter::writeProved, stop);
}

}  // namespace alphametic
