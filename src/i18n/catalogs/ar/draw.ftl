## The board

board-start = البداية
board-finish = النهاية
board-description =
    لوحة { $rows } في { $columns }، { $ladders ->
        [zero] لا سلالم فيها
        [one] فيها سلم واحد
        [two] فيها سلمان
        [few] فيها { $ladders } سلالم
        [many] فيها { $ladders } سلمًا
       *[other] فيها { $ladders } سلم
    } { $snakes ->
        [zero] ولا ثعابين فيها
        [one] وفيها ثعبان واحد
        [two] وفيها ثعبانان
        [few] وفيها { $snakes } ثعابين
        [many] وفيها { $snakes } ثعبانًا
       *[other] وفيها { $snakes } ثعبان
    }

picture-label = صورة
picture-logo-label = الشعار
