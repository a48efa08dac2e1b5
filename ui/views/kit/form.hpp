#pragma once

#include <wx/dialog.h>

#include <functional>
#include <string_view>
#include <vector>

#include "ui/views/kit/layout.hpp"

namespace alphametic::ui {

/// A column of controls above Cancel and one other button.
class Form : public wxDialog {
 public:
  Form(wxWindow* parent, std::string_view title) : wxDialog(wxGetTopLevelParent(parent), wxID_ANY, toWx(title)) {}

  template <class Control>
  Control* add(Control* control) {
    slots_.emplace_back(control);
    return control;
  }
  void accept();
  /// The form stays open for as long as `tryIt` is set and returns false. With no `firstFocus`, Cancel has it.
  bool ask(std::string_view verb, wxWindow* firstFocus, std::function<bool()> tryIt = {});

 private:
  std::vector<Slot> slots_;
  std::function<bool()> tryIt_;
};

/// Asks before something that cannot be undone. Cancel has the focus.
bool confirm(wxWindow* parent, std::string_view title, std::string_view question, std::string_view verb);

}  // namespace alphametic::ui
