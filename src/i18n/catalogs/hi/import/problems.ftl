problem-key-two-ways = इसका उत्तर { $text } एक विकल्प का लेबल है और दूसरे का पाठ। लेबल और पाठ दोनों लिखें।
problem-key-contradiction = इसके उत्तर { $text } के हिस्से एक ही विकल्प को नहीं बताते।
problem-key-several = इसके दो अलग-अलग उत्तर दिए गए हैं।
problem-key-list-mismatch = उत्तरों की सूची के क्रमांक प्रश्नों के क्रमांकों से नहीं मिलते।

problem-sheet-other-form = { $name } ऐसे फ़ॉर्मैट में है जो पढ़ा नहीं जाता।
problem-sheet-forms-advice =
    खेल फ़ाइल, पेज, सादा टेक्स्ट, CSV, और बिना पासवर्ड की .xlsx या .ods पढ़ी जाती हैं। हर आइटम या सवाल अलग पंक्ति में
    लिखें, या हर सीढ़ी और साँप को “से” और “तक” हेडर के नीचे एक पंक्ति दें।
problem-not-utf8 = इस फ़ाइल की एन्कोडिंग न UTF-8 है न UTF-16, या यह यहाँ खराब है।
problem-not-utf8-advice = इसे UTF-8 एन्कोडिंग में फिर से सेव करें।
problem-sheet-damaged = { $name } एक खराब या अधूरी वर्कबुक या ज़िप फ़ाइल है।
problem-sheet-save-again-advice = फ़ाइल को स्प्रेडशीट प्रोग्राम में खोलकर फिर से सेव करें।
problem-sheet-empty = { $name } की किसी भी शीट के सेल में कुछ नहीं है।
problem-file-too-large = { $name } का आकार 1 MiB से ज़्यादा है, जो खेल फ़ाइल या टेक्स्ट की सीमा है।
problem-sheet-too-large = { $name } पढ़ने के लिए बहुत बड़ी है। सिर्फ़ खेल वाले सेल नई स्प्रेडशीट में कॉपी करें।
problem-limit-workbook = यह { $most } MiB से बड़ी है, जो वर्कबुक की सीमा है।
problem-limit-unpacked = अनज़िप करने पर यह { $most } MiB से बड़ी हो जाती है, जो वर्कबुक की सीमा है।
problem-limit-parts = इसमें { $most } से ज़्यादा हिस्से हैं, जो वर्कबुक की सीमा है।
problem-limit-elements = इसमें { $most } से ज़्यादा XML एलिमेंट हैं, जो वर्कबुक की सीमा है।
problem-limit-styles = इसकी स्टाइल, फ़ॉन्ट और नाम वर्कबुक की सीमा से ज़्यादा हैं।
problem-limit-cells = इसमें { $most } से ज़्यादा सेल या 1 MiB से ज़्यादा टेक्स्ट है, जो तालिका की सीमाएँ हैं।
problem-limit-range =
    पंक्ति { $row }, कॉलम { $column } तालिका की सीमा से बाहर है: { $rows } पंक्तियाँ, और कॉलम A से { $last } तक।

## Reading a sheet

problem-sheet-read =
    { $name } को बोर्ड के रूप में पढ़ा गया। सीढ़ियाँ: { $ladders }। साँप: { $snakes }। शब्दों वाले खाने: { $worded }।
problem-sheet-deck =
    { $count ->
        [one] { $count } सवाल किसी खाने पर नहीं है, इसलिए गड्डी में जाएगा।
       *[other] { $count } सवाल किसी खाने पर नहीं हैं, इसलिए गड्डी में जाएँगे।
    }
problem-list-read = { $name } को { $count } आइटम की सूची के रूप में पढ़ा गया।
problem-bank-read = { $name } को सवालों के रूप में पढ़ा गया, { $count } कार्ड की गड्डी के लिए।
problem-sheet-columns = कॉलमों में { $uses }।
problem-column-from = { $column } शुरुआत है
problem-column-to = { $column } अंत है
problem-column-bottom = { $column } निचला सिरा है
problem-column-top = { $column } ऊपरी सिरा है
problem-column-square = { $column } खाना है
problem-column-text = { $column } में शब्द हैं
problem-column-end-text = { $column } में अंत के शब्द हैं
problem-column-answer = { $column } जवाब है
problem-column-kind = { $column } प्रकार है
problem-column-action = { $column } क्रिया है
problem-column-question = { $column } सवाल है
problem-column-also = { $column } एक और सही जवाब है
problem-column-choice = { $column } एक विकल्प है
problem-column-explanation = { $column } व्याख्या है
problem-column-picture = { $column } चित्र है
problem-sheet-header = { $text } को हेडर माना गया है।
problem-sheet-hidden-rows = ये पंक्तियाँ शीट में छिपी हैं, इसलिए पढ़ी नहीं गईं: { $rows }।
problem-sheet-hidden-columns = ये कॉलम शीट में छिपे हैं, इसलिए पढ़े नहीं गए: { $columns }।
problem-sheet-passed-over = { $name } की शीट { $first } छोड़ दी गई है, और शीट { $sheet } पढ़ी गई है।
problem-sheet-unread-columns = ये कॉलम नहीं पढ़े गए: { $columns }।
problem-sheet-title = { $text } को शीर्षक माना गया है।
problem-sheet-one-of-several = { $name } की शीट { $sheet } पढ़ी गई है, बाकी शीट नहीं।
problem-sheet-size-assumed = बोर्ड का आकार नहीं दिया गया, इसलिए { $side } × { $side } माना गया है।
problem-sheet-size-advice =
    दूसरे आकार के लिए तालिका के ऊपर दो पंक्तियाँ लिखें, जैसे “पंक्तियाँ, { $side }” और “कॉलम, { $side }”।
problem-sheet-code-page = { $name } UTF-8 में नहीं है, इसलिए एन्कोडिंग { $encoding } मानी गई है।
problem-sheet-encoding = अगर आपने { $text } नहीं लिखा था, तो शीट को .xlsx या .ods में सेव करके उसे खोलें।

problem-sheet-ends-on-zero =
    यह 0 पर खत्म होता है, इसलिए यह शुरुआत पर लौटाने वाला साँप है। बिना साँप के खाने के लिए अंत खाली छोड़ें।
problem-sheet-unknown-kind = प्रकार { $text } न सीढ़ी है न साँप, इसलिए फ़ैसला दिशा से होगा।
problem-sheet-unread = यह नहीं पढ़ा गया: { $text }।
problem-sheet-unread-advice =
    बोर्ड की हर पंक्ति में खाने का नंबर चाहिए। तालिका के ऊपर शीर्षक और आकार व भाषा की पंक्तियाँ पढ़ी जाती हैं, जिनका मान
    अगले सेल में हो।
problem-sheet-stray-cell-advice =
    इसके कॉलम को हेडर दें। अगर यह पिछले सेल का बाकी हिस्सा है, तो उस सेल के शब्द उद्धरण चिह्नों में रखें।
problem-sheet-no-board = { $name } में न कोई बोर्ड मिला, न सूची, न सवाल।
problem-sheet-not-a-square = { $text } किसी खाने का नंबर नहीं है।
problem-sheet-not-a-square-advice = सिर्फ़ खाने के अंक लिखें, बिना चिह्न और दशमलव के।
problem-sheet-no-square = वह खाना नहीं दिया गया है जहाँ से यह शुरू होता है।
problem-sheet-no-end = वह खाना नहीं दिया गया है जहाँ यह खत्म होता है।
problem-sheet-no-kind = इसका प्रकार नहीं लिखा है, इसलिए यह ऊपर भी जा सकता है और नीचे भी।
problem-sheet-no-kind-advice =
    हर पंक्ति में “सीढ़ी” या “साँप” लिखें। मर्ज किया सेल सिर्फ़ अपनी पहली पंक्ति के लिए गिना जाता है।
problem-sheet-wrong-way-advice = दोनों संख्याएँ आपस में बदलें, या प्रकार बदलें।
problem-sheet-differ = एक ही जगह के लिए { $first } और { $second } दोनों दिए गए हैं। इनमें से एक रखें।
problem-sheet-reformatted = यह सेल तारीख या समय बन गया है: { $text }।
problem-sheet-bare-number = यह संख्या { $text } पढ़ी गई है, शीट में चाहे जैसी दिखे।
problem-sheet-reformatted-advice = सेल का फ़ॉर्मैट टेक्स्ट करें, और फिर से लिखें।
problem-sheet-formula = यह एक फ़ॉर्मूला है जिसका मान सेव नहीं हुआ।
problem-sheet-formula-failed = इस फ़ॉर्मूले में गड़बड़ी { $text } आई। इसे ठीक करें, या इसकी जगह मान लिखें।
problem-sheet-not-an-action = { $text } कोई क्रिया नहीं है।
problem-sheet-action-advice = “बारी छोड़ें”, “फिर से फेंकें”, “शुरुआत पर लौटें”, “3 पीछे” या “2 आगे” लिखें।
problem-sheet-sparse = बोर्ड खाना नंबर { $square } तक जाएगा, और उसके खानों में से सिर्फ़ { $used } का इस्तेमाल होगा।
problem-sheet-sparse-advice = अगर ये संख्याएँ खाने हैं, तो इनके ऊपर “से” और “तक”, या “खाना” हेडर लिखें।
problem-sheet-unknown-headers = हेडर { $text } पहचाने नहीं गए, इसलिए कॉलमों में क्या है, यह अंदाज़ा है।
problem-sheet-unknown-columns = कोई हेडर पहचाना नहीं गया, और सवाल और उसके जवाब के अलावा भी कॉलम हैं।
problem-sheet-counts-or-squares = ये संख्याएँ खाने हो सकती हैं, या केवल पंक्तियों की गिनती।
problem-sheet-list-or-questions = कुछ पंक्तियों में उत्तर लगते हैं, इसलिए ये प्रश्न भी हो सकते हैं और सूची भी।
problem-sheet-nothing-to-play = { $name } में खेलने लायक कुछ नहीं है।
problem-sheet-open-quote = यहाँ उद्धरण चिह्न खुला है, जो सेल के अंत में बंद नहीं हुआ।
problem-sheet-open-quote-advice = सेल के अंत में उद्धरण चिह्न लगाएँ, और उसके अंदर के हर चिह्न को दो बार लिखें।
problem-sheet-unclear =
    “से”, “तक”, “शब्द” और “उत्तर” हेडर उनके कॉलमों के ऊपर एक बार लिखें, और हर सीढ़ी, साँप या खाने को अलग पंक्ति दें।
problem-sheet-no-starts = इससे पता नहीं चलता कि शुरू के खाने किस कॉलम में हैं।
problem-sheet-more-numbers = संख्याओं के दो से ज़्यादा कॉलम हैं, और कोई भी दो शुरुआत और अंत हो सकते हैं।
problem-sheet-answer-or-end = { $text } जवाब भी हो सकता है, और वह खाना भी जहाँ जाना है।
problem-sheet-doubtful-end = कॉलम { $text } को उन खानों का कॉलम माना गया है जहाँ जाना है।
problem-sheet-runs-across = यह पंक्ति हेडर से शुरू होती है, यानी तालिका आड़ी है।
problem-sheet-two-lists = ये कॉलम नहीं बताते कि हर सीढ़ी या साँप की शुरुआत और अंत कहाँ है।
problem-sheet-two-meanings = हेडर { $text } का मतलब अलग-अलग भाषाओं में अलग है।
problem-sheet-same-header = हेडर { $second } का मतलब वही है जो { $first } का है।

problem-list-too-long = सूची में अधिकतम { $most } आइटम हो सकते हैं, और यह उससे एक ज़्यादा है।
problem-list-item-too-long = इस आइटम में { $count } अक्षर हैं, और एक खाने में अधिकतम { $most } आते हैं।
problem-list-no-room = सूची में आइटम की संख्या { $count } है, और बोर्ड पर { $room } की जगह है।
problem-bank-banner = हेडर के ऊपर की पंक्तियाँ, { $text } से आगे, छोड़ दी गई हैं।
problem-bank-instructions = इस पंक्ति को निर्देश मानकर छोड़ दिया गया है।
problem-bank-no-answer = { $text } का जवाब नहीं लिखा है, इसलिए फ़ैसला कक्षा करेगी।
problem-bank-headers-advice =
    कॉलमों के ऊपर हेडर लिखें, जैसे “प्रश्न” और “उत्तर”, या “प्रश्न”, “A”, “B”, “C” और “सही उत्तर”।
problem-bank-place-or-text = { $text } खुद सही विकल्प भी हो सकता है, और विकल्पों में उसका क्रम भी।
problem-bank-place-or-text-advice = इस कॉलम का नाम “सही पाठ” या “सही संख्या” रखें।
problem-bank-zero-or-one = { $text } विकल्पों को 0 से भी गिन सकता है और 1 से भी। सही विकल्प का अक्षर या पाठ लिखें।
problem-left-out = { $text } को छोड़ दिया गया है।
problem-left-out-no-question = इसमें सवाल नहीं है।
problem-left-out-none-right = इसमें नहीं लिखा कि कौन-सा जवाब सही है।
problem-left-out-several-right = इसमें कई विकल्प सही हैं, और कार्ड में एक ही होता है।
problem-left-out-not-a-choice = इसका जवाब, { $text }, इसके विकल्पों में नहीं है।
problem-left-out-other-way = इसका उत्तर, { $text }, अपने कॉलम के बाकी उत्तरों की तरह नहीं लिखा है।
problem-left-out-comma =
    इसकी पंक्ति में एक सेल ज़्यादा है, { $text }। अल्पविराम वाले शब्दों को उद्धरण चिह्नों में रखें, या उस कॉलम को शीर्षक
    दें।
problem-left-out-choices = इसमें { $most } से ज़्यादा विकल्प हैं।
problem-left-out-kind = इस तरह का सवाल यह खेल नहीं पूछ सकता, जैसे मिलान या निबंध।
problem-left-out-range = इसके जवाब संख्याएँ होने चाहिए, और सबमें एक जैसी छूट होनी चाहिए।
problem-left-out-long = कार्ड के किसी पाठ में अधिकतम { $most } अक्षर हो सकते हैं।
problem-left-out-media =
    कार्ड अपने सवाल के साथ एक PNG, JPEG, GIF या WebP चित्र दिखाता है, कोई और चित्र, आवाज़ या वीडियो नहीं।
problem-left-out-wildcard = इसके जवाब में * है जो किसी भी पाठ की जगह लेता है, और कार्ड को हर जवाब पूरा चाहिए।
problem-bank-other-feedback = कार्ड में एक ही व्याख्या होती है, इसलिए अलग-अलग जवाबों की बाकी टिप्पणियाँ नहीं रखी गईं।
problem-bank-damaged-xml = यह Moodle XML यहाँ खराब या अधूरा है। सवालों को फिर से एक्सपोर्ट करें।

problem-counted-wrong = { $text } की जगह नीचे की पंक्तियों की गिनती होनी चाहिए, जो { $found } है।
problem-counted-kinds = सूचियाँ ऐसी नहीं हैं कि एक साँपों की हो और एक सीढ़ियों की।
problem-counted-advice =
    गिनती लिखें, फिर उतनी पंक्तियों में शुरुआत और अंत, और फिर दूसरे प्रकार के लिए भी यही। साँप अपने मुँह से शुरू होता
    है।
problem-counted-boards = यहाँ { $boards } बोर्ड बताए गए हैं, पर खेल में एक ही होता है। हर फ़ाइल में एक रखें।
problem-counted-more = यह बोर्ड और उसके खिलाड़ियों के बाद आया है। इसे और इसके नीचे का सब कुछ हटाएँ।
problem-loose-item = इस आइटम में एक शुरुआत और एक अंत चाहिए, या एक खाना और उसके शब्द।
problem-loose-value = { $key } एक ही बार देना है, संख्या या टेक्स्ट के रूप में।
