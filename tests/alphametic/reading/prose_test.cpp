#include "alphametic/reading/prose.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

TEST_CASE("A puzzle is picked out of the words of a contest problem") {
  const auto [text, spelling] = GENERATE(table<std::string, std::string>({
      {"Problem 4. Letters are digits.\n\n  A B\n+ C A\n-----\n  D A\n\nWhat is A + B?", "AB + CA = DA"},
      {"If T = 7 and O is even, find W.\n  T W O\n+ T W O\n-------\nF O U R\n(A) 0 (B) 1 (C) 2",
       "TWO + TWO = FOUR; T = 7"},
      {"Q7. If ABCD × 4 = DCBA, where A, B, C and D differ, find A + B + C + D.", "ABCD * 4 = DCBA"},
      {"8. COUNT – COIN = SNUB. What 4-digit number is SNUB?", "COUNT - COIN = SNUB"},
      {"Solve DONALD + GERALD = ROBERT (D = 5), given that G ≠ 4 and that n = 3 pupils did.",
       "DONALD + GERALD = ROBERT; D = 5"},
      {"For n = 3, solve SEND + MORE = MONEY.", sendMoreMoney},
      {"Solve it: send + more = money, m = 1. What is e?", "SEND + MORE = MONEY; M = 1"},
      {"For example, 12 + 34 = 46. Now solve TO + GO = OUT!", "TO + GO = OUT"},
      {"Suppose that A + A = B and that B × (C + A) = DE. What is E?", "A + A = B; B * (C + A) = DE"},
      {"Find $A$.\n\\[\\begin{array}{ccc}&A&B\\\\ +&B&A\\\\ \\hline C&A&C\\end{array}\\]\n$\\textbf{(A)}\\ "
       "2\\qquad\\textbf{(B)}\\ 9$",
       "AB + BA = CAC"},
      {"Let $\\overline{AB}^{2} = \\overline{CAB}$. Find $A \\cdot B$.", "AB^2 = CAB"},
      {"Fill in the blanks of ?7 + 3? = 91. What is their sum?", "?7 + 3? = 91"},
      {"AB + BA = CAC\nA + B = ?", "AB + BA = CAC"},
      {"SEND + MORE = MONEY?", sendMoreMoney},
      {"- SEND + MORE = MONEY", sendMoreMoney},
      {"Solve\n SEND\n+MORE\n-----\nMONEY", sendMoreMoney},
      {"ABCDx4=DCBA", "ABCD * 4 = DCBA"},
  }));
  INFO(text);
  const Reading reading = readAsMeant(text, {});
  CHECK(spell(reading.puzzle) == spelling);
  CHECK(reading.isPickedOut);
}

TEST_CASE("The words around a picked-out puzzle are kept") {
  CHECK(readAsMeant("W is odd.\nTWO + TWO = FOUR\nWhat is R?", {}).puzzle.title == "W is odd. What is R?");
}

TEST_CASE("A text that reads well as it stands is not picked over") {
  const std::string text = GENERATE("12 + 34 = 4?", "A + B = C; A + B = ?", "Send + More = Money",
                                    "Forty\nTen\nTen\n---\nSixty", "A + B = A");
  INFO(text);
  CHECK_FALSE(readAsMeant(text, {}).isPickedOut);
}

TEST_CASE("A slip in a puzzle is reported, and never left out as if it were words") {
  const std::string text =
      GENERATE("SEND + MO@RE = MONEY", "TEN TEN + FORTY = SIXTY", "ten ten + forty = sixty", "Solve A + BC DE + F = G",
               "A + A = B\nB + @ = C", "FOR@TY\nTEN\n+TEN\n---\nSIXTY", "Solve \\sqrt{AB} + C = D.",
               "Solve AB% + C = D.", "Solve \\frac{AB}{C} = D.", "Solve AB = C(D + E).", "Solve (A + B)(C + D) = EF.",
               "Solve sqrt(AB) + C = D.", "Solve \\log AB + C = D.", "Solve 3.5 + A = B.", "Solve ABC + DEF = 1,000.");
  INFO(text);
  CHECK_THROWS_AS(readAsMeant(text, {}), InputError);
}

}  // namespace
}  // namespace alphametic::test
