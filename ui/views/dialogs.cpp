#include "ui/views/dialogs.hpp"

#include <fmt/format.h>
#include <wx/combobox.h>
#include <wx/dialog.h>
#include <wx/filedlg.h>
#include <wx/msgdlg.h>

#include <system_error>

#include "alphametic/base/text.hpp"
#include "alphametic/library/library.hpp"
#include "alphametic/maker/assortment.hpp"
#include "alphametic/text/phrases.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/desktop.hpp"

namespace alphametic::ui {
namespace {

/// A column of controls above Cancel and one other button.
class Form : public wxDialog {
 public:
  Form(wxWindow* parent, std::string_view title)
      : wxDialog(parent, wxID_ANY, toWx(title)), column_(new wxBoxSizer(wxVERTICAL)) {}

  template <class Control>
  Control* add(Control* control) {
    column_->Add(control, 0, wxEXPAND | wxBOTTOM, spacing);
    return control;
  }
  void accept() { EndModal(wxID_OK); }

  bool ask(std::string_view verb, wxWindow* firstFocus) {
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(new wxButton(this, wxID_CANCEL, "Cancel"), 0, wxRIGHT, spacing);
    wxButton* go = makeButton(
        this, verb, [this] { accept(); }, "primary");
    go->SetDefault();
    buttons->Add(go, 0, wxEXPAND);
    column_->Add(buttons, 0, wxALIGN_RIGHT | wxTOP, spacing);
    column_->SetMinSize(GetCharWidth() * 44, 0);
    auto* padded = new wxBoxSizer(wxVERTICAL);
    padded->Add(column_, 1, wxEXPAND | wxALL, 2 * spacing);
    SetSizerAndFit(padded);
    CentreOnParent();
    firstFocus->SetFocus();
    return ShowModal() == wxID_OK;
  }

 private:
  wxSizer* column_;
};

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

}  // namespace

std::optional<std::filesystem::path> askToOpen(wxWindow* parent, std::string_view title, std::string_view filter) {
  wxFileDialog dialog(parent, toWx(title), {}, {}, toWx(filter), wxFD_OPEN);
  return dialog.ShowModal() == wxID_OK ? chosenPath(dialog) : std::nullopt;
}

std::optional<std::filesystem::path> askToSave(wxWindow* parent, std::string_view title,
                                               const std::filesystem::path& suggestedName) {
  const std::string extension = suggestedName.extension().string();
  wxFileDialog dialog(parent, toWx(title), {}, toWx(suggestedName.string()), toWx("*" + extension),
                      wxFD_SAVE | wxFD_OVERWRITE_PROMPT);
  auto chosen = dialog.ShowModal() == wxID_OK ? chosenPath(dialog) : std::nullopt;
  if (!chosen || toWx(chosen->extension().string()).IsSameAs(toWx(extension), false)) return chosen;
  const std::filesystem::path path = chosen->string() + extension;
  std::error_code ignored;
  const bool mayWrite = !std::filesystem::exists(path, ignored) ||
                        wxMessageBox(toWx(printable(path.filename().string()) + " exists already. Replace it?"),
                                     toWx(title), wxYES_NO | wxNO_DEFAULT, parent) == wxYES;
  return mayWrite ? std::optional(path) : std::nullopt;
}

std::optional<WorksheetChoice> askForWorksheet(wxWindow* parent, const WorksheetSource& source,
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
  const auto addSwitch = [&](std::string_view label, bool on) { return form.add(makeCheckBox(&form, label, on)); };
  const wxCheckBox* beginners =
      addSwitch("For beginners: give digits, so that each step has one unknown", settings.worksheetForBeginners);
  const wxCheckBox* grid = addSwitch("A grid of digits to cross out, beside each puzzle", settings.worksheetGrid);
  const wxCheckBox* answers = addSwitch("Answers, on a page of their own", settings.worksheetAnswers);
  const wxCheckBox* worked = addSwitch("Worked solutions, on further pages", settings.worksheetSolutions);
  wxChoice* size = form.add(makeChoice(&form, "Paper", {"A4 paper", "Letter paper"}));
  size->SetSelection(static_cast<int>(settings.paper));
  if (!form.ask("Save PDF…", title)) return std::nullopt;

  WorksheetChoice choice{source.chosen,
                         {title->GetValue().utf8_string(), static_cast<PaperSize>(size->GetSelection()),
                          grid->GetValue(), answers->GetValue(), worked->GetValue(), beginners->GetValue()}};
  if (const Selection& selection = selections[which->GetSelection()]; selection.isFromList) {
    choice.puzzles.clear();
    for (const LibraryEntry& entry : easyAndVaried(source.listed, selection.count))
      choice.puzzles.push_back(puzzleOf(entry));
  }
  return choice;
}

std::optional<std::string> askForCollection(wxWindow* parent, std::size_t puzzleCount,
                                            const std::vector<std::string>& existing) {
  Form form(parent, "Collect");
  form.add(makeLabel(&form, "Add " + counted(puzzleCount, "puzzle") + " to this collection in the Library:"));
  auto* name = form.add(new wxComboBox(&form, wxID_ANY, toWx(existing.empty() ? "My puzzles" : existing.front())));
  for (const std::string& known : existing) name->Append(toWx(known));
  setAccessibleName(name, "Collection");
  if (!form.ask("Add", name)) return std::nullopt;
  return name->GetValue().utf8_string();
}

}  // namespace alphametic::ui
