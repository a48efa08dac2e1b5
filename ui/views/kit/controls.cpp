#include "ui/views/kit/controls.hpp"

#include <gtk/gtk.h>

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/base/text.hpp"

namespace alphametic::ui {
namespace {

wxString plainLabel(std::string_view text) { return wxControl::EscapeMnemonics(toWx(inReadingOrder(text))); }

/// The widget that takes the focus, which is inside a scrolling frame for drawn views and lists.
GtkWidget* innerWidget(wxWindow* window) {
  GtkWidget* widget = window->GetHandle();
  return GTK_IS_SCROLLED_WINDOW(widget) ? gtk_bin_get_child(GTK_BIN(widget)) : widget;
}

/// Lets the window have a file that is dropped on a text field, which would take its address as text.
void passDropsOn(wxTextCtrl* field) {
  if (wxGetTopLevelParent(field)->GetParent() == nullptr)
    gtk_drag_dest_unset(innerWidget(field));  // No dialog takes files.
}

/// Given at creation, wxBU_EXACTFIT would also take away the padding.
void fitToLabel(wxAnyButton* button, const char* style) {
  button->SetWindowStyleFlag(button->GetWindowStyleFlag() | wxBU_EXACTFIT);
  if (style != nullptr) setStyle(button, style);
  button->InvalidateBestSize();
}

}  // namespace

wxButton* makeButton(wxWindow* parent, std::string_view label, std::function<void()> pressed, const char* style) {
  auto* button = new wxButton(parent, wxID_ANY, plainLabel(label));
  fitToLabel(button, style);
  if (pressed) button->Bind(wxEVT_BUTTON, [pressed = std::move(pressed)](wxCommandEvent&) { pressed(); });
  return button;
}

wxButton* makeMenuButton(wxWindow* parent, const std::string& label, std::function<void(wxButton*)> pressed) {
  wxButton* button = makeButton(parent, label + " ▾", {});
  button->Bind(wxEVT_BUTTON, [button, pressed = std::move(pressed)](wxCommandEvent&) { pressed(button); });
  return button;
}

wxPanel* makeClearPanel(wxWindow* parent) {
  // Until it is placed, buttons would not fit the default size, and GTK would complain.
  auto* panel = new wxPanel(parent, wxID_ANY, wxDefaultPosition, {400, 40});
  panel->SetThemeEnabled(false);
  return panel;
}

wxButton* makePrimaryButton(wxWindow* parent, std::string_view label, std::function<void()> pressed) {
  return makeButton(parent, label, std::move(pressed), "primary");
}

wxToggleButton* makeToggle(wxWindow* parent, std::string_view label, std::function<void(bool)> toggled,
                           const char* style) {
  auto* button = new wxToggleButton(parent, wxID_ANY, plainLabel(label));
  fitToLabel(button, style);
  button->Bind(wxEVT_TOGGLEBUTTON,
               [toggled = std::move(toggled)](wxCommandEvent& event) { toggled(event.IsChecked()); });
  return button;
}

wxCheckBox* makeCheckBox(wxWindow* parent, std::string_view label, bool checked, std::function<void(bool)> toggled) {
  auto* box = new wxCheckBox(parent, wxID_ANY, plainLabel(label));
  box->SetValue(checked);
  if (toggled)
    box->Bind(wxEVT_CHECKBOX, [toggled = std::move(toggled)](wxCommandEvent& event) { toggled(event.IsChecked()); });
  return box;
}

wxChoice* makeChoice(wxWindow* parent, std::string_view name, const std::vector<std::string>& items,
                     std::function<void(int)> chosen) {
  auto* choice = new wxChoice(parent, wxID_ANY);
  for (const std::string& item : items) choice->Append(toWx(item));
  choice->SetSelection(0);
  choice->SetName(toWx(name));
  setAccessibleName(choice, name);
  if (chosen)
    choice->Bind(wxEVT_CHOICE, [chosen = std::move(chosen)](wxCommandEvent& event) { chosen(event.GetSelection()); });
  return choice;
}

wxStaticText* makeLabel(wxWindow* parent, std::string_view text, const char* style, long flags) {
  auto* label = new wxStaticText(parent, wxID_ANY, plainLabel(text), wxDefaultPosition, wxDefaultSize, flags);
  if (style != nullptr) {
    setStyle(label, style);
    label->SetMinSize(wxDefaultSize);
  }
  gtk_label_set_yalign(GTK_LABEL(label->GetHandle()), 0.5F);
  return label;
}

wxStaticText* makeNote(wxWindow* parent, int lines, long flags) {
  wxStaticText* label = makeLabel(parent, "", nullptr, flags | wxST_NO_AUTORESIZE | wxST_ELLIPSIZE_END);
  gtk_label_set_line_wrap(GTK_LABEL(label->GetHandle()), lines > 1 ? TRUE : FALSE);
  gtk_label_set_lines(GTK_LABEL(label->GetHandle()), lines);
  label->SetMinSize({40, lines * (label->GetCharHeight() + 3)});
  return label;
}

wxTextCtrl* makeEntry(wxWindow* parent, std::string_view name, std::string_view placeholder,
                      std::function<void()> entered) {
  auto* entry = new wxTextCtrl(parent, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxTE_PROCESS_ENTER);
  entry->SetHint(toWx(placeholder));
  entry->SetName(toWx(name));
  passDropsOn(entry);
  setAccessibleName(entry, name);
  entry->Bind(wxEVT_TEXT_ENTER, [entered = std::move(entered)](wxCommandEvent&) { entered(); });
  return entry;
}

wxTextCtrl* makeTextArea(wxWindow* parent, std::string_view name) {
  auto* area = new wxTextCtrl(parent, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxTE_MULTILINE);
  area->SetName(toWx(name));
  setAccessibleName(area, name);
  passDropsOn(area);
  // GTK may leave a style sheet's padding unpainted here.
  g_object_set(area->GetConnectWidget(), "left-margin", 7, "right-margin", 7, "top-margin", 5, nullptr);
  return area;
}

bool setText(wxControl* control, std::string_view text) {
  const wxString label = plainLabel(text);
  if (control->GetLabel() == label) return false;
  control->SetLabel(label);
  return true;
}

void setMarkup(wxButton* button, std::string_view markup) {
  button->SetLabelMarkup(toWx(markup));
  gtk_label_set_justify(GTK_LABEL(gtk_bin_get_child(GTK_BIN(button->GetHandle()))), GTK_JUSTIFY_CENTER);
  button->InvalidateBestSize();
}

void setMessage(wxStaticText* label, const Message& message) {
  constexpr std::array<const char*, 5> styles{"muted", "notice", "good", "warning", "bad"};
  for (std::size_t tone = 0; tone < styles.size(); ++tone)
    setStyle(label, styles[tone], tone == static_cast<std::size_t>(message.tone));
  setText(label, message.text);
}

bool setStyle(wxWindow* window, const char* style, bool on) {
  GtkStyleContext* context = gtk_widget_get_style_context(window->GetHandle());
  if ((gtk_style_context_has_class(context, style) != FALSE) == on) return false;
  (on ? gtk_style_context_add_class : gtk_style_context_remove_class)(context, style);
  // GTK restyles a widget only before its next frame, but sizers ask for its size before that.
  g_signal_emit_by_name(context, "changed");
  if (GtkWidget* label = GTK_IS_BUTTON(window->GetHandle()) ? gtk_bin_get_child(GTK_BIN(window->GetHandle())) : nullptr)
    g_signal_emit_by_name(gtk_widget_get_style_context(label), "changed");
  window->InvalidateBestSize();
  return true;
}

void showFocusRing(wxWindow* window) {
  gtk_window_set_focus_visible(GTK_WINDOW(gtk_widget_get_toplevel(window->GetHandle())), TRUE);
}

void keepFocusOnClick(wxWindow* button) { gtk_widget_set_focus_on_click(button->GetHandle(), FALSE); }

void activate(const wxWindow* control) {
  if (GTK_IS_BUTTON(control->GetHandle())) {
    gtk_button_clicked(GTK_BUTTON(control->GetHandle()));
  } else {
    gtk_widget_activate(control->GetHandle());
  }
}

void showTabs(wxWindow* notebook, bool isShown) {
  gtk_notebook_set_show_tabs(GTK_NOTEBOOK(notebook->GetHandle()), isShown ? TRUE : FALSE);
}

void showAtItsSize(wxWindow* frame) {
  const GtkAllocation whole{0, 0, frame->GetSize().x, frame->GetSize().y};
  gtk_widget_set_allocation(frame->GetHandle(), &whole);
  frame->Show();
}

void setAccessibleName(wxWindow* window, std::string_view name) {
  AtkObject* accessible = gtk_widget_get_accessible(innerWidget(window));
  const gchar* old = atk_object_get_name(accessible);
  if (old == nullptr || old != name) atk_object_set_name(accessible, std::string(name).c_str());
}

void announce(wxWindow* window, std::string_view text) {
  AtkObject* accessible = gtk_widget_get_accessible(window->GetHandle());
  if (g_signal_lookup("announcement", G_OBJECT_TYPE(accessible)) != 0)
    g_signal_emit_by_name(accessible, "announcement", std::string(text).c_str());
}

}  // namespace alphametic::ui
