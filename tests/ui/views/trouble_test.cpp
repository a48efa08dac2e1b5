#include <wx/timer.h>

#include <cstdlib>

#include "tests/support/catch.hpp"
#include "tests/support/text.hpp"
#include "tests/ui/views/driver.hpp"
#include "tests/ui/views/spoken.hpp"

namespace {

/// While set, memory runs out once for a thread other than the window's.
std::atomic<bool> starvesAWorker = false;

}  // namespace

void* operator new(std::size_t size) {
  void* memory =
      starvesAWorker && !wxIsMainThread() && starvesAWorker.exchange(false) ? nullptr : std::malloc(size + 1);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}
// The sanitizer's own would not come from malloc().
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return std::malloc(size + 1); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace alphametic::test {
namespace {

struct InTrouble : Driver {
  InTrouble() : Driver(ui::Opening{sendMoreMoney}) {}

  /// Presses a key that opens a file dialog, and saves under a name.
  void saveBy(int code, int modifiers, const std::filesystem::path& folder, const std::string& name) {
    wxTimer timer;
    timer.Bind(wxEVT_TIMER, [&](wxTimerEvent&) {
      if (wxDialog* dialog = openDialog()) acceptFileDialog(*dialog, folder, name);
    });
    timer.Start(100);
    key(code, modifiers);
    REQUIRE(await([&] { return find("Dismiss") != nullptr; }));
  }
};

TEST_CASE_METHOD(InTrouble, "Work is saved under any name in any folder, and the notice moves nothing") {
  const std::filesystem::path folder = scratch() / "caf\xE9";
  std::filesystem::create_directory(folder);
  const wxRect before = find("Candidates")->GetScreenRect();
  saveBy('S', wxMOD_CONTROL, folder, "Week 3.1");
  CHECK(mentions(contentsOf(folder / "Week 3.1.alphametic"), sendMoreMoney));
  CHECK(mentions(labelOf("Notice"), "Saved"));
  CHECK(find("Candidates")->GetScreenRect() == before);
}

TEST_CASE_METHOD(InTrouble, "A read-only file is not replaced") {
  writeFile(scratch() / "kept.md", "old");
  std::filesystem::permissions(scratch() / "kept.md", std::filesystem::perms::owner_read);
  saveBy('S', wxMOD_CONTROL | wxMOD_SHIFT, scratch().path(), "kept.md");
  CHECK(mentions(labelOf("Notice"), "Permission denied"));
  CHECK(contentsOf(scratch() / "kept.md") == "old");
}

TEST_CASE_METHOD(InTrouble, "A file that cannot be opened in a viewer says so") {
  saveBy('S', wxMOD_CONTROL | wxMOD_SHIFT, scratch().path(), "gone.md");
  REQUIRE(std::filesystem::remove(scratch() / "gone.md"));
  click("Open it");
  CHECK(await([&] { return mentions(labelOf("Notice"), "Could not open"); }));
}

TEST_CASE_METHOD(InTrouble, "Background work that fails says so, and can be tried again") {
  const auto card = [&] { return spokenName(find("Notes")); };
  pause(400);  // The work is kept first.
  settle();
  starvesAWorker = true;
  key('K', wxMOD_CONTROL);
  CHECK(mentions(card(), "not enough memory"));
  key('K', wxMOD_CONTROL);
  CHECK(mentions(card(), "Right so far"));
}

TEST_CASE_METHOD(InTrouble, "Letters that no font has are named") {
  window().controllers().assistant.opener.load("\U0001B170 + \U0001B170 = B");  // Nüshu.
  CHECK(await([&] { return mentions(labelOf("Notice"), "No installed font"); }));
}

TEST_CASE_METHOD(InTrouble, "Rating a collection can be stopped, and the rest of the Library is there meanwhile") {
  std::string lines;
  for (int copy = 0; copy < 20000; ++copy) lines += "DONALD + GERALD = ROBERT; D = 5\n";
  writeFile(scratch().folders().collections() / "Long.txt", lines);
  window().show(ui::Page::library);
  REQUIRE(await([&] { return find("Stop rating") != nullptr; }));
  CHECK(window().controllers().library.puzzles().items().size() > 500);
  click("Stop rating");
  CHECK(find("Rate them") != nullptr);
}

}  // namespace
}  // namespace alphametic::test
