#include "alphametic/game/guidance.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "alphametic/reading/reader.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

std::string wholeText(const Guidance& guidance) {
  std::string text;
  for (const ToldLine& line : guidance.lines)
    text += line.text.plain() + "\n" + (line.table.rows.empty() ? "" : plainTable(line.table, 0));
  return text;
}

/// Whether the text says "E = 5" of a letter by itself, and not as the end of "D + E = 5" or the start of "E = 5 + α".
bool equates(const std::string& text, const std::string& letter, int digit) {
  for (const char* before : {"so ", "So ", "and ", ", ", "only "}) {
    for (const char* after : {".", ",", ";", " and"}) {
      if (mentions(text, fmt::format("{}{} = {}{}", before, letter, digit, after))) return true;
    }
  }
  return false;
}

/// A digit that is one of several which the text offers is not given away.
bool givesAway(const std::string& text, const std::string& letter, int digit) {
  for (int other = 0; other <= 9; ++other) {
    if (equates(text, letter, other) != (other == digit)) return false;
  }
  return true;
}

TEST_CASE("A hint's reason is short, ends in its digit, and gives away no other letter", "[slow]") {
  const Library library = Library::loadBundled(Scratch().folders());
  std::vector<LibraryEntry> sums;
  std::ranges::copy_if(library.entries, std::back_inserter(sums), &LibraryEntry::isShortSum);
  Random random(33);
  for (int round = 0; round < rounds(24); ++round) {
    Run run(libraryDeal(Level::chosen, sums[random.below(sums.size())]));
    for (int turn = 0; turn < hintsPerRun; ++turn) {
      const PlacedDigits position = run.hintFor({}).position;
      const bool isChosen = turn == 1;
      const Hint hint = run.hintFor(isChosen ? std::nullopt : easiestLetter(*run.model(), position));
      const Guidance reason = hintReason(*run.model(), position, {hint.letter, hint.digit});
      const std::string text = wholeText(reason);
      INFO(run.state().deal.code << " " << text);
      std::size_t length = 0;
      for (const ToldLine& line : reason.lines) length += 1 + line.table.rows.size();
      REQUIRE(length <= mostHintLines);
      REQUIRE((isChosen || mentions(text, fmt::format(" = {}", hint.digit)) ||
               mentions(text, fmt::format(" is {}", hint.digit))));
      for (int other = 0; other < run.letterCount(); ++other) {
        if (other != hint.letter && !position[other])
          REQUIRE_FALSE(givesAway(text, run.puzzle().letters[other], run.state().deal.hidden[other]));
      }
      for (const Variable carry : run.model()->structure().carries)
        REQUIRE(reason.names(carry) == mentions(text, run.model()->structure().nameOf(carry)));
      run.take(hint);
    }
  }
}

TEST_CASE("A hint takes the easiest letter, and keeps a later one's reason back") {
  const Model model(readPuzzle(sendMoreMoney));
  const PlacedDigits empty(8);
  CHECK(model.puzzle().letters.at(easiestLetter(model, empty).value_or(0)) == "M");
  const std::string later = wholeText(hintReason(model, empty, {1, 5}));
  CHECK((mentions(later, "next is M") && !mentions(later, "1")));

  // The worked solution's line gives G = 8 and U = 0 together.
  const std::string shared = wholeText(hintReason(Model(readPuzzle("TO + GO = OUT")), {2, 1, {}, {}}, {2, 8}));
  CHECK((mentions(shared, "G = 8") && !equates(shared, "U", 0) && !mentions(shared, "= 10")));
}

TEST_CASE("A nudge lights a column and names an idea, but no digit") {
  const Model model(readPuzzle(sendMoreMoney));
  const Guidance nudge = nudgesFor(model, PlacedDigits(8)).front();
  CHECK((nudge.columns == std::vector<std::size_t>{4} && nudge.idea == technique::leadingCarry));
  CHECK_FALSE(mentions(wholeText(nudge), "M"));
  CHECK(nudgesFor(Model(readPuzzle("AB + CD = EF")), PlacedDigits(6)).front().columns == std::vector<std::size_t>{0});
}

}  // namespace
}  // namespace alphametic::test
