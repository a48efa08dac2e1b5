#pragma once

#include <wx/button.h>

#include <wx/sizer.h>

#include <vector>

#include "ui/controllers/card.hpp"

namespace alphametic::ui {

/// The buttons for a card's actions. They are reused, so that the focus stays put from one card to the next.
class ActionRow {
 public:
  /// With no sizer, its owner calls flowInto().
  ActionRow(wxWindow* parent, wxBoxSizer* sizer, std::size_t mostActions, const char* style = nullptr);
  ActionRow(const ActionRow&) = delete;
  ActionRow& operator=(const ActionRow&) = delete;
  ~ActionRow() = default;

  /// If the focused button goes, `heir` takes the focus.
  void show(std::vector<Action> actions, wxWindow* heir);
  void performFirst() { perform(0); }
  /// The first is the way on.
  bool hasPrimary() const { return !actions_.empty() && !actions_.front().isWayOut; }
  /// Puts the buttons in rows from a corner.
  void flowInto(wxPoint corner, int width) const;
  int heightWithin(int width) const;
  wxButton* first() const { return buttons_.front(); }

 private:
  void perform(std::size_t index);
  std::vector<wxRect> placesWithin(int width) const;

  wxWindow* parent_;
  std::vector<wxButton*> buttons_;
  std::vector<Action> actions_;
};

}  // namespace alphametic::ui
