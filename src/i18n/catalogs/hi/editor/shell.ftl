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
