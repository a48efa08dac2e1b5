#pragma once

#include "ui/controllers/assistant/assistant.hpp"
#include "ui/views/assistant/lines_view.hpp"
#include "ui/views/kit/sheet.hpp"

namespace alphametic::ui {

/// The sheet for a worked solution or a why-not. It stands in for the card and the list of steps.
class WalkthroughPanel : public Sheet {
 public:
  WalkthroughPanel(wxWindow* parent, Assistant& assistant);

  LinesView& lines() const { return *lines_; }
  void update();

 private:
  bool isFromBoard() const;

  Assistant& assistant_;
  wxStaticText* title_;
  wxButton* start_;
  wxButton* close_;
  LinesView* lines_;
  wxButton* previous_;
  wxButton* next_;
  wxButton* all_;
  wxStaticText* progress_;
};

}  // namespace alphametic::ui
