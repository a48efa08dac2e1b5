#pragma once

#include <optional>
#include <stop_token>

#include "alphametic/techniques/catalogue.hpp"
#include "alphametic/techniques/model.hpp"
#include "framework/deducer.hpp"

// What nobody has to think about: the techniques whose role is tidying, and a carry that a column's known digits make
// plain. None of it finds a letter's digit by arithmetic.
namespace alphametic {

/// Whether a look at some columns only narrows the carries of one whose digits are known.
bool isPlainCarry(const Structure& structure, const Board& board, const std::vector<std::size_t>& columns,
                  const std::vector<Values>& removals);
/// The next such step, not yet applied.
std::optional<Deduction> nextTidying(const Structure& structure, framework::Deducer& deducer, Inquiry& inquiry);
/// The board after all of them, or before the first that is a contradiction.
Board tidied(const Model& model, Board board);

/// A contradiction that the classic rules can see at once, without a step in between.
std::optional<Deduction> plainContradiction(const Model& model, const Board& board, const std::stop_token& stop = {});

}  // namespace alphametic
