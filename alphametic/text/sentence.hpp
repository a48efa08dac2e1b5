#pragma once

#include <fmt/format.h>

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "framework/board.hpp"
#include "framework/deduction.hpp"

namespace alphametic {

/// A stretch of a sentence that is drawn in one way.
struct Span {
  enum class Mark : std::uint8_t { words, letter, column, maths };  ///< A line does not break inside maths.
  enum class Role : std::uint8_t { premise, conclusion };

  std::string text;
  Mark mark = Mark::words;
  Role role = Role::premise;
  std::optional<framework::Variable> variable{};    ///< Set if the span is the name of a letter or carry.
  std::optional<framework::Technique> technique{};  ///< Set if it is a technique's name, which links to its lesson.

  bool operator==(const Span&) const = default;
};

/// Sentences, or a phrase to go in one. Code asks the spans what they are, and never reads their English.
struct Text {
  Text() = default;
  Text(std::string words, Span::Mark mark = Span::Mark::words);
  Text(const char* words) : Text(std::string(words)) {}
  Text(std::string_view words) : Text(std::string(words)) {}
  Text(std::integral auto number) : Text((number < 0 ? "−" : "") + std::to_string(number < 0 ? -number : number)) {}

  bool empty() const { return spans.empty(); }
  std::string plain() const;
  /// As CommonMark: users' letters are escaped, and conclusions are bold.
  std::string markdown() const;
  bool names(framework::Variable variable) const;

  Text& operator+=(const Text& more);
  /// Adds a further sentence.
  Text& then(const Text& sentence);
  /// Adds a clause to the last sentence, before its full stop.
  Text& goOn(const Text& clause);
  bool operator==(const Text&) const = default;

  std::vector<Span> spans;
};

struct Argument {
  std::string_view name;
  Text value;
};

/// Fills in a pattern, which is a literal: `say("{Column}: $a + {b}$ is even, so *{fact}*.", {{"column", …}, …})`.
/// A capital in a name capitalises the value, `$…$` is maths, and `*…*` is the conclusion.
Text say(std::string_view pattern, std::initializer_list<Argument> arguments = {});
Text joined(const std::vector<Text>& parts, std::string_view separator);

/// Rows of fillings or of tries.
struct Table {
  struct Row {
    enum class Verdict : std::uint8_t { none, fails, survives };

    std::vector<Text> cells;  ///< An empty one is as in the row above. A row may end early.
    Verdict verdict = Verdict::none;
    std::vector<framework::Values> tried{};  ///< What the row supposes, for a board to show.
    std::optional<std::size_t> column{};     ///< Where it ends, among the structure's columns.
  };

  std::vector<Text> headings;
  std::vector<Row> rows;
  bool whole = true;  ///< False if there are more rows than these.
};

/// Sentences, and the table that they rest on, if any.
struct ToldLine {
  Text text;
  Table table{};

  bool names(framework::Variable variable) const;
};

/// Both give whole lines, indented.
std::string plainTable(const Table& table, int indent);
std::string markdownTable(const Table& table, int indent);

}  // namespace alphametic

template <>
struct fmt::formatter<alphametic::Text> : fmt::formatter<std::string> {
  auto format(const alphametic::Text& text, fmt::format_context& context) const {
    return fmt::formatter<std::string>::format(text.plain(), context);
  }
};
