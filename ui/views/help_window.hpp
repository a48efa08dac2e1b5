#pragma once

#include <wx/dialog.h>
#include <wx/listbox.h>

#include "ui/views/kit/menus.hpp"
#include "ui/views/kit/text_view.hpp"

namespace alphametic::ui {

/// The manual: a list of pages beside the page being read. It can stay open while one works.
class HelpWindow : public wxDialog {
 public:
  enum class Topic : std::uint8_t { keys, assistant, notation, worksheets, about, techniques };

  HelpWindow(wxWindow* parent, MenuItems menuBar);
  void open(Topic topic) { openPage(static_cast<int>(topic)); }
  void open(Technique technique) { openPage(static_cast<int>(Topic::techniques) + static_cast<int>(technique)); }

 private:
  void openPage(int page);
  void showPage();

  MenuItems menuBar_;
  wxListBox* pages_;
  TextView* text_ = nullptr;
};

}  // namespace alphametic::ui
