## One move

roll-of-two-dice = { $roll } ({ $faces })
move-plain = { $actor } का { $roll } आया और गोटी { $from } से { $to } पर पहुँची।
move-endpoint =
    { $actor } का { $roll } आया और गोटी { $from } से { $to } पर पहुँची, जहाँ एक कड़ी खत्म होती है, पर कोई शुरू नहीं
    होती।
move-exact = { $actor } का { $roll } आया और गोटी ठीक { $to } पर पहुँची।
move-past-finish = { $actor } का { $roll } आया और गोटी मंज़िल से आगे गई, जिसे { $to } पर पहुँचना माना जाता है।
move-stay =
    { $actor } का { $roll } आया, पर { $tentative } मंज़िल से आगे है, इसलिए { $actor } की गोटी { $from } पर ही रही।
move-climb = { $actor } का { $roll } आया, गोटी { $landing } पर रुकी और सीढ़ी चढ़कर { $to } पर पहुँची।
move-slide = { $actor } का { $roll } आया, गोटी { $landing } पर रुकी और साँप से फिसलकर { $to } पर पहुँची।
move-chain =
    { $actor } का { $roll } आया, गोटी { $landing } पर रुकी और एक के बाद एक सीढ़ी या साँप से होकर { $to } पर पहुँची।
move-bounce = { $actor } का { $roll } आया, गोटी मंज़िल से आगे गई और लौटकर { $to } पर पहुँची।
move-bounce-climb = { $actor } का { $roll } आया, गोटी लौटकर { $landing } पर रुकी और सीढ़ी चढ़कर { $to } पर पहुँची।
move-bounce-slide = { $actor } का { $roll } आया, गोटी लौटकर { $landing } पर रुकी और साँप से फिसलकर { $to } पर पहुँची।
move-bounce-chain =
    { $actor } का { $roll } आया, गोटी लौटकर { $landing } पर रुकी और एक के बाद एक सीढ़ी या साँप से होकर { $to } पर
    पहुँची।
move-unused-ladder = वहाँ से सीढ़ी शुरू होती है, पर एक चाल में एक ही सीढ़ी या साँप ले सकते हैं।
move-unused-snake = वहाँ से साँप शुरू होता है, पर एक चाल में एक ही सीढ़ी या साँप ले सकते हैं।
move-waiting = { $actor } का { $roll } आया, पर गोटी खोलने के लिए { $rolls } चाहिए।
move-waiting-other = { $actor } का { $roll } आया, पर गोटी खोलने के लिए कोई और दाँव चाहिए।
move-third-six = { $actor } का लगातार तीसरी बार छह आया।
move-third-double = { $actor } की लगातार तीसरी बार जोड़ी आई।
move-third-other = { $actor } का { $roll } आया, जो लगातार तीसरा लकी नंबर है।
move-void = यह दाँव नहीं गिना जाता, इसलिए { $actor } की गोटी { $from } पर ही रही।
move-undone = इससे बारी रद्द हुई, इसलिए { $actor } की गोटी { $to } पर लौटी।
move-restart = इसलिए { $actor } की गोटी शुरुआत पर लौटी।
move-lands = { $actor } का { $roll } आया और गोटी { $landing } पर रुकी।
move-bounce-lands = { $actor } का { $roll } आया, गोटी मंज़िल से आगे गई और लौटकर { $landing } पर पहुँची।
move-past-finish-lands =
    { $actor } का { $roll } आया और गोटी मंज़िल से आगे गई, जिसे { $landing } पर पहुँचना माना जाता है।
move-right = जवाब सही है!
move-right-safe = जवाब सही है, इसलिए { $actor } की गोटी { $to } पर सुरक्षित रही।
move-right-keeps = जवाब सही है, इसलिए { $actor } की यह चाल पक्की रही!
move-then-rest = इस खाने पर रुकने वाला हर खिलाड़ी एक बारी आराम करता है।
move-wrong = यह सही जवाब नहीं है।
move-wrong-returns = यह सही जवाब नहीं है, इसलिए { $actor } की गोटी { $to } पर लौटी।
move-wrong-no-climb = यह सही जवाब नहीं है, इसलिए { $actor } की गोटी सीढ़ी के नीचे ही रही।
move-then-climb = { $actor } की गोटी सीढ़ी चढ़कर { $to } पर पहुँची।
move-then-slide = { $actor } की गोटी साँप से फिसलकर { $to } पर पहुँची।
move-then-on = इस खाने ने { $actor } की गोटी को आगे { $to } पर भेजा।
move-then-back = इस खाने ने { $actor } की गोटी को पीछे { $to } पर भेजा।
move-then-start = इस खाने ने { $actor } की गोटी को वापस शुरुआत पर भेजा।
move-then-chain = एक खाने से दूसरे पर होते हुए { $actor } की गोटी { $to } पर पहुँची।
move-then-miss = { $actor } की अगली बारी छूटेगी।
move-unused-square = वह खाना अभी कुछ नहीं करता, क्योंकि गोटी वहाँ सीधे दाँव से नहीं पहुँची।
turn-skipped = { $name } की यह बारी छूट गई।
turn-again-square = इस खाने पर एक और दाँव मिलता है, इसलिए फिर { $actor } का दाँव है।
turn-passes = अब { $next } की बारी है।
turn-wins = { $actor } की जीत हुई!
turn-again-six = छह आने पर एक और दाँव मिलता है, इसलिए फिर { $actor } का दाँव है।
turn-again-double = जोड़ी आने पर एक और दाँव मिलता है, इसलिए फिर { $actor } का दाँव है।
turn-again-other = { $roll } आने पर एक और दाँव मिलता है, इसलिए फिर { $actor } का दाँव है।
turn-no-bonus = छह पर बोनस नहीं मिलता, इसलिए अब { $next } की बारी है।
turn-tape-ends = अब { $next } की बारी है, और डेमो बिना विजेता के खत्म हुआ।

## The table of moves

column-turn = बारी
column-move = चाल
column-player = खिलाड़ी
column-from = कहाँ से
column-roll = दाँव
column-tentative = गिनती का खाना
column-connection = कड़ी
column-final = कहाँ पहुँची
column-live-tentative = गिनती कहाँ तक
column-live-connection = सीढ़ी या साँप
column-live-final = अब कहाँ
cell-climb = चढ़ी { $start }→{ $end }
cell-slide = फिसली { $start }→{ $end }
cell-no-chain = { $connection }; सिलसिला नहीं
cell-none = कोई नहीं
cell-none-endpoint = कोई नहीं; कड़ी का अंत, शुरुआत नहीं
cell-none-stay = कोई नहीं; मंज़िल से आगे, इसलिए चाल नहीं
cell-none-bounce = कोई नहीं; पीछे लौटी
cell-none-past-finish = कोई नहीं; मंज़िल से आगे
cell-none-waiting = कोई नहीं; खुलने का इंतज़ार
cell-none-void = कोई नहीं; लगातार तीसरा, दाँव रद्द
cell-none-undone = कोई नहीं; लगातार तीसरा, बारी रद्द
cell-none-restart = कोई नहीं; लगातार तीसरा, शुरुआत पर लौटी
cell-none-returned = कोई नहीं; गलत जवाब, इसलिए वापस
cell-none-no-climb = कोई नहीं; गलत जवाब, इसलिए चढ़ाई नहीं
cell-none-safe = कोई नहीं; सही जवाब, इसलिए सुरक्षित
cell-live-waiting = कोई नहीं; गोटी अभी खुली नहीं
cell-live-stay = कोई नहीं; दाँव बड़ा, इसलिए चाल नहीं
cell-live-void = कोई नहीं; लगातार तीसरा, इसलिए चाल नहीं
cell-live-undone = कोई नहीं; लगातार तीसरा, इसलिए बारी रद्द
cell-live-restart = कोई नहीं; लगातार तीसरा, इसलिए वापस शुरुआत पर
cell-none-but = कोई नहीं; { $actions }
cell-step-on = आगे भेजी गई
cell-step-back = पीछे भेजी गई
cell-step-start = शुरुआत पर भेजी गई
cell-miss = एक बारी छूटेगी
cell-extra = एक और दाँव
cell-after-wrong = { $outcome }; गलत जवाब के बाद
cell-answered-right = { $roll }, सही जवाब
cell-answered-wrong = { $roll }, गलत जवाब
cell-bounced = { $tentative }, लौटकर { $landing }
cell-rolls-again = { $roll }, एक और दाँव

move-wrong-no-turn = यह सही जवाब नहीं है, इसलिए { $actor } की गोटी { $from } पर ही रही।
cell-none-no-turn = कोई नहीं; गलत जवाब, इसलिए दाँव नहीं
