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
