#pragma once

#include <vector>

#include "alphametic/columns/structure.hpp"
#include "alphametic/techniques/step.hpp"
#include "alphametic/text/phrases.hpp"
#include "alphametic/text/sentence.hpp"

namespace alphametic {

/// Puts a sentence under the name of the block that it is about, if that has one.
inline void tellInBlock(const Scene& scene, std::size_t block, const Text& text, Step& step) {
  const Text name(scene.structure.blocks[block].name, Span::Mark::column);
  step.block = block;
  step.text = say(name.empty() ? "{Text}" : "{Name}: {text}", {{"name", name}, {"text", text}});
}

/// The base of the constraints that read a block as whole numbers rather than as columns.
class BlockRule : public framework::Constraint {
 public:
  /// Watches the unknowns in the last `places` places of the block's words.
  BlockRule(Technique technique, const Structure& structure, std::size_t block, std::size_t places = SIZE_MAX)
      : Constraint(technique, variablesIn(structure, block, places)), structure_(structure), block_(block) {}

 protected:
  const Structure& structure() const { return structure_; }
  std::size_t blockIndex() const { return block_; }
  const Block& block() const { return structure_.blocks[block_]; }

 private:
  static std::vector<Variable> variablesIn(const Structure& structure, std::size_t block, std::size_t places) {
    std::vector<Variable> variables;
    for (const int unknown : unknownsIn(structure.puzzle, structure.blocks[block].equality, places)) {
      variables.push_back(structure.unknowns[unknown]);
    }
    return variables;
  }

  const Structure& structure_;
  std::size_t block_;
};

}  // namespace alphametic
