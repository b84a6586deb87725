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
