#include <map>
#include <set>

#include "alphametic/library/library.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/study/rating.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

TEST_CASE("Every library entry has one solution, and its stated grade, techniques and length", "[slow]") {
  const Library library = Library::loadBundled(Scratch().folders());
  CHECK(library.problems.empty());
  std::map<int, std::vector<int>> linesByGrade;
  std::set<std::string> different;
  for (std::size_t at = 0; at < library.entries.size(); ++at) {
    const LibraryEntry& entry = library.entries[at];
    linesByGrade[entry.grade].push_back(entry.lines);
    different.insert(entry.spelling);
    // Worked solutions are slow, and a change to how they are found shows in any fair share of them.
    if (at % (isSanitized ? 48 : 3) != 0) continue;
    LibraryEntry rated = entryFor(readPuzzle(entry.spelling));
    rated.author = entry.author;
    INFO("./run regrade renews the grades");
    CHECK(collectionLine(rated) == collectionLine(entry));
  }
  for (const std::string& spelling : different) CHECK(search(readPuzzle(spelling)).isUnique());
  CHECK(different.size() == library.entries.size());
  CHECK(different.size() >= 500);
  int medianBefore = 0;
  for (int grade = easiestGrade; grade <= hardestGrade; ++grade) {
    std::vector<int>& lines = linesByGrade[grade];
    REQUIRE(lines.size() >= 50);
    std::ranges::sort(lines);
    CHECK(4 * lines[lines.size() / 2] >= 5 * medianBefore);
    medianBefore = lines[lines.size() / 2];
  }
}

TEST_CASE("Stale grades are listed at once, then renewed in the file, and nothing else there changes") {
  const Scratch scratch;
  const std::filesystem::path file = scratch.folders().collections() / "old.txt";
  const std::string rest = "\n\n# A remark\nto + go = out\nnot a puzzle\n";
  writeFile(file, "TO + GO = OUT  # grade: 5; by: A pupil; uses: bounds; for Friday" + rest);
  std::stop_source atOnce;  // NOLINT(misc-const-correctness): only some libraries make request_stop const.
  atOnce.request_stop();
  const LibraryEntry stored = Library::load(scratch.folders(), {atOnce.get_token()}).entries.back();
  CHECK((stored.isStale && stored.grade == 5 && stored.author == "A pupil"));

  const LibraryEntry renewed = Library::load(scratch.folders()).entries.rbegin()[1];
  CHECK((!renewed.isStale && renewed.grade == 1 && renewed.author == "A pupil"));
  const std::string line = collectionLine(entryFor(readPuzzle("TO + GO = OUT")));
  CHECK(contentsOf(file) == line + "; by: A pupil; for Friday" + rest);
  CHECK(regradeFile(file));
  CHECK(contentsOf(file).ends_with("# A remark\n" + line + "\nnot a puzzle\n"));
  CHECK_FALSE(regradeFile(file));
}

TEST_CASE("A collection of one's own grows without repeats, under any name") {
  const Scratch scratch;
  const std::vector<LibraryEntry> entries{entryFor(readPuzzle(sendMoreMoney))};
  CHECK(addToCollection(scratch.folders(), "../Week <3>", entries) == 1);
  CHECK(addToCollection(scratch.folders(), "../Week <3>", entries) == 0);
  const LibraryEntry last = Library::load(scratch.folders()).entries.back();
  CHECK((last.isOwn && last.collection == "../Week <3>" && last.grade == 3));

  const std::string newer = "# Alphametic collection, format 3\n";
  writeFile(scratch.folders().collections() / "Later.txt", newer);
  CHECK_THROWS_AS(addToCollection(scratch.folders(), "Later", entries), InputError);
  CHECK(contentsOf(scratch.folders().collections() / "Later.txt") == newer);
}

TEST_CASE("One's own collection is renamed and deleted, and takes no other with it") {
  const Scratch scratch;
  const Folders folders = scratch.folders();
  const std::vector<LibraryEntry> entries{entryFor(readPuzzle(sendMoreMoney))};
  addToCollection(folders, "Week 3", entries);
  writeFile(folders.collections() / "typed.txt", "TO + GO = OUT");
  CHECK(mentions(complaintOf([&] { renameCollection(folders, "typed", "Week 3"); }), "already"));
  CHECK(mentions(complaintOf([&] { renameCollection(folders, "typed", "Animals"); }), "bundled"));
  CHECK(mentions(complaintOf([&] { deleteCollection(folders, "Animals"); }), "no collection"));

  renameCollection(folders, "typed", "Week/4");
  renameCollection(folders, "Week 3", "Easter");
  CHECK((addToCollection(folders, "Easter", entries) == 0 && addToCollection(folders, "Week/4", entries) == 1));
  deleteCollection(folders, "Easter");
  const Library library = Library::load(folders);
  CHECK((library.collections().front() == "Week/4" &&
         std::ranges::count(library.entries, true, &LibraryEntry::isOwn) == 2));
}

TEST_CASE("A puzzle is removed from one's own collection only, and its line stays as a comment") {
  const Scratch scratch;
  const std::vector<LibraryEntry> entries{entryFor(readPuzzle(sendMoreMoney)), entryFor(readPuzzle("TO + GO = OUT"))};
  for (const char* name : {"First", "Second"}) addToCollection(scratch.folders(), name, entries);
  std::vector<LibraryEntry> before = Library::load(scratch.folders()).entries;
  CHECK(removeFromCollections(scratch.folders(), {before.front(), before.back()}) == 1);
  before.pop_back();
  CHECK(Library::load(scratch.folders()).entries == before);
  CHECK(mentions(contentsOf(scratch.folders().collections() / "Second.txt"), "# Removed: TO + GO = OUT"));
}

TEST_CASE("Collections with like names stay apart, and none that is deleted is destroyed") {
  const Scratch scratch;
  const Folders folders = scratch.folders();
  addToCollection(folders, "Week 3.1", {{sendMoreMoney, 3}});
  addToCollection(folders, "Week 3/1", {{"TO + GO = OUT", 1}});
  CHECK(ownCollectionNames(folders).size() == 2);
  const Library one =
      Library::load(folders, {.isWanted = [](const std::string& title) { return title == "Week 3/1"; }});
  CHECK((std::ranges::count_if(one.entries, &LibraryEntry::isOwn) == 1 &&
         one.entries.back().spelling == "TO + GO = OUT"));

  deleteCollection(folders, "Week 3.1");
  addToCollection(folders, "Week 3.1", {{"I + BB = ILL", 1}});
  deleteCollection(folders, "Week 3.1");
  std::string all;
  for (const auto& file : std::filesystem::directory_iterator(folders.collections())) all += contentsOf(file);
  CHECK((mentions(all, sendMoreMoney) && mentions(all, "I + BB = ILL") && ownCollectionNames(folders).size() == 1));
}

}  // namespace
}  // namespace alphametic::test
