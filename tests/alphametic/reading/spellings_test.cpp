#include "alphametic/base/encoding.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/maker/word_list.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/batch_reader.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/reading/scan/tex.hpp"
#include "alphametic/search/search.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

std::vector<std::string> batchLinesOf(std::string_view bytes) {
  BatchReader reader(LineReader::over(bytes));
  std::vector<std::string> lines;
  while (const auto line = reader.next()) lines.push_back(line->text);
  return lines;
}

TEST_CASE("Every listed spelling of figures is read as it was meant, or refused") {
  const auto cases = nlohmann::json::parse(contentsOf(sourceFolder() / "tests/cases/spellings.json"));
  REQUIRE(cases.size() > 60);
  for (const auto& entry : cases) {
    INFO(entry.at("name"));
    const auto text = entry.at("text").get<std::string>();
    Reading figures;
    const std::string complaint = complaintOf([&] { figures = readWholeProblem(text, {}, {}); });
    INFO(complaint);
    CHECK(complaint.empty() != entry.contains("error_mentions"));
    if (!complaint.empty()) {
      CHECK(mentions(complaint, entry.value("error_mentions", "")));
      continue;
    }
    CHECK(spell(figures.puzzle) == entry.value("spelling", ""));
    CHECK(search(figures.puzzle).count == entry.value("count", 0U));
    std::string notes;
    for (const std::string& note : figures.notes) notes += note + '\n';
    INFO(notes);
    CHECK(mentions(notes, entry.value("note_mentions", "")));
    figures.puzzle.title.clear();
    CHECK(readPuzzle(spell(figures.puzzle)) == figures.puzzle);
  }
}

TEST_CASE("Emoji are letters of a puzzle, but not of a word list, a code or a title") {
  CHECK(readPuzzle("🇫🇷🇩🇪 + 🇩🇪 = 🇩🇪🇫🇷").letters == std::vector<std::string>{"🇫🇷", "🇩🇪"});
  CHECK(findTyped(std::vector<std::string>{"A", "❤"}, "❤️") == 1);
  CHECK(readPuzzle("FUN🎉\nSEND\nMORE\n-----\nMONEY").title == "FUN🎉");
  CHECK(lettersAndDigitsOf("🎲 ab-12") == "AB12");
  CHECK(terminalWidth("👩‍🚀👍🏿△α") == 6);
  CHECK(WordList("apple, pear🍐, 🍎").unusableText() == "Left out: PEAR🍐 (not only letters), 🍎 (not only letters).");
}

TEST_CASE("LaTeX becomes plain text, and the prose around it stays") {
  const auto [text, plain] = GENERATE(table<std::string, std::string>({
      {R"(Tom & Ann pay $5 and $6 {each} for 50% of C:\ or a\b ~)",
       R"(Tom & Ann pay $5 and $6 {each} for 50% of C:\ or a\b ~)"},
      {R"(OW / LWRLA \ HSA)", R"(OW / LWRLA \ HSA)"},
      {R"(Tom & Ann pay $5 if $A \ne B$, or \$6.)", "Tom & Ann pay $5 if A ≠ B, or $6."},
      {R"(the number $\underline{A}~\underline{B}~\underline{7}$ is a $3$-digit one)",
       "the number AB7 is a 3-digit one"},
      {R"(Let $$A+B=C$$$$C \le 5$$ hold.)", "Let\nA+B=C\nC ≤ 5 hold."},
      {R"($AB \equiv 2\pmod{7}$, $3 \mid A$, $1, \ldots, 9$, $5\%$)", "AB ≡ 2 (mod 7), 3 | A, 1, …, 9, 5%"},
      {R"($\textbf{(A)}\ 5\qquad\textbf{(B) }6$)", "(A) 5 (B) 6"},
      {R"($PQ_{6} + QP_6$)", "PQ_{6} + QP_6"},
      {R"($\frac{A+B}{C} = 2^{D}E$)", "(A+B)/(C) = 2^(D)E"},
      {R"($\text{A is a 3 digit number}$)", "A is a 3 digit number"},
      {R"(\begin{array}{r} AB\phantom{0} \\ \hline CDE \end{array})", "AB\n---\nCDE\n"},
  }));
  CHECK(withoutTex(text) == plain);
  CHECK(withoutTex(plain) == plain);
}

TEST_CASE("LaTeX that is nested without end is refused") {
  for (const std::string_view part : {"{", "\\frac", "\\begin{array}{c}A&", "\\[", "^\\sqrt"}) {
    std::string text = "\\(";
    for (int count = 0; count < 20000; ++count) text += part;
    CHECK_FALSE(complaintOf([&] { readWholeProblem(text, {}, {}); }).empty());
  }
}

TEST_CASE("A batch from a spreadsheet gives its column of puzzles, line for line") {
  using Lines = std::vector<std::string>;
  const auto [text, lines] = GENERATE(table<std::string, Lines>({
      {"\uFEFFid,Puzzle,author\r\n1,A+A=B,me\r\n2,\"A+A=B, B*C=DE\",\"Doe, \"\"J\"\"\"\r\n",
       {"", "A+A=B", "A+A=B, B*C=DE"}},
      {"solution\tequation\n1+1=2\tA+A=B\n\t\n", {"", "A+A=B", ""}},
      {"sep=;\nNr;Rätsel;Lösung\n1;A+A=B;1+1=2\n", {"", "", "A+A=B"}},
      {"#,puzzle,base\n1,A+A=B,8\n# a comment\n2,A+A=B,\n", {"", "A+A=B\nin base 8", "", "A+A=B"}},
      {"puzzle,note\n\"TO\n+GO\n---\nOUT\",x\nA+A=B,y\n", {"", "TO\n+GO\n---\nOUT", "", "", "", "A+A=B"}},
      {"id,puzzle\n1,A+A=B, B*C=DE\n2,\"A+B\n3,A=B\n", {"", "A+A=B, B*C=DE", "\"A+B", "A=B"}},
      {"Puzzle\nSEND,MORE,MONEY\n", {"", "SEND,MORE,MONEY"}},
      {"problem,text\n7,A+A=B\n", {"", "A+A=B"}},
  }));
  CHECK(batchLinesOf(text) == lines);
}

TEST_CASE("A batch with no header is left as it is") {
  const std::string text = GENERATE("A+A=B, B*C=DE\nid,puzzle\n1,A=B\n", "SEND,MORE,MONEY\nA+A=B,C=1,x\n",
                                    "LEET,CODE,POINT\nA+A=B,B*C=DE,A=1\n", "sum,sum,total\nto,go,out\n");
  CHECK(batchLinesOf(text) == linesOf(text));
}

}  // namespace
}  // namespace alphametic::test
