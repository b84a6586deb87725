## What is wrong with a game

problem-board-rows = बोर्ड में 1 से { $most } पंक्तियाँ हो सकती हैं, { $given } नहीं।
problem-board-columns = बोर्ड में 1 से { $most } कॉलम हो सकते हैं, { $given } नहीं।
problem-board-size-assumed = बोर्ड का आकार नहीं दिया गया, इसलिए 10 × 10 माना गया है।
problem-board-size-assumed-advice = दूसरा आकार चुनने के लिए "rows" और "columns" जोड़ें।
problem-board-one-side = बोर्ड में "rows" और "columns" में से सिर्फ़ एक दिया है।
problem-board-one-side-advice = दोनों दें, या 10 × 10 के लिए कोई नहीं।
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
problem-ladder-goes-down-advice = इसे साँपों में लिखें, या इसके सिरे आपस में बदलें।
problem-snake-goes-up-advice = इसे सीढ़ियों में लिखें, या इसके सिरे आपस में बदलें।
problem-ends-unclear = सीढ़ी या साँप की ठीक एक शुरुआत और एक अंत होना चाहिए।
problem-ends-unclear-advice = इसे जोड़ी में लिखें, जैसे [3, 11], या "from" और "to" के साथ।
problem-snake-on-finish = { $from } से { $to } का साँप मंज़िल से शुरू होता है।
problem-snake-on-finish-advice = वहाँ पहुँची गोटी तो जीत चुकी है: साँप को पहले के किसी खाने से शुरू करें।
problem-snake-ends-off-board = { $from } से { $to } का साँप बोर्ड के बाहर खत्म होता है, पर गोटियाँ 1 से शुरू करती हैं।
problem-snake-ends-off-board-advice = उसे 1 पर खत्म करें, या गोटियों को बोर्ड के बाहर से शुरू करने दें।
problem-shared-start = { $square } से दो कड़ियाँ शुरू होती हैं।
problem-start-twice = शुरू का खाना { $square } दो बार दिया गया है।
problem-shared-start-advice = एक खाने से एक ही सीढ़ी या साँप शुरू हो सकता है: एक को खिसकाएँ या हटाएँ।
problem-chain-loop = सिलसिला चालू हो, तो गोटी हमेशा { $squares } के चक्कर में घूमती रहेगी।
problem-chain-too-long =
    एक सिलसिले में अधिकतम { $most } सीढ़ियाँ, साँप और छलाँगें हो सकती हैं, पर यह और लंबा है: { $squares }।
problem-chain-advice = इनमें से कोई सिरा खिसकाएँ, या सिलसिला बंद करें।
problem-words-off-board = खाना नंबर { $square } पर शब्द हैं, पर बोर्ड 1 से { $finish } तक है।
problem-words-off-board-advice = वे शब्द कहीं और रखें या हटाएँ, या पंक्तियाँ या कॉलम जोड़ें।
problem-words-differ = खाना नंबर { $square } को दो बार अलग-अलग शब्द दिए गए हैं।
problem-words-too-long = खाना नंबर { $square } के शब्दों में { $most } अक्षर तक हो सकते हैं, { $count } नहीं।
problem-answer-too-long = खाना नंबर { $square } के उत्तर में { $most } अक्षर तक हो सकते हैं, { $count } नहीं।
problem-answer-without-question = खाना नंबर { $square } पर उत्तर है, पर सवाल नहीं।
problem-answer-without-question-advice = खाने के शब्द लिखें, या उत्तर हटाएँ।
problem-not-an-action = { $given } कोई क्रिया नहीं है।
problem-not-an-action-advice =
    खानों की संख्या लिखें, जैसे आगे के लिए 2 या पीछे के लिए -3; या "start", "miss-turn" या "roll-again"।
problem-action-on-connection = खाना नंबर { $square } पर क्रिया है, पर वहाँ से सीढ़ी या साँप की शुरुआत भी है।
problem-action-on-connection-advice = एक खाना एक ही काम करता है: दोनों में से एक को खिसकाएँ या हटाएँ।
problem-action-on-finish = मंज़िल ({ $square }) पर कोई क्रिया नहीं हो सकती।
problem-action-on-finish-advice = वहाँ पहुँचने वाली गोटी जीत जाती है: क्रिया को पहले के किसी खाने पर रखें।
problem-action-off-board = खाना नंबर { $square } पर क्रिया है, पर बोर्ड 1 से { $finish } तक ही है।
problem-action-off-board-advice = उस क्रिया को खिसकाएँ या हटाएँ, या पंक्तियाँ या कॉलम जोड़ें।
problem-step-goes-nowhere = खाना नंबर { $square } की छलाँग वहीं खत्म होती है जहाँ से शुरू होती है।
problem-step-goes-nowhere-advice = इसे किसी और खाने तक ले जाएँ, या हटा दें।
problem-step-past-finish =
    खाना नंबर { $square } की छलाँग बोर्ड से बाहर जाती है: { $target } मंज़िल ({ $finish }) से आगे है।
problem-step-past-finish-advice = वहाँ से आगे की सबसे लंबी छलाँग { $most } की है।
problem-step-before-start =
    खाना नंबर { $square } की छलाँग बोर्ड से बाहर जाती है: { $target } शुरुआत ({ $start }) से पहले है।
problem-step-before-start-advice = वहाँ से पीछे की सबसे लंबी छलाँग { $most } की है।
problem-endless-turn =
    खाना नंबर { $square } पर पहुँचने वाली गोटी को दाँव मिलते ही रहेंगे, और उसकी बारी कभी खत्म नहीं होगी।
problem-endless-turn-advice = एक और दाँव देने वाले खानों में से एक हटाएँ, या ज़्यादा फलकों वाला पासा लें।
problem-deck-too-large = गड्डी में अधिकतम { $most } सवाल हो सकते हैं, { $given } नहीं।
problem-deck-too-large-advice = इन्हें कई खेलों में बाँट दें।
problem-card-without-text = सवाल { $number } में कुछ नहीं लिखा है।
problem-card-without-text-advice = सवाल लिखें, या इसे हटा दें।
problem-card-too-long = सवाल { $number } में { $most } अक्षर हो सकते हैं, { $count } नहीं।
problem-card-answer-too-long = सवाल { $number } के जवाब में { $most } अक्षर हो सकते हैं, { $count } नहीं।
problem-choices-without-answer = सवाल { $question } में विकल्प हैं, पर जवाब नहीं।
problem-also-without-answer = सवाल { $question } में दूसरे मान्य जवाब हैं, पर मुख्य जवाब नहीं।
problem-without-answer-advice = जो सही है, उसे जवाब के रूप में दें।
problem-choice-count = सवाल { $question } में { $least } से { $most } विकल्प हो सकते हैं, { $given } नहीं।
problem-choice-twice = सवाल { $question } में विकल्प { $choice } दो बार है।
problem-answer-not-a-choice = जवाब { $answer }, सवाल { $question } के विकल्पों में नहीं है।
problem-explanation-too-long = व्याख्या में ज़्यादा से ज़्यादा { $most } अक्षर हो सकते हैं, { $count } नहीं।
problem-idle-tolerance =
    सवाल { $question } पर "within" का कोई असर नहीं है। इसके लिए जवाब कोई संख्या होना चाहिए, बिना विकल्पों और बिना "exact" के।
problem-nothing-to-ask = नियमों में सवाल पूछना है, पर पूछने को कुछ नहीं है।
problem-nothing-to-ask-advice = सवाल जोड़ें, या किसी खाने के शब्दों के साथ जवाब लिखें; वरना सवाल पूछना बंद करें।
problem-squares-in-rounds =
    राउंड में हर सवाल सवालों की सूची से आता है, इसलिए खानों के सवाल नहीं पूछे जाते।
problem-nowhere-to-ask =
    नियमों में सवाल सिर्फ़ सीढ़ी के निचले सिरे या साँप के मुँह पर पूछा जाता है, और ऐसी किसी जगह सवाल नहीं है, इसलिए
    पूछने को कुछ नहीं है।
problem-deck-never-asked = इस खेल में सवालों की गड्डी है, पर इसके नियम कभी सवाल नहीं पूछते।
problem-deck-short =
    सवाल दोहराए जाएँगे: एक मुकाबले में औसतन लगभग { $asked } पूछे जाते हैं, और इस खेल में इनकी संख्या { $questions } है।
problem-deck-short-advice = सवाल जोड़ें, या छोटा बोर्ड या कम खिलाड़ी रखें।
problem-ask-everywhere-advice = सवालों का इस्तेमाल करने के लिए हर बार रुकने पर पूछें।
problem-player-count = खेल में 1 से { $most } खिलाड़ी हो सकते हैं, { $given } नहीं।
problem-name-empty = खिलाड़ी का नाम ज़रूरी है।
problem-name-too-long = खिलाड़ी के नाम में 1 से { $most } अक्षर हो सकते हैं, { $given } नहीं।
problem-name-twice = नाम { $name } दो बार दिया गया है।
problem-name-twice-advice = हर खिलाड़ी को अलग नाम दें।
problem-no-such-player = { $name } नाम का कोई खिलाड़ी नहीं है।
problem-players-are = खिलाड़ी हैं: { $players }।
problem-no-such-player-advice = जिस उदाहरण में यह नाम है उसे बदलें, या खिलाड़ी को फिर जोड़ें।
problem-die-faces = पासे में 1 से { $most } फलक हो सकते हैं, { $given } नहीं।
problem-face-range = फलक पर 1 से { $most } तक का अंक हो सकता है, { $given } नहीं।
problem-doubles-with-one-die = एक पासे से जोड़ी नहीं आ सकती।
problem-doubles-with-one-die-advice = दोबारा फेंकने का कोई और नियम चुनें, या दो पासों से खेलें।
problem-roll-again-impossible = { $roll } आ ही नहीं सकता, इसलिए उस पर एक और दाँव नहीं मिल सकता।
problem-enter-impossible = { $roll } आ ही नहीं सकता, इसलिए उस पर कोई गोटी नहीं खुल सकती।
problem-impossible-roll-advice = यह नियम बदलें, या पासे बदलें।
problem-possible-rolls = पासे पर { $rolls } आ सकते हैं।
problem-every-roll-again = हर दाँव पर एक और दाँव मिलता है, इसलिए बारी कभी खत्म नहीं होगी।
problem-every-roll-again-advice = कम से कम एक दाँव ऐसा रखें जिससे बारी खत्म हो।
problem-enter-from-one = गोटियाँ 1 से शुरू करती हैं, इसलिए उन्हें खोलने के लिए कोई दाँव नहीं चाहिए।
problem-enter-from-one-advice = किसी भी दाँव पर गोटी खुलने दें, या गोटियाँ बोर्ड के बाहर से शुरू करें।
problem-bounce-off-board = जिस बोर्ड की मंज़िल { $finish } है, उस पर { $roll } आने से गोटी लौटकर बाहर जा सकती है।
problem-bounce-off-board-advice = बड़ा बोर्ड या छोटा पासा लें, या मंज़िल से आगे जाने का कोई दूसरा नियम चुनें।
problem-scenario-count = खेल में अधिकतम { $most } उदाहरण हो सकते हैं, { $given } नहीं।
problem-no-rolls = इस उदाहरण में "rolls" नहीं है।
problem-id-twice = आईडी { $id } दो बार दी गई है।
problem-id-twice-advice = हर उदाहरण को अलग आईडी दें; न देने पर वे main, scenario-2 वगैरह होती हैं।
problem-bad-id = { $id } किसी उदाहरण की आईडी नहीं हो सकती।
problem-bad-id-advice = आईडी में 1 से { $most } छोटे रोमन अक्षर, अंक और "-" होते हैं; मनचाहा टेक्स्ट "name" में लिखें।
problem-id-live-advice = आईडी "live" रैंडम पासे वाले खेल की है: दूसरी चुनें।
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
problem-cards-ungraded = इन सवालों का कोई सही जवाब तय नहीं है, इसलिए ये अंकों में नहीं गिने जाते: { $numbers }।
problem-size-advice = सबसे लंबे टेक्स्ट छोटे करें, या कम उदाहरण रखें।
problem-too-large-to-mail =
    यह पेज { $megabytes } MB का है, और शायद ईमेल से न जा सके: कई सर्वरों की सीमा { $most } MB है।
problem-too-large-to-mail-advice = इसका लिंक भेजें, या इसके टेक्स्ट और उदाहरण छोटे करें।
problem-file-empty = यह फ़ाइल खाली है।
problem-page-without-game =
    पोस्टर, वर्कशीट, चित्र या टेक्स्ट के रूप में सेव किए पेज में खेल नहीं होता: खेलने का पेज या खेल फ़ाइल खोलें।
problem-page-not-html = { $name } HTML पेज नहीं है।
problem-page-past-limit = { $name } का आकार { $most } MiB से ज़्यादा है, जो पेज की सीमा है।
problem-page-not-ours = { $name } snakes का बनाया पेज नहीं है: { $why }।
problem-page-cut-off = इसमें कोई खेल नहीं है, या यह अधूरा है
problem-page-elements = इसमें बहुत ज़्यादा एलिमेंट हैं
problem-page-attributes = इसके एक टैग में बहुत ज़्यादा एट्रिब्यूट हैं
problem-page-depth = इसके एलिमेंट बहुत गहराई तक एक-दूसरे के अंदर हैं
problem-page-names = इसमें बहुत ज़्यादा तरह के एलिमेंट, एट्रिब्यूट या क्लास हैं

problem-format-newer = यह फ़ाइल फ़ॉर्मैट { $given } में है, पर snakes का यह वर्शन फ़ॉर्मैट { $known } पढ़ता है।
problem-format-newer-advice = snakes को अपडेट करें।
problem-no-board = इस खेल में "board" नहीं है।
problem-key-missing-advice = इसे जोड़ें, जैसे { $example }
problem-not-a-key = { $section } में { $key } नाम की कोई कुंजी नहीं होती।
problem-not-a-key-of-a-game = खेल में { $key } नाम की कोई कुंजी नहीं होती।
problem-keys-are = यहाँ की कुंजियाँ हैं: { $keys }।
problem-key-belongs = { $key } को { $section } के अंदर होना चाहिए।
problem-key-belongs-at-the-top = { $key } को सबसे ऊपरी स्तर पर होना चाहिए।
problem-given-twice = { $given } दो बार दिया गया है।
problem-given-twice-advice = इनमें से एक रखें।
problem-not-a-choice = { $part } के लिए { $given } कोई विकल्प नहीं है।
problem-wrong-kind = { $part } में { $wanted } चाहिए, { $given } नहीं।
problem-whole-game = खेल फ़ाइल
problem-wanted-only = संख्या { $number }
problem-wanted-whole-number = पूर्ण संख्या
problem-wanted-tolerance = 0 या उससे बड़ी संख्या, जैसे 0.5
problem-wanted-text = दोहरे उद्धरण चिह्नों में टेक्स्ट
problem-wanted-object = {"{ }"} में एक ऑब्जेक्ट
problem-wanted-list = { $example } जैसी सूची
problem-wanted-map = { $example } जैसा मैप
problem-wanted-square = 12, "finish" या "finish-2" जैसा खाना

problem-did-you-mean = क्या आपका मतलब { $choice } था?
problem-choices = यहाँ विकल्प हैं: { $choices }।
problem-no-choices = यहाँ चुनने को कुछ नहीं है।

problem-formula-unread = सूत्र { $formula } पढ़ा नहीं जा सका, इसलिए जैसा लिखा है वैसा ही दिखाया गया है।
problem-formula-unread-advice = इसका LaTeX { $place } से आगे जाँचें। डॉलर के चिह्न के लिए \$ लिखें।
problem-formula-too-large =
    सूत्र में अधिकतम { $longest } अक्षर, { $commands } कमांड, और एक के अंदर एक { $deepest } हिस्से हो सकते हैं।
problem-cannot-be-typed = जवाब { $answer } को टाइप करना किसी विद्यार्थी के लिए मुमकिन नहीं है।
problem-cannot-be-typed-advice = सवाल में विकल्प दें, या सादे अक्षरों में कोई दूसरा मान्य जवाब जोड़ें।
problem-wanted-two-languages = { $example } जैसी दो भाषाएँ
problem-bank-no-folder = { $name } के सवाल पढ़े नहीं जा सकते, क्योंकि यह खेल बिना फ़ोल्डर के आया है।
problem-bank-no-folder-advice = उन्हीं के फ़ोल्डर में रखी खेल फ़ाइल से पेज बनाएँ, या उससे बना कोई पेज खोलें।
problem-bank-without-questions = { $name } में सवालों की कोई सूची नहीं है।
