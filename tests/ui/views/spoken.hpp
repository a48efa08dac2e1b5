#pragma once

#include <gtk/gtk.h>
#include <wx/window.h>

#include <string>

namespace alphametic::test {

/// What a screen reader calls a window.
inline std::string spokenName(const wxWindow* window) {
  return atk_object_get_name(gtk_widget_get_accessible(window->m_wxwindow));
}

}  // namespace alphametic::test
