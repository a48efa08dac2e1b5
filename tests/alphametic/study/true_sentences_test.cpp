// These read the English of a worked solution, and check it from what it prints alone.
#include <algorithm>
#include <map>
#include <regex>
#include <set>
#include <sstream>
#include <string>

#include "alphametic/reading/reader.hpp"
#include "alphametic/study/report.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

std::string printedSolutionOf(const std::string& puzzle) {
  const Model model(readPuzzle(puzzle));
  return toPlainText(model, abridged(workedSolution(model)));
}

template <typename Visit>
void forEachMatch(const std::string& text, const std::regex& pattern, Visit visit) {
  std::for_each(std::sregex_iterator(text.begin(), text.end(), pattern), std::sregex_iterator(), visit);
}

/// "2, 4 and 6 to 9".
std::set<int> digitsListedIn(const std::string& list) {
  static const std::regex item(R"((\d)(?: to (\d))?)");
  std::set<int> digits;
  forEachMatch(list, item, [&](const std::smatch& run) {
    for (int digit = std::stoi(run[1]); digit <= std::stoi(run[run[2].matched ? 2 : 1]); ++digit) digits.insert(digit);
  });
  return digits;
}

/// "no two of 4 to 8 make R + U + carry end in 3", in a sum of two numbers, with what was said before it.
class LeftoversClaim {
 public:
  LeftoversClaim(const std::string& premises, const std::string& pool, const std::string& claim) {
    std::istringstream words(claim);
    int sign = 1;
    for (std::string word; words >> word;) {
      isEnding_ = isEnding_ || word == "end";
      if (word == "end" || word == "=") sign = -1;
      if (word.front() >= '0' && word.front() <= '9') constant_ += sign * std::stoi(word);
      if (word.front() >= 'A' && word.front() <= 'Z') weights_[word.front()] += sign;
      mostCarried_ += word == "carry" ? 1 : 0;
    }
    for (const auto& entry : weights_) allowed_[entry.first] = digitsListedIn(pool);
    static const std::regex premise(R"(([A-Z]) (?:is|=) ([^A-Z]*))");
    forEachMatch(premises, premise,
                 [&](const std::smatch& said) { allowed_[said.str(1).front()] = digitsListedIn(said[2]); });
  }

  bool hasCounterexample() const { return canFill(weights_.begin(), constant_, {}); }

 private:
  bool canFill(std::map<char, int>::const_iterator letter, int balance, const std::set<int>& used) const {
    if (letter == weights_.end()) return isMet(balance) || isMet(balance + mostCarried_);
    return std::ranges::any_of(allowed_.at(letter->first), [&](int digit) {
      std::set<int> more = used;
      return more.insert(digit).second && canFill(std::next(letter), balance + letter->second * digit, more);
    });
  }

  bool isMet(int balance) const { return isEnding_ ? balance % 10 == 0 : balance == 0; }

  std::map<char, int> weights_;
  std::map<char, std::set<int>> allowed_;
  int constant_ = 0;
  int mostCarried_ = 0;
  bool isEnding_ = false;
};

TEST_CASE("Digits that are said not to fill a column do not, whichever letter takes them") {
  const std::regex cell(R"((?:([A-Z] (?:is|=) (?:[^ \n]| (?! ))*?), so )?(?:no (?:two|three) of )?)"
                        R"((\d(?:\d|, | to | and )*) (?:cannot )?make ([^\n]*) ✗)");
  Random random(5);
  int claims = 0;
  for (int round = 0; round < 20; ++round) {
    const std::string sum = round == 0 ? "YOUR + YOU = HEART" : randomSum(random, 10, 2, 6);
    forEachMatch(printedSolutionOf(sum), cell, [&](const std::smatch& said) {
      INFO(sum << ": " << said.str());
      CHECK_FALSE(LeftoversClaim(said[1], said[2], said[3]).hasCounterexample());
      ++claims;
    });
  }
  CHECK(claims >= 20);
}

TEST_CASE("The largest total of a column carries no more than is concluded from it") {
  const std::regex limit(
      R"(total is at most [^,.]* = (\d+), so (?:nothing is carried out|the carry out is 0 or (1)\b))");
  Random random(6);
  int claims = 0;
  for (int round = 0; round < 30; ++round) {
    const std::string sum = round == 0 ? "HE + SEES + THE = LIGHT" : randomSum(random, 10, 3, 4);
    forEachMatch(printedSolutionOf(sum), limit, [&](const std::smatch& said) {
      INFO(sum << ": " << said.str());
      CHECK(std::stoi(said[1]) < (said[2].matched ? 20 : 10));
      ++claims;
    });
  }
  CHECK(claims >= 3);
}

TEST_CASE("A value that leaves its partner no digit is not said to force one") {
  CHECK(mentions(printedSolutionOf("NUV * SHV = [HUJJ, SNSP, LELH] = LNSSVJ"),
                 "With J = 2, 3, 7 or 8, no digit fits for V, and J = 5 would make V = 5"));
}

TEST_CASE("A line names the carry out if it rests on it") {
  CHECK(mentions(printedSolutionOf("NUV * SHV = [HUJJ, SNSP, LELH] = LNSSVJ"),
                 "The carry out is 1 to 8, and with H = 1, no digit fits for N"));
}

TEST_CASE("Only digits that can be swapped are said to be") {
  CHECK(mentions(printedSolutionOf("ABC + BCA = 1398"), "or those with the added digits swapped; or C = 0, A = 8, so"));
}

TEST_CASE("The preface says which numbers are in the puzzle's base") {
  const std::string text = printedSolutionOf("?4 * ?0 = 1??0; base 5");
  CHECK(mentions(text, "Words and their values are in base 5"));
  CHECK(mentions(text, "14 × 20 = 330"));
}

}  // namespace
}  // namespace alphametic::test
