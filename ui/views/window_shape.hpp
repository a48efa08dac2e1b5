#pragma once

#include <wx/frame.h>

#include "ui/controllers/controllers.hpp"

namespace alphametic::ui {

/// The window's size, its zoom, and whether it fills the screen for a projector. The first two are remembered.
class WindowShape {
 public:
  WindowShape(wxFrame& frame, Controllers& controllers);

  /// Gives the frame, which has its menus by now, the size that it was left with.
  void restore();
  /// By this many steps, in or out; 0 goes back to 100%.
  void zoom(int steps);
  bool isProjecting() const { return isProjecting_; }
  void setProjecting(bool projecting);
  void remember();

  framework::Signal<> projectingChanged;

 private:
  void rescale();

  wxFrame& frame_;
  Controllers& controllers_;
  WindowSettings now_;
  bool isProjecting_ = false;
};

}  // namespace alphametic::ui
