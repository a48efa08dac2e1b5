#include <set>

#include "alphametic/alphametic.hpp"
#include "alphametic/library/library.hpp"
#include "alphametic/maker/givens.hpp"
#include "alphametic/maker/maker.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/search/search.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

constexpr const char* someWords =
    "send more money to go out a i bb ill odd even base ball games no too late as mom tot";

std::vector<std::string> madeBy(const Order& order) {
  std::vector<std::string> puzzles;
  make(order, [&](const Made& made) {
    for (const MadePuzzle& puzzle : made.puzzles) puzzles.push_back(spell(puzzle.puzzle));
  });
  return puzzles;
}

/// Every choice of words, tried one by one through the reader and the ordinary search.
void findSlowly(const Order& order, std::vector<std::size_t>& addends, std::set<std::string>& found) {
  const auto& words = order.words.words();
  std::string left;
  for (const std::size_t word : addends) left += (left.empty() ? "" : " + ") + words[word].text;
  for (std::size_t word = 0; word < words.size(); ++word) {
    if (!order.find.repeats && std::find(addends.begin(), addends.end(), word) != addends.end()) continue;
    const std::string text = left + " = " + words[word].text;
    if (addends.size() >= 2) complaintOf([&] { return solve(text, {}, 0).count == 1 && found.insert(text).second; });
    if (std::ssize(addends) == order.find.mostAddends || (!addends.empty() && word < addends.back())) continue;
    addends.push_back(word);
    findSlowly(order, addends, found);
    addends.pop_back();
  }
}

TEST_CASE("A word list takes any separator and case, and reports what it cannot use") {
  const WordList list(
      "Cat, dog;\tBIRD\n\n\"cat\"\n3. Émeu\ne\u0301meu\n- кот\nice cream\nr2d2\nuncopyrightable\n# a note");
  std::vector<std::string> words;
  for (const WordList::Entry& word : list.words()) words.push_back(word.text);
  CHECK(words == std::vector<std::string>{"CAT", "DOG", "BIRD", "EMEU", "КОТ"});
  CHECK(list.unusableText() ==
        "Left out: ICE CREAM (more than one word), R2D2 (not only letters), UNCOPYRIGHTABLE (more than ten different "
        "letters).");
  CHECK(WordList("one two three").words().size() == 3);
}

TEST_CASE("The maker finds exactly the unique sums, whatever the threads and shards") {
  Order order{WordList(someWords)};
  order.find.mostAddends = isSanitized ? 2 : 3;
  order.find.repeats = GENERATE(false, true);
  std::set<std::string> expected;
  std::vector<std::size_t> addends;
  findSlowly(order, addends, expected);
  REQUIRE(expected.contains(sendMoreMoney));
  const std::vector<std::string> whole = madeBy(order);
  CHECK(std::multiset(whole.begin(), whole.end()) == std::multiset(expected.begin(), expected.end()));

  order.find.threads = 3;
  CHECK(madeBy(order) == whole);
  std::multiset<std::string> together;
  order.find.shardCount = 5;
  for (order.find.shard = 1; order.find.shard <= 5; ++order.find.shard) {
    for (const std::string& puzzle : madeBy(order)) together.insert(puzzle);
  }
  CHECK(together == std::multiset(whole.begin(), whole.end()));
}

TEST_CASE("The maker keeps to a result word, a range of grades and a limit") {
  Order order{WordList(someWords)};
  order.find.result = order.words.placeOf("Money");
  order.hardest = 3;
  const std::vector<std::string> puzzles = madeBy(order);
  REQUIRE_FALSE(puzzles.empty());
  for (const std::string& puzzle : puzzles) CHECK((puzzle.ends_with("= MONEY") && gradeOf(puzzle) <= 3));
  order = {WordList(someWords)};
  order.limit = 2;
  CHECK(madeBy(order).size() == 2);
}

TEST_CASE("The fewest givens make a sum unique, or easy enough") {
  const Puzzle helped = withFewestGivens(readPuzzle("TWO + TWO = FOUR"), hardestGrade).value_or(Puzzle{});
  CHECK((helped.givens.size() == 1 && search(helped).isUnique()));
  CHECK(withFewestGivens(readPuzzle(sendMoreMoney), 3).value_or(helped).givens.empty());
  CHECK(gradeOf(spell(withFewestGivens(readPuzzle("CROSS + ROADS = DANGER"), 1).value_or(readPuzzle(sendMoreMoney)))) ==
        1);
  CHECK_FALSE(withFewestGivens(readPuzzle("A + B = A"), hardestGrade));
}

TEST_CASE("Words that make no sum alone are completed from the bundled ones") {
  Order order{WordList("pony, jar, keel")};
  REQUIRE(madeBy(order).empty());
  order.borrowFrom(loadThemes(Scratch().folders()), 1);
  order.limit = 3;
  const std::vector<std::string> puzzles = madeBy(order);
  REQUIRE_FALSE(puzzles.empty());
  for (const std::string& puzzle : puzzles)
    CHECK(mentions(puzzle, "PONY") + mentions(puzzle, "JAR") + mentions(puzzle, "KEEL") == 2);
}

TEST_CASE("Doubly true sums are found") {
  Order order;
  order.useNumberWords();
  order.find.mostAddends = 3;
  const std::vector<std::string> puzzles = madeBy(order);
  CHECK(std::count(puzzles.begin(), puzzles.end(), "TEN + TEN + FORTY = SIXTY") == 1);
  CHECK(std::count(puzzles.begin(), puzzles.end(), "SIX + SEVEN + SEVEN = TWENTY") == 1);
}

TEST_CASE("A heading is not taken for words, and takes none with it") {
  for (const char* text :
       {"Week 14 spellings: cat, dog, hen", "Week 14\ncat dog hen", "Spellings:\n1. cat\n2. dog\n3. hen"}) {
    const WordList list(text);
    INFO(text);
    CHECK(list.words().size() == 3);
    CHECK((!list.heading().empty() && mentions(list.unusableText(), list.heading() + " (a heading)")));
  }
  CHECK(WordList("1,cat\n2,dog\n3,hen").unusableText() == "Left out: 3 numbers.");
}

TEST_CASE("A list as people keep it gives the same words as a clean one, and says what it skipped") {
  const auto [text, skipped] = GENERATE(table<std::string, std::string>(
      {{"Word\nsend\nmore\ndon't", "Word (a heading)"},
       {"Word,Meaning\nsend,post\nmore,\"extra, further\nand so on\"\ndon’t,do not\n", "Meaning (and its column)"},
       {"No;Clue;Spelling word\n1;post it;send\n2;extra;more\n3;stop;don't", "Clue (and its column)"},
       {"send\tto post a letter\nmore\ta larger amount\ndon't\tdo not", "to post a letter (and its column)"},
       {"send: to post\nmore: extra, further\ndon't: do not", "to post (and its column)"},
       {"1. send - to post\n2. more – extra\n3. don't", "to post (and its column)"},
       {"send (to post)\nmore (extra)\ndon't (do not)", "(to post) (and its column)"},
       {"Word,Look,Cover\nsend,,\nmore,,\ndon't,,", "Cover (and its column)"},
       {"Word,Synonym\nsend,post\nmore,extra\ndon't,stop", "Synonym (and its column)"},
       {"Words to learn,Meaning\nsend,post\nmore,extra\ndon't,stop", "Words to learn (a heading)"},
       {"English,Translation\nsend,envoyer\nmore,plus\ndon't,non", "English (a heading)"},
       {"1.send\n2)more\n3. don't", ""}}));
  const WordList list(text);
  std::vector<std::string> words;
  for (const WordList::Entry& word : list.words()) words.push_back(word.text);
  INFO(text);
  CHECK(words == std::vector<std::string>{"SEND", "MORE", "DONT"});
  CHECK((mentions(list.unusableText(), skipped) && list.unusableText().empty() == skipped.empty() &&
         list.heading().empty()));
}

TEST_CASE("A title above a spreadsheet's headings is the list's heading") {
  const WordList list("Spring term;\n;\nWord;Meaning\nsend;post\nmore;extra");
  CHECK((list.words().size() == 2 && list.heading() == "Spring term"));
}

TEST_CASE("Lines above a numbered list are its headings") {
  const WordList list("Homework\nName:\n1. said\n2. says\n3. they’re");
  CHECK((list.words().size() == 3 && list.heading() == "Homework" && mentions(list.unusableText(), "Name")));
  CHECK(list.withApostrophes().size() == 1);
}

TEST_CASE("Words that follow a label are no meaning") {
  CHECK(WordList("Birds: owl, hen, crow\nPets: cat, dog, fish").words().front().text == "OWL");
}

TEST_CASE("A list that only has WORD or TERM among its words keeps them all") {
  CHECK(WordList("word, cat, dog\nhen, pig, fox").words().size() == 6);
  CHECK(WordList("cat\nterm\nword").words().size() == 3);
}

}  // namespace
}  // namespace alphametic::test
