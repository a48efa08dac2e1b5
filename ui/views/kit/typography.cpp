#include "ui/views/kit/typography.hpp"

#include <gtk/gtk.h>
#include <wx/font.h>
#include <wx/settings.h>

#include <algorithm>
#include <cmath>

namespace alphametic::ui {
namespace {

struct TextScale {
  double least = 0;
  double zoom = 1;
};

TextScale& textScale() {
  static TextScale scale;
  return scale;
}

}  // namespace

Lettering& lettering() {
  static Lettering shared;
  return shared;
}

double textSize() {
  static const double size = wxSystemSettings::GetFont(wxSYS_DEFAULT_GUI_FONT).GetFractionalPointSize() *
                             std::max(96.0, gdk_screen_get_resolution(gdk_screen_get_default())) / 72;
  return std::max(std::clamp(size, 13.0, 26.0), textScale().least) * textScale().zoom;
}

void scaleText(Size window, double zoom) {
  textScale() = {std::min(19.0, std::floor(std::min(window.width / 78, window.height / 52))), zoom};
}

}  // namespace alphametic::ui
