import type { Trade } from "../brief/product-kinds";

interface Voice {
  /** Follows a headline that names the product. */
  welcome: string;
  /** Headlines with their opening sentences. "%" is the product, always as an object, so no verb must agree with it. */
  hooks: [headline: string, body: string][];
}

const voice = (welcome: string, ...lines: string[]): Voice => ({
  welcome,
  hooks: lines.map((line) => {
    const [headline = "", body = ""] = line.split(" / ");
    return [headline, body];
  }),
});

/** How to speak for each trade. The lines ask or invite, and never assert, so they hold for any product of the trade. */
export const VOICES: Record<Trade, Voice> = {
  game: voice(
    "Play a round and see what you think.",
    "Up for a new game? / Take on % and see how far you get.",
    "Your move / Next time you have ten minutes, spend them on %.",
  ),
  app: voice(
    "Open it once and see if it sticks.",
    "Room for one more app? / Save a spot on your home screen for %.",
    "Start with one tap / Try % and make up your own mind.",
  ),
  software: voice(
    "See whether it suits the way your team works.",
    "Rethinking your tools? / Put % on the shortlist before you decide.",
    "See how it works / Find out where % could fit into your day.",
  ),
  show: voice(
    "Give it one listen and see if you stay for another.",
    "Need something to listen to? / Put your headphones on and settle in with %.",
    "One for the commute / Add % to your queue.",
  ),
  reading: voice(
    "Start at page one and see where it takes you.",
    "Looking for your next read? / Find a quiet corner and settle in with %.",
    "One more for the pile / Put % on your reading list.",
  ),
  event: voice(
    "Consider this your invitation.",
    "Make room in your calendar / Join us for %.",
    "Will we see you there? / Tell a friend about % and make a plan.",
  ),
  learning: voice(
    "Bring your curiosity, and we’ll take it from there.",
    "Ready to learn something? / Take the first step with %.",
    "Everyone starts somewhere / See where you could go with %.",
  ),
  eatery: voice(
    "Come hungry, and bring a friend.",
    "Hungry yet? / Follow your appetite to %.",
    "Skip the cooking today / Next time someone asks where to eat, suggest %.",
  ),
  coffee: voice(
    "Let the first sip make the introduction.",
    "Time for a fresh cup? / Take your next break with %.",
    "Start the day your way / Make room in your morning for %.",
  ),
  drink: voice(
    "One sip will tell you more than we can.",
    "What are you drinking? / Next time, make it %.",
    "Having friends over? / Add % to the shopping list.",
  ),
  pets: voice(
    "Let the one with four legs be the judge.",
    "Who deserves a treat? / Introduce your pet to %.",
    "Paws for a moment / Have a look at % on a furry friend’s behalf.",
  ),
  food: voice(
    "One bite will tell you more than we can.",
    "Hungry for something new? / Make room on the table for %.",
    "Go on, have a taste / Add % to this week’s shopping list.",
  ),
  kitchen: voice(
    "What will you make first?",
    "What’s on the menu? / Make room in your kitchen for %.",
    "Clear some counter space / Next time you feel inspired, reach for %.",
  ),
  wear: voice(
    "Have a browse and see what catches your eye.",
    "Time for a new look? / Find your style with %.",
    "Wear it your way / See what you could pair with %.",
  ),
  beauty: voice(
    "See how it fits into your day.",
    "Time to rethink your routine? / Make room by the mirror for %.",
    "Take a minute for yourself / Start tomorrow morning with %.",
  ),
  home: voice(
    "Picture how the room could look.",
    "Make yourself at home / Picture your place with %.",
    "Room for something new? / Give your space a change with %.",
  ),
  fitness: voice(
    "The first step is simply turning up.",
    "Ready to get moving? / Make time this week for %.",
    "Give yourself an hour / Begin a new routine with %.",
  ),
  care: voice(
    "We’d be glad to see you.",
    "Due for an appointment? / Make your next one with %.",
    "Put yourself on the calendar / Find a day that suits you to visit %.",
  ),
  trade: voice(
    "Describe the problem, and we’ll talk it through.",
    "Got a job that needs doing? / Before you call around, talk to %.",
    "Worth keeping handy / Next time something needs attention, turn to %.",
  ),
  advice: voice(
    "It all starts with a conversation.",
    "Weighing up your options? / Put % on the shortlist.",
    "Let’s talk it through / Bring your questions and get to know %.",
  ),
  travel: voice(
    "All that’s left is to pick a date.",
    "Where to next? / Put % in your plans.",
    "Time for a change of scene / Build a day or two around %.",
  ),
  property: voice(
    "Could this be your next address?",
    "Thinking about a move? / Add % to your viewing list.",
    "Picture yourself here / Start your search with %.",
  ),
  vehicle: voice(
    "Have a good look, then start planning the route.",
    "Where will you go first? / Start your next journey with %.",
    "Ready for a new ride? / Before you choose, check out %.",
  ),
  cause: voice(
    "See what we do, and why we do it.",
    "Want to lend a hand? / Learn how you can support %.",
    "Be part of it / Get to know the work behind %.",
  ),
  shop: voice(
    "Come in and have a browse.",
    "Looking for a gift? / Start your search at %.",
    "Treat yourself / See what catches your eye at %.",
  ),
  goods: voice(
    "Get the details, then make up your own mind.",
    "Shopping around? / Before you decide, check out %.",
    "One for the wish list / Keep % in mind, for you or for someone else.",
  ),
};
