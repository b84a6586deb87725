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
editor-import-stays = आपके खिलाड़ी और नियम वैसे ही रहेंगे।
editor-import-covers =
    इससे { $count ->
        [one] { $count } खाने
       *[other] { $count } खानों
    } के शब्द बदल जाएँगे।
editor-import-accept = इसे इस्तेमाल करें
editor-import-source = आपकी सामग्री
editor-import-more = और दिखाएँ ({ $number } बाकी)
editor-import-marked = जाँचना है: { $number }
editor-import-pictures = इसके चित्र चुनें…
editor-import-as-one = एक ही पाठ के रूप में चिपकाएँ
editor-import-inherited = इन पंक्तियों में शीर्षक नहीं है, इसलिए आपकी पिछली शीट के कॉलम लिए गए हैं।
editor-import-column = कॉलम { $column } में क्या है
editor-import-has-header = इसमें शीर्षक पंक्ति है
editor-import-in-column = कॉलम { $column }: { $problem }
editor-import-made = इससे क्या बनेगा ({ $number })
editor-import-question = सवाल
editor-import-answer = सही उत्तर
editor-import-choice = विकल्प
editor-import-wrong = गलत विकल्प
editor-import-also = यह भी सही
editor-import-explanation = व्याख्या
editor-import-picture = चित्र फ़ाइल
editor-import-unused = उपयोग नहीं
editor-import-from = इस खाने से
editor-import-to = इस खाने तक
editor-import-bottom = नीचे का खाना
editor-import-top = ऊपर का खाना
editor-import-end-words = अंत के शब्द
editor-import-kind = प्रकार
editor-import-choices = सभी विकल्प
editor-import-square = खाना
editor-import-words = शब्द
editor-import-effect = क्या करता है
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
