#pragma once

#include <wx/panel.h>
#include <wx/stattext.h>

#include <memory>
#include <optional>
#include <string_view>

#include "ui/views/kit/action_row.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/sheet.hpp"

namespace alphametic::ui {

/// The foot of the window: a line of status, or in its place a sentence with buttons. Its height never changes, so
/// that nothing moves under the pointer when a notice comes.
class Footer : public wxPanel {
 public:
  explicit Footer(wxWindow* parent);

  void showStatus(const Message& message) { setMessage(status_, message); }
  void showProgress(std::string_view text);
  /// Without a card, the status shows. If the focused button goes, `heir` takes the focus.
  void showCard(const std::optional<Card>& card, wxWindow* heir);

 private:
  wxStaticText* status_;
  wxStaticText* progress_;
  Sheet* bar_;
  wxStaticText* barText_;
  std::unique_ptr<ActionRow> actions_;
};

}  // namespace alphametic::ui
