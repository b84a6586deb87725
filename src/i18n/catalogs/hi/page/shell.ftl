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

plain-keys = नीचे और ऊपर तीर वाली कुंजियों से आगे और पीछे जाएँ।
plain-cut = यह झलक चाल { $move } पर रुक जाती है। बाकी चालें नीचे की तालिका में हैं।
plain-real-die =
    अभी खेलने के लिए { $dice ->
        [one] एक असली पासा
       *[other] दो असली पासे
    } और हर खिलाड़ी के लिए एक गोटी लें, और नीचे दिए नियम मानें।

page-editor-opens-it = यह खेल बदलने के लिए इस फ़ाइल को snakes एडिटर में खोलें।
