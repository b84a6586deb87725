### Hindi (everyday school Hindi). Model-translated, and not checked by native speakers.
### Terms: token गोटी, square खाना, board बोर्ड, roll दाँव, die पासा, double जोड़ी, turn बारी, move चाल, ladder सीढ़ी,
### snake साँप, connection कड़ी, chain सिलसिला, finish मंज़िल, tape दाँव-सूची, scenario उदाहरण, demonstration डेमो,
### live game लाइव खेल, match मुकाबला, layout जमावट.
### No sentence depends on a player's gender: the roll, the token or the turn is the subject.

## Numbers and lists

language-name = हिन्दी
number-thousand = 1,000
number-long = 12,34,567.89
list-separator = ,{" "}
list-long-separator = ;{" "}
list-and = { $others } और { $last }
list-or = { $others } या { $last }
list-range = { $first } से { $last }
