import { VOICES } from "./english-voices";
import { angle, capitalised, firstSentence, type Angle, type Phrasebook } from "./phrasebook";
import type { Subject } from "./subject";

// One buys a blender, but one does not shop for a bakery or a conference.
const NOT_SHOPPED_FOR =
  /\b(?:shop|store|truck|collection|range|line|brand|company|business|weekend|conference|festival|webinar|bank|charity|nonprofit|boutique)$/;

function indefinite({ kind, isCountable }: Subject): string | undefined {
  if (!kind || !isCountable) return kind;
  return `${/^(?:[aeio]|u(?!ni|s[eu]|ti)|hour|[FHLMNRSX][A-Z])/.test(kind) && !/^(?:eu|one)/.test(kind) ? "an" : "a"} ${kind}`;
}

/** Ways to refer to the product as an object, fullest first. */
function mentions({ name, kind, isCountable, trade }: Subject): string[] {
  if (!name) return kind ? [`our ${kind}`] : [];
  if (!kind) return [name];
  // "Acme Autos used cars" and "Acme accounting" read worse than the name alone.
  const isKnownByName = isCountable
    ? ["app", "game", "software", "show", "drink"].includes(trade ?? "")
    : name.includes(" ") || kind.endsWith("ing");
  return isKnownByName ? [name] : [isCountable ? `the ${name.replace(/^The /, "")} ${kind}` : `${name} ${kind}`, name];
}

const about = (subject: Subject, ...sentences: string[]) =>
  sentences.flatMap((sentence) => mentions(subject).map((it) => sentence.replace("%", () => it)));

/** "A game for gamers" says nothing. */
const restates = (group: string, kind: string) => kind.split(" ").at(-1)?.slice(0, 3) === group.slice(0, 3);

function naming(subject: Subject): Angle[] {
  const { name, kind, isCountable, trade, group, description } = subject;
  const what = indefinite(subject);
  const sought = kind && !NOT_SHOPPED_FOR.test(kind) && what;
  const own = description && firstSentence(description);
  const welcome = trade ? VOICES[trade].welcome : "Have a look, and see what you think.";
  if (!name) {
    if (!kind) return [];
    const isService = trade === "trade" || trade === "advice";
    const question = sought && [`${isService ? "Need" : "Looking for"} ${sought}?`, isCountable && `Need ${sought}?`];
    const statements = [trade === "event" ? `Come to our ${kind}` : `Discover our ${kind}`, capitalised(kind)];
    return [
      angle(question, [own, trade ? welcome : "Start with ours, and see what you think."]),
      angle(statements, [own, welcome]),
      angle([`Have you seen our ${kind}?`, ...statements], [own, welcome]),
    ];
  }
  const explained = [
    own,
    trade === "event" && kind && `You’re invited to our ${kind}.`,
    what && group && !restates(group, what) && `${capitalised(what)} for ${group}.`,
    sought && `Looking for ${sought}? ${trade ? welcome : "Start with ours."}`,
    sought && `Looking for ${sought}?`,
    kind && `Get to know our ${kind}.`,
    welcome,
  ];
  // One meets a brand, but one goes to a festival.
  if (trade === "event" && !kind)
    return [angle([`Join us at ${name}`, name], explained), angle([`See you at ${name}`, name], explained)];
  const byName = [
    angle([`Meet ${name}`, name], explained),
    angle([`Say hello to ${name}`, `This is ${name}`, name], explained),
  ];
  return kind && !isCountable ? [angle(`${capitalised(kind)} from ${name}`, [own, welcome]), ...byName] : byName;
}

function others(subject: Subject): Angle[] {
  const { name, kind, isCountable, trade, offer, group, town } = subject;
  const hooks = trade ? VOICES[trade].hooks.map(([headline, body]) => angle(headline, about(subject, body))) : [];
  const isOneOfAKind = name && kind && isCountable && !NOT_SHOPPED_FOR.test(kind);
  return [
    angle(offer && capitalised(offer), [
      ...about(subject, "There’s your reason to try %."),
      "Now is a good time to have a look.",
    ]),
    ...hooks.slice(0, 1),
    angle(group && [`Calling all ${group}`, `For ${group}`], about(subject, "Have you come across % yet?")),
    ...hooks.slice(1),
    angle(isOneOfAKind && `Your next ${kind}?`, `It might just be ${name}.`),
    angle(town && `Hello, ${town}`, about(subject, "Allow us to introduce %.")),
    angle("Worth a closer look", about(subject, "Spend a minute with % and judge for yourself.")),
    angle("Curious?", about(subject, "Here’s your chance to get to know %.")),
    angle("Try something different", about(subject, "Why not start with %?")),
    angle("Before you scroll on", about(subject, "Give % a moment of your day.")),
    angle("Take a look around", "See what we do, at your own pace."),
    angle("Got a minute?", "We would love to show you something."),
    angle("Come and say hello", "Getting acquainted starts with one click."),
    angle("Start right here", "Your next find could be close by."),
    angle("Why not today?", "Follow that curiosity wherever it leads."),
    angle("Nice to meet you", "Let us introduce ourselves properly."),
  ];
}

export const ENGLISH: Phrasebook = {
  naming,
  others,
  closers: {
    install: ["Install it today.", "Download now.", "Get the app.", "Tap to install."],
    play: ["Play it today.", "Jump in now.", "Start playing."],
    shop: ["Shop now.", "Order today.", "Shop online.", "Place your order."],
    signUp: ["Sign up today.", "Register now.", "Get started here.", "Join us."],
    contact: ["Get in touch today.", "Tell us what you need.", "Send us a message.", "Contact our team."],
    apply: ["Apply today.", "Start your application.", "Send us your details."],
    book: ["Book today.", "Pick a time.", "Reserve your spot."],
    tickets: ["Get your tickets.", "Book now.", "Reserve a place today."],
    donate: ["Donate today.", "Give what you can.", "Make a gift."],
    watch: ["Watch and see.", "Watch now."],
    listen: ["Listen now.", "Tune in today.", "Hear it for yourself."],
    visit: ["Come and see us.", "Drop by.", "Plan your visit."],
    learn: ["Find out more.", "Take a look.", "Learn more on our site.", "See for yourself."],
  },
};
