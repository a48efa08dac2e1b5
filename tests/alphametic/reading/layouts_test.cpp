#include <fmt/format.h>
#include <fmt/ranges.h>

#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/search/search.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

using Texts = std::vector<std::string>;

const std::string& oneOf(Random& random, const Texts& texts) { return texts[random.below(texts.size())]; }

/// The words of a sum, a difference or a product with their result, some of whose digits may be blanks.
Texts randomWords(Random& random, char sign) {
  const int first = random.between(120, 999);
  const int second = sign == '*' ? random.between(2, 9) : random.between(10, 109);
  const int third = sign == '+' && random.below(3) == 0 ? random.between(10, 99) : 0;
  const int result = sign == '+' ? first + second + third : (sign == '-' ? first - second : first * second);
  const bool hasBlanks = random.below(3) == 0;
  Texts words;
  for (const int number : {first, second, third, result}) {
    if (number == 0) continue;
    std::string& word = words.emplace_back(std::to_string(number));
    if (hasBlanks) word[random.below(word.size())] = '?';
    for (char& digit : word) digit = hasBlanks ? digit : "KAIRTEBSOD"[digit - '0'];
  }
  return words;
}

Texts layoutsOf(const Texts& words, char sign) {
  const Texts terms(words.begin(), words.end() - 1);
  const std::string line = fmt::format("{} = {}", fmt::join(terms, fmt::format(" {} ", sign)), words.back());
  const std::string mark = sign == '*' ? "×" : std::string{sign};
  const auto stack = [&](std::string_view gap, bool isIndented, std::string_view rule, std::string_view end) {
    std::string text;
    for (const std::string& word : words) {
      const std::string padded = fmt::format("{:>{}}", word, isIndented ? 4 : 1);
      const bool isSigned = &word == &words.rbegin()[1];
      text += fmt::format("{}{}{}{}", isSigned ? mark + " " : (isIndented ? "  " : ""), fmt::join(padded, gap), end,
                          isSigned ? rule : "");
    }
    return text.substr(0, text.size() - end.size());
  };
  return {line,
          "Solve " + line + ".",
          "$$" + line + "$$",
          "`" + line + "`",
          stack("", true, "------\n", "\n"),
          stack("", false, "====\n", "\n"),
          stack(" ", true, "─────────\n", "\n"),
          stack("", true, "", "\n"),
          "```\n" + stack("", true, "______\n", "\n") + "\n```",
          R"(\[\begin{array}{r})" + stack("", false, R"(\hline )", R"( \\ )") + R"(\end{array}\])"};
}

TEST_CASE("A figure is read the same in every layout, whatever stands around it") {
  const Texts above{"",
                    "Q1\n",
                    "Solve\n",
                    "Exercise 12\n\n",
                    "**Challenge**\n",
                    "# from my notebook\n",
                    "3.\n",
                    "A long way home\n",
                    "Puzzle 4: a telegram\n\n",
                    "Each letter is a digit.\n",
                    "Homework\n========\n\n",
                    "Try this one:\n"};
  const Texts below{"",
                    "\nHow many solutions are there?",
                    "\n\nShow your working. [3 marks]",
                    "\nGood luck!",
                    "\nKeep it small.",
                    "\nHow many solutions are there?\n(A) 1 (B) 2 (C) 3",
                    "\n\nHow many solutions are there?\n\n1\n2\n12\n",
                    "\nHow many solutions are there?\n- 1\n- 2\n- 3",
                    "\nHow many solutions are there?\n**A.** 1\n**B.** 2\n**C.** none of these"};
  Random random(22);
  for (int round = 0; round < rounds(150); ++round) {
    const char sign = "++-*"[random.below(4)];
    const Texts layouts = layoutsOf(randomWords(random, sign), sign);
    const std::string& bare = layouts.front();
    if (bare.find('?') + 1 == bare.size()) continue;
    for (const std::string& layout : layouts) {
      const std::string text = oneOf(random, above) + layout + oneOf(random, below);
      INFO(text);
      const Puzzle puzzle = readProblem(text).puzzle;
      REQUIRE(spellFigures(puzzle, asWritten(puzzle)) == bare);
    }
  }
}

TEST_CASE("A restriction in unknown words is refused wherever it could change the count") {
  const Texts openings{"Skip", "Steer clear of", "We have run out of", "Nobody likes", "Leave out", "Evita", "Ohne"};
  const Texts objects{"the biggest digit", "odd ones", "anything curly", "sevens",
                      "the first letter",  "carrying", "the digit 3"};
  Random random(23);
  int refused = 0;
  for (int round = 0; round < rounds(600); ++round) {
    const Texts layouts = layoutsOf(randomWords(random, '+'), '+');
    if (layouts.front().ends_with('?') || search(readPuzzle(layouts.front())).count < 2) continue;
    const std::string restriction = oneOf(random, openings) + " " + oneOf(random, objects);
    const std::string& layout = oneOf(random, layouts);
    const std::string text =
        oneOf(random, {fmt::format("{}\n{}.", layout, restriction), fmt::format("{}\n\n{}", restriction, layout),
                       fmt::format("{} ({})", layouts.front(), restriction),
                       fmt::format("Solve {}, but {}!", layouts.front(), restriction)});
    INFO(text);
    REQUIRE(mentions(complaintOf([&] { readPuzzle(text); }), restriction));
    ++refused;
  }
  CHECK(refused > rounds(200));
}

}  // namespace
}  // namespace alphametic::test
