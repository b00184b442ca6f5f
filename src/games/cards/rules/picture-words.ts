// Emoji 11.0 or older, so that old school devices draw every one.
const LIST = `
abacus 🧮, airplane ✈️, alarm clock ⏰, alien 👽, ambulance 🚑, anchor ⚓, ant 🐜, apple 🍎, arrow ➡️,
avocado 🥑,
baby 👶, backpack 🎒, badger 🦡, bagel 🥯, balloon 🎈, banana 🍌, baseball ⚾, basket 🧺, basketball 🏀,
bat 🦇, bathtub 🛁, battery 🔋, bear 🐻, bed 🛏️, bee 🐝, bell 🔔, bicycle 🚲, bird 🐦, bone 🦴, book 📖,
boot 👢, brain 🧠, bread 🍞, broccoli 🥦, broom 🧹, burger 🍔, bus 🚌, butterfly 🦋,
cactus 🌵, cake 🎂, camel 🐫, camera 📷, candle 🕯️, candy 🍬, canoe 🛶, car 🚗, carrot 🥕, castle 🏰, cat 🐱,
caterpillar 🐛, cheese 🧀, cherries 🍒, chick 🐤, chocolate 🍫, cloud ☁️, coat 🧥, coconut 🥥, compass 🧭,
cookie 🍪, corn 🌽, cow 🐄, crab 🦀, crayon 🖍️, crocodile 🐊, crown 👑, cupcake 🧁,
deer 🦌, desert 🏜️, diamond 💎, dice 🎲, dinosaur 🦕, dog 🐶, dolphin 🐬, donut 🍩, door 🚪, dove 🕊️,
dragon 🐉, dress 👗, drop 💧, drum 🥁, duck 🦆, dumpling 🥟,
eagle 🦅, ear 👂, earth 🌍, egg 🥚, elephant 🐘, elf 🧝, envelope ✉️, eyes 👀,
factory 🏭, fairy 🧚, ferris wheel 🎡, fire truck 🚒, fire 🔥, fireworks 🎆, fish 🐟, flashlight 🔦,
flower 🌼, folder 📁, foot 🦶, football 🏈, footprints 👣, fountain ⛲, fox 🦊, fries 🍟, frog 🐸,
gear ⚙️, genie 🧞, ghost 👻, gift 🎁, giraffe 🦒, girl 👧, glasses 👓, gloves 🧤, goat 🐐, goggles 🥽,
gorilla 🦍, grapes 🍇, guitar 🎸,
hammer 🔨, hamster 🐹, hand ✋, handbag 👜, hat 👒, headphones 🎧, hedgehog 🦔, helicopter 🚁, hippo 🦛,
honey 🍯, horse 🐎, hospital 🏥, hot dog 🌭, hourglass ⌛, house 🏠,
ice cream 🍦, ice skate ⛸️, island 🏝️,
jeans 👖, jigsaw 🧩, joystick 🕹️, juggler 🤹,
kangaroo 🦘, key 🔑, keyboard ⌨️, kimono 👘, kiwi 🥝, koala 🐨,
ladybug 🐞, laptop 💻, leaf 🍁, leg 🦵, lemon 🍋, leopard 🐆, lettuce 🥬, light bulb 💡, lightning ⚡, lion 🦁,
lizard 🦎, llama 🦙, lobster 🦞, lock 🔒, lollipop 🍭,
magnet 🧲, mailbox 📫, mango 🥭, map 🗺️, medal 🏅, megaphone 📣, melon 🍈, microphone 🎤, microscope 🔬,
milk 🥛, money 💵, monkey 🐒, moon 🌙, mosquito 🦟, motorcycle 🏍️, mountain ⛰️, mouse 🐭,
mushroom 🍄, music 🎵,
net 🥅, newspaper 📰, night 🌃, noodles 🍜, nose 👃, notebook 📓, numbers 🔢,
octopus 🐙, orange 🍊, owl 🦉, ox 🐂,
paintbrush 🖌️, palm tree 🌴, pancakes 🥞, panda 🐼, paper clip 📎, parrot 🦜, peacock 🦚, peanut 🥜, pear 🍐,
pen 🖊️, pencil ✏️, penguin 🐧, phone 📱, piano 🎹, pie 🥧, pig 🐷, pin 📌, pineapple 🍍, pizza 🍕, popcorn 🍿,
potato 🥔, pretzel 🥨, princess 👸, pumpkin 🎃,
question mark ❓,
rabbit 🐰, raccoon 🦝, radio 📻, rain 🌧️, rainbow 🌈, rat 🐀, rhino 🦏, ribbon 🎀, rice 🍚, ring 💍, road 🛣️,
robot 🤖, rocket 🚀, roller coaster 🎢, rooster 🐓, rose 🌹, ruler 📏, runner 🏃,
sailboat ⛵, salad 🥗, sandwich 🥪, saxophone 🎷, scarf 🧣, school 🏫, scissors ✂️, scooter 🛴, shark 🦈,
sheep 🐑, shell 🐚, ship 🚢, shoe 👟, shrimp 🦐, skateboard 🛹, snail 🐌, snake 🐍, snowman ⛄, soap 🧼,
socks 🧦, spider 🕷️, sponge 🧽, spoon 🥄, squid 🦑, star ⭐, strawberry 🍓, sun ☀️, sunflower 🌻, swan 🦢,
taco 🌮, target 🎯, taxi 🚕, teddy bear 🧸, telescope 🔭, television 📺, tent ⛺, thermometer 🌡️, thread 🧵,
ticket 🎟️, tiger 🐯, tomato 🍅, toolbox 🧰, tooth 🦷, tornado 🌪️, tractor 🚜, traffic light 🚦, train 🚂,
tree 🌳, trophy 🏆, truck 🚚, trumpet 🎺, tulip 🌷, turkey 🦃, turtle 🐢,
UFO 🛸, umbrella ☂️, unicorn 🦄,
van 🚐, vase 🏺, violin 🎻, volcano 🌋, volleyball 🏐,
watch ⌚, watermelon 🍉, wave 🌊, web 🕸️, whale 🐳, wheat 🌾, wind 🌬️, wizard 🧙, wolf 🐺, wrench 🔧,
yarn 🧶,
zebra 🦓`;

export const pictureWords: { word: string; picture: string }[] = LIST.split(',').map((entry) => {
  const gap = entry.lastIndexOf(' ');
  return { word: entry.slice(0, gap).trim(), picture: entry.slice(gap + 1) };
});

/** A special card takes the first of its words whose first letter is free. */
export const SPECIAL_CARDS = {
  freeze: { words: ['freeze', 'ice', 'snow'], picture: '❄️' },
  life: { words: ['life', 'heart', 'extra'], picture: '❤️' },
};

export const specialWords: string[] = [...SPECIAL_CARDS.freeze.words, ...SPECIAL_CARDS.life.words];
