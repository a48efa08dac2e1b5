#include "ui/views/help_window.hpp"

#include "ui/views/help_text.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/sheet.hpp"

namespace alphametic::ui {

HelpWindow::HelpWindow(wxWindow* parent, MenuItems menuBar)
    : wxDialog(parent, wxID_ANY, "Alphametic Help", wxDefaultPosition, {760, 520},
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      menuBar_(std::move(menuBar)),
      pages_(new wxListBox(this, wxID_ANY, wxDefaultPosition, {static_cast<int>(textSize() * 17), 100})) {
  for (const char* name :
       {"Keys", "Using the Assistant", "Writing a puzzle", "Making a worksheet", "About, and the grades"})
    pages_->Append(name);
  for (const TechniqueInfo& info : techniqueCatalogue()) pages_->Append(toWx(info.name));
  setAccessibleName(pages_, "Help pages");
  pages_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent&) { showPage(); });
  auto* sheet = new Sheet(this);
  text_ = sheet->hold(new TextView(sheet, "Help"));

  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(pages_, 0, wxEXPAND | wxRIGHT, spacing);
  row->Add(sheet, 1, wxEXPAND);
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(row, 1, wxEXPAND | wxALL, spacing);
  column->Add(new wxButton(this, wxID_CANCEL, "Close"), 0, wxALIGN_RIGHT | wxRIGHT | wxBOTTOM, spacing);
  SetSizer(column);
  CentreOnParent();
}

void HelpWindow::openPage(int page) {
  pages_->SetSelection(page);
  showPage();
  Show();
  Raise();
  pages_->SetFocus();
}

void HelpWindow::showPage() {
  const int page = std::max(0, pages_->GetSelection());
  switch (static_cast<Topic>(page)) {
    case Topic::keys: return text_->show(keysText(menuBar_));
    case Topic::notation: return text_->show(notationText());
    case Topic::assistant: return text_->show(assistantText());
    case Topic::worksheets: return text_->show(worksheetText());
    case Topic::about: return text_->show(aboutText());
    default: return text_->show(techniqueText(techniqueCatalogue()[page - static_cast<int>(Topic::techniques)]));
  }
}

}  // namespace alphametic::ui
