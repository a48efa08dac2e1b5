#include "alphametic/reading/sentences/phrasebook.hpp"

#include <span>
#include <vector>

namespace alphametic::reading {
namespace {

// $e is an expression in signs, $n a number, $letter one letter, $ours one word of the letters, $digits a set of
// digits, $order the ends of one, $code digits to decode, $gap a blank to fill,
// $figure a figure, $count a number that nothing depends on, $beforeMake and $beforeVerb the places before "make" and
// before "solve" or "find", and $end the end.

// The formatter would break the patterns in the middle of an alternative.
// clang-format off

// Each of these leaves one value on a stack. <values> leaves several.
constexpr Grammar::Rule quantityPhrases[]{
    {"value",
     "<product> { (plus | added to | increased by) <product> @add | (minus | decreased by | take away) <product> @subtract"
     "    | (subtracted | taken [away]) from <product> @swap @subtract }"},
    {"product", "<power> { (times | multiplied by) <power> @multiply | divided by <power> @divide }"},
    {"power", "<atom> [squared @squared | cubed @cubed | [raised] to power [of] <word> @power]"},
    {"atom",
     "<word> | [only] [possible] [numerical | numeric] (value | result) (of | for) <value> | twice <atom> @twice"
     "| double <atom> @twice | (triple | thrice) <atom> @thrice | half [of] <atom> @half | square of <atom> @squareOf"
     "| cube of <atom> @cubeOf | (sum | total) of (@open <terms> @sum | $e @isSum)"
     "| product of (@open <terms> @product | $e @asProduct)"
     "| [positive | nonnegative | non negative | absolute] difference (between | of) <pair> @apart"
     "| quotient of <pair> @divide | absolute value of <atom> @absolute"
     "| (sum | total | result | product | difference | quotient) [obtained] (when | of | after) <worked>"
     "| (digit | digital) sum of @open <atom> @digits @sum | digit product of @open <atom> @digits @product"
     "| <place> digit (of | in) <atom> @place | [final] ((sum | total) @total | result @result | product @wholeProduct)"
     "| difference @difference | dividend @dividend | divisor @divisor | quotient @quotient | remainder @leftOver"
     "| ((missing | hidden | unknown | smudged | covered) (digit | number) [in <hole>] | (digit | number) in <hole> | blank) @onlyOne @missing"
     "| [this | that | such | original | complete] [$count digit] (number | integer) @wholeNumber"},
    {"hole", "[this | that] ([empty] (blank | box | gap | space | square) | $gap | star | asterisk)"},
    {"word",
     "[<kind>] $e | [whole] (number | integer | numeral) $e @number | product $e @asProduct"
     "| $n digit [positive | whole] [number | integer | numeral | word | code] [<by> | <ofForm>] $e @long @number"
     "| (number | integer) <ofForm> $e @number"
     "| (digit | number | value) <by> [letter | word | symbol] $e"},
    {"ofForm", "of form | (has | having | with) form | [is] written [as]"},
    {"kind",
     "letter | digit | word | expression | sum | total | difference | quotient | symbol | shape | decimal | fraction"
     "| (missing | hidden | unknown) digit | (repeating | recurring) decimal"},
    {"by",
     "[that is] (represented | denoted | hidden | given | spelled | spelt) by"
     "| [hidden | hiding] (for | behind | under)"},
    {"place",
     "(last | units | unit | ones | final | rightmost) @units | tens @tens | hundreds @hundreds"
     "| thousands @thousands | (first | leading | leftmost) @leading"},
    {"several",
     "[$count] [[$count | single] digit [positive]] [missing | hidden | unknown] (digits | letters | numbers | integers"
     "    | values | words | symbols) [, | of | <by>]"},
    {"pair", "[<several>] <atom> @settled and <atom>"},
    {"terms",
     "[all [of]] [its] [$count] (digits | letters | digit values) (of | in) <atom> @digits"
     "| [all [of]] [<several>] <atom> (, | [,] and | &) <values>"
     "| [all [of]] [$count] (missing | hidden | unknown) (digits | numbers) @missing"
     "| [all [of]] [$count] (blanks | (digits | numbers) [that go] in [$count] (boxes | blanks | squares)) @blanks"
     "| [all [of]] [values of [all]] [$count] [different | distinct] (letters | symbols | shapes) @letters"
     "| [all] its digits @wholeNumber @digits"},
    {"values", "<atom> { (, | [,] and | &) <atom> }"},
    {"letters", "$letter { (, | [,] and | &) $letter }"},
    // Arithmetic in words.
    {"worked",
     "<atom> @settled (is | [,] (when | if) [it is]) (multiplied by (<atom> @multiply | itself @again @multiply) | divided by <atom> @divide"
     "    | (added to | increased by) <atom> @add | decreased by <atom> @subtract"
     "    | (subtracted | taken [away]) from <atom> @swap @subtract | doubled @twice | tripled @thrice"
     "    | squared @squared | cubed @cubed)"
     "| @open [<several>] <atom> (, | [,] and) <values> are (added [together | up] @sum | multiplied [together] @product)"
     "| [you | we | i] ((add | adding) (<atom> to <atom> @add | [up] @open <terms> [together] @sum)"
     "    | (multiply | multiplying) (<atom> @settled by (<atom> | itself @again) | <pair> [together]) @multiply"
     "    | (multiply | multiplying) [together] @open <terms> [together] @product"
     "    | (subtract | subtracting | take | taking) [away] <atom> [away] from <atom> @swap @subtract"
     "    | (divide | dividing) <atom> @settled by <atom> @divide | (double | doubling) <atom> @twice"
     "    | (square | squaring) <atom> @squared)"},
    {"outcome",
     "[,] [and | then] ((result | answer | product | sum | total | difference | quotient) [obtained] (is | equals | will be"
     "    | was) | [you | we | i] (get | obtain) | [it] (gives | makes | yields | leaves | produces | becomes | results in)"
     "    [(result | answer | product | sum | total | difference) [of]] | to (give | get | make))"},
};

constexpr Grammar::Rule conditionPhrases[]{
    {"condition",
     "<simple> | [either] <simple> @option <otherwise> { <otherwise> } @either [[,] but not both @notBoth]"
     "| (if | whenever) <simple> @deny @option [,] then @afresh <simple> @option @either"
     "| (it is (not true | untrue | false | not case | never true | impossible) | it (never happens | cannot be)) that @afresh <simple> @deny"
     "| [either] <atom> { , <atom> } [,] or <atom> @subjects <is> <trait> @any"
     "| (exactly | just | only) one of [<several>] <values> @subjects <is> <trait> @any @notBoth"
     "| at least one of [<several>] <values> @subjects <is> <trait> @any"
     "| [<several>] <twoOrMore> @subjects ((are not | arent | <isnt>) (both | all)"
     "    | (cannot | cant | (must | may | can) not) (both | all) be) <trait> @deny"
     "| not (both | all) [of] <twoOrMore> @subjects (<is> | can be) <trait> @deny"},
    {"twoOrMore", "<atom> (, | [,] and | &) <values>"},
    {"otherwise", "[,] or [else] @afresh <simple> @option"},
    {"simple",
     "<subjects> <comparison> { @chain <comparison> } | <subjects> <predicate>"
     "| <value> @subjects (= | <is> [either]) <trait> @option { , <trait> @option } [,] or <trait> @option"
     "    { or <trait> @option } @either"
     "| <value> @subjects <isnt> <trait> @option { , <trait> @option } [,] or <trait> @option @either @deny"
     "| $letter @subjects (even @even | odd @odd | prime @prime) | $e @subjects ['(] % $e [')] (= | != @not) $n @remainder"
     "| $e @subjects (≡ | =) $n ['(] % $e [')] @congruent | $e @subjects '| $e @factor"
     "| neither <value> nor <value> @subjects @not (<is> | can be) <trait>"
     "| (none | neither) of ([<several>] <values> @subjects | <lengthy>) @not (<is> | can be) <trait>"
     "| (when | if) <value> @subjects is divided by <value> [,] (remainder is | [it] <leaves> remainder [of]) $n"
     "    @remainder"
     "| remainder (when <value> @subjects is | of <value> @subjects) divided by <value> is $n @remainder"
     "| dividing <value> @subjects by <value> <leaves> remainder [of] $n @remainder"
     "| ([when | if] <atom> @subjects [is] divided | dividing <atom> @subjects) by <atom> (<outcome> | is | equals) [quotient [of]]"
     "    <atom> [,] [and | with] remainder [is | of] <atom> @withRemainder"
     "| [when | if] <worked> @subjects <outcome> <value> @equals"
     "| <value> @subjects (gives | makes | leaves | yields | comes to) <value> @equals"
     "| @open [<several>] <atom> (, | [,] and) <values> (@sum @subjects (add up to | add to | sum to | total | have (sum | total) of)"
     "    | @product @subjects (multiply to [give | make] | have product of)) <value> @equals"
     "| @open ((digits | letters) (of | in) <atom> @digits | its digits @wholeNumber @digits | missing digits @missing) @sum"
     "    @subjects (add up to | add to | sum to | total) <value> @equals"
     "| [all [of]] ([$count] digits (of <atom> | in <word>) | its digits @wholeNumber) @digits @subjects <is> (different | distinct) @unlike"
     "| $n digit [positive | whole] (number | integer) (<ofForm> | is) $e @subjects @allLong"
     "| <word> @subjects [is | being] @otherNumber (<larger> @greater | <smaller> @less) [number | one | of two]"
     "| make (<value> | it @wholeNumber) @subjects <trait> { and <trait> } | it @wholeNumber @subjects <predicate>"
     "| <pair> @apart @subjects differ by (<value> @equals | <property>)"},
    {"subjects",
     "(<value> | [each of | all of] [<several>] <values> | [all [of] | each of] (digits | letters) (of <atom> | in <word>) @digits)"
     "    @subjects"
     "| <lengthy>"},
    {"lengthy", "[$count] $n digit [positive] (numbers | integers) <values> @subjects @allLong"},
    {"comparison",
     "< <value> @less | > <value> @greater | <= <value> @atMost | >= <value> @atLeast | != <value> @differs"
     "| = <value> @equals"},
    {"is",
     "(is | are | be | being | was | were | (must | should | shall | will) be | (has | have | need | needs | is |"
     "    are) to be | (is | are) known to be | represents | represent | (stands | stand) for | denotes) [all | each"
     "    | always]"},
    {"isnt",
     "(is | are) (not | never) | isnt | arent"
     "| (cannot | cant | mustnt | shouldnt | (can | must | may | should) (not | never)) (be | equal)"},
    {"predicate",
     "<is> <trait> { (, | [,] and | [,] but | @runsOn) [<is>] <property>"
     "    | ([,] and | [,] but) [<is>] not @not <property> @not | [,] but not by @not <value> @multiple @not }"
     "| <isnt> @not <trait> | <is> neither @not <trait> nor <trait>"
     "| (equals | equal | has value [of] | must equal) <value> @equals"
     "| (does not | doesnt) (equal | stand for | represent) <value> @differs | differs from <value> @differs"
     "| (does not | doesnt) divide @not <value> @factor"
     "| [exactly | evenly] divides [into] <value> [exactly | evenly] @factor"
     "| exceeds <value> (@greater | by <value> @add @equals)"
     "| (does not | doesnt | cannot | must not) exceed <value> @atMost"
     "| (ends | end | must end) (in | with) [digit] $n @ending"
     "| (does not | doesnt | cannot) end (in | with) @not $n @ending | (starts | begins) with [digit] $n @starting"
     "| <leaves> remainder [of] $n <dividing> <value> @remainder"
     "| [, ] <dividing> <value> [,] <leaves> remainder [of] $n @remainder | (has | have) $n digits @allLong"
     "| can be divisible by <objects> @multiple | can be (written | expressed) as <value> @equals"
     "| can be divided [exactly | evenly] by <value> [exactly | evenly | without remainder] @multiple"},
    {"leaves", "leaves | leave | gives | give | has | have"},
    {"dividing", "[when [it is]] divided by | (on | upon | after) (division | dividing) by"},
    {"trait", "<property> | <value> @equals"},
    {"noun", "number | numbers | digit | digits | integer | integers | one"},
    {"objects", "<value> { (, | [,] and [by] | as well as [by]) <value> }"},
    {"smaller", "less | smaller | lower | fewer"},
    {"larger", "greater | larger | bigger | more | higher"},
    {"more", "<value> <larger> than <value> @swap @add"},
    {"fewer", "<value> <smaller> than <value> @swap @subtract"},
    {"atLeast", "at least | (no | not) <smaller> than"},
    {"atMost", "at most | (no | not) <larger> than"},
    {"property",
     "<atLeast> (<more> @atLeast | <fewer> @atMost) | <atMost> (<more> @atMost | <fewer> @atLeast)"
     "| (<larger> than <value> by <value> @add | <smaller> than <value> by <value> @subtract) @equals"
     "| (even @even | odd @odd | (prime | primes) @prime | composite @composite | (nonzero | non zero | positive)"
     "    @positive | [perfect] (square | squares) @square | [perfect] (cube | cubes) @cube | $n digit [positive |"
     "    whole] @allLong) [<noun>]"
     "| $n digit [positive | whole] <noun> @allLong (that | which) is <property>"
     "| [exact | exactly | evenly | completely] ((multiple | multiples) of | divisible by) [each of | all of] <objects> @multiple"
     "| (factor | factors | divisor | divisors) of <objects> @factor"
     "| [strictly] (<smaller> than | below | under) <objects> @less"
     "| [strictly] (<larger> than | above | over) <objects> @greater"
     "| (<atMost> | <smaller> than or equal to) <objects> @atMost"
     "| <value> or <smaller> @atMost"
     "| (<atLeast> | <larger> than or equal to) <objects> @atLeast"
     "| <value> or <larger> @atLeast | [exactly] (<more> | <fewer>) @equals"
     "| (twice | double) as (big | large | much) as <value> @twice @equals"
     "| <value> times as (big | large | much) as <value> @multiply @equals"
     "| (equal to | same as | exactly) <value> @equals"
     "| (different (from | to | than) | unequal to) <objects> @differs"
     "| (between | from) <value> @atLeast (and | to) <value> @atMost [, | '(] inclusive [')]"
     "| from <value> @atLeast to <value> @atMost | strictly between <value> @greater and <value> @less"},
};

constexpr Grammar::Rule questionPhrases[]{
    {"ask",
     "what (is | are | was | would be | will be | must be) | whats | which (is | are) | find [out] | work out"
     "| figure out | give | compute | calculate | determine | evaluate | state | write down | identify | name"
     "| enter | report | deduce | tell me | solve for | get | obtain"},
    {"what", "(what | which) [$n digit | single] [<noun> | value | values]"},
    {"most",
     "(largest | greatest | biggest | highest | maximum | max | maximal) @largest"
     "| (smallest | least | lowest | minimum | min | minimal) @smallest"},
    {"can", "can | could | may | might"},
    {"take", "be | get | have | take [on] | equal | represent | stand for | assume"},
    {"possible", "{ possible | different | distinct }"},
    {"extreme",
     "<most> [possible] [(value | number | digit @oneDigit) [possible] [of | for]] <value> [possible]"
     "| <most> [possible] [whole] (value | <noun>) in <filled>"
     "| <most> [possible] [value | number | digit @oneDigit] [that | which] <value> <can> [possibly] <take>"},
    {"choices",
     "[all [of]] (<possible> values (of | for) | <possible> possible [$count digit] (digits | numbers) [for]) <value>"
     "| [all [of]] <possible> (values | digits | numbers) [that] <value> <can> <take>"
     "| [all [of]] <possible> digits [(that | which) <can>] (replace | go in | fill | be (placed | put | written) in) <filled>"
     "| all [such | these] [$count digit] numbers @wholeNumber"},
    {"filled", "[place of] (<hole> @onlyOne @missing | $letter) [(in | of) [[$count digit] number] $ours]"},
    {"solutions", "<possible> (solutions | ways | answers | assignments | possibilities)"},
    {"it", "$figure | it | this | [this] <task> [$figure]"},
    {"question",
     "<about> @asked"
     "| (count [all] | <ask> [total] number of) <solutions> [(of | to | for) <it>] @solutionCount"
     "| number of <solutions> @solutionCount <blank>"
     "| [in | has] how many <solutions> @solutionCount [are there | are possible | exist | can you find | does <it>"
     "    have | has <it> | can (<it> | <holes>) be (done | solved | completed | filled [in] | chosen | replaced)"
     "    | can you (solve | complete | do | fill [in]) (<it> | <holes>)] [in all | in total | altogether]"
     "    [(of | to | for) <it>] [to (solve | complete | do) <it> | to (assign | choose | fill [in] | replace | place) <holes>]"
     "| (how many | <ask> number of) <possible> [such] [ordered] (pairs | triples | triplets) [of digits] ['(] <letters> [')] @everyLetter"
     "    @solutionCount [are there | are possible | exist | work | satisfy [<it>]]"
     "| <ask> <most> [possible] <word> @again @asked @subjects (that | which) <predicate>"
     "| ([for] how many <possible> @valueCount | [for] (what | which)) (digit | digits | (value | values) [of] [digit]) $letter @asked"
     "    (is | make | makes | will make) <value> @subjects <trait>"
     "| (<ask> | <what> | which [one] of [these | those] [$count] digits) [digit] [that] [is] (not used | unused [digit] | left (out | over | unused) | missing from <shown>"
     "    | (does not | doesnt) appear) @unusedDigit"
     "| <ask> unused digit @unusedDigit"},
    {"holes", "[missing] (digits | letters | blanks | boxes | gaps | stars)"},
    // These leave what is asked for.
    {"about",
     "<ask> <extreme> | <extreme> <blank>"
     "| how (large | big | high | great) <can> <value> [possibly] (be | get) @largest"
     "| how (small | low | little) <can> <value> [possibly] (be | get) @smallest"
     "| (maximise | maximize) <value> @largest | (minimise | minimize) <value> @smallest"
     "| make <value> as ((large | big) @largest | small @smallest) as (possible | you can)"
     "| <ask> ((sum | total) @valueSum | product @valueProduct) of <choices> | (count | <ask> number of) <choices> @valueCount"
     "| ((sum | total) @valueSum | product @valueProduct | number @valueCount) of <choices> <blank>"
     "| how many <possible> (values | digits @oneDigit | numbers | possibilities | choices) @valueCount"
     "    ((<can> | does | do) <value> [possibly] <take> | [are there | are possible | exist] (of | for) <value>"
     "    [are there | are possible | exist | work] | <can> (replace | go in | fill | be (placed | put | written) in) <filled>)"
     "| how many <possible> [such] [$count digit] (numbers | integers) (@wholeNumber | [of form] <word>) @valueCount [like this] (are there | are possible | exist)"
     "| (<ask> | list) <choices> | <ask> <value> [equal to] | how much is <value> | <what> (is | equals) <value>"
     "| what do (you | we | i) get (when | if | by) <worked> | what is <value> worth | what (do | does) @open <terms> (add up to @sum | multiply to @product) | which of (following | these) (is | equals) <value>"
     "| <what> is <by> <value> | <what> is missing @onlyOne @missing"
     "| <what> (does | do | must | <can> | will | would) <value> (<take> | denote | hide | replace | come to | add"
     "    up to | correspond to | spell)"
     "| <ask> (solution | one) (with | that has) <extreme> | <ask> <value> as [your] answer"
     "| <ask> (<noun> | value) [that | which] <value> (stands for | represents | denotes | hides)"
     "| (<what> | <ask> (<most> [possible] | ) [whole] <noun> [that | which]) ([should | must | <can>] (replace | replaces | go in | goes in | fill | fills"
     "    | belongs in | be (placed | put | written | filled) in) | is in | in) <filled>"
     "| <what> corresponds to <value> | by how much does <atom> exceed <atom> @subtract"
     "| how much <larger> is <atom> than <atom> @subtract | <value> <blank>"},
    {"blank", "(is [equal to] | equals | = | (will | must) be) [:] ($gap | [what | how much | <what>] $end)"},
    {"decoding",
     "{ (decode | decodes | decoded | decoding | decipher | decrypt | decrypts | spell | spells | spelled | spelt) @decode"
     "| (message | phrase | quote | password | note (says | reads)) @secret | (word | words | letters | text) @word"
     "| (what | whats | which | find | give | turn | convert | translate | read | write | change | reveal | work out"
     "    | determine) @ask @request"
     "| (value | number | digit | letter | result) @amount | $code | : | secret | hidden | coded | encoded | encodes | code"
     "| back | into | to | does | do | is | are | it | they | values | numbers | digits | following | this | these | using"
     "| use | your | her | his | their | my | our | solution | answer | key | out | stand | stands | for | represent"
     "| represents | represented | correspond | corresponds | mean | means | say | says | reads | get | by | of | below"
     "| from | in | as | make | makes | form | string | sequence | provides | gives | cryptarithm | cipher | puzzle | that | has | been | encrypted | with | same | written | would | be }"},
    {"keyword",
     "{ (keyword | keywords | key (word | words | phrase) | keyphrase) @keyword | (word | words | phrase | spell |"
     "    spells | spelled | spelt) @word | $order | (order | ordered | sorted | arranged | sequence) @order |"
     "    (descending | decreasing | reverse | backwards | (largest | highest) to (smallest | lowest)) @order @down"
     "    | (ascending | increasing | (smallest | lowest) to (largest | highest)) @order | letters | letter | digits"
     "    | digit | values | value | their | numerical | , | '( | ') | what | whats | which | find | give | is | are"
     "    | it | do | does | they | that | when | in | of | for | from | by | to | out | form | forms | formed |"
     "    make | makes | get | read | written | write | put | placed | listed | list | arrange | sort | taken |"
     "    hidden | secret | reveal | will | you | one | two | three | ten | standing | corresponding | representing"
     "    }"},
};

// What the usual rules and their changes are said with. The order of these words matters little, so they only leave
// marks.
constexpr Grammar::Rule usagePhrases[]{
    {"usage", "<usageWord> { <usageWord> }"},
    {"letterNoun",
     "letter | letters | symbol | symbols | shape | shapes | character | characters | alphabet | alphabets"
     "| variable | variables | emoji | emojis | fruit | fruits | picture | pictures"},
    {"few", "one | two | three | four | five | six | seven | eight | nine"},
    {"digitNoun", "digit | digits | numeral | numerals | figure | figures | value | values | integer | integers"},
    {"usageWord",
     "(same | identical | like | equal | repeated | matching) <letterNoun> @sameLetter @letters"
     "| <letterNoun> @letters"
     "| (blank | blanks | box | boxes | star | stars | asterisk | asterisks | gap | gaps | space | spaces | squares"
     "    | cell | cells | question (mark | marks) | missing | unknowns) @blanks"
     "| $gap @blanks"
     "| (each | every | all) [of] [ten | <few> | these] ((digit | digits) @digit | (number | numbers) @number) @every"
     "    @everyDigit"
     "| <digitNoun> @digit"
     "| (number | numbers | word | words | row | rows | term | terms | addend | addends) @number"
     "| <few> ([of] (<letterNoun> @letters | (boxes | blanks) @blanks) | [of] <digitNoun> @digit (is | are | must |"
     "    has)) @some"
     "| (is | are | for | be | by | with | represent | represents | take | use) <few> of [these] [<few> | ten] <digitNoun> @digit | (1 | <few> | ten) [one digit] (different | distinct) @different"
     "| (1 | one) [one] (<digitNoun> @digit [number] | number @number) | (<few> | ten) digits @digit"
     "| [[,] and] none of (them | letters) (is | equals) digit [that is] already (given | shown | written | printed) @written"
     "| [,] (including | counting | even) [ones | those | digits] [that are] [already] (given | shown | written | printed | known)"
     "    [ones | digits] @written | [,] (including | counting | not even) $count [and $count] [[that (is | are)] [already] (given | shown | written)] @written"
     "| (<few> | ten) of [<few> | ten] digits @digit [from] $digits are used @use | one for each <letterNoun> @letters"
     "| some @some | <letters> | [: | , | '(] [from | between] $digits [inclusive] [')]"
     "| (nonzero | non zero | positive) @nonzero | odd @odd | even @even | prime @prime"
     "| (different | distinct | unique | uniquely | differ | differs | differing | unlike | own | separate | one to"
     "    one) @different"
     "| (same | identical | equal | share | shares | shared | sharing | alike) @same"
     "| (repeat | repeats | repeated | repeating | repetition | repetitions | reuse | reused | twice | duplicate |"
     "    duplicates | duplicated | more than (once | one) | (multiple | several) times) @repeat"
     "| (no | not | never | cannot | cant | dont | doesnt | none | neither | nor | without | isnt | arent | mustnt |"
     "    except | excluding | excluded | other than | but not | forbidden | disallowed) @not"
     "| neednt @not @need"
     "| (may | can | could | might | allowed | allow | permitted | possibly | ok | okay | fine) @may"
     "| (necessarily | need | needs | (have | has) to | required) @need"
     "| (leading | first | start | starts | starting | begin | begins | beginning | leftmost | left most | initial |"
     "    most significant) @lead"
     "| (once | one time) @once | only @only | at most (once | one time) @only @once"
     "| at most one (<letterNoun> @letters | <digitNoun> @digit) @some"
     "| [and] ((<smaller> than | below | under) $n @below | (at most | up to) $n @upTo | (<larger> than | above) $n"
     "    @above | at least $n @from)"
     "| exactly @exactly | (each | every | all) @every"
     "| (use | uses | used | using | appear | appears | appearing | occur | occurs | contain | contains |"
     "    containing) @use"
     "| (always | throughout | everywhere | consistently | (wherever | whenever | (each | every) time) it (appears |"
     "    occurs)) @always"
     "| in <shown> @inFigure | of <shown> | from (one another | each other) | certain | particular | taken | drawn | picked | selected | (in | of) $figure | here | is | are | be | being | stand"
     "| stands | standing | for | represent | represents | represented | representing | denote | denotes | hide"
     "| hides | replace | replaces | replaced | by | with | of | from | to | in | into | it | they | them | their"
     "| its @its | must | should | will | has | have | been | hold | holds | take | takes | get | gets | assign"
     "| assigned | correspond | corresponds | map | maps | mapped | substitute | substituted | fill | filled | put"
     "| place | placed | written | write | chosen | choose | among | set | range | '{ | '} | single | whole"
     "| satisfy | satisfies | obey | (another | other) @other | any | this | these | there | do | does | you"
     "| we | as | usual | pairwise | mutually | capital | non negative | mean | means | mapping | correspondence"
     "| between | unknown | ever | empty | available"},
};

constexpr Grammar::Rule otherPhrases[]{
    // These ask for no more than the solution.
    {"request",
     "@request ((<ask> | solve) [all [of]] [values of] [digits | letters | numbers | <kind>] $ours <andOurs> { <andOurs> }"
     "| (<ask> | solve | discover | recover | restore | write [in]) [all [of]] [missing | hidden | unknown | correct | original] (digits | values"
     "    | letters | numbers | solution | solutions | answer | it | word | words)"
     "    [(of | for | behind) (each | every | all | ) <letterNoun> | (in | of | to | for) (<shown> | $figure)] | which (digits | numbers) are missing"
     "| (<ask> [digit | value | number] | [<ask>] <what>) [does | do | that | of | for | is | <by>] (each | every) (<letterNoun> | box)"
     "    [stands for | stand for | represents | represent | is [worth]]"
     "| (solve | try | do | complete | finish | crack | work out | consider | study | look at | decode | decipher | reconstruct) (<shown> | it | this [one])"
     "| solve | fill in | try | consider | calculate | compute | evaluate | work [it] out | complete | is there solution | find"
     "| (add | subtract @subtraction | multiply @multiplication | divide @division) [up] [[these] [$count] numbers | following] [below | together]"
     "| (subtract | take) @subtraction <lower> [away] from <upper> | (multiply @multiplication | divide @division) <upper> by <lower>"
     "| (choose | select | circle | pick | tick) (correct | right | best) (answer | option | choice) | <ask> [your] answer)"},
    {"upper", "(first | top | upper) [number | row | line | one]"},
    {"lower", "(second | bottom | lower) [number | row | line | one]"},
    {"andOurs", "(, | [,] and | &) [values of | value of] [<kind>] $ours"},
    // These say nothing that a figure does not.
    {"remark",
     "(it | this [one] | <task>) (has | uses) $count [different] letters | there are $count [different] letters"
     "| [all] (numbers | calculations) are (written | given | done) | same letter [,] same digit | different letters [,] different digits | not necessarily in (that | this) order | <values> <is> [whole] (number | numbers | word | words | integers)"
     "| $e (denotes | is | means | represents | stands for) [$count digit] (number | integer) (with | [both of] whose) digits [are] <letters>"
     "| [[for] [distinct | different] <several>] [<values> | they | these | which] [that | which] (satisfy | satisfies | satisfying | obey | obeys) [<shown>]"
     "| [<several>] <values> <is> (such | chosen) | [(here | this | below | it | following) is] [another] <shown> [is (correct | true | shown | given) [below | above]]"
     "| $letter <is> [single | missing | hidden] digit (in | of) <word>"
     "| [these] [$count] numbers [below | above] (are | were | have been) (added | multiplied @multiplication) [together]"
     "| [plus | minus @subtraction | (times | multiplication) @multiplication] sign (is missing | (is | was | has been) (left out | rubbed out))"
     "| (year | grade | class | week | unit) $count [homework | worksheet | maths | math | challenge]"
     "| (both | [these] $count) (sums | equations | calculations) (use | share | have) same letters [with same (values | digits)]"
     "| <shown> has (some | $count) [of its] digits (missing | hidden | replaced by <holes>) | following (is | are) true | (some [of] | $count) digits (are | have been) (missing | hidden | erased | replaced by <holes>) [(from | in) <shown>]"
     "| (bottom | last | third) (number | row | line) is (sum | total | difference @subtraction | product @multiplication) of [$count]"
     "    (numbers | rows) above [it]"
     "| <upper> is (multiplied @multiplication | divided @division) by <lower> | <lower> is subtracted @subtraction from <upper>"
     "| (there is | it has | <shown> has) [only | exactly] (one | unique) (solution | answer) | solution is unique"
     "| (show | explain | justify) [all] [of] [your] (work | working | workings | reasoning | method | steps | answer)"
     "| check your (answer | answers | work) | (express | expressing | give | giving | write) [your] answer | work"
     "| $count (mark | marks | point | points | pts) | ((do not | dont) use | no | without [using]) (calculator | calculators | computer) [allowed]"
     "| calculators are not allowed | good luck | have fun | thanks | (answer | name | date | class) { : | $gap | name | date | class }"
     "| { <adjective> } (example | exercise | question | homework | worksheet | challenge | test | quiz | warm up | bonus | starter | extension | practice | revision | review | activity | task | lesson | extra | clues | hints"
     "    | conditions | rules | instructions | missing digits | <adjective>)"},
    {"adjective",
     "easy | medium | hard | difficult | tricky | simple | fun | classic | famous | new | little | todays | daily | my | maths | math"},
    {"shown",
     "[this | these | each] { following | correct | correctly worked | completed | whole | finished | given | long | column | above"
     "    | letter | word | <adjective> } (<task> [<task>] | [$count] (equations | statements) | both [of] [these] (sums | equations | additions | calculations) | system [of equations]"
     "    | (difference @subtraction | product @multiplication) (shown | below | above)) [shown | given] [below | above | here]"
     "| (this | following) (difference @subtraction | product @multiplication)"},
    {"task",
     "addition | adding | (subtraction | take away) @subtraction | (multiplication | times sum) @multiplication | division @division | sum | equation"
     "| calculation | puzzle | problem | cryptarithm | alphametic | riddle"},
    {"link",
     ", | ; | : | . | ? | ! | & | '( | ') | ◦ | — | $figure | and | but | where | with | (if | when) @if | then"
     "| given | such | so | that | while | whereas | suppose | supposing | assume | assuming | let | hint"
     "| clue | note | also | (in | for) which | provided @if | knowing | [we | you] know | we (have | get)"
     "| it is (given | known) | you are (given | told) | in addition | additionally | moreover | furthermore"
     "| further | however | remember | recall | here | now | (first | next) (, | $beforeVerb) | finally | hence | thus | therefore | please"
     "| (can | could) you @request | '[ | '] | in <shown> | (in | for) $figure | although | though | subject to | as usual | to $beforeMake"
     "| (once | after | when) you have (solved | cracked) (<shown> | it | $figure) | after solving (<shown> | it | $figure) | to get (answer | result) [(under | below) line] | help (him | her | them | me | us) [to] | to find out | (to make | making | makes | make) (<shown> | it | $figure) (correct | true | work | right)"
     "| (so | such) that (<shown> | it) (is (correct | true | right) | works | holds) | $figure (holds | hold | (is | are) (true | correct))"
     "| for (some | [distinct | different]) (digit | digits) <letters> | at same time | simultaneously"},
};
// clang-format on

}  // namespace

const Grammar& phrasebook() {
  static const Grammar grammar = [] {
    std::vector<Grammar::Rule> rules;
    for (const auto table : std::initializer_list<std::span<const Grammar::Rule>>{
             quantityPhrases, conditionPhrases, questionPhrases, usagePhrases, otherPhrases})
      rules.insert(rules.end(), table.begin(), table.end());
    return Grammar(rules);
  }();
  return grammar;
}

}  // namespace alphametic::reading
