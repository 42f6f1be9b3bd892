# Words that a board's route may spell. Model-written, and not checked by a native speaker.
young: >
  ajo ave col día luz mes ola oso pan red rey río sal sol uva agua aire azul bici bota búho cama casa dado faro
  flor foto hada hoja isla kiwi lago león lobo luna mapa mesa miel nido nube nuez pera ropa rosa sofá sopa taza tren
  vaso vela abeja árbol arena avión balón barco botón campo canoa carta cebra cielo circo cisne clase dulce falda
  fruta fuego globo gorro grano hielo hojas horno juego koala libro limón llave mango manta menta nieve noche papel
  patio piano plato playa plaza queso radio regla reloj robot rueda salsa silla sueño techo torre trigo abrigo
  amigos azúcar bosque cabaña camino camión camisa cereza ciudad cocina colina cuento delfín dibujo dragón espejo
  fiesta fuente granja helado jardín jirafa lluvia maceta música nutria piedra puente puerta regalo tambor tomate
  verano viento abanico ardilla armario autobús bandera botella burbuja campana canción caracol cascada cebolla
  cerezas ciruela cocinar colegio cortina cuentos escuela familia galleta gaviota girasol hormiga juguete lámpara
  maestra maestro manzana mochila montaña naranja pantera planeta pradera pulsera sonrisa tesoros tijeras tiovivo
  tractor trineos ventana vestido aceituna aguacate alfombra almendra almohada amarillo arcoíris barquito calabaza
  calcetín camiseta campanas caramelo cascabel castillo columpio cuaderno cuadrado desayuno escalera estrella
  gelatina guitarra hormigas invierno juguetes lavadora leopardo limonada manzanas merienda mochilas montañas
  naranjas palmeras pantalón paraguas pelícano princesa regadera sorpresa teléfono triciclo trompeta ventanas
  aceitunas almendras almohadas arbolitos bailarina barquitos bicicleta calabazas camisetas campanita caramelos
  carretera castillos cocodrilo columpios cuadernos cuadrados diciembre escaleras escondite estrellas frambuesa
  guitarras manzanita maravilla marioneta mermelada naranjada panadería pastelito pegatinas primavera princesas
  regalitos sombrilla sorpresas submarino teléfonos triángulo trompetas unicornio ventanita zapatilla astronauta
  biblioteca bicicletas caballitos calcetines calendario campanitas carretilla cocodrilos dinosaurio escarabajo
  espaguetis estrellita frambuesas golondrina invitación jardinería juguetería locomotora luciérnaga madriguera
  marionetas mermeladas naranjitas pastelería pastelitos plastilina serpentina servilleta sombrillas submarinos
  triángulos unicornios ventilador zapatillas dinosaurios estrellitas golondrinas hamburguesa luciérnagas
  mantequilla saltamontes refrigerador rompecabezas supermercado
older: >
  dúo eco eje eón era gol ion oro par ría sur vía voz alba arpa arte cima cine coro cubo duna este gema golf imán
  judo lava nave neón nota olmo onda polo remo rima roca ruta vals yate zinc ámbar ancla andén astro atlas
  átomo bahía brisa cable cedro ciclo clima cobre costa danza delta drama fauna flora fósil golfo hotel islas kayak
  láser lente magma marea metal metro motor museo norte oasis oeste ópera ozono plano plata poema polen prado
  radar ritmo roble salto sonar tenis valle vapor verso viaje viola acorde antena arroyo aurora ballet bronce cámara
  cañada compás cosmos cráter cuarzo cúpula esfera estepa fiordo física géiser halcón laguna océano órbita planta
  prisma puerto safari sonata sonido torneo tundra violín volcán ajedrez álgebra atletas balance batería brújula
  capital ciencia columna cristal cultura deporte desfile eclipse energía estadio estatua fórmula galaxia galería
  glaciar granito hábitat impulso invento leyenda llanura máquina maratón melodía mercado meteoro mineral mosaico
  neutrón oxígeno paisaje palacio relieve saxofón sistema teclado terraza tornado tranvía turbina turismo voltaje
  acordeón acuarela amanecer aventura avioneta biología botánica carabela catarata ciclismo circuito desierto
  diamante ecología ecuación edificio electrón elemento escalada escultor espectro estación evaporar fracción
  frontera geología gravedad historia inventor magnitud mecánica molécula natación nebulosa orquesta patinaje
  pirámide planicie satélite sinfonía tormenta travesía trayecto triatlón universo viaducto acueducto algoritmo
  astrónomo atletismo atmósfera atracción auditorio barómetro clarinete concierto corriente cuadrante escenario
  escultura esmeralda excursión fotógrafo geografía geometría glaciares hidrógeno kilómetro laberinto manantial
  meridiano meteorito micrófono monumento navegante nitrógeno pasaporte península percusión perímetro relámpago
  satélites velocidad volcánico acantilado arquitecto astronomía baloncesto campanario campeonato científico
  compositor continente cordillera cronómetro ecosistema expedición explorador fotografía hemisferio literatura
  magnetismo maquinaria matemática meteoritos monumentos movimiento navegación panorámica paracaídas periscopio
  planetario proyección senderismo tecnología teleférico termómetro transporte vegetación arqueología calculadora
  cartografía coordenadas evaporación experimento exploración ferrocarril guitarrista instrumento matemáticas
  microscopio multiplicar naturalista orientación rascacielos resistencia subterráneo temperatura trayectoria
  universidad violonchelo archipiélago arquitectura constelación electricidad fotosíntesis meteorología observatorio
