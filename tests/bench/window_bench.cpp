// Measures the real window.
//   window-bench start play|assistant     exits as soon as that screen has been drawn
//   window-bench prods PUZZLE auto|manual prints the milliseconds from each click to its finished repaint
//   window-bench scroll                   the same for jumps through a gallery of 20,000

#include <gtk/gtk.h>
#include <unistd.h>
#include <wx/app.h>

#include <iostream>

#include "tests/bench/measure.hpp"
#include "tests/ui/views/driver.hpp"
#include "ui/views/gallery/gallery_view.hpp"

namespace alphametic::bench {
namespace {

/// Has GTK draw what is waiting, without waiting for its next frame, and has the display show it.
void finishDrawing(wxWindow& window) {
  window.Update();
  gdk_display_sync(gdk_display_get_default());
}

void timeMoves(const std::string& puzzle, bool withAuto) {
  const test::Driver driver(ui::Opening{puzzle});
  ui::Assistant& assistant = driver.window().controllers().assistant;
  assistant.work.changeSettings(
      [=](Settings& settings) { settings.autoLevel = withAuto ? AutoLevel::tidy : AutoLevel::off; });
  const Assignment solution = assistant.work.count.result().value_or(SearchResult{}).solutions.at(0);
  for (int round = 0; round < 40; ++round) {
    assistant.moves.restart();
    driver.settle();
    const std::size_t letter = static_cast<std::size_t>(round) % solution.size();
    const bool selects = round % 3 != 0;
    const double start = secondsNow();
    const Candidates standing = assistant.board()[framework::variableAt(letter)];
    assistant.moves.press({selects ? UserMove::Kind::select : UserMove::Kind::discard, framework::variableAt(letter),
                           selects ? solution[letter] : (standing - Candidates{solution[letter]}).max()});
    // With Auto, the repaint that counts is the one that shows what it drew from the click.
    // Its steps arrive together, as the first change after the click.
    bool hasFollowed = !withAuto || !assistant.engine().canUndo();
    const auto watching = assistant.changed.subscribe([&] { hasFollowed = true; });
    while (!hasFollowed) wxTheApp->ProcessPendingEvents();
    finishDrawing(driver.window());
    std::cout << 1000 * (secondsNow() - start) << '\n';
  }
}

void timeScrolling() {
  constexpr std::size_t results = 20'000;
  const test::Driver driver;
  ui::Controllers& all = driver.window().controllers();
  const std::vector<LibraryEntry> entries = Library::loadBundled(all.profile.folders).entries;
  std::vector<ui::PuzzleList::Item> items(results);
  for (std::size_t at = 0; at < results; ++at) items[at].entry = {entries[at % entries.size()].spelling, 1};
  all.show(ui::Page::maker);
  all.maker.puzzles().replace(items);
  driver.settle();
  auto& gallery = dynamic_cast<ui::GalleryView&>(*driver.find("Puzzles found"));
  for (std::size_t item = 0; item < results; item += results / 200) {
    const double start = secondsNow();
    gallery.reveal(gallery.rectOf(item));
    finishDrawing(driver.window());
    std::cout << 1000 * (secondsNow() - start) << '\n';
  }
}

void timeStart(bool onAssistant) {
  test::startToolkit();
  auto* window = new ui::MainWindow(Folders::standard(), ui::Opening{onAssistant ? "SEND + MORE = MONEY" : ""});
  window->Show();
  bool isDrawn = false;
  g_signal_connect_swapped(window->GetHandle(), "draw", G_CALLBACK(+[](bool* drawn) -> gboolean {
                             *drawn = true;
                             return FALSE;
                           }),
                           &isDrawn);
  test::Driver::await([&] { return isDrawn && (!onAssistant || window->controllers().assistant.hasPuzzle()); });
  finishDrawing(*window);
  _exit(0);
}

}  // namespace
}  // namespace alphametic::bench

int main(int count, char** arguments) try {
  const std::vector<std::string> given(arguments, arguments + count);
  if (given.at(1) == "scroll") {
    alphametic::bench::timeScrolling();
    return 0;
  }
  given.at(1) == "start" ? alphametic::bench::timeStart(given.at(2) == "assistant")
                         : alphametic::bench::timeMoves(given.at(2), given.at(3) == "auto");
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
