#pragma once

#include <cstddef>
#include <stop_token>

#include "ui/web/page_figure.hpp"
#include "ui/web/web_page.hpp"

namespace alphametic::ui {

/// All that a page needs to play one puzzle. Its worked solution is abridged until the whole takes at most `budget`
/// bytes, or is as short as can be. Throws InputError.
PageJson pagePuzzle(const Puzzle& puzzle, const WebPageOptions& options, std::size_t budget,
                    const std::stop_token& stop);

}  // namespace alphametic::ui
