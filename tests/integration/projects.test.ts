import { expect, test } from "vitest";
import { failureOf, newUser } from "../support/users";

test("a new user has a default project, which serves calls that name none", async () => {
  const { api, project } = await newUser();
  await api.projects.create({ name: "Another" });
  expect(await api.projects.get({})).toEqual({ id: project.id, name: "My project", role: "owner", isDefault: true });
});

test("a project is found by its id, or by its name however that was composed", async () => {
  const { api } = await newUser();
  const made = await api.projects.create({ name: "  Café 启动 " });
  expect(made.name).toBe("Café 启动");
  expect((await api.projects.get({ project: made.id.toUpperCase() })).id).toBe(made.id);
  expect((await api.projects.get({ project: made.name.normalize("NFD") })).id).toBe(made.id);
});

test("a name that matches two projects is an error that lists their ids", async () => {
  const { api } = await newUser();
  const ids = [(await api.projects.create({ name: "Twin" })).id, (await api.projects.create({ name: "Twin" })).id];
  const error = await failureOf(api.projects.get({ project: "Twin" }));
  expect(error.code).toBe("AMBIGUOUS_PROJECT");
  for (const id of ids) expect(error.message).toContain(id);
});

test("a misspelt project field is refused rather than sent to the default project", async () => {
  const { api } = await newUser();
  const other = await api.projects.create({ name: "Other" });
  const error = await failureOf(api.projects.rename({ projectId: other.id, name: "Renamed" }));
  expect(error.message).toContain("projectId");
  expect((await api.projects.get({})).name).toBe("My project");
});

test.each(["", "   ", "two\nlines", "nul\0", "\ud800", "x".repeat(201)])("the name %j is refused", async (name) => {
  const { api } = await newUser();
  expect(await failureOf(api.projects.create({ name }))).toMatchObject({ code: "VALIDATION_ERROR", status: 400 });
});

test("paging gives every project once, even those made in the same millisecond", async () => {
  const { api } = await newUser();
  await Promise.all(Array.from({ length: 60 }, (_, index) => api.projects.create({ name: `P${index}` })));
  const first = await api.projects.list({});
  const second = await api.projects.list({ cursor: first.nextCursor });
  expect(second.nextCursor).toBeUndefined();
  expect(new Set([...first.projects, ...second.projects].map(({ id }) => id)).size).toBe(61);
  expect(first.projects.length + second.projects.length).toBe(61);
  expect((await failureOf(api.projects.list({ cursor: "nonsense" }))).code).toBe("VALIDATION_ERROR");
});

test("an editor may work in a project but not rename it", async () => {
  const [owner, editor] = [await newUser(), await newUser()];
  await editor.join(owner.project.id, "editor");
  const project = owner.project.id;
  expect(await editor.api.projects.createUpload({ project, name: "a.txt" })).toHaveProperty("uploadId");
  expect((await failureOf(editor.api.projects.rename({ project, name: "Mine" }))).code).toBe("FORBIDDEN");
  expect((await editor.api.team.list({ project })).members.map(({ role }) => role)).toEqual(["owner", "editor"]);
});
