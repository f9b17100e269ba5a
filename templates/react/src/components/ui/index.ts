export { Accordion } from "./accordion";
export { Badge } from "./badge";
export { Button, ButtonLink } from "./button";
export { Card } from "./card";
export { Menu, MenuItem, MenuLink } from "./menu";
