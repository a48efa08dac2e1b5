#pragma once

#include <string>
#include <string_view>

namespace alphametic::ui {

void copyToClipboard(std::string_view text);
std::string clipboardText();

}  // namespace alphametic::ui
