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

## The rules

rules-heading = नियम
rules-own = ये इस बोर्ड के अपने नियम हैं, किसी कंपनी के नहीं।
rules-connections-heading = कड़ियाँ
rules-live-connections-heading = सीढ़ियाँ और साँप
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
rule-no-bonus-but-squares = एक बारी में एक ही दाँव होता है, पर किसी खास खाने पर एक और दाँव मिल सकता है।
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

rule-live-chains-heading = एक के बाद एक
rule-live-chains-on = जहाँ एक सीढ़ी या साँप खत्म हो, वहीं दूसरा शुरू हो, तो गोटी उससे भी चढ़ती या फिसलती है।
rule-live-chains-off = एक चाल में एक ही सीढ़ी या साँप ले सकते हैं, चाहे जहाँ एक खत्म हो वहीं दूसरा शुरू हो।

rule-actions-heading = खास खाने
rule-steps = इन खानों पर रुकने वाली गोटी आगे या पीछे भेजी जाती है: { $steps }।
rule-step = { $start }→{ $end }
rule-action-start = { $squares } पर रुकने वाली गोटी शुरुआत पर लौटती है।
rule-action-miss = गोटी { $squares } पर रुके, तो इस बारी में और दाँव नहीं मिलता, और अगली बारी छूट जाती है।
rule-action-again = गोटी { $squares } पर रुके, तो एक और दाँव मिलता है।
rule-actions-chain-on = जब तक सीढ़ियाँ, साँप और ये खाने ले जाएँ, गोटी चलती रहती है, और आखिरी खाना भी असर करता है।
rule-actions-chain-off = सीढ़ी, साँप या इनमें से कोई खाना गोटी को जहाँ पहुँचाए, वहाँ और कुछ नहीं होता।

rule-ask-heading = सवाल
rule-ask-connections =
    सीढ़ी के निचले सिरे या साँप के मुँह पर रुकने पर सवाल पूछा जाता है। गोटी सही जवाब पर ही चढ़ती है, और गलत जवाब पर ही
    फिसलती है।
rule-ask-landings =
    हर बार रुकने पर सवाल पूछा जाता है, मंज़िल पर भी। गलत जवाब पर गोटी वहीं लौटती है जहाँ थी। पर नीचे या पीछे भेजने वाले
    खाने पर सही जवाब गोटी को बचा लेता है, और गलत जवाब पर खाना अपना असर करता है।
rule-ask-own-only = सवाल सिर्फ़ उन्हीं खानों पर पूछा जाता है जिनका अपना सवाल है।
rule-ask-wrong = गलत जवाब पर बारी खत्म हो जाती है।

rule-finish-heading = मंज़िल
rule-finish = { $finish } पर पहले पहुँचने वाली गोटी तुरंत जीत जाती है।
rule-overshoot-stay = ठीक मंज़िल पर पहुँचना ज़रूरी है: दाँव मंज़िल से आगे जाए, तो गोटी वहीं रहती है।
rule-overshoot-bounce =
    ठीक मंज़िल पर पहुँचना ज़रूरी है: दाँव मंज़िल से जितना आगे जाए, गोटी उतना पीछे लौटती है, और वही रुकने का खाना है।
rule-live-overshoot-bounce =
    ठीक मंज़िल पर पहुँचना ज़रूरी है: दाँव बड़ा हो, तो मंज़िल तक गिनकर फिर पीछे गिनते हैं, और गोटी वहीं रुकती है।
rule-overshoot-win = ठीक मंज़िल पर पहुँचना ज़रूरी नहीं: दाँव मंज़िल से आगे जाए, तो भी जीत होती है।

rule-traps-heading = फंदे
rule-traps = { $squares } पर रखी गोटी कभी मंज़िल पर नहीं पहुँच सकती, इसलिए हो सकता है कोई न जीते।

rule-chance-heading = संयोग
rule-chance-fixed = दाँव तय हैं, रैंडम नहीं: वे दाँव-सूची से आते हैं, इसलिए खेल हर बार एक जैसा होता है।
rule-chance-both = लाइव खेल के दाँव रैंडम हैं। डेमो के दाँव तय हैं, रैंडम नहीं: वे उसकी दाँव-सूची से आते हैं।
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

move-lands = { $actor } का { $roll } आया और गोटी { $landing } पर रुकी।
move-bounce-lands = { $actor } का { $roll } आया, गोटी मंज़िल से आगे गई और लौटकर { $landing } पर पहुँची।
move-past-finish-lands =
    { $actor } का { $roll } आया और गोटी मंज़िल से आगे गई, जिसे { $landing } पर पहुँचना माना जाता है।
move-right = जवाब सही है!
move-right-safe = जवाब सही है, इसलिए { $actor } की गोटी { $to } पर सुरक्षित रही।
move-right-keeps = जवाब सही है, इसलिए { $actor } की यह चाल पक्की रही!
move-then-rest = इस खाने पर रुकने वाला हर खिलाड़ी एक बारी आराम करता है।
move-wrong = यह सही जवाब नहीं है।
move-wrong-returns = यह सही जवाब नहीं है, इसलिए { $actor } की गोटी { $to } पर लौटी।
move-wrong-no-climb = यह सही जवाब नहीं है, इसलिए { $actor } की गोटी सीढ़ी के नीचे ही रही।
move-then-climb = { $actor } की गोटी सीढ़ी चढ़कर { $to } पर पहुँची।
move-then-slide = { $actor } की गोटी साँप से फिसलकर { $to } पर पहुँची।
move-then-on = इस खाने ने { $actor } की गोटी को आगे { $to } पर भेजा।
move-then-back = इस खाने ने { $actor } की गोटी को पीछे { $to } पर भेजा।
move-then-start = इस खाने ने { $actor } की गोटी को वापस शुरुआत पर भेजा।
move-then-chain = एक खाने से दूसरे पर होते हुए { $actor } की गोटी { $to } पर पहुँची।
move-then-miss = { $actor } की अगली बारी छूटेगी।
move-unused-square = वह खाना अभी कुछ नहीं करता, क्योंकि गोटी वहाँ सीधे दाँव से नहीं पहुँची।

turn-skipped = { $name } की यह बारी छूट गई।
turn-again-square = इस खाने पर एक और दाँव मिलता है, इसलिए फिर { $actor } का दाँव है।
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
cell-none-returned = कोई नहीं; गलत जवाब, इसलिए वापस
cell-none-no-climb = कोई नहीं; गलत जवाब, इसलिए चढ़ाई नहीं
cell-none-safe = कोई नहीं; सही जवाब, इसलिए सुरक्षित
cell-live-waiting = कोई नहीं; गोटी अभी खुली नहीं
cell-live-stay = कोई नहीं; दाँव बड़ा, इसलिए चाल नहीं
cell-live-void = कोई नहीं; लगातार तीसरा, इसलिए चाल नहीं
cell-live-undone = कोई नहीं; लगातार तीसरा, इसलिए बारी रद्द
cell-live-restart = कोई नहीं; लगातार तीसरा, इसलिए वापस शुरुआत पर
cell-none-but = कोई नहीं; { $actions }
cell-step-on = आगे भेजी गई
cell-step-back = पीछे भेजी गई
cell-step-start = शुरुआत पर भेजी गई
cell-miss = एक बारी छूटेगी
cell-extra = एक और दाँव
cell-after-wrong = { $outcome }; गलत जवाब के बाद
cell-answered-right = { $roll }, सही जवाब
cell-answered-wrong = { $roll }, गलत जवाब
cell-bounced = { $tentative }, लौटकर { $landing }
cell-rolls-again = { $roll }, एक और दाँव

## Scenarios

scenario-token = { $name } की गोटी { $square } पर
scenario-one-roll = दाँव { $roll }
scenario-few-rolls = दाँव { $rolls }
scenario-many-rolls = { $count } तय दाँव
scenario-from-start = तय दाँव-सूची, शुरुआत से खेली गई।
scenario-staged-unreached = बनाई गई स्थिति: { $tokens }। मुख्य दाँव-सूची इस स्थिति तक नहीं पहुँचती।
scenario-staged = बनाई गई स्थिति: { $tokens }। गोटियाँ हाथ से रखी गई हैं।
scenario-opening = सूची के तय दाँव एक-एक करके खेलने के लिए “फेंकें” दबाएँ; पहले { $next } की बारी है।
scenario-staged-opening =
    यह डेमो बनाई गई स्थिति से शुरू होता है; खेलने के लिए “फेंकें” दबाएँ; पहले { $next } की बारी है।
scenario-tape = दाँव-सूची: { $rolls }।
scenario-tape-empty = दाँव-सूची खाली है।
scenario-end-winner = अंत में: { $tokens }। { $winner } की जीत हुई।
scenario-end-no-winner = अंत में: { $tokens }। अब { $next } की बारी है। डेमो बिना विजेता के खत्म हुआ।
scenario-onward = अब “{ $name }” खेलें।
scenario-main = मुख्य
scenario-numbered = उदाहरण { $number }
