#pragma once

#include <utf8proc.h>

#include <string>
#include <string_view>

namespace alphametic {

// Code points, by way of utf8proc. Only the reader's own files need these.

inline utf8proc_int32_t asPoint(char32_t point) { return static_cast<utf8proc_int32_t>(point); }

bool isAscii(std::string_view bytes);
/// Bytes that are no UTF-8 become U+FFFD.
std::u32string codePointsOf(std::string_view text);
std::string toUtf8(std::u32string_view points);
/// NFKC, which also turns full-width and mathematical letters into plain ones.
std::u32string normalised(std::u32string_view points);
/// The letter that a composed one is built on.
char32_t withoutMarks(char32_t point);

/// Whether its general category lies in a range.
bool isIn(char32_t point, utf8proc_category_t first, utf8proc_category_t last);
inline bool isAnyLetter(char32_t point) { return isIn(point, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_LO); }
bool isInvisible(char32_t point);
/// Where the character that a reader sees at `start` ends.
std::size_t graphemeEnd(std::u32string_view points, std::size_t start);

}  // namespace alphametic
