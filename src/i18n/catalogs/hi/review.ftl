## What a move can show

problem-event-pass = सीढ़ी या साँप पर से गुज़रना
problem-event-overshoot = मंज़िल से आगे का दाँव
problem-event-exact = ठीक मंज़िल पर पहुँचना
problem-event-climb = सीढ़ी चढ़ना
problem-event-slide = साँप से फिसलना
problem-event-chain = एक सीढ़ी या साँप से अगले पर जाना
problem-event-no-chain = एक चाल में एक ही सीढ़ी या साँप
problem-event-endpoint = सीढ़ी के ऊपरी सिरे या साँप की पूँछ पर रुकना
problem-event-waiting = गोटी खुलने का इंतज़ार
problem-event-penalty = लगातार तीसरे बोनस वाले दाँव की सज़ा
problem-event-share = एक खाने में दो गोटियाँ
problem-event-six = छह पर एक और दाँव न मिलना
problem-event-again = एक और दाँव
problem-event-win = जीत
problem-event-step = गोटी को आगे या पीछे भेजने वाला खाना
problem-event-miss = बारी छूटना
problem-event-extra = एक और दाँव देने वाला खाना
problem-event-right = सही जवाब
problem-event-wrong = गलत जवाब
problem-event = { $name }
problem-event-with-keyword = "{ $keyword }" ({ $name })

## What only playing shows

problem-cannot-be-won = इस बोर्ड पर जीत नहीं हो सकती: { $squares } से मंज़िल ({ $finish }) पर नहीं पहुँचा जा सकता।
problem-live-game-cannot-be-won =
    इस बोर्ड पर लाइव खेल जीता नहीं जा सकता: { $squares } से मंज़िल ({ $finish }) पर नहीं पहुँचा जा सकता।
problem-live-game-cannot-be-won-advice = या पेज में लाइव खेल की जगह कोई उदाहरण रखें।
problem-can-be-trapped = गोटी हमेशा के लिए फँस सकती है: { $squares } से मंज़िल ({ $finish }) पर नहीं पहुँचा जा सकता।
problem-trapped-advice =
    लगातार ऐसे साँप ढूँढ़ें जिन्हें कोई दाँव पार न कर सके, या देखें कि कोई दाँव ठीक मंज़िल पर पहुँचाता भी है या नहीं।
problem-trapped-by-overshoot-advice =
    सबसे छोटा दाँव, { $roll }, भी { $square } से मंज़िल के आगे जाता है। मंज़िल से आगे के दाँव को जीत मानें।
problem-nothing-to-play = इस पेज पर खेलने को कुछ नहीं होगा: न कोई उदाहरण, न लाइव खेल।
problem-nothing-to-play-advice = कोई उदाहरण जोड़ें, या लाइव खेल चालू करें।
problem-idle-rolls =
    उदाहरण { $scenario } में चाल { $number } पर { $player } की जीत होती है, जिससे दाँव-सूची में { $left ->
        [one] { $left } दाँव बच जाता है
       *[other] { $left } दाँव बच जाते हैं
    }।
problem-idle-rolls-advice = दाँव-सूची को जीत पर खत्म करें।
problem-point-lost = उदाहरण { $scenario } अब { $events } नहीं दिखाता।
problem-point-without-rolls = उदाहरण { $scenario } में अभी कोई दाँव नहीं है, इसलिए वह { $events } नहीं दिखाता।
problem-point-lost-advice = उसे सुधारने पर सबसे मिलते-जुलते ऐसे दाँव मिल जाते हैं जो यह दिखाएँ।
problem-claims-stale = उदाहरण { $scenario } का नतीजा अब उसमें लिखे नतीजे से नहीं मिलता: { $differences }।
problem-claims-stale-advice = बदलाव जान-बूझकर किया हो, तो उसमें लिखा नतीजा अपडेट करें।
problem-claims-stale-too-advice = सुधारने से ये भी अपडेट हो जाएँगे।
problem-claims-keep-point-advice = उसका मकसद बनाए रखने के लिए उसमें दिखने वाली घटनाएँ लिखें, और उसे सुधारें।
problem-claims = { $others }; { $last }
problem-claim-move = चाल { $number } में { $player } की गोटी { $is } पर पहुँचती है, { $was } पर नहीं
problem-claim-length = इसमें चालों की संख्या { $is } है, { $was } नहीं
problem-claim-end = { $player } की गोटी आखिर में { $is } पर है, { $was } पर नहीं
problem-claim-end-after = { $player } की गोटी आखिर में { $is } पर है, { $was } पर नहीं (चाल { $number })
problem-claim-next = चाल { $number } के बाद बारी: { $is } (अपेक्षित: { $was })
problem-claim-winner = चाल { $number } के बाद विजेता: { $is } (अपेक्षित: { $was })
problem-claim-nobody = कोई नहीं

problem-few-choices =
    { $count } विकल्पों के लिए अलग-अलग जवाब काफ़ी नहीं हैं, इसलिए इन सवालों में कम विकल्प हैं: { $list }।
