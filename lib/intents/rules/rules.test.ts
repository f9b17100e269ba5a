import { expect, test } from "vitest";
import { BOOK, libraryOf, SHELF } from "@/tests/support/intents";
import { validIntent } from "../library/draft";
import { parseChanges } from "./changes";
import { draftIntent } from "./new-intent";

const subjectOf = (path: string, text: string) => ({ intent: validIntent(libraryOf({ [path]: text }), path), text });
const book = subjectOf("lib/book.yaml", BOOK);
const editsFor = (words: string, subjects = [book]) =>
  parseChanges(words, subjects)
    ?.map(({ op, key, value }) => [op, key, value].filter(Boolean).join(" "))
    .join("; ");

test.each([
  ["Add a field to display the user's email address.", "add_field email address String"],
  ["Add a field isbn of type String", "add_field isbn String"],
  ["add an optional int field called edition", "add_field edition int?"],
  ["Add an optional nickname field", "add_field nickname String?"],
  ["Add a `sold` property of type bool.", "add_field sold bool"],
  ["Add field prices: Map<String, double>", "add_field prices Map<String, double>"],
  ["Add an email field (String)", "add_field email String"],
  ["Add a DateTime field for the release", "add_field release DateTime"],
  ["Add a date field", "add_field date DateTime"],
  ["Add a boolean isLent field", "add_field isLent bool"],
  ["Add a new field named authors, a list of strings", "add_field authors List<String>"],
  [
    "Add fields price, created_at and tags",
    "add_field price double; add_field created_at DateTime; add_field tags List<String>",
  ],
  ["Add an isbn field and a weight field to BookIntent", "add_field isbn String; add_field weight double"],
  ["Add a field isbn of type int with the description 'As on the back'", "add_field isbn int"],
  ["Rename Book to Tome, updating every reference to it", "rename_intent Tome"],
  ["Change the name field to int", "retype_field name int"],
  ["Add edition (int)", "add_field edition int"],
  ["Please remove the page count field from the intent.", "remove_field page count"],
  ["Drop title and lending", "remove_field title; remove_field lending"],
  ["Change the type of page_count from int to double", "retype_field page_count double"],
  ["Change title's type to Title", "retype_field title Title"],
  ["Change the title field to be of type int", "retype_field title int"],
  ["Make title a list of strings", "retype_field title List<String>"],
  ["Make title optional", "retype_field title String?"],
  ["Retype page_count as num", "retype_field page_count num"],
  ["Rename the field 'title' to 'name' and remove lending", "rename_field title name; remove_field lending"],
  ["Rename BookIntent to TomeIntent and update all references.", "rename_intent TomeIntent"],
  ["Rename the intent from BookIntent to TomeIntent", "rename_intent TomeIntent"],
  ["Rename to Tome everywhere", "rename_intent Tome"],
  ["Rename the file to tome.yaml", "move_intent lib/tome.yaml"],
  ["Move lib/book.yaml to lib/stock/book.yaml.", "move_intent lib/stock/book.yaml"],
  ["Rename Book to Tome, then move it into the stock folder", "rename_intent Tome; move_intent stock"],
])("%s", (words, edits) => {
  expect(editsFor(words)).toBe(edits);
});

test.each([
  "Rewrite the meaning so that it is friendlier",
  "Make it more accessible",
  "Add validation",
  "Add better error handling to every field",
  "Add a description to the title field",
  "Add a validation rule for the title field",
  "Add a field isbn and explain why it matters",
  "Add a field isbn. Then shorten the meaning.",
  "Remove the duplication",
  "Do not remove the title field",
  "Change title to Welcome",
  "Make the title field bold",
  "Move the title field to the top",
  "Rename title to something clearer",
])("rules do not guess at: %s", (words) => {
  expect(editsFor(words)).toBeUndefined();
});

test("among several intents, a change goes to the one that it names", () => {
  const both = [book, subjectOf("lib/shelf.yaml", SHELF)];
  expect(parseChanges("Add a field label to Shelf", both)).toMatchObject([{ path: "lib/shelf.yaml", key: "label" }]);
  expect(editsFor("Add a field id (int) to all intents", both)).toBe("add_field id int");
  expect(editsFor("Rename it to Thing", both)).toBeUndefined();
});

test.each([
  ["UI intent for displaying a user profile.", "UserProfileIntent SemanticUiIntent"],
  [
    "A type called Invoice with fields id (int), total: double and an optional note",
    "Invoice SemanticTypeIntent int id, double total, String? note",
  ],
  [
    "A customer with a name, an email address and a list of tags",
    "CustomerIntent SemanticTypeIntent String name, String emailAddress, List<String> tags",
  ],
  [
    "Command to archive an order. It takes orderId (String) and reason.",
    "ArchiveOrderCommandIntent SemanticCommandIntent String orderId, String reason",
  ],
  [
    "ShoppingCart model. Fields:\n- items: List<Item>\n- updated at",
    "ShoppingCart SemanticTypeIntent List<Item> items, DateTime updatedAt",
  ],
  [
    "A product type with title, price and inStock (bool) fields",
    "ProductIntent SemanticTypeIntent String title, double price, bool inStock",
  ],
  ["A weather API for the next seven days", "WeatherApiIntent SemanticApiIntent"],
  ["A login screen with rounded corners that runs SignInCommand", "LoginScreenIntent SemanticUiIntent"],
  ["Design tokens: #1 priority", "DesignTokensIntent SemanticThemeTokensIntent"],
  ["Command that deletes a loan by id", "DeleteLoanCommandIntent SemanticCommandIntent"],
  ["API for overdue loans", "OverdueLoansApiIntent SemanticApiIntent"],
  ["注文", "UntitledIntent SemanticTypeIntent"],
])("a new intent from: %s", (description, expected) => {
  const { name, type, meaning, fields } = subjectOf("lib/a.yaml", draftIntent({ description })).intent;
  expect(`${name} ${type} ${fields.map((field) => `${field.type} ${field.name}`).join(", ")}`.trim()).toBe(expected);
  expect(meaning).toBe(description);
});

test("partial YAML is completed and kept, with or without its root key", () => {
  const description = "A pin with fields x and y (int)";
  const partial = "# mine\nname: Marker\nsemantic_properties:\n  x: double\n";
  const text = draftIntent({ description, partial });
  expect(text).toContain("  # mine\n  name: Marker\n  semantic_properties:\n    x: double\n    y: int\n");
  expect(draftIntent({ description, partial: text })).toBe(text);
  expect(subjectOf("lib/a.yaml", draftIntent({ description, partial: "semantic_intent:\n" })).intent.name).toBe(
    "PinIntent",
  );
});
