name: Petra Halloran
patron: Artemis
legend:
  rating: 4
  points: 16
willpower:
  permanent: 7
  temporary: 5
attributes:
  strength:
    dots: 3
    epic: 0
  dexterity:
    dots: 5
    epic: 3
  stamina:
    dots: 4
    epic: 2
  charisma:
    dots: 2
    epic: 0
  manipulation:
    dots: 3
    epic: 0
  appearance:
    dots: 2
    epic: 0
  perception:
    dots: 4
    epic: 1
  intelligence:
    dots: 2
    epic: 0
  wits:
    dots: 4
    epic: 2
abilities:
  animal_ken: 2
  athletics: 4
  awareness: 3
  brawl: 1
  fortitude: 2
  integrity: 3
  marksmanship: 5
  melee: 3
  stealth: 4
  survival: 3
virtues:
  - name: Expression
    rating: 1
  - name: Intellect
    rating: 2
  - name: Valor
    rating: 3
  - name: Vengeance
    rating: 4
knacks:
  - Trick Shooter
  - Cat's Grace
  - Lightning Sprinter
  - Self-Healing
  - Holy Fortitude
  - Predatory Focus
  - Opening Gambit
  - Rabbit Reflexes
boons:
  moon:
    - Smoking Mirror
    - Tidal Interference
  health:
    - Assess Health
birthrights:
  - name: Silver Arrowhead
    type: relic
    dots: 3
  - name: Brindle
    type: creature
    dots: 2
weapons:
  - name: Yew Longbow
    accuracy: +2
    damage: 4L
    speed: 6
armor:
  - name: Waxed coat
    bashing: 2
    lethal: 1
