#include <wx/dialog.h>
#include <wx/listbox.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "ui/views/help.hpp"
#include "ui/views/kit/sheet.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {
namespace {

constexpr const char* helpTitle = "Alphametic Help";

/// A list of pages beside the page being read.
class HelpWindow final : public wxDialog {
 public:
  HelpWindow(wxWindow* parent, std::vector<HelpPage> pages)
      : wxDialog(parent, wxID_ANY, helpTitle, wxDefaultPosition, {760, 520}, wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
        pages_(std::move(pages)) {
    for (const HelpPage& page : pages_) list_->Append(toWx(page.name));
    setAccessibleName(list_, "Help pages");
    list_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent&) { showPage(); });
    auto* close = new wxButton(this, wxID_CANCEL, "Close");
    SetSizer(padded(makeColumn({{makeRow({list_, {sheet_, 1}}), 1}, {close, 0, wxALIGN_RIGHT}})));
    CentreOnParent();
  }

  void open(int page) {
    list_->SetSelection(page);
    showPage();
    Show();
    Raise();
    list_->SetFocus();
  }

 private:
  void showPage() { text_->show(pages_[std::max(0, list_->GetSelection())].text()); }

  std::vector<HelpPage> pages_;
  wxListBox* list_ = new wxListBox(this, wxID_ANY, wxDefaultPosition, {static_cast<int>(textSize() * 17), 100});
  Sheet* sheet_ = new Sheet(this);
  TextView* text_ = sheet_->hold(new TextView(sheet_, "Help"));
};

}  // namespace

void showHelp(wxWindow* owner, const MenuItems& menuBar, HelpTopic topic) {
  auto* window = dynamic_cast<HelpWindow*>(wxWindow::FindWindowByLabel(helpTitle, owner));
  (window != nullptr ? window : new HelpWindow(owner, helpPages(menuBar)))->open(static_cast<int>(topic));
}

}  // namespace alphametic::ui
