# Written by a language model. No native speaker has reviewed it.

language =
    .name = Español

card =
    .site = Koi Scratch
    .hint = Rasca aquí
    .foil-label = Zona para rascar. Usa las flechas, o pulsa Intro para descubrirla.
    .reveal = Descubrir
    .revealed = Descubierto: { $prize }
    .again = Rascar otra vez
    .sound = Sonido
    .to = Para { $name }
    .from = De { $name }
    .copy = Copiar
    .copied = Copiado
    .open-link = Abrir { $host }
    .kind-word = Los koi te desean suerte de todos modos.
    .feed-hint = Toca el agua para dar de comer a los peces
    .more = Más
    .locked-by-host = Bloqueada hasta que esta página la abra
    .sample-note = Esto es solo una muestra. ¿Esperabas una tarjeta? El enlace llegó cortado: pídelo de nuevo.
    .sample-message = Envía a alguien una sorpresa así.
    .save-picture = Guardar
    .left-out = Falta la imagen de la tarjeta: no se ha cargado, o su sitio no permite copiarla.
    .picture-loading = La imagen se está cargando…
    .close = Cerrar
    .make = Crea la tuya
    .unreadable = No se ha podido abrir esta tarjeta
    .ask-again = Pide de nuevo el enlace, o su imagen QR, a quien te lo envió.
    .pick-for-me = Elige por mí
    .opens-on = Se abre el { $date }
    .ended-on = Esta tarjeta terminó el { $date }
    .last-day = Válido hasta el { $date }
    .ended = Caducado

ticket =
    .match-rule = Con tres iguales, ganas
    .sum-rule = Un koi gana su importe.
        El dorado lo duplica.
    .pick-rule = Rasca solo uno.
        Ese es el tuyo.
    .prize = Premio
    .so-far = Llevas
    .open-count = { $open } de { $all } abiertas
    .three-alike = ¡Tres iguales! Rasca el resto.
    .matched = Tres iguales. ¡Has ganado!
    .no-match = Esta vez no coinciden
    .added-up = Tus koi suman
    .no-koi = Esta vez no hay premio
    .picked = Has elegido
    .sealed = Casilla { $number }, cerrada
    .opened = Casilla { $number }: { $face }
    .winning = { $face }, con premio
    .adding = { $face }, gana { $amount }
    .chosen = { $face }, tu elección
    .passed = { $face }, sin elegir
    .koi = Koi
    .coin = Moneda
    .lotus = Loto
    .moon = Luna
    .fan = Abanico
    .blossom = Flor de ciruelo
    .golden-koi = Koi dorado
    .scratch-all = Rasca todas las casillas
    .scratch-one = ¿Cuál será?

thanks =
    .thank = Dar las gracias
    .heading = Tu respuesta a { $name }
    .reply = ¡Gracias, { $name }! Tu tarjeta me ha alegrado el día.
    .your-words = Tu mensaje
    .share = Compartir
    .copy-words = Copiar el texto
    .copied = Copiado. Pégalo en tu chat con { $name }.
    .not-copied = Este navegador no deja copiar. Mantén pulsado el texto para copiarlo.
    .long-press = Mantén pulsada la imagen para enviarla o guardarla.
    .show-prize = Mostrar el regalo
    .show-amount = Mostrar el importe
    .show-line = Mostrar «{ $line }»
    .picture = La tarjeta como imagen

card-error =
    .cut = El enlace se cortó por el camino, como pasa en algunas aplicaciones de chat.
    .damaged = El enlace está dañado: una parte ha cambiado.
    .fields-in-query = Los campos van después de «#», no de «?», como en index.html#prize=Tea.
    .oversized = El enlace es demasiado grande: el límite es 64 KB, o 256 KB sin comprimir.
    .oversized-address = La dirección de «{ $field }» es demasiado larga: el límite es 64 KB.
    .newer-version = El enlace es de una versión más nueva de este sitio. Prueba a recargar.
    .too-many-koi = En un estanque caben 500 koi como máximo.
    .too-long = «{ $field }» es demasiado largo: el límite es de { $limit } caracteres.
    .bad-value = «{ $field }» no es válido. Admite: { $values }
    .picture-failed = No se ha podido cargar una imagen.
    .picture-too-large = Una imagen supera el límite de 64 megapíxeles.
    .no-amount-to-add-up = Un boleto que suma necesita un único importe claro en «prize», como €20.
    .choice-count = Un boleto para elegir necesita de dos a nueve «choices», una por línea. Este tiene { $count }.
    .whole-group = Ese enlace contiene las tarjetas de todo un grupo. Usa el de una persona.
    .ends-before-opening = «ends» es anterior a «opens».

card-file =
    .explanation = Este archivo es una tarjeta para rascar y no funciona en una vista previa. Ábrelo en el navegador de un ordenador, o pide un enlace.

theme =
    .new-year = Año Nuevo
    .new-year-title = Feliz Año Nuevo
    .new-year-greeting = Que la suerte nade hacia ti
    .new-year-greetings = Salud y felicidad todo el año
        Próspero Año Nuevo
        Que se cumplan tus deseos
    .mid-autumn = Medio Otoño
    .mid-autumn-title = Feliz Fiesta de la Luna
    .mid-autumn-greeting = Bajo la misma luna llena
    .mid-autumn-greetings = Bajo la misma luna llena
        Dulces y buena compañía
        Hasta la próxima luna
    .winter = Invierno
    .winter-title = Felices fiestas
    .winter-greeting = Con todo cariño
    .winter-greetings = Con todo cariño
        Feliz Navidad
        Paz y alegría para los tuyos
    .birthday = Cumpleaños
    .birthday-title = Feliz cumpleaños
    .birthday-greeting = Que cumplas muchos más
    .birthday-greetings = Que cumplas muchos más
        ¡Pide un deseo!
        Por tu mejor año
    .rain = Lluvia
    .rain-title = Pienso en ti
    .rain-greeting = Ya saldrá el sol
    .rain-greetings = Ya saldrá el sol
        Que te mejores pronto
        Aquí me tienes
    .plain = Sencillo
    .plain-title = Una pequeña sorpresa
    .plain-greeting = Buena suerte
    .plain-greetings = Porque sí
        Gracias por todo
        Te lo has ganado

group =
    .and-more = Y { $count } más
    .tap-yours = Toca el sobre con tu nombre
    .for-someone-else = Toca el tuyo, o abre el de otra persona
    .find = Busca tu nombre
    .seal = 福
    .not-me = ¿No eres { $name }?
    .envelopes = Todos los sobres
    .results = Qué tocó a cada uno
    .luckiest = Más suerte
    .no-prize = Sin premio

front =
    .about = Tarjetas para rascar con un estanque de koi vivo debajo. Gratis y sin cuenta.
    .make = Crear una
    .make-detail = Envíala como enlace
    .group = Para un grupo
    .group-detail = Sobres y sorteos
    .embed = Insertar una
    .embed-detail = En tu página
    .playground = Laboratorio
    .playground-detail = Cómo se dibuja

maker-collect-note =
    .from-named = Enseña esta tarjeta a { $sender } para cobrar.
    .from-sender = Enseña esta tarjeta a quien te la envió para cobrar.

maker-invitation =
    .invitation = Una tarjeta para rascar, para ti:
    .named-invitation = { $name }, aquí tienes una tarjeta para rascar:
    .group-invitation = Hay un sobre para cada uno. Tocad vuestro nombre:

maker-poster =
    .scan = Escanea y rasca
    .hold = Mantén pulsado o escanea
    .number = N.º { $number }
