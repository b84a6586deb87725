## The board

board-start = शुरू
board-finish = मंज़िल
board-description =
    { $rows } गुणा { $columns } का बोर्ड, जिस पर { $ladders ->
        [one] { $ladders } सीढ़ी
       *[other] { $ladders } सीढ़ियाँ
    } और { $snakes } साँप हैं

picture-label = चित्र
picture-logo-label = लोगो
