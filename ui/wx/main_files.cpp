#include <fmt/core.h>
#include <wx/utils.h>

#include "alphametic/maker/collection.hpp"
#include "alphametic/notation/text.hpp"
#include "alphametic/wording/phrases.hpp"
#include "ui/wx/dialogs.hpp"
#include "ui/wx/main_window.hpp"

namespace alphametic::ui {

void MainWindow::openFile(const std::filesystem::path& path) {
  if (page_ == Page::maker && path.extension() != workExtension) return showMaker().openList(path);
  assistant_.openFile(path);
  showAssistant();
}

void MainWindow::chooseFile() {
  if (const auto path =
          askToOpen(this, "Open", "Puzzles and saved work|*.txt;*.md;*.csv;*.tsv;*.alphametic|All files|*"))
    openFile(*path);
}

void MainWindow::write(const std::filesystem::path& path, const std::function<void()>& writer, bool offerToOpen) {
  try {
    writer();
    std::vector<Action> actions;
    if (offerToOpen)
      actions.push_back({"Open it", [path] { wxLaunchDefaultApplication(wxString(path.c_str(), *wxConvFileName)); }});
    notify("Saved " + printable(path.string()), Tone::good, std::move(actions));
  } catch (const std::system_error& error) {
    notify(fmt::format("Could not save {}.", printable(error.what())), Tone::bad);
  }
}

void MainWindow::saveWork() {
  if (const auto path = askToSave(this, "Save work", fmt::format("work{}", workExtension)))
    write(
        *path, [&] { assistant_.saveAs(*path); }, false);
}

void MainWindow::exportSolution() {
  const auto path = askToSave(this, "Export the worked solution", "solution.md");
  if (!path) return;
  assistant_.exportMarkdown([this, path = *path](const std::string& text) {
    write(
        path, [&] { writeAtomically(path, text); }, true);
  });
}

void MainWindow::makeWorksheet(std::vector<Puzzle> puzzles) {
  if (puzzles.empty())
    return notify("Select the puzzles for the worksheet first, in the Library or the Maker.", Tone::notice);
  if (puzzles.size() > mostWorksheetPuzzles)
    return notify(fmt::format("A worksheet holds at most {} puzzles.", mostWorksheetPuzzles), Tone::notice);
  const auto options = askForWorksheet(this, puzzles.size(), profile_.settings->paper);
  const auto path = options ? askToSave(this, "Save the worksheet", "worksheet.pdf") : std::nullopt;
  if (!options || !path) return;
  profile_.settings.change([paper = options->paper](Settings& all) { all.paper = paper; });
  notify("Making the worksheet…", Tone::notice, {{"Cancel", [this] {
                                                    printing_.cancel();
                                                    notify("The worksheet was cancelled.", Tone::notice);
                                                  }}});
  printing_.start([this, puzzles = std::move(puzzles), options = *options,
                   path = *path](const std::stop_token& stop) -> Task::Completion {
    try {
      return [this, path, pdf = ui::makeWorksheet(puzzles, options, stop).value_or("")] {
        write(
            path, [&] { writeAtomically(path, pdf); }, true);
      };
    } catch (const std::runtime_error& error) {
      return [this, cause = std::string(error.what())] {
        notify("The worksheet could not be made: " + cause + ".", Tone::bad);
      };
    }
  });
}

void MainWindow::collect(const std::vector<LibraryEntry>& entries) {
  const auto name = askForCollection(this, entries.size(), ownCollectionNames(profile_.folders));
  if (!name) return;
  try {
    const std::size_t added = addToCollection(profile_.folders, *name, entries);
    notify(fmt::format("Added {} to “{}”{}.", counted(added, "puzzle"), printable(*name),
                       added < entries.size() ? "; it had the rest already" : ""),
           Tone::good);
    if (page_ == Page::library) browser_.refresh();
  } catch (const std::runtime_error& error) {
    notify(fmt::format("Nothing was added: {}.", printable(error.what())), Tone::bad);
  }
}

}  // namespace alphametic::ui
