## Laying out a board

problem-design-length = खेल की लंबाई 0 से ज़्यादा और अधिकतम { $most } बारियाँ होनी चाहिए।
problem-design-size =
    2 से { $squares } खानों का बोर्ड जमाया जा सकता है, जिसमें अधिकतम { $side } पंक्तियाँ और { $side } कॉलम हों।
problem-design-too-many = इस बोर्ड पर सीढ़ियाँ और साँप मिलाकर अधिकतम { $most } की जगह है, { $asked } की नहीं।
problem-design-too-many-advice = संख्या घटाएँ, या बड़ा बोर्ड चुनें।
problem-design-too-many-words = { $worded } खानों पर शब्द या तस्वीरें हैं, और इस बोर्ड में सिर्फ़ { $squares } खाने हैं।
problem-design-too-many-words-advice = बड़ा बोर्ड चुनें, या कुछ शब्द या तस्वीरें हटाएँ।
problem-design-bounce = { $squares } खानों के बोर्ड पर { $roll } आने से गोटी लौटकर बाहर जा सकती है।
problem-design-bounce-advice = बड़ा बोर्ड, छोटा पासा, या मंज़िल का कोई दूसरा नियम चुनें।
problem-design-too-much-work = इन पासों के साथ जमाने के लिए यह बोर्ड बहुत बड़ा है।
problem-design-too-much-work-advice = छोटा बोर्ड, या कम फलकों वाले पासे चुनें।
problem-design-trapped = इन नियमों में, आज़माई गई हर जमावट में गोटी हमेशा के लिए फँस सकती थी।
problem-design-trapped-advice = मंज़िल से आगे के दाँव को जीत मानें, या ऐसा पासा लें जिस पर 1 आ सके।
problem-design-fewer = इस बोर्ड पर सीढ़ियों और साँपों की भीड़ हो जाती, इसलिए अब उनकी संख्या { $old } की जगह { $new } है।
problem-design-turns-out-of-reach =
    ऐसी कोई जमावट नहीं मिली जिसमें एक गोटी को { $target } बारियाँ लगें। जो मिलीं, उनमें { $least } से { $most } लगती
    हैं।
problem-design-minutes-out-of-reach =
    ऐसी कोई जमावट नहीं मिली जिसमें खेल { $target } मिनट चले। जो मिलीं, उनमें वह { $least } से { $most } मिनट चलता है।
problem-design-shorter-advice = छोटे खेल के लिए छोटा बोर्ड, ज़्यादा सीढ़ियाँ या कम साँप चुनें।
problem-design-longer-advice = लंबे खेल के लिए बड़ा बोर्ड, ज़्यादा साँप या कम सीढ़ियाँ चुनें।
problem-design-finer-advice = ज़्यादा सीढ़ियों और साँपों से बीच की लंबाइयाँ भी मिल सकती हैं।
problem-design-action-off = खाना { $square } की क्रिया { $finish } पर खत्म होने वाले बोर्ड में नहीं बैठती।
problem-design-action-off-advice = बड़ा बोर्ड चुनें, या उस क्रिया की जगह बदलें।

problem-design-already = खेल पहले से इतना लंबा है, इसलिए कुछ नहीं बदला गया।
problem-design-afresh = छोटे बदलाव से यह लंबाई नहीं मिलती, इसलिए सीढ़ियाँ और साँप नए सिरे से जमाए गए।
problem-design-ladder-moved = { $from } से { $to } वाली सीढ़ी अब { $start } से { $end } तक जाती है।
problem-design-snake-moved = { $from } से { $to } वाला साँप अब { $start } से { $end } तक जाता है।
problem-design-words-followed = इन खानों के शब्द अपनी सीढ़ियों और साँपों के साथ खिसक गए: { $moves }।
problem-design-way = { $from } से { $to } पर
problem-design-words-displaced = ये शब्द अपने खानों पर नहीं रह सके, इसलिए खिसकाए गए: { $moves }।
problem-design-words-way = “{ $words }” { $from } से { $to } पर
problem-design-words-parted = इन शब्दों को अब कोई सीढ़ी या साँप नहीं जोड़ता: { $pairs }।
problem-design-words-pair = { $from } पर “{ $cause }” और { $to } पर “{ $effect }”
problem-design-words-parted-advice = इन्हें साथ रखने के लिए बड़ा बोर्ड चुनें, या ज़्यादा सीढ़ियाँ और साँप।
