## Repairing a scenario

problem-repair-changed = No cenário { $scenario }, o lançamento { $number } agora é { $new }, não { $old }.
problem-repair-added = No cenário { $scenario }, o lançamento { $number } é novo: é { $new }.
problem-repair-dropped = No cenário { $scenario }, o antigo lançamento { $number } foi removido: era { $old }.
problem-repair-moved = No cenário { $scenario }, { $player } agora começa no { $new }.
problem-repair-new-tape = No cenário { $scenario }, os lançamentos agora são { $rolls }.
problem-repair-refreshed = O cenário { $scenario } agora espera o resultado que os seus lançamentos dão.
problem-repair-not-nearest = No cenário { $scenario }, a busca chegou ao limite, então talvez bastem menos mudanças.
problem-repair-impossible = O cenário { $scenario } não pode mostrar { $event }. { $why }
problem-repair-impossible-advice = Mude o tabuleiro ou as regras, ou retire isso do que o cenário mostra.
problem-repair-wrong-order = O cenário { $scenario } não pode mostrar { $event } na ordem indicada, após { $earlier }.
problem-repair-wrong-order-advice = Coloque-os em outra ordem ou em dois cenários.
problem-repair-gave-up =
    A busca parou antes de o cenário { $scenario } mostrar { $events }, embora isso talvez seja possível.
problem-repair-gave-up-advice =
    Divida o cenário em outros mais curtos, ou coloque os peões mais perto do que ele mostra.
problem-why-no-ladder = Não há escadas.
problem-why-no-snake = Não há cobras.
problem-why-bare-board = Não há escadas nem cobras.
problem-why-none-meet = Nenhuma escada ou cobra termina onde outra começa.
problem-why-no-chaining = Com estas regras, uma jogada usa no máximo uma escada ou cobra.
problem-why-chaining = Com estas regras, um peão continua de uma escada ou cobra para a seguinte.
problem-why-one-player = Só há um jogador.
problem-why-no-six = Nenhum lançamento é um único dado que mostra 6.
problem-why-extra-rolls = Com estas regras, alguns lançamentos dão outro.
problem-why-no-extra-rolls = Com estas regras, nenhum lançamento dá outro.
problem-why-no-penalty = Com estas regras, a terceira vez seguida vale como qualquer outra.
problem-why-free-entry = Com estas regras, entra-se no tabuleiro com qualquer lançamento.
problem-why-no-step = Nenhuma casa faz um peão avançar ou recuar.
problem-why-no-miss = Nenhuma casa faz perder a vez.
problem-why-no-extra = Nenhuma casa dá outro lançamento.
problem-why-no-questions = Em nenhuma casa se faz uma pergunta.
problem-why-out-of-reach = Nenhum peão consegue chegar a uma jogada que mostre isso.
