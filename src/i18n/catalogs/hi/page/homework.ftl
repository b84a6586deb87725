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

homework-name = आपका पूरा नाम
homework-begin = शुरू करें
homework-same-name = अगर आपने पहले शुरू किया था, तो आगे बढ़ने के लिए वही नाम लिखें।
homework-needs-name = पहले अपना नाम लिखें।
homework-unkept = यह ब्राउज़र आपका काम सेव नहीं रख सकता। पेज बंद करने से पहले “जमा करें” खोलें और अपना नतीजा कॉपी करें।
homework-other-device = मैंने दूसरे डिवाइस पर शुरू किया था
homework-brought = “जमा करें” वाला अपना नतीजा यहाँ पेस्ट करें, और “शुरू करें” दबाएँ।
homework-result-damaged = यह नतीजा अधूरा है। इसे पूरा कॉपी करें, और फिर से पेस्ट करें।
homework-result-of-another = यह नतीजा किसी दूसरे होमवर्क का है।
homework-grade = काम पूरा हुआ! आपके अंक 100 में से { $grade } हैं। अब इसे जमा करें।
homework-hand-in = जमा करें
homework-hand-in-help = यह नतीजा अपने टीचर को भेजें। इसे कभी भी भेजा जा सकता है, और बाद में दोबारा भी।
homework-copy = कॉपी करें
homework-share = शेयर करें
homework-save = फ़ाइल सेव करें
homework-copied = कॉपी हो गया। अब इसे संदेश में पेस्ट करके अपने टीचर को भेजें।
homework-copy-yourself = बॉक्स के अक्षर कॉपी करें, और संदेश में पेस्ट करके अपने टीचर को भेजें।
homework-sign-out = अगले विद्यार्थी के लिए छोड़ें
