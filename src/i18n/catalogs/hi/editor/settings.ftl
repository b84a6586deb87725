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
