## Words on squares

words-heading = खानों पर लिखे शब्द
words-answer = उत्तर:
words-hint = किसी खाने के शब्द पढ़ने के लिए उसे चुनें।
button-reveal = उत्तर दिखाएँ

question-whose = { $name }, आपका सवाल!
question-field = अपना जवाब लिखें
question-check = जाँचें
question-right = सही
question-wrong = थोड़ी चूक
question-go-on = हो गया
question-response = आपका जवाब:
question-last-try = पिछली बार आपका जवाब काफ़ी करीब था। एक बार और कोशिश करें।
question-correction = सही जवाब है: { $answer }।
question-reopened = यह रहा सवाल फिर से। दाँव वापस लेने के लिए एक बार और “पीछे” दबाएँ।
question-marks = { $total } में से { $right }
question-list-heading = सवाल
question-missed-heading = दोहराने के लिए सवाल ({ $count })
question-missed-with = { $name } का जवाब: { $response }
question-missed-by = { $name } से चूक हुई
question-print = यह सूची प्रिंट करें

## Hints

hint-notation = अपनी संख्या में बिंदु और अल्पविराम देखें, और एक बार फिर कोशिश करें।
hint-form = क्या इसे किसी और तरह लिख सकते हैं? सवाल पढ़ें, और एक बार फिर कोशिश करें।
hint-unit = आपकी संख्या क्या गिनती या मापती है? इकाई जाँचें, और एक बार फिर कोशिश करें।
hint-digits = संख्या को अंकों में लिखें, और एक बार फिर कोशिश करें।
hint-accents = अक्षरों पर लगी बिंदी और दूसरे चिह्न देखें, और एक बार फिर कोशिश करें।
hint-spacing = शब्दों के बीच की जगह और चिह्न देखें, और एक बार फिर कोशिश करें।
hint-article = पहले आने वाले छोटे शब्द पर ध्यान दें, और एक बार फिर कोशिश करें।
hint-part = अभी कुछ छूट रहा है। पूरे जवाब के साथ एक बार फिर कोशिश करें।
hint-more = इसमें ज़रूरत से ज़्यादा लिखा है। सिर्फ़ जवाब लिखकर एक बार फिर कोशिश करें।

question-wanted-language = जवाब की भाषा: { $language }
question-letters = चिह्न वाले अक्षर
round-next = सवाल
round-number = राउंड { $number }
round-opening = “सवाल” दबाएँ। हर टीम जवाब देती है, और सही जवाब वाली टीमें पासा फेंकती हैं।
round-asking = हर टीम अपना जवाब लिखे।
round-who = किसका जवाब सही था?
round-move = फेंकें और चलें
round-right = इस बार सही: { $names }।
round-nobody = इस बार किसी का जवाब सही नहीं था।
question-time-is-up = समय खत्म!
question-aloud = जवाब बोलें, फ़ैसला हम करेंगे
