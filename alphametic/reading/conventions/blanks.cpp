// Marks that people write for a missing digit, each of which also means something else.

#include <algorithm>

#include "alphametic/reading/conventions/respellings.hpp"

namespace alphametic::conventions {
namespace {

/// The figures of a text, and one kind of mark in them that may be a blank.
class Blanks {
 public:
  Blanks(const Draft& draft, std::string_view marks)
      : draft_(draft), marks_(marks), cells_(std::string(cellMarks) + std::string(marks)), lines_(figureLines(draft)) {
    for (std::size_t at = 0; at < lines_.size(); ++at) {
      if (!isRuleAt(at)) {
        rows_.push_back(lines_[at]);
      } else if (ruleCount_++ == 0 && !rows_.empty()) {
        aboveRule_ = rows_.back();
      }
    }
  }

  template <class Test>
  bool anyRow(Test test) const {
    return std::ranges::any_of(rows_, [&](std::size_t at) { return test(draft_[at]); });
  }
  bool has(std::string_view marks) const {
    return anyRow([&](const Line& row) { return row.has(marks); });
  }
  /// A lone x is a sign, and no letter.
  bool hasLetters() const {
    return has("AaS") || anyRow([](const Line& row) { return row.count("xX") > (hasLoneX(row) ? 1U : 0U); });
  }
  bool isStack() const { return ruleCount_ > 0 || (rows_.size() > 2 && !has("=")); }
  /// Whether every digit of a stack stands apart.
  bool isSpacedStack() const {
    return ruleCount_ > 0 && !anyRow([&](const Line& row) {
             return std::ranges::any_of(row.runsOf(cells_), [](Run run) { return run.size > 1; });
           });
  }

  /// Nothing if no mark is a blank, or if there would be no arithmetic left.
  Respellings filled(Fit fit) const {
    Draft edited = draft_;
    std::size_t count = 0;
    for (const std::size_t row : rows_) {
      Line& line = edited[row];
      for (std::size_t at = 0; at < line.outline().size(); ++at) {
        if (!isAmong(line.at(at), marks_)) continue;
        if (!isSign(row, line, at)) {
          line.replace({at, 1}, "?");
          ++count;
        } else if (line.at(at) != '-') {
          line.replace({at, 1}, "×");
        }
      }
    }
    const bool hasSign = std::ranges::any_of(rows_, [&](std::size_t at) { return edited[at].has("+-*T/^xX)|"); });
    const bool isBareSum = isStack() && count > 1;
    if (count == 0 || !(hasSign || isBareSum)) return {};
    return {{std::move(edited), fit}};
  }

 private:
  static bool hasLoneX(const Line& row) {
    return std::ranges::any_of(row.runsOf("AaXxS"),
                               [&](Run run) { return run.size == 1 && isAmong(row.at(run.start), "xX"); });
  }

  /// A line of nothing but the mark is a row of blanks where the rules are drawn otherwise, or where none can be.
  bool isRuleAt(std::size_t at) const {
    const Line& line = draft_[lines_[at]];
    if (!line.isRule() || !line.has(marks_)) return line.isRule();
    if (marks_ == "-") return line.outline().find("--") != nowhere;
    if (at + 1 == lines_.size()) return at > 0 && !draft_[lines_[at - 1]].isRule();
    if (draft_[lines_[at + 1]].has(")|")) return true;  // The bar of a long division.
    return at > 0 && std::ranges::none_of(lines_, [&](std::size_t other) {
             return draft_[other].isRule() && !draft_[other].has(marks_);
           });
  }

  /// Whether a mark keeps its meaning of times or minus.
  bool isSign(std::size_t row, const Line& line, std::size_t at) const {
    if (isAmong(line.at(at), "_.")) return false;
    const bool isBracketed = (line.before(at) == ')' && line.has("(")) || line.after(at) == '(';
    if (isBracketed) return true;
    if (line.at(at - 1) != ' ' || line.at(at + 1) != ' ') return false;
    if (line.at(at) == '-') return row == aboveRule_ && at == line.first() && !has("+*T/xX");
    if (at == line.first() || at == line.last()) return row == aboveRule_ && standsApart(row, line, at);
    if (!isAmong(line.before(at), cells_) || !isAmong(line.after(at), cells_)) return false;
    const std::size_t left = line.outline().find_last_not_of(' ', at - 1);
    const std::size_t right = line.outline().find_first_not_of(' ', at + 1);
    return isAmong(line.at(left - 1), cells_) || isAmong(line.at(right + 1), cells_) || (!isStack() && has("AaS"));
  }

  /// Whether a mark at an end of the multiplier's row is set off from its digits, in a stack with no other sign.
  bool standsApart(std::size_t row, const Line& line, std::size_t at) const {
    if (line.first() == line.last() || has("+-T/") || line.has(marks_ == "*" ? "xXT" : "*T")) return false;
    if (at == line.first() ? line.at(at + 2) == ' ' : at > 1 && line.at(at - 2) == ' ') return true;
    return std::ranges::all_of(rows_,
                               [&](std::size_t other) { return other == row || draft_[other].words().size() == 1; }) ||
           (at == line.first() && !line.hasOnly(std::string(marks_) + " ") && has("AaS"));
  }

  const Draft& draft_;
  std::string_view marks_;
  std::string cells_;
  std::vector<std::size_t> lines_;
  std::vector<std::size_t> rows_;
  std::size_t ruleCount_ = 0;
  std::size_t aboveRule_ = nowhere;
};

bool hasStarWithoutOperand(const Line& row) {
  return std::ranges::any_of(row.runsOf("*"), [&](Run run) {
    return run.size > 2 || !isAmong(row.before(run.start), "AaXxS9?)]}@") ||
           !isAmong(row.after(run.end() - 1), "AaXxS9?([{-");
  });
}

bool isBold(const Line& row) {
  const std::vector<Run> stars = row.runsOf("*");
  return stars.size() > 1 && stars.front().size == 2 && stars.back().size == 2 && stars.front().start == row.first() &&
         stars.back().end() > row.last();
}

}  // namespace

Respellings starsAsBlanks(const Draft& draft) {
  const Blanks blanks(draft, "*");
  if (!blanks.hasLetters()) return blanks.filled(blanks.has("?") ? Fit::likely : Fit::certain);
  if (blanks.anyRow([](const Line& row) { return row.has(letterMarks) && isBold(row); })) return {};
  if (blanks.isStack() || blanks.anyRow(hasStarWithoutOperand)) return blanks.filled(Fit::likely);
  const bool spacesOtherSigns = blanks.anyRow(
      [](const Line& row) { return row.outline().find(" + ") != nowhere || row.outline().find(" - ") != nowhere; });
  return spacesOtherSigns ? blanks.filled(Fit::guess) : Respellings{};
}

Respellings underscoresAsBlanks(const Draft& draft) {
  const Blanks blanks(draft, "_");
  if (blanks.has("{")) return {};
  if (!blanks.hasLetters()) return blanks.filled(Fit::certain);
  const bool isNoSubscript = blanks.anyRow([](const Line& row) {
    return std::ranges::any_of(row.runsOf("_"), [&](Run run) {
      return run.size > 1 || !isAmong(row.at(run.start - 1), cellMarks) || !isAmong(row.at(run.end()), "9a");
    });
  });
  return blanks.filled(isNoSubscript ? Fit::likely : Fit::guess);
}

Respellings dotsAsBlanks(const Draft& draft) {
  const Blanks blanks(draft, ".");
  const bool isNoDecimal = blanks.isStack() && blanks.anyRow([](const Line& row) { return row.count(".") > 1; });
  if (!blanks.isSpacedStack() && !isNoDecimal) return {};
  // If the dots were decimal points, and nothing else were unknown, there would be no puzzle.
  return blanks.filled(blanks.hasLetters() || blanks.has("?") ? Fit::guess : Fit::likely);
}

Respellings dashesAsBlanks(const Draft& draft) {
  const Blanks blanks(draft, "-");
  if (!blanks.isSpacedStack()) return {};
  return blanks.filled(blanks.hasLetters() || blanks.has("?") ? Fit::guess : Fit::likely);
}

Respellings xAsBlanks(const Draft& draft) {
  const Blanks small(draft, "x");
  if (small.has("a")) return {};
  if (small.has("AS")) return small.filled(Fit::guess);
  return Blanks(draft, "xX").filled(Fit::guess);
}

}  // namespace alphametic::conventions
