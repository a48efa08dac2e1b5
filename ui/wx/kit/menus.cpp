#include "ui/wx/kit/menus.hpp"

#include <memory>

#include "ui/wx/kit/controls.hpp"

namespace alphametic::ui {

wxMenu* buildMenu(const MenuItems& items) {
  auto* menu = new wxMenu;
  for (const MenuItem& item : items) {
    const wxString label =
        wxControl::EscapeMnemonics(toWx(item.label)) + (item.key.empty() ? wxString() : "\t" + toWx(item.key));
    if (item.label.empty()) {
      menu->AppendSeparator();
      continue;
    }
    if (!item.items.empty()) {
      menu->AppendSubMenu(buildMenu(item.items), label);
      continue;
    }
    auto* entry = new wxMenuItem(menu, wxID_ANY, label, {}, item.isChecked ? wxITEM_CHECK : wxITEM_NORMAL);
    menu->Append(entry);
    if (wxAcceleratorEntry second; !item.secondKey.empty() && second.FromString(toWx(item.secondKey)))
      entry->AddExtraAccel(second);
    menu->Bind(
        wxEVT_MENU, [perform = item.perform](wxCommandEvent&) { perform(); }, entry->GetId());
    menu->Bind(
        wxEVT_UPDATE_UI,
        [isEnabled = item.isEnabled, isChecked = item.isChecked](wxUpdateUIEvent& event) {
          event.Enable(!isEnabled || isEnabled());
          if (isChecked) event.Check(isChecked());
        },
        entry->GetId());
  }
  return menu;
}

void popUp(wxWindow* anchor, const MenuItems& items, std::optional<wxPoint> point) {
  const std::unique_ptr<wxMenu> menu(buildMenu(items));
  wxWindow* parent = anchor->GetParent();  // A native button has no window of its own to place a menu by.
  parent->PopupMenu(menu.get(), anchor->GetPosition() + point.value_or(wxPoint(0, anchor->GetSize().y)));
}

}  // namespace alphametic::ui
