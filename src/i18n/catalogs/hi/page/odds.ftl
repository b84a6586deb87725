## The odds: figures

odds-percent = { $number }%
odds-percent-under = { $percent } से कम
odds-percent-over = { $percent } से ज़्यादा
odds-infinite = अनंत

## The odds: the headlines

odds-heading = संभावनाएँ
odds-method = ये आँकड़े शुरुआत से रैंडम दाँव मानकर, नियमों से गणना करके निकाले गए हैं, सिमुलेशन से नहीं।
odds-turn-is-a-roll = इन नियमों में एक बारी में एक दाँव होता है।
odds-turn-can-be-missed = पासा आगे देने तक एक खिलाड़ी के सारे दाँव एक बारी हैं, और छूटी हुई बारी भी गिनी जाती है।
odds-turn-has-rolls = पासा अगले को मिलने तक एक खिलाड़ी के सारे दाँव एक बारी हैं, इसलिए दाँव बारियों से ज़्यादा होते हैं।
odds-finish-heading = मंज़िल पर पहुँचने की संभावना
odds-finish = एक गोटी { $chance } खेलों में मंज़िल पर पहुँचती है।
odds-trapped = { $chance } खेलों में वह { $squares } पर हमेशा के लिए फँस जाती है।
odds-trapped-from = { $chance } खेलों में वह { $square } या उससे आगे के खानों में हमेशा के लिए फँस जाती है।
odds-mean-heading = औसत
odds-mean = एक गोटी को मंज़िल तक औसतन { $turns } बारियाँ लगती हैं।
odds-mean-with-rolls = एक गोटी को मंज़िल तक औसतन { $turns } बारियाँ, यानी { $rolls } दाँव लगते हैं।
odds-median-heading = माध्यिका
odds-median =
    एक गोटी वाले खेलों में से आधे { $turns ->
        [one] { $turns } बारी
       *[other] { $turns } बारियों
    } के अंदर खत्म हो जाते हैं।
odds-mode =
    सबसे ज़्यादा संभावना { $turns ->
        [one] { $turns } बारी
       *[other] { $turns } बारियों
    } के खेल की है।
odds-shortest-heading = सबसे छोटा खेल
odds-shortest = एक गोटी को कम से कम { $rolls } दाँव चाहिए।
odds-shortest-with-example = एक गोटी को कम से कम { $rolls } दाँव चाहिए, जैसे { $example }।
odds-win-heading = जीतने की संभावना
odds-win = पहली बारी { $first } की है।
odds-win-share = { $name } की जीत { $chance } मुकाबलों में होती है।
odds-win-rest = बाकी में सारी गोटियाँ फँस जाती हैं।
odds-match-heading = पूरा मुकाबला
odds-match = { $players } खिलाड़ी हों, तो एक मुकाबले में सबकी मिलाकर औसतन { $turns } बारियाँ लगती हैं।
odds-questions-heading = सवाल
odds-questions = एक मुकाबले में सबके मिलाकर सवालों की औसत संख्या { $questions } है।
odds-assumed = ये सभी आँकड़े यह मानकर निकाले गए हैं कि { $right } जवाब सही होते हैं।
odds-time-heading = खेलने का समय
odds-time-range = { $least } से { $most } मिनट
odds-time-about = लगभग { $minutes } मिनट
odds-time-under = { $minutes } मिनट से कम
odds-usual-range = दस में से आठ मुकाबलों में { $least } से { $most } बारियाँ लगती हैं।
odds-usual-one-length =
    एक मुकाबले में आम तौर पर { $turns ->
        [one] { $turns } बारी लगती है
       *[other] { $turns } बारियाँ लगती हैं
    }।
odds-pace-range = हर बारी { $seconds } सेकंड की हो, तो यह समय { $least } से { $most } मिनट है।
odds-pace-about = हर बारी { $seconds } सेकंड की हो, तो यह समय लगभग { $minutes } मिनट है।
odds-pace-under = हर बारी { $seconds } सेकंड की हो, तो यह समय { $minutes } मिनट से कम है।
odds-pace-questions = यह औसत है, जिसमें हर सवाल के लिए { $seconds } सेकंड रखे गए हैं।

## The odds: in place of a figure

odds-none-cannot-be-won = कोई आँकड़ा नहीं: मंज़िल पर पहुँचा ही नहीं जा सकता।
odds-none-can-be-trapped = कोई आँकड़ा नहीं: गोटी फँस सकती है, इसलिए औसत अनंत है।
odds-none-endless = कोई आँकड़ा नहीं: फँसी गोटी हमेशा लौटती रहती है, इसलिए औसत अनंत है।
odds-none-half-never-finish = कोई आँकड़ा नहीं: ज़्यादा से ज़्यादा आधे खेल ही कभी खत्म होते हैं।
odds-none-no-clear-peak = कोई आँकड़ा नहीं: जहाँ तक गणना हो सकती है, कई अवधियों की संभावना बराबर है।
odds-none-out-of-range = कोई आँकड़ा नहीं: संख्याएँ इतनी बड़ी या छोटी हैं कि 9 अंकों तक गणना नहीं हो सकती।
odds-none-too-few-matches-end = कोई आँकड़ा नहीं: बहुत ज़्यादा मुकाबले कभी खत्म नहीं होते।
odds-none-too-long = कोई आँकड़ा नहीं: खेल इतने लंबे हैं कि एक-एक बारी का हिसाब नहीं रखा जा सकता।
odds-none-too-much-work = कोई आँकड़ा नहीं: इस बोर्ड के लिए गणना में बहुत ज़्यादा समय लगेगा।

## The odds: the chart of lengths

odds-length-heading = एक गोटी को कितनी देर लगती है
odds-length-axis = मंज़िल तक एक गोटी की बारियाँ
odds-length-share = पूरे होने वाले खेलों में हिस्सा
odds-length-mean = औसत { $turns }
odds-length-median = माध्यिका { $turns }
odds-length-median-shown = इनकी माध्यिका: { $turns }
odds-length-finishing-only = चार्ट में सिर्फ़ पूरे होने वाले खेल हैं: सारे खेलों के { $chance }।
odds-length-bar =
    हर पट्टी { $turns ->
        [one] { $turns } बारी
       *[other] { $turns } बारियों
    } की है।
odds-length-beyond = बारी { $turn } के बाद मंज़िल पर पहुँचने की संभावना { $chance } है।
odds-as-table = तालिका में आँकड़े
odds-length-turns = बारियाँ
odds-length-chance = संभावना
odds-length-total = तब तक पूरे

## The odds: the heat map

odds-heat-heading = गोटी की बारियाँ कहाँ बीतती हैं
odds-heat-caption =
    एक खेल में एक गोटी हर खाने से औसतन कितनी बारियाँ शुरू करती है। खाली खाने से कोई बारी शुरू नहीं होती।
odds-heat-more = अधिक
odds-heat-square = खाना
odds-heat-visits = वहाँ से शुरू बारियाँ
odds-heat-turns-left = वहाँ से बची बारियाँ
odds-slider = एक गोटी को हर बारी में देखने के लिए खिसकाएँ
odds-slider-finished = बारी { $turn } के बाद, उसके मंज़िल पर पहुँच चुके होने की संभावना { $chance } है।
odds-slider-likeliest = मंज़िल को छोड़कर, सबसे ज़्यादा संभावना खाना नंबर { $square } की है: { $chance }।
odds-slider-likeliest-tied = मंज़िल को छोड़कर, किसी खाने की संभावना खाना नंबर { $square } से ज़्यादा नहीं है: { $chance }।
odds-slider-off-board = उसके बोर्ड के बाहर होने की संभावना { $chance } है।
odds-slider-caption = हर खाने पर गोटी के होने की संभावना, मोटे तौर पर। वह खाली खाने पर नहीं हो सकती।
odds-slider-whole-game = पूरा खेल दिखाएँ

## The odds: the connections

odds-uses-heading = सबसे ज़्यादा असर वाली कड़ियाँ
odds-uses-caption = एक खेल में एक गोटी हर कड़ी औसतन कितनी बार लेती है, और उससे कितने खानों का फ़ायदा या नुकसान होता है।
odds-most-hit-snake =
    सबसे ज़्यादा काटने वाला साँप { $from } से { $to } तक है। एक गोटी एक खेल में उससे औसतन { $times } बार फिसलती है।
odds-most-hit-snake-endless = सबसे ज़्यादा काटने वाला साँप { $from } से { $to } तक है। फँसी गोटी उससे बार-बार फिसलती है।
odds-uses-connection = कड़ी
odds-uses-times = कितनी बार
odds-uses-gained = कितने खाने बढ़ी
odds-uses-ladder = सीढ़ी { $from } से { $to }
odds-uses-snake = साँप { $from } से { $to }
