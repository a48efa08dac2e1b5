#pragma once

#include <wx/sizer.h>
#include <wx/window.h>

#include <functional>

#include "ui/controllers/play/play.hpp"

namespace alphametic::ui {

/// Adds the two tracks side by side, with a button for each level and one for the Daily. Returns the button of the
/// present level, or else of the suggested one.
wxWindow* addLevelTracks(wxWindow* parent, wxSizer& column, Play& play, std::function<void()> showDaily);

}  // namespace alphametic::ui
