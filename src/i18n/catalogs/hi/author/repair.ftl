## Repairing a scenario

problem-repair-changed = उदाहरण { $scenario } में दाँव नंबर { $number } अब { $old } की जगह { $new } है।
problem-repair-added = उदाहरण { $scenario } में दाँव नंबर { $number } नया है: वह { $new } है।
problem-repair-dropped = उदाहरण { $scenario } में पुराना दाँव नंबर { $number } हटा दिया गया: वह { $old } था।
problem-repair-moved = उदाहरण { $scenario } में { $player } की गोटी अब { $new } से शुरू करती है।
problem-repair-new-tape = उदाहरण { $scenario } के दाँव अब ये हैं: { $rolls }।
problem-repair-refreshed = उदाहरण { $scenario } में अब वही नतीजा लिखा है जो उसके दाँवों से आता है।
problem-repair-not-nearest = उदाहरण { $scenario } के लिए खोज अपनी सीमा पर रुक गई, इसलिए शायद कम बदलावों से भी काम चले।
problem-repair-impossible = उदाहरण { $scenario } { $event } नहीं दिखा सकता। { $why }
problem-repair-impossible-advice = बोर्ड या नियम बदलें, या इसे उदाहरण में दिखाई जाने वाली बातों से हटाएँ।
problem-repair-wrong-order =
    उदाहरण { $scenario } दिए गए क्रम में, { $earlier } दिखाने के बाद, { $event } नहीं दिखा सकता।
problem-repair-wrong-order-advice = उनका क्रम बदलें, या उन्हें दो उदाहरणों में रखें।
problem-repair-gave-up = खोज रुकने तक उदाहरण { $scenario } { $events } नहीं दिखा पाया, हालाँकि शायद यह संभव हो।
problem-repair-gave-up-advice =
    उदाहरण को छोटे उदाहरणों में बाँटें, या गोटियों को उस जगह के और पास से शुरू करें जहाँ बात दिखानी है।
problem-why-no-ladder = कोई सीढ़ी नहीं है।
problem-why-no-snake = कोई साँप नहीं है।
problem-why-bare-board = न कोई सीढ़ी है, न साँप।
problem-why-none-meet = कोई सीढ़ी या साँप वहाँ खत्म नहीं होता जहाँ दूसरा शुरू हो।
problem-why-no-chaining = इन नियमों में एक चाल में एक ही सीढ़ी या साँप ले सकते हैं।
problem-why-chaining = इन नियमों में गोटी एक सीढ़ी या साँप से अगले पर चलती रहती है।
problem-why-one-player = सिर्फ़ एक खिलाड़ी है।
problem-why-no-six = कोई दाँव ऐसा नहीं जिसमें अकेले पासे पर 6 आए।
problem-why-extra-rolls = इन नियमों में कुछ दाँवों पर एक और दाँव मिलता है।
problem-why-no-extra-rolls = इन नियमों में किसी दाँव पर एक और दाँव नहीं मिलता।
problem-why-no-penalty = इन नियमों में लगातार तीसरा बोनस वाला दाँव भी बाकी दाँवों की तरह खेला जाता है।
problem-why-free-entry = इन नियमों में गोटी किसी भी दाँव पर खुल जाती है।
problem-why-no-step = कोई खाना गोटी को आगे या पीछे नहीं भेजता।
problem-why-no-miss = किसी खाने पर बारी नहीं छूटती।
problem-why-no-extra = कोई खाना एक और दाँव नहीं देता।
problem-why-no-questions = कहीं भी रुकने पर सवाल नहीं पूछा जाता।
problem-why-out-of-reach = कोई गोटी ऐसी चाल तक नहीं पहुँच सकती जो यह दिखाए।
