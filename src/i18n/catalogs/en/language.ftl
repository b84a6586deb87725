## Numbers and lists

# This language's name for itself.
language-name = English
# How one thousand is written, with the digits 0 to 9.
number-thousand = 1,000
# How 1234567.89 is written. The decimal mark and the grouping of every figure are taken from it.
number-long = 1,234,567.89
list-separator = ,{" "}
# After every twentieth item.
list-long-separator = ;{" "}
list-and = { $others } and { $last }
list-or = { $others } or { $last }
list-range = { $first } to { $last }
