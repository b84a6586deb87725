editor-picture-add = चित्र जोड़ें
editor-picture-change = चित्र बदलें
editor-picture-take = फ़ोटो खींचें
editor-picture-remove = चित्र हटाएँ
editor-picture-alone = चित्र
editor-pictures-add = कई चित्र जोड़ें
editor-pictures-about =
    एक साथ कई चित्र खानों में क्रम से लगते हैं। आप उन्हें यहाँ खींचकर ला सकते हैं या पेस्ट कर सकते हैं।
editor-pictures-clear = सभी खानों के चित्र हटाएँ
editor-drop-squares = चित्र को किसी खाने पर छोड़ें। कई चित्र खानों में क्रम से लगते हैं।
editor-drop-cards = एक चित्र खुले हुए सवाल में लगता है। बाकी चित्रों से नए सवाल बनते हैं।
editor-pictures-preparing = { $count } में से चित्र { $number } तैयार हो रहा है…
editor-picture-placed = चित्र खाना नंबर { $square } पर लग गया है।
editor-pictures-placed = चित्र इन खानों पर लग गए हैं: { $list }।
editor-pictures-no-square = इन चित्रों के लिए कोई खाना नहीं बचा: { $list }। पहले का कोई खाना चुनें, या बोर्ड बड़ा करें।
editor-picture-asked = चित्र सवाल { $number } में लग गया है।
editor-pictures-asked = चित्र इन सवालों में लग गए हैं: { $list }।
editor-picture-removed = चित्र हटा दिया गया।
editor-pictures-cleared = अब खानों पर कोई चित्र नहीं है।

editor-picture-damaged =
    { $name } खराब है, या ऐसा चित्र नहीं है जिसे यह ब्राउज़र पढ़ सके। इसे फिर से JPEG या PNG में सेव करके जोड़ें।
editor-picture-heic =
    { $name } एक HEIC फ़ोटो है, जिसे यह ब्राउज़र नहीं पढ़ सकता। इसे JPEG में सेव करें या इसका स्क्रीनशॉट लें, और उसे
    जोड़ें।
editor-picture-svg =
    { $name } एक SVG ड्रॉइंग है, जो खेल में नहीं लग सकती। इसे PNG में सेव करें या इसका स्क्रीनशॉट लें, और उसे जोड़ें।
editor-picture-too-large =
    { $name } इतना बड़ा चित्र है कि पढ़ा नहीं जा सकता। इसकी छोटी कॉपी सेव करें या इसका स्क्रीनशॉट लें, और उसे जोड़ें।
editor-pictures-more-unread = दूसरी फ़ाइलें जो पढ़ी नहीं जा सकीं: { $count }।
editor-picture-enclosed = इसके अंदर का एक चित्र
editor-pictures-beside = खेल को ये चित्र चाहिए, जिन्हें एडिटर खुद नहीं ला सकता: { $list }।
editor-pictures-beside-advice =
    उन्हें अलग-अलग नामों से खेल फ़ाइल के साथ एक फ़ोल्डर में रखें, और सबको एक साथ खोलें। या इससे बना कोई पेज खोलें।
editor-pictures-lost =
    इस ब्राउज़र से इस ड्राफ़्ट के चित्र खो गए हैं, इसलिए यह उनके बिना दिख रहा है (गायब: { $count })। उन्हें फिर जोड़ें,
    या अपना सेव किया पेज खोलें।
editor-kept-without-pictures =
    अभी सेव नहीं हुआ, और यह ब्राउज़र ड्राफ़्ट में चित्र नहीं रख सकता। सेव किया पेज ही आपकी असली कॉपी है।
editor-link-pictures =
    चित्रों के साथ यह खेल लिंक के लिए बहुत बड़ा है। इसकी जगह सेव किया हुआ पेज भेजें, या उसे ऑनलाइन रखें।

editor-look-heading = रूप-रंग
editor-theme = थीम
editor-theme-plain = सादा
editor-theme-jungle = जंगल
editor-theme-space = अंतरिक्ष
editor-theme-ink = स्याही
editor-colors = खानों के लिए आपके अपने रंग
editor-color = रंग { $number }
editor-color-add = रंग जोड़ें
editor-color-remove = रंग { $number } हटाएँ
editor-colors-of-theme = थीम के रंग इस्तेमाल करें
editor-logo-add = लोगो जोड़ें
editor-logo-change = लोगो बदलें
editor-logo-remove = लोगो हटाएँ
