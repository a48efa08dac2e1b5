#pragma once

#include <wx/button.h>
#include <wx/sizer.h>

#include <array>
#include <string>
#include <vector>

#include "ui/controllers/play/play.hpp"

namespace alphametic::ui {

/// The palette: a key for each digit, and Del. It shows which letter has a digit, and whether keys are pencilling.
class DigitKeys {
 public:
  DigitKeys(wxWindow* parent, Play& play);

  wxSizer* sizer() const { return sizer_; }
  const std::vector<wxButton*>& keys() const { return keys_; }
  void setSide(int side);
  void update();

 private:
  Play& play_;
  std::vector<wxButton*> keys_;
  std::array<std::string, 10> holders_;
  wxSizer* sizer_;
};

}  // namespace alphametic::ui
