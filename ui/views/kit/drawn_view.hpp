#pragma once

#include <wx/dcclient.h>
#include <wx/scrolwin.h>

#include <optional>
#include <string_view>

#include "ui/drawing/canvas.hpp"

namespace alphametic::ui {

Canvas canvasOn(wxPaintDC& context);

/// Rises from a view in which a technique's name was clicked. Its number is the technique.
extern const wxEventTypeTag<wxCommandEvent> linkEvent;

/// A window that draws its content on a Canvas, and scrolls if that is larger than itself.
class DrawnView : public wxScrolledCanvas {
 public:
  DrawnView(wxWindow* parent, std::string_view name);

  /// Where a point of the content is on the screen.
  wxPoint onScreen(Point point) const;
  void reveal(const Rect& rect);

 protected:
  static constexpr double scrollbarRoom = 16;

  /// Lays the content out in a space and returns its size.
  virtual Size arrange(Size space) = 0;
  /// `area` is the part of the content that needs drawing.
  virtual void draw(Canvas& canvas, const Rect& area) = 0;
  /// Returns whether the key was used. Unused arrows scroll.
  virtual bool onKey(const wxKeyEvent& /*event*/) { return false; }

  /// The technique whose name is drawn at a point. A click there follows the link, and does nothing else.
  virtual std::optional<framework::Technique> linkAt(Point /*point*/) const { return std::nullopt; }

  /// If not, it gets a ring while it has the keyboard's focus.
  virtual bool hasOwnCursor() const { return false; }
  /// It stands on the window itself, and not on a sheet.
  void setBare();
  /// It has the focus, and the keyboard is in use.
  bool showsFocus() const;
  /// Calls arrange(), and redraws everything.
  void rearrange();
  void redraw(const Rect& rect);
  /// The part of the content that is in view.
  Rect visible() const;
  Point pointOf(const wxMouseEvent& event) const;

 private:
  bool TryBefore(wxEvent& event) override;
  void paint();

  double arrangedTextSize_ = 0;
  bool isOverLink_ = false;
  bool isBare_ = false;
  bool wasClicked_ = false;  ///< That is how it came by the focus.
};

}  // namespace alphametic::ui
