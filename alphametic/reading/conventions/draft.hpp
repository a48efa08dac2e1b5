#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace alphametic::conventions {

constexpr std::size_t nowhere = std::string_view::npos;

// Sets of characters of an outline.
constexpr std::string_view letterMarks = "AaXxS";
constexpr std::string_view cellMarks = "AaXxS9?";
constexpr std::string_view operatorMarks = "+-*T/^";

inline bool isAmong(char mark, std::string_view marks) { return marks.find(mark) != nowhere; }

/// A part of a line.
struct Run {
  std::size_t start = 0;
  std::size_t size = 0;
  std::size_t end() const { return start + size; }
};

/// A line of a text that is being respelled, without its comment.
class Line {
 public:
  explicit Line(std::string_view source);

  /// One byte for each glyph: `A` or `a` for a letter, but `X` or `x` for that one; `S` for a shape; `9` for a digit;
  /// `*` for an asterisk and `T` for any other times sign; a space or ASCII sign for itself and its twins; else `@`.
  const std::string& outline() const { return outline_; }
  /// A space beyond either end.
  char at(std::size_t place) const { return place < outline_.size() ? outline_[place] : ' '; }
  /// The nearest mark on that side that is no space, if there is one.
  char before(std::size_t place) const { return place == 0 ? ' ' : at(outline_.find_last_not_of(' ', place - 1)); }
  char after(std::size_t place) const { return at(outline_.find_first_not_of(' ', place + 1)); }
  std::size_t first() const { return outline_.find_first_not_of(' '); }
  std::size_t last() const { return outline_.find_last_not_of(' '); }

  bool has(std::string_view marks) const { return outline_.find_first_of(marks) != nowhere; }
  bool hasOnly(std::string_view marks) const { return outline_.find_first_not_of(marks) == nowhere; }
  std::size_t count(std::string_view marks) const;
  /// Each longest run of these marks.
  std::vector<Run> runsOf(std::string_view marks) const;
  /// What the spaces set apart.
  std::vector<Run> words() const;

  bool isEmpty() const { return first() == nowhere; }
  bool isRule() const { return hasOnly("-_=~ ") && count("-_=~") > 1; }
  /// Words of a title, which no convention may touch.
  bool isProse() const;

  /// As it was typed.
  std::string text(Run run = {0, nowhere}) const;
  void replace(Run run, std::string_view text);

 private:
  std::string outline_;
  std::vector<std::string> typed_;
};

using Draft = std::vector<Line>;

Draft draftOf(std::string_view text);
std::string textOf(const Draft& draft);
/// The places of the lines that are neither empty nor prose.
std::vector<std::size_t> figureLines(const Draft& draft);

}  // namespace alphametic::conventions
