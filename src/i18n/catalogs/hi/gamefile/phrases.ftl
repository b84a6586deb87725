problem-not-a-language = { $given } भाषा का कोड नहीं है, जैसे स्पैनिश के लिए es, जर्मन के लिए de, या pt-BR।
problem-languages-are = भाषाएँ हैं: { $languages }।
problem-no-catalog = भाषा { $language } का अनुवाद मौजूद नहीं है।
problem-no-catalog-advice = किसी और भाषा के लिए खेल में "phrases" दें।
problem-phrase-gaps =
    भाषा { $language } का अनुवाद मौजूद नहीं है, इसलिए "phrases" की कमी अंग्रेज़ी से पूरी होती है: { $gaps }।
problem-phrases-advice = कमांड `snakes phrases` संदेशों की सूची देती है।
problem-phrase-id-too-long = संदेश की आईडी में अधिकतम { $most } अक्षर होते हैं।
problem-phrase-unknown = { $id } नाम का कोई संदेश नहीं है, इसलिए यह वाक्य इस्तेमाल नहीं होता।
problem-phrase-idle = कोई पेज संदेश { $id } इस्तेमाल नहीं करता, इसलिए इस वाक्य का कोई असर नहीं है।
problem-phrases-idle = बेअसर वाक्य, जिनके संदेश कोई पेज इस्तेमाल नहीं करता: { $count }। पहला { $id } है।
problem-phrase-broken = वाक्य { $id } Fluent पैटर्न नहीं है: { $why }
problem-phrase-broken-advice = अपना मझला कोष्ठक ऐसे लिखें: { $brace }
problem-phrase-runaway = वाक्य { $id } बेकाबू होकर बढ़ जाएगा।
problem-phrase-runaway-advice =
    इसे { $longest } अक्षरों तक रखें, कोष्ठक कम हों, और कोई वेरिएबल { $repeats } बार से ज़्यादा न आए।
problem-phrase-refers = वाक्य { $id } में { $name } का हवाला है, पर वाक्य अपने आप में पूरा होना चाहिए।
problem-phrase-unknown-variable = वाक्य { $id } में अनजान वेरिएबल { $name } है, इसलिए यह इस्तेमाल नहीं होता।
problem-phrase-variables = इसमें { $variables } का इस्तेमाल हो सकता है।
problem-phrase-no-variables = इस संदेश में कोई वेरिएबल नहीं है।
