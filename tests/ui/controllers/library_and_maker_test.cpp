#include "alphametic/puzzle/spelling.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/text.hpp"
#include "ui/controllers/library_controller.hpp"
#include "ui/controllers/maker.hpp"
#include "ui/controllers/worksheet_editor.hpp"

namespace alphametic::test {
namespace {

using ui::Maker;
using ui::PuzzleList;

TEST_CASE("The library is searched by word, kind, idea and what is solved") {
  Desk desk;
  Profile profile(desk.scratch.folders(), desk.post(), desk.notify());
  profile.statistics.change([](Statistics& all) { all.solved.insert(sendMoreMoney); });
  ui::RecentWork recent(profile, desk.post(), desk.notify());
  ui::LibraryController library(profile, recent, desk.post(), desk.notify());
  library.refresh();
  desk.settle(library);
  const auto& items = library.puzzles().items();
  CHECK((library.puzzles().isOverview() && items.at(0).entry.collection == "Phrases"));
  for (const char* search : {"money", "Solved", "send+more"}) {
    library.setFilter({.search = search});
    CHECK((items.size() == 1 && items.at(0).entry.spelling == sendMoreMoney));
  }
  for (const auto& [search, sign] :
       {std::pair{"division", "/"}, {"times", "*"}, {"differences", " - "}, {"skeleton", "?"}}) {
    library.setFilter({.search = search});
    CHECK(std::ranges::count_if(items, [sign = sign](const PuzzleList::Item& item) {
            return mentions(item.entry.spelling, sign);
          }) >= 10);
    CHECK(items.size() < 400);
  }
  library.setFilter({3, "Classics", "paired columns unsolved"});
  REQUIRE_FALSE(items.empty());
  for (const PuzzleList::Item& item : items) {
    CHECK((item.entry.grade == 3 && item.entry.collection == "Classics" &&
           item.entry.techniques.contains(technique::pairedColumns) && !item.solved));
  }
}

TEST_CASE("A collection that is asked for before it has been read shows when it comes") {
  Desk desk;
  Profile profile(desk.scratch.folders(), desk.post(), desk.notify());
  ui::RecentWork recent(profile, desk.post(), desk.notify());
  ui::LibraryController library(profile, recent, desk.post(), desk.notify());
  library.setFilter({.search = "money"});
  library.showCollection("Mine");
  writeFile(desk.scratch.folders().collections() / "Mine.txt", "TO + GO = OUT\n");
  library.refresh();
  desk.settle(library);
  CHECK((library.puzzles().items().size() == 1 && library.puzzles().title == "Mine"));
}

TEST_CASE("A worksheet's puzzles are swapped, moved and dropped, and a word that goes is named") {
  Desk desk;
  Profile profile(desk.scratch.folders(), desk.post(), desk.notify());
  ui::WorksheetEditor editor(profile, desk.post(),
                             {.words = "Week 3:\ncat, dog, hen, pig, fox, sun, bed, cup, hat, bus, ice cream"});
  const auto spellingAt = [&](std::size_t at) { return spell(editor.puzzles().at(at).puzzle); };
  editor.setOptions({.title = editor.options().title, .workedSolutions = false});  // While it is still choosing.
  desk.settle(editor);
  REQUIRE(editor.proof() != nullptr);
  CHECK((editor.options().title == "Week 3" && editor.proof()->sheet.placements.size() == editor.puzzles().size()));
  CHECK((mentions(editor.news().text, "ICE CREAM") && !mentions(editor.news().text, "In no puzzle")));

  const std::string first = spellingAt(0);
  editor.move(1);
  desk.settle(editor);
  CHECK((spellingAt(1) == first && editor.selected() == 1));
  editor.swap();
  desk.settle(editor);
  CHECK(spellingAt(1) != first);
  while (editor.puzzles().size() > 1) editor.drop();
  desk.settle(editor);
  CHECK(mentions(editor.news().text, "In no puzzle"));

  editor.choose(0, {{PuzzleKind::subtraction}, 1});
  desk.settle(editor);
  CHECK((kindOf(spellingAt(0)) == PuzzleKind::subtraction && profile.settings->worksheetDifficulty == 1));
  editor.choose(0, {{}, 1});
  desk.settle(editor);
  CHECK((editor.proof() == nullptr && mentions(editor.news().text, "No puzzle fits")));
}

TEST_CASE("The Maker does not end empty-handed") {
  Desk desk;
  Profile profile(desk.scratch.folders(), desk.post(), desk.notify());
  Maker maker(profile, desk.post());
  const MakerForm form{"cat, dog, bird, 4x4", "", 2, 2, 1, 2};
  maker.find(form, Maker::Method::plain);
  desk.settle(maker);
  CHECK((maker.puzzles().items().empty() && maker.offersHelp() && mentions(maker.remarks(), "4X4")));
  maker.find(form, Maker::Method::everyWord);
  desk.settle(maker);
  REQUIRE_FALSE(maker.puzzles().items().empty());
  for (const PuzzleList::Item& item : maker.puzzles().items()) CHECK(item.entry.grade <= 2);
  desk.settle(profile.fileQueue);
  CHECK(*Profile(desk.scratch.folders(), desk.post(), desk.notify()).maker == form);
}

TEST_CASE("With given digits and other words, the Maker still heeds its form") {
  Desk desk;
  Profile profile(desk.scratch.folders(), desk.post(), desk.notify());
  Maker maker(profile, desk.post());
  const auto found = [&](const MakerForm& form) {
    maker.find(form, Maker::Method::everyWord);
    desk.settle(maker);
    return maker.puzzles().items();
  };
  const std::vector<PuzzleList::Item> birds = found({"cat, dog, bird", "bird", 2, 2, 2});
  REQUIRE_FALSE(birds.empty());
  for (const PuzzleList::Item& item : birds) CHECK((mentions(item.entry.spelling, "= BIRD") && item.entry.grade >= 2));
  CHECK(found({"cat, dog, bird", "", 5, 6}).empty());
  CHECK(mentions(maker.status().text, "two words"));
}

}  // namespace
}  // namespace alphametic::test
