#pragma once

#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>
#include <wx/tglbtn.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/controllers/card.hpp"

// Native controls with this program's style. Text is UTF-8, and is never taken for mnemonics or markup.

namespace alphametic::ui {

/// The usual space between things.
constexpr int spacing = 8;

inline wxString toWx(std::string_view text) { return wxString::FromUTF8(text.data(), text.size()); }

wxButton* makeButton(wxWindow* parent, std::string_view label, std::function<void()> pressed,
                     const char* style = nullptr);
/// Shows "Label ▾", and opens a menu under itself. `pressed` gets the button, for popUp().
wxButton* makeMenuButton(wxWindow* parent, const std::string& label, std::function<void(wxButton*)> pressed);
/// It takes the colour of the sheet under it.
wxPanel* makeClearPanel(wxWindow* parent);
wxButton* makePrimaryButton(wxWindow* parent, std::string_view label, std::function<void()> pressed);
wxToggleButton* makeToggle(wxWindow* parent, std::string_view label, std::function<void(bool)> toggled,
                           const char* style = nullptr);
wxCheckBox* makeCheckBox(wxWindow* parent, std::string_view label, bool checked,
                         std::function<void(bool)> toggled = {});
wxChoice* makeChoice(wxWindow* parent, std::string_view name, const std::vector<std::string>& items,
                     std::function<void(int)> chosen = {});
wxStaticText* makeLabel(wxWindow* parent, std::string_view text, const char* style = nullptr, long flags = 0);
/// A label that takes the width it is given, and wraps onto a fixed number of lines.
wxStaticText* makeNote(wxWindow* parent, int lines, long flags = 0);
/// One line. `entered` is called for the Enter key.
wxTextCtrl* makeEntry(wxWindow* parent, std::string_view name, std::string_view placeholder,
                      std::function<void()> entered);
wxTextCtrl* makeTextArea(wxWindow* parent, std::string_view name);

template <class Control>
Control* withTip(std::string_view tip, Control* control) {
  control->SetToolTip(toWx(tip));
  return control;
}
/// Returns whether the text was new.
bool setText(wxControl* control, std::string_view text);
/// Centred lines in Pango's markup, which must hold no text of the user's.
void setMarkup(wxButton* button, std::string_view markup);
void setMessage(wxStaticText* label, const Message& message);
/// Turns one of the classes of kit/theme.cpp on or off, and returns whether that was a change.
bool setStyle(wxWindow* window, const char* style, bool on = true);
/// GTK hides the focus ring until a key is pressed; a gamepad needs it too.
void showFocusRing(wxWindow* window);
/// A click then leaves the keyboard's focus where it was.
void keepFocusOnClick(wxWindow* button);

/// Does what Enter would do on a control.
void activate(const wxWindow* control);
void showTabs(wxWindow* notebook, bool isShown);
/// Under a window manager, wxWidgets would first lay the menu bar out in one pixel, which makes GTK complain.
void showAtItsSize(wxWindow* frame);

/// What a screen reader calls a window.
void setAccessibleName(wxWindow* window, std::string_view name);
/// Has a screen reader say something now.
void announce(wxWindow* window, std::string_view text);

}  // namespace alphametic::ui
