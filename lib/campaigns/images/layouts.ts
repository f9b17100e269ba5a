export const LAYOUT_IDS = ["poster", "spotlight", "split", "card", "highlight", "frame"] as const;
export type LayoutId = (typeof LAYOUT_IDS)[number];

export const LAYOUTS: Record<LayoutId, { label: string; description: string }> = {
  poster: { label: "Poster", description: "A large headline on the quiet part of the picture" },
  spotlight: { label: "Spotlight", description: "A centred headline over the picture, tinted in the brand's colour" },
  split: { label: "Split", description: "The words on a block of the brand's colour, with the picture beside it" },
  card: { label: "Card", description: "The words on a card that floats over the picture" },
  highlight: { label: "Highlight", description: "Each line on its own strip, like a caption in a story" },
  frame: { label: "Frame", description: "The picture in a rounded window on a plain page" },
};
