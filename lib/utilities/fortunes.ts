export const CATEGORIES = ["love", "career", "health", "wealth", "general"] as const;
export const MOODS = ["optimistic", "mysterious", "cautious"] as const;

export const FORTUNES: Record<(typeof CATEGORIES)[number], Record<(typeof MOODS)[number], [string, string]>> = {
  love: {
    optimistic: [
      "Someone has been saving you the seat beside them.",
      "A short message will start a long conversation.",
    ],
    mysterious: [
      "Two threads have crossed, and neither has noticed yet.",
      "A name you half remember will be said twice.",
    ],
    cautious: ["Ask the question before you supply its answer.", "What is rushed on Friday is unpicked on Monday."],
  },
  career: {
    optimistic: ["The work you did unseen is about to be looked for.", "Your rough draft is closer than you think."],
    mysterious: ["The door you need is labelled as something else.", "A side project is keeping its own calendar."],
    cautious: ["Get the promise in writing, kindly.", "Finish one thing before you agree to two."],
  },
  health: {
    optimistic: ["A small habit is quietly paying interest.", "The long way home will do you good."],
    mysterious: ["The answer arrives on a walk, not at a desk.", "An early morning has something to show you."],
    cautious: ["Rest before you have earned it.", "The appointment you keep moving would take an hour."],
  },
  wealth: {
    optimistic: [
      "An old favour is on its way back, with company.",
      "What you mended will outlast what you nearly bought.",
    ],
    mysterious: [
      "Something in a drawer is worth a second look.",
      "A number will turn up three times; notice the third.",
    ],
    cautious: ["Read the line below the price.", "A bargain that cannot wait until morning is no bargain."],
  },
  general: {
    optimistic: [
      "The pattern is about to show on the right side of the cloth.",
      "Today's detour is tomorrow's shortcut.",
    ],
    mysterious: ["What you are looking for is one shelf lower.", "The loom knows the pattern before the weaver does."],
    cautious: ["Count the stitches before you cut the thread.", "Leave a little of the day unplanned."],
  },
};
