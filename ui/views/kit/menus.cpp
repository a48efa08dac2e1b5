#include "ui/views/kit/menus.hpp"

#include <gtk/gtk.h>

#include <memory>

#include "ui/views/kit/controls.hpp"

namespace alphametic::ui {

namespace {

/// wxWidgets asks a menu's window, not the menu, about the state of its items. A pop-up menu has no `asked` window, as
/// it is built anew each time.
wxMenu* buildMenu(const MenuItems& items, wxWindow* asked) {
  auto* menu = new wxMenu;
  for (const MenuItem& item : items) {
    const wxString label =
        wxControl::EscapeMnemonics(toWx(item.label)) + (item.key.empty() ? wxString() : "\t" + toWx(item.key));
    if (item.label.empty()) {
      menu->AppendSeparator();
      continue;
    }
    if (!item.items.empty()) {
      menu->AppendSubMenu(buildMenu(item.items, asked), label);
      continue;
    }
    auto* entry = new wxMenuItem(menu, wxID_ANY, label, {}, item.isChecked ? wxITEM_CHECK : wxITEM_NORMAL);
    menu->Append(entry);
    if (wxAcceleratorEntry second; !item.secondKey.empty() && second.FromString(toWx(item.secondKey)))
      entry->AddExtraAccel(second);
    menu->Bind(
        wxEVT_MENU, [perform = item.perform](wxCommandEvent&) { perform(); }, entry->GetId());
    if (asked == nullptr) {
      entry->Enable(!item.isEnabled || item.isEnabled());
      if (item.isChecked) entry->Check(item.isChecked());
      continue;
    }
    asked->Bind(
        wxEVT_UPDATE_UI,
        [entry, isEnabled = item.isEnabled, isChecked = item.isChecked](wxUpdateUIEvent& event) {
          event.Enable(!isEnabled || isEnabled());
          if (!isChecked) return;
          // The key of a disabled item flips GTK's tick unknown to wxWidgets, which would then ignore the next press.
          entry->wxMenuItemBase::Check(entry->IsChecked());  // NOLINT(bugprone-parent-virtual-call)
          event.Check(isChecked());
        },
        entry->GetId());
  }
  return menu;
}

}  // namespace

void setMenuBar(wxFrame& frame, const MenuItems& menus) {
  auto* bar = new wxMenuBar;
  for (const MenuItem& menu : menus) bar->Append(buildMenu(menu.items, &frame), "&" + toWx(menu.label));
  frame.SetMenuBar(bar);
}

bool isMenuOpen() { return GTK_IS_MENU_SHELL(gtk_grab_get_current()); }

void popUp(wxWindow* anchor, const MenuItems& items, std::optional<wxPoint> point) {
  const std::unique_ptr<wxMenu> menu(buildMenu(items, nullptr));
  wxWindow* parent = anchor->GetParent();  // A native button has no window of its own to place a menu by.
  parent->PopupMenu(menu.get(), anchor->GetPosition() + point.value_or(wxPoint(0, anchor->GetSize().y)));
}

}  // namespace alphametic::ui
