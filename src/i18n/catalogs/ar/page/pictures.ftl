picture-label = صورة
picture-logo-label = الشعار
