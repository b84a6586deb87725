editor-import-paste = या किसी दस्तावेज़ या स्प्रेडशीट से सूची, अपने सवाल या बोर्ड पेस्ट करें
editor-import-look = देखें क्या बनता है
editor-import-example-item-1 = तीन फलों के नाम बताएँ।
editor-import-example-item-2 = आज आपने क्या किया?
editor-import-example-question-1 = मधुमक्खियाँ क्या बनाती हैं?
editor-import-example-answer-1 = शहद
editor-import-example-question-2 = 7 × 8 कितना होता है?
editor-import-example-ladder = दोस्त की मदद की
editor-import-example-snake = कूड़ा फैलाया

editor-import-heading = क्या आपका मतलब यही था?
editor-import-shape = इस रूप में पढ़ें
editor-import-list = सूची
editor-import-questions = सवाल
editor-import-board = बोर्ड
editor-import-use = इससे क्या करें
editor-import-new = नया बोर्ड बनाएँ
editor-import-add-items = आइटम मेरे बोर्ड में जोड़ें
editor-import-add-from = आइटम खाना नंबर { $square } से लिखना शुरू करें
editor-import-add-cards = सवाल मेरे बोर्ड में जोड़ें
editor-import-stays = आपकी भाषा, खिलाड़ी और नियम वैसे ही रहेंगे।
editor-import-covers =
    इससे { $count ->
        [one] { $count } खाने
       *[other] { $count } खानों
    } के शब्द बदल जाएँगे।
editor-import-accept = इसे इस्तेमाल करें
editor-import-more =
    { $count ->
        [one] { $count } पंक्ति और है।
       *[other] { $count } पंक्तियाँ और हैं।
    }

editor-import-number = क्र.
editor-import-square = खाना
editor-import-effect = क्या करता है
editor-import-words = शब्द
editor-import-question = सवाल
editor-import-answer = जवाब
editor-import-wrong = गलत विकल्प

editor-import-in-deck = गड्डी का एक कार्ड
editor-import-back = { $count } पीछे
editor-import-forward = { $count } आगे
editor-import-to-start = वापस शुरुआत पर
editor-import-miss-turn = एक बारी छोड़ें
editor-import-roll-again = फिर से फेंकें

editor-import-added-items =
    आपके बोर्ड पर { $count ->
        [one] { $count } आइटम लिखा गया।
       *[other] { $count } आइटम लिखे गए।
    }
editor-import-added-cards =
    आपकी गड्डी में { $count ->
        [one] { $count } नया सवाल जोड़ा गया।
       *[other] { $count } नए सवाल जोड़े गए।
    }
editor-import-no-room =
    सूची में { $count } आइटम हैं, और जगह { $room } की है। नया बोर्ड बनाएँ, या पहले अपने बोर्ड में पंक्तियाँ बढ़ाएँ।
