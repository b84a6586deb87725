## The page and its controls

page-source-comment =
    Yah Saanp-Seedhi ka page hai. Agar aapko iska code dikh raha hai, to file download karke web browser mein kholein.
    Internet ki zaroorat nahin hai.
page-without-script =
    यह सिर्फ़ एक झलक है। पूरे खेल के लिए यह पेज किसी नए वेब ब्राउज़र में खोलें, या फ़ोन पर लिंक से खोलें।

button-roll = फेंकें
button-back = पीछे
button-forward = आगे
button-reset = रीसेट
button-link = इस चाल का लिंक
button-rules = नियम नीचे हैं
button-odds = संभावनाएँ
button-now = ताज़ा चाल पर लौटें

label-positions = गोटियों की जगह
label-tape = दाँव-सूची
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
player-missing = बारी छूटेगी
player-winner = विजेता
banner-winner = { $winner } की जीत हुई!

status-tape-spent = कोई दाँव नहीं बचा: डेमो बिना विजेता के खत्म हुआ।
status-already-won = कोई दाँव नहीं बचा: { $winner } की जीत हुई।
status-taken-back = चाल { $move } वापस ली गई; अब { $next } की बारी है।
status-nothing-to-take-back = वापस लेने के लिए कोई दाँव नहीं है।
status-nothing-to-play-again = दोबारा चलने के लिए कोई दाँव नहीं है।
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
live-looking-back = पिछली चाल: { $all } में से { $move }
live-tape-over = यह आखिरी दाँव था।
live-already-won = { $winner } की जीत हुई! नए खेल के लिए “फिर खेलें” दबाएँ।
kept-heading = आपके पिछले खेल
more-heading = चालें और लिंक
button-full-screen = फ़ुल स्क्रीन
button-leave-full-screen = फ़ुल स्क्रीन बंद करें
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

question-whose = { $name }, आपका सवाल!
question-field = अपना जवाब लिखें
question-check = जाँचें
question-right = सही
question-wrong = थोड़ी चूक
question-go-on = हो गया
question-response = आपका जवाब:
question-last-try = पिछली बार आपका जवाब काफ़ी करीब था। एक बार और कोशिश करें।
question-correction = सही जवाब है: { $answer }।
question-reopened = यह रहा सवाल फिर से। दाँव वापस लेने के लिए एक बार और “पीछे” दबाएँ।
question-marks = { $total } में से { $right }
question-marks-label = सही जवाब
question-list-heading = सवाल
question-missed-heading = दोहराने के लिए सवाल ({ $count })
question-missed-with = { $name } का जवाब: { $response }
question-missed-by = { $name } से चूक हुई
question-print = यह सूची प्रिंट करें
