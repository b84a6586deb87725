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
editor-undo = अनडू
editor-redo = रीडू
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
editor-fix = ठीक करें
editor-needs-numbers = यहाँ सिर्फ़ संख्याएँ लिखें।
editor-needs-whole-number = यहाँ पूर्ण संख्या लिखें।
editor-needs-number-between = यहाँ { $least } से { $most } तक की कोई पूर्ण संख्या लिखें।

## The editor: beginning

editor-start-heading = नया बोर्ड शुरू करें
editor-preset-empty-title = खाली बोर्ड
editor-preset-empty = खुद बनाएँ, या एडिटर से बनवाएँ।
editor-preset-habits = छोटा बोर्ड, जिसके खानों पर शब्द और सवाल हैं।
editor-preset-quiz = तीस सवाल। सही जवाब से चाल पक्की होती है।
editor-preset-speaking = बातचीत के विषय, और आगे या पीछे भेजने वाले खाने।
editor-preset-classic = सौ खाने, खेलने के लिए तैयार।
editor-preset-chutes = एक जानी-मानी जमावट, संभावनाओं के चार्ट के साथ।
editor-preset-lesson = छोटा पाठ, जो एक-एक करके नियम दिखाता है।
editor-paste-about =
    हर सीढ़ी या साँप के लिए एक पंक्ति: शुरू होने का खाना, खत्म होने का खाना, और चाहें तो उन दोनों खानों के शब्द।
editor-paste-list = सादी सूची भी चलेगी: हर पंक्ति में एक शब्द, या दो कॉलम में सवाल और उसका जवाब।
editor-choose-file = सेव किया पेज या स्प्रेडशीट खोलें…
editor-drop = सेव किया पेज, खेल फ़ाइल या स्प्रेडशीट खोलने के लिए उसे यहाँ छोड़ें।
editor-pasted = पेस्ट किया टेक्स्ट
editor-opened = यह रहा आपका खोला हुआ बोर्ड। “अनडू” दबाने से पिछला बोर्ड वापस आ जाएगा।
editor-list-spread =
    सूची में खानों के नंबर नहीं थे, इसलिए उसके शब्द एक नए बोर्ड पर फैला दिए गए हैं। “अनडू” दबाने से पिछला बोर्ड वापस आ
    जाएगा।
editor-open-failed = { $name } को खोला नहीं जा सका। आपका बोर्ड पहले जैसा है।
editor-paste-failed = पेस्ट किया टेक्स्ट बोर्ड के रूप में पढ़ा नहीं जा सका। आपका बोर्ड पहले जैसा है।
editor-at-line = लाइन { $line }: { $problem }
editor-at-row = पंक्ति { $row }: { $problem }
editor-at-cell = पंक्ति { $row }, कॉलम { $column }: { $problem }
editor-drafts = इस ब्राउज़र में बिना सेव किए ड्राफ़्ट
editor-draft-undone = “अनडू” दबाने से पहले का रूप, { $time }
editor-draft-synopsis = { $rows } × { $columns } · प्रश्न: { $questions } · चित्र: { $pictures }
editor-draft-discard = मिटाएँ
editor-draft-discard-sure = ड्राफ़्ट “{ $title }” हमेशा के लिए मिटाएँ?
editor-resumed = यह रहा वह ड्राफ़्ट जिस पर आपका काम चल रहा था। यह अभी सेव नहीं हुआ है।
editor-other-drafts = इस ब्राउज़र में और भी ड्राफ़्ट हैं जो सेव नहीं हुए हैं। उनकी सूची “नया” में है।

## The editor: the board

editor-title = खेल का शीर्षक
editor-board = बोर्ड
editor-hint-draw =
    एक खाने से दूसरे खाने तक खींचें: सीढ़ी के लिए ऊपर, साँप के लिए नीचे। किसी सिरे को खिसकाने के लिए उसे खींचें।
editor-hint-touch = किसी खाने पर लिखने के लिए उसे छुएँ। सीढ़ी या साँप बनाने या खिसकाने के लिए दबाकर रखें, फिर खींचें।
editor-hint-connect = अब दूसरा सिरा चुनें: सीढ़ी के लिए ऊपर, साँप के लिए नीचे।
editor-hint-move = अब वह खाना चुनें जहाँ यह सिरा ले जाना है।
editor-hint-keys = तीर की कुंजियों से खाना चुनें। Enter से उस पर लिखें, और Delete से उसकी सीढ़ी या साँप हटाएँ।
editor-square-heading = शब्द और चित्र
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
editor-words-traded = खाना नंबर { $from } और { $to } के शब्द आपस में बदल गए हैं।
editor-words-stay = खाना नंबर { $square } के शब्द अपनी जगह पर ही रहेंगे।
editor-off-the-board = वहाँ इसका एक सिरा बोर्ड से बाहर हो जाएगा।
editor-ends-meet = इसका दूसरा सिरा यहीं है। कोई और खाना चुनें।

editor-action = यहाँ रुकने पर
editor-action-none = कुछ नहीं होता
editor-action-on = आगे जाएँ
editor-action-back = पीछे जाएँ
editor-action-steps = कितने खाने
editor-action-start = शुरुआत पर लौटें
editor-action-miss = एक बारी छोड़ें
editor-action-again = फिर से फेंकें
editor-action-on-by =
    { $count ->
        [one] { $count } खाना
       *[other] { $count } खाने
    } आगे जाएँ
editor-action-back-by =
    { $count ->
        [one] { $count } खाना
       *[other] { $count } खाने
    } पीछे जाएँ
editor-action-idle = सिर्फ़ शब्दों से चाल नहीं बदलती। क्या यह खाना वही करे जो इस पर लिखा है?
editor-action-offer = लागू करें: { $action }
editor-actions-idle = सिर्फ़ शब्दों से चाल नहीं बदलती। ये खाने अभी वह नहीं करते जो इन पर लिखा है: { $list }।
editor-actions-offer = लागू करें

editor-show-board = बोर्ड
editor-questions = सवाल
editor-cards-none = अभी कोई सवाल नहीं है। सवाल जोड़ें, फिर चाल पक्की करने के लिए सही जवाब देना होगा।
editor-cards-bring = क्या वे किसी दस्तावेज़ या स्प्रेडशीट में हैं? उन्हें इस पेज पर पेस्ट करें, या “खोलें” दबाएँ।
editor-cards-find = सवाल खोजें
editor-cards-none-found = किसी सवाल में ये शब्द नहीं हैं।
editor-cards-unfinished = इन सवालों में टेक्स्ट या सही जवाब नहीं है: { $list }।
editor-card-add = सवाल जोड़ें
editor-card-new = नया सवाल
editor-card-text = सवाल
editor-card-answer = सही जवाब
editor-card-wrong = गलत विकल्प, हर पंक्ति में एक
editor-card-also = दूसरे मान्य जवाब, हर पंक्ति में एक
editor-square-choices = विकल्प और दूसरे जवाब
editor-card-chosen = खिलाड़ी सही जवाब और गलत विकल्पों में से चुनते हैं, जिनका क्रम बदल दिया जाता है।
editor-card-typed = गलत विकल्प न हों, तो खिलाड़ी जवाब लिखते हैं या बोलकर बताते हैं।
editor-card-judged = आपने सही जवाब न लिखा हो, तो कक्षा तय करती है कि खिलाड़ी का जवाब ठीक है या नहीं।
editor-card-chosen-in-order = खिलाड़ी सही जवाब और गलत विकल्पों में से चुनते हैं, जो आपके क्रम में ही रहते हैं।
editor-card-keeps-order = विकल्प मेरे क्रम में ही रखें
editor-card-answer-place = सही जवाब की जगह
editor-card-answer-first = सबसे पहले
editor-card-answer-after = “{ $choice }” के बाद
editor-card-exact = सिर्फ़ हूबहू वर्तनी मानें, बड़े अक्षरों और मात्राओं समेत
editor-card-within = संख्या में इतना अंतर चलेगा
editor-card-explanation = जवाब की व्याख्या, अगर चाहें
editor-card-accept-halves = { $list } को अलग-अलग भी सही मानें
editor-card-try = कोई जवाब वैसे लिखकर देखें, जैसे खिलाड़ी लिखेगा
editor-card-try-right = सही।
editor-card-try-again = लगभग सही। खिलाड़ी को इस संकेत के साथ एक और मौका मिलता है:
editor-card-try-wrong = गलत।
editor-card-place = क्रमांक
editor-card-up = ऊपर करें
editor-card-down = नीचे करें
editor-card-removed = सवाल { $number } हटाया गया: { $text }
editor-ask = सवाल कब पूछें?
editor-ask-landings = हर खाने पर
editor-ask-landings-about = गलत जवाब से चाल वापस होती है। सही जवाब साँप से बचाता है।
editor-ask-connections = सिर्फ़ सीढ़ियों और साँपों पर
editor-ask-connections-about = सही जवाब सीढ़ी चढ़ाता है, या साँप से बचाता है।
editor-ask-never = कभी नहीं
editor-ask-never-about = फ़ैसला सिर्फ़ पासा करता है।
editor-ask-own = जिस खाने में सवाल के साथ जवाब भी लिखा हो, वहाँ वही सवाल पूछा जाता है।

## The editor: how long a game takes

editor-length-heading = खेल में कितना समय लगता है
editor-length = लगभग { $minutes } मिनट
editor-length-short = एक मिनट से कम
editor-length-usual = हर बारी { $seconds } सेकंड की हो, तो ज़्यादातर खेलों में { $least } से { $most } मिनट लगते हैं।
editor-length-pace = इसमें हर बारी { $seconds } सेकंड की मानी गई है।
editor-length-pace-asking =
    इसमें हर बारी { $seconds } सेकंड और हर सवाल { $question } सेकंड का माना गया है, और 100 में से { $percent } जवाब सही।
editor-length-asks =
    एक खेल में लगभग { $count ->
        [one] { $count } सवाल पूछा जाता है।
       *[other] { $count } सवाल पूछे जाते हैं।
    }
editor-length-endless = शायद कभी खत्म न हो
editor-length-unknown = इतना लंबा कि हिसाब न लग सके
editor-minutes = आपके पास कितने मिनट हैं
editor-fit = खेल इतने समय का बनाएँ
editor-fit-offer = { $rows } गुणा { $columns } के बोर्ड पर बनाएँ
editor-needs-minutes = लिखें कि खेल कितने मिनट चलना चाहिए।
editor-another = दूसरी जमावट
editor-laid-out = सीढ़ियाँ और साँप नए सिरे से जमाए गए हैं।
editor-counts = कितनी सीढ़ियाँ और साँप
editor-counts-about = अगली जमावट के लिए। जितने अभी हैं उतने ही रखने हों, तो इन्हें खाली छोड़ें।
editor-assume = आपकी कक्षा कितनी तेज़ खेलती है
editor-assume-turn = एक बारी के सेकंड
editor-assume-question = सवाल के अतिरिक्त सेकंड
editor-assume-right = 100 में से सही जवाब
editor-ladders = सीढ़ियाँ
editor-snakes = साँप

## The editor: the game

editor-game-heading = बोर्ड और खिलाड़ी
editor-rows = पंक्तियाँ
editor-columns = कॉलम
editor-resize-connections = { $finish } पर खत्म होने वाले बोर्ड में ये सीढ़ियाँ और साँप नहीं समाएँगे: { $list }।
editor-resize-words = { $finish } पर खत्म होने वाले बोर्ड में इन खानों के शब्द नहीं समाएँगे: { $list }।
editor-resize-actions = { $finish } पर खत्म होने वाले बोर्ड में इन खानों की क्रियाएँ नहीं समाएँगी: { $list }।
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
editor-sides = पासे के फलकों की संख्या
editor-faces = पासे के अंक
editor-start = गोटियाँ कहाँ से शुरू करें
editor-start-off-board = बोर्ड के बाहर से
editor-start-on-one = खाना नंबर 1 से
editor-enter-on = जिन दाँवों पर गोटी खुले (कोई न चुनें, तो सब पर)
editor-chain = जहाँ एक सीढ़ी या साँप खत्म हो वहीं दूसरा शुरू हो, तो गोटी चलती रहे

## The editor: lessons

editor-lessons-heading = पाठ
editor-lessons-about = हर उदाहरण में दाँवों का एक तय क्रम होता है, जो कक्षा को कोई एक बात हर बार एक ही तरह दिखाता है।
editor-scenario-add = उदाहरण जोड़ें
editor-scenario-remove = यह उदाहरण हटाएँ
editor-scenario-gone = वह उदाहरण अब मौजूद नहीं है।
editor-scenario-name = नाम
editor-scenario-shows = इसमें क्या दिखे, क्रम से
editor-scenario-show-more = दिखाने के लिए कुछ जोड़ें…
editor-scenario-show-less = हटाएँ: { $event }
editor-scenario-rolls = दाँव, जैसे 3 1 4
editor-scenario-pairs = दाँव, जैसे 3+1 2+2
editor-scenario-wrong = जिस दाँव के सवाल का जवाब गलत हो, उसके बाद x लगाएँ, जैसे 4x।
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
editor-export-worksheet-about = खाली जगह भरने वाले उदाहरण, उत्तरमाला के साथ। इसे प्रिंट करें।
editor-export-cards = सवालों के कार्ड
editor-export-cards-about = काटने के लिए सवाल, और जवाब अलग से। इसे प्रिंट करें।
editor-export-scorm = SCORM पैकेज
editor-export-scorm-about =
    इसे अनज़िप किए बिना अपने कोर्स प्लैटफ़ॉर्म पर अपलोड करें। वहाँ अधिकतम ग्रेड 100 रखें, और पहला प्रयास ही गिनवाएँ।
editor-export-svg = ड्रॉइंग (SVG)
editor-export-svg-about = सिर्फ़ बोर्ड, हर आकार में साफ़, दस्तावेज़ के लिए।
editor-export-game = खेल फ़ाइल
editor-export-game-about = सादे टेक्स्ट में खेल, किसी दूसरे लेखक को भेजने के लिए।
editor-export-more = और तरह की फ़ाइलें
editor-export-iframe = वेबसाइट के लिए कोड
editor-export-iframe-about = इसका टेक्स्ट अपनी साइट में पेस्ट करें, और पेज को उसके साथ अपलोड करें।
editor-export-matrix = ट्रांज़िशन मैट्रिक्स
editor-export-matrix-about = एक बारी की संभावनाओं की तालिका, स्प्रेडशीट या प्रोग्राम के लिए।
