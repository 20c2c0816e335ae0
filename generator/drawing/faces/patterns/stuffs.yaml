# What portraits are made of. relief/parts.py explains the keys.
# A head faces +x, with its eye on y = 0, its crown at -21, its chin at 22 and its back at x = -20.
stuffs:
  ink: {tone: 0, edge: 0}
  jet: {tone: 0, edge: 0.3}
  ivory: {pale: true, tone: 0, edge: 0.36}
  fair-skin: {pale: true, tone: 0.7, ambient: 0.62, gloss: 1, rim: 0, shadow: 0.42, broken: 0, bend: 0.25, pitch: 0.8, edge: 0.45}
  weathered-skin: {pale: true, tone: 0.6, ambient: 0.68, gloss: 1, rim: 0, shadow: 0.42, broken: 0, bend: 0.25, pitch: 0.8, edge: 0.45}
  brown-skin: {pale: true, tone: 0.3, ambient: 1.55, gloss: 1.4, rim: 0, shadow: 0.3, broken: 0, bend: 0.3, pitch: 0.8, edge: 0.5}
  dark-skin: {pale: true, tone: 0.36, ambient: 1, gloss: 2, rim: 0, shadow: 0.3, broken: 0, bend: 0.3, pitch: 0.8, edge: 0.55}
  black-hair: {tone: 0.42, ambient: 0.2, gloss: 3, rim: 0.15, broken: 0.8, bend: 0.15, shadow: 0.6, edge: 0.25}
  brown-hair: {tone: 0.4, ambient: 0.6, gloss: 2, rim: 0.1, broken: 0.8, bend: 0.15, shadow: 0.6, edge: 0.25}
  fair-hair: {pale: true, tone: 0.42, ambient: 0.95, gloss: 2, rim: 0, broken: 0.7, bend: 0.15, shadow: 0.4, pitch: 1.1, edge: 0.4}
  white-hair: {pale: true, tone: 0.34, ambient: 1.7, gloss: 1.4, rim: 0, broken: 0.6, bend: 0.15, shadow: 0.35, pitch: 1.2, edge: 0.4}
  powder: {pale: true, tone: 0.7, ambient: 0.62, gloss: 1, rim: 0, broken: 0.3, shadow: 0.4, edge: 0.45}
  linen: {pale: true, tone: 0.85, ambient: 0.5, gloss: 1, rim: 0, shadow: 0.35, bend: 0.2, edge: 0.45}
  straw: {pale: true, tone: 0.4, ambient: 1.2, gloss: 1, rim: 0, shadow: 0.5, broken: 0.7, edge: 0.5}
  black-cloth: {tone: 0.36, ambient: 0.1, gloss: 2.5, rim: 0.3, bend: 0.25, edge: 0.3}
  dark-cloth: {tone: 0.42, ambient: 0.4, gloss: 2, rim: 0.2, bend: 0.25, shadow: 0.7, edge: 0.3}
  drab-cloth: {pale: true, tone: 0.45, ambient: 0.85, gloss: 1.4, rim: 0, bend: 0.25, shadow: 0.5, edge: 0.5}
  felt: {tone: 0.45, ambient: 0.04, gloss: 3, rim: 0.3, bend: 0.15, edge: 0.3}
  fur: {tone: 0.4, ambient: 0.55, gloss: 1.5, rim: 0.1, rough: 0.1, broken: 1.8, edge: 0.25}
  steel: {tone: 1, ambient: 0.12, gloss: 4, rim: 0.6, broken: 0, edge: 0.35}
  bright-steel: {pale: true, tone: 0.9, ambient: 0.25, gloss: 2, rim: 0.8, broken: 0, edge: 0.5}
  black-wool: {tone: 0, edge: 0.25, markings: [coils]}
  white-wool: {pale: true, tone: 0, edge: 0.4, markings: [gray-coils]}

markings:
  coils: {gap: 1.75, scatter: 0.4, glow: true, cuts: "-.45 .2, 0 -.3, .45 .1 @.24"}
  gray-coils: {gap: 1.45, scatter: 0.4, lines: "-.45 .2, 0 -.3, .45 .1 @.3"}
