#pragma once

#include <wx/window.h>

#include "alphametic/game/statistics.hpp"
#include "alphametic/profile/stored.hpp"

namespace alphametic::ui {

/// A row of figures for each level, and a small chart of its recent times. It picks up the results of other windows.
wxWindow* makeStatisticsView(wxWindow* parent, Stored<Statistics>& statistics);

}  // namespace alphametic::ui
