picture-label = तस्वीर
picture-logo-label = प्रतीक चिह्न
