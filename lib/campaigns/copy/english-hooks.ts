import type { Trade } from "../brief/product-kinds";

/**
 * A headline and an opening sentence for each trade. They ask or invite, and never assert, so they hold for any
 * product of the trade. "%" stands for the product, always as an object, so that no verb has to agree with it.
 */
export const HOOKS: Record<Trade, [headline: string, body: string][]> = {
  game: [
    ["Up for a new game?", "Take a turn at % and see how far you get."],
    ["Your move", "Next time you have ten minutes, spend them on %."],
  ],
  app: [
    ["Room for one more app?", "Save a spot on your home screen for %."],
    ["Start with one tap", "Open %, look around and make up your own mind."],
  ],
  software: [
    ["Rethinking your tools?", "Put % on the shortlist before you decide."],
    ["See how it works", "Find out where % could fit into your working day."],
  ],
  show: [
    ["Need something to listen to?", "Put your headphones on and press play on %."],
    ["One for the commute", "Add % to your queue."],
  ],
  reading: [
    ["Looking for your next read?", "Find a quiet corner and settle in with %."],
    ["One more for the pile", "Put % on your reading list."],
  ],
  event: [
    ["Make room in your calendar", "Join us for %."],
    ["Will we see you there?", "Tell a friend about % and make a plan."],
  ],
  learning: [
    ["Ready to learn something?", "Take the first step with %."],
    ["Everyone starts somewhere", "See where you could go with %."],
  ],
  eatery: [
    ["Hungry yet?", "Bring your appetite to %."],
    ["Skip the cooking today", "Next time someone asks where to eat, suggest %."],
  ],
  coffee: [
    ["Time for a fresh cup?", "Take your next break with %."],
    ["Put the kettle on", "Make room in your morning for %."],
  ],
  drink: [
    ["What are you drinking?", "Next time, make it %."],
    ["Save some room on the shelf", "Get the glasses out for %."],
  ],
  pets: [
    ["Who’s your favourite?", "Treat the one with four legs to %."],
    ["Paws for a moment", "Have a look at % on your pet’s behalf."],
  ],
  food: [
    ["Hungry for something new?", "Make room on the table for %."],
    ["Go on, have a taste", "Add % to this week’s shopping list."],
  ],
  kitchen: [
    ["What’s on the menu?", "Make room in your kitchen for %."],
    ["Clear some counter space", "Next time you cook, reach for %."],
  ],
  wear: [
    ["Time for a new look?", "Find your style with %."],
    ["Wear it your way", "Picture yourself heading out with %."],
  ],
  beauty: [
    ["Time to rethink your routine?", "Make room by the mirror for %."],
    ["Take a minute for yourself", "Add % to your day."],
  ],
  home: [
    ["Make yourself at home", "Picture your place with %."],
    ["Room for something new?", "Start the next change to your space with %."],
  ],
  fitness: [
    ["Ready to get moving?", "Make time this week for %."],
    ["Give yourself an hour", "Start a new routine with %."],
  ],
  care: [
    ["Due for an appointment?", "Make your next one with %."],
    ["Stop putting it off", "Find a time that suits you to visit %."],
  ],
  trade: [
    ["Got a job that needs doing?", "Ask about % before it slips down the list."],
    ["Cross it off your list", "Keep % in mind for the next time."],
  ],
  advice: [
    ["Questions? Start here", "Weigh up your options, beginning with %."],
    ["Let’s talk it through", "Bring what is on your mind and ask about %."],
  ],
  travel: [
    ["Where to next?", "Put % in your plans."],
    ["Time for a change of scene", "Build a day or two around %."],
  ],
  property: [
    ["Thinking about a move?", "Add % to your viewing list."],
    ["Picture yourself here", "Start your search with %."],
  ],
  vehicle: [
    ["Where will you go first?", "Start your next journey with %."],
    ["Ready for a new ride?", "Before you choose, take a good look at %."],
  ],
  cause: [
    ["Want to lend a hand?", "See how you can support %."],
    ["Be part of it", "Get to know the work behind %."],
  ],
  goods: [
    ["Treat yourself", "Put % at the top of your wish list."],
    ["Shopping around?", "Before you decide, take a good look at %."],
  ],
};
