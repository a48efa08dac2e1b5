#pragma once

#include "ui/print/pages.hpp"

namespace alphametic::ui {

/// The width at which no cell of a table wraps.
double unwrappedWidth(Lettering& lettering, const Table& table, Font font);

/// Cells wrap if they must, but never inside an equation. On each new page the headings are repeated, and the first row
/// is written out in full. A table with too many columns for the page becomes an indented list.
void printTable(Pages& pages, const Table& table, Font font, double indent);

}  // namespace alphametic::ui
