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

editor-sheets = पोस्टर का आकार
editor-sheets-one = एक शीट
editor-sheets-tiled = { $rows } × { $columns } शीटें
editor-export-png = चित्र (PNG)
editor-export-png-about = सिर्फ़ बोर्ड, स्लाइड या संदेश के लिए।

editor-link-make = खेलने का लिंक
editor-link-make-about = यह ब्राउज़र में खुलता है, कोई फ़ाइल डाउनलोड किए बिना।
editor-link-about = पूरा खेल लिंक में ही है, और ऑनलाइन कुछ नहीं रखा जाता। बदलाव के बाद नया लिंक बनाएँ।
editor-link-copy = लिंक कॉपी करें
editor-link-try = लिंक आज़माएँ
editor-link-copied = लिंक कॉपी हो गया। इसे किसी संदेश में पेस्ट करें।
editor-link-copy-yourself = इस ब्राउज़र ने लिंक कॉपी नहीं किया। लिंक चुना हुआ है, ताकि आप खुद कॉपी कर सकें।
editor-link-local =
    यह एडिटर आपके अपने डिवाइस पर है, इसलिए लिंक किसी और के लिए नहीं चलेगा। लिंक किसी ऑनलाइन एडिटर में बनाएँ, या सेव किया
    हुआ पेज भेजें।
editor-link-long =
    यह लिंक कुछ संदेशों के लिए बहुत लंबा है और कट सकता है (अक्षर: { $length })। आगे भेजने से पहले इसे आज़माएँ, या सेव
    किया हुआ पेज भेजें।
editor-link-impossible = यह खेल लिंक के लिए बहुत बड़ा है। इसकी जगह सेव किया हुआ पेज भेजें।
editor-send = शेयर करें
editor-send-failed = यह ब्राउज़र इसे शेयर नहीं कर सका। फिर से “शेयर करें” दबाएँ, या पेज सेव करके भेजें।

editor-link-edit = यह खेल एडिटर में खोलें
editor-link-make-own = अपना खेल बनाएँ
editor-link-cut-short = यह लिंक अधूरा या खराब है, इसलिए खेल नहीं खुल सकता।
editor-link-cut-short-advice = पूरा लिंक अपने ब्राउज़र में कॉपी करें, या खेल को फ़ाइल के रूप में दोबारा भेजने को कहें।
editor-link-too-large = इस लिंक में एक खेल की सीमा से ज़्यादा सामग्री है, इसलिए इसे नहीं खोला गया।
editor-link-refused = इस लिंक वाला खेल खेला नहीं जा सकता।

editor-export-homework = होमवर्क
editor-export-homework-about = सभी विद्यार्थियों के लिए एक फ़ाइल। हर एक से आपको छोटा-सा नतीजा वापस मिलता है।
editor-homework-link = होमवर्क का लिंक
editor-results = कक्षा के नतीजे
editor-results-about = विद्यार्थियों ने जो भेजा है उसे पेस्ट करें, और देखें कि किसे मदद चाहिए।
editor-results-paste = जो भी वापस आया है, उसे पेस्ट करें या यहाँ खींच लाएँ। साथ में दूसरा टेक्स्ट हो, तो कोई हर्ज नहीं।
editor-results-files = फ़ाइलें चुनें
editor-results-read = पढ़े गए नतीजे: { $count }।
editor-results-none = इसमें कोई नतीजा नहीं है। नतीजा अक्षरों की एक लंबी कतार होता है, जो “snakesresult” से शुरू होती है।
editor-results-empty-file = { $name } में कोई नतीजा नहीं है।
editor-results-damaged = { $name } का नतीजा अधूरा या खराब है। इसे फिर से मँगाएँ।
editor-results-of-another = { $name } का नतीजा किसी दूसरे खेल का है।
editor-results-newer = एक नतीजा नए वर्शन से बना है। उसे सबसे नए एडिटर में खोलें।
editor-results-too-many = एक खेल में नतीजों की सीमा { $most } है, इसलिए इनमें से कोई नहीं जोड़ा गया।
editor-results-too-large = यह एक बार में { $megabytes } MB से ज़्यादा है, इसलिए पढ़ा नहीं गया।
editor-results-unkept = यह ब्राउज़र सारे नतीजे नहीं रख सकता। बंद करने से पहले तालिका सेव कर लें।
editor-results-others = इन सवालों के नतीजे, जो आपने किसी दूसरे शीर्षक या दूसरी गड्डी के लिए पेस्ट किए थे: { $count }।
editor-results-show-others = उन्हें भी यहाँ दिखाएँ
editor-results-csv = स्प्रेडशीट सेव करें (CSV)
editor-results-delete = नतीजे हटाएँ
editor-results-deleted = नतीजे हटा दिए गए।
editor-results-pupils = विद्यार्थी, सबसे कम सही जवाब वाले पहले
editor-results-questions = सवाल, सबसे ज़्यादा चूक वाले पहले
editor-results-name = नाम
editor-results-right = सही
editor-results-answered = जवाब दिए
editor-results-score = { $total } में से { $right }
editor-results-attempt = { $name } (प्रयास { $number })
editor-results-question = सवाल { $number }: { $text }
editor-results-missed = { $asked } में से { $missed } से चूक हुई
editor-results-answer = जवाब: { $answer }
editor-results-accept = सही मानें
editor-results-accepted =
    “{ $response }” अब सही माना जाएगा, और सबके अंक फिर से गिने गए हैं। यह बदलाव रखने के लिए खेल सेव करें।
editor-results-more = और जवाब ({ $count })
