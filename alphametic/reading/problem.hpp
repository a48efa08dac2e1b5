#pragma once

#include "alphametic/reading/english/sieve.hpp"
#include "alphametic/reading/figures.hpp"
#include "alphametic/reading/reader.hpp"

namespace alphametic {

/// All that is known before a text is read.
struct Brief {
  Options options;
  Demands demands;

  /// For figures whose text states no rules.
  Setting setting() const;
};

/// The text states a rule that cannot be, or that an option contradicts. No other way of reading it is then tried.
class Disagreement : public InputError {
 public:
  using InputError::InputError;
};

/// Puts a problem together from a text's figures and sentences. `base` is what its subscripts state. Throws InputError.
Reading assemble(Sifted sifted, std::optional<int> base, const Brief& brief);

/// The same for figures that have been read already, with their title as the only sentences.
Reading assemble(Figures figures, std::string_view text, const Brief& brief);

}  // namespace alphametic
