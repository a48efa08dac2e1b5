#pragma once

#include <fmt/format.h>

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "framework/board.hpp"
#include "framework/deduction.hpp"

namespace alphametic {

/// What a phrase states about the letters and carries, as data.
struct Claim {
  enum class Kind : std::uint8_t {
    premise,     ///< It recalls what earlier steps have shown.
    conclusion,  ///< It follows from the solved variables and the premises.
    ways,        ///< A conclusion that lists every way to fill something in.
    candidates,  ///< It points at the board, and so rests on every candidate that has gone.
  };
  Kind kind = Kind::premise;
  /// In one of these, at least, each variable has one of its values.
  std::vector<std::vector<framework::Values>> cases{};
};

/// A stretch of a sentence that is drawn in one way.
struct Span {
  enum class Mark : std::uint8_t { words, letter, column, maths };  ///< A line does not break inside maths.
  enum class Role : std::uint8_t { premise, conclusion };

  std::string text;
  Mark mark = Mark::words;
  Role role = Role::premise;
  std::optional<framework::Variable> variable{};    ///< Set if the span is the name of a letter or carry.
  std::optional<framework::Technique> technique{};  ///< Set if it is a technique's name, which links to its lesson.

  bool startsSentence = false;
  int quantities = 0;                    ///< How many numbers, names and places it gives a reader to hold.
  std::shared_ptr<const Claim> claim{};  ///< Of the phrase that it is part of.

  /// Whether they look the same.
  bool operator==(const Span& other) const {
    return text == other.text && mark == other.mark && role == other.role && variable == other.variable &&
           technique == other.technique;
  }
};

/// Sentences, or a phrase to go in one. Code asks the spans what they are, and never reads their English.
struct Text {
  Text() = default;
  Text(std::string words, Span::Mark mark = Span::Mark::words);
  Text(const char* words);
  Text(std::string_view words);
  Text(std::integral auto number)
      : Text(figures(number < 0, static_cast<std::uint64_t>(number < 0 ? -number : number))) {}
  // Inlined, these would take a fifth of the time of a build.
  Text(const Text& other);
  Text(Text&& other) noexcept;
  Text& operator=(const Text& other);
  Text& operator=(Text&& other) noexcept;
  ~Text();

  bool empty() const { return spans.empty(); }
  std::string plain() const;
  /// As CommonMark: users' letters are escaped, and conclusions are bold.
  std::string markdown() const;
  bool names(framework::Variable variable) const;
  /// How many numbers, names and places it gives a reader to hold, in whatever language.
  int quantities() const;
  /// In the order in which they are made.
  std::vector<const Claim*> claims() const;

  Text& operator+=(const Text& more);
  /// Adds a further sentence.
  Text& then(const Text& sentence);
  /// Adds a clause to the last sentence, before its full stop.
  Text& goOn(const Text& clause);
  bool operator==(const Text&) const = default;

  std::vector<Span> spans;

 private:
  static Text figures(bool isNegative, std::uint64_t size);
};

/// The phrase, which is not empty, with the data of what it states.
Text claiming(Text phrase, Claim claim);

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
