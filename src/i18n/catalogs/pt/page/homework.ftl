course-grade = A sua nota no curso é { $grade } de 100.
course-grade-so-far = Até agora você tem { $grade } dos 100 pontos.
course-right-so-far = Acertos até agora: { $right } de { $total }.
course-scenarios-left = Falta jogar: { $left } de { $all }, começando por “{ $name }”.
course-win-left = Jogue uma partida até o fim para concluir a atividade.
course-questions-left = Perguntas que faltam responder: { $left } de { $all }.
course-take-rest = Responder o resto sem jogar
course-next-question = Próxima pergunta
course-alone = Só eu
course-against-computer = Eu e o computador
course-pupil = Estudante
course-rival = Robô
course-complete = Você concluiu a atividade.
course-review = Esta visita não é registrada, porque o curso abriu a página só para consulta.
course-unreachable =
    O seu trabalho não está sendo registrado, porque esta página não consegue se conectar ao curso. Volte ao curso e
    abra-a de novo por lá.
course-elsewhere =
    O seu trabalho já não é registrado aqui, porque você abriu esta página em outra aba ou janela. Continue por lá, ou
    volte ao curso e abra-a de novo.
course-failed =
    O curso não salvou o que você fez por último. Confira a sua conexão e aperte “Tentar de novo”. Se não resolver, abra
    isto de novo pelo curso mais tarde, neste mesmo navegador.
course-retry = Tentar de novo
course-saved = O seu trabalho foi salvo.

homework-name = O seu nome e sobrenome
homework-begin = Começar
homework-same-name = Se você já começou, digite o mesmo nome para continuar.
homework-needs-name = Primeiro digite o seu nome.
homework-unkept =
    Este navegador não consegue guardar o seu trabalho. Antes de fechar a página, abra “Entregar” e copie o seu
    resultado.
homework-other-device = Comecei em outro aparelho
homework-brought = Cole aqui o seu resultado de “Entregar” e aperte Começar.
homework-result-damaged = Esse resultado não está completo. Copie tudo e cole de novo.
homework-result-of-another = Esse resultado é de outra tarefa.
homework-grade = Você terminou! A sua nota é { $grade } de 100. Agora entregue a tarefa.
homework-hand-in = Entregar
homework-hand-in-help =
    Envie este resultado para a sua professora ou o seu professor. Você pode fazer isso quando quiser, e de novo mais
    tarde.
homework-copy = Copiar
homework-share = Compartilhar
homework-save = Salvar arquivo
homework-copied = Copiado. Agora cole em uma mensagem para a sua professora ou o seu professor.
homework-copy-yourself = Copie as letras da caixa e cole em uma mensagem para a sua professora ou o seu professor.
homework-sign-out = Sair e liberar o lugar
