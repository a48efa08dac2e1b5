#pragma once

#include <wx/sizer.h>
#include <wx/window.h>

#include <functional>

#include "ui/controllers/controllers.hpp"

namespace alphametic::ui {

/// Adds the player's path: the tracks side by side with what is mastered and what is next, the Daily, and the lesson
/// that would help most. Returns the button of the present level, or else of the suggested one.
wxWindow* addLevelTracks(wxWindow* parent, wxSizer& column, Controllers& controllers, std::function<void()> showDaily);

}  // namespace alphametic::ui
