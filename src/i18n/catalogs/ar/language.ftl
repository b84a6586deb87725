### Arabic (simple Modern Standard). Model-translated, and not checked by native speakers.
### Terms: token قطعة, square مربع, board لوحة, roll رمية, die نرد, double رمية مزدوجة, turn دور, move نقلة,
### ladder سلم, snake ثعبان, connection وصلة, chain تسلسل, finish النهاية, tape قائمة الرميات, scenario سيناريو,
### demonstration عرض, staged مُعَدّ, live game لعبة حرة, match مباراة, layout توزيع.
### No sentence depends on a player's gender: the roll, the token or the turn is the subject, and instructions say "we".

## Numbers and lists

language-name = العربية
number-thousand = 1,000
number-long = 1,234,567.89
list-separator = ،{" "}
list-long-separator = ؛{" "}
list-and = { $others } و{ $last }
list-or = { $others } أو { $last }
list-range = { $first } إلى { $last }
