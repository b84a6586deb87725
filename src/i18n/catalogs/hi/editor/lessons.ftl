## The editor: lessons

editor-lessons-heading = पाठ
editor-lessons-about = हर उदाहरण में दाँवों का एक तय क्रम होता है, जो कक्षा को कोई एक बात हर बार एक ही तरह दिखाता है।
editor-scenario-add = उदाहरण जोड़ें
editor-scenario-remove = यह उदाहरण हटाएँ
editor-scenario-gone = वह उदाहरण अब मौजूद नहीं है।
editor-scenario-name = नाम
editor-scenario-shows = इसमें क्या दिखे, क्रम से
editor-scenario-show-more = दिखाने के लिए कुछ जोड़ें…
editor-scenario-show-less = हटाएँ: { $event }
editor-scenario-rolls = दाँव, जैसे 3 1 4
editor-scenario-pairs = दाँव, जैसे 3+1 2+2
editor-scenario-wrong = जिस दाँव के सवाल का जवाब गलत हो, उसके बाद x लगाएँ, जैसे 4x।
editor-needs-pairs = दो पासों के साथ हर दाँव में दो अंक होते हैं, जैसे 3+1।
editor-move = { $name } का { $roll } आया: { $from } से { $to } पर।
editor-scenario-more = टिप्पणी और शुरुआती खाने
editor-scenario-note = कक्षा के लिए टिप्पणी
editor-scenario-first = पहली बारी किसकी
editor-scenario-start = शुरुआती खाने (सामान्य शुरुआत के लिए खाली छोड़ें)
editor-repair = उदाहरण सुधारें
editor-unmended-offer =
    { $count ->
        [one] वह उदाहरण हटाएँ
       *[other] वे उदाहरण हटाएँ
    }
editor-scenarios-misfit = उदाहरणों में ऐसे दाँव, खाने या खिलाड़ी हैं जो इस बदलाव से हट जाएँगे।
editor-scenarios-misfit-offer = बदलें और उदाहरण सुधारें
editor-page = पेज पर क्या-क्या हो
editor-page-live = लाइव खेल, रैंडम दाँवों के साथ
editor-page-practice = अभ्यास: उदाहरण की हर चाल का अनुमान लगाना
editor-page-odds = बोर्ड की संभावनाओं के चार्ट
