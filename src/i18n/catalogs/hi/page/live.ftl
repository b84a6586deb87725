## The live game

live-name = लाइव खेल
live-setup = रैंडम दाँव
live-origin = हर दाँव रैंडम है।
live-opening = पासा फेंकने के लिए “फेंकें” दबाएँ। पहले { $next } की बारी है।
live-new-game = नया खेल! पिछला खेल चाहिए तो “पीछे” दबाएँ।
live-restored = यह रहा पहले वाला खेल।
live-resumed = यह रहा आपका पिछला खेल।
live-trapped = अब कोई मंज़िल पर नहीं पहुँच सकता, इसलिए खेल खत्म हुआ।
live-whose-turn = { $name }, आपकी बारी!
live-computer-turn = { $name } का पासा कंप्यूटर फेंक रहा है।
live-computer-waits = “फेंकें” दबाएँ, तो { $name } के लिए कंप्यूटर खेलेगा।
live-game-over = खेल खत्म हुआ।
live-looking-back = पिछली चाल: { $all } में से { $move }
live-tape-over = यह आखिरी दाँव था।
live-already-won = { $winner } की जीत हुई! नए खेल के लिए “फिर खेलें” दबाएँ।
kept-heading = आपके पिछले खेल
more-heading = चालें और लिंक
button-full-screen = फ़ुल स्क्रीन
button-leave-full-screen = फ़ुल स्क्रीन बंद करें
button-again = फिर खेलें
button-resume = पिछला खेल जारी रखें
players-heading = खिलाड़ी
players-count = कितने?
players-name = खिलाड़ी { $number } का नाम
players-computer = कंप्यूटर
players-computer-label = खिलाड़ी { $number } का पासा कंप्यूटर फेंके
players-renamed = खिलाड़ी { $number } का नाम अब { $name } है।
players-name-taken = हर खिलाड़ी का नाम अलग होना चाहिए, इसलिए यह नाम { $name } ही रहेगा।
players-computer-on = अब { $name } का पासा कंप्यूटर फेंकेगा।
players-computer-off = अब { $name } का पासा कंप्यूटर नहीं फेंकेगा।
keep-heading = इस खेल को उदाहरण बनाकर रखें
keep-help =
    अब तक के दाँवों से पाठ बनाने के लिए इसे इतने ही खिलाड़ियों वाली किसी खेल फ़ाइल के "scenarios" में पेस्ट करें।
keep-label = यह खेल, उदाहरण के रूप में
keep-name = रखने लायक खेल
