export const COLOR_ROLES = ["primary", "secondary", "background", "text"] as const;
export const FONT_ROLES = ["heading", "body"] as const;
export const SCALES = ["typeScale", "radii", "spacing", "shadows"] as const;

/** The parts of a brand that are changed, proposed and protected one by one. */
export const BRAND_PATHS = [
  "name",
  "description",
  "logo",
  ...COLOR_ROLES.map((role) => `colors.${role}` as const),
  ...COLOR_ROLES.map((role) => `darkColors.${role}` as const),
  ...FONT_ROLES.map((role) => `fonts.${role}` as const),
  ...SCALES,
] as const;
