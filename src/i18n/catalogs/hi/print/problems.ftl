problem-cards-without-deck = इस खेल में सवालों की गड्डी नहीं है, इसलिए प्रिंट करने को कोई कार्ड नहीं है।
problem-cards-without-deck-advice = खेल में कुछ सवाल जोड़ें। खानों वाले सवाल पोस्टर पर हैं।
problem-copies-count = इस वर्कशीट के सेट में 1 से { $most } शीट हो सकती हैं, { $asked } नहीं।
problem-copies-all =
    उन्हीं घटनाओं और लगभग उतने ही दाँवों वाली अलग-अलग शीटों की संख्या सिर्फ़ { $found } है, इसलिए उतनी ही बनाई गईं,
    { $asked } नहीं।
problem-copies-found =
    उन्हीं घटनाओं और लगभग उतने ही दाँवों वाली जो अलग-अलग शीटें मिलीं, उनकी संख्या सिर्फ़ { $found } है, इसलिए उतनी ही
    बनाई गईं, { $asked } नहीं।
problem-copies-advice = ज़्यादा दाँवों या कम घटनाओं वाले उदाहरण से ज़्यादा शीट बन सकती हैं।

problem-sheets-count =
    पोस्टर में शीटों की 1 से { $most } पंक्तियाँ और 1 से { $most } कॉलम हो सकते हैं, { $rows } × { $columns } नहीं।
problem-sheets-wasted = कम शीटों पर भी बोर्ड इतना ही बड़ा बनेगा: पंक्तियाँ { $rows }, कॉलम { $columns }।
problem-words-listed =
    { $count ->
        [one] { $count } खाने के शब्द उसमें नहीं आते, इसलिए वे पोस्टर की शब्दों की सूची में हैं।
       *[other] { $count } खानों के शब्द उनमें नहीं आते, इसलिए वे पोस्टर की शब्दों की सूची में हैं।
    }
problem-words-listed-paper-advice = A3 कागज़ पर या कई शीटों पर प्रिंट करने से सब आ जाएँगे।
problem-words-listed-sheets-advice = { $rows } × { $columns } शीटों पर प्रिंट करने से सब आ जाएँगे।
problem-words-listed-advice = शब्द कम करें। बड़ा कागज़ या ज़्यादा शीटें भी मदद कर सकती हैं।
problem-page-is-for-paper =
    { $name } पोस्टर, वर्कशीट या कार्ड है, जिसे snakes ने प्रिंट करने के लिए बनाया है। ऐसी फ़ाइल में खेल नहीं होता।
problem-page-is-for-paper-advice = इसकी जगह खेलने का पेज लें: खेल सिर्फ़ उसी में होता है।

problem-homework-without-answers = होमवर्क के लिए ऐसा लाइव खेल चाहिए, जो तय सही जवाब वाले सवाल पूछे।
problem-homework-without-answers-advice = सवालों के जवाब लिखें, नियमों में सवाल पूछना चालू करें, और लाइव खेल चालू करें।
