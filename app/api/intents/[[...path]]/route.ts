export {
  handleIntents as DELETE,
  handleIntents as GET,
  handleIntents as POST,
  handleIntents as PUT,
} from "@/lib/surfaces/rest/intents";
