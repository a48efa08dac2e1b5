#pragma once

#include <memory>
#include <string_view>

#include "ui/views/kit/action_row.hpp"
#include "ui/views/kit/sheet.hpp"
#include "ui/views/kit/text_view.hpp"

namespace alphametic::ui {

/// A card on a sheet: its words, and below them its buttons.
class CardView final : public Sheet {
 public:
  CardView(wxWindow* parent, std::string_view name, std::size_t mostActions);

  /// If the focused button goes, `heir` takes the focus.
  void show(const Card& card, wxWindow* heir);
  TextView& text() const { return *text_; }
  ActionRow& actions() const { return *actions_; }

 private:
  TextView* text_;
  std::unique_ptr<ActionRow> actions_;
  bool tookFocus_ = false;
};

}  // namespace alphametic::ui
