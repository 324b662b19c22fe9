## Entradas de los archivos compartidos, por su id.

species-Cogling = Engranajillo
about-Cogling = Embiste en línea recta y suelta engranajes al detenerse.
species-Horologist = El Relojero
epithet-Horologist = Para él, siempre llegas tarde
about-Horologist = Lanza engranajes en vaivén. Herido, pone en marcha la esfera.
item-clocktower_hand = Minutero
about-clocktower_hand = Sus tics perforan, y cada doce suelta un anillo que corta las balas.
boon-clocktower_mainspring = Muelle real
about-boon-clocktower_mainspring = Con menos de 10 segundos, cada bala que te roza da cuerda al reloj.
boon-clocktower_escapement = Escape de áncora
about-boon-clocktower_escapement = Con 10 segundos o más, al aterrizar pagas tiempo y congelas a los monstruos cercanos.

## El paquete y su campaña, citados en pack.json.

line-clocktower-name = La Torre del Reloj
line-clocktower-about = Tres fases de cintas, pinchos y latón, con un jefe, un arma y dos dones.
line-clocktower-campaign = La hora perdida
line-clocktower-campaign-about = La torre da las once a medianoche. Sube y averigua quién se queda con la vuelta.
line-clocktower-before-1 = A cada noche le falta una hora, y la aldea amanece bostezando. Bajo la torre gira una rueda.
line-clocktower-before-2 = La llave encaja. Tras la puerta oscila un péndulo, y cada reja sigue su compás.
line-clocktower-before-3 = La escalera acaba en la esfera. Aquí arriba, alguien cuenta horas y las guarda en un cajón.
line-clocktower-ending = El cajón salta y la campana da las doce. Toda la aldea duerme hasta el mediodía.

## Nombres, carteles y voces de las fases.

line-clocktower-stage-1 = La Gran Rueda
line-clocktower-stage-2 = El Pozo del Péndulo
line-clocktower-stage-3 = La Esfera
line-clocktower-scrapper = Trasgo chatarrero
line-clocktower-apprentice = Engranajillo aprendiz
line-clocktower-sign-hand = Minutero de repuesto en el cofre. Cuidado, pincha.
line-clocktower-sign-wheel = Gira con la rueda. La llave está en la sala del noroeste.
line-clocktower-ambush = Por toda la sala empiezan a girar llavecitas.
line-clocktower-sign-plate = La placa abre la reja del fondo seis segundos. Aletea sobre los pinchos.
line-clocktower-sign-target = Dispara a la diana para arrancar la cinta de arriba.
line-clocktower-sign-pair = Tic y luego tac: las dos placas en cuatro segundos.
line-clocktower-sign-dial = No pisar la esfera con el reloj en marcha.
line-clocktower-midnight = «¿Sin tiempo? ¡Yo tengo cajones llenos!»
