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
    उदाहरण { $scenario } में चाल { $number } पर { $player } की जीत होती है, जिससे दाँव-सूची में { $left ->
        [one] { $left } दाँव बच जाता है
       *[other] { $left } दाँव बच जाते हैं
    }।
problem-idle-rolls-advice = दाँव-सूची को जीत पर खत्म करें।
problem-point-lost = उदाहरण { $scenario } अब { $events } नहीं दिखाता।
problem-point-without-rolls = उदाहरण { $scenario } में अभी कोई दाँव नहीं है, इसलिए वह { $events } नहीं दिखाता।
problem-point-lost-advice = उसे सुधारने पर सबसे मिलते-जुलते ऐसे दाँव मिल जाते हैं जो यह दिखाएँ।
problem-claims-stale = उदाहरण { $scenario } का नतीजा अब उसमें लिखे नतीजे से नहीं मिलता।
problem-claims-stale-advice = बदलाव जान-बूझकर किया हो, तो सुधारने से वह अपडेट हो जाएगा।
