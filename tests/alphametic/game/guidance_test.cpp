#include "alphametic/game/guidance.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "alphametic/base/text.hpp"
#include "alphametic/game/column_trial.hpp"
#include "alphametic/game/dealer.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/search/search.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

/// Reads a coach's English, and holds each claim against the true sums that keep the board's digits.
class Listener {
 public:
  Listener(const Run& run, PlacedDigits board, const Guidance& guidance)
      : puzzle_(run.puzzle()),
        structure_(run.model()->structure()),
        board_(std::move(board)),
        guidance_(guidance),
        allSums_(run.trueSums()) {
    for (const Assignment& sum : run.trueSums()) {
      if (std::ranges::equal(sum, board_, [](int digit, auto kept) { return kept.value_or(digit) == digit; }))
        sums_.push_back(structure_.withCarries(sum));
    }
    text_ = guidance.text.plain();
    for (const auto& [phrase, word] : {std::pair{"the marked box", "BOX"},
                                       {"The marked box", "BOX"},
                                       {"the carried ", ""},
                                       {"The carried ", ""},
                                       {"the borrowed ", ""},
                                       {"The borrowed ", ""},
                                       {"any carry", "CARRY"},
                                       {"anything borrowed", "CARRY"},
                                       {"he carry has", "he CARRY has"}}) {
      for (std::size_t at = 0; (at = text_.find(phrase, at)) != std::string::npos;)
        text_.replace(at, std::string(phrase).size(), word);
    }
    for (const std::string_view word : split(text_, " ,.:?")) {
      if (!word.empty()) words_.emplace_back(word);
    }
  }

  bool canWin() const { return !sums_.empty(); }
  /// The first word of a false claim and what follows it, or nothing.
  std::string falseClaim() {
    std::size_t needs = 0;
    for (std::size_t at = 0; at < words_.size(); ++at) {
      const bool isNeed =
          word(at) == "has" && word(at + 1) == "to" && word(at - 1) != "column" && word(at - 1) != "much";
      if (!(isNeed ? meetsNeed(at, guidance_.columns.at(needs++)) : holds(at)))
        return word(at - 1) + " " + word(at) + " " + word(at + 1);
    }
    return {};
  }
  int claimsHeard() const { return heard_; }

 private:
  std::string word(std::size_t at) const { return at < words_.size() ? words_[at] : ""; }
  static bool isNumber(const std::string& some) {
    return !some.empty() && some.find_first_not_of("0123456789") == std::string::npos;
  }
  std::optional<int> placeNamed(const std::string& name) const {
    if (name == "BOX") return guidance_.place;
    const auto letter = std::ranges::find(puzzle_.letters, name);
    return letter == puzzle_.letters.end() ? std::nullopt : std::optional<int>(letter - puzzle_.letters.begin());
  }
  std::set<int> digitsFrom(std::size_t at) const {
    std::set<int> digits;
    for (; isNumber(word(at)) || word(at) == "or" || word(at) == "to"; ++at) {
      if (isNumber(word(at))) digits.insert(std::stoi(word(at)));
      for (int digit = word(at) == "to" ? *digits.rbegin() : 10; digit < 10 && digit < std::stoi(word(at + 1)); ++digit)
        digits.insert(digit);
    }
    return digits;
  }
  /// The arithmetic that ends before a word. Nothing if it has a box, which cannot be told from another.
  std::optional<int> valueBefore(std::size_t at, const Assignment& sum, std::size_t column) const {
    int total = 0;
    int product = 1;
    for (--at;; at -= 2) {
      const auto place = placeNamed(word(at));
      if (word(at) == "CARRY") {
        product *= sum[indexOf(structure_.carries.at(column - 1))];
      } else if (place || isNumber(word(at))) {
        product *= place ? sum.at(*place) : std::stoi(word(at));
      } else {
        return std::nullopt;
      }
      if (word(at - 1) != "×") total += std::exchange(product, 1);
      if (word(at - 1) != "×" && word(at - 1) != "+") return total;
    }
  }
  bool meetsNeed(std::size_t at, std::size_t column) {
    const bool ends = word(at + 2) == "end";
    const std::string result = word(at + (ends ? 4 : 3));
    return std::ranges::all_of(sums_, [&](const Assignment& sum) {
      const auto value = valueBefore(at, sum, column);
      const auto place = placeNamed(result);
      if (!value || (!place && !isNumber(result))) return true;
      ++heard_;
      const bool carriesRight =
          !ends || word(at + 6) != "carry" || word(at + 5) != "and" || *value / 10 == std::stoi(word(at + 7));
      return carriesRight && (ends ? *value % 10 : *value) == (place ? sum[*place] : std::stoi(result));
    });
  }
  bool holds(std::size_t at) {
    const auto subject = placeNamed(word(at - 1));
    const auto inAll = [&](const auto& isTrue) { return ++heard_ > 0 && std::ranges::all_of(sums_, isTrue); };
    if (word(at) == "as" && subject) return board_[*subject] == std::stoi(word(at + 1));
    if (word(at) == "makes" && isNumber(word(at + 1)))
      return ++heard_ > 0 && valueBefore(at, {}, 0) == std::stoi(word(at + 1));
    if (word(at) == "is" && subject && isNumber(word(at + 1)))
      return inAll([&, digits = digitsFrom(at + 1)](const Assignment& sum) { return digits.contains(sum[*subject]); });
    if (word(at) == "is" && (word(at + 1) == "carried" || word(at + 1) == "borrowed") &&
        (isNumber(word(at - 1)) || word(at - 1) == "Nothing")) {
      const std::vector<std::string> names{
          "units", "tens", "hundreds", "thousands", "ten-thousands", "hundred-thousands", "millions"};
      const auto named = std::ranges::find(names, word(at + 4)) - names.begin();
      const int column = word(at + 3) == "column" ? std::stoi(word(at + 4)) - 1 : static_cast<int>(named);
      return inAll([&](const Assignment& sum) {
        return sum[indexOf(structure_.carries.at(column - 1))] == std::atoi(word(at - 1).c_str());
      });
    }
    if (word(at) == "cannot" && word(at + 1) == "be" && subject)
      return std::ranges::none_of(allSums_,
                                  [&](const Assignment& sum) { return sum[*subject] == std::stoi(word(at + 2)); });
    if (word(at) == "win" && word(at + 1) == "with")
      return std::ranges::any_of(
          sums_, [&](const Assignment& sum) { return digitsFrom(at + 2).contains(sum[guidance_.place.value_or(0)]); });
    if (word(at) == "More") {
      const int place = guidance_.place.value_or(0);
      return std::ranges::any_of(sums_, [&](const Assignment& sum) { return sum[place] != sums_.front()[place]; });
    }
    return true;
  }

  const Puzzle& puzzle_;
  const Structure& structure_;
  PlacedDigits board_;
  const Guidance& guidance_;
  const std::vector<Assignment>& allSums_;
  std::vector<Assignment> sums_;
  std::string text_;
  std::vector<std::string> words_;
  int heard_ = 0;
};

/// Whether one or two lit columns can be filled after all, by trying every digit and every carry from the right.
bool columnsCanWork(const Run& run, const std::vector<std::size_t>& columns) {
  const Structure& structure = run.model()->structure();
  std::vector<int> open;
  for (const std::size_t column : columns) {
    for (const auto* side : {&structure.columns[column].left, &structure.columns[column].right}) {
      for (const Term& term : *side) {
        for (const auto variable : {term.variable, term.multiplier}) {
          if (variable && structure.isUnknown(*variable) && !run.placed()[indexOf(*variable)] &&
              std::ranges::count(open, indexOf(*variable)) == 0)
            open.push_back(static_cast<int>(indexOf(*variable)));
        }
      }
    }
  }
  if (columns.size() > 2 || open.size() > 3) return false;
  // It takes the carries that the board shows, and otherwise any.
  const PlayPosition position(structure, run.placed());
  const auto allows = [&](std::size_t into, int carry) {
    return position.carries[into] ? position.carries[into] == carry
                                  : carry >= 0 && structure.start[structure.carries[into - 1]].contains(carry);
  };
  const std::function<bool(const Assignment&, std::size_t, int)> addsUp = [&](const Assignment& digits, std::size_t at,
                                                                              int before) {
    if (at == columns.size()) return true;
    for (int carry = 0; carry < 10; ++carry) {
      const auto out = structure.carryOutOf(structure.columns[columns[at]], digits, carry);
      const bool isLinked = at == 0 || columns[at - 1] + 1 != columns[at] || carry == before;
      if (out && isLinked && allows(columns[at], carry) && allows(columns[at] + 1, *out) &&
          addsUp(digits, at + 1, *out))
        return true;
    }
    return false;
  };
  const std::function<bool(Assignment, std::size_t)> fills = [&](Assignment digits, std::size_t at) {
    if (at == open.size()) return addsUp(digits, 0, 0);
    for (int digit = structure.isLeading(variableOfUnknown(open[at])) ? 1 : 0; digit < 10; ++digit) {
      const auto hasIt = [&](int other) { return run.isLetter(other) && digits[other] == digit; };
      if (run.isLetter(open[at]) && (run.holderOf(digit) || std::ranges::any_of(std::span(open).first(at), hasIt)))
        continue;
      digits[open[at]] = digit;
      if (fills(digits, at + 1)) return true;
    }
    return false;
  };
  return fills(run.digits(), 0);
}

std::vector<Deal> coachedDeals(int count, Random& random) {
  std::vector<LibraryEntry> entries = Library::loadBundled(Scratch().folders()).entries;
  const std::vector<Level> made{
      Level::easy,       Level::medium,          Level::hard,           Level::expert, Level::starter,
      Level::missingAdd, Level::missingSubtract, Level::missingMultiply};
  std::vector<Deal> deals;
  while (std::ssize(deals) < count) {
    const LibraryEntry& entry = entries[random.below(entries.size())];
    if (!isPlayable(puzzleOf(entry))) continue;
    deals.push_back(libraryDeal(Level::chosen, entry));
    deals.push_back(generatedDeal(made[random.below(made.size())], random, {random.between(2, 4)}));
  }
  return deals;
}

/// Mostly true digits, and now and then a slip.
void playSome(Run& run, Random& random) {
  run.restart();
  const Assignment& sum = run.trueSums()[random.below(run.trueSums().size())];
  for (int moves = random.between(0, run.placeCount() + 2); moves > 0; --moves) {
    const int place = random.between(0, run.placeCount() - 1);
    run.select(place);
    run.place(random.below(7) == 0 ? random.between(0, 9) : sum[place], false);
  }
}

void checkPlainWords(const Run& run, const std::string& text) {
  for (const char* unfit : {"α", "β", "γ", "δ", "candidate", "parity", "digits that are left", "?1", "{"})
    REQUIRE_FALSE(mentions(text, unfit));
  for (const std::string_view word : split(text, " ,.:?")) {
    if (word.size() == 1 && word[0] >= 'A' && word[0] <= 'Z')
      REQUIRE(std::ranges::count(run.puzzle().letters, word) == 1);
  }
}

TEST_CASE("Each nudge asks one question about an unfinished or wrong place, and is true", "[slow]") {
  Random random(33);
  std::map<bool, int> positions;
  int claims = 0;
  for (const Deal& deal : coachedDeals(rounds(500), random)) {
    Run run(deal);
    for (int turn = 0; turn < 8; ++turn) {
      playSome(run, random);
      if (run.isWon()) continue;
      const std::vector<Guidance> nudges = nudgesFor(run);
      ++positions[nudges.at(0).isMistake];
      for (const Guidance& nudge : nudges) {
        const std::string text = nudge.text.plain();
        INFO(spell(deal.puzzle) << " at " << spell(deal.puzzle, run.digits()) << ": " << text);
        Listener listener(run, run.placed(), nudge);
        REQUIRE(listener.falseClaim().empty());
        claims += listener.claimsHeard();
        REQUIRE((std::ranges::count(text, '?') == 1 && text.ends_with('?')));
        REQUIRE(nudge.isMistake == !listener.canWin());
        REQUIRE(run.placed().at(nudge.place.value_or(-1)).has_value() == nudge.isMistake);
        if (nudge.isMistake && !mentions(nudges.front().text.plain(), "goes wrong"))
          REQUIRE_FALSE(columnsCanWork(run, nudge.columns));
        checkPlainWords(run, text);
      }
    }
  }
  CHECK((positions[true] > rounds(700) && positions[false] > rounds(2000) && claims > rounds(5000)));
}

TEST_CASE("A hint's reason is true, and ends in its digit", "[slow]") {
  Random random(34);
  for (const Deal& deal : coachedDeals(rounds(200), random)) {
    Run run(deal);
    playSome(run, random);
    const Hint hint = run.hintFor(random.between(0, run.placeCount() - 1));
    if (!hint.forced) continue;
    const Guidance reason = hintReason(run.model()->structure(), hint.position, {hint.letter, hint.digit});
    INFO(spell(deal.puzzle) << ": " << reason.text.plain());
    REQUIRE(Listener(run, hint.position, reason).falseClaim().empty());
    REQUIRE(mentions(reason.text.plain(), fmt::format(" is {}.", hint.digit)));
    checkPlainWords(run, reason.text.plain());
  }
}

std::string nudgeText(const char* puzzle, const std::map<int, int>& digits, std::size_t step = 0) {
  Run run(chosenDeal({}, readPuzzle(puzzle)));
  for (const auto& [place, digit] : digits) {
    run.select(place);
    REQUIRE_FALSE(run.place(digit, false));
  }
  return nudgesFor(run).at(step).text.plain();
}

TEST_CASE("A nudge speaks of this board, and goes a step further when asked again") {
  const char* sketch = "KPT + RWT = BPNR";
  CHECK(nudgeText(sketch, {{2, 7}, {5, 1}}) == "Look at the units column: you have T as 7. What does 7 + 7 end in?");
  CHECK(nudgeText(sketch, {{2, 7}, {5, 1}}, 1) == "7 + 7 makes 14. What is R?");
  CHECK(mentions(nudgeText(sketch, {{2, 7}, {3, 5}}), "7 + 7 makes 14, which does not end in 5"));
  CHECK(nudgeText("3? + ?5 = 62", {}) ==
        "Look at the units column. Here □ + 5 has to end in 2. Which digit goes in the marked box?");
  CHECK(mentions(nudgeText("3? + ?5 = 62", {}, 1), "has to make 12"));
}

TEST_CASE("The listener catches false claims") {
  const Run run(chosenDeal({}, readPuzzle("TO + GO = OUT")));
  for (const char* lie : {"T is 3 or 4.", "You have T as 2.", "O + O has to end in G.", "1 + 1 makes 3.",
                          "T cannot be 2.", "1 is carried into the tens column."})
    CHECK_FALSE(Listener(run, run.placed(), {lie, {0}}).falseClaim().empty());
}

TEST_CASE("A player's own sum is explained with what was forced, and with nothing given") {
  Run run(chosenDeal({}, readPuzzle("DDJ + FGH = CABB")));
  for (const int digit : {6, 2, 8, 3, 7, 1, 4, 9}) run.place(digit, true);
  const OwnSum told = explainOwnSum(run);
  CHECK(told.columns.at(2).plain() == "Hundreds: 6 + 8 makes 14. Write 4 and carry 1.");
  REQUIRE(told.forced.size() == 2);
  CHECK((mentions(told.forced.front().plain(), "C is 1") && mentions(told.forced.back().plain(), "one of 92")));
}

}  // namespace
}  // namespace alphametic::test
