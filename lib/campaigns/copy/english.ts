import { HOOKS } from "./english-hooks";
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
  const isKnownByName = isCountable && ["app", "game", "software", "show"].includes(trade ?? "");
  return isKnownByName ? [name] : [isCountable ? `the ${name.replace(/^The /, "")} ${kind}` : `${name} ${kind}`, name];
}

const about = (subject: Subject, ...sentences: string[]) =>
  sentences.flatMap((sentence) => mentions(subject).map((it) => sentence.replace("%", () => it)));

function naming(subject: Subject): Angle[] {
  const { name, kind, isCountable, group, description } = subject;
  const own = description && firstSentence(description);
  const sought = kind && !NOT_SHOPPED_FOR.test(kind) && indefinite(subject);
  const plain = ["We’d love to show you around.", "Get to know us."];
  if (!name) {
    if (!kind) return [];
    const body = [own, group && `We had ${group} in mind.`, "We’d love to show you."];
    return [
      angle(
        [sought && `Looking for ${sought}?`, `Discover our ${kind}`, `Our ${kind}`, capitalised(kind)],
        [own, "Start your search with us."].slice(0, sought ? 2 : 1).concat(body),
      ),
      angle([`Have you seen our ${kind}?`, `Meet our ${kind}`, capitalised(kind)], body),
    ];
  }
  const what = kind && indefinite(subject);
  const explained = [
    own,
    what && group && `${capitalised(what)} for ${group}.`,
    sought && `Looking for ${sought}? Start here.`,
    what && `Get to know our ${kind}.`,
    ...plain,
  ];
  if (kind && !isCountable) {
    const told = [own, group && `For ${group}, and anyone else who’s curious.`, "Take your time and have a good look."];
    return [
      angle(`${capitalised(kind)} from ${name}`, told),
      angle([`Meet ${name}`, name], explained),
      angle([`Discover ${name}`, name], explained),
    ];
  }
  return [
    angle([`Meet ${name}`, name], explained),
    angle([`Say hello to ${name}`, `This is ${name}`, name], explained),
  ];
}

function others(subject: Subject): Angle[] {
  const { name, kind, isCountable, trade, offer, group, town } = subject;
  const hooks = trade ? HOOKS[trade].map(([headline, body]) => angle(headline, about(subject, body))) : [];
  const isOneOfAKind = name && kind && isCountable && !NOT_SHOPPED_FOR.test(kind);
  return [
    angle(offer && capitalised(offer), about(subject, "There’s your reason to try %.")),
    ...hooks.slice(0, 1),
    angle(group && [`Calling all ${group}`, `For ${group}`], about(subject, "Have you come across % yet?")),
    angle(isOneOfAKind && `Your next ${kind}?`, `It goes by the name of ${name}.`),
    ...hooks.slice(1),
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
    install: ["Install it today.", "Download now to get started.", "Get the app.", "Tap to install."],
    play: ["Play it today.", "Jump in now.", "Start playing."],
    shop: ["Shop now.", "Order today.", "Browse and buy online.", "Place your order."],
    signUp: ["Sign up today.", "Register now.", "Put your name down.", "Get started here."],
    contact: ["Get in touch today.", "Tell us what you need.", "Send us a message.", "Contact our team."],
    apply: ["Apply today.", "Start your application.", "Send us your details."],
    book: ["Book today.", "Pick a time.", "Reserve your spot."],
    tickets: ["Get your tickets.", "Book now.", "Reserve a place today."],
    donate: ["Donate today.", "Give what you can.", "Make a gift."],
    watch: ["Watch now.", "See it for yourself.", "Press play."],
    listen: ["Listen now.", "Tune in today.", "Hear it for yourself."],
    visit: ["Come and see us.", "Drop by.", "Plan your visit."],
    learn: ["Find out more.", "See the details.", "Learn more on our site.", "Take a look."],
  },
};
