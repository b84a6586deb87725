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
