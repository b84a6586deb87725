cards-print-hint = यह पेज कागज़ के एक ही तरफ़ प्रिंट करें, और डैश वाली रेखाओं पर काटें।
cards-key-heading = कार्डों की उत्तरमाला
cards-choice-letters = क ख ग घ ङ च
cards-also = यह भी सही: { $answers }
