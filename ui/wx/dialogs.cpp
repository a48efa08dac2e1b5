#include "ui/wx/dialogs.hpp"

#include <wx/combobox.h>
#include <wx/dialog.h>
#include <wx/filedlg.h>
#include <wx/msgdlg.h>

#include "alphametic/wording/phrases.hpp"
#include "ui/wx/kit/controls.hpp"

namespace alphametic::ui {
namespace {

std::filesystem::path pathOf(const wxFileDialog& dialog) { return dialog.GetPath().fn_str().data(); }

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

}  // namespace

std::optional<std::filesystem::path> askToOpen(wxWindow* parent, std::string_view title, std::string_view filter) {
  wxFileDialog dialog(parent, toWx(title), {}, {}, toWx(filter), wxFD_OPEN | wxFD_FILE_MUST_EXIST);
  if (dialog.ShowModal() != wxID_OK) return std::nullopt;
  return pathOf(dialog);
}

std::optional<std::filesystem::path> askToSave(wxWindow* parent, std::string_view title,
                                               const std::filesystem::path& suggestedName) {
  const std::string extension = suggestedName.extension().string();
  wxFileDialog dialog(parent, toWx(title), {}, toWx(suggestedName.string()), toWx("*" + extension),
                      wxFD_SAVE | wxFD_OVERWRITE_PROMPT);
  if (dialog.ShowModal() != wxID_OK) return std::nullopt;
  std::filesystem::path path = pathOf(dialog);
  if (path.has_extension()) return path;
  path += extension;
  std::error_code ignored;
  const bool mayWrite = !std::filesystem::exists(path, ignored) ||
                        wxMessageBox(toWx(path.filename().string() + " exists already. Replace it?"), toWx(title),
                                     wxYES_NO | wxNO_DEFAULT, parent) == wxYES;
  return mayWrite ? std::optional(path) : std::nullopt;
}

std::optional<WorksheetOptions> askForWorksheet(wxWindow* parent, std::size_t puzzleCount, PaperSize paper) {
  Form form(parent, "Worksheet");
  form.add(makeLabel(&form, "A worksheet with " + counted(puzzleCount, "puzzle"), "strong"));
  if (puzzleCount == 1)
    form.add(makeLabel(&form, "For more, select several in the Library or the Maker first.", "muted"));
  form.add(makeLabel(&form, "Title"));
  wxTextCtrl* title = form.add(makeEntry(&form, "Title", "", [&] { form.accept(); }));
  title->ChangeValue("Alphametics");
  title->SelectAll();
  wxChoice* size = form.add(makeChoice(&form, "Paper", {"A4 paper", "Letter paper"}));
  size->SetSelection(static_cast<int>(paper));
  const wxCheckBox* grid = form.add(makeCheckBox(&form, "A grid of candidates beside each puzzle", false));
  const wxCheckBox* answers = form.add(makeCheckBox(&form, "Answers, on a page of their own", true));
  const wxCheckBox* worked = form.add(makeCheckBox(&form, "Worked solutions, after the answers", true));
  if (!form.ask("Save PDF…", title)) return std::nullopt;
  return WorksheetOptions{title->GetValue().utf8_string(), static_cast<PaperSize>(size->GetSelection()),
                          grid->GetValue(), answers->GetValue(), worked->GetValue()};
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
