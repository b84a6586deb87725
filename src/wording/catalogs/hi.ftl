### Hindi (everyday school Hindi). Model-translated, and not checked by native speakers.
### Terms: token गोटी, square खाना, board बोर्ड, roll दाँव, die पासा, double जोड़ी, turn बारी, move चाल, ladder सीढ़ी,
### snake साँप, connection कड़ी, chain सिलसिला, finish मंज़िल, tape टेप, scenario उदाहरण, demonstration डेमो,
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

## The rules

rules-heading = नियम
rules-own = ये इस बोर्ड के अपने नियम हैं, किसी कंपनी के नहीं।
rules-connections-heading = कड़ियाँ
rules-ladder-from = सीढ़ी कहाँ से
rules-snake-from = साँप कहाँ से
rules-connection-to = कहाँ तक

rule-start-heading = शुरुआत
rule-start-off-board = गोटियाँ बोर्ड के बाहर, 0 से शुरू करती हैं।
rule-start-on-one = गोटियाँ खाना नंबर 1 से शुरू करती हैं।
rule-start-sharing = वे एक खाने में साथ रह सकती हैं, और एक-दूसरे पर कोई असर नहीं डालतीं।
rule-start-entry = 0 पर रखी गोटी { $rolls } आने पर ही खुलती है, और फिर उतने खाने चलती है।

rule-dice-heading = मान्य दाँव
rule-one-die = हर दाँव में एक पासा फेंकते हैं, जिस पर 1 से { $sides } तक अंक हैं।
rule-two-dice = हर दाँव दो पासों का जोड़ है, और दोनों पर 1 से { $sides } तक अंक हैं।
rule-one-die-listed = हर दाँव में एक पासा फेंकते हैं, जिस पर बराबर संभावना वाले ये अंक हैं: { $faces }।
rule-two-dice-listed = हर दाँव दो पासों का जोड़ है, और दोनों पर बराबर संभावना वाले ये अंक हैं: { $faces }।
rule-dice-move = गोटी उतने खाने आगे चलती है।

rule-turns-heading = बारी
rule-no-bonus = एक बारी में एक दाँव होता है। किसी दाँव पर बोनस नहीं मिलता।
rule-no-bonus-six = एक बारी में एक दाँव होता है। छह पर या किसी और दाँव पर बोनस नहीं मिलता।
rule-no-bonus-doubles = एक बारी में एक दाँव होता है। जोड़ी पर या किसी और दाँव पर बोनस नहीं मिलता।
rule-again-doubles = जोड़ी आने पर एक और दाँव मिलता है, चाहे गोटी चल न पाई हो।
rule-again-rolls = { $rolls } आने पर एक और दाँव मिलता है, चाहे गोटी चल न पाई हो।
rule-third-play = ऐसे दाँव लगातार कितनी भी बार आ सकते हैं।
rule-third-void = लगातार तीसरा ऐसा दाँव नहीं गिना जाता: गोटी वहीं रहती है, और बारी खत्म हो जाती है।
rule-third-undo =
    लगातार तीसरे ऐसे दाँव से बारी रद्द होती है: गोटी वहीं लौटती है जहाँ बारी शुरू हुई थी, और बारी खत्म हो जाती है।
rule-third-restart = लगातार तीसरे ऐसे दाँव से गोटी शुरुआत पर लौटती है, और बारी खत्म हो जाती है।

rule-landing-heading = रुकना
rule-landing =
    सिर्फ़ रुकने का खाना गिना जाता है: गोटी सीढ़ी के निचले सिरे से चढ़ती है और साँप के मुँह से फिसलती है; उन पर से
    गुज़रने से कुछ नहीं होता। उल्टा रास्ता नहीं है: सीढ़ी का ऊपरी सिरा और साँप की पूँछ कहीं नहीं ले जाते।

rule-chains-heading = सिलसिला
rule-chains-on = कड़ियों का सिलसिला चलता है: जहाँ एक खत्म हो वहीं दूसरी शुरू हो, तो गोटी चलती रहती है।
rule-chains-off =
    सिलसिला नहीं चलता: एक चाल में एक ही सीढ़ी या साँप ले सकते हैं, चाहे जहाँ एक खत्म हो वहीं दूसरा शुरू हो।

rule-finish-heading = मंज़िल
rule-finish = { $finish } पर पहले पहुँचने वाली गोटी तुरंत जीत जाती है।
rule-overshoot-stay = ठीक मंज़िल पर पहुँचना ज़रूरी है: दाँव मंज़िल से आगे जाए, तो गोटी वहीं रहती है।
rule-overshoot-bounce =
    ठीक मंज़िल पर पहुँचना ज़रूरी है: दाँव मंज़िल से जितना आगे जाए, गोटी उतना पीछे लौटती है, और वही रुकने का खाना है।
rule-overshoot-win = ठीक मंज़िल पर पहुँचना ज़रूरी नहीं: दाँव मंज़िल से आगे जाए, तो भी जीत होती है।

rule-traps-heading = फंदे
rule-traps = { $squares } पर रखी गोटी कभी मंज़िल पर नहीं पहुँच सकती, इसलिए हो सकता है कोई न जीते।

rule-chance-heading = संयोग
rule-chance-fixed = दाँव तय हैं, रैंडम नहीं: वे टेप से आते हैं, इसलिए खेल हर बार एक जैसा होता है।
rule-chance-both = लाइव खेल के दाँव रैंडम हैं। डेमो के दाँव तय हैं, रैंडम नहीं: वे उसके टेप से आते हैं।
rule-chance-random = दाँव रैंडम हैं: ब्राउज़र उन्हें चुनता है, और पासे के हर फलक की संभावना बराबर है।

## One move

roll-of-two-dice = { $roll } ({ $faces })
move-plain = { $actor } का { $roll } आया और गोटी { $from } से { $to } पर पहुँची।
move-endpoint =
    { $actor } का { $roll } आया और गोटी { $from } से { $to } पर पहुँची, जहाँ एक कड़ी खत्म होती है, पर कोई शुरू नहीं
    होती।
move-exact = { $actor } का { $roll } आया और गोटी ठीक { $to } पर पहुँची।
move-past-finish = { $actor } का { $roll } आया और गोटी मंज़िल से आगे गई, जिसे { $to } पर पहुँचना माना जाता है।
move-stay =
    { $actor } का { $roll } आया, पर { $tentative } मंज़िल से आगे है, इसलिए { $actor } की गोटी { $from } पर ही रही।
move-climb = { $actor } का { $roll } आया, गोटी { $landing } पर रुकी और सीढ़ी चढ़कर { $to } पर पहुँची।
move-slide = { $actor } का { $roll } आया, गोटी { $landing } पर रुकी और साँप से फिसलकर { $to } पर पहुँची।
move-chain =
    { $actor } का { $roll } आया, गोटी { $landing } पर रुकी और एक के बाद एक सीढ़ी या साँप से होकर { $to } पर पहुँची।
move-bounce = { $actor } का { $roll } आया, गोटी मंज़िल से आगे गई और लौटकर { $to } पर पहुँची।
move-bounce-climb = { $actor } का { $roll } आया, गोटी लौटकर { $landing } पर रुकी और सीढ़ी चढ़कर { $to } पर पहुँची।
move-bounce-slide = { $actor } का { $roll } आया, गोटी लौटकर { $landing } पर रुकी और साँप से फिसलकर { $to } पर पहुँची।
move-bounce-chain =
    { $actor } का { $roll } आया, गोटी लौटकर { $landing } पर रुकी और एक के बाद एक सीढ़ी या साँप से होकर { $to } पर
    पहुँची।
move-unused-ladder = वहाँ से सीढ़ी शुरू होती है, पर एक चाल में एक ही सीढ़ी या साँप ले सकते हैं।
move-unused-snake = वहाँ से साँप शुरू होता है, पर एक चाल में एक ही सीढ़ी या साँप ले सकते हैं।
move-waiting = { $actor } का { $roll } आया, पर गोटी खोलने के लिए { $rolls } चाहिए।
move-waiting-other = { $actor } का { $roll } आया, पर गोटी खोलने के लिए कोई और दाँव चाहिए।
move-third-six = { $actor } का लगातार तीसरी बार छह आया।
move-third-double = { $actor } की लगातार तीसरी बार जोड़ी आई।
move-third-other = { $actor } का { $roll } आया, जो लगातार तीसरा लकी नंबर है।
move-void = यह दाँव नहीं गिना जाता, इसलिए { $actor } की गोटी { $from } पर ही रही।
move-undone = इससे बारी रद्द हुई, इसलिए { $actor } की गोटी { $to } पर लौटी।
move-restart = इसलिए { $actor } की गोटी शुरुआत पर लौटी।

turn-passes = अब { $next } की बारी है।
turn-wins = { $actor } की जीत हुई!
turn-again-six = छह आने पर एक और दाँव मिलता है, इसलिए फिर { $actor } का दाँव है।
turn-again-double = जोड़ी आने पर एक और दाँव मिलता है, इसलिए फिर { $actor } का दाँव है।
turn-again-other = { $roll } आने पर एक और दाँव मिलता है, इसलिए फिर { $actor } का दाँव है।
turn-no-bonus = छह पर बोनस नहीं मिलता, इसलिए अब { $next } की बारी है।
turn-tape-ends = अब { $next } की बारी है, और डेमो बिना विजेता के खत्म हुआ।

## The table of moves

column-turn = बारी
column-move = चाल
column-player = खिलाड़ी
column-from = कहाँ से
column-roll = दाँव
column-tentative = गिनती का खाना
column-connection = कड़ी
column-final = कहाँ पहुँची
column-live-tentative = गिनती कहाँ तक
column-live-connection = सीढ़ी या साँप
column-live-final = अब कहाँ

cell-climb = चढ़ी { $start }→{ $end }
cell-slide = फिसली { $start }→{ $end }
cell-no-chain = { $connection }; सिलसिला नहीं
cell-none = कोई नहीं
cell-none-endpoint = कोई नहीं; कड़ी का अंत, शुरुआत नहीं
cell-none-stay = कोई नहीं; मंज़िल से आगे, इसलिए चाल नहीं
cell-none-bounce = कोई नहीं; पीछे लौटी
cell-none-past-finish = कोई नहीं; मंज़िल से आगे
cell-none-waiting = कोई नहीं; खुलने का इंतज़ार
cell-none-void = कोई नहीं; लगातार तीसरा, दाँव रद्द
cell-none-undone = कोई नहीं; लगातार तीसरा, बारी रद्द
cell-none-restart = कोई नहीं; लगातार तीसरा, शुरुआत पर लौटी
cell-bounced = { $tentative }, लौटकर { $landing }
cell-rolls-again = { $roll }, एक और दाँव

## Scenarios

scenario-token = { $name } की गोटी { $square } पर
scenario-one-roll = दाँव { $roll }
scenario-few-rolls = दाँव { $rolls }
scenario-many-rolls = { $count } तय दाँव
scenario-from-start = तय टेप, शुरुआत से खेला गया।
scenario-staged-unreached = बनाई गई स्थिति: { $tokens }। मुख्य टेप इस स्थिति तक नहीं पहुँचता।
scenario-staged = बनाई गई स्थिति: { $tokens }। गोटियाँ हाथ से रखी गई हैं।
scenario-opening = टेप के तय दाँव एक-एक करके खेलने के लिए “फेंकें” दबाएँ; पहले { $next } की बारी है।
scenario-staged-opening =
    यह डेमो बनाई गई स्थिति से शुरू होता है; खेलने के लिए “फेंकें” दबाएँ; पहले { $next } की बारी है।
scenario-tape = टेप: { $rolls }।
scenario-tape-empty = टेप खाली है।
scenario-end-winner = अंत में: { $tokens }। { $winner } की जीत हुई।
scenario-end-no-winner = अंत में: { $tokens }। अब { $next } की बारी है। डेमो बिना विजेता के खत्म हुआ।
scenario-onward = अब “{ $name }” खेलें।

## The page and its controls

page-source-comment =
    Yah Saanp-Seedhi ka page hai. Agar aapko iska code dikh raha hai, to file download karke web browser mein kholein.
    Internet ki zaroorat nahin hai.
page-without-script = खुद पासा फेंकने के लिए यह पेज किसी नए वेब ब्राउज़र में खोलें।

button-roll = फेंकें
button-back = पीछे
button-reset = रीसेट
button-link = इस चाल का लिंक
button-rules = नियम नीचे हैं

label-positions = गोटियों की जगह
label-tape = टेप
label-history = पिछली चालें
label-choices = क्या खेलें
label-scrolling-board = बोर्ड, जो स्क्रॉल होता है
label-row = चाल { $move } पर जाएँ

legend-from = यहाँ से चली
legend-tentative = गिनती का खाना
legend-final = यहाँ पहुँची
history-hint =
    हर दाँव से यहाँ एक पंक्ति जुड़ती है; उस चाल पर जाने के लिए उसे चुनें। बाएँ तीर की कुंजी से पीछे और दाएँ से आगे जाएँ।
tape-used = { $all } में से { $used } पूरे
player-next = अगली बारी
player-winner = विजेता
banner-winner = { $winner } की जीत हुई!

status-tape-spent = कोई दाँव नहीं बचा: डेमो बिना विजेता के खत्म हुआ।
status-already-won = कोई दाँव नहीं बचा: { $winner } की जीत हुई।
status-taken-back = चाल { $move } वापस ली गई; अब { $next } की बारी है।
status-nothing-to-take-back = वापस लेने के लिए कोई दाँव नहीं है।
status-looking = चाल { $move }, कुल { $all } में से।
status-bad-link = वह लिंक इस पेज से मेल नहीं खाता।
status-link-copied = लिंक कॉपी हो गया।
status-link-shown = लिंक कॉपी के लिए तैयार है।
status-link-local = यह सिर्फ़ इस कंप्यूटर पर चलता है।
status-link-part = इसे इस पेज के पते के अंत में जोड़ें।

## The live game

live-name = लाइव खेल
live-setup = रैंडम दाँव
live-origin = हर दाँव रैंडम है।
live-opening = पासा फेंकने के लिए “फेंकें” दबाएँ। पहले { $next } की बारी है।
live-new-game = नया खेल! पिछला खेल चाहिए तो “पीछे” दबाएँ।
live-restored = यह रहा पहले वाला खेल।
live-resumed = यह रहा आपका पिछला खेल।
live-trapped = अब कोई मंज़िल पर नहीं पहुँच सकता, इसलिए खेल खत्म हुआ।
live-whose-turn = { $name }, आपकी बारी!
live-computer-turn = { $name } का पासा कंप्यूटर फेंक रहा है।
live-computer-waits = “फेंकें” दबाएँ, तो { $name } के लिए कंप्यूटर खेलेगा।
live-game-over = खेल खत्म हुआ।
button-again = फिर खेलें
button-resume = पिछला खेल जारी रखें

players-heading = खिलाड़ी
players-count = कितने?
players-name = खिलाड़ी { $number } का नाम
players-computer = कंप्यूटर
players-computer-label = खिलाड़ी { $number } का पासा कंप्यूटर फेंके
players-renamed = खिलाड़ी { $number } का नाम अब { $name } है।
players-name-taken = हर खिलाड़ी का नाम अलग होना चाहिए, इसलिए यह नाम { $name } ही रहेगा।
players-computer-on = अब { $name } का पासा कंप्यूटर फेंकेगा।
players-computer-off = अब { $name } का पासा कंप्यूटर नहीं फेंकेगा।

keep-heading = इस खेल को उदाहरण बनाकर रखें
keep-help =
    अब तक के दाँवों से पाठ बनाने के लिए इसे इतने ही खिलाड़ियों वाली किसी खेल फ़ाइल के "scenarios" में पेस्ट करें।
keep-label = यह खेल, उदाहरण के रूप में
keep-name = रखने लायक खेल

## Words on squares

words-heading = खानों पर लिखे शब्द
words-answer = उत्तर:
words-hint = किसी खाने के शब्द पढ़ने के लिए उसे चुनें।
button-reveal = उत्तर दिखाएँ

## Practice

practice-offer = अभ्यास: हर दाँव का नतीजा बताएँ
practice-question = { $actor } की गोटी { $from } पर है और { $faces } आया है।
practice-field = गोटी कहाँ पहुँचेगी? लिखें या छुएँ
practice-guessed = आपका अनुमान { $guess } है; जाँचने के लिए “फेंकें” दबाएँ।
practice-no-guess = पहले कोई नंबर लिखें या खाना छुएँ।
practice-not-a-square = यह इस बोर्ड का खाना नहीं है। फिर कोशिश करें।
practice-right = सही, { $guess }!
practice-miss = { $guess } नहीं, इसलिए { $from } से फिर गिनें।
practice-miss-waiting = { $guess } नहीं, क्योंकि { $roll } आने पर गोटी नहीं खुलती।
practice-miss-third = { $guess } नहीं, क्योंकि लगातार तीसरे ऐसे दाँव से गोटी आगे नहीं चलती।
practice-miss-stay = { $guess } नहीं, क्योंकि यह दाँव मंज़िल से आगे जाता है, और ठीक मंज़िल पर पहुँचना ज़रूरी है।
practice-miss-bounce = { $guess } नहीं, क्योंकि यह दाँव मंज़िल से आगे जाता है, और गोटी पीछे लौटती है।
practice-miss-past-finish = { $guess } नहीं, क्योंकि यह दाँव मंज़िल से आगे जाता है, और यहाँ इससे जीत होती है।
practice-miss-passing = { $guess } नहीं, क्योंकि सीढ़ी या साँप पर से गुज़रने से कुछ नहीं होता।
practice-miss-reversed = { $guess } नहीं, क्योंकि सीढ़ी या साँप पर उल्टा नहीं चल सकते।
practice-miss-chain = { $guess } नहीं, क्योंकि एक चाल में एक ही कड़ी ले सकते हैं।
practice-miss-ladder = { $guess } नहीं, क्योंकि यह सीढ़ी का निचला सिरा है, जहाँ से गोटी चढ़ती है।
practice-miss-snake = { $guess } नहीं, क्योंकि यह साँप का मुँह है, जहाँ से गोटी फिसलती है।
practice-seen-before = आपने यह चाल देखी है, इसलिए स्कोर वही रहेगा।
practice-score = पहली बार में सही: { $total } में से { $right }
practice-score-skipped = पहली बार में सही: { $total } में से { $right }; छोड़े: { $skipped }
practice-ending = यह आखिरी दाँव था। पहली बार में सही: { $all } में से { $right }।

## The worksheet

worksheet-name = नाम
worksheet-date = तारीख
worksheet-task =
    हर दाँव नियमों के अनुसार खेलें और खाली जगहें भरें। कड़ी वाले कॉलम में “चढ़ी”, “फिसली” या “कोई नहीं” लिखें।
worksheet-key = उत्तरमाला

## The board

board-start = शुरू
board-finish = मंज़िल
board-description =
    { $rows } गुणा { $columns } का बोर्ड, जिस पर { $ladders ->
        [one] { $ladders } सीढ़ी
       *[other] { $ladders } सीढ़ियाँ
    } और { $snakes } साँप हैं

## The poster

poster-print-hint = यह पेज प्रिंट करें, या PDF के रूप में सेव करें। बोर्ड आपके चुने हुए कागज़ जितना बड़ा हो जाता है।
poster-large-hint = A3 कागज़ पर ज़्यादा शब्द अपने खानों में आ जाते हैं।
poster-rules-heading = कैसे खेलें

poster-need-heading = क्या चाहिए
poster-need-counters = हर खिलाड़ी को एक गोटी चाहिए।
poster-need-die = एक पासा भी चाहिए।
poster-need-dice = दो पासे भी चाहिए।
poster-need-die-sides = एक पासा भी चाहिए, जिस पर 1 से { $sides } तक अंक हों।
poster-need-dice-sides = दो पासे भी चाहिए, और दोनों पर 1 से { $sides } तक अंक हों।
poster-need-die-listed = एक पासा भी चाहिए, जिस पर ये अंक हों: { $faces }।
poster-need-dice-listed = दो पासे भी चाहिए, और दोनों पर ये अंक हों: { $faces }।

poster-start-heading = शुरुआत
poster-start-off-board = सारी गोटियाँ खाना नंबर 1 से ठीक पहले, “{ $start }” पर रखें।
poster-start-on-one = सारी गोटियाँ खाना नंबर 1 पर रखें।
poster-start-order = तय करें कि पहली बारी किसकी है, फिर बारी-बारी से खेलें।
poster-start-entry = गोटी खोलने के लिए { $rolls } आना ज़रूरी है। फिर उतने खाने चलें।

poster-turn-heading = अपनी बारी में
poster-turn-die = पासा फेंकें, और गिनती के क्रम में उतने खाने आगे चलें।
poster-turn-dice = दोनों पासे फेंकें, उनके अंक जोड़ें, और गिनती के क्रम में उतने खाने आगे चलें।
poster-turn-sharing = एक खाने में कई गोटियाँ रह सकती हैं।
poster-again-doubles = दोनों पासों पर एक ही अंक आए, तो फिर फेंकें, चाहे गोटी चल न पाई हो।
poster-again-rolls = { $rolls } आए, तो फिर फेंकें, चाहे गोटी चल न पाई हो।
poster-third-play = ऐसा लगातार कितनी भी बार हो सकता है।
poster-third-void = पर एक ही बारी में तीसरी बार ऐसा हो, तो गोटी न बढ़ाएँ: आपकी बारी खत्म।
poster-third-undo = पर एक ही बारी में तीसरी बार ऐसा हो, तो वहीं लौटें जहाँ बारी शुरू हुई थी: आपकी बारी खत्म।
poster-third-restart = पर एक ही बारी में तीसरी बार ऐसा हो, तो शुरुआत पर लौटें: आपकी बारी खत्म।

poster-landing-heading = ऊपर और नीचे
poster-landing-ladder = गोटी सीढ़ी के निचले सिरे पर रुके, तो ऊपर तक चढ़ जाएँ।
poster-landing-snake = गोटी साँप के मुँह पर रुके, तो फिसलकर उसकी पूँछ पर आ जाएँ।
poster-chains-on = अगर वहाँ किसी और सीढ़ी का निचला सिरा या साँप का मुँह हो, तो उससे भी चढ़ें या फिसलें।
poster-chains-off = अगर वहाँ किसी और सीढ़ी का निचला सिरा या साँप का मुँह हो, तो वहीं रुके रहें।

poster-reading-heading = शब्द
poster-reading-aloud = गोटी चलकर, चढ़कर या फिसलकर शब्दों वाले खाने पर रुके, तो उन्हें बोलकर पढ़ें।
poster-reading-signs = अगर खाने पर बातचीत का बुलबुला बना हो, तो उसका नंबर शब्दों की सूची में ढूँढ़ें।
poster-reading-questions =
    अगर उनमें सवाल हो, तो उत्तर देने की कोशिश करें, फिर उत्तरों वाले पन्ने से मिलाएँ। उत्तर सही हो या गलत, आपकी कोई चाल
    नहीं कटती।

poster-winning-heading = जीत
poster-winning = जो सबसे पहले { $finish } पर पहुँचे, उसकी जीत।
poster-overshoot-stay = जितना चाहिए ठीक उतना आना ज़रूरी है: ज़्यादा आए, तो वहीं रहें।
poster-overshoot-bounce =
    जितना चाहिए ठीक उतना आना ज़रूरी है: ज़्यादा आए, तो { $finish } तक गिनकर पीछे की ओर गिनें, और जहाँ गिनती पूरी हो
    वहाँ रुकें।
poster-overshoot-win = जितना चाहिए ठीक उतना आना ज़रूरी नहीं है।
poster-traps = { $squares } पर रखी गोटी वहाँ कभी नहीं पहुँच सकती। सारी गोटियाँ फँस जाएँ, तो खेल खत्म।
poster-unwinnable = इस बोर्ड पर कोई गोटी वहाँ नहीं पहुँच सकती।

poster-cutouts-heading = काटकर निकालें
poster-cutouts-counters = हर खिलाड़ी के लिए एक गोटी कैंची से काट लें।
poster-cutouts-die = पासा बनाने के लिए ठोस रेखा पर काटें, डैश वाली रेखाओं पर मोड़ें, और पट्टियाँ अंदर चिपकाएँ।
poster-cutouts-cards =
    ऐसा पासा न हो, तो ये कार्ड काटकर एक कप में मिला लें। हर पासे के बदले बिना देखे एक कार्ड निकालें, और उसे वापस डाल
    दें।

poster-list-heading = शब्दों की सूची
poster-answers-heading = उत्तर
poster-answers-note = यह पन्ना उल्टा रखें, या किसी ऐसे को दे दें जो खेल में न हो।

## The odds: figures

odds-percent = { $number }%
odds-percent-under = { $percent } से कम
odds-percent-over = { $percent } से ज़्यादा
odds-infinite = अनंत

## The odds: the headlines

odds-heading = संभावनाएँ
odds-method = ये आँकड़े शुरुआत से रैंडम दाँव मानकर, नियमों से गणना करके निकाले गए हैं, सिमुलेशन से नहीं।
odds-turn-is-a-roll = इन नियमों में एक बारी में एक दाँव होता है।
odds-turn-has-rolls = पासा अगले को मिलने तक एक खिलाड़ी के सारे दाँव एक बारी हैं, इसलिए दाँव बारियों से ज़्यादा होते हैं।

odds-finish-heading = मंज़िल पर पहुँचने की संभावना
odds-finish = एक गोटी { $chance } खेलों में मंज़िल पर पहुँचती है।
odds-trapped = { $chance } खेलों में वह { $squares } पर हमेशा के लिए फँस जाती है।
odds-trapped-from = { $chance } खेलों में वह { $square } या उससे आगे के खानों में हमेशा के लिए फँस जाती है।

odds-mean-heading = औसत
odds-mean = एक गोटी को मंज़िल तक औसतन { $turns } बारियाँ लगती हैं।
odds-mean-with-rolls = एक गोटी को मंज़िल तक औसतन { $turns } बारियाँ, यानी { $rolls } दाँव लगते हैं।

odds-median-heading = माध्यिका
odds-median =
    एक गोटी वाले खेलों में से आधे { $turns ->
        [one] { $turns } बारी
       *[other] { $turns } बारियों
    } के अंदर खत्म हो जाते हैं।
odds-mode =
    सबसे ज़्यादा संभावना { $turns ->
        [one] { $turns } बारी
       *[other] { $turns } बारियों
    } के खेल की है।

odds-shortest-heading = सबसे छोटा खेल
odds-shortest = एक गोटी को कम से कम { $rolls } दाँव चाहिए।
odds-shortest-with-example = एक गोटी को कम से कम { $rolls } दाँव चाहिए, जैसे { $example }।

odds-win-heading = जीतने की संभावना
odds-win = पहली बारी { $first } की है।
odds-win-share = { $name } की जीत { $chance } मुकाबलों में होती है।
odds-win-rest = बाकी में सारी गोटियाँ फँस जाती हैं।

odds-match-heading = पूरा मुकाबला
odds-match = { $players } खिलाड़ी हों, तो एक मुकाबले में सबकी मिलाकर औसतन { $turns } बारियाँ लगती हैं।

odds-time-heading = खेलने का समय
odds-time-range = { $least } से { $most } मिनट
odds-time-about = लगभग { $minutes } मिनट
odds-time-under = { $minutes } मिनट से कम
odds-usual-range = दस में से आठ मुकाबलों में { $least } से { $most } बारियाँ लगती हैं।
odds-usual-one-length =
    एक मुकाबले में आम तौर पर { $turns ->
        [one] { $turns } बारी लगती है
       *[other] { $turns } बारियाँ लगती हैं
    }।
odds-pace-range = हर बारी { $seconds } सेकंड की हो, तो यह समय { $least } से { $most } मिनट है।
odds-pace-about = हर बारी { $seconds } सेकंड की हो, तो यह समय लगभग { $minutes } मिनट है।
odds-pace-under = हर बारी { $seconds } सेकंड की हो, तो यह समय { $minutes } मिनट से कम है।

## The odds: in place of a figure

odds-none-cannot-be-won = कोई आँकड़ा नहीं: मंज़िल पर पहुँचा ही नहीं जा सकता।
odds-none-can-be-trapped = कोई आँकड़ा नहीं: गोटी फँस सकती है, इसलिए औसत अनंत है।
odds-none-endless = कोई आँकड़ा नहीं: फँसी गोटी हमेशा लौटती रहती है, इसलिए औसत अनंत है।
odds-none-half-never-finish = कोई आँकड़ा नहीं: ज़्यादा से ज़्यादा आधे खेल ही कभी खत्म होते हैं।
odds-none-no-clear-peak = कोई आँकड़ा नहीं: जहाँ तक गणना हो सकती है, कई बारियों की संभावना बराबर है।
odds-none-out-of-range = कोई आँकड़ा नहीं: संख्याएँ इतनी बड़ी या छोटी हैं कि 9 अंकों तक गणना नहीं हो सकती।
odds-none-too-few-matches-end = कोई आँकड़ा नहीं: बहुत ज़्यादा मुकाबले कभी खत्म नहीं होते।
odds-none-too-long = कोई आँकड़ा नहीं: खेल इतने लंबे हैं कि एक-एक बारी का हिसाब नहीं रखा जा सकता।
odds-none-too-much-work = कोई आँकड़ा नहीं: इस बोर्ड के लिए गणना में बहुत ज़्यादा समय लगेगा।

## The odds: the chart of lengths

odds-length-heading = एक गोटी को कितनी देर लगती है
odds-length-axis = मंज़िल तक एक गोटी की बारियाँ
odds-length-share = पूरे होने वाले खेलों में हिस्सा
odds-length-mean = औसत { $turns }
odds-length-median = माध्यिका { $turns }
odds-length-median-shown = इनकी माध्यिका: { $turns }
odds-length-finishing-only = चार्ट में सिर्फ़ पूरे होने वाले खेल हैं: सारे खेलों के { $chance }।
odds-length-bar =
    हर पट्टी { $turns ->
        [one] { $turns } बारी
       *[other] { $turns } बारियों
    } की है।
odds-length-beyond = बारी { $turn } के बाद मंज़िल पर पहुँचने की संभावना { $chance } है।
odds-as-table = तालिका में आँकड़े
odds-length-turns = बारियाँ
odds-length-chance = संभावना
odds-length-total = तब तक पूरे

## The odds: the heat map

odds-heat-heading = गोटी की बारियाँ कहाँ बीतती हैं
odds-heat-caption =
    एक खेल में एक गोटी हर खाने से औसतन कितनी बारियाँ शुरू करती है। खाली खाने से कोई बारी शुरू नहीं होती।
odds-heat-more = अधिक
odds-heat-square = खाना
odds-heat-visits = वहाँ से शुरू बारियाँ
odds-heat-turns-left = वहाँ से बची बारियाँ
odds-slider = एक गोटी को हर बारी में देखने के लिए खिसकाएँ
odds-slider-finished = बारी { $turn } के बाद, उसके मंज़िल पर पहुँच चुके होने की संभावना { $chance } है।
odds-slider-off-board = उसके बोर्ड के बाहर होने की संभावना { $chance } है।
odds-slider-caption = हर खाने पर गोटी के होने की संभावना, मोटे तौर पर। वह खाली खाने पर नहीं हो सकती।
odds-slider-whole-game = पूरा खेल दिखाएँ

## The odds: the connections

odds-uses-heading = सबसे ज़्यादा असर वाली कड़ियाँ
odds-uses-caption = एक खेल में एक गोटी हर कड़ी औसतन कितनी बार लेती है, और उससे कितने खानों का फ़ायदा या नुकसान होता है।
odds-most-hit-snake =
    सबसे ज़्यादा काटने वाला साँप { $from } से { $to } तक है। एक गोटी एक खेल में उससे औसतन { $times } बार फिसलती है।
odds-most-hit-snake-endless = सबसे ज़्यादा काटने वाला साँप { $from } से { $to } तक है। फँसी गोटी उससे बार-बार फिसलती है।
odds-uses-connection = कड़ी
odds-uses-times = कितनी बार
odds-uses-gained = कितने खाने बढ़ी
odds-uses-ladder = सीढ़ी { $from } से { $to }
odds-uses-snake = साँप { $from } से { $to }

## The presets

preset-title = साँप-सीढ़ी
preset-lesson-title = साँप-सीढ़ी: रुकने का नियम
preset-chutes-title = साँप-सीढ़ी, संभावनाओं के साथ
preset-main-sequence = मुख्य टेप
preset-exact-finish = ठीक मंज़िल पर
preset-overshoot = मंज़िल से आगे
preset-one-connection = एक चाल में एक कड़ी
scenario-main = मुख्य
scenario-numbered = उदाहरण { $number }

## The preset `habits`

preset-habits-title = सेहत की अच्छी आदतें
preset-habits-intro =
    अच्छी आदतें ऊपर चढ़ाती हैं, और बुरी आदतें नीचे गिराती हैं। हर खाने में लिखी बात बोलकर पढ़ें, और मिलकर सवालों के
    उत्तर दें।
preset-habits-hands-cause = 🧼 आपने हाथ धोए
preset-habits-hands-effect = ✨ कीटाणु भाग गए
preset-habits-greens-cause = 🥦 हरी सब्ज़ी खाई
preset-habits-greens-effect = 💪 ताकत बढ़ी
preset-habits-play-cause = ⚽ बाहर खेलना
preset-habits-play-effect = 💖 दिल खुश हुआ
preset-habits-bed-cause = 🌙 रात को जल्दी सोना
preset-habits-bed-effect = 🌞 सुबह ताज़गी मिली
preset-habits-sweets-cause = 🍭 लंच में बस टॉफ़ी
preset-habits-sweets-effect = 😖 पेट में दर्द
preset-habits-teeth-cause = 🙈 ब्रश नहीं किया
preset-habits-teeth-effect = 😬 दाँत में दर्द
preset-habits-screens-cause = 📺 देर रात तक स्क्रीन
preset-habits-screens-effect = 😴 दिन भर उबासी
preset-habits-drink-question = 💧 पीने के लिए सबसे अच्छा क्या है?
preset-habits-drink-answer = पानी।
preset-habits-brushing-question = ⏰ ब्रश कितनी देर करना चाहिए?
preset-habits-brushing-answer = दो मिनट, दिन में दो बार।
preset-habits-sneeze-question = 🤧 किसमें छींकना चाहिए?
preset-habits-sneeze-answer = टिशू में, या अपनी कोहनी में।
preset-habits-bike-question = 🚲 साइकिल पर क्या पहनना चाहिए?
preset-habits-bike-answer = हेलमेट।
preset-habits-finish = स्वस्थ और खुश!

## Words understood in a table

table-from = से, कहाँ से, शुरू, शुरुआत, आरंभ, प्रारंभ, मुँह, सिर
table-to = तक, कहाँ तक, अंत, पूँछ, गंतव्य, लक्ष्य
table-bottom = निचला सिरा, आधार, तल
table-top = ऊपरी सिरा, शीर्ष, चोटी
table-square = खाना, घर, वर्ग, स्थान, खाना संख्या, खाना नंबर
table-text = शब्द, पाठ, टेक्स्ट, प्रश्न, सवाल, संदेश, कारण, शुरू के शब्द
table-end-text = अंत के शब्द, परिणाम, नतीजा, असर, प्रभाव
table-answer = उत्तर, जवाब, हल
table-kind = प्रकार, किस्म

table-ladder = सीढ़ी, सीढ़ियाँ, सीढ़ियां, चढ़ी, चढ़ना, ऊपर
table-snake = साँप, सांप, सर्प, फिसली, फिसलना, नीचे

table-title = शीर्षक
table-rows = पंक्तियाँ, पंक्तियां, पंक्ति
table-columns = कॉलम, स्तंभ
table-language = भाषा

## What is wrong with a game

problem-board-rows = बोर्ड में 1 से { $most } पंक्तियाँ हो सकती हैं, { $given } नहीं।
problem-board-columns = बोर्ड में 1 से { $most } कॉलम हो सकते हैं, { $given } नहीं।
problem-board-too-small = बोर्ड में कम से कम 2 खाने चाहिए, 1 नहीं।

problem-ladder-off-board = { $from } से { $to } की सीढ़ी नहीं बन सकती: { $square } बोर्ड के बाहर है।
problem-snake-off-board = { $from } से { $to } का साँप नहीं बन सकता: { $square } बोर्ड के बाहर है।
problem-off-board-advice = पहला खाना 1 है।
problem-ladder-past-finish = { $from } से { $to } की सीढ़ी नहीं बन सकती: { $square } मंज़िल ({ $finish }) से आगे है।
problem-snake-past-finish = { $from } से { $to } का साँप नहीं बन सकता: { $square } मंज़िल ({ $finish }) से आगे है।
problem-past-finish-advice = बोर्ड का कोई खाना चुनें, या पंक्तियाँ या कॉलम जोड़ें।
problem-ladder-goes-nowhere = { $from } से { $to } की सीढ़ी जहाँ शुरू होती है वहीं खत्म होती है।
problem-snake-goes-nowhere = { $from } से { $to } का साँप जहाँ शुरू होता है वहीं खत्म होता है।
problem-goes-nowhere-advice = उसका एक सिरा बदलें, या उसे हटाएँ।
problem-ladder-goes-down = { $from } से { $to } की सीढ़ी नीचे जाती है।
problem-snake-goes-up = { $from } से { $to } का साँप ऊपर जाता है।
problem-wrong-way-advice = उसके सिरे आपस में बदलें।
problem-snake-on-finish = { $from } से { $to } का साँप मंज़िल से शुरू होता है।
problem-snake-on-finish-advice = वहाँ पहुँची गोटी तो जीत चुकी है: साँप को पहले के किसी खाने से शुरू करें।
problem-snake-ends-off-board = { $from } से { $to } का साँप बोर्ड के बाहर खत्म होता है, पर गोटियाँ 1 से शुरू करती हैं।
problem-snake-ends-off-board-advice = उसे 1 पर खत्म करें, या गोटियों को बोर्ड के बाहर से शुरू करने दें।
problem-shared-start = { $square } से दो कड़ियाँ शुरू होती हैं।
problem-shared-start-advice = एक खाने से एक ही सीढ़ी या साँप शुरू हो सकता है: एक को खिसकाएँ या हटाएँ।
problem-chain-loop = सिलसिला चालू हो, तो गोटी हमेशा { $squares } के चक्कर में घूमती रहेगी।
problem-chain-too-long = एक सिलसिले में अधिकतम { $most } कड़ियाँ हो सकती हैं, पर यह और लंबा है: { $squares }।
problem-chain-advice = इनमें से कोई सिरा खिसकाएँ, या सिलसिला बंद करें।

problem-words-off-board = खाना नंबर { $square } पर शब्द हैं, पर बोर्ड 1 से { $finish } तक है।
problem-words-off-board-advice = वे शब्द कहीं और रखें या हटाएँ, या पंक्तियाँ या कॉलम जोड़ें।
problem-words-differ = खाना नंबर { $square } को दो बार अलग-अलग शब्द दिए गए हैं।
problem-words-too-long = खाना नंबर { $square } के शब्दों में { $most } वर्ण तक हो सकते हैं, { $count } नहीं।
problem-answer-too-long = खाना नंबर { $square } के उत्तर में { $most } वर्ण तक हो सकते हैं, { $count } नहीं।
problem-answer-without-question = खाना नंबर { $square } पर उत्तर है, पर सवाल नहीं।
problem-answer-without-question-advice = खाने के शब्द लिखें, या उत्तर हटाएँ।

problem-player-count = खेल में 1 से { $most } खिलाड़ी हो सकते हैं, { $given } नहीं।
problem-name-empty = खिलाड़ी का नाम ज़रूरी है।
problem-name-too-long = खिलाड़ी के नाम में 1 से { $most } वर्ण हो सकते हैं, { $given } नहीं।
problem-name-twice = नाम { $name } दो बार दिया गया है।
problem-name-twice-advice = हर खिलाड़ी को अलग नाम दें।
problem-no-such-player = { $name } नाम का कोई खिलाड़ी नहीं है।
problem-no-such-player-advice = जिस उदाहरण में यह नाम है उसे बदलें, या खिलाड़ी को फिर जोड़ें।

problem-die-faces = पासे में 1 से { $most } फलक हो सकते हैं, { $given } नहीं।
problem-face-range = फलक पर 1 से { $most } तक का अंक हो सकता है, { $given } नहीं।
problem-doubles-with-one-die = एक पासे से जोड़ी नहीं आ सकती।
problem-doubles-with-one-die-advice = दो पासों से खेलें, या एक और दाँव के लिए कोई दूसरा नियम चुनें।
problem-roll-again-impossible = { $roll } आ ही नहीं सकता, इसलिए उस पर एक और दाँव नहीं मिल सकता।
problem-enter-impossible = { $roll } आ ही नहीं सकता, इसलिए उस पर कोई गोटी नहीं खुल सकती।
problem-impossible-roll-advice = यह नियम बदलें, या पासे बदलें।
problem-every-roll-again = हर दाँव पर एक और दाँव मिलता है, इसलिए बारी कभी खत्म नहीं होगी।
problem-every-roll-again-advice = कम से कम एक दाँव ऐसा रखें जिससे बारी खत्म हो।
problem-enter-from-one = गोटियाँ 1 से शुरू करती हैं, इसलिए उन्हें खोलने के लिए कोई दाँव नहीं चाहिए।
problem-enter-from-one-advice = गोटियों को बोर्ड के बाहर से शुरू करने दें, या किसी भी दाँव पर खुलने दें।
problem-bounce-off-board = जिस बोर्ड की मंज़िल { $finish } है, उस पर { $roll } आने से गोटी लौटकर बाहर जा सकती है।
problem-bounce-off-board-advice = बड़ा बोर्ड या छोटा पासा लें, या मंज़िल से आगे जाने का कोई दूसरा नियम चुनें।

problem-scenario-count = खेल में अधिकतम { $most } उदाहरण हो सकते हैं, { $given } नहीं।
problem-too-many-rolls = उदाहरणों के कुल दाँव { $most } की सीमा से ज़्यादा हैं।
problem-roll-needs-one-face = एक पासे के साथ, दाँव में एक अंक होता है।
problem-roll-needs-two-faces = दो पासों के साथ, दाँव में दो अंक होते हैं।
problem-face-not-on-die = { $faces } वाले पासे पर { $face } नहीं होता।
problem-rolls-advice = उदाहरण के दाँव बदलें, या पासे बदलें।
problem-place-off-board = { $square } बोर्ड के बाहर है; बोर्ड की मंज़िल { $finish } है।
problem-staged-past-finish = गोटी वहाँ नहीं रखी जा सकती: { $square } मंज़िल ({ $finish }) से आगे है।
problem-staged-on-finish = गोटी मंज़िल पर नहीं रखी जा सकती: वह तो जीत चुकी होगी।
problem-staged-on-zero = गोटियाँ 1 से शुरू करती हैं, इसलिए खाना 0 नहीं है।
problem-staged-advice = { $first } से { $last } तक का कोई खाना चुनें।
problem-practice-without-scenarios =
    अभ्यास उदाहरणों के लिए है, और इस खेल में कोई उदाहरण नहीं है, इसलिए इसके पेज पर अभ्यास नहीं होगा।
problem-worksheet-without-scenarios = वर्कशीट उदाहरणों से बनती है, और इस खेल में कोई उदाहरण नहीं है।
problem-worksheet-without-scenarios-advice = “पाठ” में एक उदाहरण जोड़ें।

problem-game-too-large = इस खेल की फ़ाइल { $megabytes } MB की होगी, और इतनी बड़ी फ़ाइल दोबारा नहीं खुल सकती।
problem-page-too-large = यह पेज { $megabytes } MB का होगा, और इतना बड़ा पेज दोबारा नहीं खुल सकता।
problem-size-advice = सबसे लंबे टेक्स्ट छोटे करें, या कम उदाहरण रखें।
problem-too-large-to-mail =
    यह पेज { $megabytes } MB का है, और शायद ईमेल से न जा सके: कई सर्वरों की सीमा { $most } MB है।
problem-too-large-to-mail-advice = इसका लिंक भेजें, या इसके टेक्स्ट और उदाहरण छोटे करें।

## Reading a sheet

problem-sheet-read = सीढ़ियाँ: { $ladders }। साँप: { $snakes }। शब्दों वाले खाने: { $worded }।
problem-sheet-unread-columns = ये कॉलम नहीं पढ़े गए: { $columns }।
problem-sheet-unread = यह नहीं पढ़ा गया: { $text }।
problem-sheet-size-assumed =
    आकार नहीं दिया गया था, इसलिए बोर्ड { $side } गुणा { $side } का है। आप इसकी पंक्तियाँ और कॉलम बदल सकते हैं।
problem-sheet-encoding =
    हो सकता है कुछ अक्षर गलत पढ़े गए हों। अगर आपने { $text } नहीं लिखा था, तो शीट को .xlsx में सेव करके खोलें।
problem-sheet-ends-on-zero =
    यह 0 पर खत्म होता है, इसलिए यह शुरुआत पर लौटाने वाला साँप है। बिना साँप के खाने के लिए अंत खाली छोड़ें।
problem-sheet-no-board =
    किसी पंक्ति में खाने का नंबर नहीं है। हर सीढ़ी या साँप को एक पंक्ति दें, जिसमें उसकी शुरुआत और अंत दो सेल में हों।
problem-sheet-unclear =
    यह साफ़ नहीं है कि किस कॉलम में क्या है। उनके ऊपर एक बार “से”, “तक” और “शब्द” लिखें, और हर सीढ़ी या साँप को अलग
    पंक्ति दें।
problem-sheet-not-a-square = { $text } किसी खाने का नंबर नहीं है। सिर्फ़ उसके अंक लिखें।
problem-sheet-no-square = वह खाना नहीं दिया गया है जहाँ से यह शुरू होता है।
problem-sheet-no-end = वह खाना नहीं दिया गया है जहाँ यह खत्म होता है।
problem-sheet-no-kind = यह नहीं लिखा है कि यह सीढ़ी है या साँप। यह हर पंक्ति में लिखें।
problem-sheet-differ = एक ही जगह के लिए { $first } और { $second } दोनों दिए गए हैं। इनमें से एक रखें।
problem-sheet-reformatted =
    स्प्रेडशीट ने इसे तारीख या संख्या बना दिया है: { $text }। सेल का फ़ॉर्मैट टेक्स्ट करें, और इसे फिर से लिखें।
problem-sheet-formula = इस फ़ॉर्मूले का कोई मान नहीं है। इसे ठीक करके शीट फिर से सेव करें, या इसकी जगह मान लिख दें।
problem-sheet-open-quote = यहाँ उद्धरण चिह्न शुरू होता है, पर बंद नहीं होता।
problem-sheet-other-form =
    इस तरह की फ़ाइल पढ़ी नहीं जा सकती। बोर्ड को स्प्रेडशीट में लिखें, और उसे बिना पासवर्ड के .xlsx या .ods में सेव करें।
problem-sheet-too-large = यह पढ़ने के लिए बहुत बड़ा है। सिर्फ़ बोर्ड के सेल एक नई स्प्रेडशीट में कॉपी करें।
problem-file-empty = इसमें कुछ भी नहीं है।
problem-page-without-game =
    इसमें कोई खेल नहीं है। पोस्टर, वर्कशीट या चित्र दोबारा नहीं खोले जा सकते: खेलने का पेज या खेल फ़ाइल खोलें।

## What a move can show

problem-event-pass = सीढ़ी या साँप पर से गुज़रना
problem-event-overshoot = मंज़िल से आगे का दाँव
problem-event-exact = ठीक मंज़िल पर पहुँचना
problem-event-climb = सीढ़ी चढ़ना
problem-event-slide = साँप से फिसलना
problem-event-chain = एक सीढ़ी या साँप से अगले पर जाना
problem-event-no-chain = एक चाल में एक ही सीढ़ी या साँप
problem-event-endpoint = सीढ़ी के ऊपरी सिरे या साँप की पूँछ पर रुकना
problem-event-waiting = गोटी खुलने का इंतज़ार
problem-event-penalty = लगातार तीसरे बोनस वाले दाँव की सज़ा
problem-event-share = एक खाने में दो गोटियाँ
problem-event-six = छह पर एक और दाँव न मिलना
problem-event-again = एक और दाँव
problem-event-win = जीत
problem-event-with-keyword = "{ $keyword }" ({ $name })

## What only playing shows

problem-cannot-be-won = इस बोर्ड पर जीत नहीं हो सकती: { $squares } से मंज़िल ({ $finish }) पर नहीं पहुँचा जा सकता।
problem-live-game-cannot-be-won =
    इस बोर्ड पर लाइव खेल जीता नहीं जा सकता: { $squares } से मंज़िल ({ $finish }) पर नहीं पहुँचा जा सकता।
problem-can-be-trapped = गोटी हमेशा के लिए फँस सकती है: { $squares } से मंज़िल ({ $finish }) पर नहीं पहुँचा जा सकता।
problem-trapped-advice =
    लगातार ऐसे साँप ढूँढ़ें जिन्हें कोई दाँव पार न कर सके, या देखें कि कोई दाँव ठीक मंज़िल पर पहुँचाता भी है या नहीं।
problem-trapped-by-overshoot-advice =
    सबसे छोटा दाँव, { $roll }, भी { $square } से मंज़िल के आगे जाता है। मंज़िल से आगे के दाँव को जीत मानें।
problem-nothing-to-play = इस पेज पर खेलने को कुछ नहीं होगा: न कोई उदाहरण, न लाइव खेल।
problem-nothing-to-play-advice = कोई उदाहरण जोड़ें, या लाइव खेल चालू करें।
problem-idle-rolls =
    उदाहरण { $scenario } में चाल { $number } पर { $player } की जीत होती है, जिससे टेप में { $left ->
        [one] { $left } दाँव बच जाता है
       *[other] { $left } दाँव बच जाते हैं
    }।
problem-idle-rolls-advice = टेप को जीत पर खत्म करें।
problem-point-lost = उदाहरण { $scenario } अब { $events } नहीं दिखाता।
problem-point-without-rolls = उदाहरण { $scenario } में अभी कोई दाँव नहीं है, इसलिए वह { $events } नहीं दिखाता।
problem-point-lost-advice = उसे सुधारने पर सबसे मिलते-जुलते ऐसे दाँव मिल जाते हैं जो यह दिखाएँ।
problem-claims-stale = उदाहरण { $scenario } का नतीजा अब उसमें लिखे नतीजे से नहीं मिलता।
problem-claims-stale-advice = बदलाव जान-बूझकर किया हो, तो सुधारने से वह अपडेट हो जाएगा।

## Repairing a scenario

problem-repair-changed = उदाहरण { $scenario } में दाँव नंबर { $number } अब { $old } की जगह { $new } है।
problem-repair-added = उदाहरण { $scenario } में दाँव नंबर { $number } नया है: वह { $new } है।
problem-repair-dropped = उदाहरण { $scenario } में पुराना दाँव नंबर { $number } हटा दिया गया: वह { $old } था।
problem-repair-moved = उदाहरण { $scenario } में { $player } की गोटी अब { $new } से शुरू करती है।
problem-repair-new-tape = उदाहरण { $scenario } के दाँव अब ये हैं: { $rolls }।
problem-repair-refreshed = उदाहरण { $scenario } में अब वही नतीजा लिखा है जो उसके दाँवों से आता है।
problem-repair-not-nearest = उदाहरण { $scenario } के लिए खोज अपनी सीमा पर रुक गई, इसलिए शायद कम बदलावों से भी काम चले।
problem-repair-impossible = उदाहरण { $scenario } { $event } नहीं दिखा सकता। { $why }
problem-repair-impossible-advice = बोर्ड या नियम बदलें, या इसे उदाहरण में दिखाई जाने वाली बातों से हटाएँ।
problem-repair-wrong-order =
    उदाहरण { $scenario } दिए गए क्रम में, { $earlier } दिखाने के बाद, { $event } नहीं दिखा सकता।
problem-repair-wrong-order-advice = उनका क्रम बदलें, या उन्हें दो उदाहरणों में रखें।
problem-repair-gave-up = खोज रुकने तक उदाहरण { $scenario } { $events } नहीं दिखा पाया, हालाँकि शायद यह संभव हो।
problem-repair-gave-up-advice =
    उदाहरण को छोटे उदाहरणों में बाँटें, या गोटियों को उस जगह के और पास से शुरू करें जहाँ बात दिखानी है।

problem-why-no-ladder = कोई सीढ़ी नहीं है।
problem-why-no-snake = कोई साँप नहीं है।
problem-why-bare-board = न कोई सीढ़ी है, न साँप।
problem-why-none-meet = कोई सीढ़ी या साँप वहाँ खत्म नहीं होता जहाँ दूसरा शुरू हो।
problem-why-no-chaining = इन नियमों में एक चाल में एक ही सीढ़ी या साँप ले सकते हैं।
problem-why-chaining = इन नियमों में गोटी एक सीढ़ी या साँप से अगले पर चलती रहती है।
problem-why-one-player = सिर्फ़ एक खिलाड़ी है।
problem-why-no-six = कोई दाँव ऐसा नहीं जिसमें अकेले पासे पर 6 आए।
problem-why-extra-rolls = इन नियमों में कुछ दाँवों पर एक और दाँव मिलता है।
problem-why-no-extra-rolls = इन नियमों में किसी दाँव पर एक और दाँव नहीं मिलता।
problem-why-no-penalty = इन नियमों में लगातार तीसरा बोनस वाला दाँव भी बाकी दाँवों की तरह खेला जाता है।
problem-why-free-entry = इन नियमों में गोटी किसी भी दाँव पर खुल जाती है।
problem-why-out-of-reach = कोई गोटी ऐसी चाल तक नहीं पहुँच सकती जो यह दिखाए।

## Laying out a board

problem-design-length = खेल की लंबाई 0 से ज़्यादा और अधिकतम { $most } बारियाँ होनी चाहिए।
problem-design-size =
    2 से { $squares } खानों का बोर्ड जमाया जा सकता है, जिसमें अधिकतम { $side } पंक्तियाँ और { $side } कॉलम हों।
problem-design-too-many = इस बोर्ड पर सीढ़ियाँ और साँप मिलाकर अधिकतम { $most } की जगह है, { $asked } की नहीं।
problem-design-too-many-advice = संख्या घटाएँ, या बड़ा बोर्ड चुनें।
problem-design-too-many-words = { $worded } खानों पर शब्द हैं, और इस बोर्ड में सिर्फ़ { $squares } खाने हैं।
problem-design-too-many-words-advice = बड़ा बोर्ड चुनें, या कुछ शब्द हटाएँ।
problem-design-bounce = { $squares } खानों के बोर्ड पर { $roll } आने से गोटी लौटकर बाहर जा सकती है।
problem-design-bounce-advice = बड़ा बोर्ड, छोटा पासा, या मंज़िल का कोई दूसरा नियम चुनें।
problem-design-too-much-work = इन पासों के साथ जमाने के लिए यह बोर्ड बहुत बड़ा है।
problem-design-too-much-work-advice = छोटा बोर्ड, या कम फलकों वाले पासे चुनें।
problem-design-trapped = इन नियमों में, आज़माई गई हर जमावट में गोटी हमेशा के लिए फँस सकती थी।
problem-design-trapped-advice = मंज़िल से आगे के दाँव को जीत मानें, या ऐसा पासा लें जिस पर 1 आ सके।
problem-design-fewer = इस बोर्ड पर सीढ़ियों और साँपों की भीड़ हो जाती, इसलिए अब उनकी संख्या { $old } की जगह { $new } है।
problem-design-turns-out-of-reach =
    ऐसी कोई जमावट नहीं मिली जिसमें एक गोटी को { $target } बारियाँ लगें। जो मिलीं, उनमें { $least } से { $most } लगती
    हैं।
problem-design-minutes-out-of-reach =
    ऐसी कोई जमावट नहीं मिली जिसमें खेल { $target } मिनट चले। जो मिलीं, उनमें वह { $least } से { $most } मिनट चलता है।
problem-design-shorter-advice = छोटे खेल के लिए छोटा बोर्ड, ज़्यादा सीढ़ियाँ या कम साँप चुनें।
problem-design-longer-advice = लंबे खेल के लिए बड़ा बोर्ड, ज़्यादा साँप या कम सीढ़ियाँ चुनें।
problem-design-finer-advice = ज़्यादा सीढ़ियों और साँपों से बीच की लंबाइयाँ भी मिल सकती हैं।

## The editor

editor-name = बोर्ड एडिटर
editor-window-title = { $title } – बोर्ड एडिटर
editor-cannot-run =
    बोर्ड एडिटर यहाँ नहीं चल सकता। यह फ़ाइल डाउनलोड करें या इसका लिंक माँगें, और इसे Chrome, Edge, Firefox या Safari के
    नए वर्शन में खोलें, जिसमें JavaScript और WebAssembly चालू हों।
editor-private = सब कुछ इसी डिवाइस पर होता है। आप जो भी लिखें या खोलें, वह कहीं नहीं भेजा जाता।
editor-own-language = इस एडिटर की भाषा

## The editor: the top buttons

editor-new = नया
editor-open = खोलें
editor-undo = पहले जैसा
editor-redo = फिर करें
editor-try = आज़माएँ
editor-print = प्रिंट
editor-save = सेव करें

## The editor: waiting and failing

editor-close = बंद करें
editor-cancel = रद्द करें
editor-working = हिसाब लग रहा है…
editor-stop = रोकें
editor-stopped = रोक दिया गया। आपका बोर्ड पहले जैसा है।
editor-too-slow = बहुत देर लग रही थी, इसलिए रोक दिया गया। आपका बोर्ड पहले जैसा है, और अब भी सेव हो सकता है।
editor-failed = एडिटर में कुछ गड़बड़ हो गई। आपका बोर्ड पहले जैसा है, और अब भी सेव हो सकता है।
editor-needs-numbers = यहाँ सिर्फ़ संख्याएँ लिखें।
editor-needs-whole-number = यहाँ पूर्ण संख्या लिखें।

## The editor: beginning

editor-start-heading = नया बोर्ड शुरू करें
editor-preset-empty-title = खाली बोर्ड
editor-preset-empty = खुद बनाएँ, या एडिटर से बनवाएँ।
editor-preset-habits = छोटा बोर्ड, जिसके खानों पर शब्द और सवाल हैं।
editor-preset-classic = सौ खाने, खेलने के लिए तैयार।
editor-preset-chutes = एक जानी-मानी जमावट, संभावनाओं के चार्ट के साथ।
editor-preset-lesson = छोटा पाठ, जो एक-एक करके नियम दिखाता है।
editor-paste = या स्प्रेडशीट से सेल पेस्ट करें
editor-paste-about =
    हर सीढ़ी या साँप के लिए एक पंक्ति: शुरू होने का खाना, खत्म होने का खाना, और चाहें तो उन दोनों खानों के शब्द।
editor-paste-list = सादी सूची भी चलेगी: हर पंक्ति में एक शब्द, या दो कॉलम में सवाल और उसका जवाब।
editor-paste-read = इन सेल से बोर्ड बनाएँ
editor-choose-file = सेव किया पेज या स्प्रेडशीट खोलें…
editor-drop = सेव किया पेज, खेल फ़ाइल या स्प्रेडशीट खोलने के लिए उसे यहाँ छोड़ें।
editor-pasted = पेस्ट किया टेक्स्ट
editor-opened = यह रहा आपका खोला हुआ बोर्ड। “पहले जैसा” दबाने से पिछला बोर्ड वापस आ जाएगा।
editor-list-spread =
    सूची में खानों के नंबर नहीं थे, इसलिए उसके शब्द एक नए बोर्ड पर फैला दिए गए हैं। “पहले जैसा” दबाने से पिछला बोर्ड
    वापस आ जाएगा।
editor-open-failed = { $name } को खोला नहीं जा सका। आपका बोर्ड पहले जैसा है।
editor-paste-failed = पेस्ट किया टेक्स्ट बोर्ड के रूप में पढ़ा नहीं जा सका। आपका बोर्ड पहले जैसा है।
editor-at-line = लाइन { $line }: { $problem }
editor-at-row = पंक्ति { $row }: { $problem }
editor-at-cell = पंक्ति { $row }, कॉलम { $column }: { $problem }
editor-drafts = इस ब्राउज़र में बिना सेव किए ड्राफ़्ट
editor-draft-discard = मिटाएँ
editor-draft-discard-sure = ड्राफ़्ट “{ $title }” हमेशा के लिए मिटाएँ?
editor-resumed = यह रहा वह ड्राफ़्ट जिस पर आपका काम चल रहा था। यह अभी सेव नहीं हुआ है।
editor-other-drafts = इस ब्राउज़र में और भी ड्राफ़्ट हैं जो सेव नहीं हुए हैं। उनकी सूची “नया” में है।

## The editor: the board

editor-title = खेल का शीर्षक
editor-board = बोर्ड
editor-hint-draw =
    एक खाने से दूसरे खाने तक खींचें: सीढ़ी के लिए ऊपर, साँप के लिए नीचे। किसी सिरे को खिसकाने के लिए उसे खींचें।
editor-hint-connect = अब दूसरा सिरा चुनें: सीढ़ी के लिए ऊपर, साँप के लिए नीचे।
editor-hint-move = अब वह खाना चुनें जहाँ यह सिरा ले जाना है।
editor-hint-keys = तीर की कुंजियों से खाना चुनें। Enter से उस पर लिखें, और Delete से उसकी सीढ़ी या साँप हटाएँ।
editor-square-heading = खानों पर शब्द
editor-square-none = किसी खाने पर लिखने या उसकी सीढ़ी या साँप बदलने के लिए उसे बोर्ड पर चुनें।
editor-clear-words = सभी खानों के शब्द मिटाएँ
editor-square = खाना { $square }
editor-square-start = शुरुआत की जगह
editor-square-text = शब्द या सवाल
editor-square-answer = सवाल हो, तो छिपा हुआ उत्तर
editor-ladder = { $from } से { $to } की सीढ़ी
editor-snake = { $from } से { $to } का साँप
editor-connect = यहाँ से सीढ़ी या साँप जोड़ें
editor-move-end = यह सिरा खिसकाएँ
editor-remove = हटाएँ
editor-removed = हटाया गया: { $connection }।
editor-now-ladder = अब यह ऊपर जाता है, इसलिए साँप सीढ़ी बन गया है।
editor-now-snake = अब यह नीचे जाती है, इसलिए सीढ़ी साँप बन गई है।
editor-words-traded = खानों { $from } और { $to } के शब्द आपस में बदल गए हैं।
editor-ends-meet = इसका दूसरा सिरा यहीं है। कोई और खाना चुनें।

## The editor: how long a game takes

editor-length-heading = खेल में कितना समय लगता है
editor-length = लगभग { $minutes } मिनट
editor-length-short = एक मिनट से कम
editor-length-usual = हर बारी { $seconds } सेकंड की हो, तो ज़्यादातर खेलों में { $least } से { $most } मिनट लगते हैं।
editor-length-pace = इसमें हर बारी { $seconds } सेकंड की मानी गई है।
editor-length-endless = शायद कभी खत्म न हो
editor-length-unknown = इतना लंबा कि हिसाब न लग सके
editor-minutes = आपके पास कितने मिनट हैं
editor-fit = खेल इतना लंबा बनाएँ
editor-fit-offer = { $rows } गुणा { $columns } के बोर्ड पर बनाएँ
editor-needs-minutes = लिखें कि खेल कितने मिनट चलना चाहिए।
editor-another = दूसरी जमावट
editor-counts = कितनी सीढ़ियाँ और साँप
editor-counts-about = अगली जमावट के लिए। जितने अभी हैं उतने ही रखने हों, तो इन्हें खाली छोड़ें।
editor-ladders = सीढ़ियाँ
editor-snakes = साँप

## The editor: the game

editor-game-heading = बोर्ड और खिलाड़ी
editor-rows = पंक्तियाँ
editor-columns = कॉलम
editor-resize-connections = { $finish } पर खत्म होने वाले बोर्ड में ये सीढ़ियाँ और साँप नहीं समाएँगे: { $list }।
editor-resize-words = { $finish } पर खत्म होने वाले बोर्ड में इन खानों के शब्द नहीं समाएँगे: { $list }।
editor-resize-offer = { $rows } गुणा { $columns } पर नए सिरे से जमाएँ
editor-resized = सीढ़ियाँ, साँप और शब्द अब भी उन्हीं नंबरों पर हैं।
editor-players = खिलाड़ी
editor-player-name = खिलाड़ी { $number } का नाम
editor-game-language = खेल की भाषा
editor-intro = खिलाड़ियों के लिए परिचय

## The editor: the rules

editor-rules-heading = नियम
editor-dice = पासे
editor-dice-one = एक पासा
editor-dice-two = दो पासे
editor-overshoot = जब दाँव मंज़िल से आगे जाए
editor-overshoot-stay = गोटी वहीं रहती है
editor-overshoot-bounce = गोटी पीछे लौटती है
editor-overshoot-win = खिलाड़ी की जीत होती है
editor-roll-again = जिन दाँवों पर एक और दाँव मिले
editor-doubles = जोड़ी
editor-more-rules = और नियम
editor-third = लगातार तीसरा बोनस वाला दाँव
editor-third-play = बाकी दाँवों की तरह गिना जाता है
editor-third-void = नहीं गिना जाता
editor-third-undo = पूरी बारी रद्द कर देता है
editor-third-restart = गोटी को शुरुआत पर लौटा देता है
editor-sides = पासे के फलक
editor-faces = पासे के अंक
editor-start = गोटियाँ कहाँ से शुरू करें
editor-start-off-board = बोर्ड के बाहर से
editor-start-on-one = खाना नंबर 1 से
editor-enter-on = जिन दाँवों पर गोटी खुले (कोई न चुनें, तो सब पर)
editor-chain = जहाँ एक सीढ़ी या साँप खत्म हो वहीं दूसरा शुरू हो, तो गोटी चलती रहे

## The editor: lessons

editor-lessons-heading = पाठ
editor-lessons-about = उदाहरण दाँवों का एक तय क्रम है, जो कक्षा को कोई एक बात हर बार एक ही तरह दिखाता है।
editor-scenario-add = उदाहरण जोड़ें
editor-scenario-remove = यह उदाहरण हटाएँ
editor-scenario-gone = वह उदाहरण अब मौजूद नहीं है।
editor-scenario-name = नाम
editor-scenario-shows = इसमें क्या दिखे, क्रम से
editor-scenario-show-more = दिखाने के लिए कुछ जोड़ें…
editor-scenario-show-less = हटाएँ: { $event }
editor-scenario-rolls = दाँव, जैसे 3 1 4
editor-scenario-pairs = दाँव, जैसे 3+1 2+2
editor-needs-pairs = दो पासों के साथ हर दाँव में दो अंक होते हैं, जैसे 3+1।
editor-move = { $name } का { $roll } आया: { $from } से { $to } पर।
editor-scenario-more = टिप्पणी और शुरुआती खाने
editor-scenario-note = कक्षा के लिए टिप्पणी
editor-scenario-first = पहली बारी किसकी
editor-scenario-start = शुरुआती खाने (सामान्य शुरुआत के लिए खाली छोड़ें)
editor-repair = उदाहरण सुधारें
editor-unmended-offer =
    { $count ->
        [one] वह उदाहरण हटाएँ
       *[other] वे उदाहरण हटाएँ
    }
editor-scenarios-misfit = उदाहरणों में ऐसे दाँव, खाने या खिलाड़ी हैं जो इस बदलाव से हट जाएँगे।
editor-scenarios-misfit-offer = बदलें और उदाहरण सुधारें
editor-page = पेज पर क्या-क्या हो
editor-page-live = लाइव खेल, रैंडम दाँवों के साथ
editor-page-practice = अभ्यास: उदाहरण की हर चाल का अनुमान लगाना
editor-page-odds = बोर्ड की संभावनाओं के चार्ट

## The editor: trying and saving

editor-preview = पेज, जैसा खिलाड़ियों को दिखेगा
editor-preview-about = यह असली पेज है। यहाँ खेलने से कुछ नहीं बदलता।
editor-back = बोर्ड पर लौटें
editor-share-heading = सेव और शेयर करें
editor-kept-saved = सेव करने को कुछ नया नहीं है। सेव किया पेज ही आपकी असली कॉपी है: फिर बदलने के लिए उसे यहाँ खोलें।
editor-kept-draft = अभी सेव नहीं हुआ। यह ब्राउज़र फ़िलहाल ड्राफ़्ट रखता है, पर सेव किया पेज ही आपकी असली कॉपी है।
editor-kept-nowhere = अभी सेव नहीं हुआ, और यह ब्राउज़र ड्राफ़्ट नहीं रख सकता। सेव किया पेज ही आपकी असली कॉपी है।
editor-saved = डाउनलोड फ़ोल्डर में { $name } ढूँढ़ें।
editor-saved-whole = डाउनलोड फ़ोल्डर में { $name } ढूँढ़ें। यही आपकी असली कॉपी है: फिर बदलने के लिए इसे यहाँ खोलें।
editor-saved-instead = पेज नहीं बन सका, इसलिए आपका काम खेल फ़ाइल { $name } में सेव किया गया, जो यहाँ खुलती है।
editor-export-page = खेलने का पेज
editor-export-page-about = इसे अटैचमेंट के रूप में भेजें। iPhone या iPad के लिए इसे ऑनलाइन रखें और लिंक भेजें।
editor-export-poster = पोस्टर
editor-export-poster-about = इसे खोलकर प्रिंट करें, या भेजने के लिए PDF में प्रिंट करें।
editor-export-worksheet = वर्कशीट
editor-export-worksheet-about = भरने के लिए उदाहरण, उत्तरमाला के साथ। इसे प्रिंट करें।
editor-export-scorm = SCORM पैकेज
editor-export-scorm-about = इसे अनज़िप किए बिना अपने कोर्स प्लैटफ़ॉर्म पर अपलोड करें।
editor-export-svg = चित्र
editor-export-svg-about = सिर्फ़ बोर्ड, स्लाइड या दस्तावेज़ में लगाने के लिए।
editor-export-game = खेल फ़ाइल
editor-export-game-about = सादे टेक्स्ट में खेल, किसी दूसरे लेखक को भेजने के लिए।
editor-export-more = और तरह की फ़ाइलें
editor-export-iframe = वेबसाइट के लिए कोड
editor-export-iframe-about = इसका टेक्स्ट अपनी साइट में पेस्ट करें, और पेज को उसके साथ अपलोड करें।
editor-export-matrix = ट्रांज़िशन मैट्रिक्स
editor-export-matrix-about = एक बारी की संभावनाओं की तालिका, स्प्रेडशीट या प्रोग्राम के लिए।
