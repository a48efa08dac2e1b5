#pragma once

#include <wx/panel.h>
#include <wx/scrolwin.h>

#include "ui/wx/kit/theme.hpp"

namespace alphametic::ui {

/// A rounded sheet that other windows stand on. Its edge shows its tone, or that a view on it has the focus.
class Sheet : public wxPanel {
 public:
  static constexpr int padding = 7;

  explicit Sheet(wxWindow* parent);
  void setTone(Tone tone);
  /// Fills the sheet with the tone's wash, for a bar.
  void setWashed(bool washed) { washed_ = washed; }
  /// Makes `view` the sheet's only content.
  template <class View>
  View* hold(View* view) {
    fillWith(view);
    return view;
  }

 private:
  void fillWith(wxWindow* view);
  void paint();

  Tone tone_ = Tone::plain;
  bool washed_ = false;
};

/// A window that draws its content on a Canvas, and scrolls if that is larger than itself.
class DrawnView : public wxScrolledCanvas {
 public:
  DrawnView(wxWindow* parent, std::string_view name);

  /// Where a point of the content is on the screen.
  wxPoint onScreen(Point point) const;
  void reveal(const Rect& rect);

 protected:
  /// Lays the content out in a space and returns its size.
  virtual Size arrange(Size space) = 0;
  /// `area` is the part of the content that needs drawing.
  virtual void draw(Canvas& canvas, const Rect& area) = 0;
  /// Returns whether the key was used. Unused arrows scroll.
  virtual bool onKey(const wxKeyEvent& /*event*/) { return false; }

  /// Calls arrange(), and redraws everything.
  void rearrange();
  void redraw(const Rect& rect);
  /// The part of the content that is in view.
  Rect visible() const;
  Point pointOf(const wxMouseEvent& event) const;

 private:
  void paint();

  double arrangedTextSize_ = 0;
};

}  // namespace alphametic::ui
