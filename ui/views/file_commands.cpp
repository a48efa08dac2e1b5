#include "ui/views/file_commands.hpp"

#include <fmt/format.h>
#include <wx/combobox.h>
#include <wx/dialog.h>
#include <wx/filedlg.h>
#include <wx/msgdlg.h>
#include <wx/weakref.h>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "alphametic/base/files.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/text/phrases.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/desktop.hpp"
#include "ui/views/kit/form.hpp"
#include "ui/views/kit/layout.hpp"

namespace alphametic::ui {
namespace {

/// Shows the dialog in the folder that was used last, and remembers the new one.
std::optional<std::filesystem::path> askForFile(wxFileDialog& dialog, Stored<Settings>& settings) {
  if (wxDirExists(toWx(settings->folder))) dialog.SetDirectory(toWx(settings->folder));
  auto chosen = dialog.ShowModal() == wxID_OK ? chosenPath(dialog) : std::nullopt;
  if (chosen) settings.change([folder = chosen->parent_path().string()](Settings& all) { all.folder = folder; });
  return chosen;
}

/// The extension of `suggestedName` is added to a name that does not end in it.
std::optional<std::filesystem::path> askToSave(wxWindow* parent, Controllers& controllers, std::string_view title,
                                               const std::filesystem::path& suggestedName) {
  const std::string extension = suggestedName.extension().string();
  wxFileDialog dialog(parent, toWx(title), {}, toWx(suggestedName.string()), toWx("*" + extension),
                      wxFD_SAVE | wxFD_OVERWRITE_PROMPT);
  auto chosen = askForFile(dialog, controllers.profile.settings);
  if (!chosen || toWx(chosen->extension().string()).IsSameAs(toWx(extension), false)) return chosen;
  const std::filesystem::path path = chosen->string() + extension;
  const Text question = say("{file} exists already. Replace it?", {{"file", printable(path.filename().string())}});
  std::error_code ignored;
  const bool mayWrite = !std::filesystem::exists(path, ignored) || confirm(parent, title, question.plain(), "Replace");
  return mayWrite ? std::optional(path) : std::nullopt;
}

std::vector<Action> offerToOpen(wxWindow* window, Notices& notices, const std::filesystem::path& path) {
  const auto failed = [alive = wxWeakRef<wxWindow>(window), &notices, path](const std::string& cause) {
    if (alive)
      notices.add(say("Could not open {path}: {cause}.", {{"path", path.string()}, {"cause", cause}}), Tone::bad);
  };
  return {{"Open it", [path, failed] { launchViewer(path, failed); }}};
}

}  // namespace

void chooseFile(wxWindow* window, Controllers& controllers) {
  const bool wantsWords = controllers.page() == Page::maker;
  const char* filter = wantsWords ? "Word lists and saved work|*.txt;*.csv;*.tsv;*.alphametic|All files|*"
                                  : "Puzzles and saved work|*.txt;*.md;*.csv;*.tsv;*.alphametic|All files|*";
  wxFileDialog dialog(window, wantsWords ? "Open a list of words" : "Open", {}, {}, filter, wxFD_OPEN);
  if (const auto path = askForFile(dialog, controllers.profile.settings)) controllers.openFile(*path);
}

void saveWorkAs(wxWindow* window, Controllers& controllers) {
  if (const auto path = askToSave(window, controllers, "Save work", fmt::format("work{}", workExtension)))
    controllers.files.save(*path, encode(controllers.assistant.document().saved()));
}

void exportSolution(wxWindow* window, Controllers& controllers) {
  const auto path = askToSave(window, controllers, "Export the worked solution", "solution.md");
  if (!path) return;
  controllers.assistant.explainer.exportMarkdown([window, &controllers, path = *path](const std::string& text) {
    controllers.files.save(path, text, offerToOpen(window, controllers.notices, path));
  });
}

void saveHandout(wxWindow* dialog, Controllers& controllers, const std::string& title, const char* extension,
                 std::string bytes) {
  constexpr std::size_t longestName = 50;
  const std::string name = safeFileName(shortened(trimmed(printable(title)), longestName));
  const auto path = askToSave(dialog, controllers, "Save the puzzles", (name.empty() ? "Puzzles" : name) + extension);
  if (path)
    controllers.files.save(*path, std::move(bytes), offerToOpen(dialog->GetParent(), controllers.notices, *path));
}

void askToRenameCollection(wxWindow* window, Controllers& controllers, const std::string& name) {
  Form form(window, "Rename the collection");
  form.add(makeLabel(&form, "Its new name:"));
  wxTextCtrl* entry = form.add(makeEntry(&form, "Name", "", [&] { form.accept(); }));
  entry->ChangeValue(toWx(name));
  entry->SelectAll();
  if (!form.ask("Rename", entry)) return;
  const std::string newName(trimmed(printable(entry->GetValue().utf8_string())));
  controllers.files.renameCollection(name, newName,
                                     [&controllers, newName] { controllers.library.showCollection(newName); });
}

void askToDeleteCollection(wxWindow* window, Controllers& controllers, const std::string& name) {
  const Text question =
      say("Delete your collection “{name}”, with all that you put in it?", {{"name", shortened(name, 80)}});
  if (confirm(window, "Delete the collection", question.plain(), "Delete")) controllers.files.deleteCollection(name);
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

void copyCode(Controllers& controllers, const std::string& code) {
  copyToClipboard(code);
  controllers.notices.add(
      say("Copied {code}. It gives the same puzzle on any machine.", {{"code", shortened(code, 60)}}), Tone::good);
}

}  // namespace alphametic::ui
