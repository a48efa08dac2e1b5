#pragma once

#include <wx/filedlg.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "ui/print/pages.hpp"

// What the rest of the desktop offers.
namespace alphametic::ui {

/// Has the window's thread make a call. Any thread may ask.
void postToWindow(const std::function<void()>& call);

/// Has every window use an icon, which may be in a folder of the program's own.
void useIcon(const std::filesystem::path& folder, const char* name);
/// Calls `act` on the window's thread for Ctrl+C, a request to end, and logging out. It may be called only once.
void onSignalToEnd(std::function<void()> act);

void copyToClipboard(std::string_view text);
std::string clipboardText();

/// As the bytes that it is: wxWidgets gives an empty path for one that is not UTF-8.
std::optional<std::filesystem::path> chosenPath(const wxFileDialog& dialog);

/// Asks for a printer, and prints. Returns the cause if that failed, and nothing if it worked or was cancelled.
std::optional<std::string> printBooklet(wxWindow* parent, const Booklet& booklet, const std::string& title);

/// Opens a file in the user's program for its kind. `failed` hears the cause later, if there is none.
void launchViewer(const std::filesystem::path& path, std::function<void(const std::string&)> failed);

/// False if the user has turned animations off for the whole desktop.
bool desktopAllowsMotion();

}  // namespace alphametic::ui
