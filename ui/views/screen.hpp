#pragma once

#include <wx/panel.h>

#include "alphametic/library/library.hpp"
#include "alphametic/profile/settings.hpp"
#include "framework/signal.hpp"
#include "ui/controllers/card.hpp"

namespace alphametic::ui {

/// What a screen has to make a worksheet from.
struct WorksheetSource {
  std::vector<Puzzle> chosen;
  std::vector<LibraryEntry> listed{};  ///< All that the user could have chosen from.
  std::string title{};
};

/// What a screen may ask of the window around it.
class Host {
 public:
  Host() = default;
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  virtual ~Host() = default;

  virtual void playPuzzle(const Puzzle& puzzle) = 0;
  virtual void studyPuzzle(const Puzzle& puzzle, const std::vector<Given>& choices) = 0;
  /// From the screen that is in front.
  virtual void makeWorksheet() = 0;
  virtual void collect(const std::vector<LibraryEntry>& entries) = 0;
  virtual void removeFromCollections(const std::vector<LibraryEntry>& entries) = 0;
  /// Passes news to a screen reader, and to the status line.
  virtual void readOut(const std::string& text) = 0;
  virtual void setTheme(ThemeChoice theme) = 0;
  virtual void quit() = 0;
};

/// One of the window's pages.
class Screen : public wxPanel {
 public:
  explicit Screen(wxWindow* parent) : wxPanel(parent) {}

  /// It has come to the front, and should put the focus where work starts.
  virtual void entered() = 0;
  virtual void left() {}
  /// Sees each key before the focused control does. Returns whether it used the key.
  virtual bool onKey(const wxKeyEvent& /*event*/) { return false; }
  virtual WorksheetSource worksheetSource() const = 0;
  /// A line on how to use it.
  virtual std::string tip() const = 0;
  /// How far the work on it has come.
  virtual std::string progress() const { return {}; }
  /// Something to say in the footer, when no notice is there.
  virtual std::optional<Card> guidance() { return std::nullopt; }

  /// The progress or the guidance has changed.
  framework::Signal<> footerChanged;
};

}  // namespace alphametic::ui
