## Practice

practice-offer = अभ्यास: हर दाँव का नतीजा बताएँ
practice-question = { $actor } की गोटी { $from } पर है और { $faces } आया है।
practice-question-right = { $actor } की गोटी { $from } पर है, { $faces } आया है, और सवाल का जवाब सही है।
practice-question-wrong = { $actor } की गोटी { $from } पर है, { $faces } आया है, और सवाल का जवाब गलत है।
practice-field = गोटी कहाँ पहुँचेगी? लिखें या छुएँ
practice-opening = बताएँ कि इस चाल के बाद { $actor } की गोटी कहाँ होगी, फिर जाँचने के लिए “फेंकें” दबाएँ।
practice-skip = छोड़ें
practice-afresh = नए सिरे से शुरू करें
practice-begun-afresh = स्कोर मिटा दिया गया।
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
practice-miss-returned = { $guess } नहीं, क्योंकि गलत जवाब के बाद गोटी वहीं लौटती है जहाँ थी।
practice-miss-safe = { $guess } नहीं, क्योंकि सही जवाब गोटी को पीछे जाने से बचा लेता है।
practice-miss-no-climb = { $guess } नहीं, क्योंकि गलत जवाब के बाद गोटी नहीं चढ़ती।
practice-miss-step-on = { $guess } नहीं, क्योंकि वह खाना गोटी को और आगे भेजता है।
practice-miss-step-back = { $guess } नहीं, क्योंकि वह खाना गोटी को पीछे भेजता है।
practice-miss-passing-step = { $guess } नहीं, क्योंकि खाना उसी गोटी को चलाता है जो उस पर रुके।
practice-miss-one-effect = { $guess } नहीं, क्योंकि गोटी जिस खाने पर पहुँचाई जाती है, वहाँ और कुछ नहीं होता।
practice-seen-before = आपने यह चाल देखी है, इसलिए स्कोर वही रहेगा।
practice-score = पहली बार में सही: { $total } में से { $right }
practice-score-skipped = पहली बार में सही: { $total } में से { $right }; छोड़े: { $skipped }
practice-ending = यह आखिरी दाँव था। पहली बार में सही: { $all } में से { $right }।

course-grade = कोर्स में आपके अंक 100 में से { $grade } हैं।
course-grade-so-far = अब तक आपके 100 में से { $grade } अंक हैं।
course-right-so-far = अब तक सही: { $total } में से { $right }।
course-scenarios-left = खेलना बाकी: { $all } में से { $left }, सबसे पहले “{ $name }”।
course-win-left = इसे पूरा करने के लिए एक खेल आखिर तक खेलें।
course-questions-left = बाकी सवाल: { $all } में से { $left }।
course-take-rest = बाकी के जवाब बिना खेले दें
course-next-question = अगला सवाल
course-alone = सिर्फ़ मैं
course-against-computer = मैं और कंप्यूटर
course-pupil = खिलाड़ी
course-rival = रोबोट
course-complete = आपने इसे पूरा कर लिया है।
course-review = इस बार का काम दर्ज नहीं हो रहा, क्योंकि कोर्स ने इसे सिर्फ़ देखने के लिए खोला है।
course-unreachable =
    आपका काम दर्ज नहीं हो रहा, क्योंकि यह पेज कोर्स से जुड़ नहीं पा रहा। कोर्स में लौटें और इसे वहीं से फिर खोलें।
course-elsewhere =
    यहाँ आपका काम अब दर्ज नहीं हो रहा, क्योंकि आपने यह पेज किसी दूसरे टैब या विंडो में खोला है। वहीं आगे बढ़ें, या कोर्स
    में लौटकर इसे फिर खोलें।
course-failed =
    कोर्स ने आपका ताज़ा काम सेव नहीं किया। इंटरनेट जाँचें और “फिर कोशिश करें” दबाएँ। इससे बात न बने, तो बाद में इसी
    ब्राउज़र में इसे कोर्स से फिर खोलें।
course-retry = फिर कोशिश करें
course-saved = आपका काम सेव हो गया है।

plain-keys = नीचे और ऊपर तीर वाली कुंजियों से आगे और पीछे जाएँ।
plain-cut = यह झलक चाल { $move } पर रुक जाती है। बाकी चालें नीचे की तालिका में हैं।
plain-real-die =
    अभी खेलने के लिए { $dice ->
        [one] एक असली पासा
       *[other] दो असली पासे
    } और हर खिलाड़ी के लिए एक गोटी लें, और नीचे दिए नियम मानें।
