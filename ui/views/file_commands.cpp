#include "ui/views/file_commands.hpp"

#include <fmt/format.h>
#include <wx/combobox.h>
#include <wx/dialog.h>
#include <wx/filedlg.h>
#include <wx/msgdlg.h>
#include <wx/weakref.h>

#include <system_error>

#include "alphametic/base/files.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/maker/assortment.hpp"
#include "alphametic/text/phrases.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/desktop.hpp"
#include "ui/views/kit/form.hpp"
#include "ui/views/kit/layout.hpp"

namespace alphametic::ui {
namespace {

/// One way to say which puzzles go on a worksheet.
struct Selection {
  std::string label;
  std::size_t count = 0;
  bool isFromList = false;
};

/// The likeliest comes first. A list always has one row selected, so one row says little about what is wanted.
std::vector<Selection> selectionsFrom(const WorksheetSource& source) {
  constexpr std::array<std::size_t, 4> usualCounts{6, 3, 12, 24};
  const std::size_t listed = source.listed.size();
  const std::size_t chosen = source.chosen.size();
  std::vector<Selection> selections;
  if (listed > chosen && listed <= usualCounts.back())
    selections.push_back({fmt::format("All {} in the list", listed), listed, true});
  for (const std::size_t count : usualCounts) {
    if (count < listed) selections.push_back({fmt::format("{} from the list, easy and varied", count), count, true});
  }
  if (chosen > 0) {
    const std::string label =
        listed == 0 ? "This puzzle" : (chosen == 1 ? "The one selected" : fmt::format("The {} selected", chosen));
    selections.insert(chosen > 1 ? selections.begin() : selections.end(), {label, chosen});
  }
  return selections;
}

/// The extension of `suggestedName` is added to a name that does not end in it.
std::optional<std::filesystem::path> askToSave(wxWindow* parent, std::string_view title,
                                               const std::filesystem::path& suggestedName) {
  const std::string extension = suggestedName.extension().string();
  wxFileDialog dialog(parent, toWx(title), {}, toWx(suggestedName.string()), toWx("*" + extension),
                      wxFD_SAVE | wxFD_OVERWRITE_PROMPT);
  auto chosen = dialog.ShowModal() == wxID_OK ? chosenPath(dialog) : std::nullopt;
  if (!chosen || toWx(chosen->extension().string()).IsSameAs(toWx(extension), false)) return chosen;
  const std::filesystem::path path = chosen->string() + extension;
  const Text question = say("{file} exists already. Replace it?", {{"file", printable(path.filename().string())}});
  std::error_code ignored;
  const bool mayWrite = !std::filesystem::exists(path, ignored) ||
                        wxMessageBox(toWx(question.plain()), toWx(title), wxYES_NO | wxNO_DEFAULT, parent) == wxYES;
  return mayWrite ? std::optional(path) : std::nullopt;
}

std::vector<Action> offerToOpen(wxWindow* window, Notices& notices, const std::filesystem::path& path) {
  const auto failed = [alive = wxWeakRef<wxWindow>(window), &notices, path](const std::string& cause) {
    if (alive)
      notices.add(say("Could not open {path}: {cause}.", {{"path", path.string()}, {"cause", cause}}), Tone::bad);
  };
  return {{"Open it", [path, failed] { launchViewer(path, failed); }}};
}

/// The options start as they are in `settings`.
std::optional<std::pair<std::vector<Puzzle>, WorksheetOptions>> askForWorksheet(wxWindow* parent,
                                                                                const WorksheetSource& source,
                                                                                const Settings& settings) {
  const std::vector<Selection> selections = selectionsFrom(source);
  std::vector<std::string> labels;
  for (const Selection& selection : selections) {
    const std::size_t pages = (selection.count + puzzlesPerPage - 1) / puzzlesPerPage;
    labels.push_back(fmt::format("{} ({})", selection.label, counted(pages, "page")));
  }

  Form form(parent, "Worksheet");
  form.add(makeLabel(&form, "Title"));
  wxTextCtrl* title = form.add(makeEntry(&form, "Title", "", [&] { form.accept(); }));
  title->ChangeValue(toWx(source.title.empty() ? usualWorksheetTitle : source.title));
  title->SelectAll();
  form.add(makeLabel(&form, "Puzzles"));
  const wxChoice* which = form.add(makeChoice(&form, "Puzzles", labels));
  if (source.listed.empty())
    form.add(makeLabel(&form, "For more puzzles, start from the Library or the Maker.", "muted"));
  if (!source.caution.empty()) setMessage(form.add(makeNote(&form, 4)), {source.caution, Tone::warning});
  const auto addSwitch = [&](std::string_view label, bool on) { return form.add(makeCheckBox(&form, label, on)); };
  const wxCheckBox* beginners =
      addSwitch("For beginners: give digits, so that each step has one unknown", settings.worksheetForBeginners);
  const wxCheckBox* grid = addSwitch("A grid of digits to cross out, beside each puzzle", settings.worksheetGrid);
  const wxCheckBox* answers = addSwitch("Answers, on a page of their own", settings.worksheetAnswers);
  const wxCheckBox* worked = addSwitch("Worked solutions, on further pages", settings.worksheetSolutions);
  wxChoice* size = form.add(makeChoice(&form, "Paper", {"A4 paper", "Letter paper"}));
  size->SetSelection(static_cast<int>(settings.paper));
  if (!form.ask("Save PDF…", title)) return std::nullopt;

  const WorksheetOptions options{title->GetValue().utf8_string(),
                                 static_cast<PaperSize>(size->GetSelection()),
                                 grid->GetValue(),
                                 answers->GetValue(),
                                 worked->GetValue(),
                                 beginners->GetValue()};
  const Selection& selection = selections[which->GetSelection()];
  if (!selection.isFromList) return {{source.chosen, options}};
  std::vector<Puzzle> puzzles;
  std::ranges::transform(easyAndVaried(source.listed, selection.count), std::back_inserter(puzzles), puzzleOf);
  return {{puzzles, options}};
}

}  // namespace

void chooseFile(wxWindow* window, Controllers& controllers) {
  const bool wantsWords = controllers.page() == Page::maker;
  const char* filter = wantsWords ? "Word lists and saved work|*.txt;*.csv;*.tsv;*.alphametic|All files|*"
                                  : "Puzzles and saved work|*.txt;*.md;*.csv;*.tsv;*.alphametic|All files|*";
  wxFileDialog dialog(window, wantsWords ? "Open a list of words" : "Open", {}, {}, filter, wxFD_OPEN);
  if (const auto path = dialog.ShowModal() == wxID_OK ? chosenPath(dialog) : std::nullopt) controllers.openFile(*path);
}

void saveWorkAs(wxWindow* window, Controllers& controllers) {
  if (const auto path = askToSave(window, "Save work", fmt::format("work{}", workExtension)))
    controllers.files.save(*path, controllers.assistant.savedWork());
}

void exportSolution(wxWindow* window, Controllers& controllers) {
  const auto path = askToSave(window, "Export the worked solution", "solution.md");
  if (!path) return;
  controllers.assistant.exportMarkdown([window, &controllers, path = *path](const std::string& text) {
    controllers.files.save(path, text, offerToOpen(window, controllers.notices, path));
  });
}

void saveWorksheet(wxWindow* window, Controllers& controllers, const WorksheetSource& source) {
  Notices& notices = controllers.notices;
  if (source.chosen.empty() && source.listed.empty())
    return notices.add("Find some puzzles for the worksheet first, in the Library or the Maker.", Tone::notice);
  if (source.chosen.size() > mostWorksheetPuzzles)
    return notices.add(fmt::format("A worksheet holds at most {} puzzles.", mostWorksheetPuzzles), Tone::notice);
  const auto choice = askForWorksheet(window, source, *controllers.profile.settings);
  if (!choice) return;
  const auto& [puzzles, options] = *choice;
  constexpr std::size_t longestName = 50;
  const std::string name = safeFileName(shortened(trimmed(printable(options.title)), longestName));
  if (const auto path = askToSave(window, "Save the worksheet", (name.empty() ? usualWorksheetTitle : name) + ".pdf"))
    controllers.files.saveWorksheet(*path, puzzles, options, offerToOpen(window, notices, *path));
}

void collectInto(wxWindow* window, Controllers& controllers, const std::vector<LibraryEntry>& entries) {
  controllers.files.listCollections([window, &controllers, entries](const std::vector<std::string>& existing) {
    Form form(window, "Collect");
    const Argument puzzles{"puzzles", counted(entries.size(), "puzzle")};
    form.add(makeLabel(&form, say("Add {puzzles} to this collection in the Library:", {puzzles}).plain()));
    auto* box = form.add(new wxComboBox(&form, wxID_ANY, toWx(existing.empty() ? "My puzzles" : existing.front())));
    for (const std::string& known : existing) box->Append(toWx(known));
    setAccessibleName(box, "Collection");
    if (!form.ask("Add", box)) return;
    const std::string name = box->GetValue().utf8_string();
    const auto show = [&controllers, name] {
      controllers.show(Page::library);
      controllers.library.showCollection(std::string(trimmed(printable(name))));
    };
    controllers.files.collect(name, entries, {{"Show it", show}});
  });
}

}  // namespace alphametic::ui
