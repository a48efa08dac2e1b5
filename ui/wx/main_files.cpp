#include <fmt/format.h>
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

void MainWindow::makeWorksheet() {
  const WorksheetSource source = current().worksheetSource();
  if (source.chosen.empty() && source.listed.empty())
    return notify("Find some puzzles for the worksheet first, in the Library or the Maker.", Tone::notice);
  if (source.chosen.size() > mostWorksheetPuzzles)
    return notify(fmt::format("A worksheet holds at most {} puzzles.", mostWorksheetPuzzles), Tone::notice);
  const auto choice = askForWorksheet(this, source, *profile_.settings);
  if (!choice) return;
  const WorksheetOptions& options = choice->options;
  profile_.settings.change([options](Settings& all) {
    all.paper = options.paper;
    all.worksheetForBeginners = options.forBeginners;
    all.worksheetGrid = options.grid;
    all.worksheetAnswers = options.answers;
    all.worksheetSolutions = options.workedSolutions;
  });
  constexpr std::size_t longestName = 50;
  const std::string name = safeFileName(shortened(trimmed(printable(options.title)), longestName));
  const auto path = askToSave(this, "Save the worksheet", (name.empty() ? usualWorksheetTitle : name) + ".pdf");
  if (!path) return;
  notify("Making the worksheet…", Tone::notice, {{"Cancel", [this] {
                                                    printing_.cancel();
                                                    notify("The worksheet was cancelled.", Tone::notice);
                                                  }}});
  printing_.start(
      [this, puzzles = choice->puzzles, options, path = *path](const std::stop_token& stop) -> Task::Completion {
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
    notify(
        fmt::format("Added {} to “{}”{}.", counted(added, "puzzle"), printable(*name),
                    added < entries.size() ? "; it had the rest already" : ""),
        Tone::good,
        {{"Show it", [this, title = std::string(trimmed(printable(*name)))] { showLibrary().showCollection(title); }}});
    if (page_ == Page::library) browser_.refresh();
  } catch (const std::runtime_error& error) {
    notify(fmt::format("Nothing was added: {}.", printable(error.what())), Tone::bad);
  }
}

void MainWindow::removeFromCollections(const std::vector<LibraryEntry>& entries) {
  try {
    const std::size_t removed = alphametic::removeFromCollections(profile_.folders, entries);
    const auto putBack = [this, entries] { restoreToCollections(entries); };
    notify("Removed " + counted(removed, "puzzle") + ".", Tone::good, {{"Put back", putBack}});
  } catch (const std::runtime_error& error) {
    notify(fmt::format("Could not remove that: {}.", printable(error.what())), Tone::bad);
  }
  browser_.refresh();
}

void MainWindow::restoreToCollections(const std::vector<LibraryEntry>& entries) {
  std::map<std::string, std::vector<LibraryEntry>> byCollection;
  for (const LibraryEntry& entry : entries) {
    if (entry.isOwn) byCollection[entry.collection].push_back(entry);
  }
  try {
    std::size_t added = 0;
    for (const auto& [name, own] : byCollection) added += addToCollection(profile_.folders, name, own);
    notify("Put back " + counted(added, "puzzle") + ".", Tone::good);
  } catch (const std::runtime_error& error) {
    notify(fmt::format("Could not put that back: {}.", printable(error.what())), Tone::bad);
  }
  browser_.refresh();
}

}  // namespace alphametic::ui
