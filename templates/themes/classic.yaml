# Classic: sober pages for adults, with a serif title, a fine frame and no pictures.
# The translations are model-written, and not checked by a native speaker.
colours: {wall: "#1c2833", route: "#922b21", title: "#1c2833"}
cover: "#16343f"
frame: line
heading_font: DejaVu Serif
cell: 7mm
stories:
  - title:
      en: The courtyard
      ar: الفناء
      de: Der Innenhof
      es: El patio
      fr: La cour
      it: Il cortile
      nl: De binnenplaats
      pl: Dziedziniec
      pt: O pátio
  - shape: circle
    title:
      en: The rotunda
      ar: القاعة المستديرة
      de: Die Rotunde
      es: La rotonda
      fr: La rotonde
      it: La rotonda
      nl: De koepelzaal
      pl: Rotunda
      pt: O salão circular
  - shape: hex
    title:
      en: The honeycomb
      ar: قرص العسل
      de: Die Wabe
      es: El panal
      fr: Le rayon de miel
      it: Il favo
      nl: De honingraat
      pl: Plaster miodu
      pt: O favo de mel
  - outline: amphora
    title:
      en: The amphora
      ar: الجرة
      de: Die Amphore
      es: El ánfora
      fr: L’amphore
      it: L’anfora
      nl: De amfora
      pl: Amfora
      pt: A ânfora
  - shape: organic
    title:
      en: The old town
      ar: المدينة القديمة
      de: Die Altstadt
      es: El casco antiguo
      fr: La vieille ville
      it: Il borgo antico
      nl: De oude stad
      pl: Stare miasto
      pt: A cidade velha
  - outline: diamond
    shape: triangle
    title:
      en: The cut stone
      ar: الجوهرة المصقولة
      de: Der geschliffene Stein
      es: La gema tallada
      fr: La pierre taillée
      it: La gemma sfaccettata
      nl: De geslepen steen
      pl: Szlifowany kamień
      pt: A pedra lapidada
  - title:
      en: The library
      ar: المكتبة
      de: Die Bibliothek
      es: La biblioteca
      fr: La bibliothèque
      it: La biblioteca
      nl: De bibliotheek
      pl: Biblioteka
      pt: A biblioteca
  - outline: shield
    title:
      en: The shield
      ar: الترس
      de: Der Schild
      es: El escudo
      fr: Le bouclier
      it: Lo scudo
      nl: Het schild
      pl: Tarcza
      pt: O escudo
  - outline: egg
    shape: organic
    title:
      en: The pebble
      ar: الحصاة
      de: Der Kieselstein
      es: El guijarro
      fr: Le galet
      it: Il ciottolo
      nl: De kiezelsteen
      pl: Otoczak
      pt: O seixo
  - shape: triangle
    title:
      en: The mosaic
      ar: الفسيفساء
      de: Das Mosaik
      es: El mosaico
      fr: La mosaïque
      it: Il mosaico
      nl: Het mozaïek
      pl: Mozaika
      pt: O mosaico
  - outline: bell
    title:
      en: The bell tower
      ar: برج الأجراس
      de: Der Glockenturm
      es: El campanario
      fr: Le clocher
      it: Il campanile
      nl: De klokkentoren
      pl: Dzwonnica
      pt: O campanário
  - outline: hexagon
    shape: hex
    title:
      en: The citadel
      ar: القلعة
      de: Die Zitadelle
      es: La ciudadela
      fr: La citadelle
      it: La cittadella
      nl: De citadel
      pl: Cytadela
      pt: A cidadela
