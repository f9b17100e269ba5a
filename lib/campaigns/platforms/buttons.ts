/** API values by label. Most are the label in capitals; `others` gives the rest. */
function buttons(labels: string, others: Record<string, string> = {}): Record<string, string> {
  const regular = labels.split(", ").map((label) => [label, label.toUpperCase().replaceAll(" ", "_")]);
  return { ...Object.fromEntries(regular), ...others };
}

export const BUTTONS = {
  tiktok: buttons(
    "Learn More, Apply Now, Book Now, Call Now, Contact Us, Download Now, Experience Now, Get Quote, " +
      "Get Showtimes, Get Tickets Now, Install Now, Interested, Listen Now, Order Now, Play Game, Preorder Now, " +
      "Read More, Send Message, Shop Now, Sign Up, Subscribe, View Now, Visit Store, Watch Now",
  ),
  meta: buttons(
    "Learn More, Shop Now, Buy Now, Order Now, Sign Up, Subscribe, Download, Use App, Play Game, Apply Now, " +
      "Book Now, Contact Us, Get Quote, Get Offer, Get Started, Get Directions, Call Now, Donate Now, " +
      "Buy Tickets, Listen Now, Watch More",
    { "Install Now": "INSTALL_MOBILE_APP", "Send Message": "MESSAGE_PAGE" },
  ),
  google: buttons(
    "Learn More, Get Quote, Apply Now, Sign Up, Contact Us, Subscribe, Download, Book Now, Shop Now, Buy Now, " +
      "Donate Now, Order Now, Play Now, See More, Start Now, Visit Site, Watch Now",
  ),
  linkedin: buttons(
    "Learn More, Apply, Download, View Quote, Sign Up, Subscribe, Register, Join, Attend, Request Demo",
  ),
  // X publishes buttons for app ads only. Learn More is there for the words on a website ad's image.
  x: buttons("Learn More, Install, Open, Play, Shop, Book, Connect, Order"),
  snapchat: buttons(
    "View More, Install Now, Download, Play, Use App, Open App, Shop Now, Order Now, Sign Up, Apply Now, " +
      "Book Now, Buy Tickets, Get Now, Listen, More, Read, Show, Showtimes, View, Watch, Watch Episode, Try",
  ),
  pinterest: buttons("Learn More, Shop Now, Book Now, Sign Up, Visit Site, Buy Now, Get Offer, Order Now, Add to Cart"),
  reddit: buttons("Learn More, Shop Now, Sign Up, Download, Install"),
};
