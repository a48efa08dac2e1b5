#include "ui/views/file_commands.hpp"

#include <fmt/format.h>
#include <wx/weakref.h>

#include "alphametic/base/files.hpp"
#include "alphametic/base/text.hpp"
#include "ui/views/dialogs.hpp"
#include "ui/views/kit/desktop.hpp"

namespace alphametic::ui {
namespace {

std::vector<Action> offerToOpen(MainWindow& window, const std::filesystem::path& path) {
  return {{"Open it", [&window, path] {
             launchViewer(path, [alive = wxWeakRef<MainWindow>(&window), path](const std::string& cause) {
               if (alive != nullptr)
                 alive->controllers().notices.add(fmt::format("Could not open {}: {}.", path.string(), cause),
                                                  Tone::bad);
             });
           }}};
}

}  // namespace

void chooseFile(MainWindow& window) {
  if (const auto path =
          askToOpen(&window, "Open", "Puzzles and saved work|*.txt;*.md;*.csv;*.tsv;*.alphametic|All files|*"))
    window.openFile(*path);
}

void saveWorkAs(MainWindow& window) {
  if (const auto path = askToSave(&window, "Save work", fmt::format("work{}", workExtension)))
    window.controllers().files.save(*path, window.controllers().assistant.savedWork());
}

void exportSolution(MainWindow& window) {
  const auto path = askToSave(&window, "Export the worked solution", "solution.md");
  if (!path) return;
  window.controllers().assistant.exportMarkdown([&window, path = *path](const std::string& text) {
    window.controllers().files.save(path, text, offerToOpen(window, path));
  });
}

void saveWorksheet(MainWindow& window, const WorksheetSource& source) {
  Controllers& controllers = window.controllers();
  if (source.chosen.empty() && source.listed.empty())
    return controllers.notices.add("Find some puzzles for the worksheet first, in the Library or the Maker.",
                                   Tone::notice);
  if (source.chosen.size() > mostWorksheetPuzzles)
    return controllers.notices.add(fmt::format("A worksheet holds at most {} puzzles.", mostWorksheetPuzzles),
                                   Tone::notice);
  const auto choice = askForWorksheet(&window, source, *controllers.profile.settings);
  if (!choice) return;
  constexpr std::size_t longestName = 50;
  const std::string name = safeFileName(shortened(trimmed(printable(choice->options.title)), longestName));
  if (const auto path = askToSave(&window, "Save the worksheet", (name.empty() ? usualWorksheetTitle : name) + ".pdf"))
    controllers.files.saveWorksheet(*path, choice->puzzles, choice->options, offerToOpen(window, *path));
}

void collectInto(MainWindow& window, const std::vector<LibraryEntry>& entries) {
  window.controllers().files.listCollections([&window, entries](const std::vector<std::string>& existing) {
    const auto name = askForCollection(&window, entries.size(), existing);
    if (!name) return;
    const auto show = [&window, title = std::string(trimmed(printable(*name)))] {
      window.showLibrary().showCollection(title);
    };
    window.controllers().files.collect(*name, entries, {{"Show it", show}});
  });
}

}  // namespace alphametic::ui
