#pragma once

#include <functional>
#include <vector>

#include "alphametic/library/library.hpp"
#include "alphametic/maker/maker.hpp"

namespace alphametic {

/// Like make(), for an order with far more results than anyone would read: `order.limit` of them at most, shared among
/// its grades, easiest first, and using all words about equally. If it borrows one word per sum, those of its own words
/// that are then in few sums may get a second borrowed word, and given digits. As a last resort, a word is put in a sum
/// whose total is written in digits.
std::uint64_t makeAssortment(const Order& order, const std::function<void(Made)>& deliver);

/// At most `count` entries that are easy and share few words, easiest first.
std::vector<LibraryEntry> easyAndVaried(const std::vector<LibraryEntry>& entries, std::size_t count);

/// The words of a one-line spelling, without its givens.
std::vector<std::string_view> wordsOf(std::string_view spelling);

}  // namespace alphametic
