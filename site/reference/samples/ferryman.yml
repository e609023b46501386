format: 1
ruleset: wfrp1e
name: Ferryman
stats: {M: 4, WS: 33, BS: 25, S: 4, T: 3, W: 7, I: 30, A: 1,
        Dex: 34, Ld: 27, Int: 26, Cl: 31, WP: 29, Fel: 30}
weapons:
  - name: Boat hook
    type: spear
