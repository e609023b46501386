format: 1
system: wfrp1e
nazwa: Przewoźnik
cechy: {Sz: 4, WW: 33, US: 25, S: 4, Wt: 3, Żw: 7, I: 30, A: 1,
        Zr: 34, CP: 27, Int: 26, Op: 31, SW: 29, Ogd: 30}
broń:
  - nazwa: Bosak
    typ: włócznia
