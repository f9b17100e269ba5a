export const ROLES = {
  owner: { label: "Owner", rights: "Manages the project and all that is in it" },
  editor: { label: "Editor", rights: "Changes the brand, and makes apps and ads" },
  viewer: { label: "Viewer", rights: "Sees and downloads everything" },
};
