## Scenarios

scenario-token = { $name } no { $square }
scenario-one-roll = lançamento { $roll }
scenario-few-rolls = lançamentos { $rolls }
scenario-many-rolls =
    { $count ->
        [one] { $count } lançamento fixo
       *[other] { $count } lançamentos fixos
    }
scenario-from-start = Uma série fixa, jogada desde o início.
scenario-staged-unreached = Posição preparada, com { $tokens }. A série principal não chega a esta posição.
scenario-staged = Posição preparada, com { $tokens }. Os peões são colocados à mão.
scenario-opening = Aperte Lançar para jogar a série de lançamentos fixos, um a um; { $next } começa.
scenario-staged-opening = Esta demonstração parte de uma posição preparada; aperte Lançar para jogar. { $next } começa.
scenario-tape = Série: { $rolls }.
scenario-tape-empty = A série está vazia.
scenario-end-winner = No fim: { $tokens }. { $winner } venceu.
scenario-end-no-winner = No fim: { $tokens }. Agora jogaria { $next }. A demonstração termina sem vencedor.
scenario-onward = Agora experimente “{ $name }”.
scenario-main = Principal
scenario-numbered = Cenário { $number }
