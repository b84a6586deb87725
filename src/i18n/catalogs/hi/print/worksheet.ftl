## The worksheet

worksheet-name = नाम
worksheet-date = तारीख
worksheet-task =
    हर दाँव नियमों के अनुसार खेलें और खाली जगहें भरें। कड़ी वाले कॉलम में “चढ़ी”, “फिसली” या “कोई नहीं” लिखें।
worksheet-task-signs = जहाँ खाने का कोई निशान असर करे, वहाँ लिखें कि वह क्या करता है।
worksheet-task-answers = जहाँ सवाल पूछा गया है, वहाँ दाँव के साथ लिखा है कि जवाब कैसा था।
worksheet-copy = शीट { $number }
worksheet-copy-key = शीट { $number } की उत्तरमाला
worksheet-set = सेट { $seed } · प्रतियाँ: { $copies }
worksheet-key = उत्तरमाला
