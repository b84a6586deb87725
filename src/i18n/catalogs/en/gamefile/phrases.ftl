## A game's language, and its author's own phrases. $language, $id and $name come in quotation marks.

problem-not-a-language = { $given } is not a language tag, such as es for Spanish, de for German, or pt-BR.
problem-languages-are = The languages are { $languages }.
problem-no-catalog = There is no catalog for the language { $language }.
problem-no-catalog-advice = For another, give the game "phrases".
problem-phrase-gaps =
    There is no catalog for the language { $language }, so English fills the gaps in "phrases": { $gaps }.
problem-phrases-advice = The command `snakes phrases` lists the messages.
problem-phrase-id-too-long = A message's id has at most { $most } characters.
problem-phrase-unknown = There is no message { $id }, so this phrase is not used.
problem-phrase-idle = No page uses the message { $id }, so this phrase has no effect.
# $count is 2 or more.
problem-phrases-idle = Phrases that have no effect, since no page uses their messages: { $count }. The first is { $id }.
problem-phrase-broken = The phrase { $id } is not a Fluent pattern: { $why }
problem-phrase-broken-advice = A brace of your own is written { $brace }
problem-phrase-runaway = The phrase { $id } would grow too long.
problem-phrase-runaway-advice =
    Keep it to { $longest } characters, with few braces, and no variable more than { $repeats } times.
problem-phrase-refers = The phrase { $id } refers to { $name }, but a phrase stands alone.
problem-phrase-unknown-variable = The phrase { $id } has the unknown variable { $name }, so it is not used.
problem-phrase-variables = It can use { $variables }.
problem-phrase-no-variables = This message has no variables.
