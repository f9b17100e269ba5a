import { expect, test } from "vitest";
import { ApiError, fieldErrorsOf } from "./errors";

test.each<[string, unknown]>([
  ["a map of lists", { name: ["Too short"] }],
  ["a map in an envelope", { title: "Invalid", status: 400, errors: { name: ["Too short"] } }],
  ["a location list", { detail: [{ loc: ["body", "name"], msg: "Too short" }] }],
  ["a field list", { message: "Invalid", errors: [{ field: "name", defaultMessage: "Too short" }] }],
  ["a JSON:API pointer", { errors: [{ title: "Invalid", detail: "Too short", source: { pointer: "/data/name" } }] }],
  ["problem details", { title: "Invalid", "invalid-params": [{ name: "name", reason: "Too short" }] }],
  ["one error with a parameter", { error: { message: "Too short", param: "name" } }],
])("finds the field in %s", (_, body) => {
  const found = fieldErrorsOf(new ApiError(422, body)).map(({ path, message }) => [path.at(-1), message]);
  expect(found).toEqual([["name", "Too short"]]);
});

test("does not take what describes the error for fields of the same names", () => {
  const body = { title: "Conflict", status: "409", name: "ConflictError", path: "/api/users/name", url: "/docs" };
  expect(fieldErrorsOf(new ApiError(409, body))).toEqual([]);
});

test("says what the server said, unless that is a web page", () => {
  expect(new ApiError(400, { error: { message: "No." } }).message).toBe("No.");
  expect(new ApiError(503, "<html>Down</html>").message).toBe("The API answered with status 503.");
});
