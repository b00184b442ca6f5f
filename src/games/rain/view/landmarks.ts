// One landmark for each unit of the course, in its order. Each is three SVG paths on a grid
// 120 wide and 100 high, standing on y = 100.

export interface Landmark {
  /** Of its lights, in degrees. */
  hue: number;
  /** Filled. */
  walls: string;
  /** Stroked: cables and outlines by moonlight, and neon once lit. */
  trim: string;
  /** Filled: windows and lamps. */
  lamps: string;
}

const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;
const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 0 1 ${2 * across} 0a${across} ${down} 0 0 1 ${-2 * across} 0z`;
/** A doorway, by the left end of its sill. */
const arch = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${y}z`;
const roof = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}l${width / 2} ${-height}l${width / 2} ${height}z`;
const spark = (x: number, y: number, size: number): string =>
  `M${x} ${y - size}q0 ${size} ${size} ${size}q${-size} 0 ${-size} ${size}q0 ${-size} ${-size} ${-size}q${size} 0 ${size} ${-size}z`;
const hexagon = (x: number, y: number, size: number): string =>
  `M${x} ${y - 2 * size}l${1.75 * size} ${size}v${2 * size}L${x} ${y + 2 * size}l${-1.75 * size} ${-size}v${-2 * size}z`;
const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');
const windows = (x: number, y: number, columns: number, rows: number, step = 9): string =>
  times(columns * rows, (n) => box(x + (n % columns) * step, y + Math.floor(n / columns) * 10, 4.5, 5.5));
const waves = (y: number): string => `M0 ${y}${'q5-5 10 0t10 0'.repeat(6)}`;
/** `count` places round a circle. */
const around = (
  count: number,
  x: number,
  y: number,
  radius: number,
  draw: (x: number, y: number) => string,
): string =>
  times(count, (n) => {
    const angle = (2 * Math.PI * n) / count;
    return draw(Math.round(x + radius * Math.sin(angle)), Math.round(y - radius * Math.cos(angle)));
  });

const LANDMARKS: Landmark[] = [
  // Rewind Harbor: a steamer.
  {
    hue: 190,
    walls: `M4 72h112l-16 26H16z${box(24, 54, 66, 18)}${box(32, 42, 40, 12)}M42 42l2-22h10v22zM60 42l2-18h9v18z`,
    trim: `${waves(97)}M102 72V30l-30-4M102 30l12 42M44 27h10M62 31h9M102 30V18l11 4-11 4M8 77h104`,
    lamps: times(6, (n) => oval(30 + n * 12, 85, 3)) + windows(29, 60, 7, 1, 8.6) + box(37, 45, 30, 5),
  },
  // Telephone Tower.
  {
    hue: 340,
    walls: `M40 100l16-58h8l16 58H69l-9-22-9 22z${oval(60, 38, 15, 9)}M58 30l2-20 2 20z${box(6, 68, 18, 32)}`,
    trim: `M48 6q-7 8 0 16M40 1q-11 13 0 26M72 6q7 8 0 16M80 1q11 13 0 26M54 54l15 14H51l15-14M106 100V58M98 64h16M106 64Q88 74 68 58M4 68q11-9 22 0z`,
    lamps: oval(60, 11, 3.5) + times(4, (n) => box(49 + n * 6, 35, 4, 6)) + windows(9.5, 73, 2, 2, 6.5),
  },
  // Builders' Yard: a crane.
  {
    hue: 42,
    walls: `${box(24, 18, 10, 82)}${box(4, 20, 108, 6)}${box(6, 26, 12, 10)}${box(34, 26, 14, 13)}M56 100V76h18V64h18v12h22v24z`,
    trim: `M10 20L29 3l71 17M29 3v15M24 40${'l10 6-10 6'.repeat(5)}M98 26v20l-12 8h24l-12-8`,
    lamps: box(38, 29, 8, 6) + box(84, 54, 28, 5) + windows(61, 82, 6, 1) + windows(80, 69, 1, 1),
  },
  // Bicycle Bridge.
  {
    hue: 150,
    walls: `M0 100V66q60-14 120 0v34h-12a15 22 0 0 0-28 0h-3a17 28 0 0 0-34 0h-3a14 22 0 0 0-28 0z`,
    trim: `${oval(38, 45, 14)}${oval(82, 45, 14)}M38 45l12-22h24L58 45H38M58 45L48 18m-5 0h11M82 45L72 14h8M6 65V46M114 65V46`,
    lamps: oval(6, 43, 4) + oval(114, 43, 4) + oval(38, 45, 3) + oval(82, 45, 3) + 'M79 21l20-6v13z',
  },
  // Submarine Docks.
  {
    hue: 52,
    walls: `${oval(64, 76, 50, 20)}M46 60l4-22h26l4 22zM20 76L2 60v32z`,
    trim: `${waves(97)}M62 38V18h12${oval(96, 40, 4)}${oval(105, 26, 3)}${oval(97, 14, 2)}${times(3, (n) => oval(44 + n * 22, 76, 8))}`,
    lamps: times(3, (n) => oval(44 + n * 22, 76, 5.5)) + box(74, 14, 5, 8) + windows(55, 44, 2, 1, 11),
  },
  // Inventors' Alley: a workshop under a light bulb.
  {
    hue: 28,
    walls: `M6 100V72l22-12v12l22-12h24v10h40v30z${box(50, 48, 20, 12)}${oval(98, 62, 12)}${around(8, 98, 62, 13, (x, y) => oval(x, y, 3))}`,
    trim: `M32 26h-9M88 26h9M38 8l-6-5M82 8l6-5M51 52h18M51 56h18${oval(98, 62, 5)}`,
    lamps: `M52 46c0-8-11-10-11-23a19 19 0 0 1 38 0c0 13-11 15-11 23z${windows(13, 80, 4, 1)}${arch(54, 100, 14, 24)}${windows(78, 82, 4, 1)}`,
  },
  // Mix-Up Market: three stalls.
  {
    hue: 8,
    walls: times(
      3,
      (n) =>
        `M${2 + n * 40} ${n === 1 ? 48 : 60}l6-16h24l6 16${'a4.5 4.5 0 0 1-9 0'.repeat(4)}z${box(5 + n * 40, 84, 30, 16)}`,
    ),
    trim: `M2 44V12q29 18 58 0q29 18 58 0v32M7 64v20M33 64v20M47 52v32M73 52v32M87 64v20M113 64v20${times(3, (n) => `M${14 + n * 40} ${n === 1 ? 33 : 45}l-3 15m15-15l3 15`)}`,
    lamps:
      times(9, (n) => oval(13 + n * 7 + Math.floor(n / 3) * 19, 80, 3.4)) +
      times(6, (n) => oval(15 + n * 16 + Math.floor(n / 3) * 10, n % 3 === 1 ? 26 : 23, 3.5)),
  },
  // Explorers' Park: a balloon over a camp.
  {
    hue: 120,
    walls: `M68 54C36 28 52 2 76 2s40 26 8 52z${box(69, 62, 14, 10)}${roof(2, 92, 28, 30)}${roof(5, 74, 22, 28)}${box(14, 92, 4, 8)}${roof(30, 100, 40, 28)}${roof(94, 100, 24, 42)}`,
    trim: 'M72 54Q54 16 76 2q22 14 4 52M76 2v52M68 54l2 8M84 54l-2 8M50 72v-10l8 3-8 3',
    lamps: `${roof(43, 100, 14, 17)}${oval(76, 57, 2.5, 4)}M76 100q-4-7 4-14 0 5 4 6t0 8z`,
  },
  // Superstar Square: a stage.
  {
    hue: 310,
    walls: `M14 90a46 44 0 0 1 92 0z${box(4, 90, 112, 10)}${box(2, 66, 13, 24)}${box(105, 66, 13, 24)}`,
    trim: `M26 90a34 33 0 0 1 68 0M60 90V76${oval(8.5, 81, 3.5)}${oval(111.5, 81, 3.5)}M14 56L2 20M106 56l12-36`,
    lamps: `M60 2l6 15 16 1-12 11 4 16-14-9-14 9 4-16-12-11 16-1z${oval(60, 73, 3, 4)}${times(8, (n) => oval(18 + n * 12, 95, 2))}`,
  },
  // Aquarium Walk: a fishbowl.
  {
    hue: 178,
    walls: `M36 14h48l-4 8a42 40 0 0 1 2 68h14v10H24V90h14a42 40 0 0 1 2-68z`,
    trim: `M28 36q8-6 16 0t16 0 16 0 16 0M44 88q-6-7 0-12t-2-10M78 88q6-6 0-12${oval(86, 46, 2.5)}${oval(66, 6, 3)}`,
    lamps: `M80 56q-14 16-30 3l-9 7V46l9 7q16-13 30 3zM52 78q8-8 15-1l5-4v10l-5-4q-7 7-15-1z`,
  },
  // Countdown Circus.
  {
    hue: 355,
    walls: 'M4 62q42-12 56-42 14 30 56 42l-8 4 4 34H8l4-34z',
    trim: `M60 20V3l14 5-14 5M60 20Q52 48 32 62M60 20q8 28 28 42M60 20v42M4 62${'a7 6 0 0 0 14 0'.repeat(8)}M28 72l-2 28M92 72l2 28`,
    lamps: `M44 100q13-10 16-27 3 17 16 27z${oval(4, 58, 3)}${oval(116, 58, 3)}`,
  },
  // Midnight Crossing: an engine and its signal.
  {
    hue: 215,
    walls: `M2 42h32v18h26V50l-4-8h18l-4 8v10q12 2 12 16l8 18H4V48H2z${oval(20, 89, 11)}${oval(46, 93, 7)}${oval(64, 93, 7)}`,
    trim: `${oval(20, 89, 7)}M20 89l26 4h18M106 100V24M96 22l20 14M116 22L96 36M97 52h18${oval(60, 32, 5)}${oval(46, 21, 7)}${oval(26, 13, 9)}`,
    lamps: box(11, 51, 16, 14) + oval(80, 68, 3.5, 5) + oval(98, 52, 4.5) + oval(114, 52, 4.5),
  },
  // Locksmith Lane: a padlock house.
  {
    hue: 48,
    walls: `M28 46V30a26 26 0 0 1 52 0v16h-11V30a15 15 0 0 0-30 0v16z${box(16, 46, 76, 54)}`,
    trim: `${oval(107, 40, 9)}M107 49v46h8m-8-9h6M20 51h68`,
    lamps: `M49 76a9 9 0 1 1 10 0l5 24H44z${windows(24, 60, 1, 3)}${windows(79, 60, 1, 3)}`,
  },
  // Clockwork Corner.
  {
    hue: 36,
    walls: `${box(46, 54, 28, 46)}${box(41, 24, 38, 34)}${roof(39, 24, 42, 23)}${[
      [24, 82],
      [96, 76],
    ]
      .map(([x = 0, y = 0]) => oval(x, y, 15) + around(8, x, y, 16, (a, b) => oval(a, b, 4)))
      .join('')}`,
    trim: `${oval(24, 82, 7)}${oval(96, 76, 7)}${oval(60, 41, 14)}M60 31v10l7 5M60 62v20`,
    lamps:
      around(12, 60, 41, 11, (x, y) => oval(x, y, 1.3)) + oval(60, 86, 5) + oval(24, 82, 3) + oval(96, 76, 3),
  },
  // Champions' Stadium.
  {
    hue: 100,
    walls: `M6 60q54 16 108 0l-8 40H14z${box(2, 20, 20, 12)}${box(98, 20, 20, 12)}`,
    trim: 'M12 32v29M108 32v29M6 60q54-14 108 0M10 76q50 14 100 0M46 16h-8q0 14 11 14M74 16h8q0 14-11 14',
    lamps: `M46 10h28q0 24-11 28v8h8v5H49v-5h8v-8q-11-4-11-28z${windows(5, 23, 2, 1)}${windows(101, 23, 2, 1)}${times(6, (n) => arch(21 + n * 14, 100, 8, 12))}`,
  },
  // Underground Station.
  {
    hue: 265,
    walls: `${arch(10, 100, 100, 66)}${oval(60, 17, 15)}`,
    trim: `M26 100V84a34 36 0 0 1 68 0v16M42 92V68q0-8 8-8h20q8 0 8 8v24zM48 92l-7 8M72 92l7 8M60 8v17m-7-7l7 7 7-7`,
    lamps: box(47, 66, 26, 12) + oval(49, 85, 3) + oval(71, 85, 3) + oval(18, 76, 2.5) + oval(102, 76, 2.5),
  },
  // Courthouse Steps.
  {
    hue: 205,
    walls: `${roof(10, 52, 100, 20)}${box(16, 52, 88, 36)}${box(9, 88, 102, 6)}${box(2, 94, 116, 6)}`,
    trim: 'M60 32V4M40 9h40M40 9l-7 13h14zM80 9l-7 13h14zM10 52h100M9 88h102M2 94h116',
    lamps: times(5, (n) => box(24 + n * 16, 57, 8, 28)) + oval(60, 44, 4),
  },
  // Dinosaur Museum.
  {
    hue: 135,
    walls:
      'M0 84q22-2 32-20 16-22 44-12 8-6 8-34 0-12 14-12 16 2 16 10 0 6-16 6 4 36-10 54v24H77V84H52v16H41V82Q20 92 0 84z',
    trim: 'M44 60q-4 9 0 17M53 56q-4 11 0 22M62 55q-4 12 0 23M71 57q-3 10 0 20M34 58l1-9 8 3 4-9 7 5 6-8 5 8 8-4 1 7M104 17h8',
    lamps: oval(98, 12, 2.2) + oval(106, 94, 4.5, 6) + oval(115, 95, 3.5, 5),
  },
  // Sunrise Rooftops.
  {
    hue: 22,
    walls: 'M2 100V70l18-16 18 16V60h6v-8h6v8h24v14l10-9V54h6v6l6-6 22 20v26z',
    trim: `M24 38l-11-5M36 20l-8-9M60 12V1M84 20l8-9M96 38l11-5M2 70l18-16 18 16M74 74l22-20 22 20`,
    lamps: `M33 54a28 28 0 1 1 54-4h-6v6H53v-7H41v7z${windows(11, 76, 2, 2, 13)}${windows(44, 68, 3, 3)}${windows(87, 78, 2, 2, 13)}`,
  },
  // Downpour Gardens: a glasshouse.
  {
    hue: 325,
    walls: `${arch(32, 100, 56, 72)}M14 100V78q0-14 18-14h56q18 0 18 14v22z`,
    trim: 'M60 28V18M60 28Q42 40 44 64M60 28q18 12 16 36M32 56h56M32 64v36M88 64v36M10 100V48q-8 0-8-6M110 100V40q8 0 8-6M60 100V80',
    lamps:
      [
        [10, 38],
        [110, 30],
        [60, 74],
        [60, 12],
      ]
        .map(([x = 0, y = 0]) => around(5, x, y, 5, (a, b) => oval(a, b, 2.8)))
        .join('') +
      windows(21, 78, 1, 2) +
      windows(95, 78, 1, 2),
  },
  // Family Row: three houses, large to small.
  {
    hue: 15,
    walls: `${box(4, 42, 42, 58)}${roof(0, 42, 50, 28)}${box(34, 16, 6, 16)}${box(50, 60, 36, 40)}${roof(47, 60, 42, 22)}${box(91, 76, 26, 24)}${roof(88, 76, 32, 17)}`,
    trim: 'M0 42l25-28 25 28M47 60l21-22 21 22M88 76l16-17 16 17M80 28c-20-13-8-26 0-16 8-10 20 3 0 16z',
    lamps:
      windows(11, 50, 3, 2, 12) +
      arch(19, 100, 12, 22) +
      windows(57, 65, 2, 1, 17) +
      arch(63, 100, 10, 18) +
      arch(100, 100, 8, 14) +
      oval(25, 33, 4),
  },
  // Storybook Street.
  {
    hue: 280,
    walls: `${box(12, 84, 96, 16)}${box(20, 70, 84, 14)}M60 68Q38 54 10 60V22q28-6 50 8 22-14 50-8v38q-28-6-50 8z`,
    trim: `M60 30v38${times(3, (n) => `M18 ${31 + n * 9}q18-2 34 6m16 0q16-8 34-6`)}M22 84v16M98 84v16M30 70v14`,
    lamps:
      spark(60, 13, 10) + spark(38, 9, 5) + spark(84, 10, 6) + arch(54, 100, 12, 13) + windows(44, 74, 5, 1),
  },
  // Heartbeat Hospital.
  {
    hue: 350,
    walls: `${box(36, 34, 48, 66)}${box(6, 58, 108, 42)}`,
    trim: 'M0 20h32l6-8 7 16 9-26 9 28 6-10h51M48 82h24',
    lamps: `M56 40h8v8h8v8h-8v8h-8v-8h-8v-8h8z${windows(12, 66, 3, 3)}${windows(85, 66, 3, 3)}${box(52, 85, 16, 15)}`,
  },
  // Moonlight Zoo: a giraffe and an elephant.
  {
    hue: 60,
    walls:
      'M6 100V62l20-8 8-42 8-2 12 8-2 5-10-2-2 45v34h-6l-2-26H14l-2 26zM54 100V76q0-20 26-20 8-6 20-4 14 4 14 22v18h-7V76l-9 2v22H87V88H66v12z',
    trim: 'M36 11l-1-7M41 10V4M92 58q-12 2-8 14 6 6 10-2M6 62l-4 14M100 78q6 6 16 2',
    lamps: `M92 4a17 17 0 1 0 16 24A15 15 0 0 1 92 4z${oval(103, 64, 1.8)}${oval(43, 16, 1.5)}${oval(16, 66, 3)}${oval(27, 64, 3.4)}${oval(34, 50, 2.6)}${oval(36, 36, 2.2)}`,
  },
  // Octopus Pier.
  {
    hue: 295,
    walls: `M36 58C22 6 98 6 84 58l4 14H32z${box(0, 76, 120, 6)}${times(5, (n) => box(5 + n * 26, 82, 6, 18))}`,
    trim: `${waves(97)}M36 62Q12 72 10 52t12-8M84 62q24 10 26-10t-12-8M40 70q-6 18-18 16M80 70q6 18 18 16M53 72q2 14-8 18M67 72q-2 14 8 18M54 58q6 6 12 0`,
    lamps: oval(50, 46, 5, 6) + oval(70, 46, 5, 6) + oval(24, 42, 3.5) + oval(96, 42, 3.5),
  },
  // Afterglow Theater.
  {
    hue: 5,
    walls: `M14 100V36h18V24h16V10h24v14h16v12h18v64z${box(6, 48, 108, 16)}`,
    trim: `${box(6, 48, 108, 16)}M38 100q12-12 12-30h20q0 18 12 30M38 30v12M82 30v12`,
    lamps:
      spark(60, 29, 13) +
      times(11, (n) => oval(15 + n * 9, 56, 2.4)) +
      box(19, 72, 12, 18) +
      box(89, 72, 12, 18) +
      'M45 100q9-12 10-26h10q1 14 10 26z',
  },
  // Shapeshifter Arcade.
  {
    hue: 165,
    walls: 'M34 100V74l6-8V26l-6-6V6h52v14l-6 6v40l6 8v26z',
    trim: `${roof(2, 44, 26, 22)}${oval(104, 30, 11)}${box(6, 68, 18, 18)}${hexagon(104, 76, 6.5)}${box(44, 28, 32, 32)}M34 76h52M48 72v-6`,
    lamps: `${box(39, 10, 42, 8)}M52 36h16v4h4v12h-5v-4H53v4h-5V40h4z${oval(64, 70, 2.4)}${oval(73, 70, 2.4)}${box(56, 84, 8, 8)}`,
  },
  // Mayor's Plaza: a domed hall.
  {
    hue: 225,
    walls: `${box(4, 68, 112, 32)}${box(38, 46, 44, 22)}M40 46a20 24 0 0 1 40 0z`,
    trim: 'M60 22V3l14 5-14 5M36 46h48M60 22q-10 8-9 24M60 22q10 8 9 24M2 68h116M42 78l18-10 18 10',
    lamps:
      times(4, (n) => arch(44 + n * 9, 62, 5, 11)) +
      windows(10, 76, 3, 2) +
      windows(87, 76, 3, 2) +
      arch(53, 100, 14, 19),
  },
  // Skyway Airport.
  {
    hue: 200,
    walls:
      'M14 100l3-46-9-6-3-16h34l-3 16-9 6 3 46zM30 100V84q44-20 88 0v16zM50 34l-6-14 6-2 9 9 16-6-14-14 7-2 23 10q20-8 23-2t-16 13l-9 22-7 2 1-19-27 8z',
    trim: 'M22 32V18m-7-4q7 9 14 0M30 84q44-20 88 0M40 50l14-6M48 58l16-7',
    lamps:
      times(3, (n) => box(11 + n * 8, 36, 6, 8)) +
      windows(39, 87, 8, 1) +
      oval(107, 15, 2) +
      oval(97, 19, 1.6) +
      oval(89, 22, 1.6),
  },
  // Power Plant.
  {
    hue: 75,
    walls: `M2 100q12-34 8-60h28q-4 26 8 60zM40 100V72h46v28z`,
    trim: `M92 100l10-66 10 66M90 46h24M93 58h18M99 58l9 20H96l14 20M11 50h26${oval(22, 28, 7)}${oval(33, 14, 9)}`,
    lamps: `M74 6L52 40h13l-6 26 25-38H70z${windows(47, 80, 4, 1)}`,
  },
  // Echo Tunnel.
  {
    hue: 245,
    walls: 'M0 100l26-62 12 12L62 8l26 42 10-10 22 60z',
    trim: `${times(3, (n) => `M${46 - n * 10} 100v-8a${14 + n * 10} ${14 + n * 10} 0 0 1 ${28 + n * 20} 0v8`)}M50 30l7 6 6-7 6 7 7-5`,
    lamps: arch(53, 100, 14, 15) + spark(100, 18, 6) + spark(20, 16, 4),
  },
  // Monster Mansion.
  {
    hue: 110,
    walls: 'M16 100l2-52h-6L26 10l14 38v4l20-22 20 22V38h-4L94 2l12 36h-5l3 62z',
    trim: 'M44 78q16 20 32 0zM50 78l3 6 3-6m8 0l3 6 3-6M48 16q4-6 8 0l2-3 2 3q4-6 8 0M4 100V84m6 16V84M110 100V84m6 16V84M1 90h14M105 90h14',
    lamps: `M42 58l14 6q-10 10-14-6zM78 58l-14 6q10 10 14-6z${arch(23, 68, 8, 13)}${arch(87, 58, 8, 13)}${arch(88, 86, 8, 13)}${oval(60, 46, 3)}`,
  },
  // Secret Agent Avenue: a building in disguise.
  {
    hue: 185,
    walls: `${box(32, 36, 52, 64)}M36 30l6-24 16 4 16-4 6 24h18q-2 8-40 8t-40-8z`,
    trim: `M38 24h40M32 66l26 22 26-22M58 88v12${oval(103, 62, 12)}M100 74l-6 24`,
    lamps: `M36 46h44v4q-2 10-11 10t-9-9h-4q0 9-9 9t-11-10z${windows(38, 88, 2, 1, 35)}${spark(103, 62, 6)}`,
  },
  // Cosmic Observatory.
  {
    hue: 255,
    walls: `${box(20, 70, 68, 30)}M22 70a32 32 0 0 1 64 0zM62 46l28-30 11 10-28 30z`,
    trim: 'M17 70h74M54 38q-14 10-12 32M86 20l11 10M6 26q-8 8 16 2t16-12',
    lamps:
      oval(22, 21, 8) +
      spark(110, 9, 8) +
      spark(60, 12, 5) +
      spark(110, 48, 4) +
      arch(48, 100, 12, 20) +
      windows(29, 80, 2, 1, 45),
  },
  // Friendship Fountain.
  {
    hue: 195,
    walls: 'M6 84h108l-8 16H14zM54 84V72Q32 70 30 60h60q-2 10-24 12v12zM57 60V46q-11-2-12-8h30q-1 6-12 8v14z',
    trim: 'M58 34Q36 8 32 54M62 34q22-26 26 20M30 60Q16 60 14 80M90 60q14 0 16 20M6 84h108',
    lamps: `M60 24C40 11 52-2 60 8c8-10 20 3 0 16z${times(7, (n) => oval(24 + n * 12, 92, 2.4))}`,
  },
  // Dreamers' Hotel.
  {
    hue: 270,
    walls: `M24 100V34l8-14h40l8 14v66z${oval(18, 91, 16, 9)}${oval(88, 91, 18, 9)}${oval(102, 85, 14, 10)}`,
    trim: 'M86 48h8l-8 9h8M96 28h11l-11 12h11M104 4h14l-14 16h14M22 34h60M40 82h24',
    lamps: `${windows(32, 41, 4, 4, 12)}${arch(46, 100, 12, 15)}M52 0a9 9 0 1 0 9 13 8 8 0 0 1-9-13z`,
  },
  // Honeycomb Heights.
  {
    hue: 44,
    walls: times(6, (n) => hexagon([32, 60, 88, 46, 74, 60][n] ?? 0, [84, 84, 84, 60, 60, 36][n] ?? 0, 8)),
    trim: `${oval(100, 24, 8, 5.5)}M98 19v10M103 19v10M99 18q-8-12 0-12t2 12M90 26q-8 2-10-6M60 20V6l-11 4 11 4`,
    lamps: times(6, (n) => hexagon([32, 60, 88, 46, 74, 60][n] ?? 0, [84, 84, 84, 60, 60, 36][n] ?? 0, 4)),
  },
  // Old Castle Quarter.
  {
    hue: 18,
    walls: `M6 100V42h6v6h6v-6h6v6h6v-6h6v24h10V34h-4l18-22 18 22h-4v32h10V42h6v6h6v-6h6v6h6v-6h6v58z`,
    trim: 'M60 12V0l11 3-11 4M21 42V26l11 4-11 4M99 42V26l11 4-11 4M44 100V88a16 16 0 0 1 32 0v12',
    lamps: arch(49, 100, 22, 23) + arch(56, 54, 8, 14) + arch(17, 72, 8, 14) + arch(95, 72, 8, 14),
  },
  // Neon Boulevard: a diner and a palm.
  {
    hue: 318,
    walls: `M2 100V78q0-12 12-12h62q12 0 12 12v22z${box(18, 16, 54, 32)}${box(42, 48, 6, 18)}`,
    trim: 'M102 100q6-32 0-62m0 0q-10-12-20 0m20 0q-4-18-16-16m16 16q4-18 15-14m-15 14q12-6 16 8M27 32h34l-9-8m9 8l-9 8M2 92h86',
    lamps:
      times(7, (n) => oval(21 + n * 8, 16, 2) + oval(21 + n * 8, 48, 2)) +
      times(4, (n) => box(11 + n * 18, 74, 14, 13)),
  },
  // Last Stop Lighthouse.
  {
    hue: 50,
    walls: `M46 88l6-56h16l6 56z${box(47, 29, 26, 4)}${roof(49, 15, 22, 13)}M22 100q8-16 26-14h26q16 0 24 14z`,
    trim: `${waves(98)}M51 48l18-6M49 64l22-8M47 80l25-9M52 15v14M68 15v14`,
    lamps: `${box(54, 16, 12, 12)}M48 20L2 8v26l46-10zM72 20l46-12v26L72 24z${arch(56, 92, 8, 12)}`,
  },
];

/** A course that has grown longer starts on the landmarks again. */
export function landmarkOf(unit: number): Landmark {
  return LANDMARKS[(unit - 1) % LANDMARKS.length] as Landmark;
}

/** A lesson counts its district from 0. */
export function landmarkIn({ district }: { district?: number }): Landmark | undefined {
  return district === undefined ? undefined : landmarkOf(district + 1);
}
