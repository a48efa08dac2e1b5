#pragma once

#include <wx/button.h>

#include <vector>

#include "ui/views/assistant/conditions_view.hpp"
#include "ui/views/assistant/sum_view.hpp"
#include "ui/views/kit/sheet.hpp"

namespace alphametic::ui {

/// The sum, and beside it the conditions and the question. With no sum, they have the whole sheet.
class ProblemSheet final : public Sheet {
 public:
  ProblemSheet(wxWindow* parent, Assistant& assistant);

  SumView& sum() const { return *sum_; }
  void offerRemovals();

 private:
  void offerCommands();
  void place();
  /// In a tall sheet, the conditions go under the sum.
  void placeBelow(const wxRect& whole, const wxSize& button);

  Assistant& assistant_;
  SumView* sum_;
  wxButton* button_;
  ConditionsView* conditions_;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace alphametic::ui
