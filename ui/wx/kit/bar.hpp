#pragma once

#include "ui/wx/kit/action_row.hpp"
#include "ui/wx/kit/sheet.hpp"

namespace alphametic::ui {

/// A strip with a sentence and a button or two. It blocks nothing.
class Bar : public Sheet {
 public:
  explicit Bar(wxWindow* parent);
  /// Hides the bar if there is no card.
  void show(const std::optional<Card>& card, wxWindow* heir);

 private:
  wxStaticText* text_;
  std::unique_ptr<ActionRow> actions_;
};

}  // namespace alphametic::ui
