## The poster

poster-print-hint = यह पेज प्रिंट करें, या PDF के रूप में सेव करें। बोर्ड आपके चुने हुए कागज़ जितना बड़ा हो जाता है।
poster-large-hint = A3 कागज़ पर ज़्यादा शब्द अपने खानों में आ जाते हैं।
poster-cards-hint = सवालों के कार्ड अलग से प्रिंट होते हैं।
poster-rules-heading = कैसे खेलें
poster-guide-roll = पासा फेंकें, चलें
poster-guide-question = सवाल का जवाब दें
poster-guide-ladder = सीढ़ी से ऊपर
poster-guide-snake = साँप से नीचे
poster-guide-forward = आगे जाएँ
poster-guide-back = पीछे जाएँ
poster-guide-start = शुरुआत पर लौटें
poster-guide-roll-again = फिर से फेंकें
poster-guide-miss-turn = एक बारी छोड़ें
poster-guide-win = { $finish } पर पहले पहुँचें, जीतें
poster-sheets-hint =
    यह पेज A4 या Letter कागज़ के एक ही तरफ़, असली आकार में प्रिंट करें। जुड़ने पर पोस्टर { $width } सेमी चौड़ा और
    { $height } सेमी ऊँचा होगा।
poster-sheet-place = { $count } में से शीट { $number }: पंक्ति { $row }, कॉलम { $column }
poster-sheet-instruction = डैश वाली रेखाओं पर काटें। फिर शीटों को उनके नंबर के क्रम में चिपकाएँ।
poster-sheet-glue = शीट { $number } यहाँ चिपकाएँ
poster-need-heading = क्या चाहिए
poster-need-counters = हर खिलाड़ी को एक गोटी चाहिए।
poster-need-die = एक पासा भी चाहिए।
poster-need-dice = दो पासे भी चाहिए।
poster-need-die-sides = एक पासा भी चाहिए, जिस पर 1 से { $sides } तक अंक हों।
poster-need-dice-sides = दो पासे भी चाहिए, और दोनों पर 1 से { $sides } तक अंक हों।
poster-need-die-listed = एक पासा भी चाहिए, जिस पर ये अंक हों: { $faces }।
poster-need-dice-listed = दो पासे भी चाहिए, और दोनों पर ये अंक हों: { $faces }।
poster-need-cards = सवालों के कार्ड भी तैयार रखें।
poster-start-heading = शुरुआत
poster-start-off-board = सारी गोटियाँ खाना नंबर 1 से ठीक पहले, “{ $start }” पर रखें।
poster-start-on-one = सारी गोटियाँ खाना नंबर 1 पर रखें।
poster-start-order = तय करें कि पहली बारी किसकी है, फिर बारी-बारी से खेलें।
poster-start-entry = गोटी खोलने के लिए { $rolls } आना ज़रूरी है। फिर उतने खाने चलें।
poster-turn-heading = अपनी बारी में
poster-turn-die = पासा फेंकें, और गिनती के क्रम में उतने खाने आगे चलें।
poster-turn-dice = दोनों पासे फेंकें, उनके अंक जोड़ें, और गिनती के क्रम में उतने खाने आगे चलें।
poster-turn-sharing = एक खाने में कई गोटियाँ रह सकती हैं।
poster-again-doubles = दोनों पासों पर एक ही अंक आए, तो फिर फेंकें, चाहे गोटी चल न पाई हो।
poster-again-rolls = { $rolls } आए, तो फिर फेंकें, चाहे गोटी चल न पाई हो।
poster-third-play = ऐसा लगातार कितनी भी बार हो सकता है।
poster-third-void = पर एक ही बारी में तीसरी बार ऐसा हो, तो गोटी न बढ़ाएँ: आपकी बारी खत्म।
poster-third-undo = पर एक ही बारी में तीसरी बार ऐसा हो, तो वहीं लौटें जहाँ बारी शुरू हुई थी: आपकी बारी खत्म।
poster-third-restart = पर एक ही बारी में तीसरी बार ऐसा हो, तो शुरुआत पर लौटें: आपकी बारी खत्म।
poster-landing-heading = ऊपर और नीचे
poster-landing-ladder = गोटी सीढ़ी के निचले सिरे पर रुके, तो ऊपर तक चढ़ जाएँ।
poster-landing-snake = गोटी साँप के मुँह पर रुके, तो फिसलकर उसकी पूँछ पर आ जाएँ।
poster-chains-on = अगर वहाँ किसी और सीढ़ी का निचला सिरा या साँप का मुँह हो, तो उससे भी चढ़ें या फिसलें।
poster-chains-off = अगर वहाँ किसी और सीढ़ी का निचला सिरा या साँप का मुँह हो, तो वहीं रुके रहें।
poster-signs-heading = निशान
poster-sign-forward = तीर पर जितने लिखे हों, उतने खाने आगे जाएँ।
poster-sign-back = तीर पर जितने लिखे हों, उतने खाने पीछे जाएँ।
poster-sign-start = शुरुआत पर लौटें।
poster-sign-roll-again = फिर से फेंकें।
poster-sign-miss-turn = अपनी अगली बारी छोड़ें।
poster-signs-chain-on = कोई निशान, सीढ़ी या साँप आपको किसी दूसरे पर पहुँचाए, तो उसे भी मानें।
poster-signs-chain-off = कोई निशान, सीढ़ी या साँप आपको किसी दूसरे पर पहुँचाए, तो वहीं रुकें।
poster-signs-one-roll = निशान और दाँव, दोनों से एक और दाँव मिले, तो भी एक ही बार और फेंकें।
poster-signs-count-afresh = फिर से फेंकने वाले निशान के बाद अपने दाँव ऐसे गिनें जैसे नई बारी शुरू हुई हो।
poster-signs-no-roll = बारी छोड़नी पड़े, तो दोबारा न फेंकें, चाहे कुछ भी आया हो।
poster-questions-heading = सवाल
poster-ask-landings = दाँव से गोटी जहाँ भी रुके, पहले एक सवाल का जवाब दें।
poster-ask-own-landings = दाँव से गोटी सवाल वाले खाने पर रुके, तो पहले उसका जवाब दें।
poster-ask-connections = दाँव से गोटी सीढ़ी के निचले सिरे या साँप के मुँह पर रुके, तो पहले एक सवाल का जवाब दें।
poster-ask-own-connections =
    दाँव से गोटी सीढ़ी के निचले सिरे या साँप के मुँह पर रुके और वहाँ सवाल हो, तो पहले उसका जवाब दें।
poster-ask-cards =
    कार्ड फेंटकर उल्टे रखें। कोई दूसरा खिलाड़ी सबसे ऊपर का कार्ड उठाकर आपको सुनाए। सब कार्ड हो जाएँ, तो फिर से फेंटें।
poster-ask-key = उत्तरमाला में हर जवाब उसके कार्ड के नंबर के साथ है।
poster-ask-judge = कार्ड का कोई तय जवाब न हो, तो बाकी खिलाड़ी तय करें कि आपका जवाब ठीक था या नहीं।
poster-ask-own-first = खाने का अपना सवाल हो, तो उसी का जवाब दें और कार्ड न उठाएँ।
poster-ask-own-answers = खानों के सवालों के जवाब उत्तरों वाले पन्ने पर हैं।
poster-answering-heading = सही या गलत
poster-answer-snake = साँप के मुँह पर सही जवाब आपको बचा लेता है: वहीं रहें। जवाब गलत हो, तो नीचे फिसलें।
poster-answer-step-back = पीछे भेजने वाले निशान पर सही जवाब आपको बचा लेता है: वहीं रहें। जवाब गलत हो, तो निशान को मानें।
poster-answer-ladder = सीढ़ी के निचले सिरे पर जवाब सही हो, तो चढ़ जाएँ। गलत हो, तो नीचे ही रहें।
poster-answer-elsewhere =
    और कहीं भी, जवाब सही हो तो हमेशा की तरह चाल चलें। गलत हो, तो गोटी वहीं लौटाएँ जहाँ दाँव से पहले थी।
poster-answer-anywhere = जवाब सही हो, तो हमेशा की तरह चाल चलें। गलत हो, तो गोटी वहीं लौटाएँ जहाँ दाँव से पहले थी।
poster-answer-finish = जीतने के लिए आखिरी खाने पर भी सही जवाब देना होगा।
poster-answer-ends-turn = गलत जवाब पर आपकी बारी खत्म हो जाती है, इसलिए दोबारा न फेंकें।
poster-reading-heading = शब्द
poster-reading-aloud = गोटी चलकर, चढ़कर या फिसलकर शब्दों वाले खाने पर रुके, तो वे शब्द बोलकर पढ़ें।
poster-reading-signs = अगर खाने पर बातचीत का बुलबुला बना हो, तो उसका नंबर शब्दों की सूची में ढूँढ़ें।
poster-reading-questions =
    अगर उनमें सवाल हो, तो उत्तर देने की कोशिश करें, फिर उत्तरों वाले पन्ने से मिलाएँ। उत्तर सही हो या गलत, आपकी कोई चाल
    नहीं कटती।
poster-reading-other-questions =
    दूसरे खानों के सवाल सिर्फ़ मज़े के लिए हैं: उत्तरों वाले पन्ने से मिलाएँ, पर सही हो या गलत, आपकी कोई चाल नहीं कटती।
poster-reading-choices = किसी खाने के सवाल में विकल्प हों, तो वे शब्दों की सूची में हैं।
poster-winning-heading = जीत
poster-winning = जो सबसे पहले { $finish } पर पहुँचे, उसकी जीत।
poster-overshoot-stay = जितना चाहिए ठीक उतना आना ज़रूरी है: ज़्यादा आए, तो वहीं रहें।
poster-overshoot-bounce =
    जितना चाहिए ठीक उतना आना ज़रूरी है: ज़्यादा आए, तो { $finish } तक गिनकर पीछे की ओर गिनें, और जहाँ गिनती पूरी हो
    वहाँ रुकें।
poster-overshoot-win = जितना चाहिए ठीक उतना आना ज़रूरी नहीं है।
poster-traps = { $squares } पर रखी गोटी वहाँ कभी नहीं पहुँच सकती। सारी गोटियाँ फँस जाएँ, तो खेल खत्म।
poster-unwinnable = इस बोर्ड पर कोई गोटी वहाँ नहीं पहुँच सकती।
poster-cutouts-heading = काटकर निकालें
poster-cutouts-counters = हर खिलाड़ी के लिए एक गोटी कैंची से काट लें।
poster-cutouts-die = पासा बनाने के लिए पूरी खिंची रेखा पर काटें, डैश वाली रेखाओं पर मोड़ें, और पट्टियाँ अंदर चिपकाएँ।
poster-cutouts-cards =
    ऐसा पासा न हो, तो ये कार्ड काटकर एक कप में मिला लें। हर पासे के बदले बिना देखे एक कार्ड निकालें, और उसे वापस डाल
    दें।
poster-list-heading = शब्दों की सूची
poster-answers-heading = उत्तर
poster-answers-note = यह पन्ना उल्टा रखें, या किसी ऐसे को दे दें जो खेल में न हो।
