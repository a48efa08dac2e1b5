#include "alphametic/reading/reader.hpp"
#include "alphametic/alphametic.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/stored_spelling.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/problems.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

Options optionsFrom(const std::vector<std::string>& arguments) {
  if (arguments.empty()) return {};
  if (arguments.front() == "--base") return {std::stoi(arguments.back())};
  return {10, arguments.front() == "--lone-zero" ? ZeroRule::loneZero : ZeroRule::leading};
}

std::string readingComplaint(const std::string& text) {
  return complaintOf([&] { readPuzzle(text); });
}

std::string repeated(std::string_view part, int times) {
  std::string text;
  while (times-- > 0) text += part;
  return text;
}

TEST_CASE("Every listed form and edge gives its stated result") {
  for (const char* file : {"forms.json", "edges.json"}) {
    const auto cases = nlohmann::json::parse(contentsOf(sourceFolder() / "tests/cases" / file));
    REQUIRE(cases.size() > 10);
    for (const auto& entry : cases) {
      INFO(entry.at("name"));
      const auto text = entry.at("text").get<std::string>();
      if (entry.contains("error_mentions")) {
        CHECK(mentions(readingComplaint(text), entry["error_mentions"].get<std::string>()));
        continue;
      }
      const Solutions found = solve(text, optionsFrom(entry.value("args", std::vector<std::string>{})));
      CHECK(found.count == entry.at("count"));
      if (entry.contains("solution")) CHECK(found.listed.at(0) == entry["solution"].get<std::map<std::string, int>>());
    }
  }
}

TEST_CASE("Kinds of spelling combine") {
  using namespace std::string_literals;
  const std::string text = GENERATE(
      "1) send + more = money"s, "(1) SEND + MORE = MONEY"s, "Q1. SEND + MORE = MONEY"s,
      "Easy\n\n SEND\n+MORE\n-----\nMONEY"s, "Easy\n```\nSEND\n+MORE\n-----\nMONEY\n```"s,
      "Example\nSEND\nMORE\n-----\nMONEY"s, "**Test**\nSEND\n+MORE\n-----\nMONEY"s,
      "| | S | E | N | D |\n|---|---|\n| + | M | O | R | E |\n| M | O | N | E | Y |\n"s, "**SEND + MORE = MONEY**"s,
      "> `SEND + MORE = MONEY`."s, "\\(SEND + MORE = MONEY\\)"s, "SEND MORE = MONEY"s, "Puzzle\nSEND + MORE = MONEY"s,
      "Puzzle 3: SEND + MORE = MONEY"s, "A well-known one\nSEND\nMORE\nMONEY"s,
      "Dudeney\n=======\n SEND\n+MORE\n-----\nMONEY"s, ",,S,E,N,D\r\n+,,M,O,R,E\r\n,M,O,N,E,Y\r\n"s,
      "\"SEND\";\"MORE\";\"MONEY\""s, "| | S | E | N | D |\n| + | M | O | R | E |\n|---|---|\n| M | O | N | E | Y |"s,
      "SEND +\nMORE +\n____\nMONEY"s, "SEND\r+ MORE\r= MONEY\r"s, "SEND + MORE\n= MONEY"s, "SEND\n+ MORE = MONEY"s,
      "SEND + MORE\n-----\nMONEY"s,
      "My puzzle\nfrom a book\n```text\n  s e n d\n+ m o r e\n- - - - -\nm o n e y  # the total\n```"s,
      "+SEND\n+MORE\n=\nMONEY"s, "𝐒𝐄𝐍𝐃 ➕ ＭＯＲＥ = MONEY"s, "\x93SEND\xA0+ MORE = MONEY\x94"s,
      "\xFF\xFES\0E\0N\0D\0\r\0\n\0+\0M\0O\0R\0E\0=\0M\0O\0N\0E\0Y\0"s);
  INFO(text);
  CHECK(normalise(text) == sendMoreMoney);
}

TEST_CASE("Other kinds are read as they were meant") {
  const auto [text, spelling] = GENERATE(table<std::string, std::string>({
      {"straße + ß = STRAẞE", "STRAẞE + ẞ = STRAẞE"},
      {"caf\xE9 + \xE9 = tea", "CAFÉ + É = TEA"},
      {"σας + α = ΣΑΣ", "ΣΑΣ + Α = ΣΑΣ"},
      {"A B C D x 4 = D C B A", "ABCD * 4 = DCBA"},
      {"ABCD\n   4 x\n----\nDCBA", "ABCD * 4 = DCBA"},
      {"$AB \\times C = DE$", "AB * C = DE"},
      {"A + B + X = XA", "A + B + X = XA"},
      {"АБВГ х 4 = ГВБА", "АБВГ * 4 = ГВБА"},
      {"Test\n ABCD\nx   4\n----\n DCBA", "ABCD * 4 = DCBA"},
      {"Hint: O=1 T=2\nTO + GO = OUT (U = 0), where G = 8", "TO + GO = OUT; O = 1; T = 2; U = 0; G = 8"},
      {"A + A = B and B * C = AND", "A + A = B; B * C = AND"},
      {"\tK\tL\tL\nx\t\tM\tK\nM\tN\tP\tR\nK\tL\tL\t\nS\tL\tT\tR", "KLL * MK = [MNPR, KLL] = SLTR"},
      {"  KLL\n x MK\n-----\n MNPR\n KLLx\n-----\n SLTR", "KLL * MK = [MNPR, KLL] = SLTR"},
      {"-(A - B)^2^C / {D * E} = F = 3", "-(A - B)^2^C / (D * E) = F = 3"},
      {"E = 5\n SEND\n+MORE\n-----\nMONEY\n0 = O", "SEND + MORE = MONEY; E = 5; O = 0"},
      {"A\nB\n+C\n--\nDE", "A + B + C = DE"},
      {"  ABC\nx DEF\n-----\n GHIJ\nBCA\n-----\n"
       "HHHHH",
       "ABC * DEF = [GHIJ, 0, BCA] = HHHHH"},
      {"123\n× 405\n---\n615\n492\n---\n49815", "123 * 405 = [615, 0, 492] = 49815"},
      {"1??\nx 4??\n---\n615\n492\n---\n49815", "1?? * 4?? = [615, 0, 492] = 49815"},
      {"KLL\nx MK\n----\nMNPR\n+ KLL0\n----\nSLTR", "KLL * MK = [MNPR, KLL] = SLTR"},
  }));
  CHECK(normalise(text) == spelling);
}

TEST_CASE("A title is kept") {
  CHECK(readPuzzle("Puzzle 12: <b>home</b>\n\n SEND\n+MORE\n-----\nMONEY").title == "Puzzle 12: <b>home</b>");
  CHECK(readPuzzle("TO\nGO\nGO\nOUT").title.empty());
}

TEST_CASE("An error gives line, column and cause") {
  const auto [text, complaint] = GENERATE(table<std::string, std::string>({
      {"# note\n SEND\n+MÖ@E\n-----\nMONEY", "line 3, column 4: “@”"},
      {"A + B) = C", "line 1, column 6: “)” closes no bracket"},
      {"A + BC DE = F", "line 1, column 8: a sign such as + is missing"},
      {"A + B = C; A = 12", "a letter is one digit"},
      {"A + B =", "line 1, column 7: “=” has nothing after it"},
      {"AB\nCD\n-E\n--\nFG", "line 2, column 1: this is ambiguous"},
      {"??\nx ???\n---\n??\n??\n---\n????", "ambiguous"},
      {"A + ½ = B", "“½”"},
  }));
  INFO(readingComplaint(text));
  CHECK(mentions(readingComplaint(text), complaint));
}

TEST_CASE("Each limit is taken when met and refused when passed") {
  const auto check = [](const std::string& within, const std::string& beyond, const std::string& word) {
    CHECK(readingComplaint(within).empty());
    CHECK(mentions(readingComplaint(beyond), word));
  };
  check(repeated("A+", 1998) + "A=B", repeated("A+", 1999) + "A=B", "2,000");
  check(repeated("A", 200) + "=B", repeated("A", 201) + "=B", "200");
  check(repeated("(", 64) + "A" + repeated(")", 64) + "=B", repeated("(", 65) + "A" + repeated(")", 65) + "=B", "64");
  check("10^9999=A", "10^10000=A", "10,000");
  check("A=B" + repeated(" ", (1 << 20) - 3), "A=B" + repeated(" ", (1 << 20) - 2), "1 MB");
  CHECK(mentions(complaintOf([] { readPuzzle("A+7=B", {7}); }), "no digit in base 7"));
}

TEST_CASE("Printing conditions, rules for digits and a question and reading them again gives the same problem") {
  Random random(42);
  for (int round = 0; round < rounds(3000); ++round) {
    const Puzzle puzzle = randomProblem(random);
    INFO(spell(puzzle) << " in base " << puzzle.options.base);
    REQUIRE(readSpelling(spell(puzzle), puzzle.options) == puzzle);
    // With no figure, a typed equality becomes one.
    if (round % 4 == 0 && !(puzzle.figures.empty() && mentions(spell(puzzle), "equals")))
      REQUIRE(spell(readPuzzle(spell(puzzle), puzzle.options)) == spell(puzzle));
  }
}

TEST_CASE("An equation that ends in a blank or a factorial does not come back as a question or a cry") {
  for (const char* stored :
       {"SEND + MORE = MONEY; E = ?", "SEND + MORE = MONEY; S + E = ??", "A + B = C?", "A + B = C!"}) {
    INFO(stored);
    const Puzzle puzzle = readSpelling(stored);
    CHECK(readPuzzle(spell(puzzle)) == puzzle);
  }
}

TEST_CASE("Printing a puzzle and reading it again gives the same puzzle") {
  Random random(2);
  for (int round = 0; round < rounds(3000); ++round) {
    const Puzzle puzzle = randomPuzzle(random);
    INFO(spell(puzzle));
    REQUIRE(readPuzzle(spell(puzzle), puzzle.options) == puzzle);
  }
}

}  // namespace
}  // namespace alphametic::test
