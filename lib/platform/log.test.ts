import { expect, test } from "vitest";
import { maskSecrets } from "./log";

test.each([
  ["postgresql://app:hunter2@db/app", "hunter2"],
  ["authorization: Bearer abc.def-ghi", "abc.def"],
  ["/api/files/1/a.zip?expires=1&signature=c2lnbmVk", "c2lnbmVk"],
  ["/sign-in/link?token=b25jZQ", "b25jZQ"],
  [`token lloom_${"a".repeat(43)} was refused`, "aaaa"],
  ["the key sk-configured-key is wrong", "sk-configured-key"],
])("%s is masked", (text, secret) => {
  const masked = maskSecrets(JSON.stringify({ msg: text }), ["sk-configured-key"]);
  expect(JSON.parse(masked).msg).toContain("[secret]");
  expect(masked).not.toContain(secret);
});
