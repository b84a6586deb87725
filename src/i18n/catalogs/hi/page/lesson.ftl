## Scenarios

scenario-token = { $name } की गोटी { $square } पर
scenario-one-roll = दाँव { $roll }
scenario-few-rolls = दाँव { $rolls }
scenario-many-rolls = { $count } तय दाँव
scenario-from-start = तय दाँव-सूची, शुरुआत से खेली गई।
scenario-staged-unreached = बनाई गई स्थिति: { $tokens }। मुख्य दाँव-सूची इस स्थिति तक नहीं पहुँचती।
scenario-staged = बनाई गई स्थिति: { $tokens }। गोटियाँ हाथ से रखी गई हैं।
scenario-opening = सूची के तय दाँव एक-एक करके खेलने के लिए “फेंकें” दबाएँ; पहले { $next } की बारी है।
scenario-staged-opening =
    यह डेमो बनाई गई स्थिति से शुरू होता है; खेलने के लिए “फेंकें” दबाएँ; पहले { $next } की बारी है।
scenario-tape = दाँव-सूची: { $rolls }।
scenario-tape-empty = दाँव-सूची खाली है।
scenario-end-winner = अंत में: { $tokens }। { $winner } की जीत हुई।
scenario-end-no-winner = अंत में: { $tokens }। अब { $next } की बारी है। डेमो बिना विजेता के खत्म हुआ।
scenario-onward = अब “{ $name }” खेलें।
scenario-main = मुख्य
scenario-numbered = उदाहरण { $number }
