### Spanish for the game's own messages, by their ids in assets/text/en/. Any that is missing here is shown in English.

# This message puts the language in Settings.
language-name = Español

## The title

title-tagline = Cada segundo se gana luchando.
title-who = { $name }, nivel { $level }
menu-play = Nueva partida
menu-continue = Continuar
menu-characters = Personajes
menu-daily = Partida diaria
menu-stages = Fases propias
menu-recordings = Repeticiones
menu-mods = Mods
menu-help = Cómo jugar
menu-settings = Ajustes
menu-about = Acerca de
menu-quit = Salir
menu-back = Volver

## The pause menu

pause-heading = Pausa
pause-where = Fase { $stage }, { $name }   ·   Semilla { $seed }
menu-resume = Reanudar
menu-retry = Reintentar
menu-inventory = Inventario
menu-title = Menú principal

## The Mods screen

mods-none = No hay paquetes. Suelta el zip de uno sobre esta ventana para instalarlo.
mods-note = Suelta un zip sobre esta ventana para instalarlo. Si dos paquetes chocan, gana el de abajo.
mods-folder = Los paquetes se guardan en { $folder }
mods-on = Activo
mods-off = Inactivo
mods-broken = Descartado
mods-by = de { $author }
mods-turn-on = Activar
mods-turn-off = Desactivar
mods-remove = Quitar
mods-campaigns = En la puerta de la aldea: { $names }
mods-proven = Se puede superar. Míralo
mods-proving = Comprobando la prueba…
mods-unproven = Sin prueba de victoria
# The number picks a form, and * marks the one for any other number.
mods-more-stages = Y { $count ->
    [one] una fase más
   *[other] { $count } fases más
}, { $proven } con prueba de victoria

## Campaigns at the gate

gate-campaigns = Campañas
gate-dungeons = Mazmorras
gate-best = Mejor puntuación
campaigns-greeting = Los viajeros hablan de otros caminos. Cada uno es una partida aparte.
campaign-stages = Fases
campaign-gear = Equipo
campaign-own-gear = El tuyo
campaign-step = Parte { $step } de { $steps }
menu-onward = Continuar

## Results

victory-heading = ¡Fase superada!
victory-campaign-heading = Campaña completada
defeat-died = Ha caído
defeat-timed-out = Se acabó el tiempo
result-feathers = Plumas
result-time = Tiempo
result-kills = Bajas
result-combo = Mejor combo
result-near-misses = Roces
result-hits = Golpes recibidos
result-gold = Oro
result-sand = Arena guardada
result-score = Puntuación
menu-next = Siguiente fase
